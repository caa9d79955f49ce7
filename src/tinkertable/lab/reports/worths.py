"""What each thing is worth, as a chart, tables and data."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from tinkertable.lab.analysis.worths import Worth
from tinkertable.lab.reports.rendering.outline import Dot, Scatter, Section
from tinkertable.lab.statistics import Interval

_WORTH = "Worth is how many more games in 100 a side wins with a thing than without it."


def worth_sections(worths: Sequence[Worth]) -> Iterator[Section]:
    dots = [
        Dot(one.thing.name, one.thing.cost, one.net)
        for one in worths
        if one.thing.cost is not None and (one.pressed or one.forbidden)
    ]
    if len(dots) > 1:
        note = f"{_WORTH} A fair price puts it on the dashed line. Red is clearly too cheap, and blue too dear."
        yield Section("Worth against cost", note, [], [], Scatter(dots))
    for heading in dict.fromkeys(one.thing.heading for one in worths):
        own = [one for one in worths if one.thing.heading == heading]
        tried, has_costs = [one for one in own if one.pressed or one.forbidden], any(one.thing.cost for one in own)
        untried: dict[str, list[str]] = {}
        for one in own:
            if one not in tried:
                untried.setdefault(one.reading, []).append(one.thing.name)
        note = "How many more games in 100 a side won. A star marks a worth that is clearly not nothing."
        note += "".join(f" {', '.join(names)}: {reading}." for reading, names in untried.items())
        headings = [*["Cost"] * has_costs, "Used", "Forbidden", "Pressed", "Worth"]
        rows = [[one.thing.name, *[_cost(one)] * has_costs, *_figures(one)] for one in tried]
        yield Section(f"What each is worth: {heading.lower()}", note, headings, rows, None)


def worth_as_data(worth: Worth) -> dict[str, Any]:
    thing = worth.thing
    changes = {"forbidden": worth.forbidden, "pressed": worth.pressed, "worth": worth.net}
    named = {"heading": thing.heading, "name": thing.name, "cost": thing.cost, "used": asdict(worth.used)}
    return named | {key: one and one._asdict() for key, one in changes.items()} | {"reading": worth.reading}


def _cost(worth: Worth) -> str:
    return "–" if worth.thing.cost is None else f"{worth.thing.cost:g}"


def _figures(worth: Worth) -> list[str]:
    star = "" if worth.net.low <= 0 <= worth.net.high else "*"
    return [f"{worth.used.rate or 0:.0%}", _signed(worth.forbidden), _signed(worth.pressed), _signed(worth.net) + star]


def _signed(change: Interval | None) -> str:
    if change is None:
        return "–"
    return f"{hundredths:+}".replace("-", "−") if (hundredths := round(100 * change.value)) else "0"
