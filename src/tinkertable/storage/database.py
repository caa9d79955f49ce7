"""Opening the database and bringing it up to date."""

import json
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as NoFreeConnection

from tinkertable.common.errors import Mistake
from tinkertable.storage.errors import StorageFailed

_MIGRATING = 0x7474_0001
#: The file itself, and those that SQLite keeps beside it.
SQLITE_ENDINGS = ("", "-wal", "-shm")
#: An unresponsive database times out within seconds, so that a move is refused instead of hanging.
_TIMEOUTS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}


class Database:
    """From a URL or a plain path. By default, a SQLite file in the user's data folder.

    `read_only` is for a backup, which may lie where nothing can be written.
    """

    def __init__(self, location: str | None = None, read_only: bool = False) -> None:
        self.url = _url(location)
        #: Several processes can serve it.
        self.shared = self.url.get_backend_name() == "postgresql"
        self.engine = _postgresql(self.url) if self.shared else _sqlite(self.url, read_only)
        # SQLite makes a second writer sleep and try again, which is far slower than a queue.
        self._writer: AbstractContextManager[Any] = nullcontext() if self.shared else threading.Lock()

    def __str__(self) -> str:
        """Without its password."""
        if not self.shared:
            return str(self.url.database)
        return self.url.set(drivername="postgresql").difference_update_query(["password"]).render_as_string()

    def migrate(self, to: str = "head") -> "Database":
        config = Config()
        config.set_main_option("script_location", "tinkertable.storage:migrations")
        try:
            if not self.shared:
                _make_private(Path(str(self)))
            with self.writing() as connection:
                if self.shared:
                    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATING)))
                config.attributes["connection"] = connection
                command.upgrade(config, to)
        except (OSError, StorageFailed) as error:
            raise Mistake(f"Cannot open the database {self}: {cause_of(error)}.") from None
        except CommandError:
            raise Mistake(
                f"The database {self} comes from a newer version of Tinkertable. Update to open it."
            ) from None
        return self

    @contextmanager
    def reading(self, snapshot: bool = False) -> Iterator[sa.Connection]:
        """With `snapshot`, every query sees the same moment."""
        with _refusals(), self.engine.connect() as connection:
            if self.shared:
                connection.execution_options(isolation_level="REPEATABLE READ" if snapshot else "AUTOCOMMIT")
            elif snapshot:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction."""
        with _refusals(), self._writer, self.engine.begin() as connection:
            if not self.shared:
                # The driver's own transactions leave out reads and schema changes.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self.engine.dispose()


def cause_of(error: BaseException) -> str:
    """The driver's own message. It may name hosts and users, so show it only to the operator."""
    root = error.__cause__ if isinstance(error, StorageFailed) else error
    return str(getattr(root, "orig", root)).strip().partition("\n")[0].rstrip(".")


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, NoFreeConnection) as error:
        full = any(word in cause_of(error).casefold() for word in ("disk", "no space"))
        why = "The server's disk is full or cannot be written" if full else "The database cannot be reached or written"
        raise StorageFailed(f"{why}, so everything stays as it was. Try again in a while.") from error


def _url(location: str | None) -> sa.URL:
    location = location or str(user_data_path("tinkertable", appauthor=False) / "tables.sqlite")
    try:
        url = sa.make_url(location) if "://" in location else sa.URL.create("sqlite", database=location)
    except (ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise Mistake(
            "The database must be a SQLite file, as a path or sqlite:///FILE, or postgresql://USER@HOST/NAME."
        )
    return sa.URL.create("sqlite", database=str(Path(str(url.database)).expanduser()))


def _postgresql(url: sa.URL) -> sa.Engine:
    if find_spec("psycopg") is None:
        raise Mistake('PostgreSQL needs its driver. Install it with: pip install "tinkertable[postgres]"')
    timeouts = {key: value for key, value in _TIMEOUTS.items() if key not in url.query}
    return sa.create_engine(
        url,
        connect_args=timeouts,
        pool_size=8,
        max_overflow=8,
        pool_timeout=10,
        pool_pre_ping=True,
        json_deserializer=_json_or_text,
    )


def _sqlite(url: sa.URL, read_only: bool) -> sa.Engine:
    if read_only:
        path = Path(str(url.database)).absolute()
        # "immutable" stops SQLite from creating files beside it, but would ignore a write-ahead log.
        how = {"mode": "ro"} if Path(f"{path}-wal").exists() else {"immutable": "1"}
        url = url.set(database=path.as_uri(), query={"uri": "true", **how})
    engine = sa.create_engine(
        url, connect_args={"timeout": 10}, pool_size=16, max_overflow=-1, json_deserializer=_json_or_text
    )
    sa.event.listen(engine, "connect", lambda connection, _: _configure(connection, read_only))
    return engine


def _configure(connection: Any, read_only: bool) -> None:
    connection.isolation_level = None
    connection.text_factory = lambda content: content.decode(errors="replace")
    # With FULL, a move that was shown survives a power cut, and not only a crash. macOS needs fullfsync for that.
    pragmas = "journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"
    for pragma in () if read_only else pragmas:
        connection.execute(f"PRAGMA {pragma}")


def _json_or_text(stored: Any) -> Any:
    """Damaged JSON is given as text, so that it fails only whoever uses that row and a backup still holds it."""
    try:
        return json.loads(stored)
    except (ValueError, TypeError):
        return str(stored)


def _make_private(path: Path) -> None:
    """Lets only its owner read the database, which holds every game's secrets."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    for file in filter(Path.is_file, (Path(f"{path.resolve()}{ending}") for ending in SQLITE_ENDINGS)):
        # This fails for another user's file, or on a file system without permissions.
        with suppress(OSError):
            file.chmod(file.stat().st_mode & 0o700)
