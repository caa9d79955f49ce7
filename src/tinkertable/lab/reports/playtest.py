"""A playtest's result."""

import json
from dataclasses import asdict, replace
from functools import partial
from io import StringIO
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from propcache import cached_property

from tinkertable.common.errors import Mistake, counted
from tinkertable.engine.records import Record
from tinkertable.lab.analysis.findings import Example, example
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.analysis.probed import Probed
from tinkertable.lab.analysis.second_opinion import Checked, by_strength, checked_findings
from tinkertable.lab.analysis.skill import skill
from tinkertable.lab.analysis.verdict import Verdict, verdict
from tinkertable.lab.reports.rendering.outline import Outline, Point
from tinkertable.lab.reports.result import Result, unless_stopped
from tinkertable.lab.reports.sections import facts, sections
from tinkertable.lab.reports.worths import worth_as_data, worth_sections
from tinkertable.lab.running.export import as_table
from tinkertable.lab.running.runner import Runner
from tinkertable.lab.solver.solve import Solution
from tinkertable.lab.statistics import ENOUGH_GAMES
from tinkertable.lab.tally import ABILITY
from tinkertable.options.values import changes_in

PLAYTEST = "Playtest"


class Report(Result):
    def __init__(
        self,
        measures: Measures,
        second: Measures | None = None,
        stopped: bool = False,
        solved: Solution | None = None,
        probed: Probed | None = None,
    ) -> None:
        self._measures = measures
        #: The games between bots of another strength.
        self._second = second if second and second.tally.games else None
        self._stopped = stopped
        self._solved = solved
        self._probed = probed or Probed()

    def to_dict(self) -> dict[str, Any]:
        measures = self._measures
        plan, tally = measures.plan, measures.tally
        kinds = {kind.ability: kind.name for kind in plan.game.statistics.abilities.values()}
        return {
            "game": plan.game.name,
            "options": changes_in(plan.game.options),
            "bots": list(plan.bots),
            "seed": plan.seed,
            "max_decisions": plan.max_decisions,
            "verdict": {"fair": self._verdict.fair, "text": self._verdict.text},
            "games": tally.games,
            "interrupted": self._stopped,
            "distinct_games": len(tally.fingerprints),
            "unfinished": tally.games - tally.finished,
            "draws": tally.draws,
            "shared_wins": tally.shared_wins,
            "decisions": sum(length * games for length, games in tally.lengths.items()),
            "seats": [*map(asdict, measures.seats())],
            "by_bot": [*map(asdict, measures.bots())],
            "by_label": {heading: [*map(asdict, shares)] for heading, shares in measures.labels().items()},
            "against_random": measures.trial and asdict(skill(measures.trial)[0]),
            "contests": {one.heading: [*map(asdict, measures.record_in(one))] for one in plan.game.statistics.contests},
            "ledgers": {one.heading: [*map(asdict, measures.accounts(one))] for one in plan.game.statistics.ledgers},
            "usage": {
                one.heading: [*map(asdict, measures.usage(one.heading))] for one in plan.game.statistics.repertoires
            },
            "trends": {
                trend.title: {name: [*map(asdict, rounds)] for name, rounds in measures.course(trend).items()}
                for trend in plan.game.statistics.trends
            },
            "leads": [asdict(measures.lead_held(tenth)) for tenth in range(1, 10)],
            "length": measures.length(),
            "endings": [*map(asdict, measures.endings())],
            "abilities": [
                asdict(used) | {"name": kinds[used.name], "text": used.name, "uses": tally.uses[ABILITY, used.name]}
                for used in measures.usage(ABILITY)
            ],
            "worths": [*map(worth_as_data, self._probed.worths)],
            "findings": [*map(_as_data, self._findings)],
            "second": self._second and Report(self._second).to_dict(),
        }

    def examples(self) -> list[Record | None]:
        """For each finding, the record of a game that shows it."""
        return [one.finding.example.record() if one.finding.example else None for one in self._findings]

    def save_exploit(self, path: str | PathLike[str]) -> bool:
        """As a bot to play against. If none was found, it writes nothing and gives False."""
        opponent = next(filter(None, (one.finding.opponent for one in self._findings)), None)
        if opponent:
            opponent.bot.require_name(path)
            opponent.bot.write(path)
        return opponent is not None

    def to_pandas(self) -> Any:
        """A row for each game, as in the CSV. A run of over 10,000 games, or a resumed one, plays them again."""
        try:
            import pandas
        except ImportError:
            raise Mistake("This needs pandas. Install it with: pip install pandas") from None
        plan, tally = self._measures.plan, self._measures.tally
        read = partial(pandas.read_csv, dtype={"winning_seats": str}, keep_default_na=False)
        if len(tally.played) == tally.games:
            return read(StringIO(as_table(PLAYTEST, plan, tally.played)))
        with TemporaryDirectory() as folder:
            with Runner(None, {"csv": (path := Path(folder) / "games.csv")}) as runner:
                runner.play(PLAYTEST, replace(plan, games=tally.games, precision=None))
            unless_stopped(self, runner.stopped)
            return read(path)

    @cached_property
    def _findings(self) -> list[Checked]:
        return self._probed.among(checked_findings(self._measures, self._second), self._measures)

    @cached_property
    def _verdict(self) -> Verdict:
        runs, hunted = by_strength(self._measures, self._second), self._probed.hunted
        return verdict(
            [replace(run, alarm_share=1 / len(runs)) for run in runs], self._solved, bool(hunted and hunted.exploits)
        )

    def _flaws(self) -> list[Point]:
        """For a result that has a playtest within it."""
        return [_as_point(one) for one in self._findings if one.finding.example]

    def _points(self) -> list[Point]:
        if not self._measures.tally.games:
            return []
        found = [*map(_as_point, self._findings)]
        # Remarks on how the games were played are no flaws, and have no example.
        if any(one.leads and one.finding.example for one in self._findings):
            return found
        runs = by_strength(self._measures, self._second)
        clean = runs[:1] if any(one.finding.example for one in self._findings) else runs
        games = ", or in ".join(f"{counted(run.tally.games, 'game')} between {run.plan.players}" for run in clean)
        return [Point(f"No flaw shows clearly in {games}.", example(runs[0], "won", "any")), *found]

    def _outline(self) -> Outline:
        measures, second = self._measures, self._second
        stated = facts(measures, self._stopped)
        if second:
            stated["Check"] = f"{second.tally.games:,} other games between {second.plan.players}"
        elif any(one.finding.evidence for one in self._findings):
            stated["Check"] = "none, so the findings may not hold for bots of another strength"
        stated["Exploits"] = str(
            self._probed.hunted or f"not looked for, which takes {ENOUGH_GAMES} games and no bots named"
        )
        shown = [*worth_sections(self._probed.worths), *sections(measures, second)]
        return Outline("playtest", measures.plan, self._points(), stated, shown, verdict=self._verdict)

    def __repr__(self) -> str:
        return f"<Report: {self._measures.plan.game.title}, {self._measures.tally.games:,} games>"


def _as_point(one: Checked) -> Point:
    finding = one.finding
    # No game can show that something never happens.
    shown = None if finding.kind == "unused" else finding.example
    invites = bool(one.sureness) and finding.kind != "mispriced"
    return Point(finding.text, shown, one.check, finding.gist, one.sureness, finding.remedy, finding.opponent, invites)


def _as_data(one: Checked) -> dict[str, Any]:
    finding, shown, check = one.finding, one.finding.example, one.check
    return {
        "kind": finding.kind,
        "text": finding.text,
        "example": shown and _example_as_data(shown),
        "check": check and asdict(check) | {"bots": list(check.bots)},
        "advice": finding.gist.advice,
        "change": dict(finding.remedy.options) if finding.remedy and finding.remedy.options else None,
        "bot": json.loads(finding.opponent.bot.dumps()) if finding.opponent else None,
    }


def _example_as_data(shown: Example) -> dict[str, Any]:
    plan, actions = shown.plan, shown.record().actions
    return {"seed": plan.seed, "game": shown.number + 1, "options": changes_in(plan.game.options), "actions": actions}
