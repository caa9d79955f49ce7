# tinkertable: compiled
"""A seat's lead on the island, by what it holds."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from mypy_extensions import i64

from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.state import State
from tinkertable.games.families.island.bots.seeker import Seeker
from tinkertable.games.families.island.quest import Quest


def in_fractions(weights: Mapping[str, int]) -> dict[str, float]:
    return {name: value / 100 for name, value in weights.items()}


class QuestJudge(Judge):
    def seeker(self, state: Quest, seat: i64) -> Seeker:
        raise NotImplementedError

    def score(self, state: State, seat: i64) -> i64:
        worths = [self.seeker(cast(Quest, state), one).prospects() for one in range(state.game.players)]
        own = worths.pop(seat)
        return i64(int(20 * (own - max(worths))))

    def standing(self, state: State, seat: i64) -> int | None:
        return 3 * self.score(state, seat)
