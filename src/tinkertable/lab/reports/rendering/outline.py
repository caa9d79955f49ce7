"""A result's parts in reading order, which the terminal and the pages both show."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tinkertable.engine.game import Game
from tinkertable.lab.analysis.findings import Check, Example, Gist, Opponent, Remedy
from tinkertable.lab.analysis.verdict import Verdict
from tinkertable.lab.plan import Plan
from tinkertable.lab.statistics import Estimate, Interval, Share

_METHOD = (
    "Bots are not people: these figures show what the rules reward at this level of play. An interval is the "
    "range of true values that fit these games (95%)."
)


@dataclass(frozen=True)
class Bars:
    """One for each row of the table beside it."""

    bars: Sequence[Share | Estimate]
    #: Where a dashed line marks an even share.
    even: float | None = None


@dataclass(frozen=True)
class Lines:
    across: str
    steps: Sequence[str]
    #: By name, from the first step on.
    lines: Mapping[str, Sequence[Share | Estimate]]
    even: float | None = None


@dataclass(frozen=True)
class Histogram:
    """A chart of games by their length, for one set of rules or for two."""

    lengths: Mapping[str, Counter[int]]


@dataclass(frozen=True)
class Differences:
    """A chart of differences in games out of 100, around zero."""

    changes: Mapping[str, Interval]


@dataclass(frozen=True)
class HeatMap:
    """A heat map, drawn on the board of one example game."""

    example: Example
    counts: Counter[int]


class Dot(NamedTuple):
    name: str
    cost: float
    worth: Interval


@dataclass(frozen=True)
class Scatter:
    """A chart of worth against cost."""

    dots: Sequence[Dot]


Chart = Scatter | Bars | Lines | Histogram | Differences | HeatMap


@dataclass(frozen=True)
class Section:
    title: str
    note: str
    headings: Sequence[str]
    #: Each begins with its name. With none, the terminal leaves the section out.
    rows: Sequence[Sequence[str]]
    chart: Chart | None


@dataclass(frozen=True)
class Point:
    """One of the sentences that a result opens with."""

    text: str
    example: Example | None = None
    check: Check | None = None
    #: With one, `text` is the evidence for it.
    gist: Gist | None = None
    sureness: str = ""
    remedy: Remedy | None = None
    opponent: Opponent | None = None
    #: Without a remedy: whether some house rule might mend it.
    invites_a_change: bool = False


@dataclass(frozen=True)
class Outline:
    #: Such as "playtest".
    kind: str
    #: Its rules and its start are those that the result is about.
    plan: Plan
    points: Sequence[Point]
    facts: Mapping[str, str]
    sections: Sequence[Section]
    #: By heading: findings that follow the points.
    more: Mapping[str, Sequence[Point]] = field(default_factory=dict)
    #: By title, the best first: the rules that it invites playing, as changes to those that it was given.
    variants: Mapping[str, Mapping[str, Any]] = field(default_factory=lambda: {"": {}})
    #: With one, the sections are folded away.
    verdict: Verdict | None = None
    method: str = _METHOD

    @property
    def summary(self) -> str:
        return self.verdict.headline if self.verdict else self.points[0].text

    @property
    def game(self) -> Game:
        return self.plan.game

    @property
    def title(self) -> str:
        return f"{self.game.title} {self.kind}"
