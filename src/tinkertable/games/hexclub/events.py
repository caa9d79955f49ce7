# tinkertable: compiled
"""What can happen in the club, after the battle's own kinds. `subject` is a good, and `amount` coins."""

from typing import Final

from mypy_extensions import i64

from tinkertable.engine.events import EventKind, EventKinds
from tinkertable.games.families.duel import events as battle

_kinds = EventKinds(battle.KINDS)

EQUIP: Final[i64] = _kinds.add("equip")
#: `detail` is the seat challenged, and `place` the area.
CHALLENGE: Final[i64] = _kinds.add("challenge")
CALLED_OFF: Final[i64] = _kinds.add("called off")
#: `place` is the new area.
ADVANCE: Final[i64] = _kinds.add("advance")
NO_ADVANCE: Final[i64] = _kinds.add("no advance")
CATCH_UP: Final[i64] = _kinds.add("catch up")
#: `amount` is what was paid instead, for a gift that cannot be kept.
GIFT: Final[i64] = _kinds.add("gift")
DEARER: Final[i64] = _kinds.add("dearer")
CHEAPER: Final[i64] = _kinds.add("cheaper")
RESTOCK: Final[i64] = _kinds.add("restock")
BUY: Final[i64] = _kinds.add("buy", ability="A purchase")
SELL: Final[i64] = _kinds.add("sell", ability="A sale")
REST: Final[i64] = _kinds.add("rest", ability="A rest")
#: `detail` is the loser.
SPARE: Final[i64] = _kinds.add("spare", ability="A loser was spared", is_the_goal=True)
KILL: Final[i64] = _kinds.add("kill", ability="A loser was killed", is_the_goal=True)

KINDS: Final[tuple[EventKind, ...]] = _kinds.all
