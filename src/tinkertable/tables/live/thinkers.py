"""The processes in which a site's bots think, and how their time is shared."""

import threading
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from tinkertable.bots.workers.pool import WorkerPool

T = TypeVar("T")

#: For one decision. While tables queue for a worker they share it, down to the least.
_MOST_SECONDS = 2.0
_LEAST_SECONDS = 0.05
#: A bot that overruns this far has hung in the game's own code, and is stopped.
_HUNG = 30.0


class Thinkers:
    def __init__(self, workers: int) -> None:
        self._count = workers
        self._pool = WorkerPool(workers, _HUNG)
        self._queueing: Counter[str | None] = Counter()
        self._lock = threading.Lock()

    def run(self, job: Callable[..., T], arguments: Callable[[float], tuple[Any, ...]], visitor: str | None) -> T:
        """Runs a job once a worker is free. `arguments` makes its arguments from the seconds that it may take."""
        with self._lock:
            self._queueing[visitor] += 1
        with self._pool.worker(visitor) as worker:
            with self._lock:
                # Another visitor's queue counts as one, so that it cannot cut this bot's time short.
                queue = self._queueing[visitor] + len(self._queueing) - 1
                self._queueing -= Counter([visitor])
            seconds = max(_MOST_SECONDS * min(self._count / queue, 1), _LEAST_SECONDS)
            return worker.run(job, *arguments(seconds))

    def stop(self) -> None:
        self._pool.stop()
