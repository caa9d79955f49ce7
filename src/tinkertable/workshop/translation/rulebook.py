"""What a game declares: its players, board, kinds, counters, piles and names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from tinkertable.common.errors import quoted
from tinkertable.workshop.language.phrases import BUILT_IN_NAMES, PROPERTIES
from tinkertable.workshop.language.problems import MOST_FIELDS, Wrong
from tinkertable.workshop.language.script import Script
from tinkertable.workshop.language.trees import Line, Node, key_of, spellings
from tinkertable.workshop.translation.board import Board

Holder = Literal["game", "player", "team", "cell", "thing"]
_TAKEN = frozenset(
    spelling
    for name in (*BUILT_IN_NAMES, *PROPERTIES)
    for spelling in spellings(key_of(name))[:-3]
    if name != "yes" or spelling == name
)


@dataclass(frozen=True)
class Kind:
    name: str
    #: Its table's place among the tables, and that table's name.
    table: int
    family: str
    is_a_card: bool
    #: By column.
    values: Mapping[str, Any]


@dataclass(frozen=True)
class Counter:
    name: str
    holder: Holder
    #: Its place among all of the game's counters.
    number: int
    #: None for a column, which starts from each kind's own value.
    start: int | None = 0
    is_a_status: bool = False
    is_secret: bool = False


@dataclass(frozen=True)
class Pile:
    name: str
    #: NONE for one that belongs to the game.
    owner: int
    seen_by: Literal["owner", "everyone", "nobody"]


class Start(NamedTuple):
    seat: int
    kind: int
    cell: int


@dataclass(eq=False)
class Rulebook:
    """Its dictionaries go by each name's key."""

    script: Script
    players: int = 2
    teams: int = 0
    sides: list[str] = field(default_factory=list)
    board: Board = field(default_factory=Board)
    shares_cells: bool = False
    kinds: list[Kind] = field(default_factory=list)
    columns: dict[str, Literal["number", "pattern", "text"]] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    piles: list[Pile] = field(default_factory=list)
    marks: dict[str, list[int]] = field(default_factory=dict)
    #: The house rules' values.
    settings: dict[str, int | bool] = field(default_factory=dict)
    definitions: dict[str, Line] = field(default_factory=dict)
    starts: list[Start] = field(default_factory=list)
    #: A pile and a kind, for each thing that starts in a pile.
    stock: list[tuple[int, int]] = field(default_factory=list)
    pictures: dict[int, str] = field(default_factory=dict)
    #: What neither the log nor the picture mentions.
    quiet: set[str] = field(default_factory=set)
    #: Every name that can stand in a phrase, as it was written, and what it is.
    names: dict[str, tuple[str, str]] = field(default_factory=dict)
    #: Room for so many pieces and cards at once.
    things: int = 0

    def declare(self, name: str, what: str) -> str:
        """Gives its key."""
        key = key_of(name)
        if not key or key in _TAKEN or key in self.board.numbers:
            raise Wrong(f"{quoted(name)} already has a meaning in every game. Choose another name.")
        if key in self.names and (self.names[key][1], what) != ("column", "column"):
            raise Wrong(f"{quoted(name)} is already the name of a {self.names[key][1]}. Choose another name.")
        self.names[key] = name, what
        return key

    def add_counter(self, name: str, holder: Holder, start: int | None = 0, **how: bool) -> None:
        if len(self.counters) == 3 * MOST_FIELDS:
            raise Wrong(f"A game can have at most {3 * MOST_FIELDS} counters and statuses.")
        key = key_of(name) if start is None else self.declare(name, "status" if how.get("is_a_status") else "counter")
        self.counters[key] = Counter(name, holder, len(self.counters), start, **how)

    def counters_of(self, holder: Holder, statuses: bool = False) -> list[Counter]:
        return [one for one in self.counters.values() if one.holder == holder and one.is_a_status == statuses]

    def side_named(self, who: Node) -> int | None:
        """The seat, if these words are the name of a side that plays."""
        sides = [*map(key_of, self.sides[: self.players])]
        return sides.index(who.key) if who.kind == "name" and who.key in sides else None

    def team_of(self, seat: int) -> int:
        return seat % self.teams if self.teams and seat >= 0 else seat

    @property
    def has_secrets(self) -> bool:
        return any(pile.seen_by != "everyone" for pile in self.piles) or any(
            one.is_secret for one in self.counters.values()
        )

    def mentions(self, name: str) -> bool:
        return name in self.script.words
