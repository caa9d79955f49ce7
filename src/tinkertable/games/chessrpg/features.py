"""The game in numbers, for agents that learn."""

from operator import itemgetter
from typing import Any

from tinkertable.engine.features import marks, one_hot
from tinkertable.games.chessrpg.actions import PASS, PLAIN_FORM, SHIELD_FORM, SWAP_FORM
from tinkertable.games.chessrpg.pieces import KIND_COUNT, KIND_NAMES, KNIGHT, QUEEN
from tinkertable.games.common.actions import pack_squares
from tinkertable.games.common.squares import SQUARE_NAMES

_PIECES = [(seat, kind) for seat in (0, 1) for kind in KIND_NAMES]
_PLACES = {piece: place for place, piece in enumerate(_PIECES)}
_FIGURES = ("health", "frozen", "guarded", "knight_lent")
_figures = itemgetter(*_FIGURES)
#: Each square has a mark for its piece, and then the piece's figures.
_WIDTH = len(_PIECES) + len(_FIGURES)
_FIRSTS = {square: number * _WIDTH for number, square in enumerate(SQUARE_NAMES)}


def features(view: dict[str, Any]) -> list[float]:
    attack, numbers = view["attack"] or {}, [0.0] * (64 * _WIDTH)
    for square, piece in view["pieces"].items():
        first = _FIRSTS[square]
        numbers[first + _PLACES[piece["seat"], piece["kind"]]] = 1.0
        numbers[first + len(_PIECES) : first + _WIDTH] = _figures(piece)
    numbers += marks(view["unmoved"], SQUARE_NAMES)
    for marked in (view["double_step"], attack.get("from"), attack.get("on")):
        numbers += one_hot(marked, SQUARE_NAMES)
    numbers += [view["dead"][seat].count(kind) for seat, kind in _PIECES]
    return [*numbers, view["turn"], view["quiet_turns"], view["just_passed"]]


def every_action() -> list[int]:
    squares = range(64)
    # A pawn beside a knight can jump to the last rank from two ranks away.
    last_steps = [
        (origin, target)
        for origin in squares
        for target in (*squares[:8], *squares[-8:])
        if 0 < abs(origin // 8 - target // 8) <= 2 and abs(origin % 8 - target % 8) <= 2
    ]
    return [
        *(pack_squares(PLAIN_FORM, origin, target) for origin in squares for target in squares),
        *(pack_squares(kind, origin, target) for kind in range(KNIGHT, QUEEN + 1) for origin, target in last_steps),
        *(pack_squares(SWAP_FORM, kind, target) for kind in range(KIND_COUNT) for target in squares),
        *(pack_squares(SHIELD_FORM, 0, target) for target in squares),
        PASS,
    ]
