"""What Hexagon Battlefield's bots learn.

Two seats with the same equipment share their weights. If each had its own, the better set would pass for a better seat.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tinkertable.engine.parts.weights import EVERY_SIDE, Strategy, Values, Weights
from tinkertable.engine.state import State
from tinkertable.games.families.duel.bots.judge import BattleJudge, JudgeBySeat
from tinkertable.games.families.duel.bots.search_hints import BattleHints
from tinkertable.games.families.duel.bots.weights import BATTLE_WEIGHTS

#: With no dice, only a bot's misjudgements make one game differ from the next.
#: A stronger liking for a place would drown them.
_WEIGHTS = [replace(one, steps=(0, 15, 30)) if one.name in ("centre", "initiative") else one for one in BATTLE_WEIGHTS]


class HexfieldWeights(Weights):
    usual_games = 2_400
    usual_length = 120
    longest_practice = 150
    practice_depth = 3
    quick_positions = 2_000
    package = "tinkertable.games.hexfield"

    def __init__(self, seats: Sequence[str], differ: bool) -> None:
        self._names, self._seats = seats, seats if differ else [EVERY_SIDE] * len(seats)
        super().__init__(dict.fromkeys(self._seats, _WEIGHTS))

    def side_of(self, state: State, seat: int) -> str:
        return self._seats[seat]

    def stand_ins(self, side: str) -> Sequence[str]:
        return self._names if side == EVERY_SIDE else (EVERY_SIDE,)

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        return Strategy(JudgeBySeat([BattleJudge(values[side]) for side in self._seats]), BattleHints())
