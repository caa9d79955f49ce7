# tinkertable: compiled
"""What a game may tell the bots about its positions."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State, actions_of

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

    def urgency(self, state: State, action: i64) -> i64:
        """Above 0 for an action that may swing the score at once. Bots try the highest first."""
        return 0

    def urgent_depth(self) -> i64:
        """How many urgent turns in a row a search follows past its depth."""
        return 4

    def is_settled(self, state: State) -> bool:
        """False in the middle of a turn, where a score would mislead and the bots look further."""
        return True

    def is_horizon(self, state: State) -> bool:
        """True where a search should take the score and look no further, such as after one battle of many."""
        return False

    def proposals(self, state: State) -> list[int]:
        """Where searching would not help, such as in a draft: good actions, the best first."""
        return []

    def plan(self, state: State, noise: i64, rng: Rng) -> i64:
        """Where a turn is too long to search: the next action of a plan that misjudges by `noise`, or NONE."""
        return NONE

    def alternatives(self, state: State) -> list[int]:
        """What a plan might do here instead, the likeliest first. The best bot plays each on for a few rounds."""
        return []

    def worth_trying(self, state: State) -> vec[i64]:
        """The actions that a search looks at. Leaving out the pointless ones lets it look further."""
        return actions_of(state)

    def chances(self, state: State) -> list[tuple[int, float]]:
        """The chance outcomes that a search looks at. One may stand for all that end alike."""
        return state.chance_outcomes()
