"""Opening the database and bringing it up to date."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy.exc import ArgumentError, DBAPIError

from tinkertable.engine.errors import Mistake


def open_database(location: str | None = None) -> sa.Engine:
    """From a sqlite:/// URL or a plain path. By default, a file in the user's data folder."""
    path = _path(location) if location else user_data_path("tinkertable", appauthor=False) / "tables.sqlite"
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), connect_args={"timeout": 15})
    sa.event.listen(engine, "connect", _configure)
    # The driver's own transactions leave out reads and schema changes.
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    config = Config()
    config.set_main_option("script_location", "tinkertable.tables:migrations")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except (OSError, DBAPIError) as error:
        raise Mistake(f"Cannot open the database {path}: {getattr(error, 'orig', error)}.") from None
    except CommandError:
        raise Mistake(f"The database {path} comes from a newer version of Tinkertable. Update to open it.") from None
    return engine


def _path(location: str) -> Path:
    if "://" not in location:
        return Path(location).expanduser()
    try:
        url = sa.make_url(location)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise Mistake("The database must be a SQLite file, given as a path or as sqlite:///FILE.")
    return Path(str(url.database)).expanduser()


def _configure(connection: Any, _: object) -> None:
    connection.isolation_level = None
    # FULL: a move that was shown survives a power cut, and not only a crash.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
