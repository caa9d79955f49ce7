"""Plays the bots' seats. They think in worker processes, outside any request."""

import logging
import secrets
import threading
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor

from tinkertable.bots.levels import bot
from tinkertable.bots.processes import Workers
from tinkertable.engine.errors import InvalidRecord
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import CHANCE, State
from tinkertable.tables.errors import NoSuchTable, Stale
from tinkertable.tables.hall import Hall
from tinkertable.tables.table import Table

#: The other levels keep their count of positions, and answer at once.
_SECONDS = {"hard": 2.0}
#: When one bot's decision follows another's, play would be over before it could be watched.
_PAUSE_AMONG_BOTS = 0.7
_PAUSE_AFTER_FAILURE = 2.0
#: The decisions in a run. A larger position has a longer turn, and gets longer runs.
_RUN = 4
_BYTES_FOR_ONE_MORE = 120
_LONGEST_RUN = 1.0

_log = logging.getLogger(__name__)


class BotSeats:
    def __init__(self, hall: Hall, workers: int) -> None:
        self._hall = hall
        self._count = workers
        self._workers = Workers(workers)
        # These threads only wait for the processes.
        self._waiters = ThreadPoolExecutor(8 * workers, "bot")
        self._stopping = threading.Event()
        self._renewing = threading.Lock()

    def start(self) -> None:
        """Takes up the decisions that a restart cut short, and every one from now on."""
        self._hall.watchers.append(self._notice)
        # Loads the engine in a worker while the first page is still being read.
        self._workers.submit(_ready)
        for table_id in self._hall.store.awaiting_bots():
            self._queue(table_id, None)

    def stop(self) -> None:
        self._stopping.set()
        self._waiters.shutdown(wait=False, cancel_futures=True)
        with self._renewing:
            self._workers.stop()
        self._waiters.shutdown()

    def _notice(self, table: Table) -> None:
        if table.awaits_bot:
            self._queue(table.id, table.version)

    def _queue(self, table_id: str, version: int | None) -> None:
        if not self._stopping.is_set():
            self._waiters.submit(self._attend, table_id, version)

    def _attend(self, table_id: str, version: int | None) -> None:
        workers = self._workers
        try:
            table = self._hall.table(table_id)
            if table.awaits_bot and not table.history.problem and version in (None, table.version):
                self._decide(table, workers)
        except (Stale, NoSuchTable, InvalidRecord):
            # Taken back, resigned or removed while the bot thought, or its game is no longer installed.
            pass
        except Exception as error:
            if self._stopping.wait(_PAUSE_AFTER_FAILURE):
                return
            _log.warning("A bot could not move, and will try again: %r", error)
            if isinstance(error, BrokenExecutor):
                self._renew(workers)
            self._queue(table_id, version)

    def _decide(self, table: Table, workers: Workers) -> None:
        state = table.history.state
        seat = state.actor
        assert seat is not None
        guess = state.guess(seat, Rng(secrets.randbits(62)))
        names = workers.submit(_think, guess, table.seats[seat].player).result()
        before = next((step.actor for step in reversed(table.history.steps) if step.actor != CHANCE), None)
        # The steps of one short turn are shown together.
        goes_on = before == seat and state.game.plays_forced_decisions
        watched = before not in (None, *table.humans) and not goes_on and table.id not in self._hall.hurried
        if not watched or not self._stopping.wait(_PAUSE_AMONG_BOTS):
            self._hall.change(table, table.version, lambda table: table.played([seat], *names))

    def _renew(self, broken: Workers) -> None:
        with self._renewing:
            if self._workers is broken and not self._stopping.is_set():
                self._workers = Workers(self._count)


def _ready() -> None:
    pass


def _think(guess: State, level: str) -> list[str]:
    """One decision, or a run of them from a long turn."""
    seat, game, player = guess.actor, guess.game, bot(level, seconds=_SECONDS.get(level))
    most = _RUN + len(guess.key()) // _BYTES_FOR_ONE_MORE if game.has_long_turns and not game.has_secrets else 1
    names: list[str] = []
    deadline = time.monotonic() + _LONGEST_RUN
    while guess.actor == seat and len(names) < most and (not names or time.monotonic() < deadline):
        action = player.choose(guess)
        names.append(guess.action_name(action))
        guess.apply(action)
    return names
