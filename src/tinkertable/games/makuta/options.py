"""House rules: those of the island, those of its tokens, and those of the quest for Makuta."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, model_validator

from tinkertable.engine.declarations import OptionGroup, Options, Row, column, option, quiet_turns
from tinkertable.engine.errors import RowMistake
from tinkertable.engine.game import Preset
from tinkertable.games.makuta import tiles
from tinkertable.games.makuta.tiles import TileRow

Symbol = Literal["sun", "moon", "star", "wave", "leaf", "peak"]
LARGEST_DIE = 30
STRONGEST = 60


def die(default: int, title: str) -> int:
    return option(default, title, "Its number of sides.", low=2, high=LARGEST_DIE)


class IslandOptions(Options):
    temple_is_open: ClassVar[bool] = True

    players: int = option(2, "Players", low=2, high=6)
    toa: Literal["chosen", "dealt"] = option("chosen", "Toa are")
    tiles: tuple[TileRow, ...] = option(
        tiles.built_in(), "Tiles", "Ours. Toa Landing and the Temple are added to these."
    )
    draw_after_quiet_turns: int = quiet_turns(0)

    @property
    def quiet_limit(self) -> int:
        return self.draw_after_quiet_turns


class Hand(OptionGroup):
    kanohi: int = option(4, "Kanohi", low=1, high=9)
    turaga: int = option(2, "Turaga", low=1, high=9)


class HandWithKeys(Hand):
    keys: int = option(3, "Keys", low=3, high=9)


class Bonuses(OptionGroup):
    turaga: int = option(5, "A Turaga", low=0, high=50)
    own_turaga: int = option(10, "Your own Turaga", low=0, high=50)
    hau: int = option(5, "The Hau", low=0, high=50)
    pakari: int = option(3, "The Pakari", low=0, high=50)


class Dice(OptionGroup):
    plain: int = die(6, "At first")
    kaukau: int = die(8, "With the Kaukau")
    kakama: int = die(12, "With the Kakama")


def _copies(default: int, title: str) -> int:
    return option(default, title, low=0, high=20)


class Mix(OptionGroup):
    hau: int = _copies(4, "Hau")
    pakari: int = _copies(4, "Pakari")
    kaukau: int = _copies(4, "Kaukau")
    kakama: int = _copies(4, "Kakama")
    miru: int = _copies(4, "Miru")
    akaku: int = _copies(4, "Akaku")
    turaga: int = _copies(2, "Each Turaga")


class RahiClass(OptionGroup):
    weakest: int = option(1, "Weakest", low=1, high=STRONGEST)
    strongest: int = option(7, "Strongest", low=1, high=STRONGEST)
    count: int = option(19, "Tokens", low=0, high=99)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.weakest > self.strongest:
            raise ValueError(f"The weakest Rahi of a class, {self.weakest}, is above its strongest, {self.strongest}.")
        return self


class Rahi(OptionGroup):
    small: RahiClass = option(RahiClass(), "Small")
    large: RahiClass = option(RahiClass(weakest=7, strongest=14), "Large")
    giant: RahiClass = option(RahiClass(weakest=14, strongest=20), "Giant")


class QuestOptions(IslandOptions):
    hand: Hand = option(Hand(), "You may hold")
    bonuses: Bonuses = option(Bonuses(), "Bonuses")
    dice: Dice = option(Dice(), "Dice")
    rahi: Rahi = option(Rahi(), "Rahi")
    mix: Mix = option(Mix(), "Tokens in the box")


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


def for_more_players(*counts: int) -> dict[str, Preset]:
    names = {3: "three", 4: "four", 6: "six"}
    return {f"{names[n]}-players": Preset(f"{names[n].capitalize()} players", "", {"players": n}) for n in counts}


PRESETS = {
    "balanced": Preset("Balanced", "The Toa are dealt, so nobody picks first.", {"toa": "dealt"}),
    "short": Preset(
        "A short quest", "A weaker Makuta, and room for a fourth key.", {"makuta.weakest": 12, "hand.keys": 4}
    ),
    **for_more_players(3, 6),
}
