"""Backups. Whatever the database, a backup is a SQLite file that can itself be served."""

import secrets
from contextlib import closing
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from tinkertable.common.errors import Mistake, counted, listed
from tinkertable.storage.database import SQLITE_ENDINGS, Database, cause_of
from tinkertable.storage.errors import StorageFailed

_ROWS_AT_ONCE = 2000
_CONTENTS = {"tables": "table", "runs": "run", "library_items": "library item"}


def back_up(location: str | None, path: Path) -> str:
    """Copies a snapshot, so it is safe while the site runs. Returns a summary of what was copied."""
    if path.exists():
        raise Mistake(f"{path} already exists. A backup never overwrites a file, so choose another name.")
    # A backup that is cut short must not look like a whole one.
    partial = path.with_name(f"{path.name}.{secrets.token_hex(4)}.partial")
    try:
        with closing(Database(location)) as source, closing(Database(str(partial))) as target:
            contents = _copy(source, target)
        partial.rename(path)
    finally:
        for leftover in filter(Path.exists, (partial.with_name(partial.name + end) for end in SQLITE_ENDINGS)):
            leftover.unlink()
    return contents


def restore(path: Path, location: str | None) -> str:
    with closing(Database(str(path), read_only=True)) as source, closing(Database(location)) as target:
        return _copy(source, target)


def _copy(source: Database, target: Database) -> str:
    """Copies at the source's schema revision. The copy is migrated when it is first served."""
    if not source.shared and not Path(str(source)).is_file():
        raise Mistake(f"There is no database at {source}.")
    try:
        with source.reading(snapshot=True) as reading:
            if (revision := _revision(reading)) is None:
                raise Mistake(f"{source} is not a Tinkertable database.")
            target.migrate(revision)
            with target.writing() as writing:
                has_rows = any(_count(writing, name) for name in (*_CONTENTS, "private_links"))
                if has_rows or _revision(writing) != revision:
                    raise Mistake(f"{target} is already in use. Restore into a new database, so that nothing is lost.")
                for table in _layout(reading, writing):
                    writing.execute(table.delete())
                    found = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
                    for batch in found.mappings().partitions():
                        writing.execute(table.insert(), [dict(row) for row in batch])
                counts = {noun: _count(writing, name) for name, noun in _CONTENTS.items()}
                return listed(counted(count, noun) for noun, count in counts.items() if count) or "an empty database"
    except StorageFailed as error:
        raise Mistake(f"Cannot copy {source} to {target}: {cause_of(error)}.") from None


def _layout(reading: sa.Connection, writing: sa.Connection) -> list[sa.Table]:
    """The tables that both databases have. A PostgreSQL database may hold unrelated ones too."""
    layout, theirs = sa.MetaData(), sa.inspect(reading).get_table_names()

    @sa.event.listens_for(layout, "column_reflect")
    def keep_nulls(inspector: object, table: object, column: dict[str, Any]) -> None:
        if isinstance(column["type"], sa.JSON):
            column["type"] = sa.JSON(none_as_null=column["nullable"])

    layout.reflect(writing, only=lambda name, _: name in theirs)
    return layout.sorted_tables


def _revision(connection: sa.Connection) -> str | None:
    if not {"alembic_version", "tables"} <= set(sa.inspect(connection).get_table_names()):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision


def _count(connection: sa.Connection, name: str) -> int:
    """The number of rows, allowing for an older database that lacks the table."""
    counting = sa.select(sa.func.count()).select_from(sa.table(name))
    return (connection.scalar(counting) or 0) if sa.inspect(connection).has_table(name) else 0
