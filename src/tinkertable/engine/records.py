"""The stored forms of a game and of a set of house rules."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, Field

from tinkertable.common.documents import Document
from tinkertable.common.errors import InvalidOption, InvalidRecord, Mistake, quoted
from tinkertable.common.files import decode
from tinkertable.engine.outcome import Departure, Outcome, Stop
from tinkertable.engine.registry import name_in

MOST_ACTIONS = 100_000
LONGEST_RULES_NAME = 60


class RecordedSeat(BaseModel, frozen=True):
    """Who played a seat."""

    #: "human", or the bot's name.
    player: str
    #: What a person went by.
    name: str = ""
    #: The content of a saved bot's file.
    bot: dict[str, Any] | None = None


class Record(Document):
    """All that it takes to play a game again, anywhere."""

    _kind: ClassVar[str] = "record"
    _format: ClassVar[int] = 3
    _added_in: ClassVar[Mapping[str, int]] = {"stopped": 2, "seats": 1, "source": 3}
    _error: ClassVar[type[Mistake]] = InvalidRecord

    game: str
    rules_version: int
    #: Every option's value. One that is missing came later, and its default plays as before.
    options: dict[str, Any]
    start: str | None = None
    #: By name, chance included.
    actions: Annotated[list[str], Field(max_length=MOST_ACTIONS)]
    #: The players who left early, in order.
    departures: list[Departure] = Field(default_factory=list, max_length=100)
    #: The players agreed a draw after the last action.
    drawn: bool = False
    #: Why play was stopped after the last action.
    stopped: Stop | None = None
    outcome: Outcome | None = None
    #: A game replays without them, so they need no newer format.
    seats: Annotated[list[RecordedSeat], Field(max_length=100)] | None = None
    #: The rules of a game that is written as text.
    source: str | None = None


def position_or_record(content: bytes | str) -> str | Record:
    """A saved position, as either kind of file."""
    text = decode(content)
    is_record = text.lstrip().startswith(("{", "```json")) or '"tinkertable"' in text
    return Record.loads(text) if is_record else text


class HouseRules(Document):
    _kind: ClassVar[str] = "house-rules file"
    _format: ClassVar[int] = 2
    _added_in: ClassVar[Mapping[str, int]] = {"start": 2}
    _error: ClassVar[type[Mistake]] = InvalidOption

    game: str
    name: Annotated[str, Field(max_length=LONGEST_RULES_NAME)] = ""
    options: dict[str, Any]
    #: A position to start from.
    start: str | None = None

    def options_for(self, name: str) -> dict[str, Any]:
        if self.game.strip().casefold() != name_in(name):
            raise InvalidOption(f"These house rules are for {quoted(self.game)}, not {name}.")
        return self.options
