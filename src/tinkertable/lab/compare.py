"""Two sets of house rules, played through the same games."""

from math import ceil
from typing import Any, Unpack

from tinkertable.engine.errors import Mistake, counted, some
from tinkertable.engine.game import Game
from tinkertable.engine.options import differences_in_words
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.lab.changes import Change, changes
from tinkertable.lab.findings import example
from tinkertable.lab.flaws import findings
from tinkertable.lab.measures import Measures
from tinkertable.lab.plan import Bots, plan_for
from tinkertable.lab.report import Report
from tinkertable.lab.result import Result, unless_stopped
from tinkertable.lab.running.runner import Means, Runner
from tinkertable.lab.sections import facts, house_rules
from tinkertable.lab.showing.outline import Differences, Histogram, Outline, Point, Section
from tinkertable.lab.statistics import Share, roughly

BASE, VARIANT = "Base", "Variant"
#: A change in a share that an inventor would care about.
_WORTH_KNOWING = 0.05


def compare(
    base: Game | str,
    variant: Game | str,
    bots: Bots = "easy",
    games: int | None = None,
    seed: int = 1,
    workers: int | None = None,
    max_decisions: int | None = None,
    *,
    start: str | Record | None = None,
    precision: float | None = None,
    **means: Unpack[Means],
) -> "Comparison":
    """Plays `games` under each, and gives each difference with its interval."""
    plans = [plan_for(loaded(game), bots, games, seed, max_decisions, start, precision) for game in (base, variant)]
    if plans[0].game.name != plans[1].game.name:
        raise Mistake(f"Compare two sets of rules for one game, not {plans[0].game.name} and {plans[1].game.name}.")
    with Runner(workers, means, keeps_games=True) as runner:
        before, after = runner.play_together("Comparison", {BASE: plans[0], VARIANT: plans[1]})
    return unless_stopped(Comparison(before, after, runner.stopped), runner.stopped)


class Comparison(Result):
    def __init__(self, base: Measures, variant: Measures, stopped: bool = False) -> None:
        self.base, self.variant = Report(base, stopped=stopped), Report(variant, stopped=stopped)
        self._runs = base, variant
        self._changes = changes(base, variant)
        self._stopped = stopped

    def to_dict(self) -> dict[str, Any]:
        return {
            "base": self.base.to_dict(),
            "variant": self.variant.to_dict(),
            "changes": [
                {
                    "metric": change.metric,
                    "difference": change.interval.value,
                    "low": change.interval.low,
                    "high": change.interval.high,
                    "name": change.name,
                    "clear": change.is_clear,
                }
                for change in self._changes
            ],
            "summary": [point.text for point in self._points()],
        }

    def _points(self) -> list[Point]:
        base, variant = self._runs
        if not variant.tally.games:
            return [Point("No game was played to its end.")]
        clear = sorted((change for change in self._changes if change.is_clear), key=lambda change: -_weight(change))
        points = [self._worded(change) for change in _without_echoes(clear)]
        rest = [change for change in self._changes if not change.is_clear]
        if all(
            getattr(base.tally, part) == getattr(variant.tally, part) for part in ("fingerprints", "endings", "lengths")
        ):
            same = f"With {variant.plan.players} it changes nothing: every game went the same way under both."
            return [Point(same, example(variant, "won", "any"))]
        if rest:
            points.append(Point(self._unclear(rest, bool(points)), None if points else example(variant, "won", "any")))
        return points

    def _worded(self, change: Change) -> Point:
        variant, rose = self._runs[1], change.interval.value > 0
        way, shown = "up" if rose else "down", {"draws": "draw"}.get(change.metric, change.metric)
        text = (
            f"{change.name}: {way} from {change.base.figure} to {change.variant.figure} with {variant.plan.players} "
            f"({change.size}, 95% interval {change.span})."
        )
        return Point(text, example(variant, *[shown] * rose, "won", "any"))

    def _unclear(self, rest: list[Change], after_others: bool) -> str:
        run = self._runs[1]
        opening = (
            "Nothing else changed clearly" if after_others else f"With {run.plan.players}, nothing changed clearly"
        )
        shares = [change.interval for change in rest if isinstance(change.base, Share)]
        if not shares:
            return f"{opening}."
        hidden, width = max(max(-one.low, one.high) for one in shares), max(one.high - one.low for one in shares) / 2
        size = counted(ceil(100 * hidden), "point")
        text = f"{opening}. In {run.tally.games:,} games of each, a change of up to {size} could go unseen"
        # Telling a change from none, four times in five, takes an interval about half as wide as the change.
        needed = roughly(run.tally.games * (2 * width / _WORTH_KNOWING) ** 2)
        more = hidden > _WORTH_KNOWING and needed > run.tally.games
        return f"{text}. About {needed:,} would show one of {100 * _WORTH_KNOWING:.0f} points." if more else f"{text}."

    def _outline(self) -> Outline:
        base, variant = self._runs
        differences = differences_in_words(base.plan.game.options, variant.plan.game.options)
        stated = {BASE: house_rules(base.plan.game), VARIANT: some(differences, 12) or "the same rules"}
        stated |= {name: words for name, words in facts(variant, self._stopped).items() if name in ("Bots", "Start")}
        stated["Games"] = f"{variant.tally.games:,} of each with seed {variant.plan.seed}" + (
            " (stopped early)" * self._stopped
        )
        flaws = {"Flaws of the variant": flaws_of(variant), "Flaws of the base": flaws_of(base)}
        more = {heading: points for heading, points in flaws.items() if points}
        return Outline("comparison", variant.plan.game, self._points(), stated, self._sections(), more)

    def _sections(self) -> list[Section]:
        def rows(chosen: list[Change]) -> list[list[str]]:
            return [
                [one.name, one.base.figure, one.variant.figure, one.signed(one.interval.value), one.span]
                for one in chosen
            ]

        shares = [change for change in self._changes if isinstance(change.base, Share)]
        lengths = [change for change in self._changes if change not in shares]
        headings = [BASE, VARIANT, "Change", "95% interval"]
        results = Section(
            "What changed",
            "In points. Wins and draws are among finished games.",
            headings,
            rows(shares),
            Differences({change.name: change.interval for change in shares}),
        )
        counts = {title: run.tally.lengths for title, run in zip((BASE, VARIANT), self._runs, strict=True)}
        named = [["Average", *row[1:]] for row in rows(lengths)]
        length = Section("Length", "In players' decisions, over all games.", headings, named, Histogram(counts))
        return [results, length] if shares else []

    def __repr__(self) -> str:
        return f"<Comparison: {self._runs[1].plan.game.title}, {self._runs[1].tally.games:,} games of each>"


def flaws_of(run: Measures) -> list[Point]:
    return [Point(finding.text, finding.example) for finding in findings(run) if finding.kind != "few_games"]


def _weight(change: Change) -> float:
    """A game half as long again matters about as much as ten points."""
    relative = 1 if isinstance(change.base, Share) else 0.2 / max(1, change.base.value or 0)
    return abs(change.interval.value) * relative


def _without_echoes(clear: list[Change]) -> list[Change]:
    """Where one side gains what its only rival loses, that is one piece of news."""

    def group(change: Change) -> str:
        return change.metric.partition(":")[0] if ":" in change.metric else change.metric.partition(" ")[0]

    def mirrors(one: Change, other: Change) -> bool:
        return group(one) == group(other) and abs(one.interval.value + other.interval.value) < 0.02

    return [one for one in clear if one.interval.value > 0 or not any(mirrors(one, other) for other in clear)]
