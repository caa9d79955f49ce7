"""What each unit, item, figure and ability is worth, and the findings about its price."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

from tinkertable.common.errors import some
from tinkertable.engine.parts.statistics import Ledger
from tinkertable.lab.analysis.findings import Example, Finding, Gist, Remedy
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.statistics import Interval, Share
from tinkertable.lab.tally import ABILITY

#: Of an even share of the wins: how far from nothing a thing's worth must be for a finding.
LARGE = 0.2
#: A thing that is worth a whole even share should cost this many times as much.
_DEAREST = 3
#: Of the games. A thing that is used in more is one that the bots want.
_OFTEN = 0.25
_MOST_NAMED = 12
_NOTHING = Interval(0, 0, 0)


@dataclass(frozen=True)
class Thing:
    heading: str
    name: str
    #: The trait of the actions that use it.
    trait: str
    cost: float | None = None
    #: The option that sets its cost.
    option: str = ""
    #: Why it cannot be used under these rules, such as "the map has no water".
    barred: str = ""
    #: An ability that is this by another name, such as "buying an Ogre".
    alias: str = ""


class Yield(NamedTuple):
    """For its cost, by a ledger."""

    own: float
    #: The median of the rest.
    others: float
    ledger: Ledger


@dataclass(frozen=True)
class Worth:
    """Each interval is a change in the share of games that a side wins."""

    thing: Thing
    #: The games in which a side used it when left alone.
    used: Share
    #: None if it never did.
    forbidden: Interval | None
    #: None if it got no chance to use it.
    pressed: Interval | None
    gave: Yield | None
    #: Its `net` in fresh games. Only those that stood out have them.
    confirmed: Interval | None = None
    example: Example | None = None

    @property
    def goes_by_pressing(self) -> bool:
        """If the bots choose it anyway, pressing them only makes them choose it at the wrong time."""
        return (self.used.rate or 0) < _OFTEN or (self.pressed is not None and self.pressed.low > 0)

    @property
    def net(self) -> Interval:
        """What a side that uses it wins over one that may not."""
        if self.confirmed:
            return self.confirmed
        pressed, forbidden = (self.goes_by_pressing and self.pressed) or _NOTHING, self.forbidden or _NOTHING
        reach = sqrt((pressed.high - pressed.value) ** 2 + (forbidden.high - forbidden.value) ** 2)
        return Interval(value := pressed.value - forbidden.value, value - reach, value + reach)

    @property
    def reading(self) -> str:
        if self.thing.barred:
            return self.thing.barred
        if self.pressed is None and self.forbidden is None:
            return "the bots got no chance to use it"
        if self.net.low > 0:
            return "a side needs it" if self.used.count else "the bots overlook it, but it helps"
        if self.net.high < 0:
            return "using it does harm"
        return "no clear effect"

    def is_clear(self, even: float) -> bool:
        sure = self.confirmed
        return sure is not None and abs(sure.value) >= LARGE * even and not sure.low <= 0 <= sure.high

    def fair_price(self, even: float) -> float | None:
        """A first guess. None for one that has no price, or is too dear at 1."""
        cost, is_cheap = self.thing.cost, self.net.value > 0
        if cost is None:
            return None
        factor: float = _DEAREST ** (self.net.value / even)
        # Wins stop rising once a thing is the best, so what it yields says better how far its price is out.
        if (gave := self.gave) and gave.others and (gave.own > gave.others) == is_cheap:
            factor = gave.own / gave.others
        guess = cost * max(1 / _DEAREST, min(factor, _DEAREST))
        if cost != int(cost):
            return round(guess, 2)
        whole = max(round(guess), int(cost) + 1) if is_cheap else min(max(1, round(guess)), int(cost) - 1)
        return whole if whole > 0 else None


def mispriced(worths: Sequence[Worth], run: Measures) -> Iterator[Finding]:
    """The bargains come first, since a side can leave what is too dear."""
    clear = [one for one in worths if one.is_clear(run.even())]
    harmful = [one.thing.name for one in worths[::-1] if one.thing.cost and one not in clear and one.net.high < 0]
    for worth in sorted(clear, key=lambda one: (one.net.value < 0, -abs(one.net.value))):
        finding = _finding(worth, run)
        if harmful and worth.net.value < 0:
            finding = replace(
                finding, text=f"{finding.text} These seem too dear as well: {some(harmful, _MOST_NAMED)}."
            )
            harmful = []
        yield finding


def _evidence(worth: Worth) -> str:
    net, how = worth.net, "pressed" if worth.goes_by_pressing else "free"
    low, high = sorted(round(100 * abs(end)) for end in (net.low, net.high))
    usually = f"used it in {round(100 * (worth.used.rate or 0))} games in 100" if worth.used.count else "never used it"
    words = (
        f"A side that was {how} to use it won {round(100 * abs(net.value))} "
        f"{'more' if net.value > 0 else 'fewer'} games in 100 than one that was forbidden to ({low} to {high}). "
        f"Left alone, a trained bot {usually}."
    )
    if worth.gave is None:
        return words
    own, others, ledger = worth.gave
    return (
        f"{words} It gave {own:.2g} {ledger.yields} for each {ledger.currency}, where others gave about {others:.2g}."
    )


def _finding(worth: Worth, run: Measures) -> Finding:
    thing, net, price, evidence = worth.thing, worth.net, worth.fair_price(run.even()), _evidence(worth)
    flaw = f"too {'cheap' if net.value > 0 else 'dear'} at {thing.cost:g}"
    advice, remedy = "Make it stronger.", None
    if price is not None:
        advice = f"Try a price of {price:g}."
        remedy = Remedy("playtest", advice, {thing.option: price}) if thing.option else None
        advice = advice if remedy else f"Try a price of {price:g} in the game's own code."
    return Finding(
        "mispriced",
        f"{thing.name} is {flaw}. {evidence} {advice}",
        Gist(f"{thing.name} is {flaw}.", advice),
        worth.example,
        subject=thing.name,
        sureness="Clear in fresh games",
        remedy=remedy,
    )


def why_unused(names: Sequence[str], worths: Sequence[Worth]) -> str:
    """Sentences on things that no bot used, or nothing if none of them was tried."""
    by_reading: dict[str, list[str]] = {}
    for worth in worths:
        if worth.thing.name in names or worth.thing.alias in names:
            name = f"“{worth.thing.name}”" if worth.thing.heading == ABILITY else worth.thing.name
            by_reading.setdefault(worth.reading, []).append(name)
    told = " ".join(f"{some(own)}: {reading}." for reading, own in by_reading.items())
    return told and f"A bot was then pressed to use each. {told}"
