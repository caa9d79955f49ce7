"""Workers on other machines, through Dask. It plays a lost worker's games again on another."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from tinkertable.common.errors import Mistake, quoted

T = TypeVar("T")

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 60


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise Mistake('A scheduler needs Dask. Install it with: pip install "tinkertable[cluster]"') from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self._client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError):
            raise Mistake(f"No Dask scheduler answers at {quoted(address)}. Start one with: dask scheduler") from None
        try:
            self._client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
        except TimeoutError:
            self._client.close()
            raise Mistake(f"The scheduler has no workers. Start one with: dask worker {address}") from None
        self._executor = self._client.get_executor(pure=False)

    def threads(self) -> int:
        return max(1, int(sum(self._client.nthreads().values())))

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        future: Future[T] = self._executor.submit(function, *arguments)
        return future

    def stop(self) -> None:
        self._client.close()
