"""Dice."""

from functools import cache

from tinkertable.drawing.svg import Svg, circle, document, path, rect, text

_INK = "#2b2622"
#: By face, its pips among the nine places of a 3×3 grid.
_PIPS = ("4", "26", "246", "0268", "02468", "023568")


@cache
def die_icon(face: int, sides: int = 6) -> Svg:
    return document(60, 60, *die_face(face, sides))


def die_face(face: int, sides: int) -> list[Svg]:
    """In a box of 60."""
    if sides != 6:
        outline = "M30 2L57 30L30 58L3 30Z" if sides <= 8 else "M30 2L58 22L47 57H13L2 22Z"
        body = path(outline, fill="#fffdf7", stroke=_INK, stroke_width=3, stroke_linejoin="round")
        return [body, text(30, 39 if sides <= 8 else 42, face, 26, fill=_INK, font_weight=800)]
    pips = [circle(16 + 14 * (int(pip) % 3), 16 + 14 * (int(pip) // 3), 5, fill=_INK) for pip in _PIPS[face - 1]]
    return [rect(2, 2, 56, 56, rx=12, fill="#fffdf7", stroke=_INK, stroke_width=3), *pips]
