"""A board of hexagons, point up, in axial coordinates around (0, 0)."""

import math
from dataclasses import dataclass
from typing import Any

from tinkertable.drawing.scene import Spot
from tinkertable.drawing.svg import Svg, path

_ROOT_3 = math.sqrt(3)


@dataclass(frozen=True)
class HexBoard:
    #: Where (0, 0) is drawn, and the distance from a hexagon's centre to its corners.
    x: float
    y: float
    size: float
    #: Seen from the far side.
    flipped: bool = False

    def centre(self, q: int, r: int) -> tuple[float, float]:
        size = -self.size if self.flipped else self.size
        return round(self.x + size * _ROOT_3 * (q + r / 2), 1), round(self.y + size * 1.5 * r, 1)

    def hexagon(self, q: int, r: int, scale: float = 1, **attributes: object) -> Svg:
        (x, y), size = self.centre(q, r), self.size * scale
        corners = [
            (x + size * math.sin(turn * math.pi / 3), y + size * math.cos(turn * math.pi / 3)) for turn in range(6)
        ]
        return path("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z", **attributes)

    def spot(self, name: str, q: int, r: int, label: str, **more: Any) -> Spot:
        (x, y), across = self.centre(q, r), 1.6 * self.size
        return Spot(name, x - across / 2, y - across / 2, across, across, label, round=True, **more)
