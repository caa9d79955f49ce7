"""The messages that keep a page up to date."""

import threading
from collections.abc import Callable
from itertools import count
from typing import Any

from cachetools import LRUCache, cached

from tinkertable.tables.table import Table
from tinkertable.web.schemas.frames import Frame
from tinkertable.web.site import Site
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
        #: Of the last frame: the place of each piece of SVG by its hash, and its other long lists.
        self._places: dict[int, int] = {}
        self._lists: dict[str, list[Any]] = {}

    def compose(self, table: Table) -> str:
        room = room_of(table, self._site, self._visitor, self._site_url(), self._remarks)
        own, shown = room["own"], None
        # A shared screen fetches its own frames, since only it knows who is looking.
        if self._version != table.version and table.online and not table.lobby and len(own) < 2:
            facing, steps = self._facing, self._steps
            shown = self._abridged(frame(table, own, None, facing, steps) if own else _watched(table, facing, steps))
        self._version, self._steps = table.version, len(table.history.steps)
        self._remarks = table.chat[-1].number + 1 if table.chat else 0
        return as_json({"room": room, "frame": shown}).decode()

    def _abridged(self, whole: Frame) -> dict[str, Any]:
        """Replaces each part that was in the previous frame with its index there."""
        short: dict[str, Any] = {**whole, "seats": self._changes("seats", whole["seats"])}
        if scene := whole["scene"]:
            marks = list(map(hash, scene["svg"]))
            short["scene"] = {
                **scene,
                "svg": list(map(self._places.get, marks, scene["svg"])),
                "spots": self._changes("spots", scene["spots"]),
                "legend": self._changes("legend", scene["legend"]),
            }
            self._places = dict(zip(marks, count()))
        return short

    def _changes(self, name: str, parts: list[Any]) -> list[Any]:
        last, self._lists[name] = self._lists.get(name, []), parts
        kept = [place if old is new or old == new else new for place, old, new in zip(count(), last, parts)]
        return kept + parts[len(last) :]


@cached(LRUCache(32), key=lambda table, *rest: (table.id, table.revision, *rest), lock=threading.Lock())
def _watched(table: Table, facing: int | None, log_from: int) -> Frame:
    """All spectators get the same frame."""
    return frame(table, [], None, facing, log_from)
