"""What everyone sees of the club. It has no secrets."""

from typing import Any

from tinkertable.engine.listener import NONE
from tinkertable.games.families.duel.views import battle_view
from tinkertable.games.hexclub.club import Club
from tinkertable.games.hexclub.member import Member
from tinkertable.games.hexclub.phases import BATTLE, PHASE_NAMES


def club_view(state: Club) -> dict[str, Any]:
    market = state.market
    return {
        "phase": PHASE_NAMES[state.phase],
        "turn": state.turn,
        "truce": state.truce,
        "victor": None if state.victor == NONE else state.victor,
        "loser": None if state.loser == NONE else state.loser,
        "members": [member_view(state, member) for member in state.members],
        "shop": {
            name: {
                "price": market.prices[good],
                "offer": market.offer(good) if market.takes(good) else None,
                "stock": market.stock[good],
                "history": [prices[good] for prices in market.past],
            }
            for good, name in enumerate(state.club_rules.names)
        },
        "battle": battle_view(state) if state.phase == BATTLE else None,
    }


def member_view(state: Club, member: Member) -> dict[str, Any]:
    names, items, specials = state.club_rules.names, state.club_rules.first_item, state.club_rules.first_special

    def held(first: int, stop: int) -> dict[str, int]:
        return {names[good]: member.pack[good] for good in range(first, stop) if member.pack[good]}

    return {
        "area": member.area,
        "coins": member.coins,
        "out": member.out,
        "weapon": None if member.weapon == NONE else names[member.weapon],
        "weapons": held(0, items),
        "items": held(items, specials),
        "specials": held(specials, len(names)),
    }
