# tinkertable: compiled
"""What every part of a plan needs to know about the war, gathered once for a decision."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from tinkertable.games.paperwar.bots.tastes import Tastes
from tinkertable.games.paperwar.geometry.ground import CLOSED, Ground
from tinkertable.games.paperwar.geometry.outline import FAR
from tinkertable.games.paperwar.places import part_of
from tinkertable.games.paperwar.rulebook import Kind
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

#: Of one sort, for one decision. It keeps a turn with a thousand units as quick as one with fifty.
MOST_ORDERS: Final = 8
_SAMPLE: Final = 8
_MOST_TARGETS: Final = 120
_MOST_THREATS: Final = 16
_CROWD: Final = 250
#: In turns without harm.
_LONGEST_LULL: Final = 20


class Order:
    """A legal action, and how much good it does. At 0 or below, a bot would not choose it."""

    def __init__(self, action: i64, value: float) -> None:
        self.action = action
        self.value = value


def punch(kind: Kind) -> float:
    """The damage that it can deal in a turn."""
    total = 0.0
    for attack in kind.attacks:
        total += float(attack)
    for spell in kind.spells:
        if spell.hurts:
            # Spells cost points as well, which takes the edge off them.
            total = max(total, float(spell.amount * kind.rules.spells_per_turn) / (1 + 0.5 * float(spell.cost)))
    return total


def reach_of(kind: Kind) -> float:
    longest = kind.range if kind.attacks else 0.0
    for spell in kind.spells:
        if spell.hurts:
            longest = max(longest, spell.range)
    return longest


def blast_radius(kind: Kind) -> float:
    widest = kind.damage_radius
    for spell in kind.spells:
        widest = max(widest, spell.radius if spell.hurts else 0.0)
    return widest


def worth(unit: Unit) -> float:
    """In points."""
    kind = unit.kind
    return 0.6 * outlay(unit) + 1.5 * float(kind.provides) + 1.2 * punch(kind) + (0.5 if kind.builds else 0.0) + 0.2


def outlay(unit: Unit) -> float:
    """Its price, as far as its figures bear that out. A starting unit can have any price, since nobody paid it."""
    kind = unit.kind
    return min(float(unit.spent), 3 + float(kind.health + kind.provides + kind.transport) + 3 * punch(kind))


class Survey:
    def __init__(self, war: War, tastes: Tastes) -> None:
        self.war = war
        self.tastes = tastes
        self.points = war.points[war.turn]
        self.own: list[Unit] = []
        #: Those on the sheet.
        self.enemies: list[Unit] = []
        self.income: i64 = 0
        self.force = 0.0
        self.enemy_force = 0.0
        #: Whether it has built or upgraded in this turn.
        self.is_spending = False
        armed: list[Unit] = []
        for unit in war.units:
            if unit.seat == war.turn:
                self.own.append(unit)
                self.income += unit.kind.provides
                self.force += punch(unit.kind)
                if unit.acted and unit.attacks_made == 0 and unit.spells_cast == 0 and not unit.frozen:
                    self.is_spending = True
            elif unit.carrier == 0:
                self.enemies.append(unit)
                if unit.kind.attacks or unit.kind.spells:
                    armed.append(unit)
                    self.enemy_force += punch(unit.kind)
        #: Armed enemies that stand for all.
        self.threats = armed[:: len(armed) // _MOST_THREATS + 1]
        #: Some from all over the sheet, so that a shot among a thousand takes little longer to find.
        self.targets = self.enemies[:: len(self.enemies) // _MOST_TARGETS + 1]
        #: A few enemies that stand for all.
        self.sample = self.enemies[:: len(self.enemies) // _SAMPLE + 1]
        #: Searches for a place to fire from that are left. In a crowd most fail, and a plain march does as well.
        self.searches: i64 = 0
        self.priority: i64 = 0
        #: What a point is worth. One of many is less missed.
        self.price = 1 / (1 + float(self.points) / 10)

    def begin_aiming(self, priority: i64) -> None:
        self.priority = priority
        self.searches = 3 * MOST_ORDERS if len(self.war.units) < _CROWD else MOST_ORDERS // 2

    def offer(self, orders: list[Order], action: i64, value: float) -> bool:
        """Adds an action if the rules allow it."""
        if self.war.refusal(action):
            return False
        orders.append(Order(action, value))
        return True

    def can_get_at(self, kind: Kind, ground: Ground, part: i64, enemy: Unit) -> bool:
        """Whether such a unit, in this part of the ground, could ever come within range."""
        if part == CLOSED or (kind.water_attacks and not self.war.touches_water(enemy)):
            return False
        if ground.part_at(enemy.x, enemy.y) == part:
            return True
        gap = ground.parts[part].distance(float(enemy.x), float(enemy.y)) - kind.radius - enemy.kind.radius
        return gap < reach_of(kind) - 8

    def quarry(self, unit: Unit, near: Unit) -> Unit | None:
        """Of the enemies that the unit could get at by itself, the one that is closest to `near`."""
        nearest, least, part = None, FAR, part_of(unit)
        for enemy in self.targets:
            if near.gap(enemy) < least and self.can_get_at(unit.kind, unit.kind.ground, part, enemy):
                nearest, least = enemy, near.gap(enemy)
        return nearest

    def exposure(self, unit: Unit, x: i64, y: i64) -> float:
        """Roughly, its chance of being destroyed there in the enemy's next turn. Its friends draw some of the fire."""
        within, every = 0.0, 0.001
        for enemy in self.threats:
            kind = enemy.kind
            every += punch(kind)
            if enemy.gap_to(x, y, unit.kind.radius) <= reach_of(kind) + kind.move:
                within += punch(kind)
        return min(1.0, self.enemy_force * within / every / (float(self.war.health_left(unit)) + self.force / 2))

    def has_gathered(self) -> bool:
        """Whether its force is large enough to advance, or it has waited too long."""
        tastes = self.tastes
        return self.force >= tastes.gathering * (self.enemy_force + 2) or self.war.quiet_turns > tastes.patience

    def is_soldier(self, unit: Unit) -> bool:
        if unit.kind.is_building or punch(unit.kind) == 0:
            return False
        return unit.kind.provides == 0 or self.calls_up_earners(1.0)

    def calls_up_earners(self, levy: float) -> bool:
        """Those that provide stay at home until the war is going well, or has dragged on."""
        return levy * self.force > 1.5 * self.enemy_force + 2 or levy * float(self.war.round) > 10 or self.is_stalled()

    def is_stalled(self) -> bool:
        return self.war.quiet_turns > _LONGEST_LULL

    def stranded(self) -> list[Unit]:
        """Some of the soldiers that can get at nobody, unless they are carried."""
        found = []
        for unit in self.own:
            if unit.carrier == 0 and not unit.kind.air and not unit.kind.water_only and self.is_soldier(unit):
                kind, part = unit.kind, part_of(unit)
                if not any(self.can_get_at(kind, kind.ground, part, enemy) for enemy in self.sample):
                    found.append(unit)
                    if len(found) == 2 * MOST_ORDERS:
                        break
        return found
