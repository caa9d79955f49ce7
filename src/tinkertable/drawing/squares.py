"""A board of squares, named as in chess."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tinkertable.drawing.pieces import Piece
from tinkertable.drawing.scene import Scene, Spot
from tinkertable.drawing.svg import Svg, arrow, at, group, path, rect, text

CELL = 100


@dataclass(frozen=True)
class SquareBoard:
    files: int = 8
    ranks: int = 8
    #: Seen from the far side.
    flipped: bool = False
    #: The width of a frame for the coordinates, for pieces that would cover them.
    rim: int = 0
    light: str = "#efe3c8"
    dark: str = "#7fa094"
    ink: str = "#24403a"

    @property
    def names(self) -> list[str]:
        """In reading order."""
        names = [f"{chr(97 + file)}{rank}" for rank in range(self.ranks, 0, -1) for file in range(self.files)]
        return names[::-1] if self.flipped else names

    @property
    def size(self) -> tuple[int, int]:
        return self.files * CELL + self.rim, self.ranks * CELL + self.rim

    def corner(self, name: str) -> tuple[int, int]:
        column, row = ord(name[0]) - 97, self.ranks - int(name[1:])
        if self.flipped:
            column, row = self.files - 1 - column, self.ranks - 1 - row
        return self.rim + column * CELL, row * CELL

    def on(self, name: str, *art: Svg) -> Svg:
        """Places art that is drawn in a box of one cell."""
        return at(*self.corner(name), *art)

    def spot(self, name: str, label: str, **more: Any) -> Spot:
        return Spot(name, *self.corner(name), CELL, CELL, label, **more)

    def surface(self) -> Svg:
        dark, coordinates = [], []
        for name in self.names:
            x, y = self.corner(name)
            if (ord(name[0]) + int(name[1:])) % 2 == 0:
                dark.append(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z")
            if x == self.rim:
                coordinates.append(text(self.rim / 2 or 9, y + 56, name[1:], 19))
            if y == (self.ranks - 1) * CELL:
                coordinates.append(
                    text(
                        x + (CELL / 2 if self.rim else CELL - 9),
                        y + CELL + (self.rim - 5 if self.rim else -27),
                        name[0],
                        19,
                    )
                )
        return group(
            rect(0, 0, *self.size, fill=self.light),
            rect(self.rim, 0, self.files * CELL, self.ranks * CELL, fill=self.light),
            path("".join(dark), fill=self.dark),
            group(*coordinates, fill=self.ink, font_weight=600),
        )

    def arrow(self, origin: str, target: str, colour: str = "#c8372d") -> Svg:
        (x, y), (to_x, to_y) = self.corner(origin), self.corner(target)
        return at(CELL / 2, CELL / 2, arrow(x, y, to_x, to_y, colour))


def square_scene(files: int, ranks: int, pieces: Mapping[str, Piece], flipped: bool = False) -> Scene:
    """`pieces` are by square, and each square is a spot of its name: a1 is at the bottom left."""
    board = SquareBoard(files, ranks, flipped, rim=26)
    scene = Scene(*board.size, "The board", below=[board.surface()], inch=0.8 * CELL)
    for name in board.names:
        piece = pieces.get(name)
        scene.spots.append(board.spot(name, f"{name}, {piece.label if piece else 'empty'}", owner=piece and piece.seat))
    scene.pieces = {name: piece.fitted(*board.corner(name), CELL) for name, piece in pieces.items()}
    return scene
