"""A board of hexagons, point up, in axial coordinates around (0, 0)."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tinkertable.drawing.pieces import Piece
from tinkertable.drawing.scene import Scene, Spot
from tinkertable.drawing.svg import Svg, path, rect, text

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


def hex_scene(cells: Mapping[str, tuple[int, int]], pieces: Mapping[str, Piece]) -> Scene:
    """`cells` gives each hexagon's (q, r) by name, and each is a spot of that name. r runs down."""
    size, margin = 60, 72
    xs, ys = zip(*(HexBoard(0, 0, size).centre(*cell) for cell in cells.values()), strict=True)
    board = HexBoard(margin - min(xs), margin - min(ys), size)
    scene = Scene(max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin, "The board", inch=80)
    scene.below.append(rect(0, 0, scene.width, scene.height, fill="#7fa094"))
    for name, cell in cells.items():
        (x, y), piece = board.centre(*cell), pieces.get(name)
        scene.below += [board.hexagon(*cell, 0.95, fill="#f3e7c9"), text(x, y + 45, name, 13, fill="#6d5f45")]
        spot = board.spot(name, *cell, f"{name}, {piece.label if piece else 'empty'}", owner=piece and piece.seat)
        scene.spots.append(spot)
        if piece:
            scene.pieces[name] = piece.fitted(spot.x, spot.y, spot.width)
    return scene
