"""Worker processes. Compiled loops hold the GIL, so bots and playtests never run in threads.

Loky sends classes from a script or notebook by value and does not run the caller's main module again,
so callers need no `if __name__ == "__main__"`.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar

T = TypeVar("T")


def core_count() -> int:
    """The cores that this process may use, which in a container can be fewer than the machine has."""
    from loky import cpu_count

    return int(cpu_count())


class Workers:
    def __init__(self, count: int, yielding: bool = False) -> None:
        """With `yielding`, the workers run at a low priority."""
        from loky import ProcessPoolExecutor

        if os.name != "nt":
            # Starting either of these unblocks Ctrl-C, so they must be running before `submit` blocks it.
            for package in ("multiprocessing", "loky.backend"):
                import_module(f"{package}.resource_tracker").ensure_running()
        self._pool = ProcessPoolExecutor(count, initializer=_settle_in, initargs=(os.getpid(), yielding))

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        # Ctrl-C reaches the whole process group. A worker that starts with it blocked cannot be hit
        # before it has set itself to ignore it.
        if not hasattr(signal, "pthread_sigmask"):
            return self._submit(function, arguments)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return self._submit(function, arguments)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def _submit(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> Future[T]:
        future: Future[T] = self._pool.submit(function, *arguments)
        return future

    def stop(self) -> None:
        """Drops whatever is still running."""
        self._pool.shutdown(kill_workers=True)


def follow(parent: int) -> None:
    """Ends this process when its parent ends. A parent that is killed outright cannot stop its children."""
    threading.Thread(target=_outlive, args=(parent,), daemon=True).start()


def _settle_in(parent: int, yielding: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if yielding:
        _lower_priority()
    follow(parent)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)


def _outlive(parent: int) -> None:
    # On Windows a process keeps its parent's id after the parent has ended.
    if sys.platform == "win32":
        import psutil

        with suppress(psutil.NoSuchProcess):
            psutil.Process(parent).wait()
    else:
        while os.getppid() == parent:
            time.sleep(0.5)
    os._exit(0)
