# tinkertable: compiled
"""A turn is far too long to search, so bots plan it stage by stage."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from tinkertable.engine.parts.planner import Planner
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State
from tinkertable.games.paperwar.actions import END
from tinkertable.games.paperwar.bots.selection import STAGES, orders_at
from tinkertable.games.paperwar.bots.survey import Survey
from tinkertable.games.paperwar.rules import War

_PURCHASES_TRIED: Final = 5


class PaperwarPlanner(Planner):
    def plan(self, state: State, noise: i64, rng: Rng) -> i64:
        survey, spread = Survey(cast(War, state)), 0.1 + float(noise * noise) / 6000
        for stage in range(STAGES):
            best, best_value = END, 0.0
            for order in orders_at(survey, stage):
                value = order.value * (1 + spread * (rng.fraction() - 0.5))
                if value > best_value:
                    best, best_value = order.action, value
            if best != END:
                return best
        return END

    def alternatives(self, state: State) -> list[int]:
        """Only purchases: they decide the war, and the plan knows least about them."""
        survey = Survey(cast(War, state))
        for stage in range(STAGES - 1):
            if any(order.value > 0 for order in orders_at(survey, stage)):
                return []
        purchases = sorted(orders_at(survey, STAGES - 1), key=lambda order: -order.value)
        return [*[int(order.action) for order in purchases[:_PURCHASES_TRIED]], int(END)]
