# tinkertable: compiled
"""What can happen in a battle. `seat` is the fighter, and `place` and `origin` are slots."""

from typing import Final

from mypy_extensions import i64

from tinkertable.engine.events import EventKind, EventKinds

_kinds = EventKinds()

STEP: Final[i64] = _kinds.add("step")
#: `detail` is the seat attacked.
ATTACK: Final[i64] = _kinds.add("attack")
#: `amount` is the face.
DIE: Final[i64] = _kinds.add("die")
#: `amount` is the damage and `detail` the health left.
HIT: Final[i64] = _kinds.add("hit")
KNOCK_BACK: Final[i64] = _kinds.add("knock-back")
RETREAT: Final[i64] = _kinds.add("retreat")
#: `amount` is the ring that is now outermost.
SHRINK: Final[i64] = _kinds.add("shrink")
TAKE_SLOT: Final[i64] = _kinds.add("take slot")
DASH: Final[i64] = _kinds.add("dash", ability="A dash")
#: `subject` is the row in its table.
ITEM: Final[i64] = _kinds.add("item", ability="An item was used")
SPECIAL: Final[i64] = _kinds.add("special", ability="A special move")

KINDS: Final[tuple[EventKind, ...]] = _kinds.all
