# tinkertable: compiled
"""Where one sort of unit may have its centre."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.games.paperwar.geometry.outline import Outline, Ring

#: How far terrain is grown, so that a point on its outline is in it and outlines that touch leave no way between.
HAIR: Final = 1e-3
CLOSED: Final[i64] = -1

_CELL: Final[i64] = 20
_UNSEEN: Final[i64] = -2
_MIXED: Final[i64] = -3


@mypyc_attr(acyclic=True)
class Post:
    """Something that a route bends around: an enemy's disc grown by the mover's, or a corner as a tiny disc."""

    def __init__(self, x: float, y: float, radius: float) -> None:
        self.x, self.y, self.radius = x, y, radius
        #: For a corner, the directions of the two edges that meet there.
        self.back_x, self.back_y, self.on_x, self.on_y = 0.0, 0.0, 0.0, 0.0


class Ground:
    def __init__(self, parts: list[list[Ring]], width: i64, height: i64) -> None:
        """Each part is a connected area. Its rings keep it on their left, in axes where y points up."""
        self.parts = [Outline(rings) for rings in parts]
        self.corners = [[corner for ring in rings for corner in _jutting(ring)] for rings in parts]
        self._width, self._height = width, height
        self._across = width // _CELL + 1
        self._cells = vec[i64]([int(_UNSEEN)] * int(self._across * (height // _CELL + 1)))

    def part_at(self, x: i64, y: i64) -> i64:
        """The part that holds a point, or CLOSED."""
        if x < 0 or y < 0 or x > self._width or y > self._height:
            return CLOSED
        cell = y // _CELL * self._across + x // _CELL
        if self._cells[cell] == _UNSEEN:
            self._cells[cell] = self._survey(
                float(x // _CELL * _CELL + _CELL // 2), float(y // _CELL * _CELL + _CELL // 2)
            )
        part = self._cells[cell]
        return self._look_up(float(x), float(y)) if part == _MIXED else part

    def _survey(self, x: float, y: float) -> i64:
        for part in self.parts:
            if part.distance(x, y) < 0.75 * float(_CELL):
                return _MIXED
        return self._look_up(x, y)

    def _look_up(self, x: float, y: float) -> i64:
        for index in range(i64(len(self.parts))):
            if self.parts[index].holds(x, y):
                return index
        return CLOSED


def _jutting(ring: Ring) -> list[Post]:
    """Only a corner that juts into the open can bend a shortest route."""
    corners = []
    for index in range(len(ring)):
        x, y = ring[index - 1]
        corner = Post(x, y, HAIR / 2)
        corner.back_x, corner.back_y = ring[index - 2][0] - x, ring[index - 2][1] - y
        corner.on_x, corner.on_y = ring[index][0] - x, ring[index][1] - y
        if corner.back_x * corner.on_y > corner.back_y * corner.on_x:
            corners.append(corner)
    return corners
