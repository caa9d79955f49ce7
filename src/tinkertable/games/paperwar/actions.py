# tinkertable: compiled
"""An action as an int: a verb, the unit that does it, what it uses or makes, and a point or a target."""

from typing import Final

from mypy_extensions import i64

END: Final[i64] = 0
MOVE: Final[i64] = 1
#: `other` is the kind of unit that results.
BUILD: Final[i64] = 2
UPGRADE: Final[i64] = 3
#: `other` is the sacrifice, or 0. ATTACK is aimed at a unit, and BOMBARD at a point.
ATTACK: Final[i64] = 4
BOMBARD: Final[i64] = 5
REPAIR: Final[i64] = 6
HEAL: Final[i64] = 7
LOAD: Final[i64] = 8
UNLOAD: Final[i64] = 9
#: `other` is the spell.
CAST: Final[i64] = 10
VERBS: Final = ("end", "move", "build", "upgrade", "attack", "attack", "repair", "heal", "load", "unload", "cast")

LAST_ID: Final[i64] = (1 << 17) - 1


def pack(verb: i64, unit: i64, other: i64, aim: i64) -> i64:
    return verb << 58 | unit << 41 | other << 24 | aim


def verb_of(action: i64) -> i64:
    return action >> 58


def unit_of(action: i64) -> i64:
    return action >> 41 & LAST_ID


def other_of(action: i64) -> i64:
    return action >> 24 & LAST_ID


def aim_of(action: i64) -> i64:
    return action & 0xFF_FFFF


def point(x: i64, y: i64) -> i64:
    """Packs a point on the sheet, given in hundredths of an inch."""
    return x << 12 | y


def x_of(place: i64) -> i64:
    return place >> 12


def y_of(place: i64) -> i64:
    return place & 0xFFF


def centre_of(place: i64) -> tuple[float, float]:
    return float(x_of(place)), float(y_of(place))


def point_name(place: i64) -> str:
    return f"{int(x_of(place)) / 100:g},{int(y_of(place)) / 100:g}"


def inches(hundredths: float) -> str:
    return f"{round(hundredths) / 100:g} in"
