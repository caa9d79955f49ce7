"""Playing a game at each value of one option, or of two."""

from collections.abc import Mapping
from itertools import product
from math import prod
from typing import Unpack

from tinkertable.common.errors import Mistake
from tinkertable.engine.game import Game
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.lab.parameters import Parameter, Wanted, dials_for, setting_in_words, turned
from tinkertable.lab.plan import Bots, plans_for
from tinkertable.lab.reports.result import unless_stopped
from tinkertable.lab.reports.sweep import Series, Sweep
from tinkertable.lab.running.runner import Means, Runner

MOST_POINTS = 100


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
    dials, plans = sweep_dials(game, vary), {}
    for values in product(*(dial.values for dial in dials)):
        variant = turned(game, {dial.key: value for dial, value in zip(dials, values, strict=True)})
        plans[values] = plans_for(variant, bots, games, seed, max_decisions, start, precision)
    series: list[Series] = []
    with Runner(workers, means) as runner:
        for own in zip(*plans.values(), strict=True):
            others, runs = f" with {own[0].players}" if series else "", {}
            for number, (values, plan) in enumerate(zip(plans, own, strict=True), start=1):
                runs[values] = runner.play(f"{setting_in_words(dials, values)} ({number} of {len(own)}){others}", plan)
            series.append(Series(dials, own[0], {values: run for values, run in runs.items() if run.tally.games}))
    return unless_stopped(Sweep(game, series, runner.stopped), runner.stopped)


def sweep_dials(game: Game, vary: Mapping[str, Wanted]) -> list[Parameter]:
    # Checking a value builds a game, so the numbers are looked at first.
    if len(vary) not in (1, 2):
        raise Mistake(f"A sweep varies one option or two, not {len(vary)}. To search among more, tune them.")
    dials = dials_for(game, vary, MOST_POINTS)
    if (points := prod(len(dial.values) for dial in dials)) > MOST_POINTS:
        raise Mistake(f"That makes {points:,} settings, and a sweep has at most {MOST_POINTS}. Take larger steps.")
    # The one with fewer values gets a line for each.
    return sorted(dials, key=lambda dial: -len(dial.values))
