# tinkertable: compiled
"""An area with straight edges."""

from math import sqrt
from typing import Final

FAR: Final = 1e9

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


class Outline:
    """Touching an edge counts as crossing it. `Terrain` keeps edges just off the points that an action can name."""

    def __init__(self, rings: list[Ring]) -> None:
        self.edges = [
            Edge(ring[index - 1][0], ring[index - 1][1], ring[index][0], ring[index][1])
            for ring in rings
            for index in range(len(ring))
        ]

    def holds(self, x: float, y: float) -> bool:
        inside = False
        for edge in self.edges:
            if (edge.y > y) != (edge.y + edge.dy > y) and x < edge.x + (y - edge.y) * edge.dx / edge.dy:
                inside = not inside
        return inside

    def is_crossed(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        dx, dy = to_x - x, to_y - y
        for edge in self.edges:  # noqa: SIM110 (a generator would not compile to a plain loop)
            if edge.meets(x, y, dx, dy) <= 1:
                return True
        return False

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        """The nearest point on an edge. With no edges it is FAR away."""
        best_x, best_y, least = FAR, FAR, FAR * FAR
        for edge in self.edges:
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
