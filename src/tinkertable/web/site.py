"""The parts of a running site, as its routes get them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from tinkertable.engine.errors import Mistake
from tinkertable.runs.store import Runs
from tinkertable.tables.bot_seats import BotSeats
from tinkertable.tables.hall import Hall
from tinkertable.tables.presence import Presence
from tinkertable.tables.seats import hashed
from tinkertable.tables.table import Table
from tinkertable.web.limits import Limits
from tinkertable.web.news import Broadcast
from tinkertable.web.reach import Reach

T = TypeVar("T")


@dataclass
class Site:
    hall: Hall
    reach: Reach
    presence: Presence
    broadcast: Broadcast
    bots: BotSeats
    runs: Runs
    limits: Limits = field(default_factory=Limits)

    def open(self, table: Table, address: str | None) -> Table:
        self.limits.tables.spend(address)
        return self.hall.open(table, address and hashed(address))

    async def moving_at(self, table_id: str, move: Callable[[Table], T]) -> T:
        """Under load, handing a move to a thread costs more than the move. So that is done only if it may wait."""
        if self.hall.store.database.writes_at_once and (table := self.hall.at_hand(table_id, 0)):
            # The table in memory may be behind. Storing a change finds that out, but a refusal does not.
            with suppress(Mistake):
                return move(table)
        return await run_in_threadpool(lambda: move(self.hall.table(table_id)))


# These are coroutines because FastAPI hands a plain function to a thread.
async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _hall(connection: HTTPConnection) -> Hall:
    return (await _site(connection)).hall


TheSite = Annotated[Site, Depends(_site)]
TheHall = Annotated[Hall, Depends(_hall)]
