# tinkertable: compiled
"""An action as an int: its form, and then seven bits for a slot, a face, a row or a seat."""

from typing import Final

from mypy_extensions import i64

STEP: Final = 0
DASH: Final = 1
RETREAT: Final = 2
ROLL: Final = 3
USE: Final = 4
#: Plus its row in the table.
SPECIAL: Final = 5
#: A game built on the battle numbers its own forms from here.
FIRST_FREE_FORM: Final = SPECIAL + 16


def pack(form: i64, argument: i64) -> i64:
    return form << 7 | argument


def form_of(action: i64) -> i64:
    return action >> 7


def argument_of(action: i64) -> i64:
    return action & 127
