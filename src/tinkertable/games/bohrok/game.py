"""Bohrok as the rest of Tinkertable sees it."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from tinkertable.drawing.kit import Part
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.rng import Rng
from tinkertable.engine.rules_text import fill_rules
from tinkertable.engine.state import State
from tinkertable.games.bohrok.options import PRESETS, BohrokOptions
from tinkertable.games.bohrok.rules import BohrokState
from tinkertable.games.families.island import events as e
from tinkertable.games.families.island.display import art, kit
from tinkertable.games.families.island.game import IslandGame
from tinkertable.games.families.island.names import MOVE, PER_VERB


class BohrokJudge(Judge):
    """No choice changes the odds, so a bot only takes care to let the island grow."""

    def score(self, state: State, seat: int) -> int:
        return -1000 if state.is_out(seat) else 0

    def standing(self, state: State, seat: int) -> int | None:
        return self.score(state, seat)

    def plan(self, state: State, noise: int, rng: Rng) -> int:
        actions, island = state.legal_actions(), cast(BohrokState, state)
        portals = [one for one in actions if one // PER_VERB == MOVE and island.is_open(one % PER_VERB)]
        return rng.choice(portals or actions)


class Bohrok(IslandGame):
    name = "bohrok"
    summary = "For 2 to 6. Land on a token each turn and turn it up. Wake a Bohrok, and you are out."
    state_class = BohrokState
    options_class = BohrokOptions
    options: BohrokOptions
    cover_tiles = "Lily Harbour", "Dry Canyon"
    presets = PRESETS
    events = e.kinds(e.FLIPPED, e.ROLLS_AGAIN, e.GOES_FAR)

    def kit(self) -> Sequence[Part]:
        faces = [art.paper(True)] * self.options.coloured + [art.BLANK] * (self.options.tokens - self.options.coloured)
        return [*kit.island(self.rules, has_marks=False), kit.two_sided(faces, [art.paper()] * len(faces))]

    def rules_text(self) -> str:
        return fill_rules(__package__, o=self.options)

    @cached_property
    def judge(self) -> Judge:
        return BohrokJudge()
