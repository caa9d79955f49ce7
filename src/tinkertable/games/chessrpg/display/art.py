"""The pieces and their marks, each drawn in a box of 100 by 100."""

from dataclasses import dataclass
from functools import cache

from tinkertable.drawing.svg import Svg, at, circle, document, element, fitted_text, group, path, rect, text


@dataclass(frozen=True)
class _Paint:
    body: str
    shade: str
    outline: str
    line: str


_PAINTS = (
    _Paint(body="#fffaf0", shade="#e6d6b8", outline="#33281f", line="#33281f"),
    _Paint(body="#4a4458", shade="#322d3e", outline="#17141e", line="#cfc6dd"),
)
_BRASS = "#e0a838"
_HEALTHY, _HURT, _LOST = "#6fd08c", "#ffb13d", "#6b6470"
_MOST_PIPS = 6

#: For each kind: its outline, the shadow down its right side, and the lines cut into it.
_SHAPES = {
    "pawn": (
        "M32 79C34 69 42 66 43 55H39Q35 51.5 39 48H43A12.5 12.5 0 1 1 57 48H61Q65 51.5 61 55H57C58 66 66 69 68 79Z",
        "M54 26A12.5 12.5 0 0 1 57 48H51Q60 38 54 26ZM52 55H57C58 66 66 69 68 79H58C57 69 52 65 52 55Z",
        "M43 55H57",
    ),
    "rook": (
        "M27 79V73L33 68L35 40L28 34V17H38V24H45V17H55V24H62V17H72V34L65 40L67 68L73 73V79Z",
        "M65 17H72V34L65 40L67 68L73 73V79H63V73L59 68L58 40L65 34Z",
        "M35 40H65M33 68H67M50 49V58",
    ),
    "knight": (
        "M29 79C28 66 43 61 46 47C41 51 37 50 34 53C31 58 27 58 24 56C19 54 17 51 19 46C24 39 26 32 30 26"
        "Q33 22 38 20L39 10L47 18C69 19 78 42 73 79Z",
        "M47 18C69 19 78 42 73 79H63C69 48 64 27 47 18Z",
        "M46 47Q49 43 49 38M24 47.5l.5 -.5M59 29l5 -3M64 40l6 -2M66 52l6 -1",
    ),
    "bishop": (
        "M29 79C31 72 40 72 41 63H37Q33 59.5 37 56H39C28 46 34 31 47 20A5.5 5.5 0 1 1 53 20C66 31 72 46 61 56"
        "H63Q67 59.5 63 63H59C60 72 69 72 71 79Z",
        "M53 20C66 31 72 46 61 56H53C63 46 60 32 51 21ZM53 63H59C60 72 69 72 71 79H61C59 73 53 71 53 63Z",
        "M39 56H61M41 63H59M57 30L48 43",
    ),
    "queen": (
        "M27 79C28 73 34 72 34 64L18 30L34 45L35 20L45 42L50 15L55 42L65 20L66 45L82 30L66 64C66 72 72 73 73 79Z",
        "M66 45L82 30L66 64C66 72 72 73 73 79H63C62 73 58 71 58 64Z",
        "M34 64Q50 59 66 64M32 71Q50 67 68 71",
    ),
    "king": (
        "M27 79C28 73 33 72 33 64C27 56 19 50 20 41C21 29 38 27 44 36C43 24 57 24 56 36C62 27 79 29 80 41"
        "C81 50 73 56 67 64C67 72 72 73 73 79Z",
        "M68 31C75 32 79 35 80 41C81 50 73 56 67 64C67 72 72 73 73 79H63C62 73 59 71 59 64C66 54 76 42 68 31Z",
        "M33 64Q50 59 67 64M31 71Q50 67 69 71M44 36Q46 48 50 60Q54 48 56 36",
    ),
}


_ATTACK, _CANCELLING = "#ffc46b", "#8a2fb8"


@cache
def figure(kind: str, side: int) -> Svg:
    paint = _PAINTS[side]
    outline, shadow, lines = _SHAPES[kind]
    return group(
        path(outline, fill=paint.body),
        path(shadow, fill=paint.shade),
        path(lines, fill="none", stroke=paint.line, stroke_width=2.2),
        path(outline, fill="none", stroke=paint.outline, stroke_width=3),
        group(*_trim(kind, paint), stroke=paint.outline, stroke_width=2.5, fill=_BRASS),
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def _trim(kind: str, paint: _Paint) -> list[Svg]:
    if kind == "queen":
        return [circle(x, y, 4.5) for x, y in ((17, 28), (34, 18), (50, 13), (66, 18), (83, 28))]
    if kind == "king":
        return [path("M46.5 27V19H40V12H46.5V5.5H53.5V12H60V19H53.5V27Z")]
    if kind == "knight":
        return [circle(36, 32, 2.6, fill=paint.line, stroke="none")]
    return []


@cache
def base(side: int, attack: int, health: int, full: int) -> Svg:
    """The piece's base: its attack, and then its health as the rulebook's draw-erase bases show it."""
    parts = [
        rect(12, 77, 76, 18, rx=5, fill="#2a2430", stroke=_PAINTS[side].outline, stroke_width=3),
        fitted_text(23.5, 93.5, str(attack), 21, 18, fill=_ATTACK, font_weight=800),
    ]
    colour = _HEALTHY if health == full else _HURT
    if full > _MOST_PIPS:
        return group(*parts, text(60, 91.5, f"{health}/{full}", 15, fill=colour, font_weight=700))
    step = min(12, 51 / full)
    for pip in range(full):
        x = 59.5 + (pip - full / 2) * step + 1.2
        parts.append(rect(x, 81.5, step - 2.4, 9, rx=2.5, fill=colour if pip < health else _LOST))
    return group(*parts)


#: The marks are drawn around the origin, about 26 across.
GUARDED = group(
    path("M0 -12L10 -8.5V0Q10 8 0 12.5Q-10 8 -10 0V-8.5Z", fill="#3567b0", stroke="#fff", stroke_width=2),
    path("M-4.5 4V-5H-2.5V-3H-1V-5H1V-3H2.5V-5H4.5V4Z", fill="#fff"),
    stroke_linejoin="round",
)
KNIGHT_LENT = group(
    circle(0, 0, 11.5, fill="#a5541d", stroke="#fff", stroke_width=2),
    at(-11, -10.8, path(_SHAPES["knight"][0], fill="#fff"), scale=0.23),
)
FROZEN = group(
    circle(0, 0, 11, fill="#1786b8", stroke="#fff", stroke_width=2),
    path("M0 -7V7M-6 -3.5L6 3.5M-6 3.5L6 -3.5", stroke="#fff", stroke_width=2.2, stroke_linecap="round"),
)
CANCELLED = group(group(FROZEN, opacity=0.85), path("M-10 10L10 -10", stroke=_CANCELLING, stroke_width=4.5))
_ICE = group(
    rect(10, 8, 80, 70, rx=10, fill="#a8e4ff", fill_opacity=0.55, stroke="#f2fcff", stroke_width=3),
    path("M19 44L40 17M19 58L28 46", stroke="#fff", stroke_width=3.5, stroke_linecap="round", opacity=0.85),
)


@cache
def piece(
    kind: str,
    seat: int,
    attack: int,
    health: int,
    full_health: int,
    frozen: bool,
    guarded: bool,
    knight_lent: bool,
    cancelled: bool,
) -> Svg:
    parts = [element("ellipse", cx=51, cy=93, rx=34, ry=4.5, opacity=0.16), figure(kind, seat)]
    parts += [_ICE, at(86, 62, FROZEN)] if frozen else []
    parts += [at(14, 62, CANCELLED)] if cancelled else []
    parts += [at(14, 15, GUARDED)] if guarded else []
    parts += [at(86, 14, KNIGHT_LENT)] if knight_lent else []
    return group(*parts, base(seat, attack, health, full_health))


@cache
def piece_icon(kind: str, side: int) -> Svg:
    return document(84, 84, at(-8, 0, figure(kind, side)))


@cache
def mark_icon(mark: Svg) -> Svg:
    return document(28, 28, at(14, 14, mark))


def line_of_sight(start: tuple[int, int], end: tuple[int, int]) -> Svg:
    """From a queen to the king whose freeze she cancels, given their squares' corners."""
    line = "M{} {}L{} {}".format(*start, *end)
    return at(50, 50, path(line, stroke=_CANCELLING, stroke_width=7, stroke_dasharray="1 15", stroke_linecap="round"))


BASE_ICON = document(82, 24, at(-9, -74, base(0, 3, 2, 3)))
