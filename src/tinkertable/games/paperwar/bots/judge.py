# tinkertable: compiled
"""A seat's lead: its points and its units' worth, against its strongest enemy's."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.state import State
from tinkertable.games.paperwar.bots.survey import worth
from tinkertable.games.paperwar.rules import War


class PaperwarJudge(Judge):
    def score(self, state: State, seat: i64) -> i64:
        war = cast(War, state)
        totals = [0.6 * float(points) for points in war.points]
        for unit in war.units:
            totals[unit.seat] += worth(unit) * (1 + float(war.health_left(unit)) / float(war.health(unit))) / 2
        own = totals.pop(seat)
        return i64(int(30 * (own - max(totals))))

    def standing(self, state: State, seat: i64) -> int | None:
        return self.score(state, seat)
