"""A playtest: the games that were asked for, a trial of skill, and games between bots of another strength."""

from dataclasses import replace
from typing import Unpack

from tinkertable.bots.levels import level_named
from tinkertable.common.errors import Mistake
from tinkertable.engine.game import Game
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.analysis.skill import luck, skill_is_known, weak_bot
from tinkertable.lab.plan import LAB_BOTS, USUAL_GAMES, Bots, Plan, plans_for
from tinkertable.lab.reports.playtest import PLAYTEST, Report
from tinkertable.lab.reports.result import unless_stopped
from tinkertable.lab.running.runner import Means, Runner
from tinkertable.lab.solver.solve import Solution, solve_if_small
from tinkertable.lab.training.runner import TrainingRunner

#: The trial of skill takes up to this many games for each that was asked for, and this many in all.
_TRIAL_FOR_EACH, _LONGEST_TRIAL = 4, 2_000
#: A check may be with much slower bots, so it has this many games at most.
_LONGEST_CHECK = 200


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

    Without `bots` it does so twice, with medium bots and with easy ones. One bot's name fills every seat.
    `check` names the second strength. `workers` defaults to every core and never changes the result.
    """
    check = None if check is None else level_named(check, LAB_BOTS)
    is_usual = bots is None
    if bots is None and check == "medium":
        bots = "easy"
    plan, *others = plans_for(loaded(game), bots, games, seed, max_decisions, start, precision)
    if check is not None and set(plan.bots) == {check}:
        raise Mistake(f"The check needs a bot of another strength than {check}.")
    with TrainingRunner(workers, means, keeps_games=True) as runner:
        measures, second = _with_trial(runner, runner.play(PLAYTEST, plan)), None
        if check:
            played = min(measures.tally.games, _LONGEST_CHECK)
            others = [replace(plan.afresh(2).played_by(check), games=played, precision=None)]
        if others and not runner.stopped:
            second = _second_opinion(runner, others[0], measures)
        solved = _solved(runner, plan) if is_usual else None
    return unless_stopped(Report(measures, second, runner.stopped, solved), runner.stopped)


def _solved(runner: Runner, plan: Plan) -> Solution | None:
    if runner.stopped or plan.opening:
        return None
    try:
        return solve_if_small(plan.game, plan.start, min(1, plan.games / USUAL_GAMES))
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


def _second_opinion(runner: Runner, plan: Plan, first: Measures) -> Measures:
    second = runner.play(f"Check with {plan.players}", plan)
    return _with_trial(runner, second) if [*luck(first), *weak_bot(first)] else second
