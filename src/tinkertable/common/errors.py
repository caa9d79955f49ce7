"""What a person can get wrong. Each message names the cause and stands without a traceback."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


class Mistake(ValueError):
    """Bad input of any kind."""


class IllegalAction(Mistake):
    """An action that cannot be read, or that the rules do not allow now."""


class InvalidOption(Mistake):
    """A house rule or preset that the game does not have, or a value that it cannot take."""


class RowMistake(Mistake):
    """A row that does not fit the rest of its table. `index` counts the table's rows from 0."""

    def __init__(self, index: int, column: str, cause: str) -> None:
        super().__init__(cause)
        self.index, self.column = index, column


class InvalidPosition(Mistake):
    """A written position that cannot be read, or could not occur."""


class InvalidRecord(Mistake):
    """A record that is damaged or comes from a newer version."""


class UnknownGame(Mistake):
    """A name that no installed game has."""


class NoLegalAction(Mistake):
    """Rules that ask a seat, or chance, to act and offer it nothing.

    `seat` is the state's actor, and `line` names the actions that lead there, if they are known.
    """

    def __init__(self, title: str, seat: int, line: Sequence[str] = ()) -> None:
        super().__init__(title, seat, line)
        self.title, self.seat, self.line = title, seat, line

    def __str__(self) -> str:
        who = "chance" if self.seat < 0 else f"seat {self.seat}"
        return (
            f"{self.title} is stuck: {who} is to act, but has no legal action and the game is not over. "
            "Its rules must offer an action there, such as a pass, or give the turn to another seat, or call finish()."
        ) + (f" It happens after: {', '.join(self.line)}." if self.line else "")


class UnfitField(Mistake):
    """A field of a state that holds something that cannot be copied, or told apart from others like it."""

    def __init__(self, owner: str, field: str, cause: str) -> None:
        super().__init__(owner, field, cause)
        self.owner, self.field, self.cause = owner, field, cause

    def __str__(self) -> str:
        return (
            f"The field {quoted(self.field)} of {self.owner} holds {self.cause}, so the state cannot be copied and "
            "compared. Keep plain data there: numbers, text, lists, sets, dictionaries, and objects made of those."
        )


def quoted(value: object) -> str:
    """Someone's input, short enough for a message and safe to encode."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[:61])
    return f"“{text[:60]}…”" if len(text) > 60 else f"“{text}”"


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = [*words] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def some(words: Sequence[str], most: int = 4) -> str:
    """The first few, and how many more there are."""
    return listed([*words[:most], f"{len(words) - most} more"] if len(words) > most else words)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that points to the nearest valid word, or lists them all when none is near."""
    by_folded = {choice.casefold(): choice for choice in choices}
    folded, few = word[:100].casefold(), len(by_folded) <= 12
    near = get_close_matches(folded, by_folded, n=1, cutoff=0.5 if few else 0.35)
    near = near or [choice for choice in by_folded if len(folded) > 2 and folded in choice]
    if near:
        return f"Did you mean {quoted(by_folded[near[0]])}?"
    if not few:
        return f"There are {len(by_folded)}, such as {listed(map(quoted, [*by_folded.values()][:2]))}."
    return f"Choose {listed(by_folded.values(), 'or')}." if by_folded else "There are none to choose from."
