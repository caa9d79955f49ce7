"""The parts of a running site, as its routes get them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tinkertable.library.items import Library
from tinkertable.library.private_links import PrivateLinks
from tinkertable.runs.store import Runs
from tinkertable.storage.hashes import hashed
from tinkertable.tables.live.bot_seats import BotSeats
from tinkertable.tables.live.presence import Presence
from tinkertable.tables.service import TableService
from tinkertable.tables.table import Table
from tinkertable.web.background import Background
from tinkertable.web.broadcast import Broadcast
from tinkertable.web.security.addresses import Addresses
from tinkertable.web.security.rate_limits import Limits
from tinkertable.web.threads import writes

MOST_SECONDS_FOR_AN_EDIT = 15


@dataclass
class Site:
    service: TableService
    addresses: Addresses
    presence: Presence
    broadcast: Broadcast
    bots: BotSeats
    runs: Runs
    library: Library
    links: PrivateLinks
    background: Background = field(default_factory=Background)
    workbench: Background = field(default_factory=lambda: Background(MOST_SECONDS_FOR_AN_EDIT, workers=3))
    limits: Limits = field(default_factory=Limits)

    def open(self, table: Table, address: str | None) -> Table:
        self.limits.tables.spend(address)
        return self.service.open(table, address and hashed(address))

    async def move(self, table_id: str, played: Callable[[Table], Table], version: int, actions: int = 1) -> Table:
        service = self.service
        table = await service.move(table_id, played, version) if actions == 1 else None
        return table or await writes(lambda: service.change(service.table(table_id), played, version))()


# These are coroutines because FastAPI hands a plain function to a thread.
async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _service(connection: HTTPConnection) -> TableService:
    return (await _site(connection)).service


TheSite = Annotated[Site, Depends(_site)]
TheTables = Annotated[TableService, Depends(_service)]
