"""SVG elements. Every text and attribute is escaped, so that users' words stay words."""

import math
from functools import cache
from html import escape
from unicodedata import east_asian_width

FONT = "system-ui, 'Segoe UI', Roboto, 'Noto Sans', sans-serif"


class Svg(str):
    """Markup that is known to be safe."""

    __slots__ = ()


def element(tag: str, *children: str, **attributes: object) -> Svg:
    """Underscores in an attribute's name become hyphens, and one that is None is left out."""
    written = "".join([f'{_start(name)}{_plain(value)}"' for name, value in attributes.items() if value is not None])
    inner = "".join([child if isinstance(child, Svg) else escape(child) for child in children])
    return Svg(f"<{tag}{written}>{inner}</{tag}>" if inner else f"<{tag}{written}/>")


def group(*children: Svg, **attributes: object) -> Svg:
    return element("g", *children, **attributes)


def at(x: float, y: float, *children: Svg, scale: float = 1, **attributes: object) -> Svg:
    transform = f"translate({x:g} {y:g})" + ("" if scale == 1 else f" scale({scale:g})")
    return group(*children, transform=transform, **attributes)


def path(outline: str, **attributes: object) -> Svg:
    return element("path", d=outline, **attributes)


def rect(x: float, y: float, width: float, height: float, **attributes: object) -> Svg:
    return element("rect", x=x, y=y, width=width, height=height, **attributes)


def circle(x: float, y: float, radius: float, **attributes: object) -> Svg:
    return element("circle", cx=x, cy=y, r=radius, **attributes)


def text(x: float, y: float, words: object, size: float, anchor: str = "middle", **attributes: object) -> Svg:
    return element("text", str(words), x=x, y=y, font_size=size, text_anchor=anchor, **attributes)


def width_of(words: str, size: float) -> float:
    """An estimate that holds for bold type."""
    return size * sum(map(_ems, words))


def _ems(letter: str) -> float:
    if east_asian_width(letter) in "WF" or letter in "MWmw":
        return 1.0
    return 0.4 if letter in "iljtrfI -'." else 0.76 if letter.isupper() else 0.66


def fitted_text(
    x: float, y: float, words: str, size: float, width: float, anchor: str = "middle", **attributes: object
) -> Svg:
    """Squeezed if it would be wider than `width`."""
    if width_of(words, size) > width:
        attributes |= {"textLength": width, "lengthAdjust": "spacingAndGlyphs"}
    elif not words.isascii():
        # The estimate is rough for other scripts. Printing measures the words, and needs to know the room.
        attributes["data_room"] = width
    return text(x, y, words, size, anchor, **attributes)


def arrow(x: float, y: float, to_x: float, to_y: float, colour: str, clear: float = 34) -> Svg:
    """It keeps `clear` of its target, so as not to cover what stands there."""
    tip, tail = math.hypot(to_x - x, to_y - y) - clear, 0.65 * clear
    outline = f"M{tail:.1f} -6H{tip - 26:.1f}V-17L{tip:.1f} 0L{tip - 26:.1f} 17V6H{tail:.1f}z"
    turn = f"rotate({math.degrees(math.atan2(to_y - y, to_x - x)):.1f})"
    shape = path(outline, fill=colour, stroke="#fff", stroke_width=2.5, stroke_linejoin="round", transform=turn)
    return at(x, y, shape, opacity=0.9)


def document(width: float, height: float, *children: Svg, label: str | None = None) -> Svg:
    """Without a label it is decoration, which a screen reader passes over."""
    return element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        font_family=FONT,
        role="img" if label else None,
        aria_label=label,
        aria_hidden=None if label else "true",
    )


@cache
def _start(name: str) -> str:
    return f' {name.rstrip("_").replace("_", "-")}="'


def _plain(value: object) -> str:
    if type(value) is int:
        return str(value)
    return f"{round(value, 3):g}" if isinstance(value, float) else escape(str(value))
