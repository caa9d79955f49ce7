# tinkertable: compiled
"""In Bohrok, a seat is only in or out."""

from mypy_extensions import i64

from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.state import State


class BohrokJudge(Judge):
    def score(self, state: State, seat: i64) -> i64:
        return -1000 if state.is_out(seat) else 0

    def standing(self, state: State, seat: i64) -> int | None:
        return self.score(state, seat)
