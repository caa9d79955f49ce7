# tinkertable: compiled
"""The actions as ints. A move is two packed squares, and each other kind has a range of its own."""

from typing import Final

from mypy_extensions import i64

from tinkertable.games.common.actions import origin_of, target_of
from tinkertable.games.common.squares import SQUARE_NAMES
from tinkertable.games.stadia.elements import ELEMENTS

PASS: Final = 4096
READY: Final = PASS + 1
#: A roll is ROLL plus the face, from 1.
ROLL: Final = READY
#: A swap is SWAP plus the element.
SWAP: Final = ROLL + 7
#: A sacrifice is SACRIFICE plus the square.
SACRIFICE: Final = SWAP + 8
#: From here each figure of the roster has 17 actions: its pick, and its revival on each square of the two back rows.
FIGURE: Final = SACRIFICE + 64
_PER_FIGURE: Final = 17


def pick(figure: i64) -> i64:
    return FIGURE + figure * _PER_FIGURE


def revive(figure: i64, square: i64) -> i64:
    return pick(figure) + 1 + (square if square < 8 else square - 48)


def figure_of(action: i64) -> i64:
    return (action - FIGURE) // _PER_FIGURE


def revival_square(action: i64) -> i64:
    place = action - pick(figure_of(action)) - 1
    return place if place < 8 else place + 48


def name_of(action: i64, names: list[str]) -> str:
    if action < PASS:
        return SQUARE_NAMES[origin_of(action)] + SQUARE_NAMES[target_of(action)]
    if action <= READY:
        return "pass" if action == PASS else "ready"
    if action < SWAP:
        return f"roll {action - ROLL}"
    if action < SACRIFICE:
        return f"swap {ELEMENTS[action - SWAP]}"
    if action < FIGURE:
        return f"sacrifice {SQUARE_NAMES[action - SACRIFICE]}"
    figure = figure_of(action)
    if action == pick(figure):
        return f"pick {names[figure]}"
    return f"revive {names[figure]} {SQUARE_NAMES[revival_square(action)]}"
