# tinkertable: compiled
"""How the bots weigh a battle, with the numbers and the gear in force."""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.state import State
from tinkertable.games.families.duel.arena import distance
from tinkertable.games.families.duel.battle import Battle
from tinkertable.games.families.duel.fighter import Fighter
from tinkertable.games.families.duel.rulebook import ARMOUR, HEAL, STRENGTH

#: The score of a whole bar of health, whatever the numbers are.
FULL_BAR: Final = 1_500


@mypyc_attr(allow_interpreted_subclasses=True)
class BattleJudge(Judge):
    def score(self, state: State, seat: i64) -> i64:
        battle = cast(Battle, state)
        lead = _reserves(battle, battle.mover) - _reserves(battle, battle.waiter)
        lead = lead * FULL_BAR // battle.rules.health * (1 if battle.mover.seat == seat else -1)
        # Whoever is ahead has the more to gain by closing in.
        far = distance(battle.mover.slot, battle.waiter.slot)
        return lead - far * (12 if lead >= 0 else 3)

    def worth_of_a_win(self) -> i64:
        return 3 * FULL_BAR

    def is_settled(self, state: State) -> bool:
        battle = cast(Battle, state)
        return not battle.retreating and not battle.used_item


def _reserves(battle: Battle, fighter: Fighter) -> i64:
    """In health. What is still in the pack counts for less than it gives, so that it gets used."""
    rules = battle.rules
    total = fighter.health + (fighter.strength + fighter.armour) * 3 // 4
    total += (fighter.dashes if fighter.dashes < 3 else i64(3)) * rules.dash_damage // 3
    for row in range(i64(len(fighter.items))):
        if rules.item_effects[row] in (HEAL, STRENGTH, ARMOUR):
            total += fighter.items[row] * rules.item_amounts[row] // 3
    for row in range(i64(len(fighter.uses))):
        if fighter.uses[row] != NONE:
            total += fighter.uses[row] * rules.specials[row].damage // 6
    return total
