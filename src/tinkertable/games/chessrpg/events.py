# tinkertable: compiled
"""What can happen in a turn. `seat` owns the piece `subject`, which is on or goes to `place`."""

from typing import Final

from mypy_extensions import i64

from tinkertable.engine.events import EventKind, EventKinds

_kinds = EventKinds()

MOVE: Final[i64] = _kinds.add("move")
#: `detail` is the kind attacked.
ATTACK: Final[i64] = _kinds.add("attack")
#: `amount` is the damage and `detail` the health left.
WOUND: Final[i64] = _kinds.add("wound")
DEATH: Final[i64] = _kinds.add("death")
PROMOTION: Final[i64] = _kinds.add("promotion")
CASTLING: Final[i64] = _kinds.add("castling")
NO_ACTION: Final[i64] = _kinds.add("no action")
FREEZE: Final[i64] = _kinds.add("king", ability="King: froze a piece for a turn")
CANCEL: Final[i64] = _kinds.add("queen", ability="Queen: freed a piece for a turn")
#: `subject` is the kind that comes back.
SWAP: Final[i64] = _kinds.add("bishop", ability="Bishop: swapped for a dead piece")
LEAP: Final[i64] = _kinds.add("knight", ability="Knight: lent its move")
GUARD: Final[i64] = _kinds.add("rook", ability="Rook: barred an attack for a turn")
#: `detail` is the kind shielded.
SHIELD: Final[i64] = _kinds.add("pawn", ability="Pawn: shielded a piece")

KINDS: Final[tuple[EventKind, ...]] = _kinds.all
