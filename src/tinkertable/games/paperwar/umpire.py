# tinkertable: compiled
"""What is legal. Each check gives the reason why an action is refused, or "" if it is allowed."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64, mypyc_attr

from tinkertable.common.errors import counted, listed
from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import (
    ATTACK,
    BOMBARD,
    BUILD,
    CAST,
    END,
    HEAL,
    LAST_ID,
    LOAD,
    MOVE,
    UNLOAD,
    UPGRADE,
    aim_of,
    inches,
    other_of,
    point,
    point_name,
    unit_of,
    verb_of,
    x_of,
    y_of,
)
from tinkertable.games.paperwar.geometry.ground import CLOSED
from tinkertable.games.paperwar.geometry.outline import length
from tinkertable.games.paperwar.rulebook import FREEZE, HASTE, MEND, TELEPORT, Kind, Spell
from tinkertable.games.paperwar.sheet import EXACT, Sheet
from tinkertable.games.paperwar.unit import Unit


@mypyc_attr(allow_interpreted_subclasses=True)
class Umpire(Sheet):
    def refusal(self, action: i64) -> str:
        """The units that the action names must exist."""
        verb, other, aim = verb_of(action), other_of(action), aim_of(action)
        if verb == END:
            return ""
        unit, x, y = self.unit(unit_of(action)), x_of(aim), y_of(aim)
        if verb == MOVE:
            return self.cannot_move(unit) or self.cannot_move_to(unit, x, y)
        if verb == BUILD:
            kind = self.rules.kinds[other]
            return self.cannot_build(unit, kind) or self.cannot_stand_beside(unit, kind, x, y)
        if verb == UPGRADE:
            return self.cannot_upgrade(unit, self.rules.kinds[other])
        if verb == ATTACK:
            return self.cannot_attack(unit) or self.cannot_hit(unit, self.unit(aim)) or self.cannot_use(unit, other)
        if verb == BOMBARD:
            return self.cannot_attack(unit) or self.cannot_bombard(unit, x, y) or self.cannot_use(unit, other)
        if verb == LOAD:
            return self.cannot_board(unit, self.unit(aim)) or self.is_apart(unit, self.unit(aim))
        if verb == UNLOAD:
            return self.cannot_unload(unit) or self.cannot_unload_at(unit, x, y)
        if verb == CAST:
            spell = self.rules.spells[other]
            return self.cannot_cast(unit, spell) or self.cannot_cast_at(unit, spell, aim)
        return self.cannot_tend(unit, self.unit(aim), verb == HEAL) or self.is_apart(unit, self.unit(aim))

    # Checks that several actions share

    def is_idle(self, unit: Unit) -> str:
        """Why the unit can do nothing at all."""
        if unit.seat != self.turn:
            return f"{unit.title()} is not yours."
        if unit.carrier != 0:
            return f"{unit.title()} is a passenger, and must be unloaded first."
        if unit.frozen:
            return f"{unit.title()} is frozen for this turn."
        return f"{unit.title()} has acted, and can do nothing more this turn." if unit.acted else ""

    def is_busy(self, unit: Unit) -> str:
        """Why the unit can start nothing new."""
        if unit.has_begun_action() and not unit.acted:
            return f"{unit.title()} has begun {'casting' if unit.spells_cast else 'attacking'}, which is its action."
        return self.is_idle(unit)

    def cannot_act(self, unit: Unit) -> str:
        """For any action but an attack."""
        if unit.unloaded:
            return f"{unit.title()} was unloaded this turn, so its only action may be an attack."
        return self.is_unmanned(unit)

    def is_unmanned(self, unit: Unit) -> str:
        if unit.kind.activated and not self.companions(unit):
            return f"{unit.title()} is Activated, so it needs a friendly character next to it."
        return ""

    def is_apart(self, unit: Unit, other: Unit) -> str:
        if self.is_next_to(unit, other):
            return ""
        gap, most = inches(unit.gap(other) + 0.49), inches(self.rules.next_to)
        return f"{unit.title()} is {gap} from {other.title()}, and must be within {most}."

    def cannot_pay(self, cost: i64, what: str) -> str:
        points = self.points[self.turn]
        return f"{what} costs {counted(cost, 'point')}, and you have {points}." if cost > points else ""

    def cannot_stand(self, kind: Kind, x: i64, y: i64, id: i64) -> str:
        """The unit with this id, if there is one, is not in its own way."""
        if kind.ground.part_at(x, y) == CLOSED:
            return f"{kind.name} cannot stand at {point_name(point(x, y))}: {self._what_closes(kind, x, y)}."
        other = self.overlapped(x, y, kind.radius, id)
        return "" if other is None else f"At {point_name(point(x, y))}, {kind.name} would overlap {other.title()}."

    def cannot_stand_beside(self, unit: Unit, kind: Kind, x: i64, y: i64) -> str:
        gap = unit.gap_to(x, y, kind.radius)
        if gap > self.rules.next_to + EXACT:
            most = inches(self.rules.next_to)
            return f"{kind.name} must be within {most} of {unit.title()}, and there the gap is {inches(gap + 0.49)}."
        return self.cannot_stand(kind, x, y, 0)

    def _what_closes(self, kind: Kind, x: i64, y: i64) -> str:
        screens: list[Any] = self.rules.terrain.screens
        for name, screen in screens:
            if screen.holds(float(x), float(y)):
                return f"that is a {name}"
        if kind.water_only:
            return "that is land, and it is Water only"
        if kind.water and not kind.is_building:
            reach = inches(kind.move * self.rules.source.distances.semi_water)
            return f"it is Semi-water, and stays within {reach} of land"
        return "that is water"

    def _cannot_see(self, unit: Unit, x: i64, y: i64, at_unit: bool) -> str:
        screen = self.screen_between(unit.x, unit.y, x, y, at_unit)
        return "" if screen == NONE else f"A {self.rules.terrain.screens[screen][0]} is in the way of {unit.title()}."

    def _is_beyond(self, unit: Unit, gap: float, reach: float) -> str:
        return (
            f"That is {inches(gap + 0.49)} from {unit.title()}, and the range is {inches(reach)}."
            if gap > reach + EXACT
            else ""
        )

    def _is_no_target(self, target: Unit, at_enemy: bool) -> str:
        if target.carrier != 0:
            return f"{target.title()} is inside u{target.carrier}."
        if (target.seat != self.turn) != at_enemy:
            return f"{target.title()} is your own." if at_enemy else f"{target.title()} is not yours."
        return ""

    # Moving

    def cannot_move(self, unit: Unit) -> str:
        if unit.kind.is_building and unit.seat == self.turn:
            return f"{unit.title()} is a building, and cannot move."
        if unit.attacks_made != 0:
            return self.is_busy(unit)
        if unit.stride() < 1:
            return self.is_idle(unit) or f"{unit.title()} has already moved this turn."
        return self.is_idle(unit) or self.is_unmanned(unit)

    def cannot_move_to(self, unit: Unit, x: i64, y: i64) -> str:
        if x == unit.x and y == unit.y:
            return f"{unit.title()} is already there."
        problem = self.cannot_stand(unit.kind, x, y, unit.id)
        if problem or self.route(unit, x, y, unit.stride()) is not None:
            return problem
        if unit.kind.ground.part_at(x, y) != unit.kind.ground.part_at(unit.x, unit.y):
            return f"{unit.title()} has no way to get there."
        straight, can = length(float(x - unit.x), float(y - unit.y)), f"{unit.title()} can move {inches(unit.stride())}"
        if straight > unit.stride():
            return f"That is {inches(straight + 0.49)} away, and {can}."
        return f"The way around is too long or is closed, and {can}."

    # Building and upgrading

    def cannot_build(self, unit: Unit, kind: Kind) -> str:
        if not kind.is_among(unit.kind.builds):
            makers = [one.name for one in self.rules.armies[unit.seat].kinds if kind in one.builds]
            how = f"{makers[0]} builds it" if makers else "it is an upgrade"
            return self.is_idle(unit) or f"{unit.title()} cannot build {kind.name}: {how}."
        problem = self.is_busy(unit) or self.cannot_act(unit)
        if problem:
            return problem
        if unit.kind.is_building and 0 < self.rules.builds_per_building <= unit.built:
            return f"{unit.title()} has built {counted(unit.built, 'unit')} this turn, which is the limit."
        if self.last_id == LAST_ID:
            return f"A game holds at most {int(LAST_ID):,} units."
        return self.cannot_pay(kind.cost, kind.name)

    def cannot_upgrade(self, unit: Unit, kind: Kind) -> str:
        if not kind.is_among(unit.kind.upgrades):
            others = listed([one.name for one in unit.kind.upgrades], "or")
            return (
                self.is_idle(unit) or f"{unit.title()} {f'upgrades only to {others}' if others else 'has no upgrades'}."
            )
        problem = self.is_busy(unit) or self.cannot_act(unit) or self.cannot_pay(kind.cost, kind.name)
        if problem:
            return problem
        if unit.damage >= kind.health + self.power_up(unit, kind):
            return f"{unit.title()} has {unit.damage} damage, which would destroy it as {kind.name}."
        if self.load(unit) > kind.transport:
            return f"As {kind.name}, {unit.title()} would have no room for its passengers."
        if len(self.partners(unit, kind)) < len(kind.joint_sources) - 1:
            return (
                f"{kind.name} needs {listed([one.name for one in kind.joint_sources])} side by side, none having acted."
            )
        return self.cannot_stand(kind, unit.x, unit.y, unit.id)

    def partners(self, unit: Unit, kind: Kind) -> list[Unit]:
        """The others that a joint upgrade would use up. Each is next to the unit, or to another of them."""
        group, wanted = [unit], [source for source in kind.joint_sources if source is not unit.kind]
        for member in group:
            for other in self.near(member.x, member.y, member.kind.radius + self.rules.next_to) if wanted else []:
                if other.kind in wanted and not self.is_busy(other) and not other.unloaded and self.load(other) == 0:
                    wanted.remove(other.kind)
                    group.append(other)
        return group[1:]

    # Attacking

    def cannot_attack(self, unit: Unit) -> str:
        if not unit.kind.attacks:
            return self.is_idle(unit) or f"{unit.title()} has no attack."
        problem = (self.is_busy(unit) if unit.spells_cast != 0 else self.is_idle(unit)) or self.is_unmanned(unit)
        if problem:
            return problem
        if unit.kind.sacrifices and len(self.companions(unit)) < unit.kind.sacrifices:
            return (
                f"{unit.title()} needs {counted(unit.kind.sacrifices, 'friendly character')} next to it to sacrifice."
            )
        if self.fee(unit) > self.points[self.turn]:
            return self.cannot_pay(
                self.fee(unit), f"After {counted(self.rules.free_attackers, 'attacker')}, each further one"
            )
        return ""

    def cannot_hit(self, unit: Unit, target: Unit) -> str:
        problem = self._is_no_target(target, True) or self._is_beyond(unit, unit.gap(target), self.range_left(unit))
        if not problem and unit.kind.water_attacks and not self.touches_water(target):
            return f"{unit.title()} can attack only what is in the water or touching the shore."
        return problem or self._cannot_see(unit, target.x, target.y, True)

    def cannot_bombard(self, unit: Unit, x: i64, y: i64) -> str:
        problem = self._is_beyond(unit, unit.gap_to(x, y, 0.0), self.range_left(unit))
        if not problem and unit.kind.water_attacks and self.distance_to_water(x, y) > self.rules.shore:
            return f"{unit.title()} can aim only at the water or the shore."
        return problem or self._cannot_see(unit, x, y, False)

    def cannot_use(self, unit: Unit, sacrifice: i64) -> str:
        if unit.kind.sacrifices == 0:
            return f"{unit.title()} attacks without a sacrifice." if sacrifice else ""
        companions = self.companions(unit)
        if sacrifice == 0:
            return f"{unit.title()} must sacrifice a character. Add, for example, “using u{companions[0].id}”."
        if self.unit(sacrifice) not in companions:
            return f"The sacrifice must be a friendly character next to {unit.title()}."
        return ""

    # Repair and heal

    def cannot_tend(self, unit: Unit, target: Unit, heals: bool) -> str:
        verb = "heal" if heals else "repair"
        problem = self.is_busy(unit) or self._is_no_target(target, False)
        if problem:
            return problem
        if (unit.kind.heal if heals else unit.kind.repair) == 0:
            return f"{unit.title()} cannot {verb}."
        if target is unit:
            return f"{unit.title()} cannot {verb} itself."
        if target.kind.is_building == heals:
            return f"Buildings are repaired and characters are healed, so {target.title()} cannot be {verb}ed."
        if unit.tended != 0 and unit.tended != target.id:
            return f"{unit.title()} has worked on u{unit.tended} this turn, and may work on only one unit."
        if target.damage == 0:
            return f"{target.title()} has no damage."
        return self.cannot_pay(self.rules.repair_cost, f"To {verb}")

    # Transports

    def cannot_board(self, unit: Unit, transport: Unit) -> str:
        problem = self.is_busy(unit) or self._is_no_target(transport, False)
        if problem:
            return problem
        if transport.kind.transport == 0 or transport is unit:
            return f"{transport.title()} cannot carry {'itself' if transport is unit else 'anyone'}."
        if unit.kind.is_building or unit.kind.air:
            return (
                f"{unit.title()} is {'a building' if unit.kind.is_building else 'an Air unit'}, and cannot be carried."
            )
        if unit.unloaded:
            return f"{unit.title()} was unloaded this turn, and cannot board again."
        if self.load(unit) > 0:
            return f"{unit.title()} has passengers of its own."
        room = transport.kind.transport - self.load(transport)
        if unit.kind.size > room:
            size, left = int(unit.kind.size) / 100, int(room) / 100
            return f"{unit.title()} has size {size:g}, and {transport.title()} has room for {left:g}."
        return ""

    def cannot_unload(self, unit: Unit) -> str:
        if unit.carrier == 0:
            return f"{unit.title()} is not a passenger."
        transport = self.unit(unit.carrier)
        if unit.boarded_late:
            return f"{transport.title()} has thrown its load for this turn."
        return self.is_busy(transport)

    def cannot_unload_at(self, unit: Unit, x: i64, y: i64) -> str:
        transport, kind = self.unit(unit.carrier), unit.kind
        if not transport.kind.is_launcher:
            return self.cannot_stand_beside(transport, kind, x, y)
        first = transport.landing
        if (
            first != NONE
            and length(float(x - x_of(first)), float(y - y_of(first))) > 2 * kind.radius + self.rules.next_to
        ):
            return f"A launcher throws one load a turn, so {unit.title()} must land next to {point_name(first)}."
        beyond = self._is_beyond(transport, transport.gap_to(x, y, kind.radius), transport.kind.range)
        return beyond or self.cannot_stand(kind, x, y, 0)

    # Magic

    def cannot_cast(self, unit: Unit, spell: Spell) -> str:
        if spell not in unit.kind.spells:
            return (
                self.is_idle(unit)
                or f"{spell.name} is {spell.row.colour.capitalize()} magic, which {unit.title()} lacks."
            )
        problem = (self.is_busy(unit) if unit.attacks_made != 0 else self.is_idle(unit)) or self.cannot_act(unit)
        return problem or self.cannot_pay(spell.cost, spell.name)

    def cannot_cast_at(self, unit: Unit, spell: Spell, aim: i64) -> str:
        if spell.at_point:
            x, y = x_of(aim), y_of(aim)
            problem = self._is_beyond(unit, unit.gap_to(x, y, 0.0), spell.range)
            if spell.effect == TELEPORT:
                return problem or self.cannot_stand(unit.kind, x, y, unit.id)
            return problem or self._cannot_see(unit, x, y, False)
        target = self.unit(aim)
        problem = self._is_no_target(target, spell.at_enemy) or self._is_beyond(unit, unit.gap(target), spell.range)
        if problem:
            return problem
        if spell.effect == MEND and target.damage == 0:
            return f"{target.title()} has no damage."
        if spell.effect == FREEZE and target.frozen:
            return f"{target.title()} is already frozen."
        if spell.effect == HASTE and (not target.moved or target.has_begun_action() or target is unit):
            return f"{spell.name} is for another character that has moved and has not acted."
        return self._cannot_see(unit, target.x, target.y, True) if spell.needs_line else ""
