# tinkertable: compiled
"""What to build and upgrade: each kind of unit is weighed against the whole cost of getting one."""

from __future__ import annotations

from math import floor, sqrt
from typing import Final

from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.rng import Rng
from tinkertable.games.paperwar.actions import BUILD, END, MOVE, UPGRADE, pack, x_of, y_of
from tinkertable.games.paperwar.bots.survey import Order, Survey, outlay
from tinkertable.games.paperwar.geometry.ground import CLOSED
from tinkertable.games.paperwar.geometry.outline import FAR, length
from tinkertable.games.paperwar.places import (
    Ring,
    advance,
    can_launch,
    firing_point,
    nearest_enemy,
    nearest_water,
    step_to_the_shore,
)
from tinkertable.games.paperwar.rulebook import Kind
from tinkertable.games.paperwar.unit import Unit

#: In points: having to wait a turn for a step.
_WAIT: Final = 0.6
_LEAST_VALUE: Final = 0.06
#: The appetite for what it has learned not to build, where it has no other way to fight.
_SHUNNED: Final = 0.01
#: Only the lab gives an appetite above this, to press a bot to build something.
_MOST_LEARNED: Final = 100.0
_MAKERS_TRIED: Final = 3
_NOBODY: Final[list[Unit]] = []


@mypyc_attr(acyclic=True)
class _Way:
    """The cheapest way to one more of a kind."""

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        #: How many there are, the newest, and whether any has yet to act.
        self.owned: i64 = 0
        self.newest: Unit | None = None
        self.has_idle = False
        #: One of those is on the sheet, and not a passenger.
        self.is_ready = False
        self.cost = FAR
        #: The first step: a unit of the kind `maker` builds, or becomes, the kind `first`.
        self.maker, self.first = kind, kind
        self.value = 0.0
        #: Its cost has fallen, and what it leads to has yet to hear of that.
        self.is_new = False


def _take_best(ways: list[_Way]) -> _Way:
    best = 0
    for index in range(1, len(ways)):
        if ways[index].value > ways[best].value:
            best = index
    return ways.pop(best)


class Purchases:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._war = survey, survey.war
        kinds = self._war.rules.armies[self._war.turn].kinds
        self._offset = kinds[0].number
        self._ways = [_Way(kind) for kind in kinds]
        self._home = survey.own[0]
        for unit in survey.own:
            way = self._way(unit.kind)
            way.owned, way.newest = way.owned + 1, unit
            way.has_idle = way.has_idle or not unit.acted
            way.is_ready = way.is_ready or (not unit.acted and unit.carrier == 0)
        for unit in survey.own:
            if unit.kind.builds and unit.carrier == 0:
                self._home = unit
                break
        self._stranded = 0
        #: It could not spend its last income, so it needs more places to spend and not more to spend.
        self._is_rich = survey.points > 2 * survey.income + 5

    def orders(self, most: i64, spread: float, rng: Rng) -> list[Order]:
        """The best few, the best first. Each value is misjudged by up to half of `spread`."""
        survey, tastes, orders = self._survey, self._survey.tastes, list[Order]()
        least, wanted = _LEAST_VALUE * survey.price, list[_Way]()
        ways, self._stranded = self._open_ways(), len(survey.stranded())
        for way in ways:
            way.value = self._gain(way) / (way.cost + 0.3)
        is_desperate = self._is_rich and not self._likes_a_fighter(ways, least)
        for way in ways:
            appetite = self._appetite(way)
            if appetite > _MOST_LEARNED and way.first.cost - survey.points <= 2 * survey.income:
                way.value = appetite
                wanted.append(way)
                continue
            # Shunning a unit must do as much as a rule that forbids it, or such a rule could seem to help the army.
            is_allowed = appetite > 0 or is_desperate
            if is_allowed and way.value * (max(1.0, appetite) if self._is_rich else appetite) >= least:
                way.value *= max(_SHUNNED, appetite) * self._discount(way.first.cost - survey.points, tastes.saving)
                way.value *= max(0.01, 1 + spread * (rng.fraction() - 0.5))
                if way.value > 0:
                    wanted.append(way)
        begun: list[Kind] = []
        while wanted and len(orders) < most:
            way = _take_best(wanted)
            if way.first.cost > survey.points:
                # Ending the turn saves up for it.
                orders.append(Order(END, way.value))
            elif not way.first.is_among(begun):
                begun.append(way.first)
                self._begin(way, orders)
        return orders

    def every_order(self) -> list[Order]:
        orders, begun = list[Order](), set[int]()
        for way in self._open_ways():
            step = int((way.first.number << 12 | way.maker.number) << 1 | i64(way.kind.water_only))
            if way.first.cost <= self._survey.points and step not in begun:
                begun.add(step)
                self._begin(way, orders)
        return orders

    def _open_ways(self) -> list[_Way]:
        self._find_ways()
        return [way for way in self._ways if way.cost < FAR]

    def _likes_a_fighter(self, ways: list[_Way], least: float) -> bool:
        """Weights from other rules may shun every fighter that these rules make worth its price."""
        return any(way.kind.punch > 0 and way.value >= least and self._appetite(way) > 0 for way in ways)

    def _appetite(self, way: _Way) -> float:
        appetites = self._survey.tastes.appetites
        appetite = appetites[way.kind.number - self._offset]
        if appetite > _MOST_LEARNED:
            return appetite
        if way.kind.transport and self._stranded:
            # Its weights may come from a map without water.
            return max(1.0, appetite)
        return 0.0 if appetites[way.first.number - self._offset] == 0 else appetite

    def _discount(self, lacking: i64, saving: float) -> float:
        """For having to save up first, which a poor army cannot afford to do."""
        income = self._survey.income
        if lacking <= 0:
            return 1.0
        if income < 4 or float(lacking) > 2 * saving * float(income):
            return 0.0
        return 0.7 if lacking <= income else 0.4

    def _way(self, kind: Kind) -> _Way:
        return self._ways[kind.number - self._offset]

    def _find_ways(self) -> None:
        # A builder serves many times, and the more so in a rich army.
        share = 3 / (3 + float(self._survey.income))
        for own in self._ways:
            if (newest := own.newest) is not None:
                wait = 0.0 if own.is_ready else _WAIT
                for kind in own.kind.builds:
                    self._note(kind, wait, own.kind, kind)
                for kind in own.kind.upgrades:
                    self._note(
                        kind,
                        wait + outlay(newest) * (share if own.kind.is_building else 1.0),
                        own.kind,
                        kind,
                    )
        changed = True
        while changed:
            changed = False
            for way in self._ways:
                if way.is_new:
                    way.is_new = False
                    for kind in way.kind.upgrades:
                        changed |= self._note(kind, way.cost + _WAIT, way.maker, way.first)
                    for kind in way.kind.builds:
                        if self._way(kind).cost == FAR:
                            changed |= self._note(kind, way.cost * share + _WAIT, way.maker, way.first)

    def _note(self, kind: Kind, before: float, maker: Kind, first: Kind) -> bool:
        way, cost = self._way(kind), before + float(kind.cost)
        if cost >= way.cost or kind.joint_sources:
            return False
        way.cost, way.maker, way.first, way.is_new = cost, maker, first, True
        return True

    def _gain(self, way: _Way) -> float:
        survey, kind, owned = self._survey, way.kind, float(way.owned)
        tastes, gain = survey.tastes, 0.0
        shortfall = max(0.0, 1 - float(survey.income) / (tastes.growth * min(40.0, 11 + 6 * float(self._war.round))))
        if not self._is_rich and not 0 < self._war.rules.most_income <= survey.income:
            replaces = way.first.is_among(way.maker.upgrades) and kind.is_building == way.maker.is_building
            provides = kind.provides - (way.maker.provides if replaces else i64(0))
            gain = 8 * float(provides) * (shortfall / (1 + 0.02 * owned) + 1 / float(1 + survey.income))
            gain *= tastes.economy if provides > 0 else 1.0
        if kind.punch > 0:
            need = min(1.8, max(0.5, (survey.enemy_force + 2) / (survey.force + 2)))
            # Each of a kind makes the next less wanted, which mixes the force.
            gain += need * self._might(kind) * self._use(kind) / (1 + 0.5 * tastes.variety * owned)
        if kind.transport and self._stranded and self._can_ferry(kind):
            gain += min(6.0, float(self._stranded)) / (1 + 3 * owned)
        if self._is_rich and kind.is_building and any(made.punch > 0 and not made.water_only for made in kind.builds):
            gain += 4 / (1 + owned * owned)
        if owned == 0:
            gain += self._service(kind)
        return gain

    def _might(self, kind: Kind) -> float:
        threat = min(1.0, (kind.reach + 0.6 * kind.move) / 900)
        might = kind.punch * (0.9 + 0.7 * sqrt(float(kind.health))) * (0.55 + threat) * (0.6 if kind.spells else 1.0)
        if kind.damage_radius > 0:
            might *= min(float(len(self._survey.enemies)), 1 + kind.damage_radius / 25) / 2
        return might * (0.15 if kind.sacrifices_self else 0.3 if kind.sacrifices else 0.85 if kind.activated else 1.0)

    def _service(self, kind: Kind) -> float:
        """What the first of a kind does for the others."""
        army, gain = self._war.rules.armies[self._war.turn], 0.0
        for unit in self._survey.own if kind.water_power or kind.air_power or kind.heal else _NOBODY:
            if unit.kind.attacks:
                gain += (
                    float((kind.water_power if unit.kind.water else 0) + (kind.air_power if unit.kind.air else 0)) * 1.5
                )
            if kind.heal and unit.damage > 0 and not unit.kind.is_building:
                gain += 0.3
        return gain + (6.0 if kind is army.base or kind is army.worker else 0.0)

    def _use(self, kind: Kind) -> float:
        """The share of the enemy that a new one could get at."""
        survey, home, reached = self._survey, self._home, 0.0
        if kind.is_building:
            for enemy in survey.sample:
                # Its builder can walk some way towards them first.
                gap = home.gap(enemy) - kind.reach
                clear = self._war.screen_between(home.x, home.y, enemy.x, enemy.y, True) == NONE
                reached += (1.0 if gap < 0 else 0.6 if gap < 250 else 0.0) * (1.0 if clear else 0.25)
            # Guns that have found nothing to shoot at are no argument for more.
            return reached / float(len(survey.sample)) / (1 + float(max(0, self._war.quiet_turns)))
        part = self._part_at_home(kind)
        if part != CLOSED and not kind.water_attacks and survey.has_every_enemy_in(kind.ground, part):
            return 1.0
        for enemy in survey.sample:
            reached += 1.0 if survey.can_get_at(kind, kind.ground, part, enemy) else 0.0
        if reached == 0 and not kind.water_only and any(self._can_ferry(way.kind) for way in self._ways):
            return 0.3 / (1 + 0.3 * float(self._stranded))
        return reached / float(len(survey.sample))

    def _part_at_home(self, kind: Kind) -> i64:
        home = self._home
        if not kind.water_only:
            return kind.ground.part_at(home.x, home.y)
        if not kind.ground.parts:
            return CLOSED
        x, y = nearest_water(self._war, home.x, home.y)
        for part in range(i64(len(kind.ground.parts))):
            if kind.ground.parts[part].distance(x, y) < 1:
                return part
        return CLOSED

    def _can_ferry(self, kind: Kind) -> bool:
        if kind.is_launcher:
            return self._home.gap(nearest_enemy(self._war, self._home)) < kind.range + 100
        return kind.transport > 0 and not kind.is_building and (kind.air or kind.water)

    def _begin(self, way: _Way, orders: list[Order]) -> None:
        """Offers the first step, or a move that it needs."""
        war, kind = self._war, way.first
        makers = self._makers(way)
        for maker in makers:
            if kind.is_among(maker.kind.upgrades):
                if self._survey.offer(orders, pack(UPGRADE, maker.id, kind.number, 0), way.value):
                    return
                continue
            place, walk = self._survey.site(maker, kind), NONE
            if place == NONE:
                walk = self._away(maker, maker)
            elif kind.is_dock and way.kind.water_only and not can_launch(war, kind, place):
                place, walk = NONE, step_to_the_shore(war, maker) if maker.stride() >= 1 else NONE
            elif kind.is_building and kind.attacks and not self._has_target(kind, place):
                walk = firing_point(war, maker, nearest_enemy(war, maker), kind.range - 60, True)
                place = NONE
            action = pack(MOVE, maker.id, 0, walk) if place == NONE else pack(BUILD, maker.id, kind.number, place)
            if (place != NONE or walk != NONE) and self._survey.offer(orders, action, way.value):
                return
        if makers and makers[0].kind.is_building and not kind.water_only:
            self._make_room(makers[0], way.value, orders)

    def _makers(self, way: _Way) -> list[Unit]:
        """Those that have moved come first, since they may have done so for this."""
        war, kind, makers = self._war, way.first, list[Unit]()
        if not self._way(way.maker).has_idle:
            return makers
        idle = [unit for unit in reversed(self._survey.own) if unit.kind is way.maker and not unit.acted]
        for tries in range(i64(1), 3):
            for unit in idle:
                wanted = len(makers) < tries * _MAKERS_TRIED and unit.moved == (tries == 1)
                if wanted and (kind.is_among(unit.kind.upgrades) or not war.cannot_build(unit, kind)):
                    makers.append(unit)
        return makers

    def _has_target(self, gun: Kind, place: i64) -> bool:
        x, y = x_of(place), y_of(place)
        for enemy in self._survey.enemies:
            if (
                enemy.gap_to(x, y, gun.radius) <= gun.range
                and self._war.screen_between(x, y, enemy.x, enemy.y, True) == NONE
            ):
                return True
        return False

    def _make_room(self, maker: Unit, value: float, orders: list[Order]) -> None:
        for unit in self._war.companions(maker):
            place = self._away(unit, maker)
            if place != NONE and self._survey.offer(orders, pack(MOVE, unit.id, 0, place), value):
                return

    def _away(self, unit: Unit, crowded: Unit) -> i64:
        """A move out of the crowd, or NONE."""
        if unit.stride() < 1:
            return NONE
        ring = Ring(crowded.x, crowded.y, float(unit.x + unit.id % 3), float(unit.y + 1))
        for way in range(i64(4)):
            x, y = ring.at(190.0, way, 4)
            place = advance(self._war, unit, x, y)
            if place != NONE and floor(length(float(x_of(place) - crowded.x), float(y_of(place) - crowded.y))) > 110:
                return place
        return NONE
