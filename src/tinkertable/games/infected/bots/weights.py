"""What Infected's bots learn. The teams have different powers, so each learns for itself."""

from collections.abc import Mapping

from tinkertable.engine.parts.weights import Strategy, Values, Weight, Weights
from tinkertable.engine.state import State
from tinkertable.games.families.island.bots.planner import QuestPlanner
from tinkertable.games.families.island.bots.weights import QUEST_WEIGHTS
from tinkertable.games.infected.bots.judge import InfectedJudge

_TEAMS = "Free", "Infected"
_WEIGHTS = (
    Weight("battles", (25, 100, 400, 1600), lower="gathers tokens before it hunts", higher="hunts its opponents"),
    Weight(
        "fear of battles",
        (25, 60, 100, 200, 400),
        lower="battles against the odds",
        higher="battles only when it is the stronger",
    ),
    Weight("impatience", (0, 100, 400), lower="waits for a better chance", higher="tires of waiting sooner"),
    Weight(
        "keeping away",
        (0, 100, 400),
        lower="stops beside stronger opponents",
        higher="keeps away from stronger opponents",
    ),
)


class InfectedWeights(Weights):
    usual_games = 8_000
    package = "tinkertable.games.infected"

    def __init__(self) -> None:
        super().__init__(dict.fromkeys(_TEAMS, (*QUEST_WEIGHTS, *_WEIGHTS)))

    def side_of(self, state: State, seat: int) -> str:
        return _TEAMS[state.team(seat)]

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        judge = InfectedJudge(*(values[team] for team in _TEAMS))
        return Strategy(judge, planner=QuestPlanner(judge))
