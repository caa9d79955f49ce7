# tinkertable: compiled
"""Repairs, healing, and the spells that help."""

from __future__ import annotations

from math import floor

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import CAST, HEAL, REPAIR, pack
from tinkertable.games.paperwar.bots.survey import MOST_ORDERS, Order, Survey, worth
from tinkertable.games.paperwar.places import nearest_enemy, spot_near
from tinkertable.games.paperwar.rulebook import HASTE, MEND, SHIELD, TELEPORT, Spell
from tinkertable.games.paperwar.unit import Unit


def support(survey: Survey) -> list[Order]:
    war, orders = survey.war, list[Order]()
    if survey.points >= war.rules.repair_cost:
        for target in survey.own:
            if target.damage > 0 and target.carrier == 0 and len(orders) < MOST_ORDERS:
                _tend(survey, target, orders)
    for unit in survey.own:
        for spell in unit.kind.spells:
            if (
                not spell.at_enemy
                and not spell.hurts
                and len(orders) < 2 * MOST_ORDERS
                and not war.cannot_cast(unit, spell)
            ):
                _cast(survey, unit, spell, orders)
    return orders


def _saved(survey: Survey, target: Unit, damage: float) -> float:
    return 0.8 * worth(target) * damage / float(survey.war.health(target))


def _tend(survey: Survey, target: Unit, orders: list[Order]) -> None:
    repairs = target.kind.is_building
    for worker in survey.war.companions(target):
        removed = min(target.damage, worker.kind.repair if repairs else worker.kind.heal)
        value = _saved(survey, target, float(removed)) - float(survey.war.rules.repair_cost) * survey.price
        if removed > 0 and survey.offer(orders, pack(REPAIR if repairs else HEAL, worker.id, 0, target.id), value):
            return


def _cast(survey: Survey, unit: Unit, spell: Spell, orders: list[Order]) -> None:
    war, cost = survey.war, float(spell.cost) * survey.price * survey.tastes.thrift
    liking = survey.tastes.spells[spell.number]
    if spell.effect == TELEPORT:
        enemy = nearest_enemy(war, unit)
        gap = unit.gap(enemy)
        share = min(spell.range - 40, gap - unit.kind.reach / 2) / (gap + 1)
        if gap > unit.kind.reach + unit.stride() and share > 0:
            x, y = unit.x + floor(share * float(enemy.x - unit.x)), unit.y + floor(share * float(enemy.y - unit.y))
            place = spot_near(war, unit.kind, unit.id, x, y, NONE, float(unit.x), float(unit.y))
            if place != NONE:
                survey.offer(orders, pack(CAST, unit.id, spell.number, place), (1.0 - cost) * liking)
        return
    best, best_value = unit, -1.0
    for friend in war.near(unit.x, unit.y, unit.kind.radius + spell.range):
        if friend.seat == unit.seat and (value := _help(survey, unit, spell, friend)) > best_value:
            best, best_value = friend, value
    survey.offer(orders, pack(CAST, unit.id, spell.number, best.id), (best_value - cost) * liking)


def _help(survey: Survey, caster: Unit, spell: Spell, friend: Unit) -> float:
    if spell.effect == MEND:
        return _saved(survey, friend, float(min(friend.damage, spell.amount)))
    if spell.effect == SHIELD and friend.shield == 0 and survey.enemy_force > 0:
        return 0.3 * _saved(survey, friend, float(min(survey.war.health(friend), spell.amount)))
    if spell.effect == HASTE and friend is not caster and friend.moved and not friend.has_begun_action():
        return 0.2 * worth(friend) if survey.is_soldier(friend) else 0.0
    return 0.0
