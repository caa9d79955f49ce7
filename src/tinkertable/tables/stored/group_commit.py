"""Storing the moves of many tables in one transaction, which costs little more than storing one."""

import asyncio
import time
from collections.abc import Callable

from anyio import CapacityLimiter, to_thread

from tinkertable.tables.stored.rows import Change
from tinkertable.tables.stored.store import Store

#: Seconds from one transaction to the next, for each other table in the first, and at most. A lone table never waits.
_WAIT_FOR_EACH, _LONGEST_WAIT = 0.01, 0.045


class GroupCommit:
    """For the event loop alone."""

    def __init__(self, store: Store, stored: Callable[[Change], None]) -> None:
        self._store, self._stored = store, stored
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._thread = CapacityLimiter(1)
        self._began, self._last_tables = 0.0, set[str]()

    async def store(self, change: Change) -> bool:
        """False if another change to its table got in first."""
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, answer))
        self._writer = self._writer or asyncio.create_task(self._write())
        return await answer

    async def _write(self) -> None:
        try:
            while self._waiting:
                others = len(self._last_tables - {self._waiting[0][0].after.id})
                await asyncio.sleep(self._began + min(others * _WAIT_FOR_EACH, _LONGEST_WAIT) - time.monotonic())
                group, self._waiting = self._waiting, []
                self._began, self._last_tables = time.monotonic(), {change.after.id for change, _ in group}
                await self._commit(group)
        finally:
            self._writer = None

    async def _commit(self, group: list[tuple[Change, asyncio.Future[bool]]]) -> None:
        try:
            is_stored = await to_thread.run_sync(self._store.replace, *dict(group), limiter=self._thread)
        except Exception as error:
            for _, answer in group:
                if not answer.cancelled():
                    answer.set_exception(error)
            return
        if not is_stored and len(group) > 1:
            # Halving finds the one that was overtaken in a few transactions.
            await self._commit(group[: len(group) // 2])
            await self._commit(group[len(group) // 2 :])
            return
        for change, answer in group:
            if is_stored:
                self._stored(change)
            if not answer.cancelled():
                answer.set_result(is_stored)
