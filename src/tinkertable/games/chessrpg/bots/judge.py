# tinkertable: compiled
"""How the bots weigh a ChessRPG position under the rules in force."""

from collections.abc import Mapping
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.state import State
from tinkertable.games.chessrpg.board import distance, king_reach
from tinkertable.games.chessrpg.pieces import BISHOP, KIND_COUNT, KIND_NAMES, KING, PAWN, QUEEN
from tinkertable.games.chessrpg.rulebook import Rulebook
from tinkertable.games.chessrpg.rules import ChessRPGState
from tinkertable.games.common.squares import bit, count, lowest

#: By kind: how much of the board it commands, and what its ability adds.
_MOBILITY: Final = (8, 12, 13, 17, 28, 10)
_ABILITY: Final = (10, 60, 50, 80, 20, 0)
_HEALTH_STEPS: Final = 100
_WINNING_LEAD: Final = 400


class ChessRPGJudge(Judge):
    def __init__(self, rules: Rulebook, weights: Mapping[str, int]) -> None:
        self._shelter: i64 = weights["shelter"]
        self._formation: i64 = weights["formation"]
        self._closing_in: i64 = weights["closing in"]
        self._promotion: i64 = weights["promotion"]
        #: About the most that one piece's step can do for its side's placing.
        self.best_step: i64 = 55 * max(self._shelter, self._formation, self._closing_in, self._promotion) // 100
        able = [
            rules.pawn_shields,
            rules.knight_lends,
            rules.bishop_swaps,
            rules.rook_guards,
            rules.queen_cancels,
        ]
        # Damage beyond the toughest piece's health is wasted.
        toughest = max(list(rules.health))
        worths: list[i64] = []
        for kind in range(KIND_COUNT):
            punch = 2 + min(rules.attack[kind], toughest)
            ability = _ABILITY[kind] if kind != KING and able[kind] else 0
            for health in range(_HEALTH_STEPS):
                lost = (int(rules.health[kind]) - health) * weights["wounds"]
                vigour = max(100, 100 * (3 + int(rules.health[kind])) - lost)
                worth = _MOBILITY[kind] * int(punch) * vigour * 8 // (300 + 100 * int(toughest)) + ability
                worths.append(worth * weights.get(KIND_NAMES[kind], 100) // 100)
        self._worths = vec[i64](worths)

    def score(self, state: State, seat: i64) -> i64:
        board = cast(ChessRPGState, state)
        lead = self._material(board, seat) - self._material(board, 1 - seat)
        lead += self._placing(board, seat, lead) - self._placing(board, 1 - seat, -lead)
        # A lead fades as the draw for quiet turns nears, so the side in front keeps pressing.
        limit = board.rules.quiet_limit
        return lead - lead * board.quiet_turns // (2 * limit) if limit else lead

    def is_settled(self, state: State) -> bool:
        return cast(ChessRPGState, state).pending_attack == NONE

    def worth(self, kind: i64, health: i64) -> i64:
        return self._worths[kind * _HEALTH_STEPS + (health if health < _HEALTH_STEPS else i64(_HEALTH_STEPS - 1))]

    def _material(self, board: ChessRPGState, side: i64) -> i64:
        total: i64 = 0
        squares = board.pieces(side)
        while squares:
            square = lowest(squares)
            squares &= squares - 1
            total += self.worth(board.kind_at(square), board.health_at(square))
        if board.dead(side, QUEEN) and board.swapping_bishops(side):
            # A bishop is one turn from being that queen.
            gain = self.worth(QUEEN, board.full_health(QUEEN)) - self.worth(BISHOP, board.full_health(BISHOP))
            total += gain * 3 // 4 if gain > 0 else i64(0)
        return total

    def _placing(self, board: ChessRPGState, side: i64, lead: i64) -> i64:
        king, enemy_king = lowest(board.squares_of(side, KING)), lowest(board.squares_of(1 - side, KING))
        pawns = board.squares_of(side, PAWN)
        pull: i64 = 7 if lead > _WINNING_LEAD else 4
        # A king with room around it is harder to corner.
        total = (12 * count(board.shields_for(king)) + 3 * count(king_reach(king))) * self._shelter
        formation = 4 * count(board.guarded_squares(side)) + 3 * count(board.knight_lent_squares(side))
        total += (formation - 30 * count(board.frozen_squares(side))) * self._formation
        advance, nearness, others = i64(0), i64(0), board.pieces(side) & ~bit(king) & ~pawns
        while pawns:
            rank = lowest(pawns) >> 3 ^ 7 * side
            pawns &= pawns - 1
            advance += rank * rank * pull * self._promotion >> 1
        while others:
            far = distance(lowest(others), enemy_king)
            others &= others - 1
            nearness += 7 - (far if far > 2 else i64(2))
        total += advance + nearness * pull * self._closing_in
        return total // 100
