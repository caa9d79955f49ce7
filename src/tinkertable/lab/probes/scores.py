"""How each trick has done so far against one rival, and finding the best of many."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from operator import add

from tinkertable.bots.saved import SavedBot
from tinkertable.lab.analysis.exploits import Score
from tinkertable.lab.probes.bouts import RESULTS, Bouts, Trick
from tinkertable.lab.probes.testbed import Testbed

#: Some seats of the plan's seatings.
Places = Sequence[int]

FEWEST_EACH = 4
#: Of the tricks, one in so many goes on to the next round.
_THINNING = 3
_MOST_IN_A_ROUND = 96
#: A rough game is cut short at this many times the usual length, or at this many decisions if that is more.
_DRAGGING, _SHORTEST_CAP = 2, 100


def score_in(counts: Sequence[int], places: Places) -> Score:
    return Score(*(sum(counts[place * RESULTS + result] for place in places) for result in range(RESULTS)))


class Scores:
    """From rough games between hasty bots."""

    def __init__(self, testbed: Testbed, rival: SavedBot | None, length: float) -> None:
        """`length` is that of a usual game."""
        self._coach, self._rival = testbed.coach, rival
        self._longest = max(_SHORTEST_CAP, int(_DRAGGING * length))
        self._counts = defaultdict[Trick, list[int]](lambda: [0] * testbed.plan.cycle * RESULTS)

    def of(self, trick: Trick, places: Places) -> Score:
        return score_in(self._counts[trick], places)

    def ranked(self, tricks: Iterable[Trick], merit: Callable[[Trick], float], games: float) -> list[Trick]:
        """The best first, by successive halving: each round's games are shared among fewer of them."""
        left, dropped = [*dict.fromkeys(tricks)], list[Trick]()
        for share in (0.5, 0.3, 0.2):
            self.play(left, min(_MOST_IN_A_ROUND, max(FEWEST_EACH, share * games / max(1, len(left)))))
            left.sort(key=lambda trick: -merit(trick))
            kept = max(2, len(left) // _THINNING)
            left, dropped = left[:kept], left[kept:] + dropped
        return left + dropped

    def play(self, tricks: Sequence[Trick], games_each: float) -> None:
        if not tricks:
            return
        each = self._coach.whole_cycles(games_each)
        totals = self._coach.play(Bouts(tricks, self._rival, each, self._longest), each * len(tricks))
        size = len(totals) // len(tricks)
        for index, trick in enumerate(tricks):
            self._counts[trick] = [*map(add, self._counts[trick], totals[index * size : (index + 1) * size])]
