# tinkertable: compiled
"""How much thinking one decision may take."""

from time import monotonic
from typing import Final

from mypy_extensions import i64

from tinkertable.engine.pulse import pulse

#: Often enough to keep time in an uncompiled game, and seldom enough to cost nothing in a compiled one.
_CHECK_EVERY: Final = 64


class Budget:
    """A count of positions, which gives the same play on any machine, and a time. The first to run out counts."""

    def __init__(self, positions: i64, seconds: float | None) -> None:
        self._positions = positions
        self._deadline = None if seconds is None else monotonic() + seconds
        self._spent: i64 = 0
        self._next_check: i64 = _CHECK_EVERY
        self.used_up = False

    def spend(self, positions: i64 = 1) -> None:
        self._spent += positions
        if self._spent >= self._next_check:
            self._next_check = self._spent + _CHECK_EVERY
            pulse()
            deadline = self._deadline
            self.used_up = self._spent >= self._positions or (deadline is not None and monotonic() >= deadline)
