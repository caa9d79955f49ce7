"""Shares with their intervals, and summaries of counted values."""

from collections import Counter
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist
from typing import NamedTuple

#: With fewer games than this, the normal approximation to a ratio would promise too much.
_FEWEST_FOR_AN_INTERVAL = 30


class Sums(NamedTuple):
    """Over games, of one amount that is to be divided by another, such as wins by fights."""

    top: int
    bottom: int
    top_squared: int
    product: int
    bottom_squared: int
    #: Those with anything to divide by.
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
        """The share of the others."""
        rate = None if self.rate is None else 1 - self.rate
        return Share(self.name, self.of - self.count, self.of, rate, 1 - self.high, 1 - self.low)

    @property
    def interval(self) -> str:
        return f"{100 * self.low:.1f}–{self.high:.1%}"


def share(name: str, count: int, of: int, confidence: float = 0.95, worth: float = 1) -> Share:
    """`worth` is how much of an independent trial each one is."""
    # Written out because importing scipy.stats takes longer than a short playtest. A test holds it to SciPy's.
    if not of:
        return Share(name, count, of, None, 0.0, 1.0)
    z, rate, trials = NormalDist().inv_cdf((1 + confidence) / 2), count / of, of * worth
    centre = (rate * trials + z * z / 2) / (trials + z * z)
    reach = z * sqrt(rate * (1 - rate) * trials + z * z / 4) / (trials + z * z)
    return Share(name, count, of, round(rate, 9), abs(round(centre - reach, 9)), round(centre + reach, 9))


def clustered_share(name: str, sums: Sums, confidence: float = 0.95) -> Share:
    """For fights, which are not independent within a game: the interval widens by the design effect."""
    wins, fights = sums.top, sums.bottom
    # Scaled by fights², as the spread is.
    if_independent = wins * (fights - wins) * fights
    return share(name, wins, fights, confidence, min(1, if_independent / sums.spread) if sums.spread else 1)


def ratio(name: str, sums: Sums, confidence: float = 0.95) -> Estimate:
    """With an interval from how the games differ (the delta method). Too few games give none."""
    if not sums.bottom:
        return Estimate(name, None, None, None, sums.games)
    value = sums.top / sums.bottom
    if sums.games < _FEWEST_FOR_AN_INTERVAL:
        return Estimate(name, round(value, 9), None, None, sums.games)
    reach = (
        NormalDist().inv_cdf((1 + confidence) / 2) * sqrt(sums.spread * sums.games / (sums.games - 1)) / sums.bottom**2
    )
    return Estimate(name, round(value, 9), round(max(0, value - reach), 9), round(value + reach, 9), sums.games)


def average(name: str, values: Counter[int], confidence: float = 0.95) -> Estimate:
    total, games = sum(value * times for value, times in values.items()), values.total()
    squares = sum(value * value * times for value, times in values.items())
    return ratio(name, Sums(total, games, squares, total, games, games), confidence)


def difference(one: Interval, other: Interval, correlation: float) -> Interval:
    """The second less the first, from their own intervals (Newcombe's method of variance estimates recovery)."""

    def reach(own: float, theirs: float) -> float:
        return sqrt(max(0, own * own + theirs * theirs - 2 * correlation * own * theirs))

    change = other.value - one.value
    low = change - reach(other.value - other.low, one.high - one.value)
    high = change + reach(other.high - other.value, one.value - one.low)
    return Interval(round(change, 9), round(low, 9), round(high, 9))


def games_to_tell(rate: float, other: float, confidence: float = 0.95) -> int:
    """How many games would show, four times in five, that a share is the one and not the other."""
    normal = NormalDist()
    spread = normal.inv_cdf((1 + confidence) / 2) * sqrt(other * (1 - other))
    spread += normal.inv_cdf(0.8) * sqrt(rate * (1 - rate))
    return roughly((spread / max(abs(rate - other), 0.001)) ** 2)


def games_for(precision: float) -> int:
    """How many give a share near a half to within so many points."""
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


def _ranked(values: Counter[int], rank: int) -> int:
    for value in sorted(values):
        rank -= values[value]
        if rank <= 0:
            return value
    raise ValueError("too few values")
