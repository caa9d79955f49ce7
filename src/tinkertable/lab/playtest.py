"""A playtest: the games that were asked for, a trial of skill, and a check with other bots."""

from dataclasses import replace
from typing import Unpack

from tinkertable.bots.levels import LEVELS, level_named
from tinkertable.engine.errors import Mistake
from tinkertable.engine.game import Game
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.lab.flaws import findings, skill_is_known
from tinkertable.lab.measures import Measures
from tinkertable.lab.plan import Bots, Plan, plan_for
from tinkertable.lab.report import PLAYTEST, Report
from tinkertable.lab.result import unless_stopped
from tinkertable.lab.running.runner import Means, Runner

#: The trial of skill takes up to this many games for each that was asked for, and this many in all.
_TRIAL_FOR_EACH, _LONGEST_TRIAL = 4, 2_000
#: Better bots are slower, so the check has this many games at most.
_LONGEST_CHECK = 200


def playtest(
    game: Game | str,
    bots: Bots = "easy",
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

    One bot's name fills every seat. `workers` defaults to every core and never changes the result.
    `check` names a second bot, with which each finding is tried again.
    """
    plan = plan_for(loaded(game), bots, games, seed, max_decisions, start, precision)
    check = None if check is None else level_named(check)
    if check is not None and set(plan.bots) == {check}:
        raise Mistake(f"The check needs a bot of another strength than {check}.")
    with Runner(workers, means, keeps_games=True) as runner:
        measures = runner.play(PLAYTEST, plan)
        best = max(set(plan.bots) & set(LEVELS), key=LEVELS.index, default="random")
        measures = replace(measures, trial=_trial_of_skill(runner, plan.afresh(1), best, measures.tally.games))
        second = _check(runner, measures, check) if check and not runner.stopped else None
    return unless_stopped(Report(measures, second, runner.stopped), runner.stopped)


def _trial_of_skill(runner: Runner, plan: Plan, level: str, played: int) -> Measures | None:
    if level == "random" or runner.stopped:
        return None
    games = min(_TRIAL_FOR_EACH * played, _LONGEST_TRIAL)
    trial = replace(plan.played_by(level, "random"), games=games, precision=None)
    return runner.play(f"Skill: {level} against random play", trial, skill_is_known)


def _check(runner: Runner, first: Measures, level: str) -> Measures | None:
    kinds = {finding.kind for finding in findings(first) if finding.evidence}
    if not kinds:
        return None
    games = min(first.tally.games, _LONGEST_CHECK)
    plan = replace(first.plan.afresh(2).played_by(level), games=games, precision=None)
    second = runner.play(f"Check with {level} bots", plan)
    if "luck" not in kinds:
        return second
    return replace(second, trial=_trial_of_skill(runner, plan.afresh(1), level, first.tally.games))
