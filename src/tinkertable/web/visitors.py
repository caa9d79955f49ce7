"""Who is at a browser, without accounts."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response

from tinkertable.tables.hall import Hall
from tinkertable.tables.table import hashed
from tinkertable.web.guards import names_this_machine

_COOKIE = "tinkertable"
_LONGEST_COOKIE = 400 * 24 * 3600
_THIS_MACHINE = "this machine"
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


@dataclass(frozen=True)
class Visitor:
    cookie: str
    #: At the machine that runs the site, games belong to the machine: any browser there can resume them.
    at_this_machine: bool

    @property
    def holders(self) -> list[str]:
        """The first is the one that new seats go to."""
        return [_THIS_MACHINE, hashed(self.cookie)] if self.at_this_machine else [hashed(self.cookie)]

    def remember(self, response: Response) -> Response:
        response.set_cookie(_COOKIE, self.cookie, _LONGEST_COOKIE, httponly=True, samesite="lax")
        return response


def _visitor(request: Request) -> Visitor:
    direct = request.client is not None and request.client.host in ("127.0.0.1", "::1")
    proxied = any(name in request.headers for name in _PROXY_HEADERS)
    cookie = request.cookies.get(_COOKIE) or secrets.token_urlsafe(24)
    return Visitor(cookie, direct and not proxied and names_this_machine(request.headers))


def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


TheVisitor = Annotated[Visitor, Depends(_visitor)]
TheHall = Annotated[Hall, Depends(_hall)]
