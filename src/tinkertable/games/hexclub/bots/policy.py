"""How the bots shop, choose a rival, and decide between sparing and killing, from the tables in force.

Everything is valued in health: what it adds to its owner's side of one battle.
"""

from collections.abc import Mapping
from typing import Any

from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.policy import Policy
from tinkertable.games.families.duel.actions import argument_of, form_of, pack
from tinkertable.games.hexclub.actions import BUY, CHALLENGE, EQUIP, KILL, REST, SELL, SPARE
from tinkertable.games.hexclub.member import Member
from tinkertable.games.hexclub.options import HexclubOptions, ShopItem, ShopWeapon
from tinkertable.games.hexclub.phases import BATTLE, MERCY
from tinkertable.games.hexclub.rules import HexclubState

#: How many battles a weapon or a special move is expected to serve in.
_LASTS = 3
#: Choices within this share of a health bar of the best are as good as it.
_NEAR = 0.06
#: In health for each coin: what a purchase must give to a bot that saves.
_BARGAIN = 2


class ClubPolicy(Policy):
    def __init__(self, options: HexclubOptions, weights: Mapping[str, int]) -> None:
        self._options = options
        self._weights = {name: value / 100 for name, value in weights.items()}
        self._appetites = [self._weights[f"buying {good.name}"] for good in options.goods]
        hits = options.health / max(options.damage.step, 10) * 0.75
        self._powers: list[float] = []
        for good in options.goods:
            if isinstance(good, ShopWeapon):
                self._powers.append(good.bonus * hits)
            elif isinstance(good, ShopItem):
                self._powers.append(good.amount if good.effect in ("heal", "strength", "armour") else 12)
            else:
                # From next door it only replaces a step's attack. From further off it wins a first hit.
                self._powers.append(max(good.damage - options.damage.step * (good.nearest == 1), 0) * good.uses * 0.8)

    def proposals(self, state: Any) -> list[int]:
        if state.phase == BATTLE:
            return []
        if state.phase == MERCY:
            return self._mercy(state)
        return self._trades(state) or self._challenges(state)

    def _power(self, state: HexclubState, member: Member) -> float:
        total = 0.0 if member.weapon == NONE else self._powers[member.weapon]
        for good in range(state.club_rules.first_item, len(self._powers)):
            total += self._powers[good] * min(int(member.pack[good]), 2)
        return total

    def _gain(self, state: HexclubState, member: Member, good: int) -> float:
        """What one more of it would add, over the battles that it lasts."""
        if good < state.club_rules.first_item:
            return _LASTS * max(self._powers[good] - (0 if member.weapon == NONE else self._powers[member.weapon]), 0)
        if good < state.club_rules.first_special:
            return self._powers[good] / (1 + int(member.pack[good]))
        return 0 if member.pack[good] else _LASTS * self._powers[good]

    def _trades(self, state: HexclubState) -> list[int]:
        member, purchases = state.members[state.turn], {}
        offered = [(action, form_of(action), int(argument_of(action))) for action in state.legal_actions()]
        for action, form, good in offered:
            if form == EQUIP and self._gain(state, member, good) > 0:
                return [action]
        for action, form, good in offered:
            if form == SELL and self._is_spare(state, member, good):
                return [action]
            if form == BUY:
                purchases[action] = (
                    self._appetites[good] * self._gain(state, member, good) / int(state.market.prices[good])
                )
        wanted = [action for action, bargain in purchases.items() if bargain > _BARGAIN * self._weights["saving"]]
        return sorted(wanted, key=lambda action: -purchases[action])

    def _is_spare(self, state: HexclubState, member: Member, good: int) -> bool:
        if good < state.club_rules.first_item:
            return member.pack[good] > (good == member.weapon)
        return self._appetites[good] == 0

    def _challenges(self, state: HexclubState) -> list[int]:
        own, last, health = state.members[state.turn], len(self._options.areas) - 1, self._options.health
        merits: dict[int, float] = {
            pack(REST, 0): -0.45 * self._weights["boldness"] if self._options.coins.rest else -9
        }
        for seat in state.standing():
            rival = state.members[seat]
            # Past some lead a win is all but sure, and an easier one is no reason to pass up an advance.
            merit = max(-0.6, min((self._power(state, own) - self._power(state, rival)) / health, 0.3))
            merit -= 0 if state.would_advance(state.turn, seat) else 1
            # A rival in the last area would win the game by winning this.
            merit -= 0.2 if rival.area == last and own.area != last and state.would_advance(seat, state.turn) else 0
            if state.can_challenge(seat):
                merits[pack(CHALLENGE, seat)] = merit
        # A full purse with nothing worth buying gains nothing from more rest.
        if len(merits) > 1 and own.coins > max(good.price for good in self._options.goods):
            del merits[pack(REST, 0)]
        return _near_best(merits)

    def _mercy(self, state: HexclubState) -> list[int]:
        victor, loser, health = state.members[state.victor], state.members[state.loser], self._options.health
        gift = coin = 0.0
        for good, chance in enumerate(state.market.rarities()):
            gift += chance * self._gain(state, victor, good)
            coin += chance * self._powers[good] / int(state.market.usual[good])
        rivals = len(state.standing()) - 1
        loot = coin * int(loser.coins) * (1 + 1 / rivals)
        if loser.weapon != NONE:
            loot += self._gain(state, victor, loser.weapon) + self._powers[loser.weapon] / rivals
        setback = health * (3 if state.club_rules.killed_are_out else 0.25 * int(loser.area)) / rivals
        # Sending back the only rival in reach leaves nobody to advance against.
        others = [seat for seat in state.standing() if seat not in (state.victor, state.loser)]
        strands = victor.area >= 2 and not any(state.would_advance(state.victor, seat) for seat in others)
        delay = 0.3 * health * (int(victor.area) - 1) if strands and not state.club_rules.killed_are_out else 0
        spare, kill = gift * self._weights["mercy"], loot + setback - delay * self._weights["haste"]
        return _near_best({pack(SPARE, 0): spare / health, pack(KILL, 0): kill / health})


def _near_best(merits: dict[int, float]) -> list[int]:
    best = max(merits.values())
    return sorted((action for action, merit in merits.items() if merit >= best - _NEAR), key=lambda one: -merits[one])
