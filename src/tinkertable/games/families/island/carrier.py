# tinkertable: compiled
"""Lets an island state list each field once, in `_carry`, for both its copies and its key."""

from __future__ import annotations

from typing import Final

from librt.strings import BytesWriter, write_i16_le
from librt.vecs import vec
from mypy_extensions import i16, i64


class Carrier:
    """With no key, it returns a copy of each value. With one, it writes the value there and returns it as it is."""

    def __init__(self, key: BytesWriter | None) -> None:
        self._key = key

    def number(self, number: i64) -> i64:
        if self._key is not None:
            write_i16_le(self._key, i16(number))
        return number

    def flag(self, flag: bool) -> bool:
        self.number(i64(flag))
        return flag

    def numbers(self, numbers: vec[i64]) -> vec[i64]:
        key = self._key
        if key is None:
            return numbers[:]
        write_i16_le(key, i16(len(numbers)))
        for number in numbers:
            write_i16_le(key, i16(number))
        return numbers


COPYING: Final = Carrier(None)
