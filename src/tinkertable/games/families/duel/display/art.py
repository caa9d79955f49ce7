"""Fighters and gear, each drawn around the origin."""

from functools import cache, lru_cache

from tinkertable.common.unicode import graphemes
from tinkertable.drawing.svg import Svg, at, circle, document, fitted_text, group, path
from tinkertable.games.families.duel.gear import Gear, Item, Weapon

INK = "#26222e"
COLOURS = ("#d2432f", "#2f6fd0", "#2b8a4a", "#b9860b", "#8446b0", "#12868a", "#cf4690", "#5d6875")
_STEEL = "#dfe4ea"

#: About 40 across: a fill, an outline, and lines drawn on it.
_SIGNS = {
    "weapon": (_STEEL, "M18 -18L16 -8L0 8L5 13L2 16L-4 10L-13 19L-19 13L-10 4L-16 -2L-13 -5L-8 0L8 -16Z", ""),
    "dagger": (_STEEL, "M12 -12L10 -3L2 5L6 9L3 12L-2 7L-9 14L-14 9L-7 2L-12 -3L-9 -6L-5 -2L3 -10Z", ""),
    "mace": (
        _STEEL,
        "M7 -20L11 -15L18 -17L16 -10L21 -6L15 -3L15 4L8 1L3 2L-14 19L-19 14L-2 -3L-4 -9L-3 -15L3 -15Z",
        "",
    ),
    "axe": (_STEEL, "M3 -19L8 -14L11 -17L15 -13L12 -10L21 -7Q19 6 7 9L4 -1L-15 19L-19 15L1 -6L-4 -12Z", ""),
    "hammer": (_STEEL, "M1 -20L20 -1L10 9L4 3L-14 19L-19 14L-3 -4L-9 -10Z", "M-3 -4L4 3"),
    "heal": ("#f06a6a", "M0 17C-26 0 -18 -20 -6 -16Q-2 -14 0 -9Q2 -14 6 -16C18 -20 26 0 0 17Z", "M0 -3V7M-5 2H5"),
    "dash": ("#ffd35c", "M-18 -15H-8L5 0L-8 15H-18L-5 0ZM-2 -15H7L20 0L7 15H-2L11 0Z", ""),
    "strength": ("#f59a3c", "M0 -19L17 0H7V18H-7V0H-17Z", ""),
    "armour": ("#7fb2f0", "M0 -18L16 -12V0Q16 13 0 19Q-16 13 -16 0V-12Z", "M0 -11V11"),
    "snare": ("#c9a26b", "M0 -18A12 12 0 0 1 4 5V19H-4V5A12 12 0 0 1 0 -18Z", "M-5 -6a5 5 0 1 0 10 0a5 5 0 1 0 -10 0"),
    "recharge": ("#f4ead0", "M-10 -17H17V-9H11V17H-17V9H-10Z", "M-4 -7H5M-4 0H5M-4 7H5"),
    "special": ("#c58af0", "M0 -20L5 -8L17 -13L11 -1L20 8L7 8L3 20L-4 9L-17 14L-11 2L-20 -7L-7 -8Z", ""),
    "coin": ("#f6c445", "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0 -30 0Z", "M0 -7V7"),
}


@lru_cache(maxsize=1024)
def fighter(seat: int, name: str) -> Svg:
    """A helmet on a round shield, about 100 across. It bears a name, so colour is not needed."""
    first = name.split()[0]
    short = first if len(graphemes(first)) <= 8 else graphemes(first)[0] + "."
    return group(
        circle(2, 5, 46, opacity=0.25),
        circle(0, 0, 46, fill=COLOURS[seat], stroke=INK, stroke_width=4),
        circle(0, 0, 40, fill="none", stroke="#fff", stroke_width=2, opacity=0.5),
        path("M-21 12V-12A21 22 0 0 1 21 -12V12L9 16V-1H-9V16Z", fill=_STEEL, stroke=INK, stroke_width=3.5),
        path("M-15 -11H15V-2H4V11H-4V-2H-15Z", fill=INK),
        path("M0 -33V-17", stroke=INK, stroke_width=3.5),
        fitted_text(0, 33, short, 18, 50, fill="#fff", font_weight=700),
        stroke_linejoin="round",
    )


def sign(name: str) -> Svg:
    fill, outline, lines = _SIGNS[name]
    drawn = [path(outline, fill=fill), *([path(lines, fill="none")] if lines else [])]
    return group(*drawn, stroke=INK, stroke_width=2.5, stroke_linejoin="round", stroke_linecap="round")


def sign_of(gear: Gear) -> str:
    if isinstance(gear, Weapon):
        return next((shape for shape in ("dagger", "mace", "axe", "hammer") if shape in gear.name.casefold()), "weapon")
    return gear.effect if isinstance(gear, Item) else "special"


@cache
def icon(name: str) -> Svg:
    return document(46, 46, at(23, 23, sign(name)))


def fighter_icon(seat: int, name: str) -> Svg:
    return document(102, 102, at(50, 49, fighter(seat, name)))


#: About 100 across.
ROCK = group(
    path("M-40 24L-33 -12L-12 -36L20 -31L41 0L35 28L0 36Z", fill="#9a968f"),
    path("M-12 -36L-3 -4L41 0M-3 -4L-22 29", fill="none", opacity=0.5),
    stroke=INK,
    stroke_width=4,
    stroke_linejoin="round",
)
