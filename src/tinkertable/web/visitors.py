"""Who is at a browser, without accounts."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Response
from propcache import cached_property
from starlette.requests import HTTPConnection

from tinkertable.library.items import Owner
from tinkertable.storage.errors import NotYours
from tinkertable.storage.hashes import hashed
from tinkertable.tables.table import Table
from tinkertable.web.site import TheSite
from tinkertable.web.threads import in_a_thread

MOST_LINKS = 8
_COOKIE, _LINKS_COOKIE = "tinkertable", "tinkertable-links"
_LONGEST_COOKIE = 400 * 24 * 3600
_THIS_MACHINE = "this machine"


@dataclass(frozen=True)
class Visitor:
    cookie: str
    #: None at the machine that runs the site. Games there belong to the machine: any browser can resume them.
    address: str | None
    over_https: bool
    #: It came straight from another device, and not through a proxy on this machine.
    over_network: bool
    #: The codes of the private links that this browser has made or used, the latest first.
    codes: tuple[str, ...]
    #: For each private link that still works, the holders that it stands for.
    links: Mapping[str, list[str]]

    @property
    def at_this_machine(self) -> bool:
        return self.address is None

    @cached_property
    def holders(self) -> tuple[str, ...]:
        """The identities that this browser acts as. The first owns what it creates, but see `person`."""
        linked = [holder for holders in self.links.values() for holder in holders]
        machine = [_THIS_MACHINE] if self.at_this_machine or _THIS_MACHINE in linked else []
        return tuple(dict.fromkeys([*machine, *linked, hashed(self.cookie)]))

    @property
    def person(self) -> str:
        """The holder that gets a seat at a table with guests, so that two browsers on one machine can play."""
        return next(holder for holder in self.holders if holder != _THIS_MACHINE)

    @property
    def opener(self) -> str | None:
        """The hash of the address, under which the database counts limits."""
        return self.address and hashed(self.address)

    @property
    def owner(self) -> Owner:
        return Owner(self.holders, self.opener)

    def seats_at(self, table: Table) -> list[int]:
        if not (own := table.seats_of(self.holders)):
            raise NotYours("You are watching this table, and have no seat at it.")
        return own

    def arrived_at(self, table: Table) -> Table:
        """Records on the visitor's seats whether they connect over the home network."""
        for seat in table.seats_of(self.holders):
            if table.seats[seat].over_network != self.over_network:
                table = table.with_seat(seat, over_network=self.over_network)
        return table

    def remember(self, response: Response) -> Response:
        for name, value in ((_COOKIE, self.cookie), (_LINKS_COOKIE, ".".join(self.codes))):
            if value:
                response.set_cookie(name, value, _LONGEST_COOKIE, httponly=True, samesite="lax", secure=self.over_https)
        return response


async def visitor_at(connection: HTTPConnection, site: TheSite) -> Visitor:
    cookies, addresses = connection.cookies, site.addresses
    codes = tuple(filter(None, cookies.get(_LINKS_COOKIE, "").split(".")))[:MOST_LINKS]
    return Visitor(
        cookie=cookies.get(_COOKIE) or secrets.token_urlsafe(24),
        address=addresses.address_of(connection),
        over_https=(addresses.public_url or "").startswith("https:"),
        over_network=addresses.is_over_network(connection),
        codes=codes,
        links=await in_a_thread(site.links.holders, codes) if codes else {},
    )


TheVisitor = Annotated[Visitor, Depends(visitor_at)]
