"""A comparison's result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from propcache import cached_property

from tinkertable.common.errors import counted, listed, quoted, some
from tinkertable.lab.analysis.changes import Change, changes
from tinkertable.lab.analysis.fairness import tie_to_seats
from tinkertable.lab.analysis.findings import example
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.reports.playtest import Report
from tinkertable.lab.reports.rendering.outline import Differences, Histogram, Outline, Point, Section
from tinkertable.lab.reports.result import Result
from tinkertable.lab.reports.sections import house_rules, seating_facts, side_by_side
from tinkertable.lab.statistics import Share, roughly, share
from tinkertable.options.values import differences_in_words

BASE, VARIANT = "Base", "Variant"
#: A change in a share that an inventor would care about.
_WORTH_KNOWING = 0.05
#: Changes in habits that get a sentence each. The others are only named.
_HABITS_TOLD = 3


@dataclass(frozen=True)
class Pair:
    """The same games between the same bots, under each set of rules."""

    base: Measures
    variant: Measures

    @cached_property
    def changes(self) -> list[Change]:
        return changes(self.base, self.variant)

    def points(self) -> list[Point]:
        base, variant, players = self.base, self.variant, self.variant.plan.players
        games, usual = variant.tally.games, example(variant, "won", "any")
        if not games:
            return [Point("No game was played to its end.")]
        if base.tally.fingerprints == variant.tally.fingerprints and not any(variant.tally.differed.values()):
            same = (
                f"With {players} it changes nothing in {counted(games, 'game')}: each went the same way under both. "
                f"It could still matter in up to {ceil(100 * share('', 0, games).high)}% of games."
            )
            return [Point(same, usual)]
        likely = _without_echoes(sorted((one for one in self.changes if one.is_likely), key=_weight, reverse=True))
        habits = [one for one in likely if one.is_clear and one.is_of_a_habit]
        told = [*(one for one in likely if one.is_clear and not one.is_of_a_habit), *habits[:_HABITS_TOLD]]
        points = [*map(self._worded, told)]
        if untold := habits[_HABITS_TOLD:]:
            points.append(Point(f"With {players} these changed too: {some([*map(_in_brief, untold)])}."))
        if doubtful := [one for one in likely if not one.is_clear]:
            text = (
                f"With {players} these may have changed: {some([*map(_in_brief, doubtful)])}. But among "
                f"{len(self.changes)} measures, chance alone can move some that far."
            )
            points.append(Point(text, None if points else usual))
        return [*points, Point(self._unchanged(bool(points)), None if points else usual)]

    def sections(self) -> Iterator[Section]:
        headings = [BASE, VARIANT, "Change", "95% interval"]

        def rows(chosen: list[Change]) -> list[list[str]]:
            return [
                [one.name, one.base.figure, one.variant.figure, one.signed(one.interval.value), one.span]
                for one in chosen
            ]

        def table(title: str, note: str, chosen: list[Change]) -> Section:
            return Section(title, note, headings, rows(chosen), Differences({one.name: one.interval for one in chosen}))

        if not self.variant.tally.games:
            return
        results = [one for one in self.changes if not one.is_of_a_habit]
        shares = [one for one in results if isinstance(one.base, Share)]
        yield table(
            "What changed", "The change is in games out of 100. Wins and draws are among finished games.", shares
        )
        if habits := [one for one in self.changes if one.is_of_a_habit and one.is_likely]:
            note = "The change is in games out of 100. Only those whose interval leaves out zero are shown."
            yield table("Endings, and what was used", note, sorted(habits, key=_weight, reverse=True))
        counts = {BASE: self.base.tally.lengths, VARIANT: self.variant.tally.lengths}
        average = [["Average", *row[1:]] for row in rows([one for one in results if one not in shares])]
        yield Section("Length", "In players' decisions, over all games.", headings, average, Histogram(counts))

    def _worded(self, change: Change) -> Point:
        variant, rose = self.variant, change.interval.value > 0
        way, shown = "up" if rose else "down", {"draws": "draw"}.get(change.metric, change.metric)
        text = (
            f"{change.name}: {way} from {change.base.figure} to {change.variant.figure} with {variant.plan.players} "
            f"({change.size}, 95% interval {change.span})."
        )
        return Point(text, example(variant, *[shown] * rose, "won", "any"))

    def _unchanged(self, after_others: bool) -> str:
        run = self.variant
        opening = f"With {run.plan.players}, nothing {'else ' * after_others}changed clearly"
        rest = [one for one in self.changes if not (one.is_likely or one.is_of_a_habit)]
        shares = [one.interval for one in rest if isinstance(one.base, Share)]
        if not shares:
            return f"{opening}."
        hidden, width = max(max(-one.low, one.high) for one in shares), max(one.high - one.low for one in shares) / 2
        names = listed(f"“{one.base.name}”" for one in rest if isinstance(one.base, Share))
        where = names if after_others else "the results"
        size = f"{ceil(100 * hidden)} in 100"
        text = f"{opening}. In {run.tally.games:,} games of each, a change of up to {size} could go unseen in {where}"
        # Telling a change from none, four times in five, takes an interval about half as wide as the change.
        needed = roughly(run.tally.games * (2 * width / _WORTH_KNOWING) ** 2)
        more = hidden > _WORTH_KNOWING and needed > run.tally.games
        return f"{text}. About {needed:,} would show one of {100 * _WORTH_KNOWING:.0f} in 100." if more else f"{text}."


class Comparison(Result):
    def __init__(self, pairs: Sequence[Pair], stopped: bool = False) -> None:
        """The stronger bots' pair comes first."""
        self._pairs, self._stopped = pairs, stopped
        first, second = pairs[0], pairs[1] if len(pairs) > 1 else None
        self.base = Report(first.base, second.base if second else None, stopped)
        self.variant = Report(first.variant, second.variant if second else None, stopped)

    def to_dict(self) -> dict[str, Any]:
        first, *others = self._pairs
        return {
            "base": self.base.to_dict(),
            "variant": self.variant.to_dict(),
            "changes": [*map(_as_data, first.changes)],
            "second_changes": [*map(_as_data, others[0].changes)] if others else None,
            "summary": [point.text for points in (self._points(), *self._others().values()) for point in points],
        }

    def _points(self) -> list[Point]:
        first = self._pairs[0]
        tie = tie_to_seats(first.variant) or tie_to_seats(first.base)
        return [*first.points(), *[Point(tie)] * bool(tie)]

    def _others(self) -> dict[str, list[Point]]:
        return {f"With {pair.base.plan.players}": pair.points() for pair in self._pairs[1:]}

    def _outline(self) -> Outline:
        first = self._pairs[0]
        base, variant = first.base.plan, first.variant.plan
        differences = differences_in_words(base.game.options, variant.game.options)
        stated = {BASE: house_rules(base), VARIANT: some(differences, 12) or "the same rules"}
        if base.game.source != variant.game.source:
            stated[VARIANT] = some([*differences, *_edits(base.game.source or "", variant.game.source or "")], 12)
        elif base.game.name != variant.game.name:
            stated = {name: f"{one.game.title}: {house_rules(one)}" for name, one in ((BASE, base), (VARIANT, variant))}
        stated |= seating_facts(*(pair.variant.plan for pair in self._pairs))
        games = ", and then ".join(f"{pair.variant.tally.games:,} of each" for pair in self._pairs)
        stated["Games"] = f"{games}, with seed {variant.seed}" + " (stopped early)" * self._stopped
        flaws = {"Flaws of the variant": self.variant._flaws(), "Flaws of the base": self.base._flaws()}
        more = self._others() | {heading: points for heading, points in flaws.items() if points}
        sections = side_by_side({pair.base.plan.players: pair.sections() for pair in self._pairs})
        return Outline("comparison", variant, self._points(), stated, sections, more)

    def __repr__(self) -> str:
        run = self._pairs[0].variant
        return f"<Comparison: {run.plan.game.title}, {run.tally.games:,} games of each>"


def _as_data(change: Change) -> dict[str, Any]:
    value, low, high = change.interval
    named = {"metric": change.metric, "name": change.name}
    return named | {"difference": value, "low": low, "high": high, "clear": change.is_clear}


def _in_brief(change: Change) -> str:
    return f"{change.name} ({change.size})"


def _weight(change: Change) -> float:
    """How much a change matters. Games that are 50% longer count about as much as ten points of a share."""
    relative = 1 if isinstance(change.base, Share) else 0.2 / max(1, change.base.value or 0)
    return abs(change.interval.value) * relative


def _without_echoes(changed: list[Change]) -> list[Change]:
    """Drops a change that only mirrors another, as when one of two sides gains what the other loses."""

    def group(change: Change) -> str:
        return change.metric.partition(":")[0] if ":" in change.metric else change.metric.partition(" ")[0]

    def mirrors(one: Change, other: Change) -> bool:
        is_told_as_surely = other.is_clear or not one.is_clear
        is_opposite = (
            other.interval.value > 0 > one.interval.value and abs(one.interval.value + other.interval.value) < 0.02
        )
        return group(one) == group(other) and is_opposite and is_told_as_surely

    return [one for one in changed if one.is_of_a_habit or not any(mirrors(one, other) for other in changed)]


def _edits(before: str, after: str) -> list[str]:
    """The lines in which two versions of a game's text differ."""
    old, new = ([" ".join(line.split()) for line in text.splitlines() if line.strip()] for text in (before, after))
    added, dropped = Counter(new) - Counter(old), Counter(old) - Counter(new)
    return [*(f"with {quoted(line)}" for line in added), *(f"without {quoted(line)}" for line in dropped)] or [
        "the same rules"
    ]
