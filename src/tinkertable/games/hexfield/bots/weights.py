"""Each seat learns for itself, since the first move changes who must give ground."""

from collections.abc import Mapping, Sequence

from tinkertable.engine.parts.weights import Strategy, Values, Weights
from tinkertable.engine.state import State
from tinkertable.games.families.duel.bots.judge import BattleJudge, JudgeBySeat
from tinkertable.games.families.duel.bots.search_hints import BattleHints
from tinkertable.games.families.duel.bots.weights import BATTLE_WEIGHTS


class HexfieldWeights(Weights):
    usual_games = 2_400
    usual_length = 120
    longest_practice = 150
    practice_depth = 3
    package = "tinkertable.games.hexfield"

    def __init__(self, seats: Sequence[str]) -> None:
        super().__init__(dict.fromkeys(seats, BATTLE_WEIGHTS))

    def side_of(self, state: State, seat: int) -> str:
        return [*self.sides][seat]

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        return Strategy(JudgeBySeat([BattleJudge(values[side]) for side in self.sides]), BattleHints())
