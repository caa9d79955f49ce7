# tinkertable: compiled
"""A hexagon of slots. A slot's number is its letter times 11 plus its row, so its name is the same at any radius."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.listener import NONE

LARGEST_RADIUS: Final = 5
_ACROSS: Final = 2 * LARGEST_RADIUS + 1
SLOT_COUNT: Final = _ACROSS * _ACROSS
SLOT_NAMES: Final = tuple(f"{chr(97 + slot // _ACROSS)}{slot % _ACROSS + 1}" for slot in range(SLOT_COUNT))
SLOTS: Final = {name: slot for slot, name in enumerate(SLOT_NAMES)}
WAYS: Final = 6
_WAYS: Final = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
#: The last three slots of a shrinking arena. Each touches the other two, so nobody can keep away.
_CORE: Final = ((0, 0), (0, -1), (1, -1))


def distance(one: i64, other: i64) -> i64:
    q, r = one // _ACROSS - other // _ACROSS, one % _ACROSS - other % _ACROSS
    return (_size(q) + _size(r) + _size(q + r)) // 2


def in_line(one: i64, other: i64) -> bool:
    q, r = one // _ACROSS - other // _ACROSS, one % _ACROSS - other % _ACROSS
    return q == 0 or r == 0 or q + r == 0


def _size(number: i64) -> i64:
    return number if number > 0 else -number


class Arena:
    def __init__(self, radius: int, rocks: list[int]) -> None:
        self.radius: i64 = radius
        self.rocks = rocks
        self.centre: i64 = self.slot_at(0, 0)
        #: Every slot, rocks included, in reading order.
        self.slots = [
            self.slot_at(q, r)
            for r in range(-radius, radius + 1)
            for q in range(-radius, radius + 1)
            if abs(q + r) <= radius
        ]
        free = {self.axial(slot): slot for slot in self.slots if slot not in rocks}
        self._neighbours = vec[i64]([NONE] * (SLOT_COUNT * WAYS))
        self._rings = vec[i64]([0] * SLOT_COUNT)
        for (q, r), slot in free.items():
            self._rings[slot] = 0 if (q, r) in _CORE else distance(slot, self.centre)
            for way, (step_q, step_r) in enumerate(_WAYS):
                self._neighbours[slot * WAYS + way] = free.get((q + step_q, r + step_r), -1)

    def slot_at(self, q: int, r: int) -> int:
        return (q + int(self.radius)) * _ACROSS + r + int(self.radius)

    def axial(self, slot: int) -> tuple[int, int]:
        return slot // _ACROSS - int(self.radius), slot % _ACROSS - int(self.radius)

    def start(self, side: int) -> int:
        return self.slot_at(int(self.radius) * (1 if side else -1), 0)

    def neighbour(self, slot: i64, way: i64) -> i64:
        """NONE past the edge or at a rock."""
        return self._neighbours[slot * WAYS + way]

    def ring(self, slot: i64) -> i64:
        """A shrinking arena closes its highest ring first. Ring 0 never closes."""
        return self._rings[slot]

    def __deepcopy__(self, memo: object) -> "Arena":
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Arena, (int(self.radius), self.rocks)
