"""A playtest: games between bots of one strength or two, a trial of skill, and the probes."""

from collections.abc import Callable
from dataclasses import replace
from typing import Unpack

from tinkertable.bots.levels import level_named
from tinkertable.common.errors import Mistake
from tinkertable.engine.game import Game
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.analysis.skill import luck, skill_is_known, weak_bot
from tinkertable.lab.analysis.verdict import verdict
from tinkertable.lab.plan import LAB_BOTS, USUAL_WEAKER_BOT, Bots, Plan, plans_for
from tinkertable.lab.probes.probing import probe
from tinkertable.lab.reports.playtest import PLAYTEST, Report
from tinkertable.lab.reports.result import unless_stopped
from tinkertable.lab.running.runner import Means, Runner
from tinkertable.lab.solver.solve import Solution, solve_if_small
from tinkertable.lab.training.runner import TrainingRunner

#: The trial of skill takes up to this many games for each that was asked for, and this many in all.
_TRIAL_FOR_EACH, _LONGEST_TRIAL = 4, 2_000
#: A check may be with much slower bots, so it has this many games at most.
_LONGEST_CHECK = 200
#: The games on which a first answer rests.
_FIRST_LOOK = 64


def playtest(
    game: Game | str,
    bots: Bots | None = None,
    games: int | None = None,
    seed: int = 1,
    workers: int | None = None,
    max_decisions: int | None = None,
    *,
    start: str | Record | None = None,
    precision: float | None = None,
    check: str | None = None,
    **means: Unpack[Means],
) -> Report:
    """Plays bots against each other: 400 games, or as many as `precision` takes.

    Without `bots` it does so with easy bots and then with trained ones, hunts for exploits, and weighs each thing.
    One bot's name fills every seat. `check` names the second strength.
    `workers` defaults to every core and never changes the result.
    """
    check = None if check is None else level_named(check, LAB_BOTS)
    plan, *weaker = plans_for(loaded(game), bots, games, seed, max_decisions, start, precision)
    if check is not None and set(plan.bots) == {check}:
        raise Mistake(f"The check needs a bot of another strength than {check}.")
    with TrainingRunner(workers, means, keeps_games=True) as runner:
        if weaker and check in (None, USUAL_WEAKER_BOT):
            report = _in_full(runner, plan, weaker[0])
        else:
            report = _with_named_bots(runner, plan, check)
    return unless_stopped(report, runner.stopped)


def _with_named_bots(runner: Runner, plan: Plan, check: str | None) -> Report:
    measures, second = _with_trial(runner, runner.play(PLAYTEST, plan)), None
    if check and not runner.stopped:
        other = replace(
            plan.afresh(2).played_by(check), games=min(measures.tally.games, _LONGEST_CHECK), precision=None
        )
        second = _as_second_opinion(runner, runner.play(f"Check with {other.players}", other), measures)
    return Report(measures, second, runner.stopped)


def _in_full(runner: Runner, plan: Plan, weaker: Plan) -> Report:
    """The weaker bots play first, since they need no training and give an answer in seconds."""
    runner.answer = _FirstAnswer()
    second = runner.play(f"Check with {weaker.players}", weaker)
    runner.answer = _answer_from([second])
    measures = runner.play(PLAYTEST, plan) if not runner.stopped else None
    if measures is None or not measures.tally.games:
        return Report(second, None, runner.stopped)
    measures = _with_trial(runner, measures)
    second = _as_second_opinion(runner, second, measures)
    runner.answer = _answer_from([measures, second])
    probed, solved = probe(runner, measures, second), _solved(runner, plan)
    return Report(measures, second, runner.stopped, solved, probed)


class _FirstAnswer:
    """It is given once, since one that changed with every batch could not be read."""

    def __init__(self) -> None:
        self._answer = ""

    def __call__(self, run: Measures) -> str:
        if not self._answer and run.tally.games >= min(_FIRST_LOOK, run.plan.games):
            self._answer = _answer_from([run])(run)
        return self._answer


def _answer_from(runs: list[Measures]) -> Callable[[Measures], str]:
    found = verdict(runs)
    answer = f"{found.headline} {found.lines.get('Who wins', '')}".strip()
    return lambda _: answer


def _solved(runner: Runner, plan: Plan) -> Solution | None:
    if runner.stopped or plan.opening:
        return None
    try:
        return solve_if_small(plan.game, plan.start, plan.effort)
    except KeyboardInterrupt:
        runner.stopped = True
        return None


def _with_trial(runner: Runner, run: Measures) -> Measures:
    level = max(set(run.plan.bots) & set(LAB_BOTS), key=LAB_BOTS.index, default=next(iter(run.plan.saved), "random"))
    if level == "random" or runner.stopped:
        return run
    games = min(_TRIAL_FOR_EACH * run.tally.games, _LONGEST_TRIAL)
    trial = replace(run.plan.afresh(1).played_by(level, "random"), games=games, precision=None)
    return replace(run, trial=runner.play(f"Skill: {level} against random play", trial, skill_is_known))


def _as_second_opinion(runner: Runner, second: Measures, first: Measures) -> Measures:
    return _with_trial(runner, second) if [*luck(first), *weak_bot(first)] else second
