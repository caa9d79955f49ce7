"""The house rules of Quest for Makuta."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, model_validator

from tinkertable.common.errors import RowMistake
from tinkertable.engine.game import Preset
from tinkertable.games.families.island import tiles
from tinkertable.games.families.island.options import Hand, QuestOptions, for_more_players
from tinkertable.options.declarations import OptionGroup, Row, column, option

Symbol = Literal["sun", "moon", "star", "wave", "leaf", "peak"]


class HandWithKeys(Hand):
    keys: int = option(3, "Keys", low=3, high=9)


class Lock(Row):
    most_rows: ClassVar[int] = 20

    first: Symbol = column("First")
    second: Symbol = column("Second")
    third: Symbol = column("Third")

    @classmethod
    def check_together(cls, cells: Sequence[Mapping[str, str]], rows: Mapping[int, Self]) -> Iterator[RowMistake]:
        seen = []
        for index, row in rows.items():
            symbols = {row.first, row.second, row.third}
            if len(symbols) < 3 or symbols in seen:
                yield RowMistake(index, "third", "a lock has three different symbols, and no two locks are alike.")
            seen.append(symbols)


def _one_for_each_entrance(locks: tuple[Lock, ...]) -> tuple[Lock, ...]:
    if len(locks) < 6:
        raise ValueError(f"must have at least 6 rows, one for each entrance, and has {len(locks)}.")
    return locks


_LOCKS = (
    "sun moon star, sun wave leaf, sun star peak, sun moon leaf, moon wave peak, moon star wave, star leaf peak, "
    "wave leaf peak, sun wave peak"
)
LOCKS = tuple(
    Lock.model_validate(dict(zip(Lock.model_fields, lock.split(), strict=True))) for lock in _LOCKS.split(",")
)


class MakutaStrength(OptionGroup):
    weakest: int = option(18, "Strength on a 1", low=0, high=99)
    step: int = option(2, "More for each pip", low=0, high=20)


class MakutaOptions(QuestOptions):
    temple_is_open: ClassVar[bool] = False

    hand: HandWithKeys = option(HandWithKeys(), "You may hold")
    keys: int = option(4, "Keys of each symbol", low=1, high=20)
    makuta: MakutaStrength = option(MakutaStrength(), "Makuta")
    locks: Annotated[tuple[Lock, ...], AfterValidator(_one_for_each_entrance)] = option(
        LOCKS, "Locks", "Six of these are drawn for the Temple."
    )

    @model_validator(mode="after")
    def _has_room_for_every_key(self) -> Self:
        spaces = sum(tiles.MARKS[back] == "key" for row in self.tiles for _, back in tiles.marks_in(row.tokens))
        # With one whole symbol left in the box, every lock might be shut.
        if spaces <= 5 * self.keys:
            raise ValueError(
                f"The tiles have room for {spaces} keys, so all {self.keys} of one symbol could stay in the box. "
                "Mark more keys on the tiles, or have fewer of each symbol."
            )
        return self


PRESETS = {
    "balanced": Preset("Balanced", "The Toa are dealt, so nobody picks first.", {"toa": "dealt"}),
    "short": Preset(
        "A short quest", "A weaker Makuta, and room for a fourth key.", {"makuta.weakest": 12, "hand.keys": 4}
    ),
    **for_more_players(3, 6),
}
