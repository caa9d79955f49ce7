# tinkertable: compiled
"""Plays a game whose turns are too long to search. Bots ask it in place of searching."""

from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State, choices_of


@mypyc_attr(allow_interpreted_subclasses=True)
class Planner:
    def plan(self, state: State, noise: i64, rng: Rng) -> i64:
        """The next action. The higher `noise` is, the more it misjudges."""
        raise NotImplementedError

    def blunder(self, state: State, rng: Rng) -> i64:
        """What a weak bot does now and then in place of its plan."""
        actions = choices_of(state)
        return actions[rng.below(len(actions))]

    def alternatives(self, state: State, rng: Rng) -> list[int]:
        """What a plan might do here instead, the likeliest first. The best bot plays each on for a few rounds."""
        return []

    def rollouts(self) -> i64:
        """How often each alternative is played on. The more that luck decides, the more it takes."""
        return 3

    def rounds(self) -> i64:
        """How far each is played on. In deeper rollouts, noise outweighs the choice that is being tested."""
        return 4
