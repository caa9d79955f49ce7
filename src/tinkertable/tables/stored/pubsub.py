"""Publish and subscribe between the processes that share a PostgreSQL database, and which of them leads."""

from __future__ import annotations

import json
import logging
import queue
import secrets
import threading
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

import sqlalchemy as sa

from tinkertable.storage.database import Database, cause_of
from tinkertable.tables.table import Table

_CHANNEL = "tinkertable"
_LEADING = 0x7474_0002
_NOTIFY = sa.text(f"SELECT pg_notify('{_CHANNEL}', payload) FROM unnest(CAST(:payloads AS text[])) AS payload")
#: PostgreSQL's limit.
_LONGEST_PAYLOAD = 8000
_LISTENS_FOR = 0.1
_POLLS_BETWEEN_LEAD_ATTEMPTS = 10
_PAUSE_AFTER_FAILURE = 0.5

TABLE = "table"
#: Published locally on connecting and reconnecting, when messages may have been missed.
CONNECTED = "connected"

_log = logging.getLogger(__name__)


class Notice(NamedTuple):
    """A table has changed. No revision means that it may have been removed."""

    table_id: str
    revision: int | None = None
    awaits_bot: bool = False

    @classmethod
    def of(cls, table: Table) -> Notice:
        return cls(table.id, table.revision, table.awaits_bot)


def send(connection: sa.Connection, *notices: Notice, moves: Sequence[dict[str, Any] | None] = ()) -> None:
    """Notifies the other processes, but only if the transaction commits. A notice's move goes with it if it fits."""
    if connection.dialect.name == "postgresql" and notices:
        origin, payloads = connection.get_execution_options().get("origin", ""), []
        for notice, move in zip_longest(notices, moves):
            whole = json.dumps([origin, TABLE, move, *notice])
            payloads.append(whole if len(whole) < _LONGEST_PAYLOAD else json.dumps([origin, TABLE, None, *notice]))
        connection.execute(_NOTIFY, {"payloads": payloads})


class PubSub:
    """Messages between processes. With SQLite there is only one, which is the leader and sends nothing."""

    def __init__(self, database: Database) -> None:
        self.name = secrets.token_hex(6)
        #: The one that leads plays the bots and watches the clocks.
        self.leads = not database.shared
        #: By kind of message. Each is called with the sender's name and the details.
        self.listeners: dict[str, list[Callable[..., None]]] = {}
        self._database = database
        self._outbox: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._connected = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="pubsub", daemon=True)
        database.engine.update_execution_options(origin=self.name)

    def on(self, kind: str, listener: Callable[..., None]) -> None:
        self.listeners.setdefault(kind, []).append(listener)

    def tell(self, kind: str, *details: Any) -> None:
        """Queues a message. While disconnected it is dropped, and listeners catch up on CONNECTED."""
        if self._connected:
            self._outbox.put(json.dumps([self.name, kind, *details]))

    def start(self) -> None:
        if self._database.shared:
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._listen()
            except Exception as error:
                if self._connected:
                    _log.warning("The database is out of reach: %s", cause_of(error))
                self.leads = self._connected = False
                self._stopping.wait(_PAUSE_AFTER_FAILURE)

    def _listen(self) -> None:
        pooled = self._database.engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with connection:
            connection.autocommit = True
            connection.execute(f"LISTEN {_CHANNEL}")
            self._connected = True
            self._hear(self.name, CONNECTED)
            while not self._stopping.is_set():
                # The lock is released with the connection, so another process leads if this one dies.
                self.leads = self.leads or connection.execute(f"SELECT pg_try_advisory_lock({_LEADING})").fetchone()[0]
                for _ in range(_POLLS_BETWEEN_LEAD_ATTEMPTS):
                    self._exchange(connection)

    def _exchange(self, connection: Any) -> None:
        while not self._outbox.empty():
            connection.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, self._outbox.get()))
        for note in connection.notifies(timeout=0 if self._stopping.is_set() else _LISTENS_FOR):
            sender, kind, *details = json.loads(note.payload)
            if sender != self.name:
                self._hear(sender, kind, *details)

    def _hear(self, sender: str, kind: str, *details: Any) -> None:
        for listener in self.listeners.get(kind, ()):
            listener(sender, *details)
