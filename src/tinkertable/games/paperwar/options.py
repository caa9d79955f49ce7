"""The paper war's house rules and presets."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, model_validator

from tinkertable.common.errors import Mistake, quoted, suggestion
from tinkertable.engine.game import Preset
from tinkertable.games.paperwar.armies import spells
from tinkertable.games.paperwar.armies.army import Army, UnitRow
from tinkertable.games.paperwar.armies.first_release import attack_as_stored, distance_as_stored
from tinkertable.games.paperwar.armies.numbers import attacks_listed
from tinkertable.games.paperwar.armies.spells import SpellRow
from tinkertable.games.paperwar.maps import Map
from tinkertable.options.declarations import OptionGroup, Options, Row, column, option, quiet_turns_by_seats
from tinkertable.options.sheets import plain
from tinkertable.options.sheets.table import TYPED

MOST_PLAYERS = 6
_QUIET_TURNS_EACH = 20


class UnitChange(Row):
    keyed: ClassVar[bool] = True
    most_rows: ClassVar[int] = 500
    other_headings: ClassVar[Mapping[str, Sequence[str]]] = {
        "unit": ("name",),
        "figure": ("stat",),
        "value": ("new value",),
    }
    synonyms: ClassVar[Mapping[str, str]] = {
        **{plain(word): key for key, words in UnitRow.other_headings.items() for word in words},
        "rangein": "range",
        "movein": "move",
        "buildbupgradeu": "build",
    }

    unit: str = column("Unit")
    figure: Literal["cost", "move", "health", "attack", "range", "special", "build"] = column("Column")
    value: str = column("Value")

    @classmethod
    def as_first_stored(cls, cells: Mapping[str, str]) -> Mapping[str, str]:
        figure = cls.synonyms.get(plain(cells["figure"]), plain(cells["figure"]))
        rewrite = {"attack": attack_as_stored, "move": distance_as_stored, "range": distance_as_stored}.get(figure)
        return {**cells, "value": rewrite(cells["value"])} if rewrite else cells

    def settled(self) -> Self:
        """Rewrites a valid change so that its value reads the same whatever the unit's other cells hold."""
        value = self.as_first_stored(self.model_dump())["value"]
        return self.model_copy(update={"value": value})


def _latest(changes: tuple[UnitChange, ...]) -> tuple[UnitChange, ...]:
    return tuple({(plain(change.unit), change.figure): change for change in changes}.values())


def _one_for_each_seat(armies: tuple[Army, ...]) -> tuple[Army, ...]:
    if not 2 <= len(armies) <= MOST_PLAYERS:
        raise ValueError(f"must name one army for each of 2 to {MOST_PLAYERS} seats, not {len(armies)}.")
    return armies


class Distances(OptionGroup):
    next_to: float = option(0.5, "Next to", "The widest gap, in inches.", low=0.05, high=5)
    shore: float = option(0.25, "Touching the shore", "How near water a Water attack's target must be.", low=0, high=5)
    semi_water: float = option(0.5, "Semi-water", "The share of its Move that it may be from land.", low=0, high=5)


class PaperwarOptions(Options):
    map: Map = option(Map.built_in()["open-field"], "Map", "Choose one, or draw your own.")
    armies: Annotated[tuple[Army, ...], AfterValidator(_one_for_each_seat)] = option(
        tuple(Army.built_in().values()), "Armies", f"One for each seat, for 2 to {MOST_PLAYERS} players."
    )
    free_attackers: int = option(3, "Free attackers", "Units that may attack in a turn without a fee.", low=0, high=999)
    attack_fee: int = option(1, "Attack fee", "Points for each further unit that attacks.", low=0, high=99)
    builds_per_building: int = option(0, "Builds per building", "In one turn. 0 means no limit.", low=0, high=99)
    most_income: int = option(0, "Most income", "For one player in one turn. 0 means no limit.", low=0, high=9999)
    starting_characters: int = option(2, "Starting characters", "Beside the first building.", low=0, high=8)
    late_start_points: int = option(0, "Points for starting late", "For every seat but the first.", low=0, high=99)
    repair_cost: int = option(1, "Repair cost", "Points for each repair or healing.", low=0, high=99)
    spells_per_turn: int = option(3, "Spells per turn", "For each wizard.", low=1, high=9)
    titan_needs_all_three: bool = option(
        False, "A Titan needs all three wizards", "Side by side. It holds for any unit with a U before each source."
    )
    draw_after_quiet_turns: int | None = quiet_turns_by_seats(_QUIET_TURNS_EACH)
    larger_army_wins_stalemate: bool = option(
        False, "The larger army wins a stalemate", "After the quiet turns, by the total Cost of each side's units."
    )
    units: Annotated[tuple[UnitChange, ...], AfterValidator(_latest)] = option(
        (), "Changes to units", "Each changes one figure, in every army that has the unit."
    )
    spells: tuple[SpellRow, ...] = option(spells.built_in(), "Spells", "Ours, since the rulebook's list is missing.")
    distances: Distances = option(Distances(), "Distances")

    @model_validator(mode="after")
    def _changes_fit(self) -> Self:
        names = [row.name for army in (*self.armies, *Army.built_in().values()) for row in army.units]
        known = set(map(plain, names)) if self.units else set()
        strangers = dict.fromkeys(change.unit for change in self.units if plain(change.unit) not in known)
        mistakes = [f"No army has a unit called {quoted(name)}. {suggestion(name, names)}" for name in strangers]
        for army in dict.fromkeys(self.armies):
            try:
                _changed(army, self.units)
            except Mistake as mistake:
                mistakes.append(f"The changes to units do not fit the {army.name} army. {mistake}")
        if mistakes:
            raise ValueError("\n".join(mistakes))
        settled = tuple(change.settled() for change in self.units)
        return self if settled == self.units else self.model_copy(update={"units": settled})

    @property
    def fielded(self) -> list[Army]:
        """Each seat's army, with the changes to units made."""
        return [_changed(army, self.units) for army in self.armies]

    def cells(self) -> Mapping[str, int | float]:
        rows = [row for army in self.fielded for row in army.units]
        units = {f"units.{row.name}.{figure}": getattr(row, figure) for row in rows for figure in ("cost", "health")}
        return {**units, **super().cells()}

    @property
    def quiet_limit(self) -> int:
        limit = self.draw_after_quiet_turns
        return _QUIET_TURNS_EACH * len(self.armies) if limit is None else limit


@lru_cache(maxsize=64)
def _changed(army: Army, changes: tuple[UnitChange, ...]) -> Army:
    rows = {plain(row.name): row.model_dump() | {TYPED: True} for row in army.units}
    own = [change for change in changes if plain(change.unit) in rows]
    for change in own:
        # A comma that separates two attacks must not change how the unit's range is read.
        value = attacks_listed(change.value) if change.figure == "attack" else change.value
        rows[plain(change.unit)][change.figure] = value
    return Army.read({"name": army.name, "units": [*rows.values()]})[0] if own else army


PRESETS = {
    "balanced": Preset(
        "Balanced",
        "Even armies, slower income and a late Supernuke. Between good players the second seat wins, so play twice.",
        {
            "builds_per_building": 2,
            "most_income": 12,
            "late_start_points": 5,
            "larger_army_wins_stalemate": True,
            "units.Harpoon cannon.cost": 3,
            "units.Supernuke.cost": 40,
        },
    ),
    "four-players": Preset(
        "Four players",
        "Two armies of each kind, on the islands.",
        {"armies": ["stick-guy", "pakman"] * 2, "map": "islands"},
    ),
    "six-players": Preset(
        "Six players", "Three of each, around a lake.", {"armies": ["stick-guy", "pakman"] * 3, "map": "six-shores"}
    ),
}
