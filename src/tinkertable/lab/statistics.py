"""Shares with their intervals, and summaries of counted values."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist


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
    def percent(self) -> str:
        return "–" if self.rate is None else f"{self.rate:.1%}"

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


def clustered_share(name: str, sums: Sequence[int], confidence: float = 0.95) -> Share:
    """For fights, which are not independent within a game: the interval widens by the design effect.

    `sums` are those of `Tally.contests`.
    """
    wins, fights, wins_squared, products, fights_squared = sums
    # Both spreads are scaled by fights², which keeps them whole numbers.
    between_games = wins_squared * fights**2 - 2 * products * wins * fights + fights_squared * wins**2
    if_independent = wins * (fights - wins) * fights
    return share(name, wins, fights, confidence, min(1, if_independent / between_games) if between_games else 1)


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
