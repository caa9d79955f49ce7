# tinkertable: compiled
"""An action as an int: its form, and then seven bits for a slot, a face, a row or a seat.

Learning agents see these numbers. The twelve bits of `common.actions` would make their action space 32 times as large.
"""

from typing import Final

from mypy_extensions import i64

STEP: Final = 0
DASH: Final = 1
RETREAT: Final = 2
ROLL: Final = 3
USE: Final = 4
#: A special move's form is SPECIAL plus its row in the table.
SPECIAL: Final = 5
#: A game built on the battle numbers its own forms from here.
FIRST_FREE_FORM: Final = SPECIAL + 16


def pack(form: i64, argument: i64) -> i64:
    return form << 7 | argument


def form_of(action: i64) -> i64:
    return action >> 7


def argument_of(action: i64) -> i64:
    return action & 127
