# tinkertable: compiled
"""The battle's rules, for the duel and the club alike. Each is a method, so that a variant can override it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, cast

from librt.strings import BytesWriter, write_i16_le
from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE, State
from tinkertable.games.families.duel import events, refusals
from tinkertable.games.families.duel.actions import DASH, RETREAT, ROLL, SPECIAL, STEP, USE, argument_of, form_of, pack
from tinkertable.games.families.duel.arena import SLOT_NAMES, WAYS, Arena, distance, in_line
from tinkertable.games.families.duel.fighter import Fighter
from tinkertable.games.families.duel.rulebook import (
    ARMOUR,
    FOE_ON_EDGE,
    GIVE_DASH,
    HEAL,
    IN_LINE,
    JUST_HIT,
    OFF_LINE,
    SNARE,
    STRENGTH,
    WOUNDED,
    Rulebook,
)

if TYPE_CHECKING:
    from tinkertable.engine.game import Game

#: What items can pile up to, so that a key has room for it.
_MOST_COUNT: Final[i64] = 99
_MOST_BONUS: Final[i64] = 9_999


@mypyc_attr(allow_interpreted_subclasses=True)
class Battle(State):
    """A subclass calls `begin_battle`, and says in `end_battle` what the end means."""

    def __init__(self, game: Game, arena: Arena, first: Fighter, second: Fighter) -> None:
        super().__init__(game)
        self.rules: Rulebook = cast(Any, game).rules
        self.begin_battle(arena, first, second, 0, 0)

    def begin_battle(self, arena: Arena, first: Fighter, second: Fighter, shrink_every: i64, quiet_limit: i64) -> None:
        self.arena = arena
        #: Whose turn it is, and the other. A victim that must choose its retreat is already the mover.
        self.mover = first
        self.waiter = second
        first.dashes = second.dashes = self.rules.dashes
        self.actor = first.seat
        self.retreating = False
        self.used_item = False
        #: The attack that waits for its die.
        self.pending_attack: i64 = NONE
        self.outer_ring: i64 = arena.radius
        self.shrink_every = shrink_every
        #: 0 if it never will again.
        self.shrinks_in: i64 = shrink_every
        self.quiet_limit = quiet_limit
        self.quiet_turns: i64 = 0

    def end_battle(self, victor: i64) -> None:
        """With the victor's seat, or NONE after too many quiet turns."""
        raise NotImplementedError

    # Moving

    def is_open(self, slot: i64) -> bool:
        return self.arena.ring(slot) <= self.outer_ring

    def may_enter(self, slot: i64) -> bool:
        """A closed slot can be entered only to attack, or on the way in from a ring further out."""
        if slot == NONE:
            return False
        return (
            self.is_open(slot) or slot == self.waiter.slot or self.arena.ring(slot) < self.arena.ring(self.mover.slot)
        )

    def dash_target(self, way: i64) -> i64:
        """Exactly two slots in a straight line, and not through the opponent."""
        between = self.arena.neighbour(self.mover.slot, way)
        return NONE if between == NONE or between == self.waiter.slot else self.arena.neighbour(between, way)

    def knock_back_slot(self, victim: Fighter, taken: i64) -> i64:
        """Where a hit sends it while its attacker is on `taken`, or NONE if it chooses."""
        old = victim.came_from
        if old == NONE or old == taken or distance(old, victim.slot) != 1 or not self.is_open(old):
            return NONE
        return old

    def retreat_slots(self) -> list[int]:
        around = [int(self.arena.neighbour(self.mover.slot, way)) for way in range(WAYS)]
        free = [slot for slot in around if slot != NONE and slot != self.waiter.slot]
        return [slot for slot in free if self.is_open(slot)] or free

    # Attacking

    def is_attack(self, action: i64) -> bool:
        form = form_of(action)
        return form >= SPECIAL or (form <= DASH and argument_of(action) == self.waiter.slot)

    def damage(self, attack: i64, face: i64) -> i64:
        """`face` is the die's, or 0 when damage is not rolled."""
        form, rules, attacker = form_of(attack), self.rules, self.mover
        if form >= SPECIAL:
            damage = rules.specials[form - SPECIAL].damage
        else:
            damage = rules.step_damage if form == STEP else rules.dash_damage
            if attacker.weapon != NONE:
                damage += rules.weapon_bonuses[attacker.weapon]
        damage += attacker.strength
        if face:
            damage = damage * (500 + rules.spread * (2 * face - 7)) // 500
        return damage - self.waiter.armour if damage > self.waiter.armour else i64(0)

    def condition_holds(self, condition: i64) -> bool:
        own, foe = self.mover, self.waiter
        if condition == IN_LINE or condition == OFF_LINE:
            return in_line(own.slot, foe.slot) == (condition == IN_LINE)
        if condition == JUST_HIT:
            return own.just_hit
        if condition == WOUNDED:
            return 2 * own.health <= self.rules.health
        if condition == FOE_ON_EDGE:
            return foe.slot != self.arena.centre and self.arena.ring(foe.slot) >= self.outer_ring
        return own.slot == self.arena.centre

    def can_play_special(self, row: i64) -> bool:
        if self.mover.uses[row] <= 0:
            return False
        special, far = self.rules.specials[row], distance(self.mover.slot, self.waiter.slot)
        return special.nearest <= far <= special.furthest and self.condition_holds(special.condition)

    # Items

    def would_work(self, item: i64) -> bool:
        effect = self.rules.item_effects[item]
        if effect == HEAL:
            return self.mover.health < self.rules.health
        if effect == SNARE:
            return self.waiter.dashes > 0
        return effect in (GIVE_DASH, STRENGTH, ARMOUR) or self.mover.knows_specials()

    def use_item(self, item: i64) -> None:
        own, effect, amount = self.mover, self.rules.item_effects[item], self.rules.item_amounts[item]
        own.items[item] -= 1
        self.used_item = True
        if effect == HEAL:
            own.health = _at_most(own.health + amount, self.rules.health)
        elif effect == GIVE_DASH:
            own.dashes = _at_most(own.dashes + amount, _MOST_COUNT)
        elif effect == STRENGTH:
            own.strength = _at_most(own.strength + amount, _MOST_BONUS)
        elif effect == ARMOUR:
            own.armour = _at_most(own.armour + amount, _MOST_BONUS)
        elif effect == SNARE:
            self.waiter.dashes -= _at_most(amount, self.waiter.dashes)
        else:
            for row in range(i64(len(own.uses))):
                if own.uses[row] != NONE:
                    own.uses[row] = _at_most(own.uses[row] + amount, _MOST_COUNT)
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
            if own.uses[row] > 0 and self.can_play_special(row):
                actions = append(actions, pack(SPECIAL + row, self.waiter.slot))
        for row in range(i64(len(own.items))):
            if own.items[row] and not self.used_item and self.would_work(row):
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
        victim.health -= _at_most(damage, victim.health)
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

    # Words, copies and keys

    def action_name(self, action: int) -> str:
        form, argument = form_of(action), argument_of(action)
        if form == ROLL:
            return f"roll {argument}"
        if form == USE:
            return f"use {self.rules.item_names[argument]}"
        verb = (
            f"special {self.rules.specials[form - SPECIAL].name}"
            if form >= SPECIAL
            else ("step", "dash", "retreat")[form]
        )
        return f"{verb} {SLOT_NAMES[argument]}"

    def why_not(self, name: str) -> str:
        return refusals.why_not(self, name)

    def _copy_to(self, twin: State) -> None:
        super()._copy_to(twin)
        other = cast(Battle, twin)
        other.rules = self.rules
        other.arena = self.arena
        other.mover = self.mover.copy()
        other.waiter = self.waiter.copy()
        other.retreating = self.retreating
        other.used_item = self.used_item
        other.pending_attack = self.pending_attack
        other.outer_ring = self.outer_ring
        other.shrink_every = self.shrink_every
        other.shrinks_in = self.shrinks_in
        other.quiet_limit = self.quiet_limit
        other.quiet_turns = self.quiet_turns

    def _write_key(self, key: BytesWriter) -> None:
        flags: i64 = (1 if self.retreating else 0) + (2 if self.used_item else 0)
        write_i16_le(key, i16((self.shrinks_in * 8 + self.outer_ring) * 4 + flags))
        write_i16_le(key, i16(self.pending_attack))
        write_i16_le(key, i16(self.quiet_turns))
        self.mover.write_key(key, True)
        self.waiter.write_key(key, False)


def _at_most(number: i64, most: i64) -> i64:
    return number if number < most else most


def equipped(rules: Rulebook, seat: int, slot: int, weapon: int, items: list[int], specials: list[int]) -> Fighter:
    """At full health. `items` and `specials` list rows of their tables."""
    counts = [items.count(row) for row in range(len(rules.item_names))]
    uses = [int(special.uses) if row in specials else -1 for row, special in enumerate(rules.specials)]
    return Fighter(seat, slot, rules.health, weapon, vec[i64](counts), vec[i64](uses))
