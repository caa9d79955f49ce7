"""Putting the site together, and turning refusals into answers."""

import logging
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.routing import Route

from tinkertable.bots.workers.pool import JobFailed
from tinkertable.bots.workers.processes import core_count
from tinkertable.common.errors import Mistake
from tinkertable.library.items import Library
from tinkertable.library.private_links import PrivateLinks
from tinkertable.runs.queue import Queue
from tinkertable.runs.store import Runs
from tinkertable.storage.database import Database, cause_of
from tinkertable.storage.errors import NotFound, NotYours, StorageFailed, TooMuch
from tinkertable.tables.errors import Stale
from tinkertable.tables.live.bot_seats import BotSeats
from tinkertable.tables.live.presence import Presence
from tinkertable.tables.live.scheduler import Scheduler
from tinkertable.tables.service import TableService
from tinkertable.web.broadcast import Broadcast
from tinkertable.web.invalid_requests import in_words
from tinkertable.web.routes import (
    advice,
    api,
    api_page,
    endings,
    house_rules,
    lab,
    lessons,
    library,
    lobby,
    pages,
    play,
    private_links,
    sockets,
    workbench,
    workshop,
)
from tinkertable.web.security.addresses import Address, Addresses
from tinkertable.web.security.guards import Guards
from tinkertable.web.site import Site
from tinkertable.web.views.templating import page

_STATUSES = {NotFound: 404, NotYours: 403, Stale: 409, TooMuch: 429, StorageFailed: 503, JobFailed: 503}
_MOST_BOT_WORKERS = 4

_log = logging.getLogger(__name__)


def make_app(database: Database, address: Address) -> FastAPI:
    service = TableService(database)
    # A core is kept free of bots, for the site itself.
    bots = BotSeats(service, min(max(core_count() - 1, 1), _MOST_BOT_WORKERS))
    site = Site(
        service,
        Addresses(address),
        Presence(service.pubsub),
        Broadcast(service),
        bots,
        Runs(database),
        Library(database),
        PrivateLinks(database),
    )
    site.presence.watchers.append(site.broadcast.refresh)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        scheduler = Scheduler(service, site.presence, bots, is_open=lambda: bool(site.addresses.outward_url))
        queue = Queue(site.runs, service.pubsub)
        scheduler.start()
        queue.start()
        yield
        await site.addresses.close_to_home_network()
        queue.stop()
        scheduler.stop()
        site.background.stop()
        site.workbench.stop()
        database.close()

    app = FastAPI(
        title="Tinkertable",
        version=version("tinkertable"),
        description=api.DESCRIPTION,
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "operation_spans": False},
    )
    app.state.site = site
    app.router.routes.insert(0, Route("/ui/tables/{table_id}/actions", play.act, methods=["POST"]))
    app.include_router(api.router)
    at_tables = play, sockets, lobby, endings, advice, lessons
    for module in (*at_tables, library, private_links, pages, house_rules, lab, workshop, workbench, api_page):
        app.include_router(module.router, include_in_schema=False)
    # The Windows registry may call these plain text, and browsers then refuse to run modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static/results", StaticFiles(packages=[("tinkertable.lab.reports.rendering", "static")]))
    app.mount("/static", StaticFiles(packages=[("tinkertable.web", "static")]))
    app.add_middleware(Guards, addresses=site.addresses, limits=site.limits)
    for refusal in (Mistake, StorageFailed, JobFailed, RequestValidationError, HTTPException):
        app.add_exception_handler(refusal, _refuse)
    return app


def _refuse(request: Request, error: Exception) -> Response:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
    reason, headers = str(error), None
    if isinstance(error, RequestValidationError):
        reason = in_words(error.errors()[0])
    elif isinstance(error, HTTPException):
        status, reason, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, StorageFailed):
        _log.warning("The database failed: %s", cause_of(error))
    if request.url.path.startswith(("/api/", "/ui/")):
        return JSONResponse({"detail": reason}, status, headers)
    return page("refusal.html", status, reason="There is no page at this address." if reason == "Not Found" else reason)
