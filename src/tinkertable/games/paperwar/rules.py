# tinkertable: compiled
"""What each action does."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar import events
from tinkertable.games.paperwar.actions import (
    ATTACK,
    BOMBARD,
    BUILD,
    CAST,
    END,
    LOAD,
    MOVE,
    UNLOAD,
    UPGRADE,
    aim_of,
    other_of,
    unit_of,
    verb_of,
    x_of,
    y_of,
)
from tinkertable.games.paperwar.rulebook import BLAST, FREEZE, HASTE, MEND, SHIELD, TELEPORT, Kind, Spell
from tinkertable.games.paperwar.umpire import Umpire
from tinkertable.games.paperwar.unit import Unit


@mypyc_attr(allow_interpreted_subclasses=True)
class War(Umpire):
    def apply(self, action: int) -> None:
        verb, other, aim = verb_of(action), other_of(action), aim_of(action)
        if verb == END:
            self.end_turn()
            return
        unit = self.unit(unit_of(action))
        if verb == MOVE:
            self.move(unit, aim)
        elif verb == BUILD:
            self.build(unit, self.rules.kinds[other], aim)
        elif verb == UPGRADE:
            self.upgrade(unit, self.rules.kinds[other])
        elif verb == ATTACK or verb == BOMBARD:
            self.attack(unit, aim, other)
        elif verb == LOAD:
            self.board(unit, self.unit(aim))
        elif verb == UNLOAD:
            self.unload(unit, aim)
        elif verb == CAST:
            self.cast(unit, self.rules.spells[other], aim)
        else:
            self.tend(unit, self.unit(aim))

    def _tell(self, kind: i64, unit: Unit, amount: i64 = 0, origin: i64 = NONE) -> None:
        if unit.seat == self.turn:
            self.stirred.add(int(unit.id))
        self.emit(kind, unit.seat, unit.kind.number, unit.place(), amount, origin, unit.id)

    # A turn

    def begin_turn(self) -> None:
        seat, income = self.turn, self.income(self.turn)
        self.actor = int(seat)
        self.points[seat] += income
        if self.bewitched >> seat & 1:
            self.bewitched ^= 1 << seat
            for unit in self.units:
                if unit.seat == seat:
                    unit.shield, unit.acted = 0, unit.frozen
                    self.stirred.add(int(unit.id))
        self.emit(events.INCOME, seat, NONE, NONE, income)

    def end_turn(self) -> None:
        seat = self.turn
        for id in self.stirred:
            if (unit := self.find(id)) is not None:
                unit.rest()
        self.stirred.clear()
        self.emit(events.END, seat, self.rules.armies[seat].number, NONE, self.income(seat), NONE, self.round)
        self.attackers = 0
        self.quiet_turns += 1
        if 0 < self.rules.quiet_limit <= self.quiet_turns:
            self.stalemate()
            return
        while True:
            self.turn = (self.turn + 1) % self.rules.players
            if self.turn == 0:
                self.round += 1
            if not self.is_out(self.turn):
                break
        self.begin_turn()

    def stalemate(self) -> None:
        if not self.rules.larger_army_wins_stalemate:
            self.finish((), "too many turns without harm")
            return
        sizes = [0] * int(self.rules.players)
        for unit in self.units:
            sizes[unit.seat] += int(unit.kind.cost)
        largest = [seat for seat, size in enumerate(sizes) if size == max(sizes) and not self.is_out(seat)]
        if len(largest) == 1:
            self.finish(largest, "the larger army in a stalemate")
        else:
            self.finish((), "equal armies in a stalemate")

    # Moving, building and upgrading

    def move(self, unit: Unit, place: i64) -> None:
        # Only a wizard can use the rest of its Move later, so only its route is measured again.
        route = self.route(unit, x_of(place), y_of(place), unit.stride()) if unit.kind.spells else None
        if route is not None:
            unit.travelled += route.cost
        unit.moved = True
        origin = unit.place()
        self._put(unit, place)
        self._tell(events.MOVE, unit, 0, origin)

    def _put(self, unit: Unit, place: i64) -> None:
        unit.x, unit.y = x_of(place), y_of(place)
        for passenger in self.passengers(unit):
            passenger.x, passenger.y = unit.x, unit.y

    def add(self, seat: i64, kind: Kind, place: i64) -> Unit:
        self.last_id += 1
        unit = Unit(self.last_id, seat, kind, x_of(place), y_of(place))
        self.units.append(unit)
        self.provided[seat] += kind.provides
        self._count_power_up(unit)
        return unit

    def build(self, builder: Unit, kind: Kind, place: i64) -> None:
        self.points[self.turn] -= kind.cost
        builder.acted = not builder.kind.is_building
        if self.rules.builds_per_building:
            builder.built += 1
        unit = self.add(self.turn, kind, place)
        unit.acted = True
        self._tell(events.DOER, builder)
        self._tell(events.MADE, unit, unit.spent)

    def upgrade(self, unit: Unit, kind: Kind) -> None:
        self.points[self.turn] -= kind.cost
        self._tell(events.DOER, unit)
        for partner in self.partners(unit, kind):
            unit.spent += partner.spent
            self.units.remove(partner)
        unit.kind, unit.acted = kind, True
        unit.spent += kind.cost
        self._tell(events.UPGRADED, unit)
        self._tell(events.MADE, unit, unit.spent)
        # The old unit may have been a fountain, or the last builder.
        self.settle()

    # Attacking

    def attack(self, unit: Unit, aim: i64, sacrifice: i64) -> None:
        kind, fee = unit.kind, self.fee(unit)
        target = None if kind.damage_radius > 0 else self.unit(aim)
        gap = unit.gap_to(x_of(aim), y_of(aim), 0.0) if target is None else unit.gap(target)
        attack = self.attack_that_reaches(unit, gap)
        self._tell(events.ATTACK, unit, 0, aim if target is None else target.place())
        if fee:
            self.points[self.turn] -= fee
            self._tell(events.FEE, unit, fee)
        if unit.attacks_made == 0:
            self.attackers += 1
        unit.attacks_made |= 1 << attack
        unit.acted = unit.attacks_made == (1 << i64(len(kind.attacks))) - 1
        strength = self.strength(unit, attack)
        for victim in self.victims(unit, sacrifice):
            self._tell(events.SACRIFICED, victim)
            self.units.remove(victim)
        if target is None:
            self._tell(events.BLAST, unit)
        self.hurt(unit, self.near(x_of(aim), y_of(aim), kind.damage_radius) if target is None else [target], strength)

    def victims(self, unit: Unit, sacrifice: i64) -> list[Unit]:
        """The units sacrificed: the one named, the oldest companions if more are needed, and perhaps the attacker."""
        victims = []
        if sacrifice:
            others = [other for other in self.companions(unit) if other.id != sacrifice]
            victims = [self.unit(sacrifice), *others[: unit.kind.sacrifices - 1]]
        return [*victims, unit] if unit.kind.sacrifices_self else victims

    def hurt(self, attacker: Unit, targets: list[Unit], strength: i64) -> None:
        dealt: i64 = 0
        for target in targets:
            stopped, left = min(target.shield, strength), self.health_left(target)
            damage = strength - stopped
            target.shield -= stopped
            target.damage += damage
            if target.seat != attacker.seat:
                dealt += min(damage, left)
            if damage:
                self.quiet_turns = -1
            self._tell(events.HIT, target, damage, left - min(damage, left))
        self._tell(events.DEALT, attacker, dealt)
        self.settle()

    # Losing

    def settle(self) -> None:
        """Erases what is destroyed, which may end a power-up and so destroy more, and then whoever has lost."""
        while True:
            lost = [unit for unit in self.units if self._is_lost(unit)]
            for unit in lost:
                self._tell(events.DESTROYED, unit)
                self.units.remove(unit)
                self.quiet_turns = -1
            lifelines: i64 = 0
            for index in range(i64(len(self.power_ups))):
                self.power_ups[index] = 0
            for seat in range(self.rules.players):
                self.provided[seat] = 0
            for unit in self.units:
                self._count_power_up(unit)
                self.provided[unit.seat] += unit.kind.provides
                lifelines |= i64(unit.kind.is_lifeline) << unit.seat
            if not any(self._is_lost(unit) for unit in self.units):
                break
        beaten = ((1 << self.rules.players) - 1) & ~lifelines
        if beaten != self.out:
            self._put_out(beaten)

    def _is_lost(self, unit: Unit) -> bool:
        return (unit.damage > 0 and self.health_left(unit) <= 0) or (
            unit.carrier != 0 and self.find(unit.carrier) is None
        )

    def _count_power_up(self, unit: Unit) -> None:
        kind, water = unit.kind, 2 * unit.seat
        if (kind.water_power or kind.air_power) and unit.carrier == 0:
            self.power_ups[water] = max(self.power_ups[water], kind.water_power)
            self.power_ups[water + 1] = max(self.power_ups[water + 1], kind.air_power)

    def _put_out(self, beaten: i64) -> None:
        for seat in range(self.rules.players):
            if (beaten & ~self.out) >> seat & 1:
                self.provided[seat] = 0
                self.emit(events.OUT, seat)
        self.out = beaten
        self.units = [unit for unit in self.units if not self.is_out(unit.seat)]
        left = [int(seat) for seat in range(self.rules.players) if not self.is_out(seat)]
        if len(left) <= 1:
            self.finish(left, "the last army standing" if left else "the last armies fell together")
        elif self.is_out(self.turn):
            self.end_turn()

    # Repair and heal

    def tend(self, worker: Unit, target: Unit) -> None:
        repairs = target.kind.is_building
        removed = min(target.damage, worker.kind.repair if repairs else worker.kind.heal)
        self.points[self.turn] -= self.rules.repair_cost
        worker.tended = target.id
        target.damage -= removed
        self._tell(events.DOER, worker)
        self._tell(events.REPAIRED if repairs else events.HEALED, target, removed)

    # Transports

    def board(self, unit: Unit, transport: Unit) -> None:
        self._tell(events.DOER, unit)
        self._tell(events.LOADED, transport)
        unit.carrier, unit.boarded_late = transport.id, transport.landing != NONE
        self._put(unit, transport.place())
        if unit.kind.water_power or unit.kind.air_power:
            self.settle()

    def unload(self, unit: Unit, place: i64) -> None:
        transport = self.unit(unit.carrier)
        if transport.kind.is_launcher and transport.landing == NONE:
            transport.landing = place
        unit.carrier, unit.unloaded = 0, True
        self._put(unit, place)
        self._count_power_up(unit)
        self._tell(events.DOER, transport)
        self._tell(events.THROWN if transport.kind.is_launcher else events.UNLOADED, unit, 0, transport.place())

    # Magic

    def cast(self, unit: Unit, spell: Spell, aim: i64) -> None:
        self.points[self.turn] -= spell.cost
        unit.spells_cast += 1
        unit.moved, unit.acted = False, unit.spells_cast == self.rules.spells_per_turn
        self._tell(events.CAST, unit, spell.number, aim if spell.at_point else self.unit(aim).place())
        self._tell(events.MAGIC + spell.colour, unit)
        if spell.effect == TELEPORT:
            self._put(unit, aim)
        elif spell.effect == BLAST:
            self.hurt(unit, self.near(x_of(aim), y_of(aim), spell.radius), spell.amount)
        elif spell.hurts:
            self.hurt(unit, [self.unit(aim)], spell.amount)
        else:
            self.bewitch(self.unit(aim), spell)

    def bewitch(self, target: Unit, spell: Spell) -> None:
        self.bewitched |= 1 << target.seat
        if spell.effect == FREEZE:
            target.frozen = True
        elif spell.effect == MEND:
            target.damage -= min(target.damage, spell.amount)
        elif spell.effect == SHIELD:
            target.shield = max(target.shield, spell.amount)
        elif spell.effect == HASTE:
            target.moved, target.travelled = False, 0.0
        self._tell(events.BEWITCHED, target, spell.number)
