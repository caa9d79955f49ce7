# tinkertable: compiled
"""The numbers that stand for Toa, tokens, phases and actions."""

from typing import Final

from mypy_extensions import i64

TOA: Final = ("Tahu", "Gali", "Lewa", "Pohatu", "Onua", "Kopaka")
TURAGA_NAMES: Final = ("Vakama", "Nokama", "Matau", "Onewa", "Whenua", "Nuju")
MASKS: Final = ("Hau", "Pakari", "Kaukau", "Kakama", "Miru", "Akaku")
SYMBOLS: Final = ("sun", "moon", "star", "wave", "leaf", "peak")

#: A token's back. The three classes of Rahi follow on from RAHI.
KANOHI: Final[i64] = 0
TURAGA: Final[i64] = 1
KEY: Final[i64] = 2
RAHI: Final[i64] = 3
BACKS: Final = ("Kanohi", "Turaga", "key", "small Rahi", "large Rahi", "giant Rahi")

#: A face is its back times PER_BACK, plus which mask, Turaga or symbol it is, or a Rahi's strength.
PER_BACK: Final[i64] = 64
HAU: Final[i64] = 0
PAKARI: Final[i64] = 1
KAUKAU: Final[i64] = 2
KAKAMA: Final[i64] = 3
MIRU: Final[i64] = 4
AKAKU: Final[i64] = 5

#: A space is its tile's place in the order of laying times PER_TILE, plus its letter.
PER_TILE: Final[i64] = 13
MIDDLE: Final[i64] = 12

_PHASES: Final = (
    "choose toa,deal toa,roll off,turn,roll,move,draw tile,lay tile,stop,drop,draw token,fight,lose token,akaku,"
    "draw lock,makuta,banish,battle,spoils,draw spoils,flip,seek,lay by chance"
)
PHASES: Final = _PHASES.split(",")
CHOOSING_TOA: Final[i64] = 0
DEALING_TOA: Final[i64] = 1
ROLLING_OFF: Final[i64] = 2
STARTING_TURN: Final[i64] = 3
ROLLING: Final[i64] = 4
MOVING: Final[i64] = 5
DRAWING_TILE: Final[i64] = 6
LAYING: Final[i64] = 7
STOPPED: Final[i64] = 8
DROPPING: Final[i64] = 9
DRAWING_TOKEN: Final[i64] = 10
FIGHTING: Final[i64] = 11
LOSING_TOKEN: Final[i64] = 12
LOOKING: Final[i64] = 13
DRAWING_LOCK: Final[i64] = 14
WAKING_MAKUTA: Final[i64] = 15
BANISHING: Final[i64] = 16
BATTLING: Final[i64] = 17
CLAIMING_SPOILS: Final[i64] = 18
DRAWING_SPOILS: Final[i64] = 19
FLIPPING: Final[i64] = 20
SEEKING: Final[i64] = 21
LAYING_BY_CHANCE: Final[i64] = 22

# The forms of action.
_VERBS: Final = (
    "pass toa deal roll roll move tile lay take drop draw lose jump akaku fight challenge lock place battle spoils "
    "auto flip"
)
VERBS: Final = _VERBS.split()
PASS: Final[i64] = 0
CHOOSE: Final[i64] = 1
DEAL: Final[i64] = 2
#: ROLL is a player's decision to roll, and FACE the result that chance gives.
ROLL: Final[i64] = 3
FACE: Final[i64] = 4
MOVE: Final[i64] = 5
TILE: Final[i64] = 6
#: Its argument is an open portal times 6, plus the new tile's portal that meets it.
LAY: Final[i64] = 7
TAKE: Final[i64] = 8
DROP: Final[i64] = 9
DRAW: Final[i64] = 10
LOSE: Final[i64] = 11
JUMP: Final[i64] = 12
LOOK: Final[i64] = 13
FIGHT: Final[i64] = 14
CHALLENGE: Final[i64] = 15
LOCK: Final[i64] = 16
PLACE: Final[i64] = 17
BATTLE: Final[i64] = 18
SPOILS: Final[i64] = 19
AUTO: Final[i64] = 20
FLIP: Final[i64] = 21


def space_name(space: i64) -> str:
    return f"{space // PER_TILE + 1}{'abcdefghijklm'[space % PER_TILE]}"


def face_name(face: i64) -> str:
    back, which = face // PER_BACK, face % PER_BACK
    if back >= RAHI:
        return f"Rahi {which}"
    return MASKS[which] if back == KANOHI else TURAGA_NAMES[which] if back == TURAGA else f"{SYMBOLS[which]} key"


def symbols_of(lock: int) -> list[str]:
    return [symbol for bit, symbol in enumerate(SYMBOLS) if lock >> bit & 1]
