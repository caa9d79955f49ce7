"""The paper war as the rest of Tinkertable sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from importlib.resources import files
from itertools import cycle, islice
from typing import Any

from propcache import cached_property

from tinkertable.drawing.kit import Part
from tinkertable.drawing.scene import Scene
from tinkertable.drawing.svg import Svg
from tinkertable.engine.events import Event
from tinkertable.engine.game import Game
from tinkertable.engine.parts.animation import Animation
from tinkertable.engine.parts.catalogue import CatalogueEntry
from tinkertable.engine.parts.free_placement import FreePlacement
from tinkertable.engine.parts.sides import Sides
from tinkertable.engine.parts.statistics import Heat, Ledger, Repertoire, Statistics, Trend, abilities_among
from tinkertable.engine.parts.table_style import TableStyle
from tinkertable.engine.parts.weights import Weights
from tinkertable.engine.rules_text import fill_rules
from tinkertable.games.paperwar import events, features
from tinkertable.games.paperwar.actions import point, x_of, y_of
from tinkertable.games.paperwar.bots.weights import PaperwarWeights
from tinkertable.games.paperwar.display import animation, kit, narration, picture, portraits
from tinkertable.games.paperwar.display.controls import aims, menus
from tinkertable.games.paperwar.display.paper import MARGIN
from tinkertable.games.paperwar.options import MOST_PLAYERS, PRESETS, PaperwarOptions
from tinkertable.games.paperwar.rulebook import rulebook_of
from tinkertable.games.paperwar.state import PaperwarState
from tinkertable.options.values import values_of

#: The memory taken by the grids that say where each sort of unit may stand.
_BYTES_FOR_A_SQUARE_INCH = 1000
#: The side of a cell of the heat map, in hundredths of an inch. It must be a power of two.
_CELL = 32


class Paperwar(Game[PaperwarState]):
    name = "paperwar"
    title = "Stick Guy vs Pakman"
    summary = "A war in pencil, with no grid. Build an army, cross land and sea, and erase the enemy."
    catalogue_entry = CatalogueEntry("Pencil and paper", 8, minutes=30, difficulty="Hard")
    state_class = PaperwarState
    options_class = PaperwarOptions
    options: PaperwarOptions
    presets = PRESETS
    events = events.KINDS
    lists_every_action = False

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        self.players = len(self.options.armies)
        self.max_decisions = 3000 * self.players
        self.rules = rulebook_of(self.options)
        # Only setting the forces out shows whether the map has room for them.
        self.new_state()

    def sides(self) -> Sides | None:
        # A scenario sets out units of particular armies.
        return None if self.options.map.units else super().sides()

    def player_counts(self) -> range:
        return range(self.players, self.players + 1) if self.options.map.units else range(2, MOST_PLAYERS + 1)

    def options_for_players(self, count: int) -> dict[str, Any]:
        """New seats take the armies in turn. A map with too few starts gives way to the usual one."""
        armies = [*islice(cycle(values_of(self.options)["armies"]), count)]
        return {"armies": armies} | ({} if len(self.options.map.starts) >= count else {"map": "open-field"})

    @cached_property
    def built_in_weights(self) -> Weights:
        return PaperwarWeights(self.rules)

    @cached_property
    def memory_needed(self) -> int:
        sheet = self.options.map
        return super().memory_needed + int(_BYTES_FOR_A_SQUARE_INCH * sheet.width * sheet.height)

    @cached_property
    def statistics(self) -> Statistics:
        names = tuple(kind.name for kind in self.rules.kinds)
        peaceful = frozenset(names) - {kind.name for kind in self.rules.kinds if kind.punch}
        is_dry = all(shape.kind != "water" for shape in self.options.map.terrain)
        stranded = [
            kind.name for kind in self.rules.kinds if is_dry and (kind.water_only or (kind.is_dock and not kind.punch))
        ]
        return Statistics(
            abilities_among(self.events),
            ledgers=[Ledger("Unit", "built", "damage", "point", events.MADE, events.DEALT, names, peaceful)],
            trends=[Trend("Income", events.END, tuple(army.name for army in self.rules.rolls))],
            repertoires=[
                Repertoire("Unit", "built", events.MADE, names, dict.fromkeys(stranded, "the map has no water"))
            ],
            heat=Heat("Where units were hit", events.HIT, _cell_at, ~point(_CELL - 1, _CELL - 1)),
        )

    @cached_property
    def table_style(self) -> TableStyle:
        return TableStyle(
            has_long_turns=True,
            zooms=True,
            standing=picture.standing,
            reference=partial(portraits.build_tree, self.rules),
        )

    @cached_property
    def animation(self) -> Animation:
        return Animation(
            cues=lambda events: animation.animate(events, self.rules),
            trail=lambda events: animation.trail(events, self.rules),
            recap=lambda events, seat: narration.recap(events, seat, self.rules, self.seat_names()),
        )

    @cached_property
    def free_placement(self) -> FreePlacement:
        def pieces(seat: int) -> Mapping[str, Svg]:
            return {kind.name: portraits.icon(kind, seat) for kind in self.rules.armies[seat].kinds}

        return FreePlacement(partial(menus.menu, names=self.seat_names()), aims.aim, pieces)

    def rules_text(self) -> str:
        return fill_rules(__package__, o=self.options)

    def seat_name(self, seat: int) -> str:
        return portraits.SEAT_NAMES[seat]

    def narrate(self, events: Sequence[Event]) -> str:
        return narration.narrate(events, self.rules, self.seat_names())

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        return picture.draw(view, self.rules, self.seat_names())

    def cover(self) -> Scene:
        skirmish = Paperwar(
            {"map": files(__package__).joinpath("data", "maps", "cover.json").read_text(encoding="utf-8")}
        )
        return skirmish.draw(skirmish.new_state().view(None), 0)

    def features(self, view: dict[str, Any]) -> list[float]:
        return features.features(view, self.rules)

    def kit(self) -> Sequence[Part]:
        start = self.new_state()
        return kit.kit(start, self.draw(start.view(None), 0))


def _cell_at(place: int) -> tuple[float, float, float, float]:
    return int(x_of(place)) + MARGIN, int(y_of(place)) + MARGIN, _CELL, _CELL
