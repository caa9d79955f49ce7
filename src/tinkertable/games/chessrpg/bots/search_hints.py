# tinkertable: compiled
"""Which ChessRPG actions a search tries first."""

from typing import cast

from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.search_hints import SearchHints
from tinkertable.engine.state import State
from tinkertable.games.chessrpg.actions import PLAIN_FORM, SWAP_FORM
from tinkertable.games.chessrpg.bots.judge import ChessRPGJudge
from tinkertable.games.chessrpg.pieces import EMPTY, KING, QUEEN
from tinkertable.games.chessrpg.rules import ChessRPGState
from tinkertable.games.common.actions import form_of, origin_of, target_of


class ChessRPGHints(SearchHints):
    def __init__(self, judge: ChessRPGJudge) -> None:
        self._judge = judge

    def urgency(self, state: State, action: i64) -> i64:
        board, form = cast(ChessRPGState, state), form_of(action)
        if form >= SWAP_FORM:
            return 0
        origin, target = origin_of(action), target_of(action)
        if form == PLAIN_FORM and board.kind_at(target) == EMPTY and board.double_stepper == NONE:
            return 0
        gain = self._judge.worth(QUEEN, 1) if form == QUEEN else i64(0)
        victim = board.victim_of(origin, target)
        if victim == NONE or form not in (PLAIN_FORM, QUEEN):
            return gain
        if board.kind_at(victim) == KING:
            return 1 << 24
        if not board.would_arrive(origin, target):
            return 0
        gain += self._judge.worth(board.kind_at(victim), board.health_at(victim))
        return gain * 8 + KING - board.kind_at(origin)

    def quiet_margin(self, state: State) -> i64:
        board = cast(ChessRPGState, state)
        may_draw = 0 < board.rules.quiet_limit <= board.quiet_turns + 1 or not board.rules.no_action_passes
        return NONE if may_draw or board.pending_attack != NONE or not board._all_compiled else self._judge.best_step

    def is_quiet(self, state: State, action: i64) -> bool:
        board, origin = cast(ChessRPGState, state), origin_of(action)
        is_a_step = form_of(action) == PLAIN_FORM and board.victim_of(origin, target_of(action)) == NONE
        return is_a_step and board.kind_at(origin) != KING
