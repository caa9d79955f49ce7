"""One server for one SQLite file. A second would play the bots and watch the clocks too."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from tinkertable.common.errors import Mistake
from tinkertable.storage.database import Database

_SECONDS_TO_START = 60


class AlreadyServed(Exception):
    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.url = url


@contextmanager
def sole_server(database: Database) -> Iterator[Callable[[str], object]]:
    """Locks the file. Yields a function that records this server's address, for a second server to report."""
    if database.shared:
        yield lambda _: None
        return
    path = Path(str(database)).resolve()
    lock, address = FileLock(f"{path}-lock", mode=0o600), Path(f"{path}-address")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _acquire(lock, address)
        address.unlink(missing_ok=True)
    except OSError as error:
        raise Mistake(f"Cannot open the database {database}: {error.strerror}.") from None
    try:
        yield address.write_text
    finally:
        address.unlink(missing_ok=True)
        lock.release()


def _acquire(lock: FileLock, address: Path) -> None:
    """Waits a while for the lock, since another server may be starting or about to stop."""
    began = time.monotonic()
    while time.monotonic() - began < _SECONDS_TO_START:
        try:
            lock.acquire(timeout=0.5)
            return
        except Timeout:
            if address.exists() and (url := address.read_text()):
                raise AlreadyServed(url) from None
    raise Mistake("Another Tinkertable is using this database, and has not said where it listens. Stop it first.")
