# tinkertable: compiled
"""Bringing soldiers to the enemy: on foot, by transport, or through the air from a launcher."""

from __future__ import annotations

from math import floor
from typing import Final

from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import LOAD, MOVE, UNLOAD, pack, point, x_of, y_of
from tinkertable.games.paperwar.bots.survey import MOST_ORDERS, Order, Survey
from tinkertable.games.paperwar.geometry.ground import CLOSED
from tinkertable.games.paperwar.places import (
    Ring,
    advance,
    can_reach,
    closest_ground,
    nearest_enemy,
    spot_beside,
    spot_near,
)
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

#: Far enough apart that no misjudgement sends a ferry off before its passengers are in.
_BOARD: Final = 4096.0
_WALK_TO_BOARD: Final = 512.0
_SAIL: Final = 64.0
_LAND: Final = 8.0
_MARCH: Final = 1.0
#: A shore is held if it has this many enemies within _BEACH of it. Other shores are tried from _FLANK away.
_HELD: Final = 3
_BEACH: Final = 90.0
_FLANK: Final = 220.0


def marches(survey: Survey, defends: bool) -> list[Order]:
    """With `defends`, soldiers go for the enemy that is nearest to their home."""
    orders: list[Order] = []
    stranded = survey.stranded() if any(unit.kind.transport for unit in survey.own) else []
    for unit in survey.own:
        if unit.kind.transport and unit.carrier == 0 and len(orders) < MOST_ORDERS:
            _ferry(survey, unit, stranded, orders)
    return _on_foot(survey, defends, orders)


def marches_to_defend(survey: Survey) -> list[Order]:
    """Only those on foot, since a ferry's orders are the same either way."""
    return _on_foot(survey, True, [])


def _on_foot(survey: Survey, defends: bool, orders: list[Order]) -> list[Order]:
    if survey.has_gathered():
        _march_one(survey, False, defends, orders)
        if survey.calls_up_earners(survey.tastes.levy):
            _march_one(survey, True, defends, orders)
    return orders


def _march_one(survey: Survey, earns: bool, defends: bool, orders: list[Order]) -> None:
    for unit in survey.own:
        is_free = unit.carrier == 0 and unit.stride() >= 1 and unit.spells_cast == 0
        if is_free and (unit.kind.provides > 0) == earns and unit.kind.punch > 0:
            enemy = survey.quarry(unit, survey.own[0] if defends else unit)
            if enemy is not None and _go(survey, unit, enemy, 0.0, _MARCH, orders):
                return


def _go(survey: Survey, unit: Unit, goal: Unit, short_by: float, value: float, orders: list[Order]) -> bool:
    place = advance(survey.war, unit, goal.x, goal.y, short_by + unit.kind.radius + goal.kind.radius + 10)
    return place != NONE and survey.offer(orders, pack(MOVE, unit.id, 0, place), value)


def _ferry(survey: Survey, ferry: Unit, stranded: list[Unit], orders: list[Order]) -> None:
    war, enemy = survey.war, nearest_enemy(survey.war, ferry)
    passengers = war.passengers(ferry)
    for passenger in passengers[:2]:
        place = landing_place(war, ferry, passenger, enemy)
        if place != NONE:
            kind = passenger.kind
            arrives = survey.can_get_at(kind, kind.ground, kind.ground.part_at(x_of(place), y_of(place)), enemy)
            survey.offer(orders, pack(UNLOAD, passenger.id, 0, place), _LAND if arrives else 0.0)
    if ferry.kind.is_building and not ferry.kind.is_launcher:
        return
    room = ferry.kind.transport - war.load(ferry) if stranded else i64(0)
    waiting = [unit for unit in stranded if unit.kind.size <= room and not war.cannot_board(unit, ferry)]
    for unit in waiting[:3]:
        if not survey.offer(orders, pack(LOAD, unit.id, 0, ferry.id), _BOARD) and unit.stride() >= 1:
            place = spot_beside(war, ferry, unit.kind, unit.id, float(unit.x), float(unit.y))
            if can_reach(war, unit, place):
                survey.offer(orders, pack(MOVE, unit.id, 0, place), _WALK_TO_BOARD)
            elif not passengers:
                _go(survey, unit, ferry, 0.0, _MARCH, orders)
    if ferry.stride() >= 1 and passengers:
        value = _SAIL if survey.has_gathered() else 0.0
        _go(survey, ferry, enemy, 0.0 if ferry.kind.water_only else 80.0, value, orders)
        _outflank(survey, ferry, passengers[0], enemy, 4 * value * survey.tastes.flanking, orders)
    elif ferry.stride() >= 1 and waiting:
        _go(survey, ferry, waiting[0], 0.0, _SAIL, orders)


def _outflank(survey: Survey, ferry: Unit, passenger: Unit, enemy: Unit, value: float, orders: list[Order]) -> None:
    """Where the enemy holds its shore, this makes for the emptiest one from which the passengers could walk there."""
    war, kind = survey.war, passenger.kind
    fewest = _defenders(war, ferry, *closest_ground(ferry, enemy.x, enemy.y))
    if fewest < _HELD:
        return
    ring, beach = Ring(enemy.x, enemy.y, float(ferry.x), float(ferry.y)), NONE
    for way in range(i64(16)):
        x, y = closest_ground(ferry, *ring.at(_FLANK * float(1 + way // 8), way % 8, 8))
        if (defenders := _defenders(war, ferry, x, y)) < fewest:
            ashore = spot_near(war, kind, 0, x, y, NONE, float(enemy.x), float(enemy.y))
            part = CLOSED if ashore == NONE else kind.ground.part_at(x_of(ashore), y_of(ashore))
            if survey.can_get_at(kind, kind.ground, part, enemy):
                beach, fewest = point(x, y), defenders
    place = NONE if beach == NONE else advance(war, ferry, x_of(beach), y_of(beach))
    if place != NONE:
        survey.offer(orders, pack(MOVE, ferry.id, 0, place), value)


def _defenders(war: War, ferry: Unit, x: i64, y: i64) -> int:
    return len([unit for unit in war.near(x, y, _BEACH) if unit.seat != ferry.seat])


def landing_place(war: War, ferry: Unit, passenger: Unit, enemy: Unit) -> i64:
    """As near the enemy as the transport can set its passenger down, or NONE."""
    kind, first = passenger.kind, ferry.landing
    if not ferry.kind.is_launcher:
        return spot_beside(war, ferry, kind, 0, float(enemy.x), float(enemy.y))
    if first != NONE:
        return spot_near(war, kind, 0, x_of(first), y_of(first), NONE, float(ferry.x), float(ferry.y))
    share = min(1.0, ferry.kind.range / (ferry.gap(enemy) + 60))
    x, y = ferry.x + floor(share * float(enemy.x - ferry.x)), ferry.y + floor(share * float(enemy.y - ferry.y))
    return spot_near(war, kind, 0, x, y, NONE, float(ferry.x), float(ferry.y))
