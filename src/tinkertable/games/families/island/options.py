"""The house rules of the island and of its tokens."""

from typing import ClassVar, Literal, Self

from pydantic import model_validator

from tinkertable.engine.game import Preset
from tinkertable.games.families.island import tiles
from tinkertable.games.families.island.tiles import TileRow
from tinkertable.options.declarations import OptionGroup, Options, option, quiet_turns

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


def for_more_players(*counts: int) -> dict[str, Preset]:
    names = {3: "three", 4: "four", 6: "six"}
    return {f"{names[n]}-players": Preset(f"{names[n].capitalize()} players", "", {"players": n}) for n in counts}
