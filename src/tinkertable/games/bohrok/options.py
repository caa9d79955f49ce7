"""Bohrok's house rules."""

from typing import Self

from pydantic import model_validator

from tinkertable.engine.game import Preset
from tinkertable.games.families.island.options import IslandOptions, die, for_more_players
from tinkertable.games.families.island.rulebook import IslandRulebook
from tinkertable.options.declarations import option


class BohrokOptions(IslandOptions):
    tokens: int = option(120, "Tokens", "White and coloured together.", low=1, high=500)
    coloured: int = option(10, "Coloured tokens", "The rulebook suggests 10 to 16.", low=1, high=500)
    die: int = die(12, "The die")

    @model_validator(mode="after")
    def _tokens_fit(self) -> Self:
        spaces = sum(len(tile.places) for tile in IslandRulebook(self).tiles)
        if self.coloured > self.tokens:
            raise ValueError(f"coloured is {self.coloured}, and there are only {self.tokens} tokens in all.")
        if self.tokens > spaces:
            raise ValueError(f"tokens is {self.tokens}, and the tiles have only {spaces} spaces.")
        return self


PRESETS = {
    "swarm": Preset("Swarm", "Sixteen Bohrok, the most that the rulebook suggests.", {"coloured": 16}),
    **for_more_players(3, 6),
}
