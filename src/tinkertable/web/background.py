"""Slow work that pages ask for, such as a print-out. It has processes of its own, so that no bot waits for it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from tinkertable.bots.workers.pool import WorkerPool

T = TypeVar("T")

MOST_SECONDS = 120
#: These threads only wait for the processes.
_WAITERS = 128


class Background:
    def __init__(self, seconds: float = MOST_SECONDS, workers: int = 2) -> None:
        self._pool = WorkerPool(workers, seconds)
        self._waiters = ThreadPoolExecutor(_WAITERS, "background")
        self._is_warm = False

    def submit(self, job: Callable[..., T], *arguments: Any, visitor: str | None = None) -> Future[T]:
        def run() -> T:
            with self._pool.worker(visitor) as worker:
                return worker.run(job, *arguments)

        return self._waiters.submit(run)

    def warm_up(self, job: Callable[[], None]) -> None:
        """The first call starts two workers, by giving each this job."""
        for _ in range(0 if self._is_warm else 2):
            self.submit(job)
        self._is_warm = True

    def stop(self) -> None:
        self._waiters.shutdown(wait=False, cancel_futures=True)
        self._pool.stop()
        self._waiters.shutdown()
