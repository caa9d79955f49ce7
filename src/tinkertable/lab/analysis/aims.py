"""What a tuning can aim for, and how far a run of games is from it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Literal

from tinkertable.common.errors import Mistake, listed, quoted, suggestion
from tinkertable.lab.analysis.fairness import furthest_from_even, unfairness, wins_in_words
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.analysis.skill import skill
from tinkertable.lab.statistics import UNKNOWN, Interval, average, share

Verdict = Literal["met", "probably met", "probably missed", "missed"]
#: Of the games. With fewer than this decided, even shares mean little.
LEAST_DECIDED = 0.5


@dataclass(frozen=True)
class Aim:
    name: ClassVar[str]
    #: The distance at which it still counts as met.
    tolerance: ClassVar[float]
    #: It is measured in further games, of a better bot against the others.
    needs_trial: ClassVar[bool] = False
    #: The weaker bots' games can be held to it too.
    is_of_any_bots: ClassVar[bool] = True

    @property
    def title(self) -> str:
        raise NotImplementedError

    def distance(self, run: Measures) -> Interval:
        raise NotImplementedError

    def evidence(self, run: Measures) -> str:
        raise NotImplementedError

    def miss(self, run: Measures) -> float:
        """In tolerances. It is zero from half of one down, so that what is chosen does not only just scrape in."""
        return max(0, self.distance(run).value / self.tolerance - 0.5)

    def is_met(self, run: Measures) -> bool:
        return self.distance(run).value <= self.tolerance

    def verdict(self, run: Measures) -> Verdict:
        value, low, high = self.distance(run)
        if value <= self.tolerance:
            return "met" if high <= self.tolerance else "probably met"
        return "missed" if low > self.tolerance else "probably missed"


class Fair(Aim):
    name, tolerance = "fair", 0.05
    title = "Every side within 5 games in 100 of an even share of the wins"

    def distance(self, run: Measures) -> Interval:
        return unfairness(run)

    def evidence(self, run: Measures) -> str:
        side = furthest_from_even(run)
        return (
            f"the furthest from even, {side.name}, won {wins_in_words(run, side)}"
            if side
            else "no side could be measured"
        )


class Decisive(Aim):
    name, tolerance = "draws", 0.10
    title = "A winner in at least 90% of games"

    def distance(self, run: Measures) -> Interval:
        without = share("", run.tally.games - run.tally.decided, run.tally.games)
        return Interval(without.rate or 0, without.low, without.high)

    def evidence(self, run: Measures) -> str:
        won = share("", run.tally.decided, run.tally.games)
        return f"{won.percent} had one (95% interval {won.interval})"


@dataclass(frozen=True)
class Length(Aim):
    name, tolerance = "length", 0.10
    decisions: int

    @property
    def title(self) -> str:
        return f"An average length within a tenth of {self.decisions:,} decisions"

    def distance(self, run: Measures) -> Interval:
        length = average("", run.tally.lengths)
        if length.value is None:
            return UNKNOWN
        low, high = length.low or 0, length.high or 2 * length.value
        return Interval(length.value / self.decisions, low / self.decisions, high / self.decisions).distance_from(1)

    def evidence(self, run: Measures) -> str:
        length = average("", run.tally.lengths)
        return f"it was {length.figure} (95% interval {length.interval})"


class Skill(Aim):
    name, tolerance, needs_trial, is_of_any_bots = "skill", 0.05, True, False
    title = "A better bot wins at least 20 games in 100 more than an even share"
    _GAIN = 0.20

    def distance(self, run: Measures) -> Interval:
        if run.trial is None:
            return UNKNOWN
        won, even = skill(run.trial)
        bar = even + self._GAIN + self.tolerance
        return Interval(max(0, bar - (won.rate or 0)), max(0, bar - won.high), max(0, bar - won.low))

    def evidence(self, run: Measures) -> str:
        if run.trial is None:
            return "it was not measured"
        won, even = skill(run.trial)
        return (
            f"{won.name} won {won.percent} against {run.trial.plan.bots[-1]} (95% interval {won.interval}), "
            f"where {even:.0%} is even"
        )


class Priced(Aim):
    name, tolerance, is_of_any_bots = "prices", 0.15, False
    title = "Nothing whose price is varied is worth more than 15 games in 100, either way"

    def distance(self, run: Measures) -> Interval:
        return max((worth.distance_from(0) for worth in run.worths.values()), default=UNKNOWN)

    def evidence(self, run: Measures) -> str:
        worths = [f"{name} was worth {round(100 * one.value)}" for name, one in run.worths.items()]
        return listed(worths) or "none of the rules that were varied is a price"


def aims_named(names: str | Iterable[str]) -> list[Aim]:
    plain: dict[str, Aim] = {aim.name: aim for aim in (Fair(), Decisive(), Skill(), Priced())}
    aims: dict[str, Aim] = {}
    for words in (word for name in ([names] if isinstance(names, str) else names) for word in str(name).split(",")):
        name = words.strip().casefold()
        if length := re.fullmatch(r"length\s*[= ]\s*([1-9]\d{0,6})", name):
            aims[Length.name] = Length(int(length[1]))
        elif name.startswith(Length.name):
            raise Mistake(f"Give the length in decisions, as in length=120, not {quoted(words)}.")
        elif name in plain:
            aims[name] = plain[name]
        else:
            raise Mistake(f"There is no aim called {quoted(words)}. {suggestion(name, [*plain, 'length=N'])}")
    if not aims:
        raise Mistake("Choose at least one aim.")
    return [*aims.values()]
