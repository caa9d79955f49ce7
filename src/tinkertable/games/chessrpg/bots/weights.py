"""What ChessRPG's bots learn: each piece's worth, and how much its place matters."""

from collections.abc import Mapping, Sequence

from tinkertable.engine.parts.weights import EVERY_SIDE, Strategy, Values, Weight, Weights
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State
from tinkertable.games.chessrpg.bots.judge import ChessRPGJudge
from tinkertable.games.chessrpg.bots.search_hints import ChessRPGHints
from tinkertable.games.chessrpg.pieces import BLACK, KIND_NAMES, KING, WHITE
from tinkertable.games.chessrpg.rules import ChessRPGState
from tinkertable.games.common.squares import each

_WORTHS = (50, 70, 100, 140, 200)
_WEIGHTS = (
    *(
        Weight(name, _WORTHS, lower=f"gives up a {name} more readily", higher=f"holds on to a {name}")
        for name in KIND_NAMES[:KING]
    ),
    Weight("wounds", (0, 50, 100, 150), lower="cares less about wounds", higher="cares more about wounds"),
    Weight("shelter", lower="shelters its king less", higher="shelters its king more"),
    Weight("formation", lower="keeps its pieces together less", higher="keeps its pieces by its rooks and knights"),
    Weight("closing in", lower="hangs back", higher="closes in on the king"),
    Weight("promotion", lower="keeps its pawns at home", higher="pushes its pawns"),
)
#: In percent: the chance that a piece is missing from a handicapped start.
_MISSING = 20


class ChessRPGWeights(Weights):
    usual_games = 2_400
    quick_positions = 600
    package = "tinkertable.games.chessrpg"

    def __init__(self, start: ChessRPGState) -> None:
        super().__init__({EVERY_SIDE: _WEIGHTS})
        self._start = start

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        judge = ChessRPGJudge(self._start.rules, values[EVERY_SIDE])
        return Strategy(judge, ChessRPGHints(judge))

    def worths(self) -> Mapping[str, int]:
        judge = ChessRPGJudge(self._start.rules, self.starts[EVERY_SIDE])
        return {KIND_NAMES[kind]: judge.worth(kind, self._start.full_health(kind)) for kind in range(KING)}

    def handicapped(self, rng: Rng) -> tuple[State, Sequence[int]]:
        state, surplus = self._start.clone(), [0] * KING
        for kind in range(KING):
            for side in (WHITE, BLACK):
                for square in each(state.squares_of(side, kind)):
                    # It is not counted as dead, or a bishop could bring it back.
                    if rng.below(100) < _MISSING:
                        state.lift(square)
                        surplus[kind] += 1 if side == BLACK else -1
        return state, surplus
