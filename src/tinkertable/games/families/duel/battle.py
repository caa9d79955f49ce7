# tinkertable: compiled
"""A turn of a battle: its legal actions, and what each does. A variant can override each method."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.families.duel import events, refusals
from tinkertable.games.families.duel.actions import DASH, RETREAT, ROLL, SPECIAL, STEP, USE, argument_of, form_of, pack
from tinkertable.games.families.duel.arena import SLOT_NAMES, WAYS
from tinkertable.games.families.duel.field import Field
from tinkertable.games.families.duel.fighter import Fighter
from tinkertable.games.families.duel.rulebook import ARMOUR, GIVE_DASH, HEAL, SNARE, STRENGTH, Rulebook

#: Caps on what items can add up to, so that each figure fits its place in a key.
_MOST_COUNT: Final[i64] = 99
_MOST_BONUS: Final[i64] = 9_999


@mypyc_attr(allow_interpreted_subclasses=True)
class Battle(Field):
    """A subclass calls `begin_battle`, and says in `end_battle` what the end means."""

    def end_battle(self, victor: i64) -> None:
        """`victor` is a seat, or NONE after too many quiet turns."""
        raise NotImplementedError

    def use_item(self, item: i64) -> None:
        own, effect, amount = self.mover, self.rules.item_effects[item], self.rules.item_amounts[item]
        own.items[item] -= 1
        self.used_item = True
        if effect == HEAL:
            own.health = min(own.health + amount, self.rules.health)
        elif effect == GIVE_DASH:
            own.dashes = min(own.dashes + amount, _MOST_COUNT)
        elif effect == STRENGTH:
            own.strength = min(own.strength + amount, _MOST_BONUS)
        elif effect == ARMOUR:
            own.armour = min(own.armour + amount, _MOST_BONUS)
        elif effect == SNARE:
            self.waiter.dashes -= min(amount, self.waiter.dashes)
        else:
            for row in range(i64(len(own.uses))):
                if own.uses[row] != NONE:
                    own.uses[row] = min(own.uses[row] + amount, _MOST_COUNT)
        self.emit(events.ITEM, own.seat, item, own.slot)

    # Listing the actions

    def _actions(self) -> vec[i64]:
        actions = vec[i64](capacity=16)
        if self.actor is None:
            return actions
        if self.pending_attack != NONE:
            return vec[i64]([pack(ROLL, face) for face in range(1, 7)])
        if self.retreating:
            return vec[i64]([pack(RETREAT, slot) for slot in self.retreat_slots()])
        own = self.mover
        for way in range(i64(WAYS)):
            if self.may_enter(slot := self.arena.neighbour(own.slot, way)):
                actions = append(actions, pack(STEP, slot))
        for way in range(i64(WAYS if own.dashes else 0)):
            if self.may_enter(slot := self.dash_target(way)):
                actions = append(actions, pack(DASH, slot))
        for row in range(i64(len(own.uses))):
            if own.uses[row] > 0 and not self.special_refusal(row):
                actions = append(actions, pack(SPECIAL + row, self.waiter.slot))
        for row in range(i64(len(own.items))):
            if own.items[row] and not self.item_refusal(row):
                actions = append(actions, pack(USE, row))
        return actions

    # Carrying one out

    def apply(self, action: int) -> None:
        packed = i64(action)
        form, argument = form_of(packed), argument_of(packed)
        if form == USE:
            self.use_item(argument)
        elif form == RETREAT:
            self.retreating = False
            self.fall_back(argument, events.RETREAT)
            self.begin_turn()
        elif form == ROLL:
            self.emit(events.DIE, self.mover.seat, place=self.mover.slot, amount=argument)
            self.resolve_attack(self.pending_attack, argument)
        elif self.is_attack(packed):
            self.declare_attack(packed)
        else:
            self.move(argument, form, events.DASH if form == DASH else events.STEP)
            self.end_turn()
            self.begin_turn()

    def move(self, slot: i64, form: i64, event: i64) -> None:
        own = self.mover
        self.emit(event, own.seat, place=slot, origin=own.slot)
        own.came_from = NONE if form == DASH else own.slot
        own.slot = slot
        if form == DASH:
            own.dashes -= 1

    def declare_attack(self, attack: i64) -> None:
        own, form = self.mover, form_of(attack)
        if form >= SPECIAL:
            own.uses[form - SPECIAL] -= 1
            self.emit(events.SPECIAL, own.seat, form - SPECIAL)
        elif form == DASH:
            self.emit(events.DASH, own.seat)
        self.emit(events.ATTACK, own.seat, place=self.waiter.slot, origin=own.slot, detail=self.waiter.seat)
        if self.rules.rolls_damage:
            self.pending_attack, self.actor = attack, CHANCE
        else:
            self.resolve_attack(attack, 0)

    def resolve_attack(self, attack: i64, face: i64) -> None:
        own, victim, form, damage = self.mover, self.waiter, form_of(attack), self.damage(attack, face)
        self.pending_attack = NONE
        victim.health -= min(damage, victim.health)
        own.strength = victim.armour = 0
        self.emit(events.HIT, victim.seat, place=victim.slot, amount=damage, detail=victim.health)
        if form < SPECIAL or self.rules.specials[form - SPECIAL].takes_slot:
            self.move(victim.slot, form, events.TAKE_SLOT)
        if not victim.health:
            self.end_battle(own.seat)
            return
        back = self.knock_back_slot(victim, own.slot)
        self.end_turn()
        victim.just_hit = True
        if damage:
            self.quiet_turns = 0
        if back == NONE:
            self.retreating, self.actor = True, victim.seat
        else:
            self.fall_back(back, events.KNOCK_BACK)
            self.begin_turn()

    def fall_back(self, slot: i64, event: i64) -> None:
        self.emit(event, self.mover.seat, place=slot, origin=self.mover.slot)
        self.mover.slot = slot

    def end_turn(self) -> None:
        self.mover.just_hit = self.used_item = False
        self.mover, self.waiter = self.waiter, self.mover
        if self.quiet_limit:
            self.quiet_turns += 1

    def begin_turn(self) -> None:
        self.actor = self.mover.seat
        if self.shrinks_in == 1:
            self.outer_ring -= 1
            self.shrinks_in = self.shrink_every if self.outer_ring else i64(0)
            self.emit(events.SHRINK, self.mover.seat, amount=self.outer_ring)
        elif self.shrinks_in:
            self.shrinks_in -= 1
        if 0 < self.quiet_limit <= self.quiet_turns:
            self.end_battle(NONE)

    # Names and refusals

    def action_name(self, action: int) -> str:
        form, argument = form_of(action), argument_of(action)
        if form == ROLL:
            return f"roll {argument}"
        if form == USE:
            return f"use {self.rules.item_names[argument]}"
        if form >= SPECIAL:
            return f"special {self.rules.specials[form - SPECIAL].name} {SLOT_NAMES[argument]}"
        verb = ("step", "dash", "retreat")[form]
        return f"{verb} {SLOT_NAMES[argument]}"

    def why_not(self, name: str) -> str:
        return refusals.why_not(self, name)


def equipped(rules: Rulebook, seat: int, slot: int, weapon: int, items: list[int], specials: list[int]) -> Fighter:
    """A fighter at full health. `items` and `specials` list rows of their tables."""
    counts = [items.count(row) for row in range(len(rules.item_names))]
    uses = [int(special.uses) if row in specials else -1 for row, special in enumerate(rules.specials)]
    return Fighter(seat, slot, rules.health, weapon, vec[i64](counts), vec[i64](uses))
