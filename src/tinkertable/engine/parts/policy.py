# tinkertable: compiled
"""Rules of thumb for the stages of a game that searching would not help with, such as a draft."""

from mypy_extensions import mypyc_attr

from tinkertable.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    def proposals(self, state: State) -> list[int]:
        """Good actions, the best first. With none, the bots search."""
        raise NotImplementedError
