"""What the base game's bots learn."""

from collections.abc import Mapping

from tinkertable.engine.parts.weights import EVERY_SIDE, Strategy, Values, Weight, Weights
from tinkertable.games.families.island.bots.planner import QuestPlanner
from tinkertable.games.families.island.bots.weights import QUEST_WEIGHTS
from tinkertable.games.makuta.bots.judge import MakutaJudge

_WEIGHTS = (
    Weight("early keys", (0, 40, 100, 250), lower="leaves keys until it sees the locks", higher="gathers keys early"),
    Weight("keys", lower="grows strong before it gathers keys", higher="puts keys before strength"),
    Weight("seeking the temple", lower="is in no hurry to find the Temple", higher="hurries to find the Temple"),
    Weight(
        "fear of makuta",
        (0, 40, 100, 200, 300),
        lower="tries long shots at Makuta",
        higher="waits until it is strong for Makuta",
    ),
)


class MakutaWeights(Weights):
    package = "tinkertable.games.makuta"

    def __init__(self) -> None:
        super().__init__({EVERY_SIDE: (*QUEST_WEIGHTS, *_WEIGHTS)})

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        judge = MakutaJudge(values[EVERY_SIDE])
        return Strategy(judge, planner=QuestPlanner(judge))
