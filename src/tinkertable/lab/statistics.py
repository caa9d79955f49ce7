"""Statistics: shares and means with their confidence intervals, and summaries of counted values."""

from collections import Counter
from dataclasses import dataclass
from math import ceil, exp, sqrt
from statistics import NormalDist
from typing import NamedTuple

#: With fewer games than this, the normal approximation to a ratio would promise too much.
FEWEST_FOR_AN_INTERVAL = 30
_FEWEST_EVENTS = 20
#: With fewer, only large effects show, and something may go unused by luck alone.
ENOUGH_GAMES = 100


class Sums(NamedTuple):
    """Over games, of one amount that is to be divided by another, such as wins by fights."""

    top: int
    bottom: int
    top_squared: int
    product: int
    bottom_squared: int
    #: The number of games in which the denominator was above zero.
    games: int

    @property
    def spread(self) -> int:
        """The squares by which games miss the overall ratio, scaled by bottom² to keep them whole."""
        top, bottom = self.top, self.bottom
        return self.top_squared * bottom**2 - 2 * self.product * top * bottom + self.bottom_squared * top**2


class Interval(NamedTuple):
    value: float
    low: float
    high: float

    def distance_from(self, target: float) -> "Interval":
        value, low, high = (end - target for end in self)
        return Interval(abs(value), max(0, low, -high), max(-low, high))


#: Stands for a distance that could not be measured.
UNKNOWN = Interval(1, 0, 1)


@dataclass(frozen=True)
class Estimate:
    """An amount that is no share, such as damage per point, and how many games it rests on."""

    name: str
    value: float | None
    low: float | None
    high: float | None
    games: int

    @property
    def figure(self) -> str:
        return "–" if self.value is None else f"{self.value:,.{self._places}f}"

    @property
    def interval(self) -> str:
        return "–" if self.low is None else f"{self.low:,.{self._places}f}–{self.high:,.{self._places}f}"

    @property
    def _places(self) -> int:
        return 1 if (self.value or 0) >= 10 else 2


@dataclass(frozen=True)
class Share:
    """`count` out of `of`, with its Wilson interval. With nothing to count, `rate` is None."""

    name: str
    count: int
    of: int
    rate: float | None
    low: float
    high: float

    @property
    def value(self) -> float | None:
        return self.rate

    @property
    def percent(self) -> str:
        return "–" if self.rate is None else f"{self.rate:.1%}"

    @property
    def figure(self) -> str:
        return self.percent

    def turned_round(self) -> "Share":
        """The complement: the share of the trials that were not counted."""
        rate = None if self.rate is None else 1 - self.rate
        return Share(self.name, self.of - self.count, self.of, rate, 1 - self.high, 1 - self.low)

    @property
    def interval(self) -> str:
        return f"{100 * self.low:.1f}–{self.high:.1%}"


def share(name: str, count: int, of: int, confidence: float = 0.95, worth: float = 1) -> Share:
    """A share with its confidence interval. `worth` is below 1 where the trials are not independent."""
    # Written out because importing scipy.stats takes longer than a short playtest. A test holds it to SciPy's.
    if not of:
        return Share(name, count, of, None, 0.0, 1.0)
    z, rate, trials = _z(confidence), count / of, of * worth
    centre = (rate * trials + z * z / 2) / (trials + z * z)
    reach = z * sqrt(rate * (1 - rate) * trials + z * z / 4) / (trials + z * z)
    return Share(name, count, of, round(rate, 9), abs(round(centre - reach, 9)), round(centre + reach, 9))


def clustered_share(name: str, sums: Sums, confidence: float = 0.95) -> Share:
    """For fights, which are not independent within a game: the interval widens by the design effect."""
    wins, fights = sums.top, sums.bottom
    # At worst a game is a single trial. That is assumed where there is too little to show how far fights go together.
    if min(wins, fights - wins) < _FEWEST_EVENTS or sums.games < FEWEST_FOR_AN_INTERVAL:
        return share(name, wins, fights, confidence, fights / max(1, sums.bottom_squared))
    # Scaled by fights², as the spread is.
    if_independent = wins * (fights - wins) * fights
    return share(name, wins, fights, confidence, min(1, if_independent / sums.spread) if sums.spread else 1)


def ratio(name: str, sums: Sums, confidence: float = 0.95) -> Estimate:
    """With an interval from how the games differ (the delta method). Too few games give none, and so does zero."""
    if not sums.bottom:
        return Estimate(name, None, None, None, sums.games)
    value = sums.top / sums.bottom
    if sums.games < FEWEST_FOR_AN_INTERVAL or value <= 0:
        return Estimate(name, round(value, 9), None, None, sums.games)
    # Games that were all alike do not show that the next would be, so the spread is at least that of one odd unit.
    error = max(sqrt(sums.spread * sums.games / (sums.games - 1)) / sums.bottom**2, 1 / sums.bottom)
    # The scale is logarithmic, since a few games often give most of an amount.
    factor = exp(_t(confidence, sums.games) * error / value)
    return Estimate(name, round(value, 9), round(value / factor, 9), round(value * factor, 9), sums.games)


def average(name: str, values: Counter[int], confidence: float = 0.95) -> Estimate:
    total, games = sum(value * times for value, times in values.items()), values.total()
    squares = sum(value * value * times for value, times in values.items())
    return ratio(name, Sums(total, games, squares, total, games, games), confidence)


def difference_of_shares(one: Share, other: Share, together: float) -> Interval:
    """The second less the first, in the same games: Newcombe's method 10.

    `together` is the sum over games of the product of how far the two fell from their own rates.
    """
    before, after = one.rate or 0, other.rate or 0
    spreads = one.count * (1 - before) * other.count * (1 - after)
    # Newcombe's correction, without which games that seldom differ would seem certain never to.
    corrected = max(0, together - 0.5) if together > 0 else together
    phi = max(-1, min(corrected / sqrt(spreads), 1)) if spreads > 0 else 0

    def reach(own: float, theirs: float) -> float:
        return sqrt(max(0, own * own + theirs * theirs - 2 * phi * own * theirs))

    change = after - before
    low, high = reach(after - other.low, one.high - before), reach(other.high - after, before - one.low)
    return Interval(change, change - low, change + high)


def mean_difference(total: int, squares: int, games: int, confidence: float = 0.95) -> Interval:
    """From the sum of each game's difference, and of its square."""
    change = total / games
    reach = _t(confidence, games) * sqrt(max(0, squares - total * change) / games / (games - 1))
    return Interval(change, change - reach, change + reach)


def allowing_for_rarity(change: Interval, differed: int, games: int, size: float, confidence: float) -> Interval:
    """Where few games differed, by about `size` each, the interval must leave room for more of them to differ."""
    seen = share("", differed, games, confidence)
    reach = size * (seen.high - (seen.rate or 0)) if 2 * differed < games else 0
    ends = change.value, min(change.low, change.value - reach), max(change.high, change.value + reach)
    return Interval(*(round(end, 9) for end in ends))


def games_to_tell(rate: float, other: float, confidence: float = 0.95) -> int:
    """How many games would show, four times in five, that a share is the one and not the other."""
    spread = _z(confidence) * sqrt(other * (1 - other)) + NormalDist().inv_cdf(0.8) * sqrt(rate * (1 - rate))
    return roughly((spread / max(abs(rate - other), 0.001)) ** 2)


def games_for(precision: float) -> int:
    """How many games it takes to measure a share near 50% to within so many points."""
    return roughly((98 / max(precision, 0.01)) ** 2)


def roughly(games: float) -> int:
    """Rounded up to two figures."""
    unit: int = 10 ** max(1, len(str(int(games))) - 2)
    return ceil(games / unit) * unit


def mean(values: Counter[int]) -> float:
    return sum(value * times for value, times in values.items()) / values.total()


def median(values: Counter[int]) -> float:
    return (_ranked(values, (values.total() + 1) // 2) + _ranked(values, values.total() // 2 + 1)) / 2


def percentile(values: Counter[int], percent: int) -> int:
    """The least value that this percentage of the values do not exceed."""
    return _ranked(values, ceil(values.total() * percent / 100))


def _z(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)


def _t(confidence: float, games: int) -> float:
    """Student's t, by the first term of its expansion, which is close from 30 games on."""
    z = _z(confidence)
    return z + (z**3 + z) / (4 * (games - 1))


def _ranked(values: Counter[int], rank: int) -> int:
    for value in sorted(values):
        rank -= values[value]
        if rank <= 0:
            return value
    raise ValueError("too few values")
