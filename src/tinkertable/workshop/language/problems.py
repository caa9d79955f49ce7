"""What is wrong with a game's text, and the limits that a stranger's is held to."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tinkertable.common.errors import Mistake
from tinkertable.common.messages import in_one_message

MOST_CHARACTERS = 400_000
MOST_LINES = 3_000
MOST_WORDS = 12_000
#: Of blocks within blocks, and of phrases within phrases.
DEEPEST_BLOCK, DEEPEST_PHRASE = 12, 40
MOST_CELLS = 400
MOST_KINDS = 200
MOST_THINGS = 512
MOST_PLAYERS = 8
#: Of each: counters, columns, statuses and piles.
MOST_FIELDS = 20
MOST_FACES = 1_000
#: Once every definition, and each action at each place that takes it, is written out.
MOST_INSTRUCTIONS = 15_000
_MOST_PROBLEMS = 20


class Problem(NamedTuple):
    #: From 1, or 0 for the text as a whole.
    line: int
    words: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.words}" if self.line else self.words


class InvalidRules(Mistake):
    """A game's text that cannot be played. `problems` has each cause with its line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return in_one_message([*map(str, self.problems)])


class Wrong(Exception):
    """One thing that is wrong. Without a line, it is in the one that is being read."""

    def __init__(self, words: str, line: int = 0) -> None:
        self.words, self.line = words, line


class Problems:
    """Collects what is wrong, so that all of it is told at once."""

    def __init__(self, also: Iterable[Problem] = ()) -> None:
        """Those in `also` are told with any others, but are no reason to stop."""
        self.found, self._also = set[Problem](), also

    def add(self, line: int, words: str) -> None:
        self.found.add(Problem(line, words))
        if len(self.found) >= _MOST_PROBLEMS:
            self.refuse()

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        try:
            yield
        except Wrong as wrong:
            if wrong.words:
                self.add(wrong.line or line, wrong.words)

    def refuse(self) -> None:
        if self.found:
            raise InvalidRules([*self.found, *self._also])


def too_much_code() -> InvalidRules:
    return past_the_limit("instructions, once all that it names is written out", MOST_INSTRUCTIONS)


def past_the_limit(what: str, most: int, line: int = 0) -> InvalidRules:
    return InvalidRules([Problem(line, f"A game can have at most {most:,} {what}.")])
