"""A table as the rows that store it, and back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from operator import attrgetter
from typing import Any

from pydantic import BaseModel, Field, TypeAdapter

from tinkertable.common.errors import IllegalAction, counted
from tinkertable.engine.history import History
from tinkertable.engine.outcome import Departure, Stop
from tinkertable.engine.records import Record
from tinkertable.engine.registry import exact_address
from tinkertable.tables.chat import Remark
from tinkertable.tables.seats import Seat
from tinkertable.tables.summary import Summary
from tinkertable.tables.table import Table, TableDetails

RULES = ("game", "rules_version", "options", "start")
_COUNTERS = ("version", "revision", "rewinds", "updated")
_DETAILS = tuple(field.name for field in fields(TableDetails))
_ENDING = ("departures", "drawn", "stopped")
_ending, _company = attrgetter(*_ENDING), attrgetter(*_DETAILS, *(f"history.{name}" for name in _ENDING))
#: It has a column of its own.
_UNSTORED = {"clock": {"deadline"}}


@dataclass(frozen=True)
class _Stored(TableDetails):
    """The column "company": a table's details, and the parts of its record that are not actions."""

    departures: tuple[Departure, ...] = ()
    drawn: bool = False
    stopped: Stop | None = None


class Overview(BaseModel):
    """What a list of games shows of a table. Reading it replays nothing."""

    id: str
    version: int
    game: str
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    details: _Stored = Field(validation_alias="company")
    chat: tuple[Remark, ...]
    summary: Summary | None
    deadline: float | None
    updated: float


class Change:
    """A table's next revision, and what there is to store for it."""

    def __init__(self, before: Table, after: Table) -> None:
        self.before, self.after = before, after
        self.values = columns(after, before)
        self.first = min(len(before.history.steps), len(after.history.steps))
        #: The actions that it adds, from number `first` on.
        self.names = [step.name for step in after.history.steps[self.first :]]

    @property
    def changes_holders(self) -> bool:
        before, after = self.before, self.after
        return "seats" in self.values or before.dismissed != after.dismissed or before.host != after.host

    @property
    def move(self) -> dict[str, Any] | None:
        """For a plain move that all may see: enough for `caught_up` in another process, which then needs no query."""
        if not self.names or not self.values.keys().isdisjoint(("seats", "chat", *RULES)):
            return None
        if self.after.history.game.has_secrets or not self.after.is_quick:
            return None
        return {"names": self.names} | {
            name: self.values[name] for name in (*_COUNTERS, "company", "deadline") if name in self.values
        }


_stored = TypeAdapter(_Stored)
_seats = TypeAdapter(tuple[Seat, ...])
_chat = TypeAdapter(tuple[Remark, ...])


def columns(table: Table, before: Table | None = None) -> dict[str, Any]:
    """A table's column values. Large ones are left out if they have not changed since `before`."""
    history, outcome = table.history, table.history.outcome
    values: dict[str, Any] = {
        "version": table.version,
        "revision": table.revision,
        "rewinds": table.rewinds,
        "updated": table.updated,
        "outcome": outcome and asdict(outcome),
        "summary": vars(table.summary),
        "has_guests": table.has_guests,
        "guest_on_clock": table.guest_on_clock,
        "awaits_bot": table.awaits_bot,
        "awaited": _bits(table.awaited if table.online else ()),
        "deadline": table.clock and table.clock.deadline,
    }
    if before is None or _company(before) != _company(table):
        stored = _Stored(*_ending(history), **_details(table))
        values["company"] = _stored.dump_python(stored, mode="json", exclude=_UNSTORED, exclude_defaults=True)
    if before is None or before.history.game is not history.game:
        values |= history.record().model_dump(include={*RULES}) | {"game": exact_address(history.game)}
    if before is None or before.seats != table.seats:
        values["seats"] = _seats.dump_python(table.seats, mode="json")
    if before is None or before.chat is not table.chat:
        values["chat"] = _chat.dump_python(table.chat, mode="json")
    if before is None or (before.history.outcome is None) != (outcome is None):
        values["open_since"] = None if outcome else table.updated
    return values


def seats_by_holder(table: Table) -> dict[str, int]:
    return {holder: _bits(table.seats_of([holder])) for holder in table.holders.difference(table.dismissed)}


def replayed(row: Mapping[str, Any], names: Sequence[str]) -> Table:
    stored = _stored.validate_python(row["company"])
    ending = dict(zip(_ENDING, _ending(stored), strict=True))
    history = History.replay(Record.model_validate({**row, **ending, "actions": names}), partial=True)
    # The full reason could leak secrets, since it quotes the action and the legal alternatives.
    if history.problem and history.game.has_secrets and row["outcome"] is None:
        played = counted(len(history.steps), "action")
        history.problem = f"The game's rules have changed, and this table no longer plays as it did after {played}."
    return _table(row, stored, history, id=row["id"])


def caught_up(known: Table, row: Mapping[str, Any], names: Sequence[str]) -> Table | None:
    """Updates a cached table by playing only its new actions. None if it must be replayed from the start."""
    history = known.history
    stored = _stored.validate_python(row["company"]) if "company" in row else None
    if stored and _ending(stored) != _ending(history):
        return None
    if history.problem or row["rewinds"] != known.rewinds:
        return None
    history = history.copy() if names else history
    try:
        for name in names:
            history.play(name)
    except IllegalAction:
        return None
    return _table(row, stored or known, history, id=known.id, seats=known.seats, chat=known.chat)


def _table(row: Mapping[str, Any], stored: TableDetails, history: History, **known: Any) -> Table:
    details = _details(stored)
    details["clock"] = stored.clock and replace(stored.clock, deadline=row["deadline"])
    if "seats" in row:
        known |= {"seats": _seats.validate_python(row["seats"]), "chat": _chat.validate_python(row["chat"])}
    return Table(history=history, **known, **details, **{name: row[name] for name in _COUNTERS})


def _details(source: TableDetails) -> dict[str, Any]:
    return {name: getattr(source, name) for name in _DETAILS}


def _bits(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)
