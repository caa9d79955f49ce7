"""Training a bot under one set of house rules."""

from typing import Unpack

from tinkertable.bots.levels import TRAINED
from tinkertable.common.errors import Mistake, quoted
from tinkertable.engine.game import Game
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.lab.plan import MOST_GAMES, plan_for
from tinkertable.lab.reports.result import unless_stopped
from tinkertable.lab.reports.training import Training
from tinkertable.lab.running.runner import Means
from tinkertable.lab.training.runner import FEWEST_GAMES, USUAL_SEED, TrainingRunner


def train(
    game: Game | str,
    games: int | None = None,
    seed: int = USUAL_SEED,
    workers: int | None = None,
    max_decisions: int | None = None,
    *,
    start: str | Record | None = None,
    **means: Unpack[Means],
) -> Training:
    """Lets a bot learn the game from about `games` games. The default takes up to a minute on two cores.

    The same seed and `games` give the same bot, whatever the machine and the workers.
    """
    if games is not None and not (isinstance(games, int) and FEWEST_GAMES <= games <= MOST_GAMES):
        raise Mistake(f"A training takes from {FEWEST_GAMES} to {MOST_GAMES:,} games, not {quoted(games)}.")
    if means.get("csv"):
        raise Mistake("A training has no row for each game. Save the bot, and playtest it with --csv.")
    plan = plan_for(loaded(game), TRAINED, games, seed, max_decisions, start, None)
    with TrainingRunner(workers, means) as runner:
        lessons = runner.train(plan, games, seed)
    return unless_stopped(Training(plan, lessons, runner.stopped), runner.stopped)
