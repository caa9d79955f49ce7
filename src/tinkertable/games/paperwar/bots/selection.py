# tinkertable: compiled
"""The bounded list of actions: all that a bot's plan could choose, and a few of each other sort."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import BUILD, END, LOAD, MOVE, UPGRADE, pack
from tinkertable.games.paperwar.bots.evasions import evasions
from tinkertable.games.paperwar.bots.marches import marches
from tinkertable.games.paperwar.bots.purchases import Purchases
from tinkertable.games.paperwar.bots.strikes import strikes
from tinkertable.games.paperwar.bots.support import support
from tinkertable.games.paperwar.bots.survey import Order, Survey
from tinkertable.games.paperwar.bots.tastes import PRIORITIES, Tastes
from tinkertable.games.paperwar.places import Ring, advance, nearest_enemy, site
from tinkertable.games.paperwar.rulebook import Kind
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

MOST_ACTIONS: Final = 150
_MOVERS: Final = 3
_MOST_MADE: Final = 40


#: It wants everything, and so is offered every order that any tastes could choose.
_EAGER: Final = {"gathering": 0, "caution": 0, "levy": 10_000, "retreat": 10_000, "spreading": 10_000}


def selection(war: War) -> list[int]:
    survey = Survey(war, Tastes(_EAGER, war.rules.armies[war.turn].kinds, war.rules.spells))
    orders = [Order(END, 0.0)]
    for priority in range(PRIORITIES if survey.force > 0 else i64(1)):
        orders += strikes(survey, priority)
    orders += marches(survey, False) + marches(survey, True) + support(survey) + evasions(survey)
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
    return list(dict.fromkeys([int(order.action) for order in orders]))[:MOST_ACTIONS]


def _make_anything(survey: Survey, unit: Unit, made: list[Kind], orders: list[Order]) -> None:
    for kind in unit.kind.builds:
        if kind.cost <= survey.points and len(made) < _MOST_MADE and kind not in made:
            made.append(kind)
            place = site(survey.war, unit, kind)
            if place != NONE:
                survey.offer(orders, pack(BUILD, unit.id, kind.number, place), 0.0)
    for kind in unit.kind.upgrades:
        if kind.cost <= survey.points and len(made) < _MOST_MADE and kind not in made:
            made.append(kind)
            survey.offer(orders, pack(UPGRADE, unit.id, kind.number, 0), 0.0)


def _go_anywhere(survey: Survey, unit: Unit, orders: list[Order]) -> None:
    war, enemy = survey.war, nearest_enemy(survey.war, unit)
    ring = Ring(unit.x, unit.y, float(enemy.x), float(enemy.y))
    for way in range(i64(4)):
        x, y = ring.at(unit.stride() / 2, way, 4)
        place = advance(war, unit, x, y)
        if place != NONE:
            survey.offer(orders, pack(MOVE, unit.id, 0, place), 0.0)
    for other in war.near(unit.x, unit.y, unit.kind.radius + war.rules.next_to):
        if other.kind.transport and survey.offer(orders, pack(LOAD, unit.id, 0, other.id), 0.0):
            break
