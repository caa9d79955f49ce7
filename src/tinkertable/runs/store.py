"""The runs in the database."""

import secrets
import time
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import sqlalchemy as sa

from tinkertable.common.errors import Mistake
from tinkertable.runs.states import RUNNING, STOPPED, STOPPING, UNDER_WAY, WAITING
from tinkertable.storage.database import Database
from tinkertable.storage.errors import NotFound, TooMuch
from tinkertable.storage.schema import run_files, runs

MOST_WAITING = 50
#: For each address, other than the site's own machine.
MOST_WAITING_EACH, MOST_KEPT_EACH = 3, 100


class NoSuchRun(NotFound):
    def __init__(self) -> None:
        super().__init__("The lab has no such run. It may have been removed.")


@dataclass(frozen=True)
class Run:
    id: str
    holder: str
    #: A hash of the address that asked for it. None for the site's own machine.
    opener: str | None
    created: float
    state: str
    title: str
    question: str
    #: The latest from its process: its progress, or in the end its summary and variants, or why it failed.
    news: dict[str, Any]

    @property
    def is_under_way(self) -> bool:
        return self.state in UNDER_WAY


_RUNS = sa.select(*(runs.c[field.name] for field in fields(Run)))
_IS_UNDER_WAY = runs.c.state.in_(UNDER_WAY)


class Runs:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, holder: str, opener: str | None, title: str, question: str, order: dict[str, Any]) -> Run:
        run = Run(secrets.token_hex(8), holder, opener, time.time(), WAITING, title, question, {})
        with self.database.writing() as connection:
            if _count(connection, _IS_UNDER_WAY) >= MOST_WAITING:
                raise TooMuch(f"The lab has {MOST_WAITING} runs waiting, which is its limit. Try again later.")
            if opener and _count(connection, _IS_UNDER_WAY, runs.c.opener == opener) >= MOST_WAITING_EACH:
                raise TooMuch(f"Your network has {MOST_WAITING_EACH} runs under way. Wait for one, or stop one.")
            if opener and _count(connection, runs.c.opener == opener) >= MOST_KEPT_EACH:
                raise TooMuch(f"Your network has {MOST_KEPT_EACH} runs in the lab, which is the limit. Remove some.")
            connection.execute(runs.insert().values(vars(run) | {"order": order}))
        return run

    def run(self, run_id: str) -> Run:
        found = self._found(_RUNS.where(runs.c.id == run_id)) if run_id.isalnum() else []
        if not found:
            raise NoSuchRun
        return found[0]

    def held_by(self, holders: Sequence[str]) -> list[Run]:
        return self._found(_RUNS.where(runs.c.holder.in_(holders)).order_by(runs.c.created.desc()))

    def line(self) -> list[Run]:
        """The queue of runs, in the order in which they are worked on."""
        return self._found(_RUNS.where(_IS_UNDER_WAY).order_by(runs.c.state == WAITING, runs.c.created))

    def order(self, run: Run) -> dict[str, Any]:
        if not isinstance(order := self._value(sa.select(runs.c.order).where(runs.c.id == run.id)), dict):
            raise Mistake("This run is damaged in the database. A backup may have it whole.")
        return order

    def file(self, run: Run, name: str) -> bytes:
        query = sa.select(run_files.c.content).where(run_files.c.run_id == run.id, run_files.c.name == name)
        return zlib.decompress(self._value(query))

    def ask_to_stop(self, run: Run) -> None:
        with self.database.writing() as connection:
            for before, after in ((WAITING, STOPPED), (RUNNING, STOPPING)):
                connection.execute(runs.update().where(runs.c.id == run.id, runs.c.state == before).values(state=after))

    def remove(self, run: Run) -> None:
        with self.database.writing() as connection:
            connection.execute(runs.delete().where(runs.c.id == run.id))

    def report(self, run: Run, news: dict[str, Any]) -> str | None:
        """Gives the run's state, or None if it is no longer under way."""
        state = sa.case((runs.c.state == WAITING, RUNNING), else_=runs.c.state)
        change = runs.update().where(runs.c.id == run.id, _IS_UNDER_WAY).values(state=state, news=news)
        with self.database.writing() as connection:
            now: str | None = connection.scalar(change.returning(runs.c.state))
            return now

    def finish(self, run: Run, state: str, news: dict[str, Any], files: Mapping[str, bytes]) -> None:
        rows = [{"run_id": run.id, "name": name, "content": zlib.compress(data)} for name, data in files.items()]
        change = runs.update().where(runs.c.id == run.id, _IS_UNDER_WAY)
        with self.database.writing() as connection:
            if connection.execute(change.values(state=state, news=news | {"files": [*files]})).rowcount and rows:
                connection.execute(run_files.insert(), rows)

    def _found(self, query: sa.Select[Any]) -> list[Run]:
        with self.database.reading() as connection:
            found = [Run(**row) for row in connection.execute(query).mappings()]
        # Damaged news must not hide the other runs.
        return [run if isinstance(run.news, dict) else replace(run, news={}) for run in found]

    def _value(self, query: sa.Select[Any]) -> Any:
        with self.database.reading() as connection:
            if (value := connection.scalar(query)) is None:
                raise NoSuchRun
            return value


def _count(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(runs).where(*conditions)) or 0
