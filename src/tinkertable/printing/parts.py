"""Laying boards and cut-outs on pages, at their true size."""

from collections.abc import Iterator
from itertools import product
from math import ceil
from typing import Any

from reportlab.lib.units import inch
from reportlab.platypus import CondPageBreak, Flowable, PageBreak

from tinkertable.drawing.kit import Board, Cutouts, Part, Sheet
from tinkertable.engine.errors import Mistake
from tinkertable.printing.pictures import Picture
from tinkertable.printing.prose import HEADING, table, words

#: Kept free for a part's title and note.
_CAPTION = 56
_GREY = "#8a8377"


def laid_out(part: Part, width: float, height: float) -> Iterator[Any]:
    match part:
        case Board():
            yield from _board(part, width, height)
        case Cutouts():
            yield from _cutouts(part, width, height)
        case Sheet():
            yield from _caption(part.title, part.note, min(16 + 21 * len(part.rows), height - _CAPTION))
            yield table([part.headings, *part.rows], width)


def _caption(title: str, note: str, needed: float) -> Iterator[Any]:
    yield CondPageBreak(needed + _CAPTION - 8)
    heading = words(title, HEADING)
    heading.keepWithNext = False
    yield from (heading, words(note)) if note else (heading,)


def _board(board: Board, width: float, height: float) -> Iterator[Any]:
    picture, room = Picture(board.picture, board.width * inch), height - _CAPTION
    sizes = {False: (picture.width, picture.height), True: (picture.height, picture.width)}
    grids = {turned: (ceil(across / width), ceil(down / room)) for turned, (across, down) in sizes.items()}
    turned = min(grids, key=lambda turned: grids[turned][0] * grids[turned][1])
    (columns, rows), (across, down) = grids[turned], sizes[turned]
    for row, column in product(range(rows), range(columns)):
        title, note = board.title, board.note
        if columns * rows > 1:
            yield from [PageBreak()] if row or column else []
            title += f": part {row * columns + column + 1} of {columns * rows}"
            note = f"Trim to the frame, and join the parts in reading order, {columns} across and {rows} down. {note}"
        yield from _caption(title, note, down / rows)
        yield _Window(picture, turned, across / columns, down / rows, column, rows - 1 - row)


def _cutouts(cutouts: Cutouts, width: float, height: float) -> Iterator[Any]:
    sides = zip(cutouts.pictures, cutouts.backs, strict=True) if cutouts.backs else zip(cutouts.pictures)
    things = [[Picture(side, cutouts.width * inch) for side in thing] for thing in sides]
    if not things:
        return
    in_a_row = int(width / (cutouts.width * inch * len(things[0])))
    if not in_a_row or things[0][0].height > height - _CAPTION:
        raise Mistake(f"{cutouts.title} are too large for a page. Make them narrower, or make each a Board.")
    folding = "Cut along the solid lines, fold along the dotted ones, and glue. " * bool(cutouts.backs)
    yield from _caption(f"{cutouts.title} ({len(things)})", folding + cutouts.note, things[0][0].height)
    for first in range(0, len(things), in_a_row):
        yield _Row(things[first : first + in_a_row])


class _Window(Flowable):  # type: ignore[misc]
    """One part of a picture. Its row counts from the bottom."""

    def __init__(self, picture: Picture, turned: bool, width: float, height: float, column: int, row: int) -> None:
        super().__init__()
        self._picture, self._turned, self._corner = picture, turned, (column * width, row * height)
        self.width, self.height, self.hAlign = width, height, "CENTER"

    def draw(self) -> None:
        canvas = self.canv
        frame = canvas.beginPath()
        frame.rect(0, 0, self.width, self.height)
        canvas.saveState()
        canvas.clipPath(frame, stroke=0)
        canvas.translate(-self._corner[0], -self._corner[1])
        if self._turned:
            canvas.translate(self._picture.height, 0)
            canvas.rotate(90)
        self._picture.drawOn(canvas, 0, 0)
        canvas.restoreState()
        _pencil(canvas).drawPath(frame)


class _Row(Flowable):  # type: ignore[misc]
    def __init__(self, things: list[list[Picture]]) -> None:
        super().__init__()
        self._things = things
        self.width = sum(side.width for thing in things for side in thing)
        self.height = max(side.height for thing in things for side in thing)

    def draw(self) -> None:
        canvas, x = self.canv, 0.0
        for thing in self._things:
            width = thing[0].width
            for place, side in enumerate(thing):
                side.drawOn(canvas, x + place * width, 0)
            _pencil(canvas).rect(x, 0, width * len(thing), self.height)
            if len(thing) > 1:
                _pencil(canvas, (1, 2)).line(x + width, 0, x + width, self.height)
            x += width * len(thing)


def _pencil(canvas: Any, dashes: tuple[int, ...] = ()) -> Any:
    canvas.setStrokeColor(_GREY, alpha=1)
    canvas.setLineWidth(0.4)
    canvas.setDash([*dashes])
    return canvas
