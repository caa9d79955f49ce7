"""A board of squares, named as in chess."""

import math
from dataclasses import dataclass

from tinkertable.drawing.scene import Spot
from tinkertable.drawing.svg import Svg, at, group, path, rect, text

CELL = 100


@dataclass(frozen=True)
class SquareBoard:
    files: int = 8
    ranks: int = 8
    #: Seen from the far side.
    flipped: bool = False
    light: str = "#efe3c8"
    dark: str = "#7fa094"
    ink: str = "#24403a"

    @property
    def names(self) -> list[str]:
        """In reading order."""
        names = [f"{chr(97 + file)}{rank}" for rank in range(self.ranks, 0, -1) for file in range(self.files)]
        return names[::-1] if self.flipped else names

    def corner(self, name: str) -> tuple[int, int]:
        column, row = ord(name[0]) - 97, self.ranks - int(name[1:])
        if self.flipped:
            column, row = self.files - 1 - column, self.ranks - 1 - row
        return column * CELL, row * CELL

    def on(self, name: str, *art: Svg) -> Svg:
        """Places art that is drawn in a box of one cell."""
        return at(*self.corner(name), *art)

    def spot(self, name: str, label: str, details: tuple[str, ...] = (), owner: int | None = None) -> Spot:
        return Spot(name, *self.corner(name), CELL, CELL, label, details, owner)

    def surface(self) -> Svg:
        dark, coordinates = [], []
        for name in self.names:
            x, y = self.corner(name)
            if (ord(name[0]) + int(name[1:])) % 2 == 0:
                dark.append(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z")
            if x == 0:
                coordinates.append(text(4, y + 56, name[1:], 16, "start"))
            if y == (self.ranks - 1) * CELL:
                coordinates.append(text(x + CELL - 3, y + CELL - 5, name[0], 16, "end"))
        return group(
            rect(0, 0, self.files * CELL, self.ranks * CELL, fill=self.light),
            path("".join(dark), fill=self.dark),
            group(*coordinates, fill=self.ink, font_weight=600, opacity=0.75),
        )

    def arrow(self, origin: str, target: str, colour: str) -> Svg:
        (x, y), (to_x, to_y) = self.corner(origin), self.corner(target)
        tip = math.hypot(to_x - x, to_y - y) - 22
        outline = f"M24 -7H{tip - 30:.1f}V-20L{tip:.1f} 0L{tip - 30:.1f} 20V7H24z"
        turn = f"rotate({math.degrees(math.atan2(to_y - y, to_x - x)):.1f})"
        shape = path(outline, fill=colour, stroke="#fff", stroke_width=2.5, stroke_linejoin="round", transform=turn)
        return at(x + CELL / 2, y + CELL / 2, shape, opacity=0.9)
