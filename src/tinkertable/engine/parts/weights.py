"""What a game's bots may learn, and how they play from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, Protocol

from propcache import cached_property

from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.parts.planner import Planner
from tinkertable.engine.parts.policy import Policy
from tinkertable.engine.parts.search_hints import SearchHints
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State

#: The side's name where all sides learn alike.
EVERY_SIDE: Final = "Every side"
#: Steps are large, because a few hundred games cannot show what a small one does.
APPETITES: Final = (0, 30, 100, 300, 1000)
AMOUNTS: Final = (25, 50, 100, 200, 400)
#: The appetite with which the lab presses a bot to use something, however little it seems to give.
PRESSED: Final = 1_000_000

#: One side's weights, by name.
Values = Mapping[str, int]


@dataclass(frozen=True)
class Weight:
    """A number that training may change. Most are in percent of what the game works out from its rules."""

    name: str
    #: The values that training tries.
    steps: tuple[int, ...] = AMOUNTS
    start: int = 100
    #: What a bot does with a lower value than the start, and with a higher one, as in "retreats sooner".
    lower: str = ""
    higher: str = ""
    #: In place of those, for steps that are not amounts: what it does at each.
    meanings: tuple[str, ...] = ()
    #: The value for `beginner`, where the start would be too hard on a new player.
    gentle: int | None = None
    #: The unit, good or spell that this is an appetite for. The lab forbids or presses it through this.
    appetite_for: str = ""

    def in_words(self, value: int) -> str:
        """Empty where there are none."""
        if self.meanings:
            return self.meanings[self.steps.index(value)]
        return self.higher if value > self.start else self.lower


class Restriction(Protocol):
    """Keeps a bot to some of its legal actions."""

    def allowed(self, state: State) -> list[int]:
        """Never empty."""

    def lets_pass(self, state: State, action: int) -> bool:
        """True if the action is allowed whatever the others are, which saves listing them."""


@dataclass(frozen=True)
class Strategy:
    """All that a search is told about a game."""

    judge: Judge | None
    hints: SearchHints = field(default_factory=SearchHints)
    policy: Policy | None = None
    planner: Planner | None = None
    restriction: Restriction | None = None


class Weights:
    #: The default budget of a training, in games.
    usual_games: int = 4_000
    #: With the default budget, games that average more decisions than this are fewer in proportion.
    usual_length: int = 300
    #: For each seat: the decisions after which a game that explores is cut short, and counts as lost.
    longest_practice: int = 1_000
    #: Into how many rounds the budget is split at most. Where luck hides small gains, a few long rounds find more.
    most_rounds: int = 4
    #: How many turns a search looks ahead in a training game.
    practice_depth: int = 1
    #: For each decision of `trained` in a run with no bots named, so that 400 games take under a minute.
    quick_positions: int = 8_000
    #: The package whose folder data/bots has a saved bot for each set of rules that has been trained for.
    package: str | None = None

    def __init__(self, sides: Mapping[str, Sequence[Weight]]) -> None:
        self.sides = sides

    def side_of(self, state: State, seat: int) -> str:
        return EVERY_SIDE

    def stand_ins(self, side: str) -> Sequence[str]:
        """The sides, under these rules or others, whose styles may suit this one too. The most alike comes first."""
        return (EVERY_SIDE,)

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        """`values` has every weight of every side, since a bot also imagines the others' play."""
        raise NotImplementedError

    @cached_property
    def starts(self) -> dict[str, Values]:
        return {side: {one.name: one.start for one in own} for side, own in self.sides.items()}

    @cached_property
    def untrained(self) -> Strategy:
        return self.strategy(self.starts)

    def worths(self) -> Mapping[str, int]:
        """For each weight that scales a piece's worth, the piece's score at 100%. The first is the unit."""
        return {}

    def handicapped(self, rng: Rng) -> tuple[State, Sequence[int]]:
        """A start with pieces taken away at random, and how many more of each of `worths` seat 0 has."""
        raise NotImplementedError
