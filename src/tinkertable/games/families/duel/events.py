"""What can happen in a battle. `seat` is the fighter, and `place` and `origin` are slots."""

from typing import Final

from tinkertable.engine.events import EventKind

STEP: Final = 0
#: `detail` is the seat attacked.
ATTACK: Final = 1
#: `amount` is the face.
DIE: Final = 2
#: `amount` is the damage and `detail` the health left.
HIT: Final = 3
KNOCK_BACK: Final = 4
RETREAT: Final = 5
#: `amount` is the ring that is now outermost.
SHRINK: Final = 6
TAKE_SLOT: Final = 7
DASH: Final = 8
#: `subject` is the row in its table.
ITEM: Final = 9
SPECIAL: Final = 10

KINDS: Final = (
    *map(EventKind, ("step", "attack", "die", "hit", "knock-back", "retreat", "shrink", "take slot")),
    EventKind("dash", ability="A dash"),
    EventKind("item", ability="An item was used"),
    EventKind("special", ability="A special move"),
)
