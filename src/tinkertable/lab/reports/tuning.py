"""A tuning's result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

from tinkertable.bots.levels import TRAINED
from tinkertable.common.errors import listed
from tinkertable.engine.records import HouseRules
from tinkertable.lab.analysis.aims import Aim, Fair
from tinkertable.lab.analysis.fairness import tie_to_seats
from tinkertable.lab.analysis.findings import example
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.parameters import Parameter, Setting, worded
from tinkertable.lab.plan import USUAL_WEAKER_BOT
from tinkertable.lab.reports.comparison import Comparison, Pair
from tinkertable.lab.reports.rendering.outline import Outline, Point, Section
from tinkertable.lab.reports.result import Result
from tinkertable.lab.reports.sections import side_by_side, wins
from tinkertable.options.values import changes_in

_TRIALS_SHOWN = 10
_DISTANCES = {
    "fair": "Off even",
    "draws": "No winner",
    "length": "Off length",
    "skill": "Short of skill",
    "prices": "Off price",
}


@dataclass(frozen=True)
class Trial:
    setting: Setting
    games: int
    #: By aim, with the stronger bots and with the weaker, if those played.
    distances: dict[str, float]
    second_distances: dict[str, float]
    meets: bool
    second_meets: bool
    #: How far it is from the aims, and what its change is charged, both in tolerances of an aim.
    miss: float
    price: float

    def rank(self) -> tuple[bool, bool, float, float]:
        """Among those that meet the aims a small change counts, and among the others only coming near."""
        meets = self.meets
        return not meets, meets and not self.second_meets, self.miss + self.price * meets, self.price


class Tuning(Result):
    def __init__(
        self,
        parameters: list[Parameter],
        aims: list[Aim],
        trials: list[Trial],
        run_off: list[Trial],
        changed: dict[str, Any],
        confirmation: Sequence[Pair],
        stopped: bool,
        reason: str = "",
    ) -> None:
        """Trials come best first, and the stronger bots' confirmation first. `reason` explains the parameters."""
        self._parameters, self._aims, self._trials, self._run_off, self._changed = (
            parameters,
            aims,
            trials,
            run_off,
            changed,
        )
        self._pairs, self._stopped, self._reason = confirmation, stopped, reason
        self._tuned, self._confirmation = confirmation[0].variant, Comparison(confirmation, stopped)
        #: Under the house rules that it found.
        self.game = self._tuned.plan.game

    def save(self, path: str | PathLike[str], name: str = "Tuned") -> None:
        """As house rules, which `--rules` and the site load."""
        HouseRules(game=self.game.name, name=name, options=changes_in(self.game.options)).write(path)

    def to_dict(self) -> dict[str, Any]:
        run = self._tuned
        return {
            "game": self.game.name,
            "vary": {parameter.key: list(parameter.values) for parameter in self._parameters},
            "interrupted": self._stopped,
            "changed": self._changed,
            "options": changes_in(self.game.options),
            "aims": [
                _verdict_as_data(aim, run) | {"second": other and _verdict_as_data(aim, other)}
                for aim in (self._aims if run.tally.games else ())
                for other in [self._weaker(aim)]
            ],
            "trials": [*map(self._trial_as_data, self._trials)],
            "run_off": [*map(self._trial_as_data, self._run_off)],
            "confirmation": self._confirmation.to_dict(),
            "summary": [point.text for point in self._points()],
        }

    def _trial_as_data(self, trial: Trial) -> dict[str, Any]:
        options = {parameter.key: value for parameter, value in zip(self._parameters, trial.setting, strict=True)}
        return {"options": options, "distances": trial.distances, "games": trial.games}

    def _weaker(self, aim: Aim) -> Measures | None:
        return self._pairs[1].variant if len(self._pairs) > 1 and aim.is_of_any_bots else None

    def _points(self) -> list[Point]:
        run = self._tuned
        changes = listed(
            f"{parameter.title} {'' if isinstance(parameter.now, dict) else f'from {worded(parameter.now)} '}to "
            f"{worded(self._changed[parameter.key])}"
            for parameter in self._parameters
            if parameter.key in self._changed
        )
        if not run.tally.games:
            so_far = f"The best so far was to change {changes or 'nothing'}, which may be luck." * bool(self._trials)
            return [Point(f"The search was stopped before it could confirm an answer. {so_far}".strip())]
        judged = [(aim, own) for aim in self._aims for own in (run, self._weaker(aim)) if own]
        unsure = any(aim.verdict(own).startswith("probably") for aim, own in judged)
        doubt = (
            f"“Probably” means that the interval reaches across the line. {4 * run.tally.games:,} games would halve it."
        )
        anew = "The fresh games were between bots that were trained anew." * (TRAINED in run.plan.bots)
        remarks = [self._reason, anew, doubt * unsure, tie_to_seats(run)]
        return [
            Point(self._advice(changes), example(run, "won", "any")),
            *(Point(_verdict(aim, own)) for aim, own in judged),
            *map(Point, filter(None, remarks)),
        ]

    def _advice(self, changes: str) -> str:
        run, aims = self._tuned, self._aims
        if not all(aim.is_met(run) for aim in aims):
            best = f"changing {changes}" if changes else "the rules as they are"
            if any(trial.meets for trial in (*self._trials, *self._run_off)):
                return (
                    f"No setting was confirmed to meet the aim. Some seemed to, but the best, {best}, missed it in "
                    "fresh games. Try more games, or other options."
                )
            return (
                f"Nothing that was tried meets the aim. The nearest was {best}, and it is no answer. Try other options."
            )
        advice = f"Change {changes}." if changes else "Change nothing: the rules already meet the aim."
        if missed := [other for aim in aims if (other := self._weaker(aim)) and not aim.is_met(other)]:
            return f"{advice} That holds between {run.plan.players}, but {missed[0].plan.players} miss the aim."
        if changes and all(aim.is_met(pair.base) for aim in aims for pair in self._pairs):
            return f"{advice} It may not be needed: in the fresh games, the rules as they are met the aim too."
        return advice

    def _outline(self) -> Outline:
        compared, trials = self._confirmation._outline(), self._trials
        stated = dict(compared.facts) | {
            "Searched": "; ".join(f"{parameter.title}: {parameter.written}" for parameter in self._parameters),
            "Trials": f"{len(trials):,} settings, {trials[0].games:,} games each" if trials else "none",
        }
        more = {"What the change does": compared.points} if self._changed and self._tuned.tally.games else {}
        more |= {"Flaws of the tuned game": flaws} if (flaws := self._confirmation.variant._flaws()) else {}
        fresh = [pair.variant for pair in self._pairs if pair.variant.tally.games and Fair() in self._aims]
        sections = [
            *self._run_off_table(),
            *side_by_side({run.plan.players: wins(run) for run in fresh}),
            *(compared.sections if self._changed else ()),
            *self._first_round(),
        ]
        return replace(
            compared,
            kind="tuning",
            points=self._points(),
            facts=stated,
            sections=sections,
            more=more,
            variants={"": self._changed},
        )

    def _run_off_table(self) -> Iterator[Section]:
        if self._run_off:
            note = (
                f"The best were played again between {self._tuned.plan.players}, and the first row is the answer. "
                "Of those that meet the aim, a smaller change ranks higher."
            )
            yield self._trial_table("The run-off", note, self._run_off)

    def _first_round(self) -> Iterator[Section]:
        if self._trials:
            note = "These figures are from fewer games, and the best of them owe something to luck."
            yield self._trial_table("The first round", note, self._trials[:_TRIALS_SHOWN])

    def _trial_table(self, title: str, note: str, trials: list[Trial]) -> Section:
        headings = [_DISTANCES[name] for name in trials[0].distances]
        headings += [f"{_DISTANCES[name]}, {USUAL_WEAKER_BOT}" for name in trials[0].second_distances]
        rows = [
            [
                self._in_brief(trial.setting),
                *(f"{distance:.1%}" for distance in (*trial.distances.values(), *trial.second_distances.values())),
                "no" if not trial.meets else "yes" if trial.second_meets else "in part",
            ]
            for trial in trials
        ]
        return Section(title, note, [*headings, "Meets it"], rows, None)

    def _in_brief(self, setting: Setting) -> str:
        pairs = zip(self._parameters, setting, strict=True)
        return (
            "; ".join(f"{one.title}: {_brief_value(value)}" for one, value in pairs if value != one.now) or "No change"
        )

    def __repr__(self) -> str:
        return f"<Tuning: {self.game.title}, {self._changed or 'no change'}>"


def _verdict(aim: Aim, run: Measures) -> str:
    return f"{aim.title}: {aim.verdict(run)}. In fresh games between {run.plan.players}, {aim.evidence(run)}."


def _verdict_as_data(aim: Aim, run: Measures) -> dict[str, Any]:
    return {"aim": aim.name, "verdict": aim.verdict(run), "text": _verdict(aim, run)}


def _brief_value(value: Any) -> str:
    return worded(value["name"] if isinstance(value, dict) else value)
