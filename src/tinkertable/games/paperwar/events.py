"""What can happen. Unless it says otherwise, `seat` owns the unit `detail`, of the kind `subject`, at `place`."""

from typing import Final

from tinkertable.engine.events import EventKind

#: `amount` is the points.
INCOME: Final = 0
#: `subject` is the army, `amount` its income as it now stands, and `detail` the round, from 1.
END: Final = 1
#: From `origin`.
MOVE: Final = 2
#: The unit that does what follows.
DOER: Final = 3
#: `amount` is all that has been spent on the unit, its earlier forms included.
MADE: Final = 4
#: The next two are aimed at `origin`. A spell's number is `amount`.
ATTACK: Final = 5
CAST: Final = 6
#: `amount` is the damage, and `origin` the health that is left.
HIT: Final = 7
#: `amount` is the health that the unit took from enemies.
DEALT: Final = 8
DESTROYED: Final = 9
OUT: Final = 10
#: The unit that a spell helps or hinders.
BEWITCHED: Final = 11
#: `amount` is the points paid.
FEE: Final = 12
UPGRADED: Final = 13
#: `amount` is the damage removed.
REPAIRED: Final = 14
HEALED: Final = 15
#: The transport, which the doer boards.
LOADED: Final = 16
UNLOADED: Final = 17
THROWN: Final = 18
SACRIFICED: Final = 19
BLAST: Final = 20
#: Plus the colour.
MAGIC: Final = 21

_NAMES = "income,end,move,doer,made,attack,cast,hit,dealt,destroyed,out,bewitched"
KINDS: Final = (
    *map(EventKind, _NAMES.split(",")),
    EventKind("fee", ability="The attack fee was paid"),
    EventKind("upgrade", ability="A unit was upgraded"),
    EventKind("repair", ability="A building was repaired"),
    EventKind("heal", ability="A character was healed"),
    EventKind("load", ability="A passenger boarded"),
    EventKind("unload", ability="A passenger was unloaded"),
    EventKind("throw", ability="A launcher threw a passenger"),
    EventKind("sacrifice", ability="A unit was sacrificed"),
    EventKind("blast", ability="A Damage radius was used"),
    EventKind("red magic", ability="Red magic was cast"),
    EventKind("blu magic", ability="Blu magic was cast"),
    EventKind("yelo magic", ability="Yelo magic was cast"),
)
