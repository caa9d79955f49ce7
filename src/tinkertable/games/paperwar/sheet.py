# tinkertable: compiled
"""What is on the paper, and the measurements that the rules take on it."""

from __future__ import annotations

from typing import Any, Final, Self, final

from librt.strings import BytesWriter, write_i64_le
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import State
from tinkertable.games.paperwar.geometry.ground import CLOSED, Post
from tinkertable.games.paperwar.geometry.outline import FAR, length
from tinkertable.games.paperwar.geometry.routes import GRAZE, Leg, shortest
from tinkertable.games.paperwar.rulebook import Kind, Rulebook
from tinkertable.games.paperwar.unit import Unit

#: A tolerance, so that rounding cannot refuse a gap that is exactly a range.
EXACT: Final = 1e-9


@mypyc_attr(allow_interpreted_subclasses=True)
class Sheet(State):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.rules: Rulebook = game.rules
        #: In order of id.
        self.units: list[Unit] = []
        self.last_id: i64 = 0
        self.turn: i64 = 0
        self.round: i64 = 1
        self.points = vec[i64]([0] * int(self.rules.players))
        #: Each seat's highest Water power-up, and then its highest Air one.
        self.power_ups = vec[i64]([0] * int(2 * self.rules.players))
        #: A bit for each seat that has lost.
        self.out: i64 = 0
        #: Units that have attacked this turn.
        self.attackers: i64 = 0
        #: Whole turns since the last harm. It is -1 during a turn in which harm was done.
        self.quiet_turns: i64 = 0
        # The next three are caches, so that a change of turn need not visit every unit.
        #: By seat, the sum of Provides.
        self.provided = vec[i64]([0] * int(self.rules.players))
        #: The ids of the units that have had a part in this turn.
        self.stirred: set[int] = set()
        #: A bit for each seat that may have a frozen or shielded unit.
        self.bewitched: i64 = 0

    def is_out(self, seat: int) -> bool:
        return self.out >> i64(seat) & 1 != 0

    @final
    def find(self, id: i64) -> Unit | None:
        low, high = i64(0), i64(len(self.units))
        while low < high:
            middle = (low + high) // 2
            unit = self.units[middle]
            if unit.id == id:
                return unit
            if unit.id < id:
                low = middle + 1
            else:
                high = middle
        return None

    @final
    def unit(self, id: i64) -> Unit:
        found = self.find(id)
        assert found is not None
        return found

    def power_up(self, unit: Unit, kind: Kind) -> i64:
        water = self.power_ups[2 * unit.seat] if kind.water else i64(0)
        return water + (self.power_ups[2 * unit.seat + 1] if kind.air else i64(0))

    def health(self, unit: Unit) -> i64:
        return unit.kind.health + self.power_up(unit, unit.kind)

    def health_left(self, unit: Unit) -> i64:
        return self.health(unit) - unit.damage

    def strength(self, unit: Unit, attack: i64) -> i64:
        return i64(unit.kind.attacks[attack]) + self.power_up(unit, unit.kind)

    def income(self, seat: i64) -> i64:
        total = self.provided[seat]
        return min(total, self.rules.most_income) if self.rules.most_income else total

    def fee(self, unit: Unit) -> i64:
        """What an attack by it would cost now."""
        is_free = unit.attacks_made != 0 or self.attackers < self.rules.free_attackers
        return i64(0) if is_free else self.rules.attack_fee

    def attack_that_reaches(self, unit: Unit, gap: float) -> i64:
        """The first of the unit's unused attacks that reaches across this gap, or NONE."""
        for attack in range(i64(len(unit.kind.attacks))):
            if unit.attacks_made >> attack & 1 == 0 and gap <= unit.kind.ranges[attack] + EXACT:
                return attack
        return NONE

    def range_left(self, unit: Unit) -> float:
        """The longest range among the unit's unused attacks."""
        longest = 0.0
        for attack in range(i64(len(unit.kind.attacks))):
            if unit.attacks_made >> attack & 1 == 0:
                longest = max(longest, unit.kind.ranges[attack])
        return longest

    def is_next_to(self, unit: Unit, other: Unit) -> bool:
        return unit.gap(other) <= self.rules.next_to + EXACT

    @final
    def near(self, x: i64, y: i64, distance: float) -> list[Unit]:
        """The discs that come this close to a point."""
        return [unit for unit in self.units if unit.is_within(x, y, distance + EXACT) and unit.carrier == 0]

    def companions(self, unit: Unit) -> list[Unit]:
        """The friendly characters next to it."""
        near = self.near(unit.x, unit.y, unit.kind.radius + self.rules.next_to)
        return [other for other in near if other.seat == unit.seat and other is not unit and not other.kind.is_building]

    def passengers(self, transport: Unit) -> list[Unit]:
        return [unit for unit in self.units if unit.carrier == transport.id] if transport.kind.transport else []

    def load(self, transport: Unit) -> i64:
        total: i64 = 0
        if not transport.kind.transport:
            return 0
        for passenger in self.passengers(transport):
            total += passenger.kind.size
        return total

    @final
    def overlapped(self, x: i64, y: i64, radius: float, id: i64) -> Unit | None:
        """A unit, other than the one with this id, that a disc here would overlap."""
        for unit in self.units:
            if unit.is_within(x, y, radius - EXACT) and unit.carrier == 0 and unit.id != id:
                return unit
        return None

    def distance_to_water(self, x: i64, y: i64) -> float:
        water, least = self.rules.water, FAR
        if water.part_at(x, y) != CLOSED:
            return 0.0
        for part in water.parts:
            least = min(least, part.distance(float(x), float(y)))
        return least

    def touches_water(self, unit: Unit) -> bool:
        return self.distance_to_water(unit.x, unit.y) - unit.kind.radius <= self.rules.shore

    def screen_between(self, x: i64, y: i64, to_x: i64, to_y: i64, at_unit: bool) -> i64:
        """The mountain or wall that blocks a line, or NONE. Only a unit in the air can have its centre in one."""
        for index in range(i64(len(self.rules.screens))):
            screen = self.rules.screens[index]
            if screen.is_crossed(float(x), float(y), float(to_x), float(to_y)):
                flown_over = screen.holds(float(x), float(y)) or (at_unit and screen.holds(float(to_x), float(to_y)))
                if not flown_over:
                    return index
        return NONE

    def discs_in_the_way(self, unit: Unit, limit: float) -> list[Post]:
        """The enemies' discs, each grown by the unit's radius, since a route is that of its centre."""
        if unit.kind.air:
            return []
        radius = unit.kind.radius
        return [
            Post(float(other.x), float(other.y), other.kind.radius + radius - GRAZE)
            for other in self.units
            if other.seat != unit.seat and other.carrier == 0 and other.is_within(unit.x, unit.y, limit + radius)
        ]

    def route(self, unit: Unit, x: i64, y: i64, limit: float) -> Leg | None:
        if length(float(x - unit.x), float(y - unit.y)) > limit + 1:
            return None
        return shortest(unit.kind.ground, self.discs_in_the_way(unit, limit), unit.x, unit.y, x, y, limit)

    def _copy_to(self, twin: Self) -> None:
        super()._copy_to(twin)
        twin.rules = self.rules
        twin.units = [unit.copy() for unit in self.units]
        twin.last_id = self.last_id
        twin.turn = self.turn
        twin.round = self.round
        twin.points = self.points[:]
        twin.power_ups = self.power_ups[:]
        twin.out = self.out
        twin.attackers = self.attackers
        twin.quiet_turns = self.quiet_turns
        twin.provided = self.provided[:]
        twin.stirred = set(self.stirred)
        twin.bewitched = self.bewitched

    def _write_key(self, key: BytesWriter) -> None:
        write_i64_le(key, self.last_id | self.out << 17 | self.attackers << 23 | (self.quiet_turns + 1) << 40)
        write_i64_le(key, self.round)
        for points in self.points:
            write_i64_le(key, points)
        for unit in self.units:
            unit.write_key(key)
