"""The messages that keep a page up to date."""

import threading
from collections.abc import Callable

from cachetools import LRUCache, cached

from tinkertable.tables.table import Table
from tinkertable.web.schemas.frames import Frame
from tinkertable.web.site import Site
from tinkertable.web.views.abridging import Abridger
from tinkertable.web.views.frames import as_json, frame
from tinkertable.web.views.room import room_of
from tinkertable.web.visitors import Visitor


class PageNews:
    """Builds one page's messages, leaving out what it has already been sent."""

    def __init__(
        self, site: Site, visitor: Visitor, site_url: Callable[[], str], facing: int | None, log_from: int
    ) -> None:
        self._site, self._visitor, self._site_url, self._facing = site, visitor, site_url, facing
        self._version: int | None = None
        self._steps, self._remarks = log_from, 0
        self._abridger = Abridger()

    def compose(self, table: Table) -> str:
        room = room_of(table, self._site, self._visitor, self._site_url(), self._remarks)
        own, shown = room["own"], None
        # A shared screen fetches its own frames, since only it knows who is looking.
        if self._version != table.version and table.online and not table.lobby and len(own) < 2:
            facing, steps = self._facing, self._steps
            whole = frame(table, own, None, facing, steps) if own else _watched(table, facing, steps)
            shown = self._abridger.abridged(whole)
        self._version, self._steps = table.version, len(table.history.steps)
        self._remarks = table.chat[-1].number + 1 if table.chat else 0
        return as_json({"room": room, "frame": shown}).decode()


@cached(LRUCache(32), key=lambda table, *rest: (table.id, table.revision, *rest), lock=threading.Lock())
def _watched(table: Table, facing: int | None, log_from: int) -> Frame:
    """All spectators get the same frame."""
    return frame(table, [], None, facing, log_from)
