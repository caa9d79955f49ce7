"""Who was ahead during a finished game, by the bots' own judgement."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tinkertable.bots.search import montecarlo
from tinkertable.bots.search.alphabeta import AlphaBeta
from tinkertable.bots.search.budget import Budget
from tinkertable.bots.strategies import untrained
from tinkertable.engine.game import Game
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import CHANCE, State

_MOST_MOMENTS = 200
_POSITIONS_EACH = 6_000
_SECONDS_IN_ALL = 6.0
_DEPTH = 2
#: The smallest change in a seat's share of the lead that counts as a swing.
_LEAST_SWING = 0.12
_CLEAR_LEAD = 0.04
_MOST_TURNING_POINTS = 3


@dataclass(frozen=True)
class Moment:
    #: How many steps had been played.
    step: int
    #: By seat. They add up to 1, and order the seats, but they are not measured chances of winning.
    shares: tuple[float, ...]


@dataclass(frozen=True)
class TurningPoint:
    #: Which of the moments, and who gained on the way to it.
    index: int
    seat: int


def moments(game: Game, start: str | None, actions: Sequence[int]) -> list[Moment]:
    """Who is ahead, at evenly spread steps of the game that are not in the middle of a battle."""
    state, found = game.new_state(start), list[Moment]()
    gap, seconds = len(actions) // _MOST_MOMENTS + 1, _SECONDS_IN_ALL / min(len(actions) + 1, _MOST_MOMENTS)
    last_actor = 0
    for step in range(len(actions) + 1):
        due = not found or step >= found[-1].step + gap or step == len(actions)
        # Within a round of long turns the lead only goes to whoever has just played.
        if game.table_style.has_long_turns and 0 < step < len(actions):
            due = due and state.actor is not None and state.actor < last_actor
        last_actor = state.actor or 0
        if due and state.actor != CHANCE and (state.outcome or game.judge is None or game.judge.is_settled(state)):
            found.append(Moment(step, _shares(state, seconds)))
        if step < len(actions):
            state.apply(actions[step])
    return found


def turning_points(found: Sequence[Moment], winners: Sequence[int]) -> list[TurningPoint]:
    """The largest swings that were not undone at once, and where the winner took the lead for good."""
    swings = []
    # The last step only brings the result that everyone knows.
    for index, (before, after) in enumerate(pairwise(found[:-1]), start=1):
        earlier, later = found[max(index - 2, 0)], found[index + 1]
        for seat, share in enumerate(after.shares):
            gain = min(share, later.shares[seat]) - max(before.shares[seat], earlier.shares[seat])
            swings.append((gain, index, seat))
    chosen: list[TurningPoint] = []
    candidates = [
        TurningPoint(index, seat) for gain, index, seat in sorted(swings, reverse=True) if gain >= _LEAST_SWING
    ]
    for point in [*candidates[:1], *_lead_for_good(found, winners), *candidates[1:]]:
        if len(chosen) < _MOST_TURNING_POINTS and all(abs(point.index - other.index) > 2 for other in chosen):
            chosen.append(point)
    return sorted(chosen, key=lambda point: point.index)


def _lead_for_good(found: Sequence[Moment], winners: Sequence[int]) -> list[TurningPoint]:
    def leads(moment: Moment) -> bool:
        others = [share for seat, share in enumerate(moment.shares) if seat not in winners]
        return bool(winners) and moment.shares[winners[0]] > max(others, default=1) + _CLEAR_LEAD

    last_doubt = max((index for index, moment in enumerate(found) if not leads(moment)), default=len(found))
    return [TurningPoint(last_doubt + 1, winners[0])] if last_doubt + 1 < len(found) else []


def _shares(state: State, seconds: float) -> tuple[float, ...]:
    seats, judge = range(state.game.players), state.game.judge
    if state.outcome is not None:
        weights = [float(seat in state.outcome.winners or not state.outcome.winners) for seat in seats]
    elif judge is None:
        weights = montecarlo.random_results(state, Budget(_POSITIONS_EACH, seconds), Rng(0))
    else:
        known = [_lead(judge, state, seat, seconds / len(seats)) for seat in seats]
        weights = [0 if state.is_out(seat) else weight_of(known[seat], judge) for seat in seats]
    return tuple(weight / (sum(weights) or 1) for weight in weights)


def weight_of(lead: int, judge: Judge) -> float:
    """A seat's share is its weight over the sum of all of them."""
    return math.exp(4 * max(-1, min(lead / judge.worth_of_a_win(), 1)))


def _lead(judge: Judge, state: State, seat: int, seconds: float) -> int:
    if (standing := judge.standing(state, seat)) is not None:
        return standing
    strategy = untrained(state.game)
    # This search would let every seat act on all the secrets, and is no help where a policy plays.
    if state.game.has_secrets or (strategy.policy and strategy.policy.proposals(state)):
        return judge.score(state, seat)
    return AlphaBeta(judge, strategy.hints, seat, Budget(_POSITIONS_EACH, seconds)).value(state, _DEPTH)
