"""A table on which rows of cards, dice and counters are laid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tinkertable.drawing.pieces import FACE_DOWN, Piece
from tinkertable.drawing.scene import Scene, Spot
from tinkertable.drawing.svg import at, fitted_text, rect, width_of

_FELT = "#35605a"
_WIDTHS = range(600, 2401, 114)
_MARGIN, _GAP, _HEADING, _TYPE = 22, 14, 44, 23
#: How much of a face-down card shows from under the next.
_FANNED = 26


@dataclass(frozen=True)
class _Row:
    heading: str
    #: Each piece with its corner, measured from the row's.
    pieces: list[tuple[Piece, float, float]]
    width: float
    height: float


def tabletop(rows: Mapping[str, Sequence[Piece]]) -> Scene:
    """Rows of pieces, each under its heading. Long rows wrap and short ones lie side by side, to fit a screen."""
    layouts = (_laid_out(rows, width) for width in _WIDTHS)
    width, height, placed = min(layouts, key=lambda layout: max(layout[:2]))
    scene = Scene(width, height, "The table", below=[rect(0, 0, width, height, fill=_FELT)])
    for row, left, top in placed:
        scene.below.append(
            fitted_text(left, top + 32, row.heading, _TYPE, row.width, "start", fill="#fff", font_weight=600)
        )
        for place, (piece, across, down) in enumerate(row.pieces, start=1):
            name, x, y = piece.id or f"{row.heading} {place}", left + across, top + down
            scene.pieces[name] = at(x, y, piece.art)
            label = f"{row.heading}: {piece.label}"
            scene.spots.append(Spot(name, x, y, piece.width, piece.height, label, framed=True))
    return scene


def _laid_out(
    rows: Mapping[str, Sequence[Piece]], width: float
) -> tuple[float, float, list[tuple[_Row, float, float]]]:
    """The table's width and height, and each row with its corner. The last row, usually one's own, has a line alone."""
    placed, x, y, tallest = [], float(_MARGIN), 0.0, 0.0
    for number, (heading, pieces) in enumerate(rows.items(), start=1):
        row = _row(heading, pieces, width - 2 * _MARGIN)
        # Three rows fit one under another, and then keep their places from turn to turn.
        if len(rows) < 4 or number == len(rows) or x + row.width > width - _MARGIN:
            x, y, tallest = _MARGIN, y + tallest, 0
        placed.append((row, x, y))
        x, tallest = x + row.width + 2 * _MARGIN, max(tallest, row.height)
    return width, max(y + tallest + _GAP, _WIDTHS[0] / 2), placed


def _row(heading: str, pieces: Sequence[Piece], room: float) -> _Row:
    tallest = max((piece.height for piece in pieces), default=0)
    corners, x, y, width = [], 0.0, float(_HEADING), min(width_of(heading, _TYPE), room)
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        if x + piece.width > room:
            x, y = 0, y + tallest + _GAP
        corners.append((piece, x, y))
        width = max(width, x + piece.width)
        x += _FANNED if following and _is_anonymous(piece) and _is_anonymous(following) else piece.width + _GAP
    return _Row(heading, corners, width, y + tallest + _GAP / 2)


def _is_anonymous(piece: Piece) -> bool:
    return piece.label == FACE_DOWN and not piece.id
