"""A trained bot as data."""

from collections.abc import Mapping
from os import PathLike, fspath
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tinkertable.bots.general.facts import ALWAYS
from tinkertable.common.documents import Document
from tinkertable.common.errors import Mistake, quoted

#: What a bot with habits is called.
EXPLOIT = "exploit"
MOST_STYLES = 32
MOST_HABITS = 8
MOST_CELLS = 100_000

Name = Annotated[str, Field(max_length=300)]


class InvalidBot(Mistake):
    pass


def is_a_saved_bots_path(name: object) -> bool:
    return isinstance(name, PathLike) or (isinstance(name, str) and name.strip().casefold().endswith(".json"))


class Style(BaseModel):
    """One way to play a side."""

    model_config = ConfigDict(frozen=True)

    #: In how many games of 100 it is played. One with 0 is kept for training under other rules.
    share: Annotated[int, Field(ge=0, le=100)]
    #: Those that differ from the game's starting values.
    weights: dict[Name, Annotated[int, Field(ge=0, le=10_000)]]


class GeneralWeights(BaseModel):
    """The table that `general.model` describes."""

    model_config = ConfigDict(frozen=True)

    players: Annotated[int, Field(ge=1, le=64)]
    words: list[Name]
    facts: list[Name]
    table: Annotated[list[Annotated[int, Field(ge=-(10**9), le=10**9)]], Field(max_length=MOST_CELLS)]
    #: False where the policy alone played better.
    searches: bool = False

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        cells = self.players * (len(self.words) + self.players) * len(self.facts)
        if len(self.table) != cells or self.facts[:1] != [ALWAYS]:
            raise ValueError(f"its table has {len(self.table):,} numbers, and its words and facts need {cells:,}")
        return self


class Habit(BaseModel):
    """A rule of thumb, as `habits.py` carries it out."""

    model_config = ConfigDict(frozen=True)

    stance: Literal["always", "never", "highest", "lowest", "keep"]
    trait: Name


class SavedBot(Document):
    _kind: ClassVar[str] = "bot"
    _format: ClassVar[int] = 1
    _added_in: ClassVar[Mapping[str, int]] = {"habits": 1}
    _error: ClassVar[type[Mistake]] = InvalidBot
    _indent: ClassVar[int | None] = None

    game: Name
    #: The house rules that it learned under.
    options: dict[str, Any] = Field(default_factory=dict)
    #: By side, for a game that names its weights.
    sides: dict[Name, Annotated[list[Style], Field(max_length=MOST_STYLES)]] = Field(default_factory=dict)
    general: GeneralWeights | None = None
    #: A bot with these has learned nothing. It keeps to them, and otherwise plays as `easy` does.
    habits: Annotated[tuple[Habit, ...], Field(max_length=MOST_HABITS)] | None = None

    @classmethod
    def require_name(cls, path: str | PathLike[str]) -> None:
        """The name is all that tells a bot's file from a level."""
        if not is_a_saved_bots_path(fspath(path)):
            raise Mistake(f"A saved bot's name ends in .json, as in {Path(path).stem}.json.")

    @model_validator(mode="after")
    def _has_something_to_play(self) -> Self:
        for side, styles in self.sides.items():
            if not any(style.share for style in styles):
                raise ValueError(f"no style of {quoted(side)} has a share above 0")
        return self
