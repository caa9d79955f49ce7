# tinkertable: compiled
"""The club's rules. Its battles are played by the class that it extends."""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.families.duel.actions import argument_of, form_of, pack
from tinkertable.games.families.duel.battle import equipped
from tinkertable.games.families.duel.display.narration import SEAT_NAMES
from tinkertable.games.families.duel.fighter import Fighter
from tinkertable.games.hexclub import events, refusals, views
from tinkertable.games.hexclub.actions import (
    BUY,
    CHALLENGE,
    CHEAPER,
    DEARER,
    EQUIP,
    GIFT,
    KILL,
    REST,
    RESTOCK,
    SELL,
    SPARE,
    VERBS,
)
from tinkertable.games.hexclub.club import Club
from tinkertable.games.hexclub.member import Member
from tinkertable.games.hexclub.phases import (
    BATTLE,
    FIRST_GIFT,
    MARKET_FALL,
    MARKET_RISE,
    MARKET_STOCK,
    MERCY,
    SECOND_GIFT,
    TURN,
)

#: A victor does not advance by beating a member who is this many areas behind.
TOO_FAR_BEHIND: Final = 2


@mypyc_attr(allow_interpreted_subclasses=True)
class HexclubState(Club):
    # Trading

    def receive(self, member: Member, good: i64) -> None:
        member.pack[good] += 1
        if good < self.club_rules.first_item and member.weapon == NONE:
            member.weapon = good

    def trade(self, form: i64, good: i64) -> None:
        member = self.members[self.turn]
        if form == BUY:
            paid = self.market.buy(good)
            member.coins -= paid
            self.receive(member, good)
            self.emit(events.BUY, self.turn, good, amount=paid)
        elif form == SELL:
            paid = self.market.sell(good)
            member.coins += paid
            member.give_up(good)
            self.emit(events.SELL, self.turn, good, amount=paid)
        else:
            member.weapon = good
            self.emit(events.EQUIP, self.turn, good)

    def rest(self) -> None:
        self.members[self.turn].coins += self.club_rules.rest_coins
        self.emit(events.REST, self.turn, amount=self.club_rules.rest_coins)
        self.next_turn()

    # Battles

    def challenge(self, seat: i64) -> None:
        """Begins a battle on the board of the challenger's area. The challenged member moves first."""
        area = self.members[self.turn].area
        arena = self.club_rules.arenas[area]
        # The lower seat starts on the left.
        first = self.fighter_for(seat, arena.start(1 if seat > self.turn else 0))
        second = self.fighter_for(self.turn, arena.start(0 if seat > self.turn else 1))
        self.phase = BATTLE
        self.emit(events.CHALLENGE, self.turn, place=area, detail=seat)
        self.begin_battle(arena, first, second, self.club_rules.shrink_every[area], self.club_rules.call_off_after)

    def fighter_for(self, seat: int, slot: int) -> Fighter:
        member = self.members[seat]
        items, specials = int(self.club_rules.first_item), int(self.club_rules.first_special)
        carried = [good - items for good in range(items, specials) for _ in range(member.pack[good])]
        known = [good - specials for good in range(specials, len(member.pack)) if member.pack[good]]
        return equipped(self.rules, seat, slot, member.weapon, carried, known)

    def use_item(self, item: i64) -> None:
        self.members[self.mover.seat].give_up(self.club_rules.first_item + item)
        super().use_item(item)

    def would_advance(self, victor: i64, loser: i64) -> bool:
        return self.members[victor].area - self.members[loser].area < TOO_FAR_BEHIND

    def end_battle(self, victor: i64) -> None:
        if victor == NONE:
            self.emit(events.CALLED_OFF, self.turn)
            self.next_turn()
            return
        self.victor, self.loser = victor, self.mover.seat + self.waiter.seat - victor
        self.phase, self.actor, self.idle_turns = FIRST_GIFT, CHANCE, -1
        member = self.members[victor]
        if not self.would_advance(victor, self.loser):
            self.emit(events.NO_ADVANCE, victor, detail=self.loser)
        elif member.area == len(self.club_rules.arenas) - 1:
            self.finish((victor,), "came through the last area")
        else:
            member.area += 1
            self.emit(events.ADVANCE, victor, place=member.area)

    def draw_gift(self, good: i64) -> None:
        """A gift that cannot be kept is paid in coins, at what the shop usually gives for it."""
        member, coins = self.members[self.victor], i64(0)
        if self.has_room_for(member, good):
            self.receive(member, good)
        else:
            coins = 1 + self.market.usual[good] * self.market.resale // 100
            member.coins += coins
        self.emit(events.GIFT, self.victor, good, amount=coins)
        if self.phase == FIRST_GIFT:
            self.phase, self.actor = MERCY, self.victor
        else:
            self.next_turn()

    def spare(self) -> None:
        self.emit(events.SPARE, self.victor, detail=self.loser)
        self.phase, self.actor = SECOND_GIFT, CHANCE

    def kill(self) -> None:
        victor, loser = self.members[self.victor], self.members[self.loser]
        weapon = loser.weapon
        self.emit(events.KILL, self.victor, weapon, amount=loser.coins, detail=self.loser)
        victor.coins += loser.coins
        if weapon != NONE:
            loser.give_up(weapon)
            if self.has_room_for(victor, weapon):
                self.receive(victor, weapon)
        loser.coins, loser.area, loser.out = 0, 0, self.club_rules.killed_are_out
        if len(self.standing()) == 1:
            self.finish((self.victor,), "last member left")
        else:
            self.next_turn()

    # Turns and rounds

    def next_turn(self) -> None:
        self.victor, self.loser = NONE, NONE
        self.market.close_turn()
        self.idle_turns = self.idle_turns + 1 if self.club_rules.idle_limit else i64(0)
        later = [seat for seat in self.standing() if seat > self.turn]
        if later:
            self.phase, self.turn, self.actor = TURN, later[0], later[0]
        else:
            self.phase, self.turn, self.actor = MARKET_RISE, self.standing()[0], CHANCE
            self.truce = False
            self.market.close_round()
            self.catch_up()
        if 0 < self.club_rules.idle_limit <= self.idle_turns:
            self.finish((), "too long without a victory")

    def catch_up(self) -> None:
        """A leader with nobody in reach could never advance, so the nearest rival moves up each round."""
        ranked = sorted(self.standing(), key=lambda seat: -int(self.members[seat].area))
        if not self.would_advance(ranked[0], ranked[1]):
            self.members[ranked[1]].area += 1
            self.emit(events.CATCH_UP, ranked[1], place=self.members[ranked[1]].area)

    def move_market(self, form: i64, good: i64) -> None:
        if form == RESTOCK:
            self.market.restock(good)
            self.emit(events.RESTOCK, self.turn, good)
            self.phase, self.actor = TURN, self.turn
            return
        self.market.shock(good, form == DEARER)
        self.emit(events.DEARER if form == DEARER else events.CHEAPER, self.turn, good, amount=self.market.prices[good])
        self.phase = MARKET_FALL if form == DEARER else MARKET_STOCK

    # For the engine

    def _actions(self) -> vec[i64]:
        if self.phase == BATTLE or self.actor is None:
            return super()._actions()
        if self.phase == MERCY:
            return vec[i64]([pack(SPARE, 0), pack(KILL, 0)])
        goods = len(self.club_rules.names)
        if self.phase != TURN:
            drawn = {MARKET_RISE: DEARER, MARKET_FALL: CHEAPER, MARKET_STOCK: RESTOCK}.get(int(self.phase), GIFT)
            return vec[i64]([pack(drawn, good) for good in range(goods)])
        member = self.members[self.turn]
        actions = vec[i64]([pack(CHALLENGE, seat) for seat in self.standing() if self.can_challenge(seat)])
        for good in range(i64(goods)):
            if not self.purchase_refusal(member, good):
                actions = append(actions, pack(BUY, good))
            if member.pack[good] and not self.sale_refusal(member, good):
                actions = append(actions, pack(SELL, good))
            if member.pack[good] and not self.equip_refusal(member, good):
                actions = append(actions, pack(EQUIP, good))
        return append(actions, pack(REST, 0))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.actor == CHANCE and self.phase in (MARKET_STOCK, FIRST_GIFT, SECOND_GIFT):
            return list(zip(self.legal_actions(), self.market.rarities(), strict=True))
        return super().chance_outcomes()

    def apply(self, action: int) -> None:
        form, argument = form_of(action), argument_of(action)
        if form < BUY:
            super().apply(action)
        elif form <= EQUIP:
            self.trade(form, argument)
        elif form == GIFT:
            self.draw_gift(argument)
        elif form <= RESTOCK:
            self.move_market(form, argument)
        elif form == CHALLENGE:
            self.challenge(argument)
        elif form == REST:
            self.rest()
        elif form == SPARE:
            self.spare()
        else:
            self.kill()

    def action_name(self, action: int) -> str:
        form, argument = form_of(action), argument_of(action)
        if form < BUY:
            return super().action_name(action)
        verb = VERBS[form - BUY]
        if form == CHALLENGE:
            return f"{verb} {argument}"
        return verb if form > CHALLENGE else f"{verb} {self.club_rules.names[argument]}"

    def parse(self, name: str) -> int:
        by_name = {f"challenge {word.casefold()}": f"challenge {seat}" for seat, word in enumerate(SEAT_NAMES)}
        return super().parse(by_name.get(name.casefold(), name))

    def why_not(self, name: str) -> str:
        return super().why_not(name) if self.phase == BATTLE else refusals.why_not(self, name)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        return views.club_view(self)

    def is_out(self, seat: int) -> bool:
        return self.members[seat].out
