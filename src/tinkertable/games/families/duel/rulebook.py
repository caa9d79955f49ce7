# tinkertable: compiled
"""The battle's numbers and tables in force, in the form that the compiled rules read."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.fields.kinds import Shared
from tinkertable.games.families.duel.gear import CONDITIONS, EFFECTS

if TYPE_CHECKING:
    from tinkertable.games.families.duel.gear import Special
    from tinkertable.games.families.duel.options import BattleOptions

# In the order of `gear.EFFECTS`, and then of `gear.CONDITIONS`.
HEAL: Final = 0
GIVE_DASH: Final = 1
STRENGTH: Final = 2
ARMOUR: Final = 3
SNARE: Final = 4
RECHARGE: Final = 5

IN_LINE: Final = 0
OFF_LINE: Final = 1
JUST_HIT: Final = 2
WOUNDED: Final = 3
FOE_ON_EDGE: Final = 4
FROM_CENTRE: Final = 5


class SpecialMove:
    def __init__(self, row: Special) -> None:
        self.name: str = row.name
        self.damage: i64 = row.damage
        self.condition: i64 = CONDITIONS.index(row.condition)
        self.nearest: i64 = row.nearest
        self.furthest: i64 = row.furthest
        self.takes_slot: bool = row.takes_slot
        self.uses: i64 = row.uses


class Rulebook(Shared):
    def __init__(self, options: BattleOptions) -> None:
        super().__init__(options)
        self.health: i64 = options.health
        self.dashes: i64 = options.dashes
        self.step_damage: i64 = options.damage.step
        self.dash_damage: i64 = options.damage.dash
        self.rolls_damage: bool = options.rolled_damage
        self.spread: i64 = options.damage.spread
        self.weapon_bonuses = vec[i64]([weapon.bonus for weapon in options.weapons])
        self.item_names: list[str] = [item.name for item in options.items]
        self.item_effects = vec[i64]([EFFECTS.index(item.effect) for item in options.items])
        self.item_amounts = vec[i64]([item.amount for item in options.items])
        self.specials = [SpecialMove(row) for row in options.specials]
