# tinkertable: compiled
"""Rules of thumb for the stages of a game that searching would not help with, such as a draft."""

from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    def proposals(self, state: State) -> list[int]:
        """Good actions, the best first. With none, the bots search."""
        return []

    def choose(self, state: State, actions: list[int], noise: i64, rng: Rng) -> int | None:
        """The more a bot misjudges, the further down the list it reaches."""
        # A variant may have forbidden what its policy proposes.
        allowed = [action for action in self.proposals(state) if action in actions]
        return rng.choice(allowed[: 1 + int(noise) // 25]) if allowed else None
