"""The club's house rules. The rulebook only sketches the campaign, so every number here is ours."""

import re
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, model_validator

from tinkertable.common.errors import quoted
from tinkertable.engine.game import Preset
from tinkertable.games.families.duel.arena import LARGEST_RADIUS, SLOT_NAMES, SLOTS, WAYS, Arena, distance
from tinkertable.games.families.duel.gear import ITEMS, SPECIALS, WEAPONS, Item, Special, Weapon
from tinkertable.games.families.duel.options import ROLLED_HELP, SHRINK_HELP, BattleOptions
from tinkertable.options.declarations import OptionGroup, Row, column, option, quiet_turns, short_name


class Priced(Row):
    price: int = column(
        "Price", "Its usual price. The dearer it is, the rarer it is in the shop and as a gift.", low=2, high=999
    )


class ShopWeapon(Priced, Weapon):
    most_rows: ClassVar[int] = Weapon.most_rows


class ShopItem(Priced, Item):
    most_rows: ClassVar[int] = Item.most_rows


class ShopSpecial(Priced, Special):
    most_rows: ClassVar[int] = Special.most_rows


class Area(Row):
    most_rows: ClassVar[int] = 8
    name: Annotated[str, AfterValidator(short_name)] = column("Name")
    radius: int = column("Radius", "1 gives 7 slots, 2 gives 19 and 3 gives 37.", low=1, high=LARGEST_RADIUS)
    shrink_every: int = option(6, "Shrinks every", SHRINK_HELP, low=0, high=100)
    rocks: str = option("", "Rocks", "Slots that nobody can enter, such as: c1 c5.")

    def arena(self) -> Arena:
        return Arena(self.radius, sorted({SLOTS[name] for name in re.findall(r"\w+", self.rocks.casefold())}))

    @model_validator(mode="after")
    def _rocks_trap_nobody(self) -> Self:
        bare = Arena(self.radius, [])
        for name in re.findall(r"\w+", self.rocks.casefold()):
            if SLOTS.get(name) not in bare.slots:
                raise ValueError(f"its board has no slot {quoted(name)} for a rock.")
            if SLOTS[name] in (bare.start(0), bare.start(1)) or distance(SLOTS[name], bare.centre) < 2:
                raise ValueError(f"a rock cannot be on {name}, which is a start or one of the middle seven slots.")
        arena = self.arena()
        for slot in set(arena.slots) - {arena.centre, *arena.rocks}:
            around = [other for way in range(WAYS) if (other := arena.neighbour(slot, way)) >= 0]
            if len(around) < 2 or all(
                distance(other, arena.centre) >= distance(slot, arena.centre) for other in around
            ):
                raise ValueError(f"its rocks would trap a fighter on {SLOT_NAMES[slot]}.")
        return self


AREAS = (
    Area(name="Meadow", radius=2, shrink_every=4),
    Area(name="Dojo", radius=1, shrink_every=6),
    Area(name="Ruins", radius=2, shrink_every=6, rocks="d1 b5"),
    Area(name="Quarry", radius=3, shrink_every=4, rocks="e2 c6 b5 f3"),
    Area(name="Summit", radius=3, shrink_every=4),
)


def _priced(row: type[Priced], gear: tuple[Row, ...], *prices: int) -> tuple[Any, ...]:
    return tuple(row.model_validate(vars(one) | {"price": price}) for one, price in zip(gear, prices, strict=True))


class Coins(OptionGroup):
    start: int = option(12, "To start with", low=0, high=999)
    late: int = option(0, "For starting late", "More to start with, for every member but the first.", low=0, high=999)
    rest: int = option(6, "For a rest", low=0, high=999)
    resale: int = option(
        60, "The shop pays", "In percent of its own price, once your sale has lowered that.", low=0, high=100
    )


class HexclubOptions(BattleOptions):
    players: int = option(3, "Members", low=2, high=8)
    killed: Literal["back", "out"] = option("back", "A killed member goes", "Back to the first area, or out for good.")
    truce: bool = option(False, "A truce in the first round", "Nobody is challenged before everyone has shopped.")
    health: int = option(200, "Health", low=1, high=9999)
    rolled_damage: bool = option(True, "Rolled damage", ROLLED_HELP)
    call_off_after: int = option(40, "Call a battle off after", "Turns in a row without a hit.", low=2, high=1000)
    draw_after_quiet_turns: int = quiet_turns(0, "Members' turns in a row in which nobody won a battle. 0 means never.")
    coins: Coins = option(Coins(), "Coins")
    areas: tuple[Area, ...] = option(AREAS, "Areas", "From first to last. Each has its own board.")
    weapons: tuple[ShopWeapon, ...] = option(
        _priced(ShopWeapon, WEAPONS, 8, 12, 17, 26, 38), "Weapons", "Their bonus counts for steps and dashes."
    )
    items: tuple[ShopItem, ...] = option(
        _priced(ShopItem, ITEMS, 7, 12, 9, 7, 7, 10, 11), "Items", "One can be used before each move."
    )
    specials: tuple[ShopSpecial, ...] = option(
        _priced(ShopSpecial, SPECIALS, 14, 11, 12, 18), "Special moves", "Whoever owns one has it in every battle."
    )

    @property
    def goods(self) -> tuple[ShopWeapon | ShopItem | ShopSpecial, ...]:
        return (*self.weapons, *self.items, *self.specials)

    @model_validator(mode="after")
    def _has_somewhere_and_something(self) -> Self:
        if not self.areas or not self.goods:
            raise ValueError("A club needs at least one area, and at least one weapon, item or special move.")
        return self


PRESETS = {
    "balanced": Preset(
        "Balanced",
        "A first round of truce, longer battles, weaker dashes and a coin for starting late. Blue may lead a little.",
        {"truce": True, "health": 400, "damage.dash": 15, "coins.late": 1},
    ),
    "duel": Preset("Two members", "A short campaign for two.", {"players": 2}),
    "last-standing": Preset(
        "Last one standing", "Five members, and a kill is for good.", {"players": 5, "killed": "out"}
    ),
}
