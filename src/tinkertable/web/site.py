"""The parts of a running site, as its routes get them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Annotated, ParamSpec, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends
from starlette.requests import HTTPConnection

from tinkertable.library.items import Library
from tinkertable.library.private_links import PrivateLinks
from tinkertable.runs.store import Runs
from tinkertable.storage.hashes import hashed
from tinkertable.tables.bot_seats import BotSeats
from tinkertable.tables.hall import Hall
from tinkertable.tables.presence import Presence
from tinkertable.tables.table import Table
from tinkertable.web.errands import Errands
from tinkertable.web.limits import Limits
from tinkertable.web.news import Broadcast
from tinkertable.web.reach import Reach

P = ParamSpec("P")
T = TypeVar("T")

_WRITERS = CapacityLimiter(6)


@dataclass
class Site:
    hall: Hall
    reach: Reach
    presence: Presence
    broadcast: Broadcast
    bots: BotSeats
    runs: Runs
    library: Library
    links: PrivateLinks
    errands: Errands = field(default_factory=Errands)
    limits: Limits = field(default_factory=Limits)

    def open(self, table: Table, address: str | None) -> Table:
        self.limits.tables.spend(address)
        return self.hall.open(table, address and hashed(address))


def writes(route: Callable[P, T]) -> Callable[P, Awaitable[T]]:
    """For a route that writes to the database. These have threads of their own, so that a lock holds up no reader."""

    @wraps(route)
    async def in_a_thread(*arguments: P.args, **named: P.kwargs) -> T:
        return await to_thread.run_sync(partial(route, *arguments, **named), limiter=_WRITERS)

    return in_a_thread


# These are coroutines because FastAPI hands a plain function to a thread.
async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _hall(connection: HTTPConnection) -> Hall:
    return (await _site(connection)).hall


TheSite = Annotated[Site, Depends(_site)]
TheHall = Annotated[Hall, Depends(_hall)]
