"""All the tables of one site. A change is stored before anyone hears of it.

A table is refused if its game hides something in its views without declaring that it has secrets.
"""

import re
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cachetools import LRUCache

from tinkertable.common.errors import Mistake
from tinkertable.storage.database import Database
from tinkertable.storage.errors import TooMuch
from tinkertable.storage.sources import Sources
from tinkertable.tables.errors import NoSuchTable, Stale
from tinkertable.tables.stored.group_commit import GroupCommit
from tinkertable.tables.stored.pubsub import CONNECTED, TABLE, Notice, PubSub
from tinkertable.tables.stored.rows import Change, Overview, caught_up
from tinkertable.tables.stored.store import Store
from tinkertable.tables.summary import Summary
from tinkertable.tables.table import Table

MOST_OPEN_EACH = 50
MOST_OPEN = 200_000
_DAYS_COUNTED = 30
CACHE_BYTES = 400 << 20
#: Rough, from tracemalloc on the built-in games. How a step's size divides between it and its events is an estimate.
_BYTES_FOR_A_TABLE, _BYTES_FOR_A_STEP, _BYTES_FOR_AN_EVENT, _BYTES_FOR_A_BYTE_OF_KEY = 30_000, 350, 150, 30
_ID = re.compile("[0-9a-f]{24}")


class TableService:
    def __init__(self, database: Database) -> None:
        self.store = Store(database)
        self.sources = Sources(database)
        self.pubsub = PubSub(database)
        #: Called after each change, from any thread. They must return quickly.
        self.watchers: list[Callable[[Notice], None]] = []
        self._recent: LRUCache[str, Table] = LRUCache(CACHE_BYTES, weight_of)
        #: By table: the revision that another process last told of.
        self._latest: LRUCache[str, int] = LRUCache(CACHE_BYTES // _BYTES_FOR_A_TABLE)
        self._lock = threading.Lock()
        self._opens_before_recount = 0
        self._moves = GroupCommit(self.store, self._tell_of)
        self.pubsub.on(TABLE, lambda _, move, *details: self._hear_of(Notice(*details), move))
        # After a lost connection, the database may be a standby that is behind the cache.
        self.pubsub.on(CONNECTED, lambda _: self._forget_all())

    def open(self, table: Table, opener: str | None = None) -> Table:
        """`opener` is the hash of the visitor's address. Without one, only the limit for the whole site applies."""
        _checked_for_leaks(table)
        since = time.time() - _DAYS_COUNTED * 86_400
        if opener and self.store.count_open(since, opener) >= MOST_OPEN_EACH:
            raise TooMuch(f"You have {MOST_OPEN_EACH} unfinished tables, which is the limit. Finish or remove one.")
        if self._opens_before_recount <= 0:
            if (room := MOST_OPEN - self.store.count_open(since)) <= 0:
                raise TooMuch(f"This site has {MOST_OPEN:,} unfinished tables, which is its limit. Try again later.")
            # Counting reads every open table, so it is rare while there is much room. Other processes share that room.
            self._opens_before_recount = room // 100
        self._opens_before_recount -= 1
        self.sources.keep(table.history.game.source, opener)
        self.store.add(table, opener)
        self._remember(table)
        self.announce(Notice.of(table))
        return table

    def table(self, table_id: str, revision: int | None = None) -> Table:
        """The table as stored. Given a `revision`, a cached copy that is as new is used without a query."""
        require_id(table_id)
        revision = self.store.revision(table_id) if revision is None else revision
        if revision is None:
            raise NoSuchTable
        return self.cached(table_id, revision) or self._loaded(table_id, self._in_memory(table_id))

    def overview(self, table_id: str) -> tuple[Overview, Summary]:
        overview = self.store.overview(require_id(table_id))
        return overview, overview.summary or self.store.summarise(self.table(table_id))

    def cached(self, table_id: str, revision: int) -> Table | None:
        """The cached table, if it is at this revision or a later one."""
        table = self._in_memory(table_id)
        return _checked_for_leaks(table) if table and table.revision >= revision else None

    def change(self, table: Table, change: Callable[[Table], Table], version: int | None = None) -> Table:
        """Stores a change, and retries it if another came first. A `version` that is out of date raises Stale."""
        while (changed := _revised(table, change, version)) is not table:
            if self.store.replace(stored := Change(table, changed)):
                self._tell_of(stored)
                return _checked_for_leaks(changed)
            table = self._loaded(table.id, table)
        return table

    async def move(self, table_id: str, played: Callable[[Table], Table], version: int) -> Table | None:
        """The quick way to `change`, for one action. None means that nothing was stored, and `change` must decide.

        It works from the cache, which may be out of date. So it does not even trust a refusal.
        """
        table = self._in_memory(table_id)
        with self._lock:
            latest = self._latest.get(table_id, 0)
        # A move on an old copy would fail, and hold up those that are stored with it.
        if table is None or not table.is_quick or table.revision < latest:
            return None
        try:
            changed = _revised(table, played, version)
        except Mistake:
            return None
        return changed if await self._moves.store(Change(table, changed)) else None

    def remove(self, table_id: str) -> None:
        self.store.remove(table_id)
        self.announce(Notice(table_id))

    def announce(self, notice: Notice) -> None:
        if notice.revision is None:
            with self._lock:
                self._recent.pop(notice.table_id, None)
        for watcher in self.watchers:
            watcher(notice)

    def _tell_of(self, change: Change) -> None:
        self.announce(Notice.of(self._remember(change.after)))

    def _hear_of(self, notice: Notice, move: dict[str, Any] | None) -> None:
        """Another process has changed a table."""
        known = self._in_memory(notice.table_id)
        if (
            move
            and known
            and known.revision + 1 == notice.revision
            and (table := caught_up(known, move, move["names"]))
        ):
            self._remember(table)
        elif known and notice.revision:
            with self._lock:
                self._latest[notice.table_id] = notice.revision
        self.announce(notice)

    def _forget_all(self) -> None:
        with self._lock:
            self._recent.clear()
            self._latest.clear()

    def _in_memory(self, table_id: str) -> Table | None:
        with self._lock:
            return self._recent.get(table_id)

    def _loaded(self, table_id: str, known: Table | None) -> Table:
        return _checked_for_leaks(self._remember(self.store.load(table_id, known)))

    def _remember(self, table: Table) -> Table:
        with self._lock:
            known = self._recent.get(table.id)
            if known is None or known.revision < table.revision:
                self._recent[table.id] = table
        return table


def _revised(table: Table, change: Callable[[Table], Table], version: int | None) -> Table:
    if version not in (None, table.version):
        raise Stale
    # Storing it would overwrite the actions that could not be replayed.
    if table.history.problem:
        raise Mistake(f"This table can be read but not played on. {table.history.problem}")
    changed = change(table)
    return table if changed is table else replace(changed, revision=table.revision + 1)


def require_id(table_id: str) -> str:
    if not _ID.fullmatch(table_id):
        raise NoSuchTable
    return table_id


def weight_of(table: Table) -> int:
    """Roughly how many bytes of memory it takes."""
    history = table.history
    played = _BYTES_FOR_A_STEP * len(history.steps) + _BYTES_FOR_AN_EVENT * history.event_count
    played += _BYTES_FOR_A_BYTE_OF_KEY * len(history.state.key())
    bots = sum(len(seat.saved_bot or "") for seat in table.seats)
    return min(_BYTES_FOR_A_TABLE + history.game.memory_needed + played + bots, CACHE_BYTES)


def _checked_for_leaks(table: Table) -> Table:
    table.history.require_declared_secrets()
    return table
