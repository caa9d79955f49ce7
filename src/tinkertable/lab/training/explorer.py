"""Looking for a better style near a known one.

Each game changes several weights at once, so that every game says something about every weight. A value that does well
is then drawn more often, until it is clear whether it helps.
"""

from collections.abc import Sequence
from math import fsum, sqrt

from tinkertable.engine.parts.weights import Values, Weight
from tinkertable.lab.training.drills import WIN

#: How many weights differ from the known style in a first game, on average.
_CHANGED_AT_ONCE = 6
_MOST_CHANGED = 0.6
#: In standard errors: the lead over the known value at which another is adopted.
_ADOPTED_AT = 2.3
#: The lead at which a weight goes back to its start.
_GIVEN_UP_AT = -0.2
#: Earlier games count for less, since the other weights have moved on.
_FADING = 0.85


class Explorer:
    def __init__(self, weights: Sequence[Weight], known: Values, players: int) -> None:
        self.known = known
        #: How often its rivals blunder, in percent. Games that are all lost would teach it nothing.
        self.handicap = 0
        self._even = WIN / players
        self._others = {one.name: [step for step in one.steps if step != known[one.name]] for one in weights}
        self._starts = {one.name: one.start for one in weights}
        changed = min(_MOST_CHANGED, _CHANGED_AT_ONCE / len(weights))
        self._odds = {name: changed / (1 - changed) / len(others) for name, others in self._others.items()}
        #: By (weight, value): the weighted sum of its leads over the known value, and the variance of that.
        self._leads = {(name, value): 0.0 for name, others in self._others.items() for value in others}
        self._variances = dict(self._leads)

    def chances(self) -> dict[str, dict[int, float]]:
        found = {}
        for name, others in self._others.items():
            odds = {self.known[name]: 1.0}
            odds |= {value: min(4.0, self._odds[name] * _growth(self._evidence(name, value))) for value in others}
            if (start := self._starts[name]) != self.known[name]:
                odds[start] = min(4.0, 3 * odds[start])
            total = fsum(odds.values())
            found[name] = {value: own / total for value, own in odds.items()}
        return found

    def learn(self, totals: list[int], games: int) -> None:
        """From an `Exploration` of its `chances`."""
        (scores, rewards, squares), figures = totals[:3], iter(totals[3:])
        variance, of_even = (squares * games - rewards**2) / games**2, scores / games / self._even
        self.handicap = max(0, min(self.handicap + (3 if of_even < 0.3 else -2 if of_even > 0.7 else 0), 20))
        for name, others in self._others.items():
            known_games, known_rewards = next(figures), next(figures)
            for value in others:
                own_games, rewards = next(figures), next(figures)
                both = max(1, own_games + known_games)
                lead = (rewards * known_games - known_rewards * own_games) / both
                self._leads[name, value] = _FADING * self._leads[name, value] + lead
                spread = variance * own_games * known_games / both
                self._variances[name, value] = _FADING * _FADING * self._variances[name, value] + spread

    def best(self) -> Values:
        values = dict(self.known)
        for name, others in self._others.items():
            value = max(others, key=lambda value: self._evidence(name, value))
            if self._evidence(name, value) > _ADOPTED_AT:
                values[name] = value
        if values != self.known:
            # Some values were adopted by luck. They do nothing here, but might do harm under other rules.
            for name, start in self._starts.items():
                if values[name] == self.known[name] != start and self._evidence(name, start) > _GIVEN_UP_AT:
                    values[name] = start
        return values

    def _evidence(self, name: str, value: int) -> float:
        """Its lead in standard errors."""
        variance = self._variances[name, value]
        return self._leads[name, value] / sqrt(variance) if variance > 0 else 0.0


def _growth(evidence: float) -> float:
    """Like exp, which C libraries do not round alike, but slow to start, since most small leads are luck."""
    factor = 1 + abs(evidence) * evidence * evidence / 2
    return factor if evidence > 0 else 1 / factor
