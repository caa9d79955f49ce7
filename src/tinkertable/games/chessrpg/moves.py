# tinkertable: compiled
"""The moves that come from chess. Each rule is a method, so that a variant can override it."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr, u64

from tinkertable.engine.listener import NONE
from tinkertable.games.chessrpg.abilities import Abilities
from tinkertable.games.chessrpg.board import bishop_reach, king_reach, knight_reach, pawn_diagonals, rook_reach
from tinkertable.games.chessrpg.pieces import BISHOP, EMPTY, KING, KNIGHT, PAWN, ROOK
from tinkertable.games.common.squares import NO_SQUARES, bit


@mypyc_attr(allow_interpreted_subclasses=True)
class Moves(Abilities):
    def chess_reach(self, square: i64) -> u64:
        """Where the piece's own pattern takes it, up to and including whatever stands in the way."""
        kind = self.kind_at(square)
        if kind == PAWN:
            return self.pawn_reach(square)
        if kind == KNIGHT:
            return knight_reach(square)
        if kind == KING:
            return king_reach(square)
        occupied = self.occupied()
        straight = rook_reach(square, occupied) if kind != BISHOP else NO_SQUARES
        return straight | bishop_reach(square, occupied) if kind != ROOK else straight

    def pawn_reach(self, square: i64) -> u64:
        side, occupied = self.side_at(square), self.occupied()
        forward: i64 = 8 - 16 * side
        reach = pawn_diagonals(side, square) & occupied
        if not occupied & bit(square + forward):
            reach |= bit(square + forward)
            if square >> 3 == 1 + 5 * side:
                reach |= bit(square + 2 * forward) & ~occupied
        return reach

    def en_passant_square(self, square: i64) -> u64:
        """The square behind a pawn that just stepped two, if the pawn here attacks it."""
        if self.double_stepper == NONE or self.kind_at(square) != PAWN:
            return 0
        return pawn_diagonals(self.mover, square) & bit(self.double_stepper + 8 - 16 * self.mover)

    def can_castle(self, king: i64, rook: i64) -> bool:
        return rook_reach(king, self.occupied()) & bit(rook) != 0 and not self.castling_refusal(king, rook)

    def castling_refusal(self, king: i64, rook: i64) -> str:
        """Why they could not castle even with nothing between them, as a template that `refusals` fills in, or ""."""
        if not self.rules.castling:
            return "Under these house rules, there is no castling."
        if not self.unmoved & bit(king):
            return "The king has moved, so it cannot castle."
        if not self.unmoved & bit(rook):
            return "Castling needs a rook that has never left {square}."
        # `refusals` has already reported a frozen king, which cannot move at all.
        if self.frozen_squares(self.mover) & (bit(king) | bit(rook)):
            return "The rook on {square} is next to the enemy king, so it is frozen and cannot castle."
        return ""

    def victim_of(self, origin: i64, target: i64) -> i64:
        """The square of the piece that a move attacks, or NONE."""
        if self.kind_at(target) != EMPTY:
            return target
        return self.double_stepper if self.en_passant_square(origin) & bit(target) else NONE

    def would_arrive(self, origin: i64, target: i64) -> bool:
        """Whether the piece would end up on the target, if no pawn shields."""
        victim = self.victim_of(origin, target)
        return victim == NONE or self.damage(origin, victim) >= self.health_at(victim)
