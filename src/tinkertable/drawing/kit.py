"""What a game needs on a kitchen table. Sizes are in inches."""

from collections.abc import Sequence
from dataclasses import dataclass

from tinkertable.drawing.svg import Svg


@dataclass(frozen=True)
class Board:
    """It is spread over several pages if it must be."""

    title: str
    picture: Svg
    width: float
    note: str = ""


@dataclass(frozen=True)
class Cutouts:
    """Cards, tiles or tokens of one size."""

    title: str
    pictures: Sequence[Svg]
    width: float
    #: One for each picture. It is printed beside it, to be folded behind.
    backs: Sequence[Svg] = ()
    note: str = ""


@dataclass(frozen=True)
class Sheet:
    """A table, such as an army's. A cell is words, or a small picture."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""


Part = Board | Cutouts | Sheet
