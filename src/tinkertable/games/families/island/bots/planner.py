# tinkertable: compiled
"""On the island, a bot takes the action that its `Seeker` values most."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from tinkertable.engine.parts.planner import Planner
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State, actions_of
from tinkertable.games.families.island.bots.judge import QuestJudge
from tinkertable.games.families.island.quest import Quest


class QuestPlanner(Planner):
    def __init__(self, judge: QuestJudge) -> None:
        self._judge = judge

    def plan(self, state: State, noise: i64, rng: Rng) -> i64:
        actions, seat = actions_of(state), state.actor
        if len(actions) == 1 or seat is None:
            return actions[0]
        return self._judge.seeker(cast(Quest, state), seat).best(actions, float(noise * noise) / 4000, rng)

    def alternatives(self, state: State, rng: Rng) -> list[int]:
        seat = state.actor
        assert seat is not None
        return self._judge.seeker(cast(Quest, state), seat).likeliest(actions_of(state))

    def rollouts(self) -> i64:
        return 16

    def rounds(self) -> i64:
        return 3
