"""Tokens and pawns, each drawn around (0, 0) to fit a radius of 20."""

from functools import cache

from tinkertable.drawing.svg import Svg, at, circle, document, group, path, rect, text
from tinkertable.games.families.island.names import BACKS, MASKS, TOA, TURAGA_NAMES

INK = "#26221f"
#: By Toa: its colour, that of its sign, and the sign.
_TOA = (
    ("#d8362a", "#fff", "M0 -9C5 -3 7 0 6 4A6.2 6.2 0 0 1 -6 4C-7 0 -3 -1 -3 -5L-1 -2Z"),
    ("#2470d0", "#fff", "M0 -9C3 -4 6.5 -1 6.5 3A6.5 6.5 0 0 1 -6.5 3C-6.5 -1 -3 -4 0 -9Z"),
    ("#2c9440", "#fff", "M-7 7C-9 -3 -2 -8 8 -8C8 2 3 9 -5 7L2 -1Z"),
    ("#a8692a", "#fff", "M-8 6L-6 -3L1 -8L7 -3L8 6Z"),
    ("#33323a", "#fff", "M-8 -6H-3L-4 8ZM-2.5 -8H2.5L0 9ZM3 -6H8L4 8Z"),
    ("#f2f7fb", "#2a5d86", "M0 -9L2 -3.5L7.8 -4.5L4 0L7.8 4.5L2 3.5L0 9L-2 3.5L-7.8 4.5L-4 0L-7.8 -4.5L-2 -3.5Z"),
)
#: By Toa, for a line or a dot that must show on a light page and on a dark one.
COLOURS = (*(colour for colour, _, _ in _TOA[:4]), "#6b6976", "#7db4dc")
NO_TOA = "#968a78"
SYMBOLS = {
    "sun": (
        "#d97a00",
        "M0 -10L2.5 -6L7 -7L6 -2.5L10 0L6 2.5L7 7L2.5 6L0 10L-2.5 6L-7 7L-6 2.5L-10 0L-6 -2.5L-7 -7L-2.5 -6Z",
    ),
    "moon": ("#6a4fb8", "M3 -9.5A9.8 9.8 0 1 0 9 4.5A8 8 0 0 1 3 -9.5Z"),
    "star": ("#cc2f55", "M0 -10L2.9 -3.5L10 -2.8L4.7 2L6.2 9L0 5.4L-6.2 9L-4.7 2L-10 -2.8L-2.9 -3.5Z"),
    "wave": ("#1673c4", "M-10 7C-9 -3 -4 -8 2 -8C6 -8 8 -5 8 -3C2 -5 0 3 10 3V7Z"),
    "leaf": ("#27873a", "M-8 9C-11 -3 -3 -9 9 -9C9 3 4 10 -6 8L3 -2Z"),
    "peak": ("#5b5048", "M-10 8L-2 -9L2 -1L4.5 -4L10 8Z"),
}
_MASK = "M-11 -9Q0 -16 11 -9Q13 4 5 13H-5Q-13 4 -11 -9Z"
#: By mask: its colour and what it says of its power.
_MASK_FACES = dict(
    zip(
        MASKS,
        (("#c9372c", "+"), ("#3a3942", "+"), ("#2470d0", "d"), ("#96591d", "d"), ("#24803a", "↷"), ("#5d7f99", "◎")),
        strict=True,
    )
)
_RAHI = ("#b4552c", "#8f2a22", "#4d1420")
_STAFF = "M-7 12Q-7 0 -2 -2A5 5 0 1 1 2 -2Q7 0 6 12ZM9 12V-9M9 -9m-2.5 -2.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0"


def _disc(fill: str, rim: str = INK) -> Svg:
    return circle(0, 0, 18, fill=fill, stroke=rim, stroke_width=2)


BLANK = _disc("#fff")


@cache
def back(kind: str) -> Svg:
    if kind == "Kanohi":
        return group(_disc("#e9b32e"), path(_MASK + "M-7 -3h5v3h-4ZM7 -3h-5v3h4Z", fill="#7a5408", fill_rule="evenodd"))
    if kind == "Turaga":
        return group(_disc("#7a55b5"), path(_STAFF, fill="#fff", stroke="#fff", stroke_width=1.5))
    if kind == "key":
        shape = "M-9 -4a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M0 0L9 9M5 5l3 -3M9 9l3 -3"
        return group(_disc("#127f80"), at(-1, -1, path(shape, fill="none", stroke="#fff", stroke_width=2.8)))
    claws = BACKS.index(kind) - 2
    marks = "".join(f"M{7 * claw - 3.5 * (claws - 1) + 3:g} -10q-1 12 -7 20q0 -12 7 -20Z" for claw in range(claws))
    return group(_spiked(_RAHI[claws - 1]), path(marks, fill="#ffe3c2", stroke="#ffe3c2", stroke_width=1.5))


def _spiked(fill: str) -> Svg:
    squares = [rect(-16, -16, 32, 32, rx=3, transform=f"rotate({turn})") for turn in (0, 30, 60)]
    return group(group(*squares, stroke=INK, stroke_width=3), *squares, fill=fill)


@cache
def token(kind: str, face: str | None, power: str = "") -> Svg:
    """`power` is a mask's figure, such as 5 or 12."""
    if face is None:
        return back(kind)
    if kind == "key":
        return group(_disc("#fffaf0", "#127f80"), at(0, 0, symbol(face.split()[0]), scale=1.2))
    if kind == "Turaga":
        colour, sign, _ = _TOA[TURAGA_NAMES.index(face)]
        return group(_disc(colour, "#7a55b5"), path(_STAFF, fill=sign, stroke=sign, stroke_width=1.5))
    if kind == "Kanohi":
        colour, sign = _MASK_FACES[face]
        if power:
            mark = text(0, 4, sign + power, 12 if len(power) == 1 else 10, fill="#fff", font_weight=800)
        else:
            shape = (
                "M-6 5Q-4 -8 5 -3M5 -3l-1 -4.5M5 -3l-4.5 1.5" if sign == "↷" else "M-7 -1Q0 -9 7 -1Q0 7 -7 -1ZM0 -2v2"
            )
            mark = path(shape, fill="none", stroke="#fff", stroke_width=2.2, stroke_linecap="round")
        return group(_disc("#fff3cf", "#a87a10"), at(0, 0, path(_MASK, fill=colour), scale=1.12), mark)
    return group(_spiked(_RAHI[BACKS.index(kind) - 3]), text(0, 7, face.split()[1], 20, fill="#fff", font_weight=800))


def symbol(name: str) -> Svg:
    colour, shape = SYMBOLS[name]
    return path(shape, fill=colour)


def lock(symbols: list[str]) -> Svg:
    """Its three symbols side by side, 66 wide."""
    plate = rect(-35, -13, 70, 26, rx=8, fill="#fffaf0", stroke=INK, stroke_width=1.5)
    return group(plate, *(at(22 * place - 22, 0, symbol(name)) for place, name in enumerate(symbols)))


def seal(symbols: list[str]) -> Svg:
    """A lock as it lies before its entrance."""
    marks = [
        at(*place, symbol(name), scale=0.95) for place, name in zip(((0, -12), (-12, 8), (12, 8)), symbols, strict=True)
    ]
    return group(circle(0, 0, 27, fill="#fffaf0", stroke=INK, stroke_width=2), *marks)


@cache
def paper(coloured: bool = False) -> Svg:
    if not coloured:
        return group(_disc("#fff"), text(0, 7, "?", 21, fill="#9a3328", font_weight=800))
    shell = path("M-10 3A10 11 0 0 1 10 3L6 10H-6ZM0 -8V2", fill="#ffd9c9", stroke=INK, stroke_width=1.5)
    return group(_disc("#c9372c"), shell, path("M-7 2l5 2.5M7 2l-5 2.5", stroke="#c9372c", stroke_width=2.5))


@cache
def pawn(toa: str, infected: bool = False) -> Svg:
    colour, sign, shape = _TOA[TOA.index(toa)]
    body = "M0 20C-5 12 -15 6 -15 -5A15 15 0 0 1 15 -5C15 6 5 12 0 20Z"
    thorns = path("M0 -28L5 -19L15 -24L14 -13L24 -10L16 -3L21 7L0 14L-21 7L-16 -3L-24 -10L-14 -13L-15 -24L-5 -19Z")
    return group(
        *([group(thorns, fill="#b6d619", stroke=INK, stroke_width=2)] if infected else []),
        path(body, fill=colour, stroke=INK if infected else "#fff", stroke_width=5 - 3 * infected),
        path(body, fill=colour, stroke=INK, stroke_width=1.5),
        at(0, -5, path(shape, fill=sign)),
        stroke_linejoin="round",
    )


def icon(drawing: Svg, width: float = 46, height: float = 46) -> Svg:
    return document(width, height, at(width / 2, height / 2, drawing))


def unchosen_icon() -> Svg:
    return icon(group(circle(0, 0, 17, fill=NO_TOA), text(0, 8, "?", 23, fill="#fff", font_weight=800)))


def pawn_icon(toa: str, infected: bool = False) -> Svg:
    return icon(at(0, 4 * infected, pawn(toa, infected)), 46 + 6 * infected, 46 + 6 * infected)
