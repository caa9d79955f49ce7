"""No choice changes the odds, so there is nothing to learn."""

from collections.abc import Mapping

from tinkertable.engine.parts.weights import Strategy, Values, Weights
from tinkertable.games.bohrok.bots.judge import BohrokJudge
from tinkertable.games.bohrok.bots.planner import BohrokPlanner


class BohrokWeights(Weights):
    def __init__(self) -> None:
        super().__init__({})

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        return Strategy(BohrokJudge(), planner=BohrokPlanner())
