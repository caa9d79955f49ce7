"""Worker processes for a site. One that hangs or dies is replaced, and takes no other job with it."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from queue import LifoQueue
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from tinkertable.bots.workers.processes import Workers

T = TypeVar("T")


class JobFailed(Exception):
    """Its message says why, to whoever asked for the job."""


class JobTooSlow(JobFailed):
    pass


class Worker:
    """Its process starts with its first job."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._process = Workers(1, yielding=True)
        self._lock = threading.Lock()
        self._is_stopped = False

    def run(self, job: Callable[..., T], *arguments: Any) -> T:
        # The process may have died while it was idle, which is no fault of this job.
        with suppress(BrokenExecutor):
            return self._try(job, arguments)
        try:
            return self._try(job, arguments)
        except BrokenExecutor:
            raise JobFailed("The process that was working on this died twice, perhaps for lack of memory.") from None

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            self._process.stop()

    def _try(self, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        try:
            return self._process.submit(job, *arguments).result(self._seconds)
        except TimeoutError:
            self._renew()
            raise JobTooSlow(f"That took more than this site's limit of {self._seconds:g} seconds.") from None
        except BrokenExecutor:
            self._renew()
            raise

    def _renew(self) -> None:
        with self._lock:
            if not self._is_stopped:
                self._process.stop()
                self._process = Workers(1, yielding=True)


class WorkerPool:
    def __init__(self, count: int, seconds: float) -> None:
        """`seconds` is the limit for one job."""
        self._workers = [Worker(seconds) for _ in range(count)]
        # The one that was used last is taken first, so that the others start only when they are needed.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._turns: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._lock = threading.Lock()

    @contextmanager
    def worker(self, visitor: str | None = None) -> Iterator[Worker]:
        """Waits until one is free. However many jobs a visitor brings, they leave one worker to the others."""
        turn = threading.Semaphore(max(len(self._workers) - 1, 1))
        with self._lock:
            turn = self._turns.setdefault(visitor, turn) if visitor else turn
        with turn:
            worker = self._idle.get()
            try:
                yield worker
            finally:
                self._idle.put(worker)

    def stop(self) -> None:
        for worker in self._workers:
            worker.stop()
