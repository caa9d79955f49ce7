# tinkertable: compiled
"""The club between battles: its members, its market, and what a member may do."""

from __future__ import annotations

from typing import Any, Self

from librt.strings import BytesWriter, write_i32_le
from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.families.duel.battle import Battle, equipped
from tinkertable.games.hexclub.market import MOST_OF_A_GOOD, opening_market
from tinkertable.games.hexclub.member import Member
from tinkertable.games.hexclub.phases import BATTLE, MARKET_RISE
from tinkertable.games.hexclub.rulebook import ClubRulebook


@mypyc_attr(allow_interpreted_subclasses=True)
class Club(Battle):
    def __init__(self, game: Any) -> None:
        club_rules: ClubRulebook = game.club_rules
        options, arena = club_rules.source, club_rules.arenas[0]
        # A `Battle` needs two fighters, so these stand in until the first challenge.
        idle = [equipped(game.rules, seat, arena.start(seat), -1, [], []) for seat in range(2)]
        super().__init__(game, arena, idle[0], idle[1])
        self.club_rules = club_rules
        self.members = [
            Member(options.coins.start + (options.coins.late if seat else 0), vec[i64]([0] * len(club_rules.names)))
            for seat in range(options.players)
        ]
        self.market = opening_market([good.price for good in options.goods], options.coins.resale)
        self.phase: i64 = MARKET_RISE
        self.actor = CHANCE
        #: Whose turn it is in the club. In a battle, the challenger.
        self.turn: i64 = 0
        self.victor: i64 = NONE
        self.loser: i64 = NONE
        self.idle_turns: i64 = 0
        self.truce: bool = options.truce

    def has_room_for(self, member: Member, good: i64) -> bool:
        return member.pack[good] < (1 if good >= self.club_rules.first_special else MOST_OF_A_GOOD)

    # Each refusal is a template that `refusals` fills in, or "". The last two are for a good that the member holds.

    def purchase_refusal(self, member: Member, good: i64) -> str:
        if not self.has_room_for(member, good):
            return "You cannot hold another {name}."
        if self.market.stock[good] <= 0:
            return "{name} is sold out."
        return "{name} costs {price}, and you have {coins}." if member.coins < self.market.prices[good] else ""

    def sale_refusal(self, member: Member, good: i64) -> str:
        return "" if self.market.takes(good) else "The price of {name} is too low for the shop to take one."

    def equip_refusal(self, member: Member, good: i64) -> str:
        if good == member.weapon:
            return "{name} is equipped already."
        return "" if good < self.club_rules.first_item else "Only a weapon is equipped. The rest is always ready."

    def can_challenge(self, seat: i64) -> bool:
        return seat != self.turn and not self.truce

    def standing(self) -> list[int]:
        return [seat for seat, member in enumerate(self.members) if not member.out]

    def _copy_to(self, twin: Self) -> None:
        super()._copy_to(twin)
        twin.club_rules = self.club_rules
        twin.members = [member.copy() for member in self.members]
        twin.market = self.market.copy()
        twin.phase = self.phase
        twin.turn = self.turn
        twin.victor = self.victor
        twin.loser = self.loser
        twin.idle_turns = self.idle_turns
        twin.truce = self.truce

    def _write_key(self, key: BytesWriter) -> None:
        for number in (self.phase, self.turn, self.victor, self.loser, self.idle_turns):
            write_i32_le(key, i32(number))
        key.append(1 if self.truce else 0)
        for member in self.members:
            write_i32_le(key, i32(member.coins))
            write_i32_le(key, i32((member.weapon + 1) * 32 + member.area * 2 + (1 if member.out else 0)))
            for count in member.pack:
                key.append(count)
        for good in range(i64(len(self.market.prices))):
            write_i32_le(key, i32(self.market.prices[good] * 16 + self.market.stock[good]))
        if self.phase == BATTLE:
            super()._write_key(key)
