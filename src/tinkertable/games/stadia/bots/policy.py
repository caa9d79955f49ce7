# tinkertable: compiled
"""How the bots draft and arrange their figures."""

from typing import cast

from tinkertable.engine.parts.policy import Policy
from tinkertable.engine.state import State
from tinkertable.games.stadia.actions import READY, figure_of
from tinkertable.games.stadia.bots.judge import StadiaJudge
from tinkertable.games.stadia.elements import ELEMENT_COUNT, MAGIC
from tinkertable.games.stadia.position import ARRANGING, DRAFT
from tinkertable.games.stadia.rules import StadiaState


class StadiaPolicy(Policy):
    def __init__(self, judge: StadiaJudge) -> None:
        self._judge = judge

    def proposals(self, state: State) -> list[int]:
        board = cast(StadiaState, state)
        if board.phase == ARRANGING:
            return [action for action in board.legal_actions() if self._improves(board, action)] or [READY]
        if board.phase != DRAFT:
            return []
        offered = {action: int(figure_of(action)) for action in board.legal_actions()}
        likely = [self._likely_strength(board, element, list(offered.values())) for element in range(ELEMENT_COUNT)]
        regrets = {}
        for action, figure in offered.items():
            element = board.rules.elements[figure]
            regrets[action] = (likely[element] - int(self._judge.strengths[figure])) * (3 if element == MAGIC else 1)
        return sorted(regrets, key=lambda action: regrets[action])

    def _improves(self, board: StadiaState, action: int) -> bool:
        after = board.clone()
        after.apply(action)
        return action != READY and self._judge.side_score(after, board.mover, 2) > self._judge.side_score(
            board, board.mover, 2
        )

    def _likely_strength(self, board: StadiaState, element: int, offered: list[int]) -> int:
        """What a picker would get of this element by leaving it until later."""
        rivals = [int(self._judge.strengths[other]) for other in offered if board.rules.elements[other] == element]
        likely = sorted(rivals, reverse=True)[: 2 * board.rules.of_each]
        return sum(likely) // max(len(likely), 1)
