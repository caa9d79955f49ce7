"""Plays the bots' seats, and asks them for advice. They think in worker processes, outside any request."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from typing import Any, TypeVar
from zlib import crc32

from tinkertable.bots.custom import BotFailed, BotUnfit
from tinkertable.bots.workers.jobs import Player, suggest, think, warm_up
from tinkertable.bots.workers.pool import JobTooSlow
from tinkertable.common.errors import InvalidRecord, NoLegalAction
from tinkertable.engine.rng import Rng
from tinkertable.engine.secrecy import UndeclaredSecret
from tinkertable.engine.state import CHANCE, State
from tinkertable.storage.errors import StorageFailed
from tinkertable.tables.errors import DamagedTable, NoSuchTable, Stale
from tinkertable.tables.live.thinkers import Thinkers
from tinkertable.tables.service import TableService
from tinkertable.tables.stored.pubsub import Notice
from tinkertable.tables.table import Table

#: When one bot's decision follows another's, play would be over before it could be watched.
_PAUSE_AMONG_BOTS = 0.7
_WAITERS = 512

T = TypeVar("T")

_log = logging.getLogger(__name__)


class BotSeats:
    def __init__(self, service: TableService, workers: int) -> None:
        self._service = service
        self._thinkers = Thinkers(workers)
        #: A text that a visitor has brought may be as slow as it likes, so it has processes of its own.
        self._for_strangers, self._strangers_turn = Thinkers(max(workers, 2)), threading.Lock()
        # These threads only wait for the processes.
        self._waiters = ThreadPoolExecutor(_WAITERS, "bot")
        #: The tables in hand, each with whether it has changed since it was taken up.
        self._attending: dict[str, bool] = {}
        #: Tables that no bot can play on, such as those whose game is not installed.
        self._shelved: set[Notice] = set()
        self._stopping = threading.Event()
        self._lock = threading.Lock()

    def start(self) -> None:
        self._service.watchers.append(lambda notice: self.take_up([notice]))
        if self._service.pubsub.leads:
            # Loads the engine in a worker while the first page is still being read.
            self._waiters.submit(self._thinkers.run, warm_up, lambda _: (), None)

    def stop(self) -> None:
        with self._lock:
            self._stopping.set()
            self._waiters.shutdown(wait=False, cancel_futures=True)
        self._thinkers.stop()
        self._for_strangers.stop()
        self._waiters.shutdown()

    def take_up(self, notices: Iterable[Notice]) -> None:
        """A decision that fails, or is cut short by a restart, is made when its table is next handed in."""
        for notice in notices:
            if notice.awaits_bot and self._service.pubsub.leads and notice not in self._shelved:
                with self._lock:
                    in_hand = notice.table_id in self._attending
                    self._attending[notice.table_id] = in_hand
                    if not in_hand and not self._stopping.is_set():
                        self._waiters.submit(self._attend, notice)

    def hint(self, table: Table) -> Future[str]:
        """An action's name, from what the seat that is to decide knows."""

        def suggested() -> str:
            stranger = self._service.store.stranger_at(table.id)
            return self._worked(stranger, suggest, lambda seconds: (_guess_of_the_actor(table), seconds))

        return self._waiters.submit(suggested)

    def _attend(self, notice: Notice) -> None:
        failed = False
        try:
            stranger = self._service.store.stranger_at(notice.table_id)
            table = self._in_turn(stranger, lambda: self._service.table(notice.table_id))
            if table.awaits_bot:
                self._decide(table, stranger)
            elif table.revision == notice.revision:
                self._shelved.add(notice)
        except (Stale, NoSuchTable):
            # Taken back, resigned or removed while the bot thought, or the site is stopping.
            pass
        except (InvalidRecord, UndeclaredSecret, DamagedTable):
            self._shelved.add(notice)
        except Exception as error:
            failed = True
            if not self._stopping.is_set() and not isinstance(error, StorageFailed):
                _log.warning("A bot could not move, and will try again: %r", error)
        with self._lock:
            changed = self._attending.pop(notice.table_id)
        if changed and not failed:
            self.take_up([Notice(notice.table_id, awaits_bot=True)])

    def _decide(self, table: Table, stranger: str | None) -> None:
        state = table.history.state
        seat = state.actor
        assert seat is not None
        names = self._thought(
            stranger, _guess_of_the_actor(table), table.bot_at(seat), crc32(f"{table.id} {seat}".encode())
        )
        before = next((step.actor for step in reversed(table.history.steps) if step.actor != CHANCE), None)
        # The steps of one short turn are shown together.
        goes_on = before == seat and state.game.table_style.plays_forced_decisions
        watched = before not in (None, *table.people) and not goes_on and not table.hurried
        if watched:
            self._stopping.wait(_PAUSE_AMONG_BOTS)
        change = partial(self._service.change, table, lambda table: table.played([seat], *names, by_bot=True))
        self._in_turn(stranger, lambda: change(table.version))

    def _thought(self, stranger: str | None, guess: State, player: Player, style: int) -> list[str]:
        try:
            return self._worked(stranger, think, lambda seconds: (guess, player, style, seconds))
        except (JobTooSlow, BotFailed, BotUnfit) as error:
            _log.warning("A bot moved at random, because it could not decide. %s", error)
            return self._worked(stranger, think, lambda seconds: (guess, "random", style, seconds))
        except NoLegalAction:
            # It met a dead end in a line that it imagined. If play gets there, the table will say so.
            return [guess.action_name(secrets.choice(guess.legal_actions()))]

    def _worked(self, stranger: str | None, job: Callable[..., T], arguments: Callable[[float], tuple[Any, ...]]) -> T:
        return (self._for_strangers if stranger else self._thinkers).run(job, arguments, stranger)

    def _in_turn(self, stranger: str | None, job: Callable[[], T]) -> T:
        """Strangers' tables are replayed and played on one at a time, as after a restart they would all be at once."""
        with self._strangers_turn if stranger else nullcontext():
            if self._stopping.is_set():
                raise Stale
            return job()


def _guess_of_the_actor(table: Table) -> State:
    return table.history.state.guess(table.actor, Rng(secrets.randbits(62)))
