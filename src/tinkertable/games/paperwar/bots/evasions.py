# tinkertable: compiled
"""Moves out of harm's way: out of the enemy's range, and out of a crowd that one blast would destroy."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import MOVE, pack
from tinkertable.games.paperwar.bots.survey import Order, Survey, worth
from tinkertable.games.paperwar.places import Ring, advance, nearest_enemy, part_of
from tinkertable.games.paperwar.unit import Unit

#: In points: a unit that has moved cannot also walk to a building site.
_LOST_MOVE: Final = 0.3
_UNITS_TRIED: Final = 12
_WAYS: Final = 8
#: The chance that a blast which catches one of a crowd also catches a neighbour.
_CAUGHT_TOO: Final = 0.08


def evasions(survey: Survey) -> list[Order]:
    tastes, orders, blast = survey.tastes, list[Order](), 0.0
    for enemy in survey.threats:
        blast = max(blast, enemy.kind.blast_radius)
    if tastes.retreat > 0 and survey.threats:
        _evade(survey, 0.0, tastes.retreat, orders)
    if tastes.spreading > 0 and blast > 0:
        _evade(survey, blast, tastes.spreading, orders)
    return orders


def _evade(survey: Survey, blast: float, liking: float, orders: list[Order]) -> None:
    """Offers the move that saves the most: from a blast of this radius or, with 0, from attacks."""
    best, best_x, best_y, most, tried = survey.own[0], i64(0), i64(0), 0.0, 0
    for unit in survey.own:
        if unit.carrier != 0 or unit.stride() < 1 or unit.kind.transport or tried == _UNITS_TRIED:
            continue
        here = _danger(survey, unit, unit.x, unit.y, blast)
        if here * worth(unit) <= most:
            continue
        tried += 1
        enemy, part = nearest_enemy(survey.war, unit), part_of(unit)
        ring = Ring(unit.x, unit.y, float(2 * unit.x - enemy.x), float(2 * unit.y - enemy.y))
        for way in range(i64(2 * _WAYS)):
            x, y = ring.at(unit.stride() * (0.3 if way < _WAYS else 0.75), way % _WAYS, _WAYS)
            if unit.kind.ground.part_at(x, y) == part:
                saved = (here - _danger(survey, unit, x, y, blast)) * worth(unit)
                if saved > most:
                    best, best_x, best_y, most = unit, x, y, saved
    if most * liking > _LOST_MOVE and (place := advance(survey.war, best, best_x, best_y)) != NONE:
        survey.offer(orders, pack(MOVE, best.id, 0, place), most * liking - _LOST_MOVE)


def _danger(survey: Survey, unit: Unit, x: i64, y: i64, blast: float) -> float:
    if blast == 0:
        return survey.exposure(unit, x, y)
    crowd = 0.0
    for other in survey.war.near(x, y, 1.5 * blast):
        crowd += _CAUGHT_TOO if other.seat == unit.seat and other is not unit else 0.0
    return crowd
