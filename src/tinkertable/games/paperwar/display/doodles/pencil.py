"""Pencil marks, and the slightly unsteady hand that puts them on paper."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby

from tinkertable.drawing.svg import Svg, group, path, text
from tinkertable.games.paperwar.display.doodles.outlines import Chain, chains, hatching, traced

OWNER = "currentColor"
GRAPHITE, PAPER = "#34312e", "#fffdf6"
WOOD, STEEL, WATER, GLASS = "#dfb277", "#c5c9cf", "#7fd0f5", "#d9f2fc"
RED, BLUE, YELLOW, ORANGE, PINK = "#ee2f2a", "#2a86ff", "#ffd93b", "#ff8f2b", "#ff6f96"

_NONE = "none"
_BOLD = 4.6
#: How far a line's middle may lie from the centre, leaving room in the box for its width and wobble.
_REACH = 46.0
#: With fewer strokes than this, a shape is too small to be worth another path.
_FEWEST_HATCHES = 4


@dataclass(frozen=True)
class Mark:
    chains: tuple[Chain, ...]
    fill: str
    stroke: str
    width: float
    #: Written at the mark's first point, with `width` as its size.
    letter: str = ""


@dataclass(frozen=True)
class Sketch:
    """Marks from back to front, so `a + b` draws b over a."""

    marks: tuple[Mark, ...] = ()

    def __add__(self, other: "Sketch") -> "Sketch":
        return Sketch(self.marks + other.marks)

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Sketch":
        """`turn` is in degrees, clockwise. Lines thin less than the drawing shrinks, so that they stay visible."""
        factor = cmath.rect(scale, math.radians(turn))
        return self._mapped(lambda point: point * factor + complex(x, y), scale)

    def mirrored(self) -> "Sketch":
        return self._mapped(lambda point: -point.conjugate())

    def paired(self) -> "Sketch":
        return self + self.mirrored()

    def boxed(self) -> "Sketch":
        """Centred, and shrunk if it would not fit."""
        points = [point for mark in self.marks for chain in mark.chains for point in traced(chain)]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        scale = min(1, 2 * _REACH / max(max(xs) - min(xs), max(ys) - min(ys)))
        return self.at(-scale * (min(xs) + max(xs)) / 2, -scale * (min(ys) + max(ys)) / 2, scale)

    def drawn(self, hand: int) -> Svg:
        """`hand` seeds the wobble, which depends only on position, so lines that meet still meet."""
        phase = hand % 6283 / 1000

        def wobbled(point: complex) -> complex:
            x, y = point.real, point.imag
            return point + 1.1 * complex(math.sin(0.17 * y + 0.06 * x + phase), math.sin(0.15 * x - 0.07 * y - phase))

        paths = [part for mark in _joined(self._mapped(wobbled).marks) for part in _elements(mark)]
        return group(*paths, fill=_NONE, stroke=GRAPHITE, stroke_linecap="round", stroke_linejoin="round")

    def _mapped(self, move: Callable[[complex], complex], scale: float = 1) -> "Sketch":
        return Sketch(
            tuple(
                replace(
                    mark,
                    chains=tuple(tuple(map(move, chain)) for chain in mark.chains),
                    width=mark.width * (scale**0.5 if mark.stroke == GRAPHITE and mark.width <= 6 else scale),
                )
                for mark in self.marks
            )
        )


def shape(outline: str, fill: str = OWNER, width: float = _BOLD) -> Sketch:
    return Sketch((Mark(chains(outline), fill, GRAPHITE, width),))


def patch(outline: str, fill: str = PAPER) -> Sketch:
    """Colour with no line around it."""
    return Sketch((Mark(chains(outline), fill, _NONE, 0),))


def line(outline: str, colour: str = GRAPHITE, width: float = _BOLD) -> Sketch:
    return Sketch((Mark(chains(outline), _NONE, colour, width),))


def rod(outline: str, colour: str = WOOD, width: float = 5) -> Sketch:
    """A coloured line with graphite along both sides."""
    return line(outline, width=width + 7) + line(outline, colour, width)


def dots(*places: tuple[float, float], size: float = 7, colour: str = GRAPHITE) -> Sketch:
    return line("".join(f"M{x} {y - 0.4}V{y + 0.4}" for x, y in places), colour, size)


def letter(written: str, size: float) -> Sketch:
    """Centred on the origin."""
    return Sketch((Mark(((0.36j * size,),), PAPER, _NONE, size, written),))


def _joined(marks: tuple[Mark, ...]) -> list[Mark]:
    """Neighbouring lines of one kind share a path. Shapes cannot, since each hides the outline behind it."""
    joined: list[Mark] = []
    for (fill, _, _), alike in groupby(marks, lambda mark: (mark.fill, mark.stroke, mark.width)):
        run = list(alike)
        if fill == _NONE:
            run = [replace(run[0], chains=tuple(chain for mark in run for chain in mark.chains))]
        joined += run
    return joined


def _elements(mark: Mark) -> list[Svg]:
    width = round(mark.width, 1)
    if mark.letter:
        place = mark.chains[0][0]
        x, y = round(place.real, 1), round(place.imag, 1)
        return [text(x, y, mark.letter, width, fill=mark.fill, stroke=_NONE, font_weight=800)]
    outline = "".join(f"M{_written(chain[0])}C{_written(*chain[1:])}" for chain in mark.chains)
    fill, stroke = None if mark.fill == _NONE else mark.fill, None if mark.stroke == GRAPHITE else mark.stroke
    elements = [path(outline, fill=fill, stroke=stroke, stroke_width=width or None)]
    if mark.fill == OWNER:
        # Paper showing between the strokes is what makes a flat fill look like coloured pencil.
        strokes = [stroke for chain in mark.chains for stroke in hatching(chain, gap=6, margin=2.8)]
        if len(strokes) >= _FEWEST_HATCHES:
            grain = "".join(f"M{_written(*stroke)}" for stroke in strokes)
            elements.append(path(grain, stroke=PAPER, stroke_width=1.6, stroke_opacity=0.3))
    return elements


def _written(*points: complex) -> str:
    return " ".join(f"{round(point.real, 1):g} {round(point.imag, 1):g}" for point in points)
