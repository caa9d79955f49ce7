# tinkertable: compiled
"""Plays a game whose turns are too long to search. Bots ask it in place of searching."""

from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Planner:
    def plan(self, state: State, noise: i64, rng: Rng) -> i64:
        """The next action. The higher `noise` is, the more it misjudges."""
        raise NotImplementedError

    def alternatives(self, state: State) -> list[int]:
        """What a plan might do here instead, the likeliest first. The best bot plays each on for a few rounds."""
        return []
