"""What can happen in a turn. `seat` owns the piece `subject`, which is on or goes to `place`."""

from typing import Final

from tinkertable.engine.events import EventKind

MOVE: Final = 0
#: `detail` is the kind attacked.
ATTACK: Final = 1
#: `amount` is the damage and `detail` the health left.
WOUND: Final = 2
DEATH: Final = 3
PROMOTION: Final = 4
CASTLING: Final = 5
NO_ACTION: Final = 6
FREEZE: Final = 7
CANCEL: Final = 8
#: `subject` is the kind that comes back.
SWAP: Final = 9
LEAP: Final = 10
GUARD: Final = 11
#: `detail` is the kind shielded.
SHIELD: Final = 12

KINDS: Final = (
    EventKind("move"),
    EventKind("attack"),
    EventKind("wound"),
    EventKind("death"),
    EventKind("promotion"),
    EventKind("castling"),
    EventKind("no action"),
    EventKind("king", ability="King: froze a piece for a turn"),
    EventKind("queen", ability="Queen: freed a piece for a turn"),
    EventKind("bishop", ability="Bishop: swapped for a dead piece"),
    EventKind("knight", ability="Knight: lent its move"),
    EventKind("rook", ability="Rook: barred an attack for a turn"),
    EventKind("pawn", ability="Pawn: shielded a piece"),
)
