"""What a training learned, and the bot that it made."""

from collections.abc import Iterator
from dataclasses import asdict
from os import PathLike
from typing import Any

from tinkertable.bots.levels import Bot, bot
from tinkertable.common.errors import counted, listed, some
from tinkertable.engine.parts.weights import EVERY_SIDE
from tinkertable.lab.plan import Plan
from tinkertable.lab.reports.rendering.outline import Bars, Differences, Outline, Point, Section
from tinkertable.lab.reports.result import Result
from tinkertable.lab.reports.sections import house_rules
from tinkertable.lab.statistics import Share, difference_of_shares, roughly
from tinkertable.lab.training.coach import Change, Lessons

#: The least change in how often something is used that is worth a mention.
_NOTABLE = 0.2
_MOST_ROWS, _MOST_HABITS = 24, 5


class Training(Result):
    def __init__(self, plan: Plan, lessons: Lessons, stopped: bool = False) -> None:
        self._plan, self._lessons, self._stopped = plan, lessons, stopped

    def bot(self, seed: int | None = None, seconds: float | None = None) -> Bot:
        return bot(self._lessons.bot, seed, seconds)

    def save(self, path: str | PathLike[str]) -> None:
        """`tt.bot`, the lab and a table all take the file, if its name ends in .json."""
        self._lessons.bot.require_name(path)
        self._lessons.bot.write(path)

    @property
    def still_improving(self) -> bool:
        """Whether it kept a clear gain in the last fifth of its games."""
        lessons = self._lessons
        return any(one.kept and one.gain.low > 0 and 5 * one.after > 4 * lessons.games for one in lessons.changes)

    def to_dict(self) -> dict[str, Any]:
        lessons = self._lessons
        return {
            "game": self._plan.game.name,
            "options": lessons.bot.options,
            "seed": self._plan.seed,
            "games": lessons.games,
            "interrupted": self._stopped,
            "learned": [*self._sentences()],
            "still_improving": self.still_improving,
            "worths": [*map(asdict, lessons.worths)],
            "uses": [
                {"name": before.name, "before": before.rate, "after": after.rate}
                for pairs in lessons.uses.values()
                for before, after in pairs
            ],
            "changes": [
                {"after": one.after, "side": one.side or None, "kept": one.kept, "gain": round(one.gain.value, 9)}
                for one in lessons.changes
            ],
            "sides": {side: [style.model_dump() for style in styles] for side, styles in lessons.bot.sides.items()},
        }

    def _sentences(self) -> Iterator[str]:
        lessons, weights = self._lessons, self._plan.game.weights
        if weights is not None and not weights.sides:
            yield "No choice changes the odds in this game, so there is nothing to learn."
            return
        yield self._outcome()
        if lessons.worths:
            unit, *others = lessons.worths
            worths = listed(f"a {one.name} {one.value:.1f}" for one in others)
            yield f"Counted in {unit.name}s, it finds {worths}."
        for verb, pairs in lessons.uses.items():
            yield from self._tastes(verb, pairs)
        yield from self._habits()
        if lessons.bot.general and lessons.bot.general.searches:
            yield "It looks ahead before it moves. In a trial, that did no worse than going by habit alone."
        elif lessons.bot.general:
            yield "It goes by habit alone. In a trial, looking ahead did not help."

    def _outcome(self) -> str:
        """Whether it got better, and whether to train it for longer."""
        lessons, weights = self._lessons, self._plan.game.weights
        if self._stopped:
            return "It was stopped early, and is the best bot that it had by then."
        if not lessons.saw_an_end:
            return f"No game ended within {counted(self._plan.max_decisions, 'decision')}, so it had no wins to go by."
        kept = [one for one in lessons.changes if one.kept and one.gain.value > 0]
        began = "the game's own bot" if lessons.had_a_head_start else "an untrained bot"
        found = (
            f"It began as {began}, and found {counted(len(kept), 'better way') if kept else 'no better way'} to play"
        )
        usual = weights.usual_games if weights else 0
        if self.still_improving:
            more = max(usual, roughly(4 * lessons.games))
            return f"{found}. It was still improving, so a verdict that rests on it may change. Try --games {more}."
        habits = " What follows is mostly how it already played." * (lessons.had_a_head_start and not kept)
        if 2 * lessons.budget < usual:
            return f"{found}, but {lessons.games:,} games are too few to find much. Try --games {usual}.{habits}"
        return f"{found}.{' It had stopped improving by the end.' * bool(kept)}{habits}"

    def _tastes(self, verb: str, pairs: list[tuple[Share, Share]]) -> Iterator[str]:
        general, changed = self._lessons.bot.general, _changed(pairs)
        if not general and (favourites := [after.name for _, after in _by_use(pairs) if (after.rate or 0) > 0.5]):
            yield f"In most games it {verb} {some(favourites, 6)}."
        untrained = "random play" if general else "a bot with no training"
        for how, ordered in (("more", changed), ("less", changed[::-1])):
            own = [
                f"{after.name} ({before.rate:.0%} to {after.rate:.0%})"
                for before, after in ordered
                if (_change((before, after)) > 0) == (how == "more")
            ]
            if own:
                yield f"It {verb} these {how} often than {untrained}: {some(own)}."

    def _habits(self) -> Iterator[str]:
        """Sides that play alike share a sentence."""
        weights, sides = self._plan.game.weights, dict[str, list[str]]()
        for side, styles in self._lessons.bot.sides.items() if weights else ():
            assert weights is not None
            main, played = max(styles, key=lambda style: style.share).weights, sum(one.share > 0 for one in styles)
            habits = [one.in_words(main[one.name]) for one in weights.sides[side] if one.name in main]
            words = listed([*filter(None, habits)][:_MOST_HABITS])
            if played > 1:
                words = (
                    f"switches between {played} styles, to be harder to answer{f'. In one it {words}' * bool(words)}"
                )
            sides.setdefault(words, []).append(side)
        for words, alike in sides.items():
            if words:
                yield f"It {words}." if alike == [EVERY_SIDE] else f"As {listed(alike, 'or')}, it {words}."

    def _sections(self) -> Iterator[Section]:
        lessons = self._lessons
        if lessons.worths:
            rows = [[one.name.capitalize(), one.figure, one.interval] for one in lessons.worths]
            note = f"In {lessons.worths[0].name}s, from games that began with pieces missing."
            yield Section("What each piece is worth", note, ["Worth", "Interval"], rows, Bars(lessons.worths))
        for verb, pairs in lessons.uses.items():
            changed = _changed(pairs)
            used = [] if lessons.bot.general else [pair for pair in pairs if (pair[1].rate or 0) >= _NOTABLE]
            if shown := _by_use([*dict.fromkeys(used + changed)])[:_MOST_ROWS]:
                rows = [[after.name, before.percent, after.percent] for before, after in shown]
                chart = Differences({after.name: difference_of_shares(before, after, 0) for before, after in shown})
                how = "when it had the choice" if lessons.bot.general else f"out of {counted(shown[0][1].of, 'game')}"
                note = f"How often it {verb} each, {how}, with no training and as it is now."
                yield Section(f"What it {verb}", note, ["Untrained", "Trained"], rows, chart)
        if tried := {_when(one): one for one in lessons.changes[-_MOST_ROWS:]}:
            rows = [[name, f"{100 * one.gain.value:+.1f}", _fate(one)] for name, one in tried.items()]
            chart = Differences({name: one.gain for name, one in tried.items()})
            note = "How many more games in 100 each new way of playing won than the bot did until then, in fresh games."
            yield Section("What it tried", note, ["Gain", "Result"], rows, chart)

    def _outline(self) -> Outline:
        plan = self._plan
        facts = {"House rules": house_rules(plan), "Games": f"{self._lessons.games:,}", "Seed": str(plan.seed)}
        return Outline("training", plan, [*map(Point, self._sentences())], facts, [*self._sections()], method="")

    def __repr__(self) -> str:
        return f"<Training: {self._plan.game.title}, {self._lessons.games:,} games>"


def _when(change: Change) -> str:
    return f"{change.after:,} games in" + f", as {change.side}" * (change.side not in ("", EVERY_SIDE))


def _fate(change: Change) -> str:
    if change.kept:
        return "kept" if change.gain.value > 0 else "no worse, so kept"
    return "may be luck" if change.gain.value > 0 else "no better"


def _by_use(pairs: list[tuple[Share, Share]]) -> list[tuple[Share, Share]]:
    """The most used first, and then the most given up."""
    return sorted(pairs, key=lambda pair: (-(pair[1].rate or 0), _change(pair)))


def _change(pair: tuple[Share, Share]) -> float:
    return (pair[1].rate or 0) - (pair[0].rate or 0)


def _changed(pairs: list[tuple[Share, Share]]) -> list[tuple[Share, Share]]:
    """Those that changed by much, and by more than luck explains. The largest rise comes first."""
    clear = [(before, after) for before, after in pairs if before.high < after.low or after.high < before.low]
    return sorted((pair for pair in clear if abs(_change(pair)) >= _NOTABLE), key=lambda pair: -_change(pair))
