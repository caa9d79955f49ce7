"""What a training learned, and the bot that it made."""

from collections.abc import Iterator
from dataclasses import asdict
from os import PathLike
from typing import Any

from tinkertable.bots.levels import Bot, bot
from tinkertable.bots.saved import Style
from tinkertable.common.errors import counted, listed, quoted, some
from tinkertable.engine.parts.weights import EVERY_SIDE
from tinkertable.lab.plan import Plan
from tinkertable.lab.reports.rendering.outline import Bars, Differences, Outline, Point, Section
from tinkertable.lab.reports.result import Result
from tinkertable.lab.statistics import Share, difference_of_shares
from tinkertable.lab.training.coach import Lessons

#: The least change in how often something is used that is worth a mention.
_NOTABLE = 0.2
_MOST_ROWS, _MOST_HABITS = 14, 5


class Training(Result):
    def __init__(self, plan: Plan, lessons: Lessons, stopped: bool = False) -> None:
        self._plan, self._lessons, self._stopped = plan, lessons, stopped

    def bot(self, seed: int | None = None, seconds: float | None = None) -> Bot:
        return bot(self._lessons.bot, seed, seconds)

    def save(self, path: str | PathLike[str]) -> None:
        """`tt.bot`, the lab and a table all take the file, if its name ends in .json."""
        self._lessons.bot.write(path)

    @property
    def still_improving(self) -> bool:
        """Whether it kept a clear gain in the last third of its games."""
        lessons = self._lessons
        return any(one.kept and one.gain.low > 0 and 3 * one.after > 2 * lessons.games for one in lessons.changes)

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
        if lessons.worths:
            unit, *others = lessons.worths
            worths = listed(f"a {one.name} {one.value:.1f}" for one in others)
            yield f"Counted in {unit.name}s, it finds {worths}."
        for verb, pairs in lessons.uses.items():
            yield from self._tastes(verb, _changed(pairs))
        for side, styles in lessons.bot.sides.items():
            yield from self._habits(side, [style for style in styles if style.share])
        if lessons.bot.general:
            how = "searches with what it learned" if lessons.bot.general.searches else "plays by habit, with no search"
            yield f"It {how}, which did at least as well in a trial."
        yield self._outlook()

    def _tastes(self, verb: str, changed: list[tuple[Share, Share]]) -> Iterator[str]:
        untrained = "random play" if self._lessons.bot.general else "an untrained bot"
        for how, pairs in (("more", changed), ("less", changed[::-1])):
            own = [
                f"{self._name(after)} ({before.rate:.0%} to {after.rate:.0%})"
                for before, after in pairs
                if (_change((before, after)) > 0) == (how == "more")
            ]
            if own:
                yield f"It {verb} these {how} often than {untrained}: {some(own)}."

    def _habits(self, side: str, styles: list[Style]) -> Iterator[str]:
        weights = self._plan.game.weights
        assert weights is not None
        main = max(styles, key=lambda style: style.share)
        moved = [(one, main.weights[one.name]) for one in weights.sides[side] if one.name in main.weights]
        habits = [words for one, value in moved if (words := one.higher if value > one.start else one.lower)]
        who = "It" if side == EVERY_SIDE else f"As {side}, it"
        if len(styles) > 1:
            mix = f"{who} mixes {len(styles)} styles, since each has an answer."
            yield f"{mix} In the commonest it {listed(habits[:_MOST_HABITS])}." if habits else mix
        elif habits:
            yield f"{who} {listed(habits[:_MOST_HABITS])}."

    def _outlook(self) -> str:
        lessons = self._lessons
        more = f"Try --games {4 * lessons.games}"
        if self._stopped:
            return "It was stopped early, and is the best bot that it had by then."
        if self.still_improving:
            return f"It was still improving at the end, so a verdict that rests on it may change. {more}."
        if kept := [one for one in lessons.changes if one.kept]:
            return (
                f"It made no clear gain in the last third of its games, and kept {counted(len(kept), 'change')} in all."
            )
        if lessons.bot.sides:
            return "It began from the weights that come with the game, and nothing that it tried clearly beat them."
        return "Nothing that it tried clearly beat random play."

    def _name(self, thing: Share) -> str:
        """A general bot's word is kept with its place in the action's name."""
        if not self._lessons.bot.general:
            return thing.name
        place, word = thing.name.split(" ", 1)
        return quoted(word if place == "1" else f"… {word}")

    def _sections(self) -> Iterator[Section]:
        lessons = self._lessons
        if lessons.worths:
            rows = [[one.name.capitalize(), one.figure, one.interval] for one in lessons.worths]
            note = f"In {lessons.worths[0].name}s, from games that began with pieces missing."
            yield Section("What each piece is worth", note, ["Worth", "Interval"], rows, Bars(lessons.worths))
        for verb, pairs in lessons.uses.items():
            changed = _changed(pairs)
            # The largest rises, and the largest falls.
            if shown := changed[: _MOST_ROWS // 2] + changed[_MOST_ROWS // 2 :][-_MOST_ROWS // 2 :]:
                rows = [[self._name(after), before.percent, after.percent] for before, after in shown]
                chart = Differences(
                    {self._name(after): difference_of_shares(before, after, 0) for before, after in shown}
                )
                how = "How often, when it had the choice." if lessons.bot.general else "In this share of its games."
                note = f"{how} The chart shows the change from an untrained bot."
                yield Section(f"What it {verb}", note, ["Untrained", "Trained"], rows, chart)
        if tried := lessons.changes[-_MOST_ROWS:]:
            names = [
                f"{one.side}, game {one.after:,}" if one.side not in ("", EVERY_SIDE) else f"Game {one.after:,}"
                for one in tried
            ]
            rows = [
                [name, f"{100 * one.gain.value:+.1f}", "kept" if one.kept else "dropped"]
                for name, one in zip(names, tried, strict=True)
            ]
            chart = Differences({name: one.gain for name, one in zip(names, tried, strict=True)})
            note = "How many more games in 100 each new way of playing won, on seeds that it had not met."
            yield Section("How it improved", note, ["Gain", "Result"], rows, chart)

    def _outline(self) -> Outline:
        facts = {"Games": f"{self._lessons.games:,}", "Seed": str(self._plan.seed)}
        return Outline("training", self._plan, [*map(Point, self._sentences())], facts, [*self._sections()])

    def __repr__(self) -> str:
        return f"<Training: {self._plan.game.title}, {self._lessons.games:,} games>"


def _change(pair: tuple[Share, Share]) -> float:
    return (pair[1].rate or 0) - (pair[0].rate or 0)


def _changed(pairs: list[tuple[Share, Share]]) -> list[tuple[Share, Share]]:
    """Those that changed by much, and by more than luck explains. The largest rise comes first."""
    clear = [(before, after) for before, after in pairs if before.high < after.low or after.high < before.low]
    return sorted((pair for pair in clear if abs(_change(pair)) >= _NOTABLE), key=lambda pair: -_change(pair))
