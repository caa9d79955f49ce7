"""The differences between two runs of the same games."""

from dataclasses import dataclass
from math import sqrt

from tinkertable.lab.measures import Measures
from tinkertable.lab.statistics import Estimate, Interval, Share, average, difference, share


@dataclass(frozen=True)
class Change:
    metric: str
    base: Share | Estimate
    variant: Share | Estimate
    interval: Interval
    #: Zero lies outside its interval even after allowing for all the others.
    is_clear: bool

    @property
    def name(self) -> str:
        return self.variant.name

    def signed(self, amount: float) -> str:
        scaled = 100 * amount if isinstance(self.base, Share) else amount
        return f"{round(scaled, 1) or 0:+,.1f}".replace("-", "−")

    @property
    def size(self) -> str:
        return self.signed(self.interval.value) + " points" * isinstance(self.base, Share)

    @property
    def span(self) -> str:
        return f"{self.signed(self.interval.low)} to {self.signed(self.interval.high)}"


def changes(base: Measures, variant: Measures) -> list[Change]:
    before, after, found = base.metrics(), variant.metrics(), []
    shared = [key for key in before if key in after]
    for key in shared:
        plain, strict = (_difference(key, base, variant, 1 - risk) for risk in (0.05, 0.05 / len(shared)))
        if plain and strict:
            found.append(Change(key, before[key], after[key], plain, not strict.low <= 0 <= strict.high))
    return found


def _difference(key: str, base: Measures, variant: Measures, confidence: float) -> Interval | None:
    one, other = (_interval(key, run, confidence) for run in (base, variant))
    if one is None or other is None:
        return None
    # Over games, the product of how far each of the two fell from its own overall figure.
    weights = 1, -other.value, -one.value, one.value * other.value
    together = sum(weight * variant.tally.products[key, place] for place, weight in enumerate(weights))
    spreads = _squares(key, base, one.value) * _squares(key, variant, other.value)
    return difference(one, other, max(-1, min(together / sqrt(spreads), 1)) if spreads > 0 else 0)


def _interval(key: str, run: Measures, confidence: float) -> Interval | None:
    figure = run.metrics()[key]
    if isinstance(figure, Share):
        figure = share("", figure.count, figure.of, confidence)
    else:
        figure = average("", run.tally.lengths, confidence)
    if figure.value is None or figure.low is None or figure.high is None:
        return None
    return Interval(figure.value, figure.low, figure.high)


def _squares(key: str, run: Measures, value: float) -> float:
    figure = run.metrics()[key]
    if isinstance(figure, Share):
        return figure.count * (1 - value)
    return sum(games * (length - value) ** 2 for length, games in run.tally.lengths.items())
