"""A tuning's result."""

from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

from tinkertable.engine.errors import listed
from tinkertable.engine.options import changes_in
from tinkertable.engine.records import HouseRules
from tinkertable.lab.aims import Aim
from tinkertable.lab.compare import Comparison, flaws_of
from tinkertable.lab.dials import Dial, worded
from tinkertable.lab.findings import example
from tinkertable.lab.measures import Measures
from tinkertable.lab.result import Result
from tinkertable.lab.showing.outline import Outline, Point, Section

_TRIALS_SHOWN = 10
_DISTANCES = {"fair": "Off even", "draws": "No winner", "length": "Off length", "skill": "Short of skill"}


@dataclass(frozen=True)
class Trial:
    #: A value for each option that is being tuned.
    setting: tuple[Any, ...]
    #: By aim.
    distances: dict[str, float]
    games: int
    loss: float


class Tuning(Result):
    def __init__(
        self,
        dials: list[Dial],
        aims: list[Aim],
        trials: list[Trial],
        changed: dict[str, Any],
        base: Measures,
        tuned: Measures,
        stopped: bool,
    ) -> None:
        #: Under the house rules that it found.
        self.game = tuned.plan.game
        self._dials, self._aims, self._trials, self._changed = dials, aims, trials, changed
        self._tuned, self._stopped = tuned, stopped
        self._confirmation = Comparison(base, tuned, stopped)

    def save(self, path: str | PathLike[str], name: str = "Tuned") -> None:
        """As house rules, which `--rules` and the site load."""
        HouseRules(game=self.game.name, name=name, options=changes_in(self.game.options)).write(path)

    def to_dict(self) -> dict[str, Any]:
        run = self._tuned
        return {
            "game": self.game.name,
            "vary": {dial.key: list(dial.values) for dial in self._dials},
            "interrupted": self._stopped,
            "changed": self._changed,
            "options": changes_in(self.game.options),
            "aims": [
                {"aim": aim.name, "verdict": aim.verdict(run), "text": self._verdict(aim)}
                for aim in (self._aims if run.tally.games else ())
            ],
            "trials": [
                {
                    "options": {dial.key: value for dial, value in zip(self._dials, trial.setting, strict=True)},
                    "distances": trial.distances,
                    "games": trial.games,
                }
                for trial in self._trials
            ],
            "confirmation": self._confirmation.to_dict(),
            "summary": [point.text for point in self._points()],
        }

    def _verdict(self, aim: Aim) -> str:
        run = self._tuned
        return f"{aim.title}: {aim.verdict(run)}. In fresh games between {run.plan.players}, {aim.evidence(run)}."

    def _points(self) -> list[Point]:
        run = self._tuned
        changes = listed(
            f"{dial.title} {'' if isinstance(dial.now, dict) else f'from {worded(dial.now)} '}to "
            f"{worded(self._changed[dial.key])}"
            for dial in self._dials
            if dial.key in self._changed
        )
        if not run.tally.games:
            so_far = f"The best so far was to change {changes or 'nothing'}, which may be luck." * bool(self._trials)
            return [Point(f"The search was stopped before it could confirm an answer. {so_far}".strip())]
        verdicts = [aim.verdict(run) for aim in self._aims]
        if all(verdict.endswith("met") for verdict in verdicts):
            opening = f"Change {changes}." if changes else "Change nothing: the rules already meet the aim."
        else:
            nearest = f"changing {changes}" if changes else "the rules as they are"
            opening = f"Nothing that was tried seems to meet the aim. The nearest was {nearest}. Try other options."
        unsure = any(verdict.startswith("probably") for verdict in verdicts)
        advice = (
            f"“Probably” means that the interval reaches across the line. {4 * run.tally.games:,} games would halve it."
        )
        return [
            Point(opening, example(run, "won", "any")),
            *(Point(self._verdict(aim)) for aim in self._aims),
            *[Point(advice)] * unsure,
        ]

    def _outline(self) -> Outline:
        compared, trials = self._confirmation._outline(), self._trials
        stated = dict(compared.facts) | {
            "Searched": "; ".join(f"{dial.title}: {dial.written}" for dial in self._dials),
            "Trials": f"{len(trials):,} settings, {trials[0].games:,} games each" if trials else "none",
        }
        rows = [
            [", ".join(map(_brief_value, trial.setting)), *(f"{distance:.1%}" for distance in trial.distances.values())]
            for trial in trials[:_TRIALS_SHOWN]
        ]
        note = (
            f"By {listed(dial.title for dial in self._dials)}. A smaller change ranks higher. These figures picked "
            "the answer, so they flatter it."
        )
        best = [Section("The best trials", note, [_DISTANCES[aim.name] for aim in self._aims], rows, None)] * bool(rows)
        more = {"What the change does": compared.points} if self._changed and self._tuned.tally.games else {}
        more |= {"Flaws of the tuned game": flaws} if (flaws := flaws_of(self._tuned)) else {}
        sections = [*(compared.sections if self._changed else ()), *best]
        return replace(
            compared,
            kind="tuning",
            points=self._points(),
            facts=stated,
            sections=sections,
            more=more,
            variants={"": self._changed},
        )

    def __repr__(self) -> str:
        return f"<Tuning: {self.game.title}, {self._changed or 'no change'}>"


def _brief_value(value: Any) -> str:
    return worded(value["name"] if isinstance(value, dict) else value)
