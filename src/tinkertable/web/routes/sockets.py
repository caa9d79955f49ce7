"""The two WebSockets: one for programs, which is public, and one for the pages."""

from collections.abc import Callable
from typing import Any

from cachetools import LRUCache, cached
from fastapi import APIRouter, WebSocket
from fastapi.security.utils import get_authorization_scheme_param
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from tinkertable.common.errors import Mistake
from tinkertable.storage.errors import StorageFailed, TooMuch
from tinkertable.storage.hashes import hashed
from tinkertable.tables.live.presence import Keys
from tinkertable.tables.table import Table
from tinkertable.web.broadcast import Composer, refuse
from tinkertable.web.routes.api import NEEDS_A_TOKEN, view_of
from tinkertable.web.site import Site, TheSite
from tinkertable.web.views.frames import frame
from tinkertable.web.views.room import room_of
from tinkertable.web.visitors import TheVisitor, Visitor

router = APIRouter()
_ABRIDGED = ("svg", "spots", "legend")


@router.websocket("/api/tables/{table_id}/news")
async def news_for_a_program(socket: WebSocket, table_id: str, site: TheSite, visitor: TheVisitor) -> None:
    header = socket.headers.get("authorization")
    keys = (hashed(get_authorization_scheme_param(header)[1]),) if header else ()
    told: int | None = None

    def compose(table: Table) -> str | None:
        nonlocal told
        if told == (told := table.version):
            return None
        return view_of(table, min(table.seats_of(keys), default=None))

    await _serve(socket, site, table_id, visitor, compose, keys)


@router.websocket("/ui/tables/{table_id}/news")
async def news_for_a_page(
    socket: WebSocket, table_id: str, site: TheSite, visitor: TheVisitor, facing: int | None = None
) -> None:
    page = _Page(site, visitor, site_url=lambda: site.addresses.base_for(socket), facing=facing)
    await _serve(socket, site, table_id, visitor, page.compose)


class _Page:
    """Builds one page's messages, leaving out what it has already been sent."""

    def __init__(self, site: Site, visitor: Visitor, site_url: Callable[[], str], facing: int | None) -> None:
        self._site, self._visitor, self._site_url, self._facing = site, visitor, site_url, facing
        self._version: int | None = None
        self._steps = self._remarks = 0
        self._sent: dict[str, dict[int, int]] = {}

    def compose(self, table: Table) -> str:
        room = room_of(table, self._site, self._visitor, self._site_url(), self._remarks)
        own = tuple(room["own"])
        # A page fetches its first frame itself. So does a shared screen always, since only it knows who is looking.
        sends_frame = self._version not in (None, table.version) and table.online and not table.lobby and len(own) < 2
        shown = self._abridged(_frame(table, own, self._facing, self._steps)) if sends_frame else None
        self._version, self._steps = table.version, len(table.history.steps)
        self._remarks = table.chat[-1].number + 1 if table.chat else 0
        return to_json({"room": room, "frame": shown}).decode()

    def _abridged(self, shown: dict[str, Any]) -> dict[str, Any]:
        """Replaces each part of the scene that was in the previous frame with its index there."""
        if (scene := shown["scene"]) is None:
            return shown
        scene = dict(scene)
        for name in _ABRIDGED:
            marks = [hash(part if isinstance(part, str) else (*part.values(),)) for part in scene[name]]
            before, self._sent[name] = self._sent.get(name, {}), {mark: place for place, mark in enumerate(marks)}
            scene[name] = list(map(before.get, marks, scene[name]))
        return shown | {"scene": scene}


@cached(LRUCache(32), key=lambda table, *rest: (table.id, table.revision, *rest))
def _frame(table: Table, own: tuple[int, ...], facing: int | None, log_from: int) -> dict[str, Any]:
    """Cached, since all spectators get the same frame."""
    return dict(frame(table, list(own), None, facing, log_from))


async def _serve(
    socket: WebSocket, site: Site, table_id: str, visitor: Visitor, compose: Composer, token: Keys = ()
) -> None:
    """`token` holds the hash of a program's token, if it sent one."""
    keys = token or visitor.holders
    await socket.accept()
    try:
        with site.limits.socket(visitor.address):
            table = await run_in_threadpool(site.service.table, table_id)
            if token and not table.seats_of(token):
                return await refuse(socket, 401, NEEDS_A_TOKEN)
            site.presence.count(table_id, keys, +1)
            try:
                await site.broadcast.serve(socket, table_id, compose)
            finally:
                site.presence.count(table_id, keys, -1)
    except (Mistake, StorageFailed) as refusal:
        await refuse(socket, {TooMuch: 429, StorageFailed: 503}.get(type(refusal), 404), refusal)
