"""A map's polygons, worked into the ground that is open to each sort of unit."""

from functools import lru_cache
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from tinkertable.games.paperwar.geometry.ground import HAIR, Ground
from tinkertable.games.paperwar.geometry.outline import Outline, Ring
from tinkertable.games.paperwar.maps import Map
from tinkertable.options.layouts import Shape

#: Sides to a quarter circle, where Semi-water's limit rounds a headland. At 2½ inches it is short by 0.001.
_ROUNDNESS = 28


def hundredths(inches: float) -> int:
    return round(100 * inches)


class Terrain:
    def __init__(self, layout: Map) -> None:
        self.width, self.height = hundredths(layout.width), hundredths(layout.height)
        self._sheet = shapely.box(-HAIR / 2, -HAIR / 2, self.width + HAIR / 2, self.height + HAIR / 2)
        drawn = [(shape.kind, _grown(shape)) for shape in layout.terrain]
        #: By kind, for drawing.
        self.areas = {
            kind: shapely.union_all([area for own, area in drawn if own == kind]) & self._sheet
            for kind in layout.terrain_kinds
        }
        #: Each mountain and wall by itself, since a unit in the air sees across the one beneath it.
        self.screens = [(kind, Outline(_rings(area))) for kind, area in drawn if kind != "water"]
        self._open = self._sheet - self.areas["mountain"] - self.areas["wall"]
        self._water = self._open & self.areas["water"]
        self.air = self._ground(self._sheet)
        self.land = self._ground(self._open - self.areas["water"])
        self.water = self._ground(self._water)
        self.land_and_water = self._ground(self._open)
        self._shallows: dict[float, Ground] = {}

    def land_and_shallows(self, reach: float) -> Ground:
        if reach not in self._shallows:
            # The sheet's edge is no shore, so land is only what lies on the sheet.
            land = shapely.union_all(_polygons(self._sheet - self._water))
            self._shallows[reach] = self._ground(self._open & land.buffer(reach + 2 * HAIR, quad_segs=_ROUNDNESS))
        return self._shallows[reach]

    def _ground(self, area: BaseGeometry) -> Ground:
        return Ground([_rings(part) for part in _polygons(area)], self.width, self.height)


@lru_cache(maxsize=32)
def terrain_of(layout: Map) -> Terrain:
    return Terrain(layout)


def _grown(shape: Shape) -> Any:
    corners = [(hundredths(x), hundredths(y)) for x, y in shape.polygon or shape.line]
    if shape.polygon:
        return shapely.Polygon(corners).buffer(HAIR, join_style="mitre")
    # Square ends overhang, so that a line drawn to the sheet's edge leaves no gap.
    half = hundredths(shape.width) / 2 + HAIR
    return shapely.LineString(corners).buffer(half, cap_style="square", join_style="mitre", mitre_limit=2)


def _polygons(area: BaseGeometry) -> list[shapely.Polygon]:
    """Without the slivers that cutting one area from another leaves, and in an order that no library decides."""
    parts = [part for part in shapely.get_parts(area) if isinstance(part, shapely.Polygon)]
    return sorted((part for part in parts if part.area > 5 * HAIR * part.length), key=lambda part: part.bounds)


def rings_of(area: BaseGeometry) -> list[Ring]:
    return [ring for part in _polygons(area) for ring in _rings(part)]


def _rings(polygon: shapely.Polygon) -> list[Ring]:
    tidy = shapely.orient_polygons(shapely.normalize(polygon.simplify(HAIR / 100)))
    return [[(x, y) for x, y in ring.coords[:-1]] for ring in shapely.get_rings(tidy)]
