"""An empty board of squares, hexagons or a track, and where each of its cells is drawn."""

from dataclasses import dataclass
from math import ceil, sqrt

from tinkertable.drawing.hexes import HexBoard
from tinkertable.drawing.scene import Badge
from tinkertable.drawing.squares import CELL, SquareBoard
from tinkertable.drawing.svg import Svg, arrow, document, fitted_text, group, path, rect, text
from tinkertable.workshop.translation.rulebook import Rulebook

_GROUND, _CELL_FILL, _LABEL = "#7fa094", "#f3e7c9", "#5d5038"
_TINTS = {
    "#b08a5e": "mud swamp bog dirt brown",
    "#7db7e0": "water river lake pond sea ice blue",
    "#6fb574": "forest wood woods grass green",
    "#ec8a6a": "lava fire trap danger red snake",
    "#a3a3a3": "wall rock mountain hill stone grey",
    "#f2cf57": "gold goal finish treasure sand star home yellow",
    "#c3a0e3": "portal magic purple",
    "#7fd0c3": "passage ladder bridge safe",
}
_TRACK_STEP = 116


@dataclass(frozen=True)
class Surface:
    width: float
    height: float
    art: Svg
    #: By cell: the corner of the square that a piece on it takes.
    corners: dict[int, tuple[float, float]]
    side: float = CELL
    is_round: bool = False


def tints(book: Rulebook) -> dict[str, str]:
    """A colour for each mark, which its name may suggest."""
    named = {key: colour for key in book.marks for colour, words in _TINTS.items() if {*key.split()} & {*words.split()}}
    spare = [colour for colour in [*_TINTS][::-1] if colour not in named.values()] or [*_TINTS]
    others = [key for key in book.marks if key not in named]
    return named | {key: spare[place % len(spare)] for place, key in enumerate(others)}


def legend(book: Rulebook) -> list[Badge]:
    swatches = (
        (book.names[key][0], document(20, 20, rect(1, 1, 18, 18, rx=4, fill=colour)))
        for key, colour in tints(book).items()
    )
    return [Badge(name[:1].upper() + name[1:], swatch) for name, swatch in swatches]


def surface(book: Rulebook, flipped: bool) -> Surface:
    colours = tints(book)
    marked = {cell: (book.names[key][0], colours[key]) for key, cells in book.marks.items() for cell in cells}
    if book.board.shape == "track":
        return _track(book, marked)
    return _hexagons(book, marked, flipped) if book.board.shape == "hexagons" else _squares(book, marked, flipped)


def _mark_name(x: float, y: float, name: str) -> Svg:
    return fitted_text(x, y, name, 17, 76, fill="#2b2622", opacity=0.8)


def _squares(book: Rulebook, marked: dict[int, tuple[str, str]], flipped: bool) -> Surface:
    names, (files, ranks) = book.board.names, book.board.places[-1]
    board = SquareBoard(files + 1, ranks + 1, flipped, rim=26, dark="#c9b78f")
    corners = {cell: board.corner(name) for cell, name in enumerate(names)}
    parts = [board.surface()]
    for cell, (name, colour) in marked.items():
        x, y = corners[cell]
        parts += [rect(x + 2, y + 2, CELL - 4, CELL - 4, rx=8, fill=colour), _mark_name(x + 50, y + 90, name)]
    parts += [rect(*corners.pop(cell), CELL, CELL, fill="#3d4543") for cell in sorted(book.board.left_out)]
    return Surface(*board.size, group(*parts), {cell: (x, y) for cell, (x, y) in corners.items()})


def _hexagons(book: Rulebook, marked: dict[int, tuple[str, str]], flipped: bool) -> Surface:
    size, margin, board = 60, 70, book.board
    axial = [(x + y, -y) for x, y in board.places]
    xs, ys = zip(*(HexBoard(0, 0, size, flipped).centre(*place) for place in axial), strict=True)
    hexes = HexBoard(margin - min(xs), margin - min(ys), size, flipped)
    width, height = max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin
    parts, corners = [rect(0, 0, width, height, fill=_GROUND)], {}
    for cell in board.cells:
        (x, y), (name, colour) = hexes.centre(*axial[cell]), marked.get(cell, ("", _CELL_FILL))
        parts += [hexes.hexagon(*axial[cell], 0.95, fill=colour), text(x, y + 47, board.names[cell], 15, fill=_LABEL)]
        parts += [_mark_name(x, y + 6, name)] * bool(name)
        corners[cell] = x - 45, y - 48
    return Surface(width, height, group(*parts), corners, 90, is_round=True)


def _track(book: Rulebook, marked: dict[int, tuple[str, str]]) -> Surface:
    """It winds up the page."""
    board, across = book.board, ceil(sqrt(len(book.board.places)))
    rows = -(-len(board.places) // across)
    width, height = across * _TRACK_STEP + 16, rows * _TRACK_STEP + 16
    corners: dict[int, tuple[float, float]] = {}
    for cell in board.cells:
        row, place = divmod(cell, across)
        corners[cell] = (
            16 + (across - 1 - place if row % 2 else place) * _TRACK_STEP,
            16 + (rows - 1 - row) * _TRACK_STEP,
        )
    ways = [(cell, target) for cell in corners for target in board.onward[cell] if target in corners]
    ends = {way: [end + 50 for cell in way for end in corners[cell]] for way in ways}
    road = "".join("M{} {}L{} {}".format(*ends[way]) for way in ways if way[1] == way[0] + 1)
    parts = [rect(0, 0, width, height, fill=_GROUND), path(road or "M0 0", stroke=_CELL_FILL, stroke_width=40)]
    for cell, (x, y) in corners.items():
        name, colour = marked.get(cell, ("", _CELL_FILL))
        parts += [
            rect(x, y, CELL, CELL, rx=14, fill=colour, stroke=_LABEL),
            text(x + 8, y + 22, cell + 1, 20, "start", fill=_LABEL, font_weight=700),
        ]
        parts += [_mark_name(x + 50, y + 90, name)] * bool(name)
    for way in ways:
        x, y, to_x, to_y = ends[way]
        parts += [group(arrow(x, y, to_x, to_y, "#35605a"), opacity=0.6)] * (way[1] not in (way[0], way[0] + 1))
    return Surface(width, height, group(*parts), corners)
