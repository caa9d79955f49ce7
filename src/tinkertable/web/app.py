"""Putting the site together, and turning refusals into answers."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from tinkertable.bots.processes import core_count
from tinkertable.engine.errors import Mistake
from tinkertable.tables.bot_seats import BotSeats
from tinkertable.tables.errors import NoSuchTable, NotYours, Stale, StorageFailed
from tinkertable.tables.hall import Hall
from tinkertable.tables.store import Store
from tinkertable.web import api, drafts, news, pages, ui
from tinkertable.web.guards import Guards
from tinkertable.web.templating import page

_STATUSES = {NoSuchTable: 404, NotYours: 403, Stale: 409, StorageFailed: 503}
_MOST_BOT_WORKERS = 4


def make_app(store: Store, loopback_only: bool = True) -> FastAPI:
    hall, broadcast = Hall(store), news.Broadcast()
    hall.watchers.append(broadcast.tell)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        bots = BotSeats(hall, min(core_count(), _MOST_BOT_WORKERS))
        bots.start()
        yield
        bots.stop()
        store.close()

    # FastAPI's own documentation pages load scripts from other hosts.
    app = FastAPI(
        title="Tinkertable",
        version=version("tinkertable"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.state.hall, app.state.broadcast = hall, broadcast
    app.include_router(api.router)
    for router in (pages.router, ui.router, drafts.router, news.router):
        app.include_router(router, include_in_schema=False)
    # The Windows registry may call these plain text, and browsers then refuse to run modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(packages=[("tinkertable.web", "static")]))
    app.add_middleware(Guards, loopback_only=loopback_only)
    for refusal in (Mistake, StorageFailed, RequestValidationError, HTTPException):
        app.add_exception_handler(refusal, _refuse)
    return app


def _refuse(request: Request, error: Exception) -> Response:
    status, reason, headers = _STATUSES.get(type(error), 422), str(error), None
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        reason = f"{'.'.join(map(str, first['loc']))}: {first['msg']}."
    elif isinstance(error, HTTPException):
        status, reason, headers = error.status_code, error.detail, error.headers
    if request.url.path.startswith(("/api/", "/ui/")):
        return JSONResponse({"detail": reason}, status, headers)
    return page("refusal.html", status, reason="There is no page at this address." if reason == "Not Found" else reason)
