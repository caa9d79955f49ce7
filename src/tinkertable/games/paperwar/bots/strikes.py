# tinkertable: compiled
"""Attacks and harmful spells, and the moves that bring them to bear."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import ATTACK, BOMBARD, CAST, MOVE, pack, x_of, y_of
from tinkertable.games.paperwar.bots.survey import MOST_ORDERS, Order, Survey, worth
from tinkertable.games.paperwar.bots.tastes import ARMED, DEAREST, ECONOMY
from tinkertable.games.paperwar.places import can_reach, spot_beside
from tinkertable.games.paperwar.rulebook import BLAST, FREEZE, Spell
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

_TARGETS_TRIED: Final = 3
#: A shot from where it stands comes before an equal one that needs a move.
_AFTER_A_MOVE: Final = 0.9
#: No bot pays more for a shot than its harm divided by this.
_LEAST_THRIFT: Final = 0.25


@mypyc_attr(acyclic=True)
class _Weapon:
    def __init__(self, reach: float, damage: i64, radius: float, cost: float, spell: Spell | None) -> None:
        self.reach, self.damage, self.radius, self.cost = reach, damage, radius, cost
        self.spell = spell
        self.needs_line = spell is None or spell.needs_line
        self.sacrifice: i64 = 0

    def net(self, survey: Survey, harm: float) -> float:
        tastes, spell = survey.tastes, self.spell
        liking = (1.0 if spell is None else tastes.spells[spell.number]) * (tastes.blasts if self.radius > 0 else 1.0)
        return (harm - self.cost * tastes.thrift) * liking


def strikes(survey: Survey, priority: i64) -> list[Order]:
    survey.begin_aiming(priority)
    orders: list[Order] = []
    for unit in survey.own:
        if unit.acted or unit.carrier != 0:
            continue
        if unit.kind.attacks and unit.spells_cast == 0 and survey.war.fee(unit) <= survey.points:
            _attack(survey, unit, orders)
        for spell in unit.kind.spells:
            if (spell.hurts or spell.effect == FREEZE) and not survey.war.cannot_cast(unit, spell):
                weapon = _Weapon(spell.range, spell.amount, spell.radius, float(spell.cost) * survey.price, spell)
                _aim(survey, unit, weapon, orders)
        if len(orders) >= 2 * MOST_ORDERS:
            break
    return orders


def cheapest_companion(war: War, unit: Unit) -> Unit | None:
    cheapest = None
    for other in war.companions(unit):
        if cheapest is None or worth(other) < worth(cheapest):
            cheapest = other
    return cheapest


def _attack(survey: Survey, unit: Unit, orders: list[Order]) -> None:
    war, kind = survey.war, unit.kind
    reach = war.range_left(unit)
    cost = float(war.fee(unit)) * survey.price + (0.3 * worth(unit) if kind.sacrifices_self else 0.0)
    weapon = _Weapon(reach, war.strength(unit, war.attack_that_reaches(unit, reach)), kind.damage_radius, cost, None)
    if kind.activated or kind.sacrifices:
        companion = cheapest_companion(war, unit)
        if companion is None:
            _man(survey, unit, orders)
            return
        if kind.sacrifices:
            weapon.sacrifice = companion.id
            weapon.cost += float(kind.sacrifices) * worth(companion) * (0.3 + 0.7 * survey.price)
    _aim(survey, unit, weapon, orders)


def _man(survey: Survey, gun: Unit, orders: list[Order]) -> None:
    """Sends an unarmed character to stand by a gun that has something to shoot at."""
    war = survey.war
    if all(war.cannot_hit(gun, enemy) for enemy in survey.sample):
        return
    for unit in survey.own:
        is_spare = unit.carrier == 0 and unit.kind.punch == 0 and unit.kind.transport == 0
        if is_spare and unit.gap(gun) < unit.stride():
            place = spot_beside(war, gun, unit.kind, unit.id, float(unit.x), float(unit.y))
            if can_reach(war, unit, place):
                survey.offer(orders, pack(MOVE, unit.id, 0, place), 0.3)
                return


def _urgency(survey: Survey, target: Unit) -> float:
    """What the plan's priority adds to an enemy's worth."""
    kind, priority = target.kind, survey.priority
    if priority == DEAREST or target.seat == survey.war.turn:
        return 0.0
    if priority == ECONOMY:
        return 3.0 * float(kind.provides) + (6.0 if kind.is_building and kind.builds else 0.0)
    is_threat = priority == ARMED or survey.own[0].gap(target) < kind.reach + kind.move
    return 4.0 * kind.punch if is_threat else 0.0


def _harm(survey: Survey, target: Unit, damage: i64) -> float:
    war = survey.war
    left, dealt = war.health_left(target), damage - target.shield
    value = worth(target) + _urgency(survey, target) + 2.0 * float(war.load(target)) / 100
    # Each wound brings the end nearer, so the share is of the health that is left.
    return value if dealt >= left else 0.7 * value * float(dealt) / float(left)


def _value(survey: Survey, unit: Unit, weapon: _Weapon, target: Unit) -> float:
    spell = weapon.spell
    if spell is not None and spell.effect == FREEZE:
        return (
            0.0
            if target.frozen
            else target.kind.punch + (1.0 if target.kind.is_building and target.kind.builds else 0.0)
        )
    if weapon.radius == 0:
        return _harm(survey, target, weapon.damage)
    total = 0.0
    for other in survey.war.near(target.x, target.y, weapon.radius):
        total += _harm(survey, other, weapon.damage) * (-1.3 if other.seat == unit.seat else 1.0)
    return total


def _aim(survey: Survey, unit: Unit, weapon: _Weapon, orders: list[Order]) -> None:
    """Offers its best shot from where it stands, and the move to a better one."""
    war, stride = survey.war, unit.stride() if survey.searches > 0 else 0.0
    if survey.is_far_from_the_enemy(unit, weapon.reach + stride):
        return
    direct, direct_value = unit, -1e9
    distant: list[Order] = []
    for target in survey.sample if weapon.radius > 0 else survey.targets:
        if not target.is_within(unit.x, unit.y, weapon.reach + stride + unit.kind.radius + 1):
            continue
        gap = unit.gap(target) + (target.kind.radius if weapon.radius > 0 else 0.0)
        if gap > weapon.reach + stride:
            continue
        survey.had_a_choice = True
        # The nearer of two equals is the more dangerous, and the easier to get at.
        value = _value(survey, unit, weapon, target) * (1 - gap / 20_000)
        if value <= direct_value or (
            weapon.spell is None and unit.kind.water_attacks and not war.touches_water(target)
        ):
            continue
        if gap <= weapon.reach and not (weapon.needs_line and _is_screened(war, unit, target, weapon)):
            direct, direct_value = target, value
        elif stride >= 1 and value > _LEAST_THRIFT * weapon.cost:
            _keep_best(distant, Order(target.id, value * _AFTER_A_MOVE))
    if direct is not unit:
        survey.offer(orders, _shot(unit, weapon, direct), weapon.net(survey, direct_value))
    for choice in distant:
        if choice.value > direct_value and survey.searches > 0:
            target = war.unit(choice.action)
            reach = weapon.reach - (target.kind.radius if weapon.radius > 0 else 0.0)
            place = survey.firing_point(unit, target, reach, weapon.needs_line)
            if place != NONE:
                value = weapon.net(survey, choice.value) - _risk(survey, unit, place)
                if survey.offer(orders, pack(MOVE, unit.id, 0, place), value):
                    break
            survey.searches -= 1


def _risk(survey: Survey, unit: Unit, place: i64) -> float:
    if survey.tastes.caution == 0 or survey.war.quiet_turns > survey.tastes.patience:
        return 0.0
    added = survey.exposure(unit, x_of(place), y_of(place)) - survey.exposure(unit, unit.x, unit.y)
    return survey.tastes.caution * worth(unit) * max(0.0, added)


def _is_screened(war: War, unit: Unit, target: Unit, weapon: _Weapon) -> bool:
    return war.screen_between(unit.x, unit.y, target.x, target.y, weapon.radius == 0) != NONE


def _keep_best(best: list[Order], order: Order) -> None:
    index = len(best)
    while index > 0 and best[index - 1].value < order.value:
        index -= 1
    if index < _TARGETS_TRIED:
        best.insert(index, order)
        if len(best) > _TARGETS_TRIED:
            best.pop()


def _shot(unit: Unit, weapon: _Weapon, target: Unit) -> i64:
    spell = weapon.spell
    if spell is not None:
        return pack(CAST, unit.id, spell.number, target.place() if spell.effect == BLAST else target.id)
    if weapon.radius > 0:
        return pack(BOMBARD, unit.id, weapon.sacrifice, target.place())
    return pack(ATTACK, unit.id, weapon.sacrifice, target.id)
