# tinkertable: compiled
"""What every part of a plan needs to know about the war, gathered once for a decision."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from tinkertable.games.paperwar.bots.tastes import Tastes
from tinkertable.games.paperwar.geometry.ground import CLOSED, Ground
from tinkertable.games.paperwar.geometry.outline import FAR
from tinkertable.games.paperwar.places import firing_point, outlook, part_of, site
from tinkertable.games.paperwar.rulebook import BUILDING_RADIUS, Kind
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.sheet import EXACT
from tinkertable.games.paperwar.unit import Unit

#: Of one sort, for one decision. It keeps a turn with a thousand units as quick as one with fifty.
MOST_ORDERS: Final = 8
_SAMPLE: Final = 8
_MOST_TARGETS: Final = 120
_MOST_THREATS: Final = 16
_CROWD: Final = 250
_OFF_THE_SHEET: Final = 10_000
#: In turns without harm.
_LONGEST_LULL: Final = 20


@mypyc_attr(acyclic=True)
class Order:
    """A legal action, and how much good it does. At 0 or below, a bot would not choose it."""

    def __init__(self, action: i64, value: float) -> None:
        self.action = action
        self.value = value


def worth(unit: Unit) -> float:
    """In points."""
    kind = unit.kind
    return 0.6 * outlay(unit) + 1.5 * float(kind.provides) + 1.2 * kind.punch + (0.5 if kind.builds else 0.0) + 0.2


def outlay(unit: Unit) -> float:
    """Its price, as far as its figures bear that out. A starting unit can have any price, since nobody paid it."""
    kind = unit.kind
    return min(float(unit.spent), 3 + float(kind.health + kind.provides + kind.transport) + 3 * kind.punch)


def _some_of(units: list[Unit], most: int) -> list[Unit]:
    return units if len(units) < most else [units[index] for index in range(0, len(units), len(units) // most + 1)]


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
                self.force += unit.kind.punch
                if unit.acted and unit.attacks_made == 0 and unit.spells_cast == 0 and not unit.frozen:
                    self.is_spending = True
            elif unit.carrier == 0:
                self.enemies.append(unit)
                if unit.kind.attacks or unit.kind.spells:
                    armed.append(unit)
                    self.enemy_force += unit.kind.punch
        #: Armed enemies that stand for all.
        self.threats = _some_of(armed, _MOST_THREATS)
        #: Some from all over the sheet, so that a shot among a thousand takes little longer to find.
        self.targets = _some_of(self.enemies, _MOST_TARGETS)
        self._west, self._east, self._north, self._south = i64(_OFF_THE_SHEET), i64(0), i64(_OFF_THE_SHEET), i64(0)
        for enemy in self.enemies:
            self._west, self._east = min(self._west, enemy.x), max(self._east, enemy.x)
            self._north, self._south = min(self._north, enemy.y), max(self._south, enemy.y)
        #: A few enemies that stand for all.
        self.sample = _some_of(self.enemies, _SAMPLE)
        #: Searches for a place to fire from that are left. In a crowd most fail, and a plain march does as well.
        self.searches: i64 = 0
        self.priority: i64 = 0
        #: Some enemy has been in reach of a weapon.
        self.had_a_choice = False
        #: What a point is worth. One of many is less missed.
        self.price = 1 / (1 + float(self.points) / 10)
        self._enemies_ground: Ground | None = None
        self._enemies_part = CLOSED
        self._sites: dict[int, int] = {}
        self._firing_points: dict[int, int] = {}

    def site(self, builder: Unit, kind: Kind) -> i64:
        """Remembered, since most kinds have the same one."""
        key = int((builder.id << 12 | kind.footprint) * 4 + outlook(self.war, kind))
        if (place := self._sites.get(key)) is None:
            place = self._sites[key] = int(site(self.war, builder, kind))
        return place

    def firing_point(self, unit: Unit, target: Unit, reach: float, needs_line: bool) -> i64:
        """Remembered, since each priority asks for many of the same."""
        key = int(((unit.id << 17 | target.id) << 24 | i64(int(2 * reach))) << 1 | i64(needs_line))
        if (place := self._firing_points.get(key)) is None:
            place = self._firing_points[key] = int(firing_point(self.war, unit, target, reach, needs_line))
        return place

    def is_far_from_the_enemy(self, unit: Unit, distance: float) -> bool:
        """A quick test, against a box around all of their centres."""
        x, y = min(max(unit.x, self._west), self._east), min(max(unit.y, self._north), self._south)
        return not unit.is_within(x, y, distance + BUILDING_RADIUS + 1)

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
        return gap < kind.reach - 8

    def has_every_enemy_in(self, ground: Ground, part: i64) -> bool:
        """Of the sample. The last answer that was yes is remembered, since most units share their ground."""
        if ground is self._enemies_ground and part == self._enemies_part:
            return True
        if not all(ground.part_at(enemy.x, enemy.y) == part for enemy in self.sample):
            return False
        self._enemies_ground, self._enemies_part = ground, part
        return True

    def quarry(self, unit: Unit, near: Unit) -> Unit | None:
        """Of the enemies that the unit could get at by itself, the one that is closest to `near`."""
        nearest, least, part = None, FAR, part_of(unit)
        for enemy in self.targets:
            if (gap := near.gap(enemy)) < least and self.can_get_at(unit.kind, unit.kind.ground, part, enemy):
                nearest, least = enemy, gap
        return nearest

    def exposure(self, unit: Unit, x: i64, y: i64) -> float:
        """Roughly, its chance of being destroyed there in the enemy's next turn. Its friends draw some of the fire."""
        within, every = 0.0, 0.001
        for enemy in self.threats:
            kind = enemy.kind
            every += kind.punch
            if enemy.is_within(x, y, kind.reach + kind.move + unit.kind.radius + EXACT):
                within += kind.punch
        return min(1.0, self.enemy_force * within / every / (float(self.war.health_left(unit)) + self.force / 2))

    def has_gathered(self) -> bool:
        """Whether its force is large enough to advance, or it has waited too long."""
        tastes = self.tastes
        return self.force >= tastes.gathering * (self.enemy_force + 2) or self.war.quiet_turns > tastes.patience

    def is_soldier(self, unit: Unit) -> bool:
        if unit.kind.is_building or unit.kind.punch == 0:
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
