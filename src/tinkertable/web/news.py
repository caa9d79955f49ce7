"""Tells open pages that their table has changed. They then ask for what they may see."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from tinkertable.tables.table import Table

router = APIRouter()


class Broadcast:
    def __init__(self) -> None:
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None

    def tell(self, table: Table) -> None:
        """From any thread."""
        if self._loop is not None and table.id in self._waiting:
            self._loop.call_soon_threadsafe(self._wake, table.id)

    async def serve(self, socket: WebSocket, table_id: str) -> None:
        self._loop, changed = asyncio.get_running_loop(), asyncio.Event()
        self._waiting[table_id].add(changed)
        sender = asyncio.create_task(_forward(changed, socket))
        try:
            # A page that has just connected may have missed something.
            changed.set()
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sender.cancel()
            self._waiting[table_id].discard(changed)
            if not self._waiting[table_id]:
                del self._waiting[table_id]

    def _wake(self, table_id: str) -> None:
        for changed in self._waiting.get(table_id, ()):
            changed.set()


async def _forward(changed: asyncio.Event, socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while await changed.wait():
            changed.clear()
            await socket.send_text("changed")


@router.websocket("/ui/tables/{table_id}/news")
async def news(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    await socket.app.state.broadcast.serve(socket, table_id)
