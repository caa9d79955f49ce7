# tinkertable: compiled
"""Each piece's attack, health and ability, such as the rook's guard. A variant can override each method."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr, u64

from tinkertable.games.chessrpg.board import FIRST_RANK, LAST_RANK, around, bishop_reach, king_reach, rook_reach
from tinkertable.games.chessrpg.pieces import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE
from tinkertable.games.chessrpg.position import Position
from tinkertable.games.common.squares import NO_SQUARES, bit, lowest


@mypyc_attr(allow_interpreted_subclasses=True)
class Abilities(Position):
    def damage(self, attacker: i64, victim: i64) -> i64:
        """What the piece on one square deals to the piece on another."""
        return self.rules.attack[self.kind_at(attacker)]

    def full_health(self, kind: i64) -> i64:
        return self.rules.health[kind]

    def frozen_squares(self, side: i64) -> u64:
        """King: the side's pieces next to the enemy king cannot move or attack."""
        near = self.next_to_enemy_king(side)
        return near if near and not self.queen_sees_king(side) else NO_SQUARES

    def next_to_enemy_king(self, side: i64) -> u64:
        return around(self.squares_of(1 - side, KING)) & self.pieces(side) if self.rules.king_freezes else NO_SQUARES

    def queen_sees_king(self, side: i64) -> bool:
        """Queen: a clear line to the enemy king cancels his ability."""
        enemy_king = self.squares_of(1 - side, KING)
        if not self.rules.queen_cancels or not enemy_king:
            return False
        square, occupied = lowest(enemy_king), self.occupied()
        return (rook_reach(square, occupied) | bishop_reach(square, occupied)) & self.squares_of(side, QUEEN) != 0

    def swapping_bishops(self, side: i64) -> u64:
        """Bishop: as the turn, it changes places with one of its side's dead."""
        bishops = self.squares_of(side, BISHOP) if self.rules.bishop_swaps else NO_SQUARES
        return bishops if self.rules.frozen_bishop_swaps else bishops & ~self.frozen_squares(side)

    def comeback_refusal(self, side: i64, kind: i64, square: i64) -> str:
        """Why a dead piece of this kind cannot replace the bishop here, or "" if it can."""
        if kind == PAWN and self.promotion_rank(side) & bit(square):
            return "A pawn cannot come back on the rank where it promotes."
        if kind == BISHOP and not self.rules.bishop_swaps_for_bishop:
            return "Under these house rules, a bishop cannot swap for a bishop."
        return ""

    def knight_lent_squares(self, side: i64) -> u64:
        """Knight: friends next to it have its moves and attacks too."""
        knights = self.squares_of(side, KNIGHT)
        return around(knights) & self.pieces(side) & ~knights if self.rules.knight_lends else NO_SQUARES

    def guarded_squares(self, side: i64) -> u64:
        """Rook: friends next to it cannot be attacked."""
        if not self.rules.rook_guards:
            return 0
        rooks = self.squares_of(side, ROOK)
        guarded = around(rooks) & self.pieces(side)
        if not self.rules.rook_guards_rooks:
            guarded &= ~rooks
        if not self.rules.rook_guards_king:
            guarded &= ~self.squares_of(side, KING)
        return guarded

    def shields_for(self, victim: i64) -> u64:
        """Pawn: one next to an attacked friend may take the hit instead."""
        side = self.side_at(victim)
        pawns = king_reach(victim) & self.squares_of(side, PAWN) if self.rules.pawn_shields else NO_SQUARES
        return pawns if self.rules.frozen_pawn_shields else pawns & ~self.frozen_squares(side)

    def promotion_rank(self, side: i64) -> u64:
        return LAST_RANK if side == WHITE else FIRST_RANK
