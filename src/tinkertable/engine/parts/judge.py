# tinkertable: compiled
"""Scores a game's positions, for the bots and for graphs of who is ahead."""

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

    def standing(self, state: State, seat: i64) -> int | None:
        """Its lead in the whole game, for a graph. With None, a short search finds it."""
        return None

    def worth_of_a_win(self) -> i64:
        """The lead that is as good as a win. It keeps a bot that is far ahead from staking the game on a die."""
        return 5_000

    def is_settled(self, state: State) -> bool:
        """False in the middle of a turn, where a score would mislead and the bots look further."""
        return True
