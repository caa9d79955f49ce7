# tinkertable: compiled
"""An area with straight edges."""

from math import sqrt
from typing import Final

FAR: Final = 1e9
_STRETCH: Final = 16
#: Around a box, so that rounding cannot leave an edge outside it.
_MARGIN: Final = 1e-3

Ring = list[tuple[float, float]]


def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


class Edge:
    def __init__(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self.x, self.y = x, y
        self.dx, self.dy = to_x - x, to_y - y

    def meets(self, x: float, y: float, dx: float, dy: float) -> float:
        """How far along a ray from (x, y) this edge lies, in multiples of (dx, dy), or FAR if the ray misses."""
        slant = dx * self.dy - dy * self.dx
        off_x, off_y = self.x - x, self.y - y
        along = off_x * dy - off_y * dx
        if slant == 0 or (along < 0 or along > slant if slant > 0 else along > 0 or along < slant):
            return FAR
        times = (off_x * self.dy - off_y * self.dx) / slant
        return times if times >= 0 else FAR


class Stretch:
    """Edges that follow each other, and a box around them, so that most can be passed over together."""

    def __init__(self, edges: list[Edge]) -> None:
        self.edges = edges
        across = [x for edge in edges for x in (edge.x, edge.x + edge.dx)]
        down = [y for edge in edges for y in (edge.y, edge.y + edge.dy)]
        self.x, self.y = (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
        self.half_width, self.half_height = max(across) - self.x + _MARGIN, max(down) - self.y + _MARGIN

    def may_meet(self, x: float, y: float, dx: float, dy: float) -> bool:
        """Whether the line from (x, y) to (x + dx, y + dy) touches the box."""
        off_x, off_y, wide, high = x + dx / 2 - self.x, y + dy / 2 - self.y, abs(dx), abs(dy)
        if abs(off_x) > self.half_width + wide / 2 or abs(off_y) > self.half_height + high / 2:
            return False
        return abs(off_x * dy - off_y * dx) <= self.half_width * high + self.half_height * wide

    def squared_distance(self, x: float, y: float) -> float:
        off_x, off_y = max(0.0, abs(x - self.x) - self.half_width), max(0.0, abs(y - self.y) - self.half_height)
        return off_x * off_x + off_y * off_y


class Outline:
    """Touching an edge counts as crossing it. `Terrain` keeps edges just off the points that an action can name."""

    def __init__(self, rings: list[Ring]) -> None:
        self.edges: list[Edge] = []
        self.stretches: list[Stretch] = []
        for ring in rings:
            edges = [Edge(ring[end - 1][0], ring[end - 1][1], ring[end][0], ring[end][1]) for end in range(len(ring))]
            self.edges += edges
            self.stretches += [Stretch(edges[first : first + _STRETCH]) for first in range(0, len(edges), _STRETCH)]

    def holds(self, x: float, y: float) -> bool:
        inside = False
        for stretch in self.stretches:
            if abs(y - stretch.y) <= stretch.half_height:
                for edge in stretch.edges:
                    if (edge.y > y) != (edge.y + edge.dy > y) and x < edge.x + (y - edge.y) * edge.dx / edge.dy:
                        inside = not inside
        return inside

    def is_crossed(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        dx, dy = to_x - x, to_y - y
        for stretch in self.stretches:
            if stretch.may_meet(x, y, dx, dy):
                for edge in stretch.edges:
                    if edge.meets(x, y, dx, dy) <= 1:
                        return True
        return False

    def edges_near(self, x: float, y: float, distance: float) -> list[Edge]:
        """All that come this close, and some others."""
        near = [stretch for stretch in self.stretches if stretch.squared_distance(x, y) <= distance * distance]
        return [edge for stretch in near for edge in stretch.edges]

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        """The nearest point on an edge. With no edges it is FAR away."""
        best_x, best_y, least = FAR, FAR, FAR * FAR
        for stretch in self.stretches:
            if stretch.squared_distance(x, y) >= least:
                continue
            for edge in stretch.edges:
                share = ((x - edge.x) * edge.dx + (y - edge.y) * edge.dy) / (edge.dx * edge.dx + edge.dy * edge.dy)
                share = 0.0 if share < 0 else 1.0 if share > 1 else share
                on_x, on_y = edge.x + share * edge.dx, edge.y + share * edge.dy
                squared = (on_x - x) * (on_x - x) + (on_y - y) * (on_y - y)
                if squared < least:
                    best_x, best_y, least = on_x, on_y, squared
        return best_x, best_y

    def distance(self, x: float, y: float) -> float:
        on_x, on_y = self.nearest(x, y)
        return length(on_x - x, on_y - y)
