# tinkertable: compiled
"""What everyone sees of a position. ChessRPG has no secrets."""

from typing import Any

from tinkertable.engine.listener import NONE
from tinkertable.games.chessrpg.board import bishop_reach, rook_reach
from tinkertable.games.chessrpg.moves import Moves
from tinkertable.games.chessrpg.pieces import BLACK, KIND_NAMES, KING, PAWN, QUEEN, WHITE
from tinkertable.games.common.actions import origin_of, target_of
from tinkertable.games.common.squares import SQUARE_NAMES, bit, each, lowest


def view_of(state: Moves) -> dict[str, Any]:
    return {
        "turn": state.mover,
        "pieces": _pieces(state, WHITE) | _pieces(state, BLACK),
        "dead": [dead_kinds(state, side) for side in (WHITE, BLACK)],
        "attack": _attack(state),
        "cancelling": _cancelling(state, WHITE) | _cancelling(state, BLACK),
        "unmoved": [SQUARE_NAMES[square] for square in each(state.unmoved)],
        "double_step": None if state.double_stepper == NONE else SQUARE_NAMES[state.double_stepper],
        "quiet_turns": state.quiet_turns,
        "just_passed": state.just_passed,
    }


def dead_kinds(state: Moves, side: int) -> list[str]:
    return [KIND_NAMES[kind] for kind in range(KING, PAWN - 1, -1) for _ in range(state.dead(side, kind))]


def _pieces(state: Moves, side: int) -> dict[str, dict[str, Any]]:
    frozen, guarded = state.frozen_squares(side), state.guarded_squares(side)
    lent = state.knight_lent_squares(side)
    return {
        SQUARE_NAMES[square]: {
            "seat": side,
            "kind": KIND_NAMES[state.kind_at(square)],
            "attack": state.rules.attack[state.kind_at(square)],
            "health": state.health_at(square),
            "full_health": state.full_health(state.kind_at(square)),
            "frozen": bool(frozen & bit(square)),
            "guarded": bool(guarded & bit(square)),
            "knight_lent": bool(lent & bit(square)),
        }
        for square in each(state.pieces(side))
    }


def _cancelling(state: Moves, side: int) -> dict[str, str]:
    """By each of the side's queens that cancels the enemy king's freeze: his square."""
    if not state.rules.king_freezes or not state.queen_sees_king(side):
        return {}
    king, occupied = lowest(state.squares_of(1 - side, KING)), state.occupied()
    queens = (rook_reach(king, occupied) | bishop_reach(king, occupied)) & state.squares_of(side, QUEEN)
    return {SQUARE_NAMES[queen]: SQUARE_NAMES[king] for queen in each(queens)}


def _attack(state: Moves) -> dict[str, Any] | None:
    if state.pending_attack == NONE:
        return None
    origin = origin_of(state.pending_attack)
    victim = state.victim_of(origin, target_of(state.pending_attack))
    return {"from": SQUARE_NAMES[origin], "on": SQUARE_NAMES[victim], "damage": state.damage(origin, victim)}
