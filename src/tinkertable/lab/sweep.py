"""The measures of a game, plotted against one option or two."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import product
from math import prod
from typing import Any, Unpack

from tinkertable.engine.errors import Mistake, listed
from tinkertable.engine.game import Game
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.lab.aims import unfairness
from tinkertable.lab.dials import Dial, Wanted, dials_for, turned, worded
from tinkertable.lab.findings import example
from tinkertable.lab.measures import Measures
from tinkertable.lab.plan import Bots, Plan, plan_for
from tinkertable.lab.report import Report
from tinkertable.lab.result import Result, unless_stopped
from tinkertable.lab.running.runner import Means, Runner
from tinkertable.lab.sections import facts, house_rules
from tinkertable.lab.showing.outline import Lines, Outline, Point, Section
from tinkertable.lab.statistics import Estimate, Share, average, share

MOST_POINTS = 100
_MOST_LINES = 6


def sweep(
    game: Game | str,
    vary: Mapping[str, Wanted],
    bots: Bots = "easy",
    games: int | None = None,
    seed: int = 1,
    workers: int | None = None,
    max_decisions: int | None = None,
    *,
    start: str | Record | None = None,
    precision: float | None = None,
    **means: Unpack[Means],
) -> "Sweep":
    """Plays `games` at each value of one option, or at each pair of values of two."""
    game = loaded(game)
    dials = sweep_dials(game, vary)
    plans: dict[tuple[Any, ...], Plan] = {}
    for values in product(*(dial.values for dial in dials)):
        variant = turned(game, {dial.key: value for dial, value in zip(dials, values, strict=True)})
        plans[values] = plan_for(variant, bots, games, seed, max_decisions, start, precision)
    with Runner(workers, means) as runner:
        runs = {
            values: runner.play(f"{_setting(dials, values)} ({number} of {len(plans)})", plan)
            for number, (values, plan) in enumerate(plans.items(), start=1)
        }
    return unless_stopped(Sweep(game, dials, runs, runner.stopped), runner.stopped)


def sweep_dials(game: Game, vary: Mapping[str, Wanted]) -> list[Dial]:
    dials = dials_for(game, vary)
    if len(dials) not in (1, 2):
        raise Mistake(f"A sweep varies one option or two, not {len(dials)}. To search among more, tune them.")
    if (points := prod(len(dial.values) for dial in dials)) > MOST_POINTS:
        raise Mistake(f"That makes {points:,} settings, and a sweep has at most {MOST_POINTS}. Take larger steps.")
    # The one with fewer values gets a line for each.
    return sorted(dials, key=lambda dial: -len(dial.values))


class Sweep(Result):
    def __init__(self, game: Game, dials: list[Dial], runs: dict[tuple[Any, ...], Measures], stopped: bool) -> None:
        self._game, self._dials, self._stopped = game, dials, stopped
        self._plan = next(iter(runs.values())).plan
        self._runs = {values: run for values, run in runs.items() if run.tally.games}
        self._metrics = {values: run.metrics() for values, run in self._runs.items()}

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self._game.name,
            "vary": {dial.key: list(dial.values) for dial in self._dials},
            "interrupted": self._stopped,
            "points": [
                {
                    "options": {dial.key: value for dial, value in zip(self._dials, values, strict=True)},
                    "metrics": {key: asdict(figure) for key, figure in self._metrics[values].items()},
                    "report": Report(run).to_dict(),
                }
                for values, run in self._runs.items()
            ],
            "summary": [point.text for point in self._points()],
        }

    def _keys(self) -> dict[str, str]:
        """Each metric that any setting has, with its name. It leaves out those that are always zero or the rest."""
        found = {key: one.name for own in self._metrics.values() for key, one in own.items() if one.value}
        pairs = [group for run in self._runs.values() for group in run.sides().values() if len(group) == 2]
        for first, second in pairs if "draws" not in found else ():
            if first.key in found:
                found.pop(second.key, None)
        return dict(sorted(found.items(), key=lambda item: (item[0] == "length", item[0] in ("draws", "unfinished"))))

    def _points(self) -> list[Point]:
        if not self._runs:
            return [Point("No game was played to its end.")]
        moved = [point for key in self._keys() for point in self._movement(key)]
        titles = listed(dial.title for dial in self._dials)
        still = (
            f"With {self._plan.players}, nothing changes clearly with {titles}. More games could show a small effect."
        )
        values, fairest = min(self._runs.items(), key=lambda item: unfairness(item[1]).value)
        lean = unfairness(fairest)
        closest = (
            f"The sides came closest to even with {_setting(self._dials, values)}: the furthest was "
            f"{100 * lean.value:.1f} points off. The best of many looks better than it is, so compare it to be sure."
        )
        fair = [Point(closest, example(fairest, "won"))] if fairest.tally.decided and len(self._runs) > 1 else []
        return [*(moved or [Point(still)]), *fair]

    def _movement(self, key: str) -> Iterator[Point]:
        """Its lowest and highest are picked from many, so their intervals must stay apart when widened for that."""
        confidence = 1 - 0.05 / len(self._runs) / len(self._keys())
        wide = {
            values: share("", one.count, one.of, confidence)
            if isinstance(one := own[key], Share)
            else average("", self._runs[values].tally.lengths, confidence)
            for values, own in self._metrics.items()
            if key in own and own[key].value is not None
        }
        least, most = (pick(wide, key=lambda values: wide[values].value or 0) for pick in (min, max))
        low, high = wide[most].low, wide[least].high
        if low is not None and high is not None and low > high:
            lowest, highest = self._metrics[least][key], self._metrics[most][key]
            yield Point(
                f"{highest.name}: from {lowest.figure} with {_setting(self._dials, least)} to {highest.figure} with "
                f"{_setting(self._dials, most)}, between {self._plan.players}.",
                example(self._runs[most], {"draws": "draw"}.get(key, key), "won", "any"),
            )

    def _outline(self) -> Outline:
        stated = {"House rules": house_rules(self._game)} | {dial.title: dial.written for dial in self._dials}
        if self._runs:
            first = next(iter(self._runs.values()))
            stated |= {name: words for name, words in facts(first, False).items() if name in ("Bots", "Start")}
            played = sum(run.tally.games for run in self._runs.values())
            stated["Games"] = f"{played:,} over {len(self._runs)} settings, with seed {self._plan.seed}" + (
                " (stopped early)" * self._stopped
            )
        sections = [section for key, name in self._keys().items() for section in self._sections(key, name)]
        variants = {
            _setting(self._dials, values): {dial.key: value for dial, value in zip(self._dials, values, strict=True)}
            for values in sorted(self._runs, key=lambda values: unfairness(self._runs[values]).value)
        }
        return Outline("sweep", self._game, self._points(), stated, sections, variants=variants)

    def _sections(self, key: str, name: str) -> Iterator[Section]:
        across, *others = self._dials
        sample = next(own[key] for own in self._metrics.values() if key in own)
        nothing = share(name, 0, 0) if isinstance(sample, Share) else Estimate(name, None, None, None, 0)
        lines = {
            _setting(others, rest) or name: [
                self._metrics.get((value, *rest), {}).get(key, nothing) for value in across.values
            ]
            for rest in product(*(dial.values for dial in others))
        }
        evens = {
            side.even
            for run in self._runs.values()
            for group in run.sides().values()
            for side in group
            if side.key == key
        }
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
            chart = Lines(across.title, steps, part, min(evens) if len(evens) == 1 else None)
            yield Section(name, note, headings, [*zip(steps, *cells, strict=True)], chart)

    def __repr__(self) -> str:
        return f"<Sweep: {self._game.title}, {len(self._runs)} settings>"


def _setting(dials: Sequence[Dial], values: Sequence[Any]) -> str:
    return listed(f"{dial.title} = {worded(value)}" for dial, value in zip(dials, values, strict=True))
