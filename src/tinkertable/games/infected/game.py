"""Infected as the rest of Tinkertable sees it."""

from collections.abc import Sequence
from typing import Any

from propcache import cached_property

from tinkertable.common.errors import counted, listed
from tinkertable.drawing.kit import Part, Sheet
from tinkertable.engine.parts.catalogue import CatalogueEntry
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
    summary = "Two teams on the island. Beat a Toa twice, and it has to fight for your side."
    catalogue_entry = CatalogueEntry("The island", 6, minutes=15, difficulty="Medium")
    state_class = InfectedState
    options_class = InfectedOptions
    options: InfectedOptions
    cover_tiles = "Vine Bridges", "Makuta's Temple"
    presets = PRESETS
    events = e.kinds(*e.OF_TOKENS, e.BATTLED, e.INFECTED, e.FREED)

    def kit(self) -> Sequence[Part]:
        tally = Sheet(
            "Teams", ["Toa", "Free or infected", "Defeats"], [["", "", ""]] * self.players, "Keep it in pencil."
        )
        return [*super().kit(), kit.pawns("Infected Toa", infected=True), tally]

    @cached_property
    def built_in_weights(self) -> Weights:
        return InfectedWeights()

    def rules_text(self) -> str:
        return fill_rules(
            __package__, o=self.options, infected=listed(map(self.seat_name, self.options.starting_infected))
        )

    def goal(self, view: dict[str, Any], seat: int) -> str:
        own = view["teams"][seat]
        foes, defeats = "the infected" if own == "free" else "the free", counted(self.options.defeats, "defeat")
        return f"Grow strong, and battle {foes}. After {defeats} a Toa changes sides. Win when all are {own}."

    def options_for_players(self, count: int) -> dict[str, Any]:
        named = self.options.infected
        still_fit = named is None or (max(named) < count > len(named))
        return super().options_for_players(count) | ({} if still_fit else {"infected": None})

    def sides(self) -> Sides:
        return Sides(
            "team",
            offered=[_FREE, _INFECTED],
            taken=[_INFECTED if seat in self.options.starting_infected else _FREE for seat in range(self.players)],
            as_options=lambda teams: {"infected": [seat for seat, team in enumerate(teams) if team == _INFECTED]},
        )
