# tinkertable: compiled
"""The ability cards and rulings in force, in the form that the compiled rules read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.fields.kinds import Shared
from tinkertable.games.chessrpg.pieces import KIND_NAMES

if TYPE_CHECKING:
    from tinkertable.games.chessrpg.options import ChessRPGOptions


class Rulebook(Shared):
    def __init__(self, options: ChessRPGOptions) -> None:
        super().__init__(options)
        self.attack = vec[i64]([getattr(options.pieces, kind).attack for kind in KIND_NAMES])
        self.health = vec[i64]([getattr(options.pieces, kind).health for kind in KIND_NAMES])
        self.king_freezes = options.abilities.king
        self.queen_cancels = options.abilities.queen
        self.bishop_swaps = options.abilities.bishop
        self.knight_lends = options.abilities.knight
        self.rook_guards = options.abilities.rook
        self.pawn_shields = options.abilities.pawn
        self.rook_guards_rooks = options.rook_guards_rooks
        self.rook_guards_king = options.rook_guards_king
        self.bishop_swaps_for_bishop = options.bishop_swaps_for_bishop
        self.frozen_bishop_swaps = options.frozen_bishop_swaps
        self.frozen_pawn_shields = options.frozen_pawn_shields
        self.castling = options.castling
        self.en_passant = options.en_passant
        self.no_action_passes = options.no_action == "pass"
        self.no_action_loses = options.no_action == "lose"
        self.quiet_limit: i64 = options.draw_after_quiet_turns
