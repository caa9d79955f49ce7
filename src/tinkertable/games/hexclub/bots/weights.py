"""What the club's bots learn: what to buy, when to fight, and whom to spare."""

from collections.abc import Mapping

from tinkertable.engine.parts.weights import APPETITES, EVERY_SIDE, Strategy, Values, Weight, Weights
from tinkertable.games.families.duel.bots.weights import BATTLE_WEIGHTS
from tinkertable.games.hexclub.bots.judge import ClubJudge
from tinkertable.games.hexclub.bots.policy import ClubPolicy
from tinkertable.games.hexclub.bots.search_hints import ClubHints
from tinkertable.games.hexclub.options import HexclubOptions

_HABITS = (
    Weight("saving", (0, 100, 200, 400), start=0, higher="saves its coins for a bargain"),
    Weight("boldness", (0, 40, 100, 300), lower="rests unless it is the stronger", higher="fights against the odds"),
    Weight("mercy", (0, 100, 300, 1000), lower="kills more often", higher="spares more often"),
    Weight("haste", (0, 100, 400), lower="kills its only rival in reach", higher="keeps a rival in reach alive"),
)


class ClubWeights(Weights):
    usual_games = 4_000
    quick_positions = 600
    package = "tinkertable.games.hexclub"

    def __init__(self, options: HexclubOptions) -> None:
        appetites = [Weight(f"buying {good.name}", APPETITES, appetite_for=good.name) for good in options.goods]
        super().__init__({EVERY_SIDE: (*appetites, *_HABITS, *BATTLE_WEIGHTS)})
        self._options = options

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        return Strategy(ClubJudge(values[EVERY_SIDE]), ClubHints(), ClubPolicy(self._options, values[EVERY_SIDE]))
