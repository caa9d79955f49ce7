"""What can happen on the island. `origin` is always the Toa of `seat`, which stays in sight when the rest is secret."""

from typing import Final

from tinkertable.engine.events import EventKind

CHOSE: Final = 0
#: `amount` on a die of `detail` sides.
ROLLED: Final = 1
STARTS: Final = 2
#: To `place`, one for each space on the way, and then the whole move from `detail`.
STEP: Final = 3
MOVED: Final = 4
#: The tile `subject`, at the portal `place`.
DREW_TILE: Final = 5
LAID: Final = 6
#: For the next four, `place` is a token's back and `subject` its face, if the viewer knows it.
TOOK: Final = 7
DROPPED: Final = 8
FORFEITED: Final = 9
DECLARED: Final = 10
#: A foe of strength `amount` on `place`.
RAHI: Final = 11
#: A roll of `amount` on `detail` sides, with a bonus of `subject`, against `place` if that is known.
STRUCK: Final = 12
WON: Final = 13
#: It falls back from `detail` to `place`.
LOST: Final = 14
JUMPED: Final = 15
#: At the tokens of the Toa `subject`.
LOOKED: Final = 16
#: The one that follows is about this Toa.
OTHER: Final = 17
#: The symbols `subject`, a bit each, on the entrance `place`.
LOCKED: Final = 18
CHALLENGED: Final = 19
MAKUTA: Final = 20
BANISHED: Final = 21
BATTLED: Final = 22
#: `amount` is its count of defeats.
DEFEATED: Final = 23
INFECTED: Final = 24
FREED: Final = 25
#: `amount` is 1 for a coloured one.
FLIPPED: Final = 26
ROLLS_AGAIN: Final = 27
GOES_FAR: Final = 28

_ABILITIES = {
    WON: "A Rahi was beaten",
    DROPPED: "A token was dropped",
    JUMPED: "The Miru was used",
    LOOKED: "The Akaku was used",
    CHALLENGED: "Makuta was challenged",
    BATTLED: "Two Toa battled",
    INFECTED: "A Toa was infected",
    FREED: "A Toa was freed",
    FLIPPED: "A token was turned up",
    ROLLS_AGAIN: "No token was within the roll",
    GOES_FAR: "No roll could reach a token",
}
_NAMES = (
    "toa,roll,start,step,move,tile,lay,take,drop,forfeit,declare,rahi,strike,win,loss,jump,akaku,other,lock,challenge,"
    "makuta,banish,battle,defeat,infect,free,flip,roll again,go far"
)
_REVEALING = (TOOK, LOOKED, BATTLED)
_GOALS = (CHALLENGED, BATTLED, INFECTED, FREED, FLIPPED)
OF_TOKENS: Final = (WON, DROPPED, JUMPED, LOOKED)


def kinds(*reported: int) -> tuple[EventKind, ...]:
    """Every kind, with these as the game's abilities."""
    return tuple(
        EventKind(name, _ABILITIES[kind] if kind in reported else "", kind in _REVEALING, kind in _GOALS)
        for kind, name in enumerate(_NAMES.split(","))
    )
