"""What can happen. `seat` owns the figure `subject`, which is on or goes to `place`."""

from typing import Final

from tinkertable.engine.events import EventKind

#: `amount` is the face, and `detail` the other seat's if it has rolled.
ROLL_OFF: Final = 0
FIRST_PICK: Final = 1
FIRST_MOVE: Final = 2
PICK: Final = 3
#: `subject` is the element, and `origin` the other square.
SWAP: Final = 4
READY: Final = 5
MOVE: Final = 6
#: `detail` is the figure attacked.
ATTACK: Final = 7
#: `amount` is the face that was just rolled.
DIE: Final = 8
#: The sums as they stand, the attacker's first. `amount` is the total, `detail` the face.
TOTAL: Final = 9
#: `amount` is the part of that total.
ELEMENT_BONUS: Final = 10
SACRIFICE_BONUS: Final = 11
NO_SACRIFICE: Final = 12
TIE: Final = 13
STAND_OFF: Final = 14
WON: Final = 15
LOST: Final = 16
REVIVAL_READY: Final = 17
REVIVAL_LOST: Final = 18
NO_ACTION: Final = 19
ADVANTAGE: Final = 20
SACRIFICE: Final = 21
REVIVAL: Final = 22

_NAMES = (
    "roll-off,first pick,first move,pick,swap,ready,move,attack,die,total,element bonus,sacrifice bonus,"
    "no sacrifice,tie,stand-off,won,lost,revival ready,revival lost,no action"
)
KINDS: Final = (
    *map(EventKind, _NAMES.split(",")),
    EventKind("advantage", ability="An element had the advantage"),
    EventKind("sacrifice", ability="Magic made a sacrifice"),
    EventKind("revival", ability="An Undead was revived"),
)
