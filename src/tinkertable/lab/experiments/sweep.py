"""Playing a game at each value of one option, or of two."""

from collections.abc import Mapping
from itertools import product
from math import prod
from typing import Unpack

from tinkertable.common.errors import Mistake
from tinkertable.engine.game import Game
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.lab.parameters import Parameter, Wanted, parameters_for, setting_in_words, turned
from tinkertable.lab.plan import Bots, plans_for
from tinkertable.lab.reports.result import unless_stopped
from tinkertable.lab.reports.sweep import Series, Sweep
from tinkertable.lab.running.runner import Means
from tinkertable.lab.training.runner import TrainingRunner

MOST_POINTS = 100
#: Where no bots are named, the settings share this many trainings, but each gets at least this share of one.
_TRAININGS, _LEAST_TRAINING = 4, 0.2


def sweep(
    game: Game | str,
    vary: Mapping[str, Wanted],
    bots: Bots | None = None,
    games: int | None = None,
    seed: int = 1,
    workers: int | None = None,
    max_decisions: int | None = None,
    *,
    start: str | Record | None = None,
    precision: float | None = None,
    **means: Unpack[Means],
) -> Sweep:
    """Plays `games` at each value of one option, or at each pair of values of two. Without `bots`, at two strengths."""
    game = loaded(game)
    parameters, plans = sweep_parameters(game, vary), {}
    training = max(_LEAST_TRAINING, min(1, _TRAININGS / prod(len(parameter.values) for parameter in parameters)))
    for values in product(*(parameter.values for parameter in parameters)):
        variant = turned(game, {parameter.key: value for parameter, value in zip(parameters, values, strict=True)})
        plans[values] = plans_for(variant, bots, games, seed, max_decisions, start, precision, training)
    series: list[Series] = []
    with TrainingRunner(workers, means) as runner:
        for own in zip(*plans.values(), strict=True):
            others, runs = f" with {own[0].players}" if series else "", {}
            for number, (values, plan) in enumerate(zip(plans, own, strict=True), start=1):
                runs[values] = runner.play(
                    f"{setting_in_words(parameters, values)} ({number} of {len(own)}){others}", plan
                )
            series.append(Series(parameters, own[0], {values: run for values, run in runs.items() if run.tally.games}))
    return unless_stopped(Sweep(game, series, runner.stopped), runner.stopped)


def sweep_parameters(game: Game, vary: Mapping[str, Wanted]) -> list[Parameter]:
    # Checking a value builds a game, so the numbers are looked at first.
    if len(vary) not in (1, 2):
        raise Mistake(f"A sweep varies one option or two, not {len(vary)}. To search among more, tune them.")
    parameters = parameters_for(game, vary, MOST_POINTS)
    if (points := prod(len(parameter.values) for parameter in parameters)) > MOST_POINTS:
        raise Mistake(f"That makes {points:,} settings, and a sweep has at most {MOST_POINTS}. Take larger steps.")
    # The one with fewer values gets a line for each.
    return sorted(parameters, key=lambda parameter: -len(parameter.values))
