"""Running a playtest: sharing its games among workers, and adding them up in order."""

import warnings
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from time import perf_counter

from tinkertable.bots.levels import level_named
from tinkertable.bots.processes import Workers, core_count
from tinkertable.engine.build import COMPILED, UNCOMPILED_NOTICE
from tinkertable.engine.errors import Mistake, quoted
from tinkertable.engine.game import Game
from tinkertable.engine.registry import load
from tinkertable.lab.plan import Plan
from tinkertable.lab.playout import play_games
from tinkertable.lab.report import Report
from tinkertable.lab.tally import Tally

MOST_GAMES = 1_000_000_000
MOST_DECISIONS = 10_000_000
MOST_WORKERS = 256
_BATCH_SECONDS = 0.1


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a playtest. `report` covers the games that were played."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report


def playtest(
    game: Game | str,
    bots: str | Sequence[str] = "easy",
    games: int = 400,
    seed: int = 1,
    workers: int | None = None,
    max_decisions: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Report:
    """Plays bots against each other.

    One bot's name fills every seat. `workers` defaults to every core and never changes the result.
    `progress` is called with the number of games played so far.
    """
    game = load(game) if isinstance(game, str) else game
    cap = game.max_decisions if max_decisions is None else max_decisions
    _require_count("games", games, MOST_GAMES)
    _require_count("max_decisions", cap, MOST_DECISIONS)
    workers = min(core_count(), MOST_WORKERS) if workers is None else workers
    _require_count("workers", workers, MOST_WORKERS)
    if not isinstance(seed, int):
        raise Mistake(f"seed must be a whole number, not {quoted(seed)}.")
    plan = Plan(game, _seated(bots, game), games, seed, cap)
    if not COMPILED:
        warnings.warn(UNCOMPILED_NOTICE, RuntimeWarning, stacklevel=1)
    total = Tally()
    try:
        with closing(_here(plan) if workers == 1 else _on_workers(plan, min(workers, games))) as batches:
            for tally in batches:
                total.add(tally)
                if progress:
                    progress(total.games)
    except KeyboardInterrupt:
        raise Interrupted(Report(plan, total)) from None
    return Report(plan, total)


def _require_count(name: str, value: object, most: int) -> None:
    if not isinstance(value, int) or not 1 <= value <= most:
        raise Mistake(f"{name} must be a whole number from 1 to {most:,}, not {quoted(value)}.")


def _seated(bots: str | Sequence[str], game: Game) -> tuple[str, ...]:
    names = bots.split(",") if isinstance(bots, str) else bots
    if not isinstance(names, Sequence) or not all(isinstance(name, str) for name in names):
        raise Mistake('Give bots by name, as in ["easy", "hard"]. A playtest makes new ones for each game.')
    levels = tuple(map(level_named, names))
    if len(levels) not in (1, game.players):
        raise Mistake(f"{game.title} has {game.players} seats, so name 1 bot or {game.players}, not {len(levels)}.")
    return levels * game.players if len(levels) == 1 else levels


def _batch(plan: Plan, first: int, count: int) -> tuple[Tally, int]:
    """Some games, and how many the next batch should have to take about _BATCH_SECONDS."""
    began = perf_counter()
    tally = play_games(plan.game, list(plan.bots), plan.seed, first, count, plan.max_decisions)
    return tally, max(1, min(4 * count, int(count * _BATCH_SECONDS / max(perf_counter() - began, 1e-6))))


def _here(plan: Plan) -> Generator[Tally, None, None]:
    played, size = 0, 1
    while played < plan.games:
        tally, size = _batch(plan, played, min(size, plan.games - played))
        played += tally.games
        yield tally


def _on_workers(plan: Plan, count: int) -> Generator[Tally, None, None]:
    """In order of game number. Taking batches as they finish would favour short games in a stopped run."""
    workers = Workers(count)
    waiting: deque[Future[tuple[Tally, int]]] = deque()
    sent, size = 0, 1
    try:
        while waiting or sent < plan.games:
            while sent < plan.games and sum(not batch.done() for batch in waiting) < 2 * count:
                games = min(size, -((sent - plan.games) // count))
                waiting.append(workers.submit(_batch, plan, sent, games))
                sent += games
            # The time limit lets Ctrl-C through on Windows.
            wait([batch for batch in waiting if not batch.done()], timeout=0.2, return_when=FIRST_COMPLETED)
            while waiting and waiting[0].done():
                tally, size = waiting.popleft().result()
                yield tally
    finally:
        workers.stop()
