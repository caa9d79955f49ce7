"""The sheet and its terrain, in pencil. A scene is in hundredths of an inch, with a margin around the sheet."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from tinkertable.drawing.svg import Svg, at, element, group, path, rect, text
from tinkertable.games.paperwar.geometry.outline import Ring
from tinkertable.games.paperwar.geometry.terrain import Terrain, rings_of

MARGIN = 30
PAPER, GRAPHITE = "#fffdf6", "#34312e"
#: By kind: its wash, and the pencil that outlines and marks it.
_TINTS = {"water": ("#d3e8f6", "#4f8fc0"), "mountain": ("#ddd5c6", "#6b6152"), "wall": ("#e3b9a3", "#7c3f2a")}
_MARKS = {
    "water": (62, "q5 -7 10 0t10 0t10 0"),
    "mountain": (44, "l13 -24l6 9l4 -5l11 20m-21 -24l-2 12"),
}
_RULING = 34


def outline_of(rings: Iterable[Ring]) -> str:
    return "".join(f"{line_through(ring)}z" for ring in rings)


def line_through(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)


def on_the_sheet(*children: Svg, **attributes: object) -> Svg:
    """For things that are drawn in the sheet's own coordinates."""
    return at(MARGIN, MARGIN, group(*children, stroke_linecap="round", stroke_linejoin="round", **attributes))


@lru_cache(maxsize=32)
def paper(terrain: Terrain) -> Svg:
    width, height = terrain.width, terrain.height
    ruling = "".join(f"M0 {y}H{width}" for y in range(_RULING, height, _RULING))
    return group(
        rect(0, 0, width + 2 * MARGIN, height + 2 * MARGIN, fill=PAPER),
        on_the_sheet(
            path(ruling, stroke="#e4edf3", stroke_width=1),
            *(_area(kind, area) for kind, area in terrain.areas.items()),
            rect(0, 0, width, height, stroke="#b9b2a4", stroke_width=1.2),
            _ruler(width, height),
            fill="none",
        ),
    )


def _ruler(width: int, height: int) -> Svg:
    across, down = range(100, width + 1, 100), range(100, height + 1, 100)
    ticks = "".join(f"M{x} 0v-6" for x in across) + "".join(f"M0 {y}h-6" for y in down)
    numbers = [text(x, -11, x // 100, 14) for x in across] + [text(-17, y + 5, y // 100, 14) for y in down]
    return group(path(ticks, stroke="#8a8377", stroke_width=1.2), *numbers, fill="#756e62")


def _area(kind: str, area: BaseGeometry) -> Svg:
    wash, pencil = _TINTS[kind]
    rings = rings_of(area)
    if not rings:
        return Svg("")
    # The wash is the true shape. Only the pencil wanders, and by less than a hundredth or two.
    strokes = [outline_of([*_wobbled(ring, phase)] for ring in rings) for phase in (0, 2)]
    hatch = f"hatch-{kind}"
    lines = "M0 4H24M0 12H24M6 4v8M18 12v4M18 0v4" if kind == "wall" else "M0 5H24M0 12.5H24"
    pattern = element(
        "pattern",
        path(lines, stroke=pencil, stroke_width=1.1, opacity=0.6 if kind == "wall" else 0.16),
        id=hatch,
        width=24,
        height=16,
        patternUnits="userSpaceOnUse",
        patternTransform=None if kind == "wall" else "rotate(-38)",
    )
    return group(
        pattern,
        *(path(outline_of(rings), fill=fill, fill_rule="evenodd") for fill in (wash, f"url(#{hatch})")),
        path(_marks(kind, area), stroke=pencil, stroke_width=1.8, opacity=0.75),
        path(strokes[0], stroke=pencil, stroke_width=2.4),
        path(strokes[1], stroke=pencil, stroke_width=1, opacity=0.5),
    )


def _wobbled(ring: Ring, phase: float) -> Iterator[tuple[float, float]]:
    for (x, y), (to_x, to_y) in zip(ring, [*ring[1:], ring[0]], strict=True):
        steps = int(math.dist((x, y), (to_x, to_y)) / 30) + 1
        for step in range(steps):
            on_x, on_y = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            yield on_x + 1.3 * math.sin(on_y / 9 + phase), on_y + 1.3 * math.sin(on_x / 11 + 2 * phase)


def _marks(kind: str, area: BaseGeometry) -> str:
    """Waves or peaks, scattered over it."""
    if kind not in _MARKS:
        return ""
    (step, mark), inner = _MARKS[kind], area.buffer(-17)
    left, top, right, bottom = map(int, area.bounds)
    shapely.prepare(inner)
    points = [
        (x + row % 2 * step // 2 + 9 * math.sin(x * y), y + 7 * math.sin(x + y))
        for row, y in enumerate(range(top + 22, bottom, step * 3 // 4))
        for x in range(left, right, step + 6)
    ]
    return "".join(f"M{x - 16:.0f} {y + 9:.0f}{mark}" for x, y in points if shapely.contains_xy(inner, x, y))
