"""Rate limits, and limits on open sockets. Each process counts for itself."""

import threading
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from anyio import Semaphore
from cachetools import LRUCache, TTLCache

from tinkertable.storage.errors import TooMuch

MOST_SOCKETS_EACH = 100
MOST_SOCKETS = 10_000
MOST_EDITS_WAITING = 12
#: In the lab: for other machines, and for the one that runs the site.
MOST_GAMES_IN_A_RUN, MOST_GAMES_IN_A_RUN_HERE = 50_000, 1_000_000
_MOST_REMEMBERED = 100_000
#: For one address: the server's threads at once, and the jobs that may wait for them. Each of its sockets may have one.
_THREADS_EACH, MOST_WAITING = 2, 2 * MOST_SOCKETS_EACH
#: And the processor's time in those threads: so many seconds at once, and then this part of a core.
SECONDS_AT_ONCE, _PART_OF_A_CORE = 5, 0.25


class Rate:
    """A token bucket, with a burst size and a refill rate. None stands for someone who is not limited."""

    def __init__(self, what: str, at_once: int, a_minute: int) -> None:
        self._refusal = (
            f"Too many {what}: the limit is {at_once} at once, and then {a_minute:,} a minute. Wait a moment."
        )
        self._at_once, self._a_second = at_once, a_minute / 60
        self._left: TTLCache[Hashable, tuple[float, float]] = TTLCache(_MOST_REMEMBERED, at_once / self._a_second)
        self._lock = threading.Lock()

    def spend(self, who: Hashable | None) -> None:
        if who is None:
            return
        with self._lock:
            now = time.monotonic()
            left, then = self._left.get(who, (self._at_once, now))
            left = min(left + (now - then) * self._a_second, self._at_once)
            if left < 1:
                raise TooMuch(self._refusal)
            self._left[who] = (left - 1, now)


class Share:
    """What one address may take of the server's own process. Past it, work waits and is not refused."""

    def __init__(self) -> None:
        self.threads = Semaphore(_THREADS_EACH, fast_acquire=True)
        #: When all the time that it has taken will have been earned.
        self._even_at = 0.0
        self._lock = threading.Lock()

    def spend(self, seconds: float) -> None:
        with self._lock:
            self._even_at = max(self._even_at, time.monotonic()) + seconds / _PART_OF_A_CORE

    def seconds_to_wait(self) -> float:
        return max(self._even_at - time.monotonic() - SECONDS_AT_ONCE / _PART_OF_A_CORE, 0)


#: That of the visitor whose request is in hand. This machine's own user has none.
current_share: ContextVar[Share | None] = ContextVar("share", default=None)


class Limits:
    def __init__(self) -> None:
        self.requests = Rate("requests", 600, 6000)
        self.tables = Rate("new tables", 20, 10)
        self.remarks = Rate("messages and offers", 10, 30)
        self.advice = Rate("hints, graphs and print-outs", 20, 20)
        self.runs = Rate("runs of the lab", 20, 10)
        self.saves = Rate("saves to the library", 200, 60)
        self.edits = Rate("requests from the workshop", 300, 600)
        self._editing: Counter[str | None] = Counter()
        self._sockets: Counter[str | None] = Counter()
        self._all_sockets = 0
        self._shares: LRUCache[str, Share] = LRUCache(2 * MOST_SOCKETS)

    def share_of(self, address: str) -> Share:
        share = self._shares[address] = self._shares.get(address) or Share()
        if share.threads.statistics().tasks_waiting >= MOST_WAITING:
            raise TooMuch(f"The site is still busy with {MOST_WAITING} requests from your network. Wait a moment.")
        return share

    @contextmanager
    def editing(self, address: str | None) -> Iterator[None]:
        """So that one visitor's slow game cannot fill the queue of the workshop's processes."""
        if address and self._editing[address] >= MOST_EDITS_WAITING:
            raise TooMuch(f"The workshop is still busy with {MOST_EDITS_WAITING} requests from your network.")
        self._editing[address] += 1
        try:
            yield
        finally:
            self._editing -= Counter([address])

    @contextmanager
    def socket(self, address: str | None) -> Iterator[None]:
        if self._all_sockets >= MOST_SOCKETS:
            raise TooMuch(f"This site has {MOST_SOCKETS:,} open pages, which is its limit.")
        if address and self._sockets[address] >= MOST_SOCKETS_EACH:
            raise TooMuch(f"Your network has {MOST_SOCKETS_EACH} tables open, which is the limit.")
        self._sockets[address] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
