"""A file from which a run goes on after a crash.

Whatever the lab does is a series of runs of games, and depends on nothing but their tallies. So it resumes by
starting again, and finding here each tally that it had.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from tinkertable.common.errors import Mistake
from tinkertable.lab.running.identity import product
from tinkertable.lab.tally import Tally

_LAYOUT = """
BEGIN;
CREATE TABLE checkpoint (versions TEXT);
CREATE TABLE tallies (run TEXT, place INTEGER, tally TEXT, PRIMARY KEY (run, place));
CREATE TABLE exported (run TEXT, rows TEXT);
"""


class Checkpoint:
    def __init__(self, path: str | PathLike[str]) -> None:
        self._path = Path(path)
        with self._refusals():
            self._file = sqlite3.connect(self._path)
        try:
            self._open()
        except Mistake:
            self.close()
            raise

    def tallies(self, run: str) -> list[Tally]:
        with self._refusals():
            found = self._file.execute("SELECT tally FROM tallies WHERE run = ? ORDER BY place", (run,))
            return [Tally.loads(text) for (text,) in found]

    def rows(self, run: str) -> Iterator[str]:
        """What was exported from the games in those tallies."""
        with self._refusals():
            for (rows,) in self._file.execute("SELECT rows FROM exported WHERE run = ? ORDER BY rowid", (run,)):
                yield rows

    def save(self, run: str, tallies: list[Tally], new_rows: str) -> None:
        with self._refusals(), self._file:
            entries = [(run, place, tally.dumps()) for place, tally in enumerate(tallies)]
            self._file.executemany("REPLACE INTO tallies VALUES (?, ?, ?)", entries)
            self._file.execute("INSERT INTO exported VALUES (?, ?)", (run, new_rows))

    def close(self) -> None:
        self._file.close()

    def _open(self) -> None:
        with self._refusals():
            tables = [name for (name,) in self._file.execute("SELECT name FROM sqlite_master")]
            if not tables:
                self._file.executescript(_LAYOUT)
                self._file.execute("INSERT INTO checkpoint VALUES (?)", (product(),))
                self._file.commit()
            elif "checkpoint" not in tables:
                raise Mistake(f"{self._path} holds something other than a checkpoint. Choose another file.")
            (written_by,) = self._file.execute("SELECT versions FROM checkpoint").fetchone()
        if written_by != product():
            raise OutdatedCheckpoint(
                f"{self._path} was begun by {written_by}, and this is {product()}. The same seed may now give "
                "other games, so delete the file to start again."
            )

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise Mistake(f"Cannot use {self._path} as a checkpoint: {error}.") from None


class OutdatedCheckpoint(Mistake):
    pass
