"""The elements' emblems, the figures' tokens and their cards."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import regex

from tinkertable.common.unicode import graphemes, line_of
from tinkertable.drawing.svg import Svg, at, circle, document, fitted_text, group, path, rect, width_of
from tinkertable.games.stadia.elements import STATS
from tinkertable.games.stadia.patterns import jumps_of

CARD_WIDTH, CARD_HEIGHT = 194, 94
_INK, _PAPER = "#26222e", "#fffdf7"
_MOST_SQUEEZED = 1.35
#: By side: its plate, and the writing on it.
_PLATES = (("#ffe08a", _INK), ("#2b3560", "#ffffff"))


def _star(points: int, *radii: float) -> str:
    step = 2 * math.pi / (points * len(radii))
    corners = [(far * math.sin(step * turn), -far * math.cos(step * turn)) for turn, far in enumerate(radii * points)]
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z"


#: By element: its colour, its outline around the origin (about 60 across), and the lines drawn on it.
_EMBLEMS = {
    "magic": ("#b55be0", _star(5, 35, 17), "M0 -9V9M-9 0H9"),
    "water": ("#3b9cec", "M0 -32C8 -18 23 -6 23 8A23 22 0 0 1 -23 8C-23 -6 -8 -18 0 -32Z", "M-13 8Q-12 18 -2 20"),
    "fire": (
        "#f2572f",
        "M3 -33C5 -20 14 -17 14 -7Q20 -10 20 -18C33 2 26 29 0 29C-24 29 -31 6 -19 -12"
        "Q-17 -4 -11 -3C-14 -16 -8 -26 3 -33Z",
        "M0 21C-11 19 -8 9 0 2C8 9 11 19 0 21Z",
    ),
    "tech": ("#f5a11c", _star(8, 30, 30, 22, 22), "M-8 0A8 8 0 1 0 8 0A8 8 0 1 0 -8 0"),
    "wind": (
        "#8fdcea",
        "M-18 20C-37 19 -36 -5 -20 -6C-21 -27 8 -31 13 -12C36 -17 40 19 18 20Z",
        "M-19 10H8C18 10 17 -2 9 0M-12 1H0",
    ),
    "earth": ("#b07a45", "M-33 25L-9 -28L4 -3L13 -15L33 25Z", "M-17 -8L-10 -2L-3 -9M4 -3L10 10"),
    "life": (
        "#58bd4d",
        "M27 -27C31 8 16 29 -14 22L-23 30L-29 24L-21 15C-29 -14 -6 -30 27 -27Z",
        "M-14 15L14 -14M-3 3V-9M-3 3H9",
    ),
    "undead": (
        "#a9a5b8",
        "M0 -29C29 -29 32 3 16 13V28H-16V13C-32 3 -29 -29 0 -29Z",
        "M-14 -5a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M6 -5a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M0 6V9M-6 19V26M6 19V26",
    ),
}
#: The stats' signs, around the origin and about 20 across.
_SIGNS = {
    "attack": "M9 -9L8 -3L-1 4L2 7L0 9L-3 6L-7 10L-10 7L-6 3L-9 0L-7 -2L-4 1L3 -8Z",
    "defense": "M0 -10L8 -7V0Q8 7 0 10Q-8 7 -8 0V-7Z",
    "speed": "M3 -11L-8 2H-1L-3 11L8 -3H1Z",
    "luck": "M0 -2C-9 -13 9 -13 0 -2C12 -10 12 7 1 0L3 10H-3L-1 0C-12 7 -12 -10 0 -2Z",
}


def emblem(element: str) -> Svg:
    colour, outline, lines = _EMBLEMS[element]
    return group(
        path(outline, fill=colour, stroke=_INK, stroke_width=3.5),
        path(lines, fill="none", stroke=_INK if element in ("undead", "wind", "tech") else "#fff", stroke_width=3.5),
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def side_sign(side: int) -> Svg:
    """Around the origin, about 40 across."""
    outline = _star(10, 21, 14) if side == 0 else "M4 -19A19 19 0 1 0 19 6A15.5 15.5 0 0 1 4 -19Z"
    return path(outline, fill=("#f7bd2e", "#4a5ba6")[side], stroke=_INK, stroke_width=2.5, stroke_linejoin="round")


def token(name: str, element: str, side: int) -> Svg:
    return group(_plate(side), _face(name, element, side))


@lru_cache(2048)
def token_on_a_screen(name: str, element: str, side: int) -> Svg:
    """On a small board, the page shows a short name in large type in place of the full one."""
    short = fitted_text(50, 86, _short(name), 27, 76, fill=_PLATES[side][1], font_weight=700)
    small = group(at(50, 35, emblem(element), scale=0.8), short, class_="when-small", display="none")
    return group(_plate(side), group(_face(name, element, side), class_="when-large"), small)


def _plate(side: int) -> Svg:
    shadow = rect(8, 10, 86, 87, rx=16, opacity=0.2)
    return group(shadow, rect(7, 6, 86, 87, rx=16, fill=_PLATES[side][0], stroke=_INK, stroke_width=2.5))


def _face(name: str, element: str, side: int) -> Svg:
    size, lines = _set(name, 72, (17, 15, 13, 11), most_lines=lambda size: 2 if size > 13 else 3)
    top = 86 - size * len(lines)
    words = [
        fitted_text(50, top + size * row, line, size, 72, fill=_PLATES[side][1], font_weight=700)
        for row, line in enumerate(lines, start=1)
    ]
    return group(at(50, (top + 10) / 2, emblem(element), scale=min(0.86, (top - 6) / 68)), *words)


def _set(name: str, width: int, sizes: Sequence[int], most_lines: Callable[[int], int]) -> tuple[int, list[str]]:
    """The largest of the sizes at which the name fits with little squeezing, and its lines. No word is cut."""
    words = regex.findall(r"[^\s-]*-+|[^\s-]+ *", name) or [name]
    for size in sizes:
        lines = [""]
        for word in words:
            if lines[-1] and len(lines) < most_lines(size) and width_of(lines[-1] + word.strip(), size) > width:
                lines.append("")
            lines[-1] += word
        if all(width_of(line.strip(), size) <= _MOST_SQUEEZED * width for line in lines):
            break
    return size, [line_of(name, line.strip()) for line in lines]


def _short(name: str) -> str:
    """A short name whole, the initials of several words, or else an abbreviation."""
    words, letters = regex.findall(r"[^\s-]+", name), graphemes(name)
    if len(letters) <= 5:
        return name
    return "".join(graphemes(word)[0] for word in words[:4]) if len(words) > 1 else "".join(letters[:3]) + "."


@lru_cache(2048)
def card(name: str, element: str, stats: tuple[int, ...], side: int | None) -> Svg:
    plate, writing = (_PAPER, _INK) if side is None else _PLATES[side]
    size, lines = _set(name, CARD_WIDTH - 49, (22, 16, 13), most_lines=lambda size: 1 if size > 16 else 2)
    parts = [
        rect(1, 1, CARD_WIDTH - 2, CARD_HEIGHT - 2, rx=11, fill=plate, stroke=_INK, stroke_width=2),
        path(f"M2 41H{CARD_WIDTH - 2}", stroke=_EMBLEMS[element][0], stroke_width=3),
        path("M49 49v38M97 49v38M145 49v38", stroke=writing, opacity=0.25),
        at(22, 21, emblem(element), scale=0.48),
    ]
    for row, line in enumerate(lines):
        y = 21 + size * (row + 0.86 - len(lines) / 2)
        parts.append(fitted_text(42, y, line, size, CARD_WIDTH - 49, "start", fill=writing, font_weight=700))
    for place, (stat, value) in enumerate(zip(STATS, stats, strict=True)):
        x = 25 + 48 * place
        parts.append(at(x, 55, path(_SIGNS[stat], fill=writing, opacity=0.65), scale=0.85))
        parts.append(fitted_text(x, 86, str(value), 23, 35, fill=writing, font_weight=600))
    return group(*parts)


@lru_cache(2048)
def full_card(name: str, element: str, stats: tuple[int, ...], side: int | None, moves: str) -> Svg:
    """A figure's card with a diagram of its moves."""
    jumps = jumps_of(moves)
    far = max(2, *(abs(files) for files, _ in jumps))
    cell = 92 / (2 * far + 1)
    lines = "".join(f"M{cell * step:.1f} 0v92M0 {cell * step:.1f}h92" for step in range(1, 2 * far + 1))
    diagram = [
        rect(0, 0, 92, 92, rx=6, fill=_PAPER, stroke=_INK, stroke_width=2),
        path(lines, stroke="#d9d2c2"),
        *(circle(46 + cell * files, 46 + cell * ranks, cell * 0.28, fill=_INK) for files, ranks in jumps),
        at(46, 46, emblem(element), scale=cell / 62),
    ]
    return document(CARD_WIDTH + 102, CARD_HEIGHT, card(name, element, stats, side), at(CARD_WIDTH + 8, 1, *diagram))


def emblem_icon(element: str) -> Svg:
    return document(74, 74, at(37, 38, emblem(element)))


def side_icon(side: int) -> Svg:
    return document(46, 46, at(23, 23, side_sign(side)))


def stat_icon(stat: str) -> Svg:
    return document(24, 24, at(12, 12, path(_SIGNS[stat], fill="currentColor")))
