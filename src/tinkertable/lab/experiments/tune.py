"""Searching some options for the smallest change that meets an aim."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from math import prod
from typing import Any, Unpack

from tinkertable.bots.levels import TRAINED
from tinkertable.common.errors import Mistake
from tinkertable.engine.game import Game
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.lab.analysis.aims import LEAST_DECIDED, Aim, Decisive, Priced, aims_named
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.experiments.compare import play_pairs
from tinkertable.lab.parameters import Parameter, Setting, Wanted, parameters_for, turned, usual_parameters
from tinkertable.lab.plan import Bots, Plan, plans_for, require_count
from tinkertable.lab.probes.appraisal import appraise
from tinkertable.lab.probes.choosing import MOST_PRICES, MOST_RULES, chosen_parameters
from tinkertable.lab.probes.testbed import Testbed
from tinkertable.lab.reports.result import unless_stopped
from tinkertable.lab.reports.tuning import Trial, Tuning
from tinkertable.lab.running.runner import Means, Runner
from tinkertable.lab.statistics import games_for
from tinkertable.lab.training.coach import Stopped
from tinkertable.lab.training.runner import TrainingRunner

MOST_TRIALS = 1_000
MOST_PARAMETERS = 12
USUAL_TRIALS = 30
#: Games for each trial, as a share of those that confirm the answer.
_TRIAL_SHARE = 0.5
#: In tolerances of an aim: what the largest change to one option costs.
_PRICE_OF_CHANGE = 0.5
_FINALISTS = 3
#: Shares of the usual training, where no bots are named.
_FOR_A_TRIAL, _FOR_A_FINALIST = 0.2, 0.5
_FRESH_TRAINING = 2

#: By bot: the stronger and the weaker level whose games show how much skill counts. Any other bot plays `easy`.
_RUNGS = {
    "random": ("easy", "random"),
    "beginner": ("easy", "beginner"),
    "easy": ("medium", "easy"),
    "medium": ("hard", "medium"),
    "hard": ("hard", "medium"),
}


def tune(
    game: Game | str,
    vary: Mapping[str, Wanted] | None = None,
    aim: str | Iterable[str] | None = None,
    bots: Bots | None = None,
    games: int | None = None,
    seed: int = 1,
    workers: int | None = None,
    max_decisions: int | None = None,
    *,
    trials: int = USUAL_TRIALS,
    start: str | Record | None = None,
    precision: float | None = None,
    **means: Unpack[Means],
) -> Tuning:
    """Tries up to `trials` settings, plays the best again, and confirms its answer in `games` on a fresh seed.

    Without `vary`, it chooses what to vary. Without `aim`, it aims for fair sides, and to mend any price that it chose.
    Without `bots`, briefly trained bots try the settings, and easy ones join them for the run-off.
    Trained bots are trained anew for the confirmation.
    """
    game = loaded(game)
    parameters, aims, reason = tuning_parameters(game, vary or {}), aims_named("fair" if aim is None else aim), ""
    require_count("trials", trials, MOST_TRIALS)

    def plans(setting: Setting, training: float = 1) -> list[Plan]:
        variant = turned(game, changed) if (changed := _changed(parameters, setting)) else game
        return plans_for(variant, bots, games, seed, max_decisions, start, precision, training)

    base, *_ = bases = plans(tuple(parameter.now for parameter in parameters))
    if len(set(base.bots)) > 1:
        raise Mistake("Tune with one bot in every seat. The aim “skill” brings in a better one by itself.")
    if base.guests and any(aim.needs_trial for aim in aims):
        raise Mistake("The aim “skill” needs a built-in bot, so that there is a better one to bring in.")
    if Priced() in aims and TRAINED not in base.bots:
        raise Mistake("The aim “prices” needs trained bots. Name no others.")
    with TrainingRunner(workers, means) as runner:
        try:
            if not parameters:
                usual = plans_for(game, None, games, seed, max_decisions, start, precision)[0]
                parameters, reason, has_prices = chosen_parameters(runner, usual, aims)
                aims += [Priced()] * (aim is None and has_prices and TRAINED in base.bots)
        except (Stopped, KeyboardInterrupt):
            runner.stopped = True
        search = _Search(runner, base, parameters, aims, plans)
        search.explore(trials)
        run_off = search.run_off()
        answer = next((trial.setting for trial in (*run_off, *search.tried())), search.unchanged)
        old, new = (
            [replace(plan.afresh(3), training_seed=_FRESH_TRAINING) for plan in own] for own in (bases, plans(answer))
        )
        pairs = play_pairs(runner, "Confirming on a fresh seed", old, new)
        confirmed = search.with_worths(search.with_trial("Confirming skill", pairs[0].variant, new[-1]), base.effort)
        pairs[0] = replace(pairs[0], variant=confirmed)
    tuning = Tuning(
        parameters, aims, search.tried(), run_off, _changed(parameters, answer), pairs, runner.stopped, reason
    )
    return unless_stopped(tuning, runner.stopped)


def tuning_parameters(game: Game, vary: Mapping[str, Wanted]) -> list[Parameter]:
    parameters = parameters_for(game, vary)
    if not parameters and not usual_parameters(game):
        raise Mistake(f"{game.title} has no house rule with obvious values to try, so there is nothing to tune.")
    if len(parameters) > MOST_PARAMETERS:
        raise Mistake(f"Choose at most {MOST_PARAMETERS} options to tune, not {len(parameters)}.")
    return parameters


def runs_in_a_tuning(trials: int, parameters: list[Parameter], aims: list[Aim], strengths: int) -> float:
    """The most that it plays, as a multiple of its `games`."""
    tried = min(trials, prod(len(parameter.values) + 1 for parameter in parameters)) if parameters else trials
    count = len(parameters) or MOST_PRICES + MOST_RULES
    first, later = tried * _TRIAL_SHARE, min(tried, _FINALISTS + 2 * count) + 2
    return first + strengths * later + (first + later) * any(aim.needs_trial for aim in aims)


class _Search:
    def __init__(
        self,
        runner: Runner,
        base: Plan,
        parameters: list[Parameter],
        aims: list[Aim],
        plans: Callable[[Setting, float], list[Plan]],
    ) -> None:
        self._runner, self._parameters, self._aims, self._plans = runner, parameters, aims, plans
        self.unchanged, self._seed = tuple(parameter.now for parameter in parameters), base.seed
        self._games = base.games if base.precision is None else min(base.games, games_for(base.precision))
        #: None for a setting that the game refuses.
        self._trials: dict[Setting, Trial | None] = {}

    def tried(self) -> list[Trial]:
        return sorted(filter(None, self._trials.values()), key=Trial.rank)

    def explore(self, trials: int) -> None:
        """Optuna picks places in each option's list of values."""
        import optuna

        parameters = self._parameters
        room = prod(len(parameter.values) for parameter in parameters) + any(
            parameter.now not in parameter.values for parameter in parameters
        )
        total = min(trials, room)
        self._try(self.unchanged, total)
        with _quietly(optuna):
            sampler = optuna.samplers.TPESampler(seed=self._seed % 2**32, n_startup_trials=8)
            study = optuna.create_study(sampler=sampler)
            if all(parameter.now in parameter.values for parameter in parameters):
                study.enqueue_trial({parameter.key: parameter.values.index(parameter.now) for parameter in parameters})
            # It often asks again for what it already knows, which costs no games.
            for _ in range(10 * total):
                if len(self._trials) >= total or self._runner.stopped:
                    break
                asked = study.ask()
                setting = tuple(parameter.values[_place(asked, parameter)] for parameter in parameters)
                if trial := self._try(setting, total):
                    study.tell(asked, trial.miss + trial.price)
                else:
                    study.tell(asked, state=optuna.trial.TrialState.PRUNED)

    def run_off(self) -> list[Trial]:
        """The best of many owes something to luck. So the best few, and smaller changes near it, are played again."""
        best = [trial.setting for trial in self.tried()[:_FINALISTS]] or [self.unchanged]
        finalists = dict.fromkeys([*best, *self._smaller(best[0])])
        played = [
            self._measure(f"Run-off {number} of {len(finalists)}", setting, is_final=True)
            for number, setting in enumerate(finalists if len(finalists) > 1 else (), start=1)
        ]
        return [] if self._runner.stopped else sorted(filter(None, played), key=Trial.rank)

    def with_trial(self, stage: str, run: Measures, weakest: Plan) -> Measures:
        """Where an aim needs them, with games of the weakest bot that plays against the next better."""
        if not any(aim.needs_trial for aim in self._aims) or not run.tally.games:
            return run
        rung = _RUNGS.get(weakest.bots[0], (weakest.bots[0], "easy"))
        plan = replace(run.plan.played_by(*rung), games=run.tally.games, precision=None)
        return replace(run, trial=self._runner.play(stage, plan))

    def with_worths(self, run: Measures, effort: float) -> Measures:
        """Where an aim needs them, with the worths of the things whose prices are varied."""
        if Priced() not in self._aims or self._runner.stopped:
            return run
        try:
            worths = appraise(Testbed(self._runner, run, effort), [parameter.key for parameter in self._parameters])
        except (Stopped, KeyboardInterrupt):
            self._runner.stopped = True
            return run
        return replace(run, worths={one.thing.name: one.net for one in worths})

    def _smaller(self, setting: Setting) -> Iterator[Setting]:
        """The settings that have one change taken back, or made a step smaller."""
        for place, (parameter, value) in enumerate(zip(self._parameters, setting, strict=True)):
            nearer = [other for other in parameter.values if parameter.distance(other) < parameter.distance(value)]
            step = [min(nearer, key=lambda other: abs(other - value))] if nearer and parameter.is_numeric else []
            for other in (*step, parameter.now):
                yield (*setting[:place], other, *setting[place + 1 :])

    def _try(self, setting: Setting, total: int) -> Trial | None:
        if setting not in self._trials:
            self._trials[setting] = self._measure(f"Trial {len(self._trials) + 1} of {total}", setting, is_final=False)
        return self._trials[setting]

    def _measure(self, stage: str, setting: Setting, is_final: bool) -> Trial | None:
        games = self._games if is_final else max(1, int(self._games * _TRIAL_SHARE))
        try:
            plans = [
                replace(plan, games=games, precision=None)
                for plan in self._plans(setting, _FOR_A_FINALIST if is_final else _FOR_A_TRIAL)
            ]
        except Mistake:
            return None
        first, *weaker = [plan.afresh(1) for plan in plans] if is_final else plans[:1]
        run = self.with_trial(f"{stage}: skill", self._runner.play(stage, first), plans[-1])
        run = self.with_worths(run, run.plan.effort / 2)
        others = [self._runner.play(f"{stage} with {plan.players}", plan) for plan in weaker]
        if self._runner.stopped:
            return None
        change = sum(parameter.distance(value) for parameter, value in zip(self._parameters, setting, strict=True))
        hollow = max(0, LEAST_DECIDED - run.tally.decided / games) / Decisive.tolerance
        of_any_bots = [aim for aim in self._aims if aim.is_of_any_bots]
        return Trial(
            setting,
            games,
            distances={aim.name: aim.distance(run).value for aim in self._aims},
            second_distances={aim.name: aim.distance(other).value for other in others for aim in of_any_bots},
            meets=not hollow and all(aim.is_met(run) for aim in self._aims),
            second_meets=all(aim.is_met(other) for other in others for aim in of_any_bots),
            miss=sum(aim.miss(run) for aim in self._aims) + hollow,
            price=_PRICE_OF_CHANGE * change,
        )


def _changed(parameters: list[Parameter], setting: Setting) -> dict[str, Any]:
    return {
        parameter.key: value for parameter, value in zip(parameters, setting, strict=True) if value != parameter.now
    }


def _place(asked: Any, parameter: Parameter) -> int:
    if parameter.is_numeric:
        return int(asked.suggest_int(parameter.key, 0, len(parameter.values) - 1))
    return int(asked.suggest_categorical(parameter.key, [*range(len(parameter.values))]))


@contextmanager
def _quietly(optuna: Any) -> Iterator[None]:
    before = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    try:
        yield
    finally:
        optuna.logging.set_verbosity(before)
