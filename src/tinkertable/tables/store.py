"""Tables in the database. Each call is one transaction."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from tinkertable.engine.history import History
from tinkertable.engine.records import Record
from tinkertable.tables.errors import NoSuchTable, Stale, StorageFailed
from tinkertable.tables.schema import actions, seats, tables
from tinkertable.tables.table import Seat, Table


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def add(self, table: Table) -> None:
        fixed = table.history.record().model_dump(include={"game", "rules_version", "options", "start"})
        seated = [{"table_id": table.id, "number": number} | asdict(seat) for number, seat in enumerate(table.seats)]
        with self._transaction() as connection:
            connection.execute(tables.insert().values(id=table.id, **fixed, **_changing(table)))
            connection.execute(seats.insert(), seated)
            _add_actions(connection, table, 0)

    def replace(self, before: Table, after: Table) -> None:
        """Of two changes to one version, only the first is taken."""
        kept = min(len(before.history.steps), len(after.history.steps))
        current = tables.update().where(tables.c.id == before.id, tables.c.version == before.version)
        with self._transaction() as connection:
            if connection.execute(current.values(_changing(after))).rowcount != 1:
                raise Stale
            connection.execute(actions.delete().where(actions.c.table_id == before.id, actions.c.number >= kept))
            _add_actions(connection, after, kept)

    def remove(self, table_id: str) -> None:
        with self._transaction() as connection:
            connection.execute(tables.delete().where(tables.c.id == table_id))

    def version(self, table_id: str) -> int | None:
        with self._transaction() as connection:
            version: int | None = connection.scalar(sa.select(tables.c.version).where(tables.c.id == table_id))
        return version

    def load(self, table_id: str) -> Table:
        with self._transaction() as connection:
            row = connection.execute(tables.select().where(tables.c.id == table_id)).mappings().first()
            if row is None:
                raise NoSuchTable
            seated = connection.execute(seats.select().where(seats.c.table_id == table_id).order_by(seats.c.number))
            players = tuple(Seat(seat.player, seat.token_hash, seat.holder) for seat in seated)
            names = sa.select(actions.c.name).where(actions.c.table_id == table_id).order_by(actions.c.number)
            record = Record.model_validate({**row, "actions": connection.scalars(names).all()})
        history = History.replay(record, partial=True)
        return Table(table_id, players, history, row["version"], row["rewinds"], row["updated"])

    def held_by(self, holders: Collection[str], finished: bool, most: int) -> list[str]:
        """The latest first."""
        held = tables.c.id.in_(sa.select(seats.c.table_id).where(seats.c.holder.in_(holders)))
        wanted = tables.c.outcome.is_not(None) if finished else tables.c.outcome.is_(None)
        return self._ids(sa.select(tables.c.id).where(held, wanted).order_by(tables.c.updated.desc()).limit(most))

    def awaiting_bots(self) -> list[str]:
        return self._ids(sa.select(tables.c.id).where(tables.c.awaits_bot))

    def close(self) -> None:
        self._engine.dispose()

    def _ids(self, query: sa.Select[Any]) -> list[str]:
        with self._transaction() as connection:
            return list(connection.scalars(query))

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise StorageFailed(f"The database failed ({error.orig}), so nothing was changed.") from error


def _changing(table: Table) -> dict[str, Any]:
    outcome = table.history.outcome
    return {
        "version": table.version,
        "rewinds": table.rewinds,
        "resigned": table.history.resigned,
        "outcome": outcome and asdict(outcome),
        "awaits_bot": table.awaits_bot,
        "updated": table.updated,
    }


def _add_actions(connection: sa.Connection, table: Table, first: int) -> None:
    steps = enumerate(table.history.steps[first:], start=first)
    if rows := [{"table_id": table.id, "number": number, "name": step.name} for number, step in steps]:
        connection.execute(actions.insert(), rows)
