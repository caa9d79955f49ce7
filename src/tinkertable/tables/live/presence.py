"""Who has a table open at this moment, in this process or another."""

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable

from tinkertable.tables.stored.pubsub import CONNECTED, PubSub

#: A browser's holders, or a token's hash.
Keys = tuple[str, ...]

_PROCESS_TIMEOUT = 8.0


class Presence:
    def __init__(self, pubsub: PubSub) -> None:
        #: Each is called with a table's id, from any thread.
        self.watchers: list[Callable[[str], None]] = []
        self._pubsub = pubsub
        #: By table: how many sockets each process has for each visitor.
        self._sockets: defaultdict[str, Counter[tuple[str, Keys]]] = defaultdict(Counter)
        self._last_heard: dict[str, float] = {}
        self._lock = threading.RLock()
        pubsub.on("present", self._set)
        pubsub.on("alive", self._alive)
        pubsub.on("roll call", self._answer)
        pubsub.on(CONNECTED, self._call_the_roll)

    def at(self, table_id: str) -> set[Keys]:
        with self._lock:
            return {keys for _, keys in self._sockets.get(table_id, ())}

    def count(self, table_id: str, keys: Keys, more: int) -> None:
        """Counts a socket of this process that has opened (+1) or closed (-1)."""
        with self._lock:
            sockets = self._sockets[table_id][self._pubsub.name, keys] + more
            self._pubsub.tell("present", table_id, keys, sockets)
            self._set(self._pubsub.name, table_id, keys, sockets)

    def beat(self) -> None:
        """A heartbeat, called every few seconds. It forgets the visitors of any process that has died."""
        self._pubsub.tell("alive")
        for process, heard in list(self._last_heard.items()):
            if time.monotonic() - heard > _PROCESS_TIMEOUT:
                self._forget(process)

    def _set(self, process: str, table_id: str, keys: Keys, sockets: int) -> None:
        with self._lock:
            present = self._sockets[table_id]
            present[process, tuple(keys)] = sockets
            if not sockets:
                del present[process, tuple(keys)]
            if not present:
                del self._sockets[table_id]
            if process != self._pubsub.name:
                self._last_heard.setdefault(process, time.monotonic())
        for watcher in self.watchers:
            watcher(table_id)

    def _alive(self, process: str) -> None:
        if process not in self._last_heard:
            self._pubsub.tell("roll call")
        self._last_heard[process] = time.monotonic()

    def _call_the_roll(self, _: str) -> None:
        for process in list(self._last_heard):
            self._forget(process)
        self._pubsub.tell("roll call")
        self._answer(self._pubsub.name)

    def _answer(self, asker: str) -> None:
        with self._lock:
            for table_id, keys, sockets in self._of(self._pubsub.name):
                self._pubsub.tell("present", table_id, keys, sockets)

    def _forget(self, process: str) -> None:
        with self._lock:
            for table_id, keys, _ in self._of(process):
                self._set(process, table_id, keys, 0)
            self._last_heard.pop(process, None)

    def _of(self, process: str) -> list[tuple[str, Keys, int]]:
        return [
            (table_id, keys, sockets)
            for table_id, present in self._sockets.items()
            for (owner, keys), sockets in present.items()
            if owner == process
        ]
