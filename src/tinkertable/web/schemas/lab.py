"""What the lab's pages are sent."""

from dataclasses import dataclass
from typing import Any, TypedDict


@dataclass
class Parameter:
    key: str
    title: str
    #: The usual values to try, as they would be typed.
    values: str


@dataclass
class Opening:
    """The position or record from which a run's games begin."""

    text: str
    words: str
    #: A record's house rules.
    options: dict[str, Any] | None = None


class RunNews(TypedDict, total=False):
    """The latest report of `runs/process.py`, as it is stored."""

    stage: str
    played: int
    total: int
    answer: str
    #: Under each title: a name, its win rate and the ends of its confidence interval.
    wins: list[tuple[str, list[tuple[str, float | None, float, float]]]]


@dataclass
class RunProgress:
    under_way: bool
    state: str
    #: How many runs are before it in the queue.
    ahead: int
    news: RunNews


@dataclass
class Variant:
    options: dict[str, Any]
    file: str
