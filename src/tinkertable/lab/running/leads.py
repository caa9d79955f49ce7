# tinkertable: compiled
"""Who was ahead as a game went on."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.bots.search.budget import Budget
from tinkertable.bots.search.montecarlo import random_results
from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State

_POSITIONS_WITHOUT_A_JUDGE: Final = 256


def leaders(start: State, actions: vec[i64], judge: Judge | None, rng: Rng) -> list[int]:
    """The seat in the lead after each of the first nine tenths of the actions, or NONE."""
    state, found = start.clone(), list[int]()
    steps, done = i64(len(actions)), i64(0)
    for tenth in range(i64(1), 10):
        before = done
        while done < steps - 1 and (done < tenth * steps // 10 or (judge is not None and not judge.is_settled(state))):
            state.apply(actions[done])
            done += 1
        # Any difference at the very start belongs to the seats, and not to the play.
        found.append(_leader(state, judge, rng) if done > before else found[-1] if found else int(NONE))
    return found


def _leader(state: State, judge: Judge | None, rng: Rng) -> int:
    players: int = state.game.players
    seats = [seat for seat in range(players) if not state.is_out(seat)]
    if judge is None:
        scores = random_results(state, Budget(_POSITIONS_WITHOUT_A_JUDGE, None), rng)
    else:
        scores = [0.0] * players
        for seat in seats:
            standing = judge.standing(state, seat)
            scores[seat] = float(judge.score(state, seat) if standing is None else standing)
    best = seats[0]
    for seat in seats:
        best = seat if scores[seat] > scores[best] else best
    level = any(scores[seat] == scores[best] and state.team(seat) != state.team(best) for seat in seats)
    return NONE if level else best
