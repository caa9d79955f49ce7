# tinkertable: compiled
"""Finding a good point: for a new unit, on the way to somewhere, or to fire from. Bots and people share these."""

from __future__ import annotations

from math import cos, floor, pi, sin
from typing import Final

from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import point, x_of, y_of
from tinkertable.games.paperwar.geometry.ground import CLOSED
from tinkertable.games.paperwar.geometry.outline import FAR, length
from tinkertable.games.paperwar.geometry.routes import points_of, shortest
from tinkertable.games.paperwar.rulebook import BUILDING_RADIUS, CHARACTER_RADIUS, Kind
from tinkertable.games.paperwar.sheet import EXACT, Sheet
from tinkertable.games.paperwar.unit import Unit

#: A doodle is larger than its disc, so units are set apart where there is room.
_ELBOW_ROOM: Final = 16.0
_WAYS: Final = 96
#: The (cosine, sine) of each direction: straight ahead, and then ever further to either side.
#: They are rounded, since C libraries differ in the last digit.
_TURNS: Final = [
    (round(cos(2 * pi * step / _WAYS), 9), round(side * sin(2 * pi * step / _WAYS), 9))
    for step in range(_WAYS // 2 + 1)
    for side in (1, -1)
]


class Ring:
    """Points around a centre, beginning with the one towards (facing_x, facing_y)."""

    def __init__(self, x: i64, y: i64, facing_x: float, facing_y: float) -> None:
        self._x, self._y = float(x), float(y)
        apart = length(facing_x - self._x, facing_y - self._y)
        self._dx = (facing_x - self._x) / apart if apart > 0 else 1.0
        self._dy = (facing_y - self._y) / apart if apart > 0 else 0.0

    def at(self, radius: float, way: i64, ways: i64) -> tuple[i64, i64]:
        """Point number `way` of `ways` evenly spaced ones. `ways` must divide _WAYS."""
        cosine, sine = _TURNS[(way + 1) // 2 * (2 * _WAYS // ways) + way % 2]
        x = self._x + radius * (self._dx * cosine - self._dy * sine)
        return floor(x + 0.5), floor(self._y + radius * (self._dx * sine + self._dy * cosine) + 0.5)


def _fits(kind: Kind, x: i64, y: i64, neighbours: list[Unit], id: i64, room: float) -> bool:
    if kind.ground.part_at(x, y) == CLOSED:
        return False
    bound = i64(int(kind.radius + room + BUILDING_RADIUS)) + 1
    for other in neighbours:
        close = -bound <= other.x - x <= bound and -bound <= other.y - y <= bound
        if close and other.id != id and other.gap_to(x, y, kind.radius) < room - EXACT:
            return False
    return True


def spot_beside(sheet: Sheet, host: Unit, kind: Kind, id: i64, facing_x: float, facing_y: float) -> i64:
    """A free point next to the host, or NONE. The unit with this id is not in the way."""
    touching, widest = host.kind.radius + kind.radius, sheet.rules.next_to - 1
    neighbours = sheet.near(host.x, host.y, touching + widest + kind.radius + _ELBOW_ROOM)
    ring = Ring(host.x, host.y, facing_x, facing_y)
    for ways, room, shares in ((24, _ELBOW_ROOM, [0.98, 0.45]), (48, 0.0, [1.0, 0.75, 0.5, 0.25, 0.03])):
        for way in range(i64(ways)):
            for share in shares:
                x, y = ring.at(touching + share * widest, way, ways)
                if _fits(kind, x, y, neighbours, id, room):
                    return point(x, y)
    return NONE


def spot_near(sheet: Sheet, kind: Kind, id: i64, x: i64, y: i64, part: i64, facing_x: float, facing_y: float) -> i64:
    """A free point at or near this one, or NONE. It is in the given part of the ground, unless that is NONE."""
    ring = Ring(x, y, facing_x, facing_y)
    for rings, step, room in ((4, 22.0, _ELBOW_ROOM), (14, 13.0, 0.0)):
        neighbours = sheet.near(x, y, rings * step + kind.radius + room)
        for number in range(i64(rings)):
            for way in range(i64(1) if number == 0 else i64(16)):
                to_x, to_y = ring.at(float(number) * step, way, 16)
                if _fits(kind, to_x, to_y, neighbours, id, room) and (
                    part == NONE or kind.ground.part_at(to_x, to_y) == part
                ):
                    return point(to_x, to_y)
    return NONE


def nearest_enemy(sheet: Sheet, unit: Unit) -> Unit:
    nearest, least = unit, FAR
    for other in sheet.units:
        if other.seat != unit.seat and other.carrier == 0 and unit.gap(other) < least:
            nearest, least = other, unit.gap(other)
    return nearest


def nearest_water(sheet: Sheet, x: i64, y: i64) -> tuple[float, float]:
    best_x, best_y, least = FAR, FAR, 2 * FAR
    for part in sheet.rules.water.parts:
        on_x, on_y = part.nearest(float(x), float(y))
        if (apart := length(on_x - float(x), on_y - float(y))) < least:
            best_x, best_y, least = on_x, on_y, apart
    return best_x, best_y


def can_launch(sheet: Sheet, dock: Kind, place: i64) -> bool:
    """Whether a boat could stand in water next to a dock here."""
    return sheet.distance_to_water(x_of(place), y_of(place)) < dock.radius + sheet.rules.next_to + CHARACTER_RADIUS - 2


def site(sheet: Sheet, builder: Unit, kind: Kind) -> i64:
    """Where a new unit is best put: docks and boats towards water, the armed towards the enemy, and the rest behind."""
    if (kind.is_dock or kind.water_only) and sheet.rules.water.parts:
        facing_x, facing_y = nearest_water(sheet, builder.x, builder.y)
    else:
        enemy = nearest_enemy(sheet, builder)
        way = -1 if kind.is_building and not kind.attacks and not kind.builds else 1
        facing_x, facing_y = (
            float(builder.x + way * (enemy.x - builder.x)),
            float(builder.y + way * (enemy.y - builder.y)),
        )
    return spot_beside(sheet, builder, kind, 0, facing_x, facing_y)


def part_of(unit: Unit) -> i64:
    return unit.kind.ground.part_at(unit.x, unit.y)


def closest_ground(unit: Unit, x: i64, y: i64) -> tuple[i64, i64]:
    """The point itself if the unit could ever walk there, or else the nearest that it could."""
    ground, part = unit.kind.ground, part_of(unit)
    if ground.part_at(x, y) == part:
        return x, y
    edge_x, edge_y = ground.parts[part].nearest(float(x), float(y))
    ring = Ring(floor(edge_x + 0.5), floor(edge_y + 0.5), 2 * edge_x - float(x), 2 * edge_y - float(y))
    for way in range(i64(16)):
        to_x, to_y = ring.at(5.0, way, 16)
        if ground.part_at(to_x, to_y) == part:
            return to_x, to_y
    return unit.x, unit.y


def can_reach(sheet: Sheet, unit: Unit, place: i64) -> bool:
    if place == NONE or place == unit.place():
        return False
    return sheet.route(unit, x_of(place), y_of(place), unit.stride()) is not None


def advance(sheet: Sheet, unit: Unit, x: i64, y: i64, short_by: float = 0.0) -> i64:
    """The furthest that the unit can get this turn on its way to a point, or NONE."""
    goal_x, goal_y = closest_ground(unit, x, y)
    route = shortest(unit.kind.ground, [], unit.x, unit.y, goal_x, goal_y, FAR / 2)
    if route is None:
        return NONE
    points, distance = points_of(route), min(unit.stride() - 1, route.cost - short_by)
    for share in (1.0, 0.92, 0.75, 0.5, 0.25):
        if distance * share < 10:
            break
        to_x, to_y = _along(points, distance * share)
        place = spot_near(sheet, unit.kind, unit.id, to_x, to_y, part_of(unit), float(unit.x), float(unit.y))
        if can_reach(sheet, unit, place):
            return place
    return NONE


def _along(points: list[tuple[float, float]], distance: float) -> tuple[i64, i64]:
    x, y = points[0]
    for to_x, to_y in points:
        span = length(to_x - x, to_y - y)
        if span > distance:
            x, y = x + (to_x - x) * distance / span, y + (to_y - y) * distance / span
            break
        x, y, distance = to_x, to_y, distance - span
    return floor(x + 0.5), floor(y + 0.5)


def firing_point(sheet: Sheet, unit: Unit, target: Unit, reach: float, needs_line: bool) -> i64:
    """A point that the unit can move to, as far from the target as `reach` allows, or NONE."""
    kind, part, stride = unit.kind, part_of(unit), unit.stride()
    if stride < 1 or unit.gap(target) > stride + reach:
        return NONE
    ring, tries = Ring(target.x, target.y, float(unit.x), float(unit.y)), 0
    reach = min(reach, unit.gap(target) + stride / 4)
    for share in (1.0, 0.65, 0.3):
        for way in range(i64(24)):
            x, y = ring.at(kind.radius + target.kind.radius + max(1.0, share * reach - 1), way, 24)
            if length(float(x - unit.x), float(y - unit.y)) > stride or kind.ground.part_at(x, y) != part:
                continue
            if needs_line and sheet.screen_between(x, y, target.x, target.y, True) != NONE:
                continue
            if sheet.overlapped(x, y, kind.radius, unit.id) is None:
                if can_reach(sheet, unit, point(x, y)):
                    return point(x, y)
                tries += 1
                if tries % 2 == 0:
                    break
    return NONE


def step_to_the_shore(sheet: Sheet, builder: Unit) -> i64:
    """A move towards a point from which it could build a dock, or NONE."""
    if not sheet.rules.water.parts:
        return NONE
    x, y = nearest_water(sheet, builder.x, builder.y)
    return advance(sheet, builder, floor(x), floor(y), 85.0)
