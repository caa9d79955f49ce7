"""Hexagon Battlefield's house rules and presets."""

from collections.abc import Sequence
from typing import Self

from pydantic import model_validator

from tinkertable.common.errors import quoted, suggestion
from tinkertable.engine.game import Preset
from tinkertable.games.families.duel.arena import LARGEST_RADIUS
from tinkertable.games.families.duel.gear import Gear
from tinkertable.games.families.duel.options import SHRINK_HELP, BattleOptions
from tinkertable.options.declarations import OptionGroup, option, quiet_turns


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
        {"shrink_every": 8, "rolled_damage": True},
    ),
    "armed": Preset(
        "Armed", "Both have a dagger, three items and a javelin.", {"equipment": {"red": _ARMED, "blue": _ARMED}}
    ),
    "shrinking": Preset(
        "Shrinking arena", "A ring closes every 6 turns, so nobody can circle for ever.", {"shrink_every": 6}
    ),
}
