"""Periodic work: resuming bots, ending games on time, and sending heartbeats."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from cachetools import TTLCache

from tinkertable.storage.database import cause_of
from tinkertable.storage.errors import StorageFailed
from tinkertable.tables.errors import NoSuchTable
from tinkertable.tables.live.bot_seats import BotSeats
from tinkertable.tables.live.presence import Presence
from tinkertable.tables.service import TableService
from tinkertable.tables.table import Table

_TICK = 0.2
_BEAT = 0.5
#: A longer gap between beats means that the site was down, and nobody could have moved.
_LONGEST_GAP = 1.5
_SWEEP_EVERY = 2.0
_SECONDS_BEFORE_RETRY = 60

_log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, service: TableService, presence: Presence, bots: BotSeats, is_open: Callable[[], bool]) -> None:
        """`is_open` says whether other devices can reach the site."""
        self._is_open = is_open
        #: Tables that could not be changed. They are left alone for a while.
        self._failed: TTLCache[str, bool] = TTLCache(10_000, _SECONDS_BEFORE_RETRY)
        self._service = service
        self._presence = presence
        self._bots = bots
        self._last_beat = self._last_sweep = 0.0
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="scheduler", daemon=True)

    def start(self) -> None:
        """Gives clocks back the downtime before it returns, so that nobody loses on time after a restart."""
        with suppress(StorageFailed):
            self._beat(time.time())
            self._update_guest_clocks()
        self._service.pubsub.start()
        self._bots.start()
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()
        self._bots.stop()
        self._service.pubsub.stop()

    def _run(self) -> None:
        failure = ""
        while not self._stopping.is_set():
            try:
                self._tick()
                failure = ""
            except Exception as error:
                if failure != (failure := cause_of(error)):
                    _log.warning("Clocks and bots are held up: %s", failure)
            self._stopping.wait(_TICK)

    def _tick(self) -> None:
        now, service = time.time(), self._service
        if sweep_due := abs(now - self._last_sweep) >= _SWEEP_EVERY:
            self._last_sweep = now
            self._presence.beat()
        if not service.pubsub.leads:
            return
        if sweep_due:
            self._bots.take_up(service.store.awaiting_bots())
        deadline = service.store.next_deadline()
        if deadline is not None and abs(now - self._last_beat) >= _BEAT:
            self._beat(now)
        self._update_guest_clocks()
        for table_id in service.store.overdue(now) if deadline is not None and deadline <= now else ():
            self._change(table_id, Table.flagged)

    def _update_guest_clocks(self) -> None:
        is_open = self._is_open()
        for table_id in self._service.store.guests_on_clock(running=not is_open):
            self._change(table_id, lambda table: table.with_network(is_open))

    def _change(self, table_id: str, change: Callable[[Table], Table]) -> None:
        """One table that cannot be opened must not hold up the rest."""
        try:
            if table_id not in self._failed:
                self._service.change(self._service.table(table_id), change)
        except NoSuchTable:
            pass
        except StorageFailed:
            raise
        except Exception as error:
            self._failed[table_id] = True
            _log.warning("The clock of table %s… cannot be kept: %s", table_id[:6], error)

    def _beat(self, now: float) -> None:
        for notice in self._service.store.beat(now, _LONGEST_GAP):
            self._service.announce(notice)
        self._last_beat = now
