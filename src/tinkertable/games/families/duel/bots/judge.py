# tinkertable: compiled
"""How the bots weigh a battle, with the numbers and the gear in force."""

from collections.abc import Mapping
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
    def __init__(self, weights: Mapping[str, int]) -> None:
        self._chase: i64 = 12 * weights["chasing"] // 100
        self._approach: i64 = 3 * weights["closing in"] // 100
        self._centre: i64 = weights["centre"]
        self._initiative: i64 = weights["initiative"]
        self._dashes: i64 = weights["dashes"]
        self._items: i64 = weights["items"]
        self._specials: i64 = weights["special moves"]

    def score(self, state: State, seat: i64) -> i64:
        battle = cast(Battle, state)
        mover, waiter, centre = battle.mover, battle.waiter, battle.arena.centre
        far, lead = distance(mover.slot, waiter.slot), self._reserves(battle, mover) - self._reserves(battle, waiter)
        lead = lead * FULL_BAR // battle.rules.health
        lead += (distance(waiter.slot, centre) - distance(mover.slot, centre)) * self._centre // 5
        # At an odd distance, it is the other who must step within reach or give ground.
        lead += self._initiative // 2 if far % 2 == 1 else -(self._initiative // 2)
        lead *= 1 if mover.seat == seat else -1
        # Whoever is ahead has the more to gain by closing in.
        return lead - far * (self._chase if lead >= 0 else self._approach)

    def worth_of_a_win(self) -> i64:
        return 3 * FULL_BAR

    def is_settled(self, state: State) -> bool:
        battle = cast(Battle, state)
        return not battle.retreating and not battle.used_item

    def _reserves(self, battle: Battle, fighter: Fighter) -> i64:
        """In health. What is still in the pack counts for less than it gives, so that it gets used."""
        rules = battle.rules
        total = fighter.health + (fighter.strength + fighter.armour) * 3 // 4
        total += (fighter.dashes if fighter.dashes < 3 else i64(3)) * rules.dash_damage * self._dashes // 300
        for row in range(i64(len(fighter.items))):
            if fighter.items[row] and rules.item_effects[row] in (HEAL, STRENGTH, ARMOUR):
                total += fighter.items[row] * rules.item_amounts[row] * self._items // 300
        for row in range(i64(len(fighter.uses))):
            if fighter.uses[row] != NONE:
                total += fighter.uses[row] * rules.specials[row].damage * self._specials // 600
        return total


class JudgeBySeat(Judge):
    def __init__(self, judges: list[BattleJudge]) -> None:
        self._judges = judges

    def score(self, state: State, seat: i64) -> i64:
        return self._judges[seat].score(state, seat)

    def worth_of_a_win(self) -> i64:
        return self._judges[0].worth_of_a_win()

    def is_settled(self, state: State) -> bool:
        return self._judges[0].is_settled(state)
