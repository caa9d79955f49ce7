# tinkertable: compiled
"""Which attacks, sacrifices and rolls of Skyland Stadia are worth searching."""

from typing import cast

from librt.vecs import append, vec
from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.search_hints import SearchHints
from tinkertable.engine.state import State, actions_of
from tinkertable.games.common.actions import origin_of, target_of
from tinkertable.games.common.squares import bit, lowest
from tinkertable.games.stadia.actions import PASS, ROLL, SACRIFICE
from tinkertable.games.stadia.bots.judge import CERTAIN, StadiaJudge
from tinkertable.games.stadia.elements import FACES, MAGIC
from tinkertable.games.stadia.position import BATTLE, TURN
from tinkertable.games.stadia.rules import StadiaState


class StadiaHints(SearchHints):
    def __init__(self, judge: StadiaJudge) -> None:
        self._judge = judge
        self._rolls = judge.matchups.rolls

    def urgency(self, state: State, action: i64) -> i64:
        """What an attack is expected to gain."""
        board = cast(StadiaState, state)
        if board.phase != TURN or action >= PASS or board.figure_at(target_of(action)) == NONE:
            return 0
        origin, target = origin_of(action), target_of(action)
        chance = self._judge.chances[board.figure_at(origin) * self._judge.figures + board.figure_at(target)]
        gain = (
            chance * self._judge.stake(board, target) - (CERTAIN - chance) * self._judge.stake(board, origin)
        ) // CERTAIN
        return gain if gain > 0 else i64(0)

    def quiet_margin(self, state: State) -> i64:
        board = cast(StadiaState, state)
        may_draw = 0 < board.rules.quiet_limit <= board.quiet_turns + 1
        return NONE if may_draw or board.phase != TURN or not board._all_compiled else self._judge.best_step

    def is_quiet(self, state: State, action: i64) -> bool:
        board = cast(StadiaState, state)
        is_a_step = action < PASS and board.figure_at(target_of(action)) == NONE
        return is_a_step and board.element_at(origin_of(action)) != MAGIC

    def urgent_depth(self) -> i64:
        return 2

    def worth_trying(self, state: State) -> vec[i64]:
        """Of the sacrifices, only the cheapest, and only if the roll is close enough for one to matter."""
        board, side = cast(StadiaState, state), state.actor
        if board.phase != BATTLE or side is None or not board._has_fast_actions:
            return actions_of(state)
        answers = vec[i64]([PASS])
        lead = board.standing_margin(board.face) * (1 if side == board.mover else -1)
        bonus = board.sacrifice_bonus(board.face)
        if -lead > bonus or lead > (bonus if board.defender_follows() else i64(0)):
            return answers
        others, cheapest = board.figures(side) & ~bit(board.fighter_square(side)), NONE
        while others:
            if cheapest == NONE or self._judge.stake(board, lowest(others)) < self._judge.stake(board, cheapest):
                cheapest = lowest(others)
            others &= others - 1
        return append(answers, SACRIFICE + cheapest)

    def chances(self, state: State) -> list[tuple[int, float]]:
        """One face for each way that the battle can go. A tie only leads to another roll, so it is left out."""
        board = cast(StadiaState, state)
        if board.phase != BATTLE:
            return state.chance_outcomes()
        close_matters = board.can_sacrifice(board.attacker_square) or board.can_sacrifice(board.battle_square)
        pair = board.figure_at(board.attacker_square) * self._judge.figures + board.figure_at(board.battle_square)
        battle = int(((pair * 2 + board.mover) * 4 + board.spent) * 2 + i64(close_matters))
        # A variant's battles may depend on more than who fights.
        if battle not in self._rolls or not board._all_compiled:
            self._rolls[battle] = self._distinct_rolls(board, close_matters)
        return self._rolls[battle]

    def _distinct_rolls(self, board: StadiaState, close_matters: bool) -> list[tuple[int, float]]:
        """The likeliest comes last, where a search can cut it short."""
        faces: dict[int, list[int]] = {}
        for face in range(1, FACES + 1):
            margin, bonus = int(board.standing_margin(face)), int(board.sacrifice_bonus(face))
            closeness = 3 if not close_matters or abs(margin) > bonus else 2 if abs(margin) == bonus else 1
            if margin:
                faces.setdefault(closeness if margin > 0 else -closeness, []).append(face)
        deciding = sum([len(alike) for alike in faces.values()])
        return [(ROLL + alike[0], len(alike) / deciding) for alike in sorted(faces.values(), key=len)] or [
            (ROLL + 1, 1.0)
        ]
