# tinkertable: compiled
"""Two fighters in an arena: where each may go, and what its attacks deal. A variant can override each method."""

from __future__ import annotations

from typing import Any, Self

from librt.strings import BytesWriter, write_i16_le
from mypy_extensions import i16, i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import State
from tinkertable.games.families.duel.actions import DASH, SPECIAL, STEP, argument_of, form_of
from tinkertable.games.families.duel.arena import WAYS, Arena, distance, in_line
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


@mypyc_attr(allow_interpreted_subclasses=True)
class Field(State):
    def __init__(self, game: Any, arena: Arena, first: Fighter, second: Fighter) -> None:
        super().__init__(game)
        self.rules: Rulebook = game.rules
        self.begin_battle(arena, first, second, 0, 0)

    def begin_battle(self, arena: Arena, first: Fighter, second: Fighter, shrink_every: i64, quiet_limit: i64) -> None:
        self.arena = arena
        #: The fighter whose turn it is, and its opponent. A victim that must choose its retreat is already the mover.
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
        #: Turns until the arena next shrinks, or 0 if it never will again.
        self.shrinks_in: i64 = shrink_every
        self.quiet_limit = quiet_limit
        self.quiet_turns: i64 = 0

    # Moving

    def is_open(self, slot: i64) -> bool:
        return self.arena.ring(slot) <= self.outer_ring

    def may_enter(self, slot: i64) -> bool:
        """A closed slot can be entered only to attack, or on the way in from a ring further out."""
        if slot == NONE:
            return False
        if self.is_open(slot) or slot == self.waiter.slot:
            return True
        return self.arena.ring(slot) < self.arena.ring(self.mover.slot)

    def dash_target(self, way: i64) -> i64:
        """Exactly two slots in a straight line, and not through the opponent."""
        between = self.arena.neighbour(self.mover.slot, way)
        return NONE if between == NONE or between == self.waiter.slot else self.arena.neighbour(between, way)

    def knock_back_slot(self, victim: Fighter, taken: i64) -> i64:
        """Where a hit sends the victim while its attacker is on `taken`, or NONE if the victim chooses."""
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

    def special_refusal(self, row: i64) -> str:
        """Why not, as a template that `refusals` fills in, or "" if it may be played."""
        if self.mover.uses[row] <= 0:
            return "You have used up {name} in this battle."
        special, far = self.rules.specials[row], distance(self.mover.slot, self.waiter.slot)
        if not special.nearest <= far <= special.furthest:
            return "{name} needs your opponent {range}."
        return "" if self.condition_holds(special.condition) else "{name} works only if {condition}."

    # Items

    def item_refusal(self, item: i64) -> str:
        """Why the mover cannot use an item that it holds, as a template that `refusals` fills in, or "" if it can."""
        if self.used_item:
            return "You may use only one item a turn."
        return "" if self.would_work(item) else "{name} would do nothing now."

    def would_work(self, item: i64) -> bool:
        effect = self.rules.item_effects[item]
        if effect == HEAL:
            return self.mover.health < self.rules.health
        if effect == SNARE:
            return self.waiter.dashes > 0
        return effect in (GIVE_DASH, STRENGTH, ARMOUR) or self.mover.knows_specials()

    def _copy_to(self, twin: Self) -> None:
        super()._copy_to(twin)
        twin.rules = self.rules
        twin.arena = self.arena
        twin.mover = self.mover.copy()
        twin.waiter = self.waiter.copy()
        twin.retreating = self.retreating
        twin.used_item = self.used_item
        twin.pending_attack = self.pending_attack
        twin.outer_ring = self.outer_ring
        twin.shrink_every = self.shrink_every
        twin.shrinks_in = self.shrinks_in
        twin.quiet_limit = self.quiet_limit
        twin.quiet_turns = self.quiet_turns

    def _write_key(self, key: BytesWriter) -> None:
        flags: i64 = (1 if self.retreating else 0) + (2 if self.used_item else 0)
        write_i16_le(key, i16((self.shrinks_in * 8 + self.outer_ring) * 4 + flags))
        write_i16_le(key, i16(self.pending_attack))
        write_i16_le(key, i16(self.quiet_turns))
        self.mover.write_key(key, True)
        self.waiter.write_key(key, False)
