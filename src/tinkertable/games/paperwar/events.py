# tinkertable: compiled
"""What can happen. Unless it says otherwise, `seat` owns the unit `detail`, of the kind `subject`, at `place`."""

from typing import Final

from mypy_extensions import i64

from tinkertable.engine.events import EventKind, EventKinds

_kinds = EventKinds()

#: `amount` is the points.
INCOME: Final[i64] = _kinds.add("income")
#: `subject` is the army, `amount` its income as it now stands, and `detail` the round, from 1.
END: Final[i64] = _kinds.add("end")
#: From `origin`.
MOVE: Final[i64] = _kinds.add("move")
#: Names the unit that causes the next event, such as a builder.
DOER: Final[i64] = _kinds.add("doer")
#: `amount` is all that has been spent on the unit, its earlier forms included.
MADE: Final[i64] = _kinds.add("made")
#: The next two are aimed at `origin`. A spell's number is `amount`.
ATTACK: Final[i64] = _kinds.add("attack")
CAST: Final[i64] = _kinds.add("cast")
#: `amount` is the damage, and `origin` the health that is left.
HIT: Final[i64] = _kinds.add("hit")
#: `amount` is the health that the unit took from enemies.
DEALT: Final[i64] = _kinds.add("dealt")
DESTROYED: Final[i64] = _kinds.add("destroyed")
OUT: Final[i64] = _kinds.add("out")
#: The unit that a spell helps or hinders.
BEWITCHED: Final[i64] = _kinds.add("bewitched")
#: `amount` is the points paid.
FEE: Final[i64] = _kinds.add("fee", ability="The attack fee was paid")
UPGRADED: Final[i64] = _kinds.add("upgrade", ability="A unit was upgraded")
#: `amount` is the damage removed.
REPAIRED: Final[i64] = _kinds.add("repair", ability="A building was repaired")
HEALED: Final[i64] = _kinds.add("heal", ability="A character was healed")
#: The unit is the transport, and the DOER before it is the passenger.
LOADED: Final[i64] = _kinds.add("load", ability="A passenger boarded")
UNLOADED: Final[i64] = _kinds.add("unload", ability="A passenger was unloaded")
THROWN: Final[i64] = _kinds.add("throw", ability="A launcher threw a passenger")
SACRIFICED: Final[i64] = _kinds.add("sacrifice", ability="A unit was sacrificed")
BLAST: Final[i64] = _kinds.add("blast", ability="A Damage radius was used")
#: A spell's event is MAGIC plus its colour.
MAGIC: Final[i64] = _kinds.add("red magic", ability="Red magic was cast")
_kinds.add("blu magic", ability="Blu magic was cast")
_kinds.add("yelo magic", ability="Yelo magic was cast")

KINDS: Final[tuple[EventKind, ...]] = _kinds.all
