# tinkertable: compiled
"""What can happen on the island. `origin` is always the Toa of `seat`, which stays in sight when the rest is secret."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from tinkertable.engine.events import EventKind, EventKinds

_kinds = EventKinds()

CHOSE: Final[i64] = _kinds.add("toa")
#: `amount` on a die of `detail` sides.
ROLLED: Final[i64] = _kinds.add("roll")
STARTS: Final[i64] = _kinds.add("start")
#: A STEP to each `place` on the way, and then one MOVED for the whole move, from `detail`.
STEP: Final[i64] = _kinds.add("step")
MOVED: Final[i64] = _kinds.add("move")
#: The tile `subject`, at the portal `place`.
DREW_TILE: Final[i64] = _kinds.add("tile")
LAID: Final[i64] = _kinds.add("lay")
#: For the next four, `place` is a token's back and `subject` its face, if the viewer knows it.
TOOK: Final[i64] = _kinds.add("take", reveals=True)
DROPPED: Final[i64] = _kinds.add("drop", ability="A token was dropped")
FORFEITED: Final[i64] = _kinds.add("forfeit")
DECLARED: Final[i64] = _kinds.add("declare")
#: A foe of strength `amount` on `place`.
RAHI: Final[i64] = _kinds.add("rahi")
#: A roll of `amount` on `detail` sides, with a bonus of `subject`, against `place` if that is known.
STRUCK: Final[i64] = _kinds.add("strike")
WON: Final[i64] = _kinds.add("win", ability="A Rahi was beaten")
#: The Toa falls back from `detail` to `place`.
LOST: Final[i64] = _kinds.add("loss")
JUMPED: Final[i64] = _kinds.add("jump", ability="The Miru was used")
#: `subject` is the Toa whose tokens are looked at.
LOOKED: Final[i64] = _kinds.add("akaku", ability="The Akaku was used", reveals=True)
#: Names the second Toa of the next event: the one who is robbed, or who banishes.
OTHER: Final[i64] = _kinds.add("other")
#: The symbols `subject`, a bit each, on the entrance `place`.
LOCKED: Final[i64] = _kinds.add("lock")
CHALLENGED: Final[i64] = _kinds.add("challenge", ability="Makuta was challenged", is_the_goal=True)
MAKUTA: Final[i64] = _kinds.add("makuta")
BANISHED: Final[i64] = _kinds.add("banish")
BATTLED: Final[i64] = _kinds.add("battle", ability="Two Toa battled", reveals=True, is_the_goal=True)
#: `amount` is the loser's count of defeats.
DEFEATED: Final[i64] = _kinds.add("defeat")
INFECTED: Final[i64] = _kinds.add("infect", ability="A Toa was infected", is_the_goal=True)
FREED: Final[i64] = _kinds.add("free", ability="A Toa was freed", is_the_goal=True)
#: `amount` is 1 for a coloured token.
FLIPPED: Final[i64] = _kinds.add("flip", ability="A token was turned up", is_the_goal=True)
ROLLS_AGAIN: Final[i64] = _kinds.add("roll again", ability="No token was within the roll")
GOES_FAR: Final[i64] = _kinds.add("go far", ability="No roll could reach a token")

OF_TOKENS: Final = (WON, DROPPED, JUMPED, LOOKED)


def kinds(*reported: int) -> tuple[EventKind, ...]:
    """Every kind, with only these as the game's abilities."""
    return tuple([kind if number in reported else replace(kind, ability="") for number, kind in enumerate(_kinds.all)])
