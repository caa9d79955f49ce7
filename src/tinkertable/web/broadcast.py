"""Keeps each open socket up to date with its table."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from fastapi import WebSocket, WebSocketDisconnect

from tinkertable.common.errors import Mistake
from tinkertable.storage.errors import StorageFailed
from tinkertable.tables.service import TableService
from tinkertable.tables.stored.pubsub import CONNECTED, Notice
from tinkertable.tables.table import Table
from tinkertable.web.threads import in_a_thread

#: WebSocket close codes are this plus the HTTP status that a request would have got.
REFUSED = 4000
_AS_BEFORE = -1
_PAUSE_AFTER_FAILURE = 1.0
_PAUSE_BETWEEN_ANSWERS = 0.5

#: Builds one socket's message about a table, or None if there is nothing to send.
Composer = Callable[[Table], str | None]

_log = logging.getLogger(__name__)


@dataclass
class _Topic:
    #: The table's latest known revision, or None if the database has to be asked.
    revision: int | None = None
    listeners: set[asyncio.Event] = field(default_factory=set)


class Broadcast:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self._topics: dict[str, _Topic] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        service.watchers.append(self._notice)
        service.pubsub.on(CONNECTED, lambda _: self.refresh_all())

    def refresh(self, table_id: str) -> None:
        """Updates a table's sockets after a change that is not stored, such as who is present. Thread-safe."""
        self._soon(table_id, _AS_BEFORE)

    def refresh_all(self) -> None:
        for table_id in list(self._topics):
            self._soon(table_id, None)

    async def serve(self, socket: WebSocket, table_id: str, compose: Composer) -> None:
        """Sends updates until the client closes. A slow client skips to the latest, so no messages queue up."""
        self._loop, changed = asyncio.get_running_loop(), asyncio.Event()
        topic = self._topics.setdefault(table_id, _Topic())
        topic.listeners.add(changed)
        topic.revision = None
        changed.set()
        sender = asyncio.create_task(self._forward(socket, table_id, changed, compose))
        try:
            # Answers the page's pings. Scripts cannot see the protocol's own.
            with suppress(WebSocketDisconnect, RuntimeError):
                while (await socket.receive())["type"] != "websocket.disconnect":
                    await socket.send_text("{}")
                    await asyncio.sleep(_PAUSE_BETWEEN_ANSWERS)
        finally:
            sender.cancel()
            topic.listeners.discard(changed)
            if not topic.listeners:
                del self._topics[table_id]

    def _notice(self, notice: Notice) -> None:
        self._soon(notice.table_id, notice.revision)

    def _soon(self, table_id: str, revision: int | None) -> None:
        if self._loop is not None and table_id in self._topics:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._wake, table_id, revision)

    def _wake(self, table_id: str, revision: int | None) -> None:
        if topic := self._topics.get(table_id):
            if revision != _AS_BEFORE:
                topic.revision = None if revision is None else max(revision, topic.revision or 0)
            for changed in topic.listeners:
                changed.set()

    async def _forward(self, socket: WebSocket, table_id: str, changed: asyncio.Event, compose: Composer) -> None:
        topic = self._topics[table_id]
        with suppress(WebSocketDisconnect, RuntimeError):
            while await changed.wait():
                changed.clear()
                try:
                    table = None if topic.revision is None else self._service.cached(table_id, topic.revision)
                    table = table or await in_a_thread(self._service.table, table_id, topic.revision)
                    message = compose(table) if table.is_quick else await in_a_thread(compose, table)
                except StorageFailed:
                    await asyncio.sleep(_PAUSE_AFTER_FAILURE)
                    changed.set()
                except Mistake as mistake:
                    await refuse(socket, 404, mistake)
                    return
                except Exception:
                    _log.exception("A table could not be shown")
                    await socket.close(1011)
                    return
                else:
                    if message is not None:
                        await socket.send_text(message)


async def refuse(socket: WebSocket, status: int, reason: object) -> None:
    # The protocol has room for 123 bytes.
    await socket.close(REFUSED + status, str(reason).encode()[:123].decode(errors="ignore"))
