# tinkertable: compiled
"""Choosing among a plan's alternatives, by letting the plan play every side for a few rounds after each."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from tinkertable.bots.search.budget import Budget
from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.parts.planner import Planner
from tinkertable.engine.rng import Rng, mix
from tinkertable.engine.state import CHANCE, State, chance_action

_IMAGINED_NOISE: Final = 20
#: A step of a plan counts as this many positions, and as one more for every few bytes of the position.
_STEP: Final = 12
_BYTES_FOR_ONE_MORE: Final = 48
_MOST_SEATS: Final = 64


class _Alternative:
    """An action, and what it has gained over the plan's own in each rollout."""

    def __init__(self, action: int) -> None:
        self.action = action
        self.total = 0.0
        self._squares = 0.0
        self._count = 0.0

    def add(self, gain: float) -> None:
        self.total += gain
        self._squares += gain * gain
        self._count += 1

    def least_gain(self) -> float:
        """The mean, less its standard error."""
        if self._count == 0:
            return 0.0
        mean = self.total / self._count
        return mean - sqrt(max(0.0, self._squares / self._count - mean * mean) / self._count)


class Lookahead:
    """The rollouts for one decision."""

    def __init__(self, judge: Judge, planner: Planner, state: State, seat: i64, budget: Budget) -> None:
        self._judge = judge
        self._planner = planner
        self._state = state
        self._seat = seat
        self._budget = budget
        self._has_secrets: bool = state.game.has_secrets
        self._step: i64 = _STEP + len(state.key()) // _BYTES_FOR_ONE_MORE

    def choose(self, actions: list[int], rng: Rng) -> int:
        """The first action is the plan's own. It stands unless another does better by more than luck explains."""
        own, others = actions[0], [_Alternative(action) for action in actions[1:]]
        rollouts = self._planner.rollouts()
        for done in range(i64(1), rollouts + 1):
            # Every action meets the same luck, and the same guess at any secrets.
            seed = rng.below(1 << 60)
            usual = self.rollout(own, seed)
            for other in others:
                gain = self.rollout(other.action, seed) - usual
                if not self._budget.used_up:
                    other.add(float(gain))
            others.sort(key=lambda other: -other.least_gain())
            if done == (rollouts + 1) // 2:
                others = [other for other in others[: (len(others) + 1) // 2] if other.total > 0]
            if self._budget.used_up or not others:
                break
        return others[0].action if others and others[0].least_gain() > 0 else own

    def rollout(self, action: i64, seed: i64) -> int:
        """The seat's score a few rounds after the action. The seed fixes the luck."""
        judge, last, rounds, rng = self._judge, self._seat, self._planner.rounds(), Rng(seed)
        state = self._state.guess(last, rng) if self._has_secrets else self._state.clone()
        state.apply(action)
        while not self._budget.used_up:
            actor = state.actor
            if actor is None:
                break
            if actor == CHANCE:
                action = chance_action(state, rng.fraction())
            else:
                rounds -= i64(actor < last)
                if actor != last:
                    # A turn's dice then stay the same, however many numbers the earlier turns have drawn.
                    rng = Rng(mix(seed, rounds * _MOST_SEATS + actor))
                # As in the game itself, a plan is made from what its seat knows.
                known = state.guess(actor, rng) if self._has_secrets else state
                action = self._planner.plan(known, _IMAGINED_NOISE, Rng(rng.below(1 << 60))) if rounds else NONE
                last = actor
            if action == NONE:
                break
            state.apply(action)
            self._budget.spend(self._step)
        win, outcome = judge.worth_of_a_win(), state.outcome
        if outcome is None:
            return max(-win, min(judge.score(state, self._seat), win))
        # The sooner a win and the later a loss, the better.
        return (win + 1 + rounds) * (1 if self._seat in outcome.winners else -1) if outcome.winners else 0
