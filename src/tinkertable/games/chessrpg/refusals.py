"""Why an action is refused, in the game's words. Asked only about an illegal one."""

import re

from tinkertable.common.errors import listed, quoted
from tinkertable.engine.listener import NONE
from tinkertable.games.chessrpg.board import bishop_reach, castling_rook, knight_reach, pawn_diagonals, rook_reach
from tinkertable.games.chessrpg.moves import Moves
from tinkertable.games.chessrpg.pieces import (
    BISHOP,
    EMPTY,
    KIND_NAMES,
    KING,
    KNIGHT,
    LETTERS,
    PAWN,
    QUEEN,
    ROOK,
    SIDE_NAMES,
)
from tinkertable.games.common.actions import origin_of, target_of
from tinkertable.games.common.refusals import BY_VARIANT
from tinkertable.games.common.squares import SQUARE_NAMES, SQUARES, bit

_PATTERNS = {
    PAWN: "steps forward, two squares only from its second rank, and attacks diagonally",
    KNIGHT: "jumps two squares one way and one to the side",
    BISHOP: "moves along diagonals",
    ROOK: "moves along ranks and files",
    QUEEN: "moves along ranks, files and diagonals",
    KING: "moves one square",
}


def why_not(state: Moves, name: str) -> str:
    text = name.casefold()
    move = re.fullmatch(r"([a-h][1-8])([a-h][1-8])([a-z]?)", text)
    swap = re.fullmatch(r"([pnbrqk])@([a-h][1-8])", text)
    shield = re.fullmatch(r"shield ([a-h][1-8])", text)
    if not (move or swap or shield or text == "pass"):
        return f"{quoted(name)} is not an action. Write one like e2e4, e7e8q, Q@c1, shield d2 or pass."
    if state.pending_attack != NONE:
        return _during_attack(state, SQUARES[shield[1]] if shield else None)
    if move:
        return _move(state, SQUARES[move[1]], SQUARES[move[2]], move[3])
    if swap:
        return _swap(state, LETTERS.index(swap[1]), SQUARES[swap[2]])
    if shield:
        return "Nothing is under attack, so there is nothing to shield."
    return "You may pass only when you have nothing else to play."


def the_piece(state: Moves, square: int) -> str:
    return f"{KIND_NAMES[state.kind_at(square)]} on {SQUARE_NAMES[square]}"


def _frozen(state: Moves, square: int, verb: str) -> str:
    return f"The {the_piece(state, square)} is next to the enemy king, so it is frozen and cannot {verb}."


def _during_attack(state: Moves, pawn: int | None) -> str:
    victim = state.victim_of(origin_of(state.pending_attack), target_of(state.pending_attack))
    attacked = the_piece(state, victim)
    if pawn is None:
        shields = listed(map(state.action_name, state.legal_actions()[:-1]), "or")
        return f"The {attacked} is under attack. First {shields}, or take the hit (pass)."
    defender = 1 - state.mover
    if not state.squares_of(defender, PAWN) & bit(pawn):
        return f"Only a pawn can shield, and {SIDE_NAMES[defender]} has none on {SQUARE_NAMES[pawn]}."
    if pawn == victim:
        return "A pawn cannot shield itself."
    if not state.rules.frozen_pawn_shields and state.frozen_squares(defender) & bit(pawn):
        return _frozen(state, pawn, "shield")
    return f"The {the_piece(state, pawn)} is not next to the {attacked}, so it cannot shield it."


def _swap(state: Moves, kind: int, square: int) -> str:
    side = state.mover
    if not state.rules.bishop_swaps:
        return "Under these house rules, bishops do not swap."
    if not state.squares_of(side, BISHOP) & bit(square):
        return f"Only a bishop can swap, and {SIDE_NAMES[side]} has none on {SQUARE_NAMES[square]}."
    if not state.dead(side, kind):
        return f"{SIDE_NAMES[side]} has no dead {KIND_NAMES[kind]} to bring back."
    if not state.rules.frozen_bishop_swaps and state.frozen_squares(side) & bit(square):
        return _frozen(state, square, "swap")
    return state.comeback_refusal(side, kind, square) or BY_VARIANT


def _move(state: Moves, origin: int, target: int, letter: str) -> str:
    side, kind = state.mover, state.kind_at(origin)
    if kind == EMPTY:
        return f"There is no piece on {SQUARE_NAMES[origin]}."
    piece = the_piece(state, origin)
    if state.side_at(origin) != side:
        return f"The {piece} is {SIDE_NAMES[1 - side]}'s, and it is {SIDE_NAMES[side]}'s turn."
    if state.frozen_squares(side) & bit(origin):
        return _frozen(state, origin, "move or attack")
    if origin == target:
        return f"The {piece} must go to another square."
    if kind == KING and origin == 4 + 56 * side and abs(target - origin) == 2:
        if letter:
            return f"Only a pawn promotes, so leave out the {letter}."
        rook = castling_rook(origin, target)
        refusal = state.castling_refusal(origin, rook).format(square=SQUARE_NAMES[rook])
        return refusal or "Castling needs empty squares between the king and the rook."
    if state.pieces(side) & bit(target):
        return f"The {the_piece(state, target)} is your own."
    reach = state.chess_reach(origin) | state.en_passant_square(origin)
    if state.knight_lent_squares(side) & bit(origin):
        reach |= knight_reach(origin)
    if not reach & bit(target):
        return _out_of_reach(state, origin, target)
    victim = state.victim_of(origin, target)
    if victim != NONE and state.guarded_squares(1 - side) & bit(victim):
        return f"The {the_piece(state, victim)} is next to a rook, so it cannot be attacked."
    return _promotion(state, origin, target, letter)


def _out_of_reach(state: Moves, origin: int, target: int) -> str:
    side, kind, piece = state.mover, state.kind_at(origin), the_piece(state, origin)
    if knight_reach(origin) & bit(target) and state.rules.knight_lends:
        return f"The {piece} is not next to one of your knights, so it cannot jump like one."
    open_board = rook_reach(origin, 0) if kind in (ROOK, QUEEN) else 0
    open_board |= bishop_reach(origin, 0) if kind in (BISHOP, QUEEN) else 0
    forward = 8 - 16 * side
    two_steps = kind == PAWN and origin // 8 == 1 + 5 * side and target == origin + 2 * forward
    if kind == PAWN and (two_steps or target == origin + forward) and state.kind_at(target) != EMPTY:
        return f"The {piece} attacks diagonally, not straight ahead."
    if open_board & bit(target) or two_steps:
        return f"The {piece} cannot reach {SQUARE_NAMES[target]}, because another piece is in the way."
    if kind == PAWN and pawn_diagonals(side, origin) & bit(target):
        return f"The {piece} goes diagonally only to attack, and {SQUARE_NAMES[target]} is empty."
    return f"The {piece} cannot reach {SQUARE_NAMES[target]}: a {KIND_NAMES[kind]} {_PATTERNS[kind]}."


def _promotion(state: Moves, origin: int, target: int, letter: str) -> str:
    move, piece = SQUARE_NAMES[origin] + SQUARE_NAMES[target], the_piece(state, origin)
    if state.kind_at(origin) != PAWN or not state.promotion_rank(state.mover) & bit(target):
        return f"Only a pawn that arrives on the last rank promotes. Play {move}." if letter else BY_VARIANT
    if not state.would_arrive(origin, target):
        return f"The {the_piece(state, target)} would survive, so the {piece} does not promote. Play {move}."
    return f"The {piece} would promote. Add q, r, b or n to say to what, as in {move}q."
