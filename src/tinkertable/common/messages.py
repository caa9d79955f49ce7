"""All that is wrong with a file in one message, with like things said once."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from pydantic_core import ErrorDetails

from tinkertable.common.errors import Mistake, listed, quoted, some

_MOST_LINES = 200
#: Up to this many rows with the same fault get a line each.
_FEW = 4
_REFUSED_VALUE = re.compile(r"(?<=, not )“.*”(?=\.)")


@dataclass(frozen=True)
class Fault:
    """A mistake in one row of a table."""

    number: int
    cause: str
    column: str = ""
    #: The row's own name.
    name: str = ""


def refuse(mistakes: Sequence[str], notices: Sequence[str] = ()) -> None:
    """Raises if there are any. The notices say how the file was read, which may explain them."""
    if mistakes:
        raise Mistake("\n".join([in_one_message(mistakes), *map(as_sentence, notices)]))


def as_sentence(notice: str) -> str:
    return notice[0].upper() + notice[1:]


def in_one_message(mistakes: Sequence[str]) -> str:
    if len(mistakes) == 1:
        return mistakes[0]
    more = [f"There are {len(mistakes) - _MOST_LINES:,} more."] if len(mistakes) > _MOST_LINES else []
    return "\n".join([f"There are {len(mistakes):,} things to mend:", *mistakes[:_MOST_LINES], *more])


def place_of(error: ErrorDetails) -> str:
    """Where it is in a JSON file. People count from 1."""
    return " ".join(f"number {part + 1}" if isinstance(part, int) else part[:40] for part in error["loc"])


def lines_for(faults: Sequence[Fault]) -> list[str]:
    """The lines of a message about these faults, in the order of the rows."""
    alike: dict[tuple[str, str], list[Fault]] = {}
    for fault in sorted(faults, key=lambda fault: fault.number):
        alike.setdefault((fault.column, _REFUSED_VALUE.sub("", fault.cause)), []).append(fault)
    groups = [group for all_ in alike.values() for group in ([all_] if len(all_) > _FEW else [[one] for one in all_])]
    return [_line(group) for group in sorted(groups, key=lambda group: group[0].number)]


def rows_named(numbers: Sequence[int]) -> str:
    """Such as "rows 2–5 and 9"."""
    spans = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        spans += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else [*map(str, run)]
    shown = [*spans[:20], f"others up to {numbers[-1]}"] if len(spans) > 21 else spans
    return f"{'row' if len(numbers) == 1 else 'rows'} {listed(shown)}"


def _line(faults: Sequence[Fault]) -> str:
    first, names = faults[0], [quoted(fault.name) for fault in faults if fault.name]
    whose = f" ({some(names, 2)})" if names else ""
    column = f", column {first.column}" if first.column else ""
    values = [*dict.fromkeys(value for fault in faults for value in _REFUSED_VALUE.findall(fault.cause))]
    shown = listed([*values[:4], "the like"] if len(values) > 4 else values, "or")
    cause = _REFUSED_VALUE.sub(lambda _: shown, first.cause)
    return f"{rows_named([fault.number for fault in faults]).capitalize()}{whose}{column}: {cause}"
