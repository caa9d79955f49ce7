# tinkertable: compiled
"""The bounded list of actions: all that a bot's plan could choose, and a few of each other sort."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import BUILD, END, LOAD, MOVE, UPGRADE, pack, point
from tinkertable.games.paperwar.bots.evasions import evasions
from tinkertable.games.paperwar.bots.marches import marches, marches_to_defend
from tinkertable.games.paperwar.bots.purchases import Purchases
from tinkertable.games.paperwar.bots.strikes import strikes
from tinkertable.games.paperwar.bots.support import support
from tinkertable.games.paperwar.bots.survey import Order, Survey
from tinkertable.games.paperwar.bots.tastes import PRIORITIES, Tastes
from tinkertable.games.paperwar.geometry.ground import CLOSED
from tinkertable.games.paperwar.places import Ring, nearest_enemy
from tinkertable.games.paperwar.rulebook import Kind, Roll, Rulebook
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

MOST_ACTIONS: Final = 150
_MOVERS: Final = 3
_MOST_MADE: Final = 40


#: It wants everything, and so is offered every order that any tastes could choose.
_EAGER: Final = {"gathering": 0, "caution": 0, "levy": 10_000, "retreat": 10_000, "spreading": 10_000}


def _eager_tastes(army: Roll, rules: Rulebook) -> Tastes:
    return Tastes(_EAGER, army.kinds, rules.spells)


_eager: Final[Any] = lru_cache(maxsize=64)(_eager_tastes)


def selection(war: War) -> vec[i64]:
    survey = Survey(war, _eager(war.rules.armies[war.turn], war.rules))
    orders = [Order(END, 0.0)]
    for priority in range(PRIORITIES):
        orders += strikes(survey, priority)
        # A priority only chooses among targets.
        if not survey.had_a_choice:
            break
    orders += marches(survey, False) + marches_to_defend(survey) + support(survey) + evasions(survey)
    orders += Purchases(survey).every_order()
    made: list[Kind] = []
    movers = 0
    for unit in survey.own:
        if unit.acted or unit.carrier != 0:
            continue
        _make_anything(survey, unit, made, orders)
        if unit.stride() >= 1 and movers < _MOVERS:
            movers += 1
            _go_anywhere(survey, unit, orders)
    actions = vec[i64](capacity=len(orders))
    for order in orders:
        if len(actions) < MOST_ACTIONS and order.action not in actions:
            actions = append(actions, order.action)
    return actions


def _make_anything(survey: Survey, unit: Unit, made: list[Kind], orders: list[Order]) -> None:
    for kind in unit.kind.builds:
        if kind.cost <= survey.points and len(made) < _MOST_MADE and not kind.is_among(made):
            made.append(kind)
            place = survey.site(unit, kind)
            if place != NONE:
                survey.offer(orders, pack(BUILD, unit.id, kind.number, place), 0.0)
    for kind in unit.kind.upgrades:
        if kind.cost <= survey.points and len(made) < _MOST_MADE and not kind.is_among(made):
            made.append(kind)
            survey.offer(orders, pack(UPGRADE, unit.id, kind.number, 0), 0.0)


def _go_anywhere(survey: Survey, unit: Unit, orders: list[Order]) -> None:
    war, enemy = survey.war, nearest_enemy(survey.war, unit)
    ring = Ring(unit.x, unit.y, float(enemy.x), float(enemy.y))
    for way in range(i64(4)):
        x, y = ring.at(unit.stride() / 2, way, 4)
        if unit.kind.ground.part_at(x, y) != CLOSED and war.overlapped(x, y, unit.kind.radius, unit.id) is None:
            survey.offer(orders, pack(MOVE, unit.id, 0, point(x, y)), 0.0)
    for other in war.near(unit.x, unit.y, unit.kind.radius + war.rules.next_to):
        if other.kind.transport and survey.offer(orders, pack(LOAD, unit.id, 0, other.id), 0.0):
            break
