"""A player's costliest decisions in a finished game, judged from what that player could know at the time."""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev

from tinkertable.bots.levels import RandomBot, bot
from tinkertable.bots.review import weight_of
from tinkertable.bots.search.alphabeta import AlphaBeta
from tinkertable.bots.search.budget import Budget
from tinkertable.bots.search.lookahead import Lookahead
from tinkertable.bots.search.montecarlo import result_for
from tinkertable.bots.strategies import Shipped
from tinkertable.engine.game import Game
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.parts.planner import Planner
from tinkertable.engine.parts.weights import Strategy
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State

MOST_REGRETS = 3
#: As a share of the lead. On a chessboard it is about half a pawn.
LEAST_COST = 0.02
#: How many of a seat's decisions get a second, closer look.
_SHORTLIST = 7
_ENDLESS = 1 << 60


@dataclass(frozen=True)
class Regret:
    #: How many steps had been played before the decision.
    step: int
    seat: int
    better: int
    #: How much of the lead it gave away, from 0 to 1.
    cost: float


@dataclass(frozen=True)
class _Decision:
    step: int
    seat: int
    guess: State
    played: int


@dataclass(frozen=True)
class _Look:
    """How closely decisions are examined."""

    #: For all the decisions together.
    seconds: float
    positions: int
    depth: int
    rollouts: int
    #: Each look meets other luck, so that the second tests what the first picked out.
    seed: int
    #: How many standard errors a cost must stand clear of luck.
    caution: float


_FIRST_LOOK = _Look(seconds=5, positions=20_000, depth=2, rollouts=3, seed=1, caution=0)
_SECOND_LOOK = _Look(seconds=7, positions=300_000, depth=4, rollouts=48, seed=2, caution=2)


def regrets(game: Game, start: str | None, actions: Sequence[int], seats: Collection[int]) -> list[Regret]:
    """Up to three for each of the seats, the costliest first."""
    decisions = {one.step: one for one in _decisions(game.new_state(start), actions, seats)}
    strategy = Shipped().strategy(game, Rng(0))
    suspects = _costliest(_examined([*decisions.values()], strategy, _FIRST_LOOK), _SHORTLIST)
    confirmed = _examined([decisions[one.step] for one in suspects], strategy, _SECOND_LOOK)
    return _costliest([one for one in confirmed if one.cost >= LEAST_COST], MOST_REGRETS)


def _decisions(state: State, actions: Sequence[int], seats: Collection[int]) -> Iterator[_Decision]:
    for step, action in enumerate(actions):
        if (seat := state.actor) is not None and seat in seats and len(state.legal_actions()) > 1:
            yield _Decision(step, seat, state.guess(seat, Rng(step)), action)
        state.apply(action)


def _costliest(found: list[Regret], most_each: int) -> list[Regret]:
    ranked = sorted(found, key=lambda one: -one.cost)
    return [one for n, one in enumerate(ranked) if sum(other.seat == one.seat for other in ranked[:n]) < most_each]


def _examined(decisions: list[_Decision], strategy: Strategy, look: _Look) -> list[Regret]:
    # If time runs out, those that were left out are spread over the whole game.
    Rng(look.seed).shuffle(decisions)
    found, deadline = [], time.monotonic() + look.seconds
    for done, decision in enumerate(decisions):
        if (left := deadline - time.monotonic()) <= 0:
            break
        better, cost = _compared(decision, strategy, replace(look, seconds=left / (len(decisions) - done)))
        if better != decision.played and cost > 0:
            found.append(Regret(decision.step, decision.seat, better, cost))
    return found


def _compared(decision: _Decision, strategy: Strategy, look: _Look) -> tuple[int, float]:
    """The action that the bots prefer, and how much more of the lead it keeps."""
    judge, guess = strategy.judge, decision.guess
    if judge is not None and strategy.planner is not None:
        return _by_planning(decision, judge, strategy.planner, look)
    if judge is None or guess.game.has_secrets:
        return _by_playing_out(decision, look)
    # Where a policy plays, as in a shop or a draft, no search can see what a choice is worth.
    if strategy.policy is not None and strategy.policy.proposals(guess):
        return decision.played, 0
    return _by_searching(decision, judge, strategy, look)


def _by_searching(decision: _Decision, judge: Judge, strategy: Strategy, look: _Look) -> tuple[int, float]:
    seat, guess = decision.seat, decision.guess
    search = AlphaBeta(judge, strategy.hints, seat, Budget(look.positions, look.seconds / 2))
    better, cost = search.choose(guess, look.depth + 1, 0, Rng(look.seed)), 0.0
    budget = Budget(look.positions, look.seconds / 2)

    def share_after(action: int, depth: int) -> float:
        after = guess.clone()
        after.apply(action)
        if after.outcome is not None:
            return result_for(after, seat)
        return _share(AlphaBeta(judge, strategy.hints, seat, budget).value(after, depth), judge)

    for depth in range(1, look.depth + 1) if better != decision.played else ():
        deeper = share_after(better, depth) - share_after(decision.played, depth)
        # The two can be compared only if both were searched equally deep.
        if budget.used_up:
            break
        cost = deeper
    return better, cost


def _by_planning(decision: _Decision, judge: Judge, planner: Planner, look: _Look) -> tuple[int, float]:
    better = int(planner.plan(decision.guess, 0, Rng(0)))
    lookahead = Lookahead(judge, planner, decision.guess, decision.seat, Budget(_ENDLESS, None))
    gains = [
        _share(lookahead.rollout(better, seed), judge) - _share(lookahead.rollout(decision.played, seed), judge)
        for seed in (_seeds(look) if better != decision.played else ())
    ]
    return better, _least_gain(gains, look)


def _by_playing_out(decision: _Decision, look: _Look) -> tuple[int, float]:
    guess, seat = decision.guess, decision.seat
    better = bot("hard", look.seed, look.seconds / 2).choose(guess)

    def result_after(action: int, seed: int) -> float:
        state, player = guess.guess(seat, Rng(seed)), RandomBot(seed)
        state.apply(action)
        for _ in range(state.game.max_decisions):
            if state.actor is None:
                break
            state.apply(player.choose(state))
        return result_for(state, seat)

    # A game played at random says far less than a planner's rollout does, and costs far less.
    many = replace(look, rollouts=20 * look.rollouts, seconds=look.seconds / 2)
    seeds = _seeds(many) if better != decision.played else ()
    return better, _least_gain([result_after(better, one) - result_after(decision.played, one) for one in seeds], look)


def _seeds(look: _Look) -> Iterator[int]:
    """One for each pair of rollouts, while time lasts."""
    rng, deadline = Rng(look.seed), time.monotonic() + look.seconds
    for _ in range(look.rollouts):
        yield rng.below(_ENDLESS)
        if time.monotonic() > deadline:
            return


def _least_gain(gains: list[float], look: _Look) -> float:
    if len(gains) < 3:
        return fmean(gains) if gains and not look.caution else 0
    return fmean(gains) - look.caution * stdev(gains) / float(len(gains) ** 0.5)


def _share(lead: int, judge: Judge) -> float:
    own = weight_of(lead, judge)
    return own / (own + weight_of(-lead, judge))
