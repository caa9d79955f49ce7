"""What a translation tells the rest of the game about its program: actions, questions, words and refusals."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from tinkertable.workshop.translation.assembler import Label
from tinkertable.workshop.translation.terms import ANYWHERE, ON_THE_BOARD, Sort, Term

PASS: Final = 0
DONE: Final = 1


@dataclass(frozen=True)
class Choice:
    """One digit of an action's code, in which 0 means that it was not chosen."""

    name: str
    sort: Sort
    stride: int
    radix: int
    #: The number that the digit 1 stands for.
    lowest: int = 0
    home: int = ANYWHERE
    is_secret: bool = False

    @property
    def may_be_hidden(self) -> bool:
        return self.is_secret or (self.sort is Sort.THING and self.home != ON_THE_BOARD)

    def value_in(self, code: int) -> int | None:
        digit = code // self.stride % self.radix
        return digit - 1 + self.lowest if digit else None


class Blank(NamedTuple):
    """In an action's name: a choice, or one of its columns."""

    choice: str
    column: str
    is_capital: bool


@dataclass(eq=False)
class Action:
    name: str
    line: int
    by: Literal["player", "roll", "secret roll", "draw", "pick"] = "player"
    #: It has a heading of its own in the rules, and is not just one choice within a rule.
    is_named: bool = True
    choices: dict[str, Choice] = field(default_factory=dict)
    #: Its codes are `size` in a row, from `first`.
    first: int = 0
    size: int = 1
    #: The parts of its name, if the rules give one. A part with a blank that was not chosen is left out.
    called: list[list[str | Blank]] = field(default_factory=list)
    #: The code that says why it is not allowed.
    explanation: Label | None = None


class Refusal(NamedTuple):
    line: int
    #: The choice that is at fault, and what is then said of it. With none, the words stand alone.
    choice: str
    words: str


@dataclass(frozen=True)
class Question:
    """What is asked at one of the program's pauses."""

    prompt: str
    actions: tuple[Action, ...] = ()
    #: What has been chosen or rolled so far, for all to see.
    variables: tuple[tuple[str, Term], ...] = ()
    #: It comes in the middle of an action or a trigger.
    interrupts: bool = False


class Saying(NamedTuple):
    #: The words around its values.
    words: tuple[str, ...]
    sorts: tuple[Sort, ...]


class Unsaid(NamedTuple):
    """Something that happened, for which the rules say nothing."""

    kind: Literal[
        "stuck", "no choice", "empty pile", "own piece", "nowhere", "off the board", "nothing there", "something there"
    ]
    line: int


@dataclass
class Notes:
    actions: list[Action] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    sayings: list[Saying] = field(default_factory=list)
    unsaid: list[Unsaid] = field(default_factory=list)
    #: The lines whose running a traced program reports, and those that no rule uses at all.
    traced: set[int] = field(default_factory=set)
    unused: set[int] = field(default_factory=set)
    #: The code that works out what a picture shows, and where it leaves each: sets of things, and numbers by thing.
    survey: Label = field(default_factory=Label)
    conditions: dict[str, int] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    #: For each seat, the cells that its ways to win name.
    goals: list[set[int]] = field(default_factory=list)

    @property
    def action_space(self) -> int:
        return max((action.first + action.size for action in self.actions), default=DONE + 1)
