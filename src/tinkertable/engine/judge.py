# tinkertable: compiled
"""What a game may tell the bots about its positions."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.state import State

#: Scores stay within this, so that any win outranks any lead.
LARGEST_SCORE: Final = 1_000_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Judge:
    def score(self, state: State, seat: i64) -> i64:
        """How far the seat is ahead in an unfinished game. 100 is a small gain, such as a pawn."""
        raise NotImplementedError

    def urgency(self, state: State, action: i64) -> i64:
        """Above 0 for an action that may swing the score at once. Bots try the highest first."""
        return 0

    def is_settled(self, state: State) -> bool:
        """False in the middle of a turn, where a score would mislead and the bots look further."""
        return True
