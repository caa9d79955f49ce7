"""Dice."""

from functools import cache

from tinkertable.drawing.svg import Svg, circle, document, rect

#: By face, its pips among the nine places of a 3×3 grid.
_PIPS = ("4", "26", "246", "0268", "02468", "023568")


@cache
def die_icon(face: int) -> Svg:
    pips = [circle(16 + 14 * (int(pip) % 3), 16 + 14 * (int(pip) // 3), 5, fill="#2b2622") for pip in _PIPS[face - 1]]
    return document(60, 60, rect(2, 2, 56, 56, rx=12, fill="#fffdf7", stroke="#2b2622", stroke_width=3), *pips)
