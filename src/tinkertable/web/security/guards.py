"""What every request must pass: other sites cannot act through a player's browser, and sizes and rates hold."""

import asyncio

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tinkertable.common.files import LARGEST_FILE
from tinkertable.storage.errors import TooMuch
from tinkertable.web.security.addresses import Addresses
from tinkertable.web.security.rate_limits import Limits, current_share

_TOO_LARGE = f"That is larger than the limit of {LARGEST_FILE >> 20} MiB."
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_RAW_HEADERS = Headers(_HEADERS).raw


class Guards:
    def __init__(self, app: ASGIApp, addresses: Addresses, limits: Limits) -> None:
        self._app = app
        self._addresses = addresses
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif refusal := self._admit(HTTPConnection(scope)):
            await JSONResponse({"detail": refusal[1]}, refusal[0], _HEADERS)(scope, receive, send)
        else:
            await self._serve(scope, _bounded(receive), send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_answered = False

        async def with_headers(message: Message) -> None:
            nonlocal has_answered
            has_answered = True
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                message["headers"] = [*message["headers"], *(pair for pair in _RAW_HEADERS if pair[0] not in own)]
            await send(message)

        try:
            await self._app(scope, receive, with_headers)
        except asyncio.CancelledError:
            # Only the server cancels a request, once it has waited long enough to stop.
            if not has_answered:
                await JSONResponse({"detail": "Tinkertable is stopping."}, 503, _HEADERS)(scope, receive, send)

    def _admit(self, connection: HTTPConnection) -> tuple[int, str] | None:
        """Gives a status and a reason if it is refused."""
        headers, addresses = connection.headers, self._addresses
        host, origin = headers.get("host", ""), headers.get("origin")
        if not addresses.answers_to(host):
            return 403, "This site does not answer to that name. Whoever runs it can allow one with --public-url."
        if origin is not None and not addresses.is_own_origin(origin, host):
            return 403, "Requests from other sites are refused."
        length = headers.get("content-length", "")
        if length.isdecimal() and int(length[:20]) > LARGEST_FILE:
            return 413, _TOO_LARGE
        address = None if connection.scope["path"].startswith("/static/") else addresses.address_of(connection)
        try:
            self._limits.requests.spend(address)
            current_share.set(self._limits.share_of(address) if address else None)
        except TooMuch as refusal:
            return 429, str(refusal)
        return None


def _bounded(receive: Receive) -> Receive:
    size = 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > LARGEST_FILE:
            raise HTTPException(413, _TOO_LARGE)
        return message

    return counted
