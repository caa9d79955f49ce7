"""The two WebSockets: one for programs, which is public, and one for the pages."""

from typing import Annotated

from fastapi import APIRouter, Query, WebSocket
from fastapi.security.utils import get_authorization_scheme_param

from tinkertable.common.errors import Mistake
from tinkertable.storage.errors import StorageFailed, TooMuch
from tinkertable.storage.hashes import hashed
from tinkertable.tables.live.presence import Keys
from tinkertable.tables.table import Table
from tinkertable.web.broadcast import Composer, refuse
from tinkertable.web.routes.api import NEEDS_A_TOKEN, view_of
from tinkertable.web.site import Site, TheSite
from tinkertable.web.threads import in_a_thread
from tinkertable.web.views.page_news import PageNews
from tinkertable.web.visitors import TheVisitor, Visitor

router = APIRouter()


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
    socket: WebSocket,
    table_id: str,
    site: TheSite,
    visitor: TheVisitor,
    facing: int | None = None,
    log_from: Annotated[int, Query(ge=0)] = 0,
) -> None:
    page = PageNews(site, visitor, lambda: site.addresses.base_for(socket), facing, log_from)
    await _serve(socket, site, table_id, visitor, page.compose)


async def _serve(
    socket: WebSocket, site: Site, table_id: str, visitor: Visitor, compose: Composer, token: Keys = ()
) -> None:
    """`token` holds the hash of a program's token, if it sent one."""
    keys = token or visitor.holders
    await socket.accept()
    try:
        with site.limits.socket(visitor.address):
            table = await in_a_thread(site.service.table, table_id)
            if token and not table.seats_of(token):
                return await refuse(socket, 401, NEEDS_A_TOKEN)
            site.presence.count(table_id, keys, +1)
            try:
                await site.broadcast.serve(socket, table_id, compose)
            finally:
                site.presence.count(table_id, keys, -1)
    except (Mistake, StorageFailed) as refusal:
        await refuse(socket, {TooMuch: 429, StorageFailed: 503}.get(type(refusal), 404), refusal)
