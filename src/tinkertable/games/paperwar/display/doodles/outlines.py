"""Outlines as chains of cubic curves, a form that can be moved, bent and measured point by point.

A point is a complex number, so that turning and scaling are one multiplication.
"""

import cmath
import re
from itertools import pairwise

#: A starting point, then two control points and an end for each curve.
Chain = tuple[complex, ...]


def chains(outline: str) -> tuple[Chain, ...]:
    """From SVG path data that keeps to the absolute commands M, L, H, V, Q, C and Z."""
    found: list[list[complex]] = []
    for command, written in re.findall(r"([A-Za-z])([^A-Za-z]*)", outline):
        numbers = [float(number) for number in written.split()]
        if command == "M":
            found.append([complex(*numbers)])
        else:
            found[-1] += _curve(found[-1], command, numbers)
    return tuple(tuple(chain) for chain in found)


def _curve(chain: list[complex], command: str, numbers: list[float]) -> list[complex]:
    start = chain[-1]
    match command, numbers:
        case "C", [x1, y1, x2, y2, x, y]:
            return [complex(x1, y1), complex(x2, y2), complex(x, y)]
        case "Q", [x1, y1, x, y]:
            pull, end = complex(x1, y1), complex(x, y)
            return [(start + 2 * pull) / 3, (end + 2 * pull) / 3, end]
        case "L", [x, y]:
            end = complex(x, y)
        case "H", [x]:
            end = complex(x, start.imag)
        case "V", [y]:
            end = complex(start.real, y)
        case "Z", []:
            end = chain[0]
        case _:
            raise ValueError(f"A pencil cannot draw {command} with {numbers}.")
    return [(2 * start + end) / 3, (start + 2 * end) / 3, end]


def traced(chain: Chain) -> list[complex]:
    """Approximates the chain by points along it."""
    points = [chain[0]]
    for index in range(0, len(chain) - 1, 3):
        a, b, c, d = chain[index : index + 4]
        for t in (step / 6 for step in range(1, 7)):
            points.append((1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d)
    return points


def hatching(chain: Chain, gap: float, margin: float) -> list[tuple[complex, complex]]:
    """Slanting strokes inside a closed chain, which stop short of its edge."""
    slant = cmath.rect(1, -0.95)
    points = [point / slant for point in traced(chain)]
    edges = list(pairwise(points))

    def spans(y: float) -> list[tuple[float, float]]:
        crossings = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in edges
            if (a.imag < y) != (b.imag < y)
        )
        return list(zip(crossings[::2], crossings[1::2], strict=False))

    top, bottom = min(point.imag for point in points), max(point.imag for point in points)
    strokes = []
    for row in range(1, int((bottom - top) / gap) + 1):
        y = top + row * gap
        # Measured on both sides of the stroke, since an edge may run almost along it.
        for above in spans(y - margin):
            for below in spans(y + margin):
                left, right = max(above[0], below[0]) + margin, min(above[1], below[1]) - margin
                if right - left > margin:
                    strokes.append((complex(left, y) * slant, complex(right, y) * slant))
    return strokes


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    down = down or across
    left, right, top, bottom = x - across, x + across, y - down, y + down
    dx, dy = 0.55 * across, 0.55 * down
    return (
        f"M{left:f} {y:f}C{left:f} {y - dy:f} {x - dx:f} {top:f} {x:f} {top:f}"
        f"C{x + dx:f} {top:f} {right:f} {y - dy:f} {right:f} {y:f}"
        f"C{right:f} {y + dy:f} {x + dx:f} {bottom:f} {x:f} {bottom:f}"
        f"C{x - dx:f} {bottom:f} {left:f} {y + dy:f} {left:f} {y:f}Z"
    )


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"M{left} {top}H{right}V{bottom}H{left}Z"


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.5) -> str:
    corners = [
        complex(x, y) + cmath.rect(radius * (waist if turn % 2 else 1), cmath.pi * (turn / points - 0.5))
        for turn in range(2 * points)
    ]
    return "M" + "L".join(f"{corner.real:f} {corner.imag:f}" for corner in corners) + "Z"
