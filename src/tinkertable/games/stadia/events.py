# tinkertable: compiled
"""What can happen. `seat` owns the figure `subject`, which is on or goes to `place`."""

from typing import Final

from mypy_extensions import i64

from tinkertable.engine.events import EventKind, EventKinds

_kinds = EventKinds()

#: `amount` is the face, and `detail` the other seat's if it has rolled.
ROLL_OFF: Final[i64] = _kinds.add("roll-off")
FIRST_PICK: Final[i64] = _kinds.add("first pick")
FIRST_MOVE: Final[i64] = _kinds.add("first move")
PICK: Final[i64] = _kinds.add("pick")
#: `subject` is the element, and `origin` the other square.
SWAP: Final[i64] = _kinds.add("swap")
READY: Final[i64] = _kinds.add("ready")
MOVE: Final[i64] = _kinds.add("move")
#: `detail` is the figure attacked.
ATTACK: Final[i64] = _kinds.add("attack")
#: `amount` is the face that was just rolled.
DIE: Final[i64] = _kinds.add("die")
#: One for each fighter, the attacker first. `amount` is its total so far, and `detail` the face.
TOTAL: Final[i64] = _kinds.add("total")
#: `amount` is how much of the total comes from this bonus.
ELEMENT_BONUS: Final[i64] = _kinds.add("element bonus")
SACRIFICE_BONUS: Final[i64] = _kinds.add("sacrifice bonus")
NO_SACRIFICE: Final[i64] = _kinds.add("no sacrifice")
TIE: Final[i64] = _kinds.add("tie")
STAND_OFF: Final[i64] = _kinds.add("stand-off")
WON: Final[i64] = _kinds.add("won")
LOST: Final[i64] = _kinds.add("lost")
REVIVAL_READY: Final[i64] = _kinds.add("revival ready")
REVIVAL_LOST: Final[i64] = _kinds.add("revival lost")
NO_ACTION: Final[i64] = _kinds.add("no action")
ADVANTAGE: Final[i64] = _kinds.add("advantage", ability="An element had the advantage")
SACRIFICE: Final[i64] = _kinds.add("sacrifice", ability="Magic made a sacrifice")
REVIVAL: Final[i64] = _kinds.add("revival", ability="An Undead was revived")

KINDS: Final[tuple[EventKind, ...]] = _kinds.all
