"""Work that leaves the event loop for a thread, shared out so that no visitor can hold up the others.

Python runs one thread at a time, so whatever a visitor's slow game takes is taken from every table.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial, wraps
from inspect import iscoroutinefunction
from typing import Any, ParamSpec, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi.routing import APIRoute

from tinkertable.web.security.rate_limits import current_share

P = ParamSpec("P")
T = TypeVar("T")

#: Seconds that a busy thread may keep the event loop waiting. A move waits dozens of times, so Python's 5 ms is long.
SWITCH_INTERVAL = 0.0002
#: Waiting for the database's lock must block no route that only reads. More threads would only compete for the GIL.
_READERS, _WRITERS = CapacityLimiter(12), CapacityLimiter(8)


async def in_a_thread(job: Callable[..., T], *arguments: Any, limiter: CapacityLimiter = _READERS) -> T:
    if (share := current_share.get()) is None:
        return await to_thread.run_sync(job, *arguments, limiter=limiter)

    def timed() -> T:
        began = time.thread_time()
        try:
            return job(*arguments)
        finally:
            share.spend(time.thread_time() - began)

    async with share.threads:
        await asyncio.sleep(share.seconds_to_wait())
        return await to_thread.run_sync(timed, limiter=limiter)


def writes(route: Callable[P, T]) -> Callable[P, Awaitable[T]]:
    return _threaded(route, _WRITERS)


class Route(APIRoute):
    """FastAPI would run a plain function in a thread that counts against nobody's share."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **settings: Any) -> None:
        super().__init__(path, endpoint if iscoroutinefunction(endpoint) else _threaded(endpoint, _READERS), **settings)


def _threaded(route: Callable[P, T], limiter: CapacityLimiter) -> Callable[P, Awaitable[T]]:
    @wraps(route)
    async def awaited(*arguments: P.args, **named: P.kwargs) -> T:
        return await in_a_thread(partial(route, *arguments, **named), limiter=limiter)

    return awaited
