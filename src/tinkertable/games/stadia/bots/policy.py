# tinkertable: compiled
"""How the bots draft and arrange their figures."""

from collections.abc import Mapping
from typing import cast

from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.policy import Policy
from tinkertable.engine.state import State
from tinkertable.games.stadia.actions import READY, figure_of
from tinkertable.games.stadia.bots.judge import StadiaJudge
from tinkertable.games.stadia.elements import ELEMENT_COUNT, ELEMENTS, MAGIC
from tinkertable.games.stadia.position import ARRANGING, DRAFT
from tinkertable.games.stadia.rules import StadiaState


class StadiaPolicy(Policy):
    def __init__(self, judge: StadiaJudge, weights: Mapping[str, int]) -> None:
        self._judge = judge
        self._weights = weights

    def proposals(self, state: State) -> list[int]:
        board = cast(StadiaState, state)
        if board.phase == ARRANGING:
            gains = {action: self._gain(board, action) for action in board.legal_actions() if action != READY}
            return sorted([swap for swap in gains if gains[swap] > 0], key=lambda swap: -gains[swap]) or [READY]
        return self._picks(board) if board.phase == DRAFT else []

    def _gain(self, board: StadiaState, swap: int) -> int:
        after, judge, side = board.clone(), self._judge, board.mover
        after.apply(swap)
        facing = int(judge.facing(after, side) - judge.facing(board, side)) * self._weights["swaps"] // 100
        return facing + int(judge.score(after, side) - judge.score(board, side))

    def _picks(self, board: StadiaState) -> list[int]:
        """First the figure that is furthest ahead of what its element would yield later."""
        offered = {action: int(figure_of(action)) for action in board.legal_actions()}
        foes = [foe for foe in board.team_of(1 - board.mover) if foe != NONE]
        merits = {figure: self._merit(board, figure, foes) for figure in offered.values()}
        likely: list[int] = []
        for element in range(ELEMENT_COUNT):
            rivals = sorted([merits[other] for other in merits if board.rules.elements[other] == element], reverse=True)
            best = rivals[: 2 * board.rules.of_each]
            likely.append(sum(best) // max(len(best), 1))
        leads = {}
        for action, figure in offered.items():
            element = board.rules.elements[figure]
            haste = self._weights[f"drafting {ELEMENTS[element]}"] * (3 if element == MAGIC else 1)
            leads[action] = (merits[figure] - likely[element]) * haste
        return sorted(leads, key=lambda action: -leads[action])

    def _merit(self, board: StadiaState, figure: int, foes: list[int]) -> int:
        """Its strength, and its chances against the Magic figures that the enemy has picked."""
        judge = self._judge
        prey = [foe for foe in foes if board.rules.elements[foe] == MAGIC]
        chances = sum([int(judge.chances[figure * judge.figures + foe]) for foe in prey])
        return int(judge.matchups.strengths[figure]) + chances * self._weights["counter-picks"] // 20
