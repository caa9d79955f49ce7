"""Infected as the rest of Tinkertable sees it."""

from collections.abc import Sequence
from functools import cached_property

from tinkertable.common.errors import listed
from tinkertable.drawing.kit import Part
from tinkertable.engine.parts.sides import Sides
from tinkertable.engine.parts.weights import Weights
from tinkertable.engine.rules_text import fill_rules
from tinkertable.games.families.island import events as e
from tinkertable.games.families.island.display import kit
from tinkertable.games.families.island.game import QuestGame
from tinkertable.games.infected.bots.weights import InfectedWeights
from tinkertable.games.infected.options import PRESETS, InfectedOptions
from tinkertable.games.infected.rules import InfectedState

_FREE, _INFECTED = {"name": "Free"}, {"name": "Infected"}


class Infected(QuestGame):
    name = "infected"
    summary = "Two teams on the island, for 2 to 6. Beat a Toa twice, and it has to fight for your side."
    state_class = InfectedState
    options_class = InfectedOptions
    options: InfectedOptions
    cover_tiles = "Vine Bridges", "Makuta's Temple"
    presets = PRESETS
    events = e.kinds(*e.OF_TOKENS, e.BATTLED, e.INFECTED, e.FREED)

    def kit(self) -> Sequence[Part]:
        return [*super().kit(), kit.pawns("Infected Toa", infected=True)]

    @cached_property
    def built_in_weights(self) -> Weights:
        return InfectedWeights()

    def rules_text(self) -> str:
        return fill_rules(
            __package__, o=self.options, infected=listed(map(self.seat_name, self.options.starting_infected))
        )

    def sides(self) -> Sides:
        return Sides(
            "team",
            offered=[_FREE, _INFECTED],
            taken=[_INFECTED if seat in self.options.starting_infected else _FREE for seat in range(self.players)],
            as_options=lambda teams: {"infected": [seat for seat, team in enumerate(teams) if team == _INFECTED]},
        )
