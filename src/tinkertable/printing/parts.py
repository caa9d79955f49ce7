"""Laying boards and cut-outs on pages, at their true size."""

from collections.abc import Iterator
from itertools import product
from math import ceil

from tinkertable.common.errors import Mistake
from tinkertable.common.unicode import isolated
from tinkertable.drawing.kit import Board, Cutouts, Part, Sheet
from tinkertable.printing.blocks import BOLD, INCH, Block, Picture, words
from tinkertable.printing.prose import table

PAGE_BREAK = {"kind": "pagebreak"}
#: Kept free for a part's title and note.
_CAPTION = 56


def laid_out(part: Part, width: float, height: float) -> Iterator[Block]:
    match part:
        case Board():
            yield from _board(part, width, height)
        case Cutouts():
            yield from _cutouts(part, width, height)
        case Sheet():
            yield from _caption(part.title, part.note)
            yield table([part.headings, *part.rows]) | {"room": height - _CAPTION}


def _caption(title: str, note: str) -> Iterator[Block]:
    yield words(title, "heading", BOLD)
    if note:
        yield words(note, "note")


def _board(board: Board, width: float, height: float) -> Iterator[Block]:
    picture, room = Picture(board.picture, board.width * INCH), height - _CAPTION
    sizes = {False: (picture.width, picture.height), True: (picture.height, picture.width)}
    grids = {turned: (ceil(across / width), ceil(down / room)) for turned, (across, down) in sizes.items()}
    turned = min(grids, key=lambda turned: grids[turned][0] * grids[turned][1])
    (columns, rows), (across, down) = grids[turned], sizes[turned]
    window = {"kind": "window", "picture": picture, "turned": turned, "width": across / columns, "height": down / rows}
    for row, column in product(range(rows), range(columns)):
        title, note = board.title, board.note
        if columns * rows > 1:
            yield from [PAGE_BREAK] if row or column else []
            title = f"{isolated(title)}: part {row * columns + column + 1} of {columns * rows}"
            joining = f"Trim to the frame, and join the parts in reading order, {columns} across and {rows} down."
            note = f"{joining} {isolated(note)}"
        yield from _caption(title, note)
        yield window | {"left": column * across / columns, "top": row * down / rows}


def _cutouts(cutouts: Cutouts, width: float, height: float) -> Iterator[Block]:
    sides = zip(cutouts.pictures, cutouts.backs, strict=True) if cutouts.backs else zip(cutouts.pictures)
    things = [[Picture(side, cutouts.width * INCH) for side in thing] for thing in sides]
    if not things:
        return
    in_a_row = int(width / (cutouts.width * INCH * len(things[0])))
    if not in_a_row or things[0][0].height > height - _CAPTION:
        raise Mistake(f"{cutouts.title} are too large for a page. Make them narrower, or make each a Board.")
    note = cutouts.note
    if cutouts.backs:
        note = f"Cut along the solid lines, fold along the dotted ones, and glue. {isolated(note)}"
    yield from _caption(f"{cutouts.title} ({len(things)})", note)
    for first in range(0, len(things), in_a_row):
        row = things[first : first + in_a_row]
        yield {"kind": "cutouts", "things": row, "height": max(side.height for thing in row for side in thing)}
