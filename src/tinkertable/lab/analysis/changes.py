"""The differences between two runs of the same games."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt

from tinkertable.lab.analysis.measures import Figures, Measures, habits_of
from tinkertable.lab.statistics import (
    FEWEST_FOR_AN_INTERVAL,
    Estimate,
    Interval,
    Share,
    allowing_for_rarity,
    difference_of_shares,
    mean_difference,
    share,
)
from tinkertable.lab.tally import HABIT

#: The chances of a false alarm, shared among the results and among the habits.
_FOR_RESULTS, _FOR_HABITS = 0.035, 0.015


@dataclass(frozen=True)
class Change:
    metric: str
    base: Share | Estimate
    variant: Share | Estimate
    interval: Interval
    #: Zero lies outside its interval even after allowing for all the others.
    is_clear: bool
    #: It is in how games end or in what is used, and not in who wins or how long it takes.
    is_of_a_habit: bool

    @property
    def name(self) -> str:
        return self.variant.name

    @property
    def is_likely(self) -> bool:
        """Whether the confidence interval that is shown excludes zero."""
        return not self.interval.low <= 0 <= self.interval.high

    def signed(self, amount: float) -> str:
        scaled = 100 * amount if isinstance(self.base, Share) else amount
        # Rounding must not hide on which side of zero an interval ends.
        return f"{scaled:+,.{2 if 0 < abs(scaled) < 0.05 else 1}f}".replace("-", "−")

    @property
    def size(self) -> str:
        return self.signed(self.interval.value) + " in 100" * isinstance(self.base, Share)

    @property
    def span(self) -> str:
        return f"{self.signed(self.interval.low)} to {self.signed(self.interval.high)}"


def changes(base: Measures, variant: Measures) -> list[Change]:
    def among(before: Figures, after: Figures, of_habits: bool) -> Iterator[Change]:
        shared = [key for key in before if key in after]
        for key in shared:
            one, other, risk = before[key], after[key], (_FOR_HABITS if of_habits else _FOR_RESULTS) / len(shared)
            plain, strict = (_difference(key, one, other, base, variant, sure) for sure in (0.95, 1 - risk))
            if plain and strict:
                yield Change(key, one, other, plain, not strict.low <= 0 <= strict.high, of_habits)

    before, after = habits_of([base, variant])
    return [*among(base.metrics(), variant.metrics(), False), *among(before, after, True)]


def _difference(
    key: str, one: Share | Estimate, other: Share | Estimate, base: Measures, variant: Measures, confidence: float
) -> Interval | None:
    if one.value is None or other.value is None:
        return None
    if not (isinstance(one, Share) and isinstance(other, Share)):
        return _difference_in_length(base, variant, confidence)
    tally = variant.tally
    both, first, second, pairs = (tally.products[key, place] for place in range(4))
    if key.startswith(HABIT):
        # A habit counts in every game, so how often the two differed says all about how they go together.
        both, first, second, pairs = (
            (one.count + other.count - tally.differed[key]) // 2,
            one.count,
            other.count,
            one.of,
        )
    together = both - other.value * first - one.value * second + one.value * other.value * pairs
    before, after = (share("", own.count, own.of, confidence) for own in (one, other))
    change = difference_of_shares(before, after, together)
    return allowing_for_rarity(change, tally.differed[key], pairs, 1, confidence)


def _difference_in_length(base: Measures, variant: Measures, confidence: float) -> Interval | None:
    tally = variant.tally
    both, first, second, games = (tally.products["length", place] for place in range(4))
    if games < FEWEST_FOR_AN_INTERVAL:
        return None
    lengths, differed = base.tally.lengths + tally.lengths, tally.differed["length"]
    squares = sum(length * length * times for length, times in lengths.items()) - 2 * both
    size = sqrt(squares / differed) if differed else max(1, max(lengths) - min(lengths))
    change = mean_difference(second - first, squares, games, confidence)
    return allowing_for_rarity(change, differed, games, size, confidence)
