"""Tiles, and where things are on the island's picture."""

import cmath
import math
from functools import lru_cache
from typing import Any

from tinkertable.drawing.svg import Svg, at, circle, group, path, text
from tinkertable.games.families.island.rulebook import IslandRulebook, Tile
from tinkertable.games.families.island.tiles import LETTERS

#: From a tile's middle to its corners, and to its edges.
SIZE = 150
_APOTHEM = SIZE * math.sqrt(3) / 2
SPACE = 21
SEA = "#2f7391"
_LEAST = complex(720, 620)
_MARGIN = 26
#: By region: its ground, its paths, the colour of its scenery, and that scenery.
_REGIONS = {
    "landing": (
        "#ecd9a0",
        "#fff8e0",
        "#4f9a55",
        "M-1 14Q3 4 0 -4H3Q6 5 3 14ZM1 -5Q-8 -12 -14 -2Q-6 -6 1 -4"
        "Q-9 -2 -8 6Q-4 -1 1 -3Q9 -2 10 6Q12 -3 3 -5Q10 -7 15 -3Q9 -14 1 -5Z",
    ),
    "temple": ("#3b3046", "#b9a9c9", "#6b5880", "M-5 14V-8L0 -15L5 -8V14Z"),
    "fire": ("#c4573a", "#ffd9a8", "#7c2a1d", "M-15 12L-5 -6H5L15 12ZM-3 -8Q-6 -14 0 -17Q6 -14 3 -8Z"),
    "water": (
        "#79c2cf",
        "#f0fcff",
        "#3b8fae",
        "M-14 -3q5 -7 9 -1q5 -7 10 0q4 -6 9 1v3q-5 -6 -9 0q-5 -6 -10 0q-4 -6 -9 0Z"
        "M-10 7q5 -7 10 0q5 -7 10 0v3q-5 -6 -10 0q-5 -6 -10 0Z",
    ),
    "jungle": ("#63a653", "#eef7cf", "#2e6b35", "M-2 14V6A7 7 0 0 1 -9 -5A9 9 0 0 1 9 -5A7 7 0 0 1 2 6V14Z"),
    "desert": (
        "#e0ad5e",
        "#fff3d6",
        "#a9712c",
        "M-2.5 14V4Q-10 4 -10 -5H-6Q-6 0 -2.5 0V-11Q0 -15 2.5 -11V2Q6 2 6 -3H10Q10 6 2.5 6V14Z",
    ),
    "caves": (
        "#6f6a78",
        "#ddd8e4",
        "#48e0c0",
        "M-3 12L-6 -4L-1 -13L4 -4L3 12ZM5 12L7 1L12 -2L12 5L8 12ZM-5 12L-12 4L-11 0L-7 2Z",
    ),
    "ice": ("#d9ebf5", "#7fa3bd", "#a3c6de", "M-15 12L-4 -13L2 -1L6 -7L15 12Z"),
}


def offset(place: int, turn: int) -> complex:
    """Where a place lies, from the middle of its tile."""
    radius, sixths = (100, place) if place < 6 else (80, place - 5.5) if place < 12 else (0, 0)
    return cmath.rect(radius, (sixths + turn) * math.pi / 3)


def middle_of(q: int, r: int) -> complex:
    return complex(2 * _APOTHEM * (q + r / 2), 1.5 * SIZE * r)


def xy(point: complex) -> tuple[float, float]:
    return round(point.real, 1), round(point.imag, 1)


def _through(*points: complex) -> str:
    return "M" + "L".join("{:g} {:g}".format(*xy(point)) for point in points)


def hexagon(size: float = SIZE) -> str:
    return _through(*(cmath.rect(size, (corner + 0.5) * math.pi / 3) for corner in range(6))) + "Z"


@lru_cache(maxsize=1000)
def tile_picture(tile: Tile, turn: int) -> Svg:
    ground, trail, colour, scenery = _REGIONS[tile.region]
    lines = [
        _through(offset(one, turn), offset(other, turn))
        for one in tile.places
        for other in tile.links[one]
        if one < other
    ]
    lines += [_through(offset(portal, turn), offset(portal, turn) * _APOTHEM / 100) for portal in tile.portals]
    corners = [(cmath.rect(123, (corner + 0.5) * math.pi / 3), 0.85) for corner in (0, 1, 2, 3, 5)]
    # Larger scenery stands where the tile has no space, unless a path runs by.
    unused = [offset(place, turn) for place in range(13) if place not in tile.places and tile.region != "temple"]
    clear = [
        (point, 1.5)
        for point in unused
        if all(
            abs(point - (offset(one, turn) + offset(other, turn)) / 2) > 32
            for one in tile.places
            for other in tile.links[one]
        )
    ]
    eyes = "M-30 -16L-6 -4Q-22 4 -30 -16ZM30 -16L6 -4Q22 4 30 -16Z"
    return group(
        path(hexagon(), fill=ground, stroke="#2a2622", stroke_width=3),
        path(hexagon(SIZE - 7), fill="none", stroke="#fff", stroke_width=2, opacity=0.25),
        *(at(*xy(point), path(scenery), scale=scale, fill=colour) for point, scale in corners + clear),
        *(
            [at(0, 4, path(eyes, fill="#ff4530"), scale=0.8)]
            if tile.region == "temple" and 12 not in tile.places
            else []
        ),
        path("".join(lines), stroke="#2a2622", stroke_width=11, opacity=0.35),
        path("".join(lines), stroke=trail, stroke_width=7),
        *(
            circle(*xy(offset(place, turn)), 13, fill=trail, stroke="#2a2622", stroke_opacity=0.55, stroke_width=2)
            for place in tile.places
        ),
        stroke_linejoin="round",
    )


def tile_number(tile: Tile, number: int) -> Svg:
    return text(
        0, -112, number, 19, font_weight=800, fill="#fff" if tile.region in ("temple", "caves", "fire") else "#2a2622"
    )


class Chart:
    """Where a view's tiles and spaces lie in its scene. It leaves room for a tile that is being laid."""

    def __init__(self, view: dict[str, Any], rules: IslandRulebook, square: bool = False) -> None:
        by_name = {tile.name: tile for tile in rules.tiles}
        laid = [(by_name[one["name"]], middle_of(*one["at"]), one["turn"]) for one in view["tiles"]]
        middles = [middle for _, middle, _ in laid]
        for name in view["laying_at"]:
            _, middle, turn = laid[int(name[:-1]) - 1]
            middles.append(middle + offset(LETTERS.index(name[-1]), turn) * _APOTHEM / 50)
        low = complex(min(one.real for one in middles), min(one.imag for one in middles))
        high = complex(max(one.real for one in middles), max(one.imag for one in middles))
        size = high - low + 2 * complex(_APOTHEM + _MARGIN, SIZE + _MARGIN)
        least = max(size.real, size.imag) * (1 + 1j) if square else _LEAST
        self.width, self.height = round(max(size.real, least.real)), round(max(size.imag, least.imag))
        self.shift = complex(self.width, self.height) / 2 - (low + high) / 2
        self.tiles = [(tile, middle + self.shift, turn) for tile, middle, turn in laid]
        #: Where a tile could now be laid.
        self.sites = {xy(middle + self.shift) for middle in middles[len(laid) :]}
        self.spaces = {
            f"{number}{LETTERS[place]}": middle + offset(place, turn)
            for number, (tile, middle, turn) in enumerate(self.tiles, start=1)
            for place in tile.places
        }

    def tile_at(self, space: str) -> tuple[Tile, complex, int]:
        return self.tiles[int(space[:-1]) - 1]
