"""What Skyland Stadia's bots learn: how to draft, how to arrange, and how boldly to fight."""

from collections.abc import Mapping

from tinkertable.engine.parts.weights import EVERY_SIDE, Strategy, Values, Weight, Weights
from tinkertable.games.stadia.bots.judge import Matchups, StadiaJudge
from tinkertable.games.stadia.bots.policy import StadiaPolicy
from tinkertable.games.stadia.bots.search_hints import StadiaHints
from tinkertable.games.stadia.elements import ELEMENTS
from tinkertable.games.stadia.rules import StadiaState

_WEIGHTS = (
    *(
        Weight(
            f"drafting {name}",
            (30, 100, 400),
            lower=f"drafts {name.title()} later",
            higher=f"drafts {name.title()} sooner",
        )
        for name in ELEMENTS
    ),
    Weight(
        "counter-picks", (0, 100, 400), lower="ignores the enemy's picks", higher="picks what beats the enemy's Magic"
    ),
    Weight("swaps", (0, 100, 1000), lower="seldom swaps", higher="swaps to face the enemies that it beats"),
    Weight("numbers", lower="trades figures freely", higher="values every figure"),
    Weight("strength", lower="values strong and weak figures alike", higher="guards its strong figures"),
    Weight("magic", (50, 100, 200, 300), lower="risks its Magic figures", higher="stakes more on Magic figures"),
    Weight("attack", lower="attacks less", higher="hunts the enemy's Magic figures"),
    Weight("defence", (0, 50, 100, 200), lower="defends less", higher="keeps the enemy from its Magic figures"),
    Weight(
        "magic's caution", (0, 100, 200), lower="sends its Magic figures forward", higher="keeps its Magic figures back"
    ),
)


class StadiaWeights(Weights):
    usual_games = 1_200
    quick_positions = 1_500
    package = "tinkertable.games.stadia"

    def __init__(self, start: StadiaState) -> None:
        super().__init__({EVERY_SIDE: _WEIGHTS})
        self._matchups = Matchups(start)

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        judge = StadiaJudge(self._matchups, values[EVERY_SIDE])
        return Strategy(judge, StadiaHints(judge), StadiaPolicy(judge, values[EVERY_SIDE]))
