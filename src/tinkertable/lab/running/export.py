"""A run's games as a spreadsheet, one to a row, written as they are played."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import StringIO
from os import PathLike
from pathlib import Path

from tinkertable.common.errors import Mistake
from tinkertable.lab.plan import Plan
from tinkertable.lab.tally import Played

COLUMNS = ("run", "seed", "game", "bots", "result", "reason", "decisions", "winning_seats", "winners", "winning_labels")


class Export:
    def __init__(self, path: str | PathLike[str]) -> None:
        self._path = Path(path)
        with self._refusals():
            # The mark at its start tells Excel that this is UTF-8.
            self._file = self._path.open("w", encoding="utf-8-sig", newline="")
        self.write(_as_text([COLUMNS]))

    def write(self, rows: str) -> None:
        with self._refusals():
            self._file.write(rows)

    def close(self) -> None:
        with self._refusals():
            self._file.close()

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Mistake(f"Cannot write {self._path}: {error.strerror}.") from None


def as_table(title: str, plan: Plan, games: Iterable[Played]) -> str:
    return _as_text([COLUMNS]) + rows_of(title, plan, games)


def rows_of(title: str, plan: Plan, games: Iterable[Played]) -> str:
    return _as_text(_row(title, plan, played) for played in games)


def _row(title: str, plan: Plan, played: Played) -> list[str | int]:
    outcome = played.outcome
    winners = outcome.winners if outcome else ()
    return [
        _inert(title),
        plan.seed,
        played.number + 1,
        " ".join(plan.bots[entrant] for entrant in played.entrants),
        "unfinished" if outcome is None else "win" if winners else "draw",
        _inert(outcome.reason if outcome else ""),
        played.length,
        " ".join(map(str, winners)),
        _inert("; ".join(map(plan.game.seat_name, winners))),
        _inert("; ".join(f"{heading}: {label}" for heading, label, won in played.labels if won)),
    ]


def _inert(text: str) -> str:
    """Escapes text that a spreadsheet would run as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _as_text(rows: Iterable[Sequence[str | int]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
