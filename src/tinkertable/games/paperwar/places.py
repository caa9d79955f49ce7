# tinkertable: compiled
"""Finding a good point: for a new unit, on the way to somewhere, or to fire from. Bots and people share these."""

from __future__ import annotations

from math import cos, floor, pi, sin
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import point, x_of, y_of
from tinkertable.games.paperwar.geometry.ground import CLOSED
from tinkertable.games.paperwar.geometry.outline import FAR, length
from tinkertable.games.paperwar.geometry.routes import points_of, shortest
from tinkertable.games.paperwar.rulebook import CHARACTER_RADIUS, Kind
from tinkertable.games.paperwar.sheet import EXACT, Sheet
from tinkertable.games.paperwar.unit import Unit

#: A doodle is larger than its disc, so units are set apart where there is room.
_ELBOW_ROOM: Final = 16.0
_WAYS: Final = 96
_FORWARD: Final[i64] = 1
_BEHIND: Final[i64] = -1
_TO_WATER: Final[i64] = 0
#: Of each direction: straight ahead, and then ever further to either side.
#: They are rounded, since C libraries differ in the last digit.
_COSINES: Final = vec[float]([round(cos(2 * pi * (way // 2) / _WAYS), 9) for way in range(_WAYS + 2)])
_SINES: Final = vec[float]([round((1 - way % 2 * 2) * sin(2 * pi * (way // 2) / _WAYS), 9) for way in range(_WAYS + 2)])
#: How far out to try, as shares of the widest gap that counts as next to.
_ROOMY_SHARES: Final = vec[float]([0.98, 0.45])
_TIGHT_SHARES: Final = vec[float]([1.0, 0.75, 0.5, 0.25, 0.03])
_FIRING_SHARES: Final = vec[float]([1.0, 0.65, 0.3])
_MARCHING_SHARES: Final = vec[float]([1.0, 0.92, 0.75, 0.5, 0.25])


@mypyc_attr(acyclic=True)
class Ring:
    """Points around a centre, beginning with the one towards (facing_x, facing_y)."""

    def __init__(self, x: i64, y: i64, facing_x: float, facing_y: float) -> None:
        self._x, self._y = float(x), float(y)
        apart = length(facing_x - self._x, facing_y - self._y)
        self._dx = (facing_x - self._x) / apart if apart > 0 else 1.0
        self._dy = (facing_y - self._y) / apart if apart > 0 else 0.0

    def heading(self, way: i64, ways: i64) -> tuple[float, float]:
        """Direction number `way` of `ways` evenly spaced ones. `ways` must divide _WAYS."""
        turn = ((way + 1) >> 1) * (2 * _WAYS // ways) + (way & 1)
        cosine, sine = _COSINES[turn], _SINES[turn]
        return self._dx * cosine - self._dy * sine, self._dx * sine + self._dy * cosine

    def towards(self, radius: float, dx: float, dy: float) -> tuple[i64, i64]:
        return _rounded(self._x + radius * dx), _rounded(self._y + radius * dy)

    def at(self, radius: float, way: i64, ways: i64) -> tuple[i64, i64]:
        dx, dy = self.heading(way, ways)
        return self.towards(radius, dx, dy)


def _rounded(number: float) -> i64:
    """Halves go up. Unlike `floor`, this needs no call to the C library."""
    whole = i64(int(number + 0.5))
    return whole - i64(float(whole) > number + 0.5)


@mypyc_attr(acyclic=True)
class _Crowd:
    """The units that could be in the way of a new disc."""

    def __init__(self, sheet: Sheet, kind: Kind, id: i64, x: i64, y: i64, distance: float) -> None:
        """The unit with this id is left out."""
        self._kind = kind
        #: The x, y and radius of each.
        self._discs = vec[float]()
        for one in sheet.units:
            if one.is_within(x, y, distance) and one.carrier == 0 and one.id != id:
                self._discs = append(append(append(self._discs, float(one.x)), float(one.y)), one.kind.radius)
        # Points are tried one beside the other, so whatever blocked the last is the likeliest to block the next.
        self._blocker: i64 = 0

    def has_room(self, x: i64, y: i64, room: float) -> bool:
        clear, discs, at = self._kind.radius + room - EXACT, self._discs, self._blocker
        for _ in range(i64(len(discs)) // 3):
            across, down, reach = float(x) - discs[at], float(y) - discs[at + 1], clear + discs[at + 2]
            if across * across + down * down < reach * reach:
                self._blocker = at
                return False
            at = at + 3 if at + 3 < len(discs) else i64(0)
        return self._kind.ground.part_at(x, y) != CLOSED


def spot_beside(sheet: Sheet, host: Unit, kind: Kind, id: i64, facing_x: float, facing_y: float) -> i64:
    """A free point next to the host, or NONE. The unit with this id is not in the way."""
    touching, widest = host.kind.radius + kind.radius, sheet.rules.next_to - 1
    crowd = _Crowd(sheet, kind, id, host.x, host.y, touching + widest + kind.radius + _ELBOW_ROOM)
    ring = Ring(host.x, host.y, facing_x, facing_y)
    for is_tight in range(i64(2)):
        ways, room = 24 << is_tight, 0.0 if is_tight else _ELBOW_ROOM
        shares = _TIGHT_SHARES if is_tight else _ROOMY_SHARES
        for way in range(ways):
            dx, dy = ring.heading(way, ways)
            for share in shares:
                x, y = ring.towards(touching + share * widest, dx, dy)
                if crowd.has_room(x, y, room):
                    return point(x, y)
    return NONE


def spot_near(sheet: Sheet, kind: Kind, id: i64, x: i64, y: i64, part: i64, facing_x: float, facing_y: float) -> i64:
    """A free point at or near this one, or NONE. It is in the given part of the ground, unless that is NONE."""
    ring = Ring(x, y, facing_x, facing_y)
    for is_tight in range(i64(2)):
        rings, step, room = (i64(14), 13.0, 0.0) if is_tight else (i64(4), 22.0, _ELBOW_ROOM)
        crowd = _Crowd(sheet, kind, id, x, y, float(rings) * step + kind.radius + room)
        for number in range(rings):
            for way in range(i64(1) if number == 0 else i64(16)):
                to_x, to_y = ring.at(float(number) * step, way, 16)
                if crowd.has_room(to_x, to_y, room) and (part == NONE or kind.ground.part_at(to_x, to_y) == part):
                    return point(to_x, to_y)
    return NONE


def nearest_enemy(sheet: Sheet, unit: Unit) -> Unit:
    nearest, least = unit, FAR
    for other in sheet.units:
        is_nearer = other.seat != unit.seat and other.is_within(unit.x, unit.y, least + unit.kind.radius + 1)
        if is_nearer and other.carrier == 0 and (gap := unit.gap(other)) < least:
            nearest, least = other, gap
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


def outlook(sheet: Sheet, kind: Kind) -> i64:
    """Which way a new unit is best put: docks and boats towards water, the armed forward, and the rest behind."""
    if (kind.is_dock or kind.water_only) and sheet.rules.water.parts:
        return _TO_WATER
    return _BEHIND if kind.is_building and not kind.attacks and not kind.builds else _FORWARD


def site(sheet: Sheet, builder: Unit, kind: Kind) -> i64:
    """The best place next to the builder for a new unit, or NONE."""
    if (way := outlook(sheet, kind)) == _TO_WATER:
        facing_x, facing_y = nearest_water(sheet, builder.x, builder.y)
    else:
        enemy = nearest_enemy(sheet, builder)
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
    ring = Ring(_rounded(edge_x), _rounded(edge_y), 2 * edge_x - float(x), 2 * edge_y - float(y))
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
    for share in _MARCHING_SHARES:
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
    return _rounded(x), _rounded(y)


def firing_point(sheet: Sheet, unit: Unit, target: Unit, reach: float, needs_line: bool) -> i64:
    """A point that the unit can move to, as far from the target as `reach` allows, or NONE."""
    kind, part, stride = unit.kind, part_of(unit), unit.stride()
    if stride < 1 or unit.gap(target) > stride + reach:
        return NONE
    ring, tries = Ring(target.x, target.y, float(unit.x), float(unit.y)), 0
    reach = min(reach, unit.gap(target) + stride / 4)
    for share in _FIRING_SHARES:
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
