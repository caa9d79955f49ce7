"""The battle's house rules, which the club shares, and Hexagon Battlefield's own."""

from collections.abc import Sequence
from typing import Self

from pydantic import model_validator

from tinkertable.engine.declarations import OptionGroup, Options, option, quiet_turns
from tinkertable.engine.errors import quoted, suggestion
from tinkertable.engine.game import Preset
from tinkertable.games.hexfield.arena import LARGEST_RADIUS
from tinkertable.games.hexfield.gear import ITEMS, SPECIALS, WEAPONS, Gear, Item, Special, Weapon

SHRINK_HELP = "Turns, counting each player's, before each outer ring closes. It stops at three slots. 0 means never."
ROLLED_HELP = "A die scales each attack's damage."


class Damage(OptionGroup):
    step: int = option(50, "By a step", low=0, high=999)
    dash: int = option(25, "By a dash", low=0, high=999)
    spread: int = option(
        50, "Spread when rolled", "In percent: a 1 deals this much less, a 6 this much more.", low=0, high=100
    )


class BattleOptions(Options):
    health: int = option(275, "Health", low=1, high=9999)
    dashes: int = option(1, "Dashes", "For each fighter in each battle.", low=0, high=9)
    rolled_damage: bool = option(False, "Rolled damage", ROLLED_HELP)
    damage: Damage = option(Damage(), "Damage")
    weapons: tuple[Weapon, ...] = option(WEAPONS, "Weapons", "A weapon adds its bonus to step and dash attacks.")
    items: tuple[Item, ...] = option(ITEMS, "Items", "One can be used before each move.")
    specials: tuple[Special, ...] = option(SPECIALS, "Special moves", "Each has its own damage, range and condition.")

    @property
    def gear(self) -> tuple[Gear, ...]:
        return (*self.weapons, *self.items, *self.specials)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = [gear.name.casefold() for gear in self.gear]
        if twice := next((gear.name for gear in self.gear if names.count(gear.name.casefold()) > 1), None):
            raise ValueError(
                f"Weapons, items and special moves need different names, and {quoted(twice)} is there twice."
            )
        return self


class Kit(OptionGroup):
    weapon: str = option("", "Weapon")
    items: str = option("", "Items")
    specials: str = option("", "Special moves")


class Equipment(OptionGroup):
    red: Kit = Kit()
    blue: Kit = Kit()


class HexfieldOptions(BattleOptions):
    radius: int = option(2, "Radius", "1 gives 7 slots, 2 gives 19 and 3 gives 37.", low=1, high=LARGEST_RADIUS)
    shrink_every: int = option(0, "The arena shrinks every", SHRINK_HELP, low=0, high=100)
    draw_after_quiet_turns: int = quiet_turns(0, "Turns in a row without a hit, counting each player's. 0 means never.")
    equipment: Equipment = option(Equipment(), "Equipment", "Names from the tables, with commas between them.")

    @model_validator(mode="after")
    def _equipment_exists(self) -> Self:
        for side in (0, 1):
            if len(self.carried(side, "weapon")) > 1:
                raise ValueError("A fighter has at most one weapon.")
            for part in ("items", "specials"):
                self.carried(side, part)
        return self

    def carried(self, side: int, part: str) -> list[int]:
        """The rows, in their table, of a seat's weapon, items or specials."""
        owner = ("red", "blue")[side]
        table: Sequence[Gear] = getattr(self, "weapons" if part == "weapon" else part)
        known, rows = [gear.name.casefold() for gear in table], []
        for name in (" ".join(name.split()) for name in getattr(getattr(self.equipment, owner), part).split(",")):
            if name.casefold() in known:
                rows.append(known.index(name.casefold()))
            elif name.casefold() not in ("", "none"):
                hint = suggestion(name, [gear.name for gear in table])
                raise ValueError(f"equipment.{owner}.{part} names {quoted(name)}, which is not in its table. {hint}")
        return rows


_ARMED = {"weapon": "Dagger", "items": "Potion, Boots, Whetstone", "specials": "Javelin"}
PRESETS = {
    "balanced": Preset(
        "Balanced",
        "The arena shrinks and damage is rolled, so health alone does not settle it.",
        {"shrink_every": 6, "rolled_damage": True},
    ),
    "armed": Preset(
        "Armed", "Both have a dagger, three items and a javelin.", {"equipment": {"red": _ARMED, "blue": _ARMED}}
    ),
    "shrinking": Preset(
        "Shrinking arena", "A ring closes every 6 turns, so nobody can circle for ever.", {"shrink_every": 6}
    ),
}
