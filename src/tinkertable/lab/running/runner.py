"""Sharing games among workers, and adding them up in order."""

import signal
import threading
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Future, wait
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from os import PathLike
from time import monotonic
from typing import Self, TypedDict

from tinkertable.bots.workers.processes import Workers, core_count
from tinkertable.common.errors import Mistake
from tinkertable.engine.build import COMPILED, UNCOMPILED_NOTICE
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.plan import Plan, require_count
from tinkertable.lab.running.batches import play_batch
from tinkertable.lab.running.checkpoint import Checkpoint
from tinkertable.lab.running.cluster import Cluster
from tinkertable.lab.running.export import Export, rows_of
from tinkertable.lab.running.faults import failure
from tinkertable.lab.running.identity import Code
from tinkertable.lab.statistics import Share
from tinkertable.lab.tally import KEPT_GAMES, Tally

MOST_WORKERS = 256
#: Each batch costs this process some milliseconds, which it takes from a worker's core.
_BATCH_SECONDS, _BATCH_SECONDS_ON_A_CLUSTER = 0.3, 0.5
_SAVE_EVERY = 2.0
#: A slow game at the head of the line must not let the finished ones behind it fill the memory.
_MOST_WAITING_EACH = 64
#: How many workers may die in a row, with no batch finished between them.
_MOST_DEATHS = 3

Batch = tuple[list[Tally], float]


class WorkersLost(Mistake):
    pass


@dataclass(frozen=True)
class Progress:
    """How far the run that is under way has come."""

    #: What it is for, such as "Trial 3 of 30".
    stage: str
    played: int
    #: With a precision, this is an estimate.
    total: int
    #: Each side's wins so far, for the one set of rules or for both of a comparison.
    wins: Mapping[str, Sequence[Share]]
    #: A playtest's verdict as it now stands, once there is one.
    answer: str = ""


class Means(TypedDict, total=False):
    """Where games are played, and what is kept of them. None of it changes a result."""

    scheduler: str | None
    checkpoint: str | PathLike[str] | None
    csv: str | PathLike[str] | None
    progress: Callable[[Progress], None] | None


class Runner:
    """Plays all the runs of one playtest, comparison, sweep or tuning."""

    def __init__(self, workers: int | None, means: Means, keeps_games: bool = False) -> None:
        if unknown := means.keys() - Means.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        self._count = min(core_count(), MOST_WORKERS) if workers is None else workers
        require_count("workers", self._count, MOST_WORKERS)
        self._means, self._keeps_games = means, keeps_games
        self._pool: Workers | Cluster | None = None
        self._codes: dict[tuple[type, ...], Code] = {}
        #: While many short runs are shown as one: its stage, the games played before this run, and the total.
        self._whole: Progress | None = None
        #: By the kind of drill, the games in its last batch. Starting each short run with small ones would be slow.
        self._sizes: dict[type, int] = {}
        #: By Ctrl-C. Later runs then end at once, so that whatever was played can be reported.
        self.stopped = False
        #: Gives the answer that goes with the progress, from the run that is under way.
        self.answer: Callable[[Measures], str] = lambda _: ""

    def __enter__(self) -> Self:
        if not COMPILED:
            warnings.warn(UNCOMPILED_NOTICE, RuntimeWarning, stacklevel=1)
        means = self._means
        with ExitStack() as stack:
            if address := means.get("scheduler"):
                self._pool = Cluster(address)
            elif self._count > 1:
                self._pool = Workers(self._count)
            stack.callback(lambda: self._pool and self._pool.stop())
            path = means.get("checkpoint")
            self._checkpoint = stack.enter_context(closing(Checkpoint(path))) if path else None
            path = means.get("csv")
            self._export = stack.enter_context(closing(Export(path))) if path else None
            self._held = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    @contextmanager
    def shown_as_one(self, stage: str, games: int, played: int = 0) -> Iterator[None]:
        self._whole = Progress(stage, played, games, {})
        try:
            yield
        finally:
            played, self._whole = self._whole.played, None
        if (progress := self._means.get("progress")) and not self.stopped:
            progress(Progress(stage, played, played, {}))

    def play(self, stage: str, plan: Plan, enough: Callable[[Measures], bool] | None = None) -> Measures:
        """`enough` may end the run at one of its stops."""
        return self.play_together(stage, {stage: plan}, enough)[0]

    def play_together(
        self, stage: str, plans: Mapping[str, Plan], enough: Callable[[Measures], bool] | None = None
    ) -> list[Measures]:
        """One plan, or two that go through the same games side by side."""
        first = next(iter(plans.values()))
        run = self._name_in_checkpoint(stage, [*plans.values()]) if self._checkpoint else ""
        saved = self._checkpoint.tallies(run) if self._checkpoint and not self.stopped else []
        tallies = saved or [Tally() for _ in plans]
        measured = [*map(Measures, plans.values(), tallies)]
        for rows in self._checkpoint.rows(run) if self._checkpoint and saved else ():
            self._write(rows)
        enough = enough or (Measures.is_precise if first.precision else None)

        def is_done() -> bool:
            played = tallies[0].games
            at_a_stop = enough and played and _next_stop(played - 1, first) == played
            return played == first.games or bool(enough and at_a_stop and all(map(enough, measured)))

        unsaved, due = list[str](), monotonic() + _SAVE_EVERY
        try:
            if saved and not is_done():
                self._tell(stage, plans, measured, is_done=False)
            with closing(self._batches([*plans.values()], tallies[0].games, enough is not None)) as batches:
                while not self.stopped and not is_done():
                    batch = next(batches)
                    with _undisturbed():
                        unsaved += self._take(plans, tallies, batch)
                        if monotonic() > due:
                            self._save(run, tallies, unsaved)
                            unsaved, due = [], monotonic() + _SAVE_EVERY
                    self._tell(stage, plans, measured, is_done())
        except KeyboardInterrupt:
            self.stopped = True
        except WorkersLost:
            self._save(run, tallies, unsaved)
            raise
        self._save(run, tallies, unsaved)
        if self._whole:
            self._whole = replace(self._whole, played=self._whole.played + tallies[0].games)
        return measured

    def _save(self, run: str, tallies: list[Tally], rows: list[str]) -> None:
        if self._checkpoint and tallies[0].games:
            self._checkpoint.save(run, tallies, "".join(rows))

    def _tell(self, stage: str, plans: Mapping[str, Plan], measured: list[Measures], is_done: bool) -> None:
        if progress := self._means.get("progress"):
            played = measured[0].tally.games
            if whole := self._whole:
                progress(
                    replace(whole, played=min(whole.played + played, whole.total - 1), answer=self.answer(measured[0]))
                )
                return
            total = played if is_done else max(one.games_needed() for one in measured)
            wins = {title: one.standings() for title, one in zip(plans, measured, strict=True)}
            progress(Progress(stage, played, total, wins, self.answer(measured[0])))

    def code(self, plans: list[Plan]) -> Code:
        """As it was before any game was played, since play may fill a module's caches."""
        classes = tuple(one for plan in plans for one in plan.classes())
        if classes not in self._codes:
            self._codes[classes] = Code.behind(classes)
        return self._codes[classes]

    def _name_in_checkpoint(self, stage: str, plans: list[Plan]) -> str:
        code, exported = self.code(plans), "exported" * bool(self._export)
        return " ".join([stage, *(plan.fingerprint() for plan in plans), code.loaded, *code.files.values(), exported])

    def _take(self, plans: Mapping[str, Plan], tallies: list[Tally], batch: list[Tally]) -> list[str]:
        """Gives the rows that a checkpoint must keep."""
        for plan, new in zip(plans.values(), batch, strict=True):
            if new.fault:
                raise failure(plan.for_game(new.fault.number), new.fault)
        for tally, new in zip(tallies, batch, strict=True):
            tally.add(new)
            if not self._keeps_games:
                tally.played.clear()
        if self._export is None:
            return []
        # Game by game, so that the file does not depend on the size of the batches.
        rows = "".join(
            rows_of(title, plan, [played])
            for games in zip(*(new.played for new in batch), strict=True)
            for (title, plan), played in zip(plans.items(), games, strict=True)
        )
        self._write(rows)
        return [rows] if self._checkpoint else []

    def _write(self, rows: str) -> None:
        if self._export:
            self._export.write(rows)

    def _batches(self, plans: list[Plan], sent: int, has_stops: bool) -> Generator[list[Tally], None, None]:
        """If a worker is killed, new ones go on from the last batch that was taken."""
        deaths = 0
        while True:
            try:
                with closing(self._batches_in_order(plans, sent, has_stops)) as batches:
                    for tallies in batches:
                        sent, deaths = sent + tallies[0].games, 0
                        yield tallies
            except (BrokenExecutor, CancelledError):
                pool, deaths = self._pool, deaths + 1
                if not isinstance(pool, Workers) or deaths == _MOST_DEATHS:
                    lost = (
                        "Workers keep dying, perhaps for memory"
                        if isinstance(pool, Workers)
                        else "The scheduler was lost"
                    )
                    raise WorkersLost(f"{lost}. With a checkpoint, the same run goes on from where it was.") from None
                pool.stop()
                self._pool = Workers(self._count)

    def _batches_in_order(self, plans: list[Plan], sent: int, has_stops: bool) -> Generator[list[Tally], None, None]:
        """In order of game number. Taking batches as they finish would favour short games in a stopped run."""
        pool, waiting, plan = self._pool, deque[Future[Batch]](), plans[0]
        size = self._sizes.get(type(plan.drill), 1) if plan.drill else 1
        count = pool.threads() if isinstance(pool, Cluster) else self._count
        seconds = _BATCH_SECONDS_ON_A_CLUSTER if isinstance(pool, Cluster) else _BATCH_SECONDS
        try:
            while True:
                while sent < plan.games and _has_room(waiting, count if pool else 0):
                    end = _next_stop(sent, plan) if has_stops else plan.games
                    # Batches shrink towards the end, so that the workers finish together.
                    share = max(-((sent - plan.games) // (2 * count)), size // 8 if plan.drill else 1)
                    games = min(size, end - sent, share)
                    waiting.append(self._submit(plans, sent, games))
                    sent += games
                if not waiting[0].done():
                    # The time limit lets Ctrl-C through on Windows.
                    wait([one for one in waiting if not one.done()], timeout=0.2, return_when=FIRST_COMPLETED)
                    continue
                tallies, taken = waiting.popleft().result()
                size = max(1, int(tallies[0].games * min(4, seconds / max(taken, 1e-6))))
                self._sizes[type(plan.drill)] = size
                yield tallies
        finally:
            # Loky cannot shut down with a cancelled job, so its few that are left just run out.
            for batch in waiting if isinstance(pool, Cluster) else ():
                batch.cancel()

    def _submit(self, plans: list[Plan], first: int, games: int) -> Future[Batch]:
        arguments = (
            plans,
            first,
            games,
            self._export is not None or (self._keeps_games and first < KEPT_GAMES),
            self.code(plans) if isinstance(self._pool, Cluster) else None,
        )
        if self._pool:
            return self._pool.submit(play_batch, *arguments)
        played = Future[Batch]()
        played.set_result(play_batch(*arguments))
        return played


def _has_room(waiting: deque[Future[Batch]], workers: int) -> bool:
    busy = sum(not batch.done() for batch in waiting)
    return not waiting or (busy < 2 * workers and len(waiting) < _MOST_WAITING_EACH * workers)


def _next_stop(played: int, plan: Plan) -> int:
    """A run may only end early at these counts, whatever its batches are. At each, all have had every seat."""
    stop = 0
    while stop <= played:
        stop += -(-max(24, stop // 20) // plan.cycle) * plan.cycle
    return min(stop, plan.games)


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Holds Ctrl-C back, so that a batch is counted whole or not at all."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    before = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        signal.raise_signal(signal.SIGINT)
