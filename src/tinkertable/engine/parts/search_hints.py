# tinkertable: compiled
"""What makes a search of the game quicker. The defaults search everything, in any order."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import State, actions_of


@mypyc_attr(allow_interpreted_subclasses=True)
class SearchHints:
    def urgency(self, state: State, action: i64) -> i64:
        """Above 0 for an action that may swing the score at once. Bots try the highest first."""
        return 0

    def quiet_margin(self, state: State) -> i64:
        """The most that a quiet action can add to the actor's score, or NONE where that is not known."""
        return NONE

    def is_quiet(self, state: State, action: i64) -> bool:
        """Asked only where there is a margin. A search skips a last quiet action that cannot catch up."""
        return False

    def leanings(self, state: State, seat: i64, actions: vec[i64]) -> vec[i64]:
        """What is added to the score of each action that the searcher could take now."""
        return vec[i64]([0] * len(actions))

    def extra_depth(self) -> i64:
        """Added to the depth of a bot that looks further than its own turn."""
        return 0

    def urgent_depth(self) -> i64:
        """How many urgent turns in a row a search follows past its depth."""
        return 4

    def is_horizon(self, state: State) -> bool:
        """True where a search should take the score and look no further, such as after one battle of many."""
        return False

    def worth_trying(self, state: State) -> vec[i64]:
        """The actions that a search looks at. Leaving out the pointless ones lets it look further."""
        return actions_of(state)

    def chances(self, state: State) -> list[tuple[int, float]]:
        """The chance outcomes that a search looks at. One may stand for all that end alike."""
        return state.chance_outcomes()
