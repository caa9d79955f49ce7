"""What can happen in the club, after the battle's own kinds. `subject` is a good, and `amount` coins."""

from typing import Final

from tinkertable.engine.events import EventKind
from tinkertable.games.families.duel import events as battle

EQUIP: Final = 11
#: `detail` is the seat challenged, and `place` the area.
CHALLENGE: Final = 12
CALLED_OFF: Final = 13
#: `place` is the new area.
ADVANCE: Final = 14
NO_ADVANCE: Final = 15
CATCH_UP: Final = 16
#: `amount` is what was paid instead, for a gift that cannot be kept.
GIFT: Final = 17
DEARER: Final = 18
CHEAPER: Final = 19
RESTOCK: Final = 20
BUY: Final = 21
SELL: Final = 22
REST: Final = 23
#: `detail` is the loser.
SPARE: Final = 24
KILL: Final = 25

_PLAIN = (
    "equip",
    "challenge",
    "called off",
    "advance",
    "no advance",
    "catch up",
    "gift",
    "dearer",
    "cheaper",
    "restock",
)
KINDS: Final = (
    *battle.KINDS,
    *map(EventKind, _PLAIN),
    EventKind("buy", ability="A purchase"),
    EventKind("sell", ability="A sale"),
    EventKind("rest", ability="A rest"),
    EventKind("spare", ability="A loser was spared", is_the_goal=True),
    EventKind("kill", ability="A loser was killed", is_the_goal=True),
)
