"""Tables in the database. Each call is one transaction."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict
from itertools import groupby
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic import ValidationError

from tinkertable.storage.database import Database
from tinkertable.storage.errors import NotYours
from tinkertable.storage.schema import actions, heartbeat, holders, tables
from tinkertable.tables.errors import DamagedTable, NoSuchTable
from tinkertable.tables.stored import rows
from tinkertable.tables.stored.pubsub import Notice, send
from tinkertable.tables.summary import Summary
from tinkertable.tables.table import Table

# Built once, since building a statement costs more than running it.
_THIS = tables.c.id == sa.bindparam("wanted")
_REVISION = sa.select(tables.c.revision).where(_THIS)
_STRANGER = sa.select(tables.c.opener).where(_THIS, tables.c.game.contains("~"))
_WHOLE = tables.select().where(_THIS)
_CHANGING = sa.select(*(column for column in tables.c if column.name not in rows.RULES)).where(_THIS)
_REPLACE = tables.update().where(_THIS, tables.c.revision == sa.bindparam("before"))
_LATER = (actions.c.table_id == sa.bindparam("wanted")) & (actions.c.number >= sa.bindparam("first"))
_NAMES = sa.select(actions.c.name).where(_LATER).order_by(actions.c.number)
_ADD_ACTIONS = actions.insert()
_DEADLINE = sa.select(sa.func.min(tables.c.deadline))


class _Overtaken(Exception):
    """Rolls a transaction back."""


class HeldTable(NamedTuple):
    table_id: str
    #: The holder has something to do there.
    awaited: bool


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, table: Table, opener: str | None = None) -> None:
        with self.database.writing() as connection:
            connection.execute(tables.insert(), {"id": table.id, "opener": opener, **rows.columns(table)})
            _add_actions(connection, [(table.id, 0, [step.name for step in table.history.steps])])
            _add_holders(connection, table)
            send(connection, Notice.of(table))

    def replace(self, *changes: rows.Change) -> bool:
        """Optimistic locking: stores all of the changes, or none if another has come before any one of them."""
        with suppress(_Overtaken), self.database.writing() as connection:
            # In the order of their ids, so that two processes cannot deadlock.
            for _, alike in groupby(sorted(changes, key=lambda one: one.after.id), lambda one: one.values.keys()):
                values = [{"wanted": one.before.id, "before": one.before.revision, **one.values} for one in alike]
                if connection.execute(_REPLACE, values).rowcount != len(values):
                    raise _Overtaken
            for change in changes:
                if change.first < len(change.before.history.steps):
                    undone = {"wanted": change.after.id, "first": change.first}
                    connection.execute(actions.delete().where(_LATER), undone)
                if change.changes_holders:
                    connection.execute(holders.delete().where(holders.c.table_id == change.after.id))
                    _add_holders(connection, change.after)
            _add_actions(connection, [(change.after.id, change.first, change.names) for change in changes])
            if self.database.shared:
                send(connection, *(Notice.of(change.after) for change in changes), moves=[one.move for one in changes])
            return True
        return False

    def remove(self, table_id: str) -> None:
        with self.database.writing() as connection:
            connection.execute(tables.delete().where(_THIS), {"wanted": table_id})
            send(connection, Notice(table_id))

    def revision(self, table_id: str) -> int | None:
        with self.database.reading() as connection:
            revision: int | None = connection.scalar(_REVISION, {"wanted": table_id})
        return revision

    def stranger_at(self, table_id: str) -> str | None:
        """The hash of its opener's address, if that was a visitor's and the game is written as text."""
        with self.database.reading() as connection:
            opener: str | None = connection.scalar(_STRANGER, {"wanted": table_id})
        return opener

    def load(self, table_id: str, known: Table | None = None) -> Table:
        """From an earlier revision that is `known`, only the new actions are played."""
        try:
            if known is not None:
                row, names = self._rows(_CHANGING, table_id, len(known.history.steps))
                if table := rows.caught_up(known, row, names):
                    return table
            return rows.replayed(*self._rows(_WHOLE, table_id, 0))
        except ValidationError as error:
            raise DamagedTable from error

    def overview(self, table_id: str) -> rows.Overview:
        with self.database.reading() as connection:
            if (row := connection.execute(_WHOLE, {"wanted": table_id}).mappings().first()) is None:
                raise NoSuchTable
        try:
            # A damaged summary is ignored, since it can be rebuilt.
            summary = row["summary"] if isinstance(row["summary"], dict) else None
            return rows.Overview.model_validate({**row, "summary": summary})
        except ValidationError as error:
            raise DamagedTable from error

    def summarise(self, table: Table) -> Summary:
        """Stores the summary of a table whose row has none."""
        summary = table.summary
        with self.database.writing() as connection:
            connection.execute(_REPLACE, {"wanted": table.id, "before": table.revision, "summary": asdict(summary)})
        return summary

    def release(self, table_id: str, keys: Collection[str]) -> None:
        """Takes a table that cannot be opened off these holders' lists. It is removed once it is on nobody's."""
        listed = holders.c.table_id == table_id
        with self.database.writing() as connection:
            if not connection.execute(holders.delete().where(listed, holders.c.holder.in_(keys))).rowcount:
                raise NotYours("That table is not among your games.")
            connection.execute(tables.delete().where(_THIS, ~sa.exists().where(listed)), {"wanted": table_id})

    def held_by(self, keys: Collection[str], finished: bool, most: int, skip: int = 0) -> list[HeldTable]:
        """The tables at which these keys hold a seat: first those that wait for them, and then the latest."""
        awaited = sa.func.max(tables.c.awaited.bitwise_and(holders.c.seats)) > 0
        query = (
            sa.select(tables.c.id, awaited)
            .join(holders)
            .where(
                holders.c.holder.in_(keys), tables.c.outcome.is_not(None) if finished else tables.c.outcome.is_(None)
            )
            .group_by(tables.c.id)
            .order_by(awaited.desc(), tables.c.updated.desc())
        )
        found = self._all(query.limit(most).offset(skip))
        return [HeldTable(table_id, bool(mine)) for table_id, mine in found]

    def count_open(self, since: float, opener: str | None = None) -> int:
        """How many unfinished tables were opened since then, by this opener or by anyone."""
        query = sa.select(sa.func.count()).where(tables.c.open_since > since)
        return int(self._all(query.where(tables.c.opener == opener) if opener else query)[0][0])

    def awaiting_bots(self) -> list[Notice]:
        found = self._all(sa.select(tables.c.id, tables.c.revision).where(tables.c.awaits_bot))
        return [Notice(table_id, revision, awaits_bot=True) for table_id, revision in found]

    def has_guests(self) -> bool:
        return bool(self._all(sa.select(tables.c.id).where(tables.c.has_guests).limit(1)))

    def guests_on_clock(self, running: bool) -> list[str]:
        state = tables.c.deadline.is_not(None) if running else tables.c.deadline.is_(None)
        return [row.id for row in self._all(sa.select(tables.c.id).where(tables.c.guest_on_clock, state))]

    def next_deadline(self) -> float | None:
        deadline: float | None = self._all(_DEADLINE)[0][0]
        return deadline

    def overdue(self, now: float) -> list[str]:
        return [row.id for row in self._all(sa.select(tables.c.id).where(tables.c.deadline <= now))]

    def beat(self, now: float, longest_gap: float) -> list[Notice]:
        """Stores a heartbeat. After a gap in the heartbeats, running clocks get the downtime back."""
        with self.database.writing() as connection:
            last = connection.execute(sa.select(heartbeat.c.at).with_for_update()).scalar_one()
            connection.execute(heartbeat.update().values(at=max(now, last)))
            if now - last <= longest_gap:
                return []
            unwatched = now - sa.case((tables.c.updated > last, tables.c.updated), else_=last)
            credit = (
                tables.update()
                .where(tables.c.deadline.is_not(None), tables.c.updated < now - longest_gap)
                .values(deadline=tables.c.deadline + unwatched, revision=tables.c.revision + 1)
            )
            notices = [Notice(*row) for row in connection.execute(credit.returning(tables.c.id, tables.c.revision))]
            send(connection, *notices)
        return notices

    def _rows(self, query: sa.Select[Any], table_id: str, first: int) -> tuple[dict[str, Any], list[str]]:
        with self.database.reading(snapshot=True) as connection:
            row = connection.execute(query, {"wanted": table_id}).mappings().first()
            if row is None:
                raise NoSuchTable
            return dict(row), list(connection.scalars(_NAMES, {"wanted": table_id, "first": first}))

    def _all(self, query: sa.Select[*tuple[Any, ...]]) -> list[sa.Row[*tuple[Any, ...]]]:
        with self.database.reading() as connection:
            return list(connection.execute(query))


def _add_actions(connection: sa.Connection, runs: list[tuple[str, int, list[str]]]) -> None:
    """Each run is a table's id, the number of its first action, and their names."""
    if new := [
        {"table_id": table_id, "number": number, "name": name}
        for table_id, first, names in runs
        for number, name in enumerate(names, first)
    ]:
        connection.execute(_ADD_ACTIONS, new)


def _add_holders(connection: sa.Connection, table: Table) -> None:
    if new := [
        {"table_id": table.id, "holder": key, "seats": seats} for key, seats in rows.seats_by_holder(table).items()
    ]:
        connection.execute(holders.insert(), new)
