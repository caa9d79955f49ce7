"""Placing units for a player, so that one blast catches as few of them as it can."""

from math import cos, dist, pi, sin

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar import actions as a
from tinkertable.games.paperwar.places import site
from tinkertable.games.paperwar.rulebook import Kind
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

#: Between centres, in hundredths of an inch. Two characters this far apart cannot share a Fireball.
SPACING = 130
_WAYS = 24


def roomy_site(war: War, builder: Unit, kind: Kind) -> int:
    """The place next to the builder that is furthest from its other friends, or NONE."""
    usual = int(site(war, builder, kind))
    if usual == NONE or kind.is_dock or kind.water_only:
        return usual
    far = builder.kind.radius + kind.radius + war.rules.next_to - 2
    turns = [2 * pi * way / _WAYS for way in range(_WAYS)]
    middle_x, middle_y = builder.centre()
    ring = [(round(middle_x + far * cos(turn)), round(middle_y + far * sin(turn))) for turn in turns]
    nearby = war.near(builder.x, builder.y, far + SPACING)
    friends = [unit.centre() for unit in nearby if unit.seat == builder.seat and unit is not builder]

    def crowding(point: tuple[float, float]) -> tuple[float, float]:
        room = min([SPACING, *(dist(point, friend) for friend in friends)])
        return -room, dist(point, a.centre_of(usual))

    free = (a.point(x, y) for x, y in sorted(ring, key=crowding) if not war.cannot_stand(kind, x, y, 0))
    return next(free, usual)
