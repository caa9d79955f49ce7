"""A sweep's result: the measures of a game, plotted against one option or two."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import product
from typing import Any

from propcache import cached_property

from tinkertable.common.errors import listed, some
from tinkertable.engine.game import Game
from tinkertable.lab.analysis.aims import LEAST_DECIDED, Fair
from tinkertable.lab.analysis.fairness import (
    favourites,
    furthest_from_even,
    tie_to_seats,
    unfairness,
    wins_in_words,
    wins_of,
)
from tinkertable.lab.analysis.findings import example
from tinkertable.lab.analysis.measures import Figures, Measures, habits_of
from tinkertable.lab.parameters import Parameter, Setting, setting_in_words, worded
from tinkertable.lab.plan import Plan
from tinkertable.lab.reports.playtest import Report
from tinkertable.lab.reports.rendering.outline import Bars, Lines, Outline, Point, Section
from tinkertable.lab.reports.result import Result
from tinkertable.lab.reports.sections import house_rules, seating_facts, side_by_side
from tinkertable.lab.statistics import Estimate, Share, average, share
from tinkertable.lab.tally import HABIT

_MOST_LINES = 6
#: Habits that get a sentence and a chart each. The others that moved are only named.
_HABITS_TOLD = 3


@dataclass(frozen=True)
class _Range:
    """The settings at which a metric was lowest and highest, where their intervals lie apart."""

    key: str
    least: Setting
    most: Setting
    #: Their confidence intervals do not overlap, even after correcting for the number of comparisons.
    is_clear: bool


@dataclass(frozen=True)
class Series:
    """The settings that were played, all by the same bots."""

    parameters: Sequence[Parameter]
    #: Of the first setting.
    plan: Plan
    runs: Mapping[Setting, Measures]

    @cached_property
    def metrics(self) -> dict[Setting, Figures]:
        habits = habits_of([*self.runs.values()])
        return {values: run.metrics() | own for (values, run), own in zip(self.runs.items(), habits, strict=True)}

    def fairest_first(self) -> list[Setting]:
        """The settings from fairest to least fair. Even shares count for little where most games have no winner."""
        return sorted(self.runs, key=lambda own: (not _is_decisive(self.runs[own]), unfairness(self.runs[own]).value))

    def points(self) -> list[Point]:
        if not self.runs:
            return [Point("No game was played to its end.")]
        players, titles = self.plan.players, listed(parameter.title for parameter in self.parameters)
        points = [self._worded(one) for one in self._told]
        if untold := [self._names[one.key] for one in self._ranges if one.is_clear and one not in self._told]:
            points.append(Point(f"With {players}, these change too: {some(untold)}."))
        if doubtful := [self._names[one.key] for one in self._ranges if not one.is_clear]:
            text = f"With {players}, these may change with {titles}, but it could be chance: {some(doubtful)}."
            points.append(Point(text))
        still = f"With {players}, nothing changes clearly with {titles}. More games could show a small effect."
        return [*(points or [Point(still)]), *self._who_wins(), *self._fairest()]

    def sections(self, in_full: bool) -> Iterator[Section]:
        """The sweep's sections. The short form has only who wins and what changed."""
        sides = {values: side for values, run in self.runs.items() if (side := furthest_from_even(run))}
        won = {values: wins_of(self.runs[values], side) for values, side in sides.items()}
        if won:
            names = {values: ", ".join(map(worded, values)) for values in won}
            rows = [[names[values], one.name, one.percent, one.interval] for values, one in won.items()]
            titles = listed(parameter.title for parameter in self.parameters)
            note = f"By {titles}: the side furthest from even, among games with a winner."
            bars = [replace(one, name=f"{names[values]}: {one.name}") for values, one in won.items()]
            evens = {side.even for side in sides.values()}
            chart = Bars(bars, min(evens) if len(evens) == 1 else None)
            yield Section("Who wins", note, ["Side", "Won", "95% interval"], rows, chart)
        told = {one.key for one in self._told}
        for key, name in self._names.items():
            if key in told or (in_full and not key.startswith(HABIT)):
                yield from self._course(key, name)

    @cached_property
    def _names(self) -> dict[str, str]:
        """Of each metric that any setting has. It leaves out those that are always zero or the rest."""
        found = {key: one.name for own in self.metrics.values() for key, one in own.items() if one.value}
        pairs = [group for run in self.runs.values() for group in run.sides().values() if len(group) == 2]
        for first, second in pairs if "draws" not in found else ():
            if first.key in found:
                found.pop(second.key, None)
        order = sorted(found, key=lambda key: (key.startswith(HABIT), key == "length", key in ("draws", "unfinished")))
        return {key: found[key] for key in order}

    @cached_property
    def _ranges(self) -> list[_Range]:
        found = []
        for key in self._names:
            rivals = sum(other.startswith(HABIT) == key.startswith(HABIT) for other in self._names)
            if ends := self._apart(key, 0.95):
                found.append(_Range(key, *ends, bool(self._apart(key, 1 - 0.05 / len(self.runs) / rivals))))
        return found

    @cached_property
    def _told(self) -> list[_Range]:
        def width(one: _Range) -> float:
            return (self.metrics[one.most][one.key].value or 0) - (self.metrics[one.least][one.key].value or 0)

        clear = [one for one in self._ranges if one.is_clear]
        habits = [one for one in clear if one.key.startswith(HABIT)]
        return [*(one for one in clear if one not in habits), *sorted(habits, key=width, reverse=True)[:_HABITS_TOLD]]

    def _apart(self, key: str, confidence: float) -> tuple[Setting, Setting] | None:
        """The lowest setting and the highest, if any two of the intervals do not meet."""
        wide = {
            values: share("", one.count, one.of, confidence)
            if isinstance(one := own[key], Share)
            else average("", self.runs[values].tally.lengths, confidence)
            for values, own in self.metrics.items()
            if key in own and own[key].value is not None
        }
        ends = [(one.low, one.high) for one in wide.values() if one.low is not None and one.high is not None]
        if not ends or max(low for low, _ in ends) <= min(high for _, high in ends):
            return None
        least, most = (pick(wide, key=lambda values: wide[values].value or 0) for pick in (min, max))
        return least, most

    def _worded(self, moved: _Range) -> Point:
        key, ends = moved.key, sorted((moved.least, moved.most), key=[*self.runs].index)
        first, last = (f"{self.metrics[end][key].figure} with {setting_in_words(self.parameters, end)}" for end in ends)
        return Point(
            f"{self.metrics[moved.most][key].name}: from {first} to {last}, between {self.plan.players}.",
            example(self.runs[moved.most], {"draws": "draw"}.get(key, key), "won", "any"),
        )

    def _who_wins(self) -> Iterator[Point]:
        ahead: dict[str, list[str]] = {}
        for values, run in self.runs.items():
            for _, side in (leaders := favourites(run)):
                if wins_of(run, side, run.confidence(0.05, len(self.runs) * len(leaders))).low > side.even:
                    ahead.setdefault(side.name, []).append(setting_in_words(self.parameters, values))
        where = [
            f"{name} has an advantage {'at every setting' if len(own) == len(self.runs) else f'with {some(own)}'}"
            for name, own in ahead.items()
        ]
        if where:
            yield Point(f"Between {self.plan.players}, {'. '.join(where)}.")

    def _fairest(self) -> Iterator[Point]:
        values = self.fairest_first()[0]
        run, setting = self.runs[values], setting_in_words(self.parameters, values)
        if len(self.runs) < 2 or (side := furthest_from_even(run)) is None:
            return
        passes_over = _is_decisive(run) and not all(map(_is_decisive, self.runs.values()))
        among = f"Between {self.plan.players}{', of the settings at which most games had a winner' * passes_over}"
        figures = f"{side.name} won {wins_in_words(run, side)}"
        won = wins_of(run, side)
        if Fair().is_met(run) or won.low <= side.even <= won.high:
            text = (
                f"{among}, the sides came closest to even with {setting}: {figures}. The best of many looks better "
                "than it is, so compare it to be sure."
            )
        else:
            text = (
                f"{among}, no setting came within 5 games in 100 of even. "
                f"Even with {setting}, the least unfair, {figures}."
            )
            rates = [
                rate for own in self.metrics.values() if (one := own.get(side.key)) and (rate := one.value) is not None
            ]
            if self.parameters[0].is_numeric and rates and min(rates) < side.even < max(rates):
                text += " Its share is above even at some settings and below at others, so try values between them."
        yield Point(text, example(run, side.key, "won"))

    def _course(self, key: str, name: str) -> Iterator[Section]:
        across, *others = self.parameters
        sample = next(own[key] for own in self.metrics.values() if key in own)
        nothing = share(name, 0, 0) if isinstance(sample, Share) else Estimate(name, None, None, None, 0)
        lines = {
            setting_in_words(others, rest) or name: [
                self.metrics.get((value, *rest), {}).get(key, nothing) for value in across.values
            ]
            for rest in product(*(parameter.values for parameter in others))
        }
        sides = [side for run in self.runs.values() for group in run.sides().values() for side in group]
        evens = {side.even for side in sides if side.key == key}
        # Draws lower every side's share of the finished games, so that no line marks an even one.
        even = min(evens) if len(evens) == 1 and "draws" not in self._names else None
        among = " Among finished games." if evens or key == "draws" else ""
        steps, names = [*map(worded, across.values)], [*lines]
        for first in range(0, len(names), _MOST_LINES):
            part = {title: lines[title] for title in names[first : first + _MOST_LINES]}
            if others:
                headings = [worded(value) for value in others[0].values[first : first + _MOST_LINES]]
                cells = [[one.figure for one in line] for line in part.values()]
                note = f"A row for each {across.title}, and a column for each {others[0].title}."
            else:
                headings, note = ["Measured", "95% interval"], f"By {across.title}."
                cells = [[one.figure for one in part[name]], [one.interval for one in part[name]]]
            chart = Lines(across.title, steps, part, even)
            yield Section(name, note + among, headings, [*zip(steps, *cells, strict=True)], chart)


class Sweep(Result):
    def __init__(self, game: Game, series: Sequence[Series], stopped: bool) -> None:
        """The stronger bots' series comes first."""
        self._game, self._first, self._stopped = game, series[0], stopped
        self._weaker = [one for one in series[1:] if one.runs]

    def to_dict(self) -> dict[str, Any]:
        first, seconds = self._first, self._weaker[0].runs if self._weaker else {}
        return {
            "game": self._game.name,
            "vary": {parameter.key: list(parameter.values) for parameter in first.parameters},
            "interrupted": self._stopped,
            "points": [
                {
                    "options": self._options(values),
                    "metrics": {key: asdict(figure) for key, figure in first.metrics[values].items()},
                    "report": Report(run, seconds.get(values)).to_dict(),
                }
                for values, run in first.runs.items()
            ],
            "summary": [point.text for points in (self._points(), *self._others().values()) for point in points],
        }

    def _options(self, values: Setting) -> dict[str, Any]:
        return {parameter.key: value for parameter, value in zip(self._first.parameters, values, strict=True)}

    def _points(self) -> list[Point]:
        ties = dict.fromkeys(filter(None, map(tie_to_seats, self._first.runs.values())))
        return [*self._first.points(), *map(Point, ties)]

    def _others(self) -> dict[str, list[Point]]:
        return {f"With {one.plan.players}": one.points() for one in self._weaker}

    def _outline(self) -> Outline:
        first, every = self._first, [self._first, *self._weaker]
        plan = replace(first.plan, game=self._game)
        stated = {"House rules": house_rules(plan)} | {
            parameter.title: parameter.written for parameter in first.parameters
        }
        stated |= seating_facts(*(one.plan for one in every))
        played = sum(run.tally.games for one in every for run in one.runs.values())
        stopped = " (stopped early)" * self._stopped
        stated["Games"] = f"{played:,} over {len(first.runs)} settings, with seed {plan.seed}{stopped}"
        sections = side_by_side({one.plan.players: one.sections(one is first) for one in every})
        variants = {
            setting_in_words(first.parameters, values): self._options(values) for values in first.fairest_first()
        }
        return Outline("sweep", plan, self._points(), stated, sections, self._others(), variants)

    def __repr__(self) -> str:
        return f"<Sweep: {self._game.title}, {len(self._first.runs)} settings>"


def _is_decisive(run: Measures) -> bool:
    return run.tally.decided >= LEAST_DECIDED * run.tally.games
