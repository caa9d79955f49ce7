"""Pencil marks over the sheet: regions, ranges, routes and targets."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from tinkertable.drawing.svg import Svg, at, circle, group, path, text
from tinkertable.games.paperwar.actions import centre_of
from tinkertable.games.paperwar.display.paper import GRAPHITE, PAPER, line_through, outline_of
from tinkertable.games.paperwar.display.picture import drawn_radius
from tinkertable.games.paperwar.display.portraits import COLOURS, doodle_of
from tinkertable.games.paperwar.geometry.reach import fans_within
from tinkertable.games.paperwar.geometry.terrain import rings_of
from tinkertable.games.paperwar.rulebook import Kind
from tinkertable.games.paperwar.sheet import Sheet
from tinkertable.games.paperwar.unit import Unit

GO, HURT, FATAL, MAGIC = "#1d7a52", "#b45309", "#c0271d", "#7b3fb3"


def reach_of(sheet: Sheet, unit: Unit, stride: float) -> BaseGeometry:
    """The region that the unit's centre can move to."""
    fans = fans_within(unit.kind.ground, sheet.discs_in_the_way(unit, stride), unit.x, unit.y, stride)
    pieces = shapely.make_valid([shapely.Polygon(fan) for fan in fans], method="structure", keep_collapsed=False)
    # Fans meet edge to edge, and a little growth closes the seams.
    return shapely.union_all(shapely.buffer(pieces, 0.2, quad_segs=1)).simplify(0.25)


def region(area: BaseGeometry, colour: str) -> Svg:
    outline = outline_of(rings_of(area))
    return path(outline, fill=colour, fill_opacity=0.11, fill_rule="evenodd", stroke=colour, stroke_width=2)


def in_range(sheet: Sheet, unit: Unit, reach: float, colour: str, needs_line: bool = True) -> Svg:
    """What lies within `reach` of the unit, less the shadows of mountains and walls."""
    radius, here = unit.kind.radius + reach, complex(unit.x, unit.y)
    area: BaseGeometry = shapely.Point(unit.x, unit.y).buffer(radius, quad_segs=32)
    shadows = []
    for screen in sheet.rules.screens if needs_line else ():
        for edge in () if screen.holds(*unit.centre()) else screen.edges:
            ends = [complex(edge.x, edge.y), complex(edge.x + edge.dx, edge.y + edge.dy)]
            ways = [(end - here) / abs(end - here) for end in reversed(ends)]
            ways.insert(1, sum(ways) / (abs(sum(ways)) or 1))
            shadows.append(shapely.Polygon([(z.real, z.imag) for z in ends + [here + 20_000 * way for way in ways]]))
    area -= shapely.union_all(shapely.buffer(shadows, 0.1, quad_segs=1))
    area &= shapely.box(-15, -15, sheet.rules.width + 15, sheet.rules.height + 15)
    return path(
        outline_of(rings_of(area)), fill="none", stroke=colour, stroke_width=2, stroke_dasharray="9 8", opacity=0.8
    )


def ring(unit: Unit, colour: str, words: str = "", dashed: bool = False) -> Svg:
    radius, (x, y) = drawn_radius(unit.kind) + 4, unit.centre()
    dashes = "5 6" if dashed else None
    around = circle(
        x, y, radius, fill="none", stroke=colour, stroke_width=2 if dashed else 3.5, stroke_dasharray=dashes
    )
    return group(around, label(x, y - radius - 4, words, colour, 18)) if words else around


def label(x: float, y: float, words: str, colour: str, size: float = 22) -> Svg:
    return text(x, y, words, size, fill=colour, font_weight=800, stroke=PAPER, stroke_width=5, paint_order="stroke")


def line(
    points: Sequence[tuple[float, float]], colour: str = GRAPHITE, dashes: str | None = None, width: float = 3
) -> Svg:
    return path(line_through(points), fill="none", stroke=colour, stroke_width=width, stroke_dasharray=dashes)


def between(origin: int, place: int) -> list[tuple[float, float]]:
    return [centre_of(origin), centre_of(place)]


def ghost(kind: Kind, seat: int, place: int) -> Svg:
    """A unit where it would stand, with the disc that the rules measure."""
    figure = at(0, 0, doodle_of(kind), scale=drawn_radius(kind) / 50, color=COLOURS[seat], opacity=0.6)
    return at(*centre_of(place), circle(0, 0, kind.radius, fill="none", stroke=GRAPHITE, stroke_width=1.2), figure)


def blast(place: int, radius: float) -> Svg:
    return circle(*centre_of(place), radius, fill=FATAL, fill_opacity=0.14, stroke=FATAL, stroke_width=2)


def cross(place: int, colour: str = FATAL, size: float = 10) -> Svg:
    strokes = f"M{-size} {-size}L{size} {size}M{size} {-size}L{-size} {size}"
    return at(*centre_of(place), path(strokes, stroke=colour, stroke_width=3.5))
