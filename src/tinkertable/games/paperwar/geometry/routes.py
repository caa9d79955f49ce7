# tinkertable: compiled
"""Shortest routes among outlines and discs.

Such a route is a taut string: straight legs that touch posts, joined by arcs around them. A* searches those legs.
"""

from __future__ import annotations

from math import sqrt
from typing import Final

from mypy_extensions import i64, mypyc_attr

from tinkertable.games.paperwar.geometry.ground import CLOSED, Ground, Post
from tinkertable.games.paperwar.geometry.outline import FAR, Outline, length

FULL_TURN: Final = 6.283185307179586
#: Discs may touch, so each is taken as this much smaller.
GRAZE: Final = 1e-4
#: A tolerance on a route's length, since each corner is grown by `HAIR`.
_SLACK: Final = 0.02
_TINY: Final = 1e-7


def turn(sine: float, cosine: float) -> float:
    """atan2, from 0 to FULL_TURN. Unlike the C library's, it gives the same result on every machine."""
    if cosine < 0:
        return FULL_TURN / 2 + _half_turn(-sine, -cosine)
    angle = _half_turn(sine, cosine)
    return angle + FULL_TURN if angle < -_TINY else angle


def _half_turn(sine: float, cosine: float) -> float:
    slope = sine / (length(sine, cosine) + cosine)
    for _ in range(3):
        slope /= 1 + sqrt(1 + slope * slope)
    square = slope * slope
    return 16 * slope * (1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7 - square / 9))))


@mypyc_attr(acyclic=True)
class Leg:
    """A straight stretch that ends by touching a post, and with it the route so far."""

    def __init__(self, before: Leg | None, post: Post, side: float, dx: float, dy: float, cost: float) -> None:
        self.before = before
        self.post = post
        #: 1 or -1: the way in which the route then turns around the post.
        self.side = side
        #: Its heading.
        self.dx, self.dy = dx, dy
        self.x, self.y = post.x + side * post.radius * dy, post.y - side * post.radius * dx
        self.cost = cost
        #: A*'s estimate: the cost so far, plus the straight distance to the goal.
        self.promise = cost
        #: How far it can turn before something is in the way.
        self.sweep = FULL_TURN

    def turn_to(self, dx: float, dy: float) -> float:
        return turn(self.side * (self.dx * dy - self.dy * dx), self.dx * dx + self.dy * dy)

    def start(self) -> tuple[float, float]:
        """Where this leg leaves the previous post."""
        before = self.before
        assert before is not None
        reach = before.side * before.post.radius
        return before.post.x + reach * self.dy, before.post.y - reach * self.dx


@mypyc_attr(acyclic=True)
class Search:
    def __init__(self, outline: Outline, corners: list[Post], discs: list[Post], start: Post, limit: float) -> None:
        self._outline = outline
        self._discs = discs
        self._posts = corners + discs
        self._limit = limit + _SLACK
        self._waiting = [Leg(None, start, 1.0, 1.0, 0.0, 0.0)]
        #: A*'s closed set: each leg here ends a shortest route to its own end.
        self.settled: list[Leg] = []

    def run(self, goal: Post | None) -> Leg | None:
        """With no goal, it settles every leg within the limit."""
        while self._waiting:
            leg = self._most_promising()
            if leg.post is goal:
                return leg
            if self._is_beaten(leg):
                continue
            self.settled.append(leg)
            if leg.before is not None:
                self._limit_sweep(leg)
            if goal is not None and self._try(leg, goal, 1.0, goal):
                continue
            for post in self._posts:
                if post is not leg.post:
                    self._try(leg, post, 1.0, goal)
                    self._try(leg, post, -1.0, goal)
        return None

    def _most_promising(self) -> Leg:
        waiting, best, least = self._waiting, i64(0), FAR
        for index in range(i64(len(waiting))):
            if waiting[index].promise < least:
                best, least = index, waiting[index].promise
        leg = waiting[best]
        waiting[best] = waiting[-1]
        waiting.pop()
        return leg

    def _is_beaten(self, leg: Leg) -> bool:
        for other in self.settled:
            if other.post is leg.post and other.side == leg.side:
                angle = other.turn_to(leg.dx, leg.dy)
                if angle <= other.sweep and other.cost + angle * leg.post.radius <= leg.cost + _TINY:
                    return True
        return False

    def _try(self, leg: Leg, post: Post, side: float, goal: Post | None) -> bool:
        """Adds the leg that leads on to one side of a post, if there is one."""
        here = leg.post
        across_x, across_y = post.x - here.x, post.y - here.y
        apart = across_x * across_x + across_y * across_y
        shift = side * post.radius - leg.side * here.radius
        if apart <= shift * shift:
            return False
        span = sqrt(apart - shift * shift)
        dx, dy = (span * across_x + shift * across_y) / apart, (span * across_y - shift * across_x) / apart
        # Turning away from the post would take a half turn or more, and a corner must lie wholly on one side.
        if leg.sweep < 3 and leg.side * (leg.dx * dy - leg.dy * dx) < -_TINY:
            return False
        if side * (dx * post.back_y - dy * post.back_x) < -0.01 or side * (dx * post.on_y - dy * post.on_x) < -0.01:
            return False
        x, y = post.x + side * post.radius * dy, post.y - side * post.radius * dx
        rest = 0.0 if goal is None else length(goal.x - x, goal.y - y)
        if leg.cost + span + rest > self._limit:
            return False
        angle = leg.turn_to(dx, dy)
        cost = leg.cost + angle * here.radius + span
        if angle > leg.sweep or cost + rest > self._limit:
            return False
        from_x, from_y = x - span * dx, y - span * dy
        for disc in self._discs:
            if cuts(disc, from_x, from_y, dx, dy, span):
                return False
        if self._outline.is_crossed(from_x, from_y, x, y):
            return False
        onward = Leg(leg, post, side, dx, dy, cost)
        onward.promise = cost + rest
        self._waiting.append(onward)
        return True

    def _limit_sweep(self, leg: Leg) -> None:
        post, radius = leg.post, leg.post.radius
        for disc in self._discs:
            across_x, across_y = disc.x - post.x, disc.y - post.y
            apart = length(across_x, across_y)
            if disc is not post and abs(radius - disc.radius) < apart < radius + disc.radius:
                along = (apart * apart + radius * radius - disc.radius * disc.radius) / (2 * apart)
                aside = sqrt(max(0.0, radius * radius - along * along))
                _stop_at(leg, along * across_x - aside * across_y, along * across_y + aside * across_x)
                _stop_at(leg, along * across_x + aside * across_y, along * across_y - aside * across_x)
        for edge in self._outline.edges_near(post.x, post.y, radius):
            off_x, off_y = edge.x - post.x, edge.y - post.y
            squared = edge.dx * edge.dx + edge.dy * edge.dy
            middle = -(off_x * edge.dx + off_y * edge.dy) / squared
            foot_x, foot_y = off_x + middle * edge.dx, off_y + middle * edge.dy
            inside = radius * radius - foot_x * foot_x - foot_y * foot_y
            if inside > 0:
                half = sqrt(inside / squared)
                if 0 <= middle - half <= 1:
                    _stop_at(leg, foot_x - half * edge.dx, foot_y - half * edge.dy)
                if 0 <= middle + half <= 1:
                    _stop_at(leg, foot_x + half * edge.dx, foot_y + half * edge.dy)


def _stop_at(leg: Leg, out_x: float, out_y: float) -> None:
    leg.sweep = min(leg.sweep, leg.turn_to(-leg.side * out_y, leg.side * out_x))


def cuts(disc: Post, x: float, y: float, dx: float, dy: float, span: float) -> bool:
    off_x, off_y = disc.x - x, disc.y - y
    aside, radius = off_x * dy - off_y * dx, disc.radius - GRAZE
    if aside >= radius or aside <= -radius:
        return False
    along = off_x * dx + off_y * dy
    beyond = -along if along < 0 else along - span if along > span else 0.0
    return aside * aside + beyond * beyond < radius * radius


def shortest(ground: Ground, discs: list[Post], x: i64, y: i64, to_x: i64, to_y: i64, limit: float) -> Leg | None:
    """The last leg of the shortest route, if one is within the limit."""
    part = ground.part_at(x, y)
    start, goal = Post(float(x), float(y), 0.0), Post(float(to_x), float(to_y), 0.0)
    straight = length(goal.x - start.x, goal.y - start.y)
    if part == CLOSED or part != ground.part_at(to_x, to_y) or straight > limit + _TINY:
        return None
    if straight == 0:
        return Leg(None, goal, 1.0, 1.0, 0.0, 0.0)
    if _is_clear(ground.parts[part], discs, start, goal, straight):
        dx, dy = (goal.x - start.x) / straight, (goal.y - start.y) / straight
        return Leg(Leg(None, start, 1.0, 1.0, 0.0, 0.0), goal, 1.0, dx, dy, straight)
    corners = [corner for corner in ground.corners[part] if _is_on_the_way(corner, start, goal, limit)]
    # Most discs are never in the way, so search with none, add those that the route hits, and search again.
    heeded: list[Post] = []
    while True:
        route = Search(ground.parts[part], corners, heeded, start, limit).run(goal)
        met = [] if route is None else _in_the_way(route, discs)
        if not met:
            return route
        discs = [disc for disc in discs if _is_on_the_way(disc, start, goal, limit)]
        while met:
            # An arc around one disc may run into any that overlaps it.
            disc = met.pop()
            if disc not in heeded:
                heeded.append(disc)
                discs, overlapping = _split(discs, disc)
                met += overlapping


def _is_clear(outline: Outline, discs: list[Post], start: Post, goal: Post, span: float) -> bool:
    dx, dy = (goal.x - start.x) / span, (goal.y - start.y) / span
    is_blocked = any(cuts(disc, start.x, start.y, dx, dy, span) for disc in discs)
    return not is_blocked and not outline.is_crossed(start.x, start.y, goal.x, goal.y)


def _is_on_the_way(post: Post, start: Post, goal: Post, limit: float) -> bool:
    detour = length(post.x - start.x, post.y - start.y) + length(post.x - goal.x, post.y - goal.y)
    return detour - 2 * post.radius <= limit + _SLACK


def _in_the_way(leg: Leg, discs: list[Post]) -> list[Post]:
    met = []
    while (before := leg.before) is not None:
        x, y = leg.start()
        span = length(leg.x - x, leg.y - y)
        met += [disc for disc in discs if cuts(disc, x, y, leg.dx, leg.dy, span)]
        leg = before
    return met


def _split(discs: list[Post], one: Post) -> tuple[list[Post], list[Post]]:
    apart, overlapping = [], []
    for disc in discs:
        across_x, across_y, both = disc.x - one.x, disc.y - one.y, disc.radius + one.radius
        if across_x * across_x + across_y * across_y >= both * both:
            apart.append(disc)
        elif disc is not one:
            overlapping.append(disc)
    return apart, overlapping


def points_of(leg: Leg) -> list[tuple[float, float]]:
    """The route from its start, with arcs as short chords."""
    points = [(leg.x, leg.y)]
    while (before := leg.before) is not None:
        post = before.post
        x, y = leg.start()
        points.append((x, y))
        if post.radius > 1:
            out_x, out_y = x - post.x, y - post.y
            for _ in range(int(before.turn_to(leg.dx, leg.dy) / _STEP)):
                sine = -before.side * _STEP_SINE
                out_x, out_y = out_x * _STEP_COSINE - out_y * sine, out_x * sine + out_y * _STEP_COSINE
                points.append((post.x + out_x, post.y + out_y))
            points.append((before.x, before.y))
        leg = before
    points.reverse()
    return points


_STEP: Final = 0.2837941092083279
_STEP_SINE: Final = 0.28
_STEP_COSINE: Final = 0.96
