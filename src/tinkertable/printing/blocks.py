"""What a PDF is made of, as data for `pages.typ`. Lengths are in points."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from tinkertable.common.unicode import is_right_to_left
from tinkertable.drawing.svg import Svg

T = TypeVar("T")
#: Its "kind" names the function in `pages.typ` that sets it, and the rest are that function's data.
Block = dict[str, Any]
INCH, NORMAL, BOLD = 72, 400, 700


@dataclass(frozen=True)
class Run:
    """Text in one style."""

    text: str
    weight: int = NORMAL
    italic: bool = False


@dataclass(frozen=True)
class Picture:
    svg: Svg
    width: float

    @property
    def height(self) -> float:
        _, _, across, down = map(float, self.svg.partition('viewBox="')[2].partition('"')[0].split())
        return self.width * down / across


def block_of(kind: str, *runs: Run) -> Block:
    """A title, a heading, a paragraph or a table's words."""
    return {"kind": kind, "runs": runs, "rtl": is_right_to_left("".join(run.text for run in runs))}


def words(text: str, kind: str = "paragraph", weight: int = NORMAL) -> Block:
    return block_of(kind, Run(" ".join(text.split()), weight))


def every(kind: type[T], within: object) -> Iterator[T]:
    """Each instance of `kind` in nested blocks."""
    if isinstance(within, kind):
        yield within
    elif isinstance(within, dict | list | tuple):
        for inner in within.values() if isinstance(within, dict) else within:
            yield from every(kind, inner)
