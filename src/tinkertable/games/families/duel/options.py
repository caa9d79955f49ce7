"""The house rules of a battle."""

from typing import Self

from pydantic import model_validator

from tinkertable.common.errors import quoted
from tinkertable.games.families.duel.gear import ITEMS, SPECIALS, WEAPONS, Gear, Item, Special, Weapon
from tinkertable.options.declarations import OptionGroup, Options, option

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
