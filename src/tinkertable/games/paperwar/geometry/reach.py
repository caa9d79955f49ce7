# tinkertable: compiled
"""The region within a unit's Move, as fans of rays from its start and from each bend that a route can take."""

from math import cos, sin, sqrt
from typing import Final

from mypy_extensions import i64

from tinkertable.games.paperwar.geometry.ground import Ground, Post
from tinkertable.games.paperwar.geometry.outline import Outline, Ring, length
from tinkertable.games.paperwar.geometry.routes import GRAZE, Leg, Search

_RAYS_TO_A_RADIAN: Final = 40
_RAYS_TO_A_FAN: Final = 60
#: Between two rays that end further apart than this, another is cast.
_JUMP: Final = 14.0
_FINEST: Final = 2e-4


class _Ray:
    def __init__(self, angle: float, x: float, y: float, to_x: float, to_y: float) -> None:
        self.angle = angle
        self.x, self.y, self.to_x, self.to_y = x, y, to_x, to_y


class _Caster:
    def __init__(self, leg: Leg, outline: Outline, discs: list[Post], limit: float) -> None:
        self._leg, self._discs, self._left = leg, discs, limit - leg.cost
        self._edges = outline.edges_near(leg.post.x, leg.post.y, self._left + leg.post.radius)

    def fans(self) -> list[Ring]:
        radius = self._leg.post.radius
        sweep = min(self._leg.sweep, self._left / radius) if radius > 1 else self._leg.sweep
        count = int(sweep * _RAYS_TO_A_RADIAN) + 1
        rays, fans = [self._cast(0.0)], []
        for number in range(1, count + 1):
            self._extend(rays, self._cast(sweep * number / count - 1e-9))
            # A wider fan could overlap itself.
            if number % _RAYS_TO_A_FAN == 0 or number == count:
                fans.append([(ray.to_x, ray.to_y) for ray in rays] + [(ray.x, ray.y) for ray in reversed(rays)])
                rays = [rays[-1]]
        return fans

    def _extend(self, rays: list[_Ray], ray: _Ray) -> None:
        last = rays[-1]
        if ray.angle - last.angle > _FINEST and length(ray.to_x - last.to_x, ray.to_y - last.to_y) > _JUMP:
            self._extend(rays, self._cast((last.angle + ray.angle) / 2))
            self._extend(rays, ray)
        else:
            rays.append(ray)

    def _cast(self, angle: float) -> _Ray:
        leg, post = self._leg, self._leg.post
        sine, cosine = sin(leg.side * angle), cos(angle)
        dx, dy = leg.dx * cosine - leg.dy * sine, leg.dx * sine + leg.dy * cosine
        x, y = post.x + leg.side * post.radius * dy, post.y - leg.side * post.radius * dx
        span = self._left - angle * post.radius
        for edge in self._edges:
            span = min(span, edge.meets(x, y, dx, dy))
        for disc in self._discs:
            aside, along = (disc.x - x) * dy - (disc.y - y) * dx, (disc.x - x) * dx + (disc.y - y) * dy
            if along > 0 and abs(aside) < disc.radius - GRAZE:
                span = min(span, along - sqrt(disc.radius * disc.radius - aside * aside))
        return _Ray(angle, x, y, x + span * dx, y + span * dy)


def fans_within(ground: Ground, discs: list[Post], x: i64, y: i64, limit: float) -> list[Ring]:
    part, start = ground.part_at(x, y), Post(float(x), float(y), 0.0)
    corners = [one for one in ground.corners[part] if length(one.x - start.x, one.y - start.y) < limit]
    search = Search(ground.parts[part], corners, discs, start, limit)
    search.run(None)
    return [
        fan
        for leg in search.settled
        if leg.cost < limit
        for fan in _Caster(leg, ground.parts[part], discs, limit).fans()
    ]
