# tinkertable: compiled
"""Choosing among a plan's alternatives, by letting the plan play every side for a few rounds after each."""

from typing import Final

from mypy_extensions import i64

from tinkertable.bots.search.budget import Budget
from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.parts.planner import Planner
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import CHANCE, State, chance_action

#: In deeper rollouts, the planner's noise outweighs the choice that is being tested.
ROUNDS: Final = 4
_MOST_PASSES: Final = 3
_IMAGINED_NOISE: Final = 20
#: A step of a plan counts as this many positions, and as one more for every few bytes of the position.
_STEP: Final = 12
_BYTES_FOR_ONE_MORE: Final = 48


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
        """The first action is the plan's own, and wins a tie. Each pass after the first drops the worse half."""
        totals = dict.fromkeys(actions, 0)
        for done in range(_MOST_PASSES):
            # Every action meets the same luck, and the same guess at any secrets.
            seed, values = rng.below(1 << 60), dict[int, int]()
            for action in actions:
                value = self._after(action, Rng(seed))
                if self._budget.used_up:
                    break
                values[action] = totals[action] + value
            if values and (done == 0 or len(values) == len(actions)):
                totals = values
                actions = sorted(values, key=lambda action: -totals[action])
            if self._budget.used_up:
                break
            actions = actions[: max(2, (len(actions) + 1) // 2)] if done else actions
        return actions[0]

    def _after(self, action: i64, rng: Rng) -> int:
        judge, last, rounds = self._judge, self._seat, i64(ROUNDS)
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
                # As in the game itself, a plan is made from what its seat knows.
                known = state.guess(actor, rng) if self._has_secrets else state
                action = self._planner.plan(known, _IMAGINED_NOISE, rng) if rounds else NONE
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
