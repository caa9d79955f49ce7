"""Reading the free text in an army's Special column."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tinkertable.common.errors import quoted, suggestion
from tinkertable.games.paperwar.armies.numbers import LONGEST_DISTANCE, UNIT, inches_in, number_in, typed_out
from tinkertable.options.sheets import is_blank

COLOURS = ("red", "blu", "yelo")
COLOUR_SPELLINGS = {"blue": "blu", "yellow": "yelo"}


@dataclass(frozen=True)
class Specials:
    provides: int = 0
    repair: int = 0
    heal: int = 0
    size: float = 1
    transport: float = 0
    activated: bool = False
    sacrifices: int = 0
    sacrifices_self: bool = False
    damage_radius: float = 0
    air: bool = False
    water: bool = False
    water_only: bool = False
    semi_water: bool = False
    water_attacks: bool = False
    water_power: int = 0
    air_power: int = 0
    #: A bit for each of COLOURS.
    magic: int = 0


def _whole(word: str) -> int:
    number = number_in(word.replace(",", "."))
    if not number.is_integer() or number > 999:
        raise ValueError(f"{quoted(word)} must be a whole number up to 999.")
    return int(number)


def _amount(word: str) -> float:
    number = number_in(word.replace(",", "."))
    if not 0.01 <= number <= 999:
        raise ValueError(f"{quoted(word)} must be from 0.01 to 999.")
    return number


def _radius(text: str) -> float:
    [inches] = inches_in(text)
    if not 0.01 <= inches <= LONGEST_DISTANCE:
        raise ValueError(f"{quoted(text)} must be from 0.01 to {LONGEST_DISTANCE} inches.")
    return inches


_NUMBER = r"(?:\d+ (?=\d+/))?\d+(?:[/.,]\d+)?"
_N = rf"\s*:?\s*({_NUMBER})"
_RADIUS = rf"damage radius\s*:?\s*({_NUMBER}(?: ?(?:{UNIT}))?)"
#: Each special as the rulebook writes it, what is accepted for it, and the fields that it sets. Longer ones come first.
_SPECIALS: list[tuple[str, str, Callable[[str], dict[str, Any]]]] = [
    ("Provides 1", rf"provides?{_N}", lambda n: {"provides": _whole(n)}),
    ("Repair/heal 1", rf"(?:repair ?/ ?heal|heal ?/ ?repair){_N}", lambda n: {"repair": _whole(n), "heal": _whole(n)}),
    ("Repair 1", rf"repairs?{_N}", lambda n: {"repair": _whole(n)}),
    ("Heal 1", rf"heals?{_N}", lambda n: {"heal": _whole(n)}),
    ("Size 2", rf"size{_N}", lambda n: {"size": _amount(n)}),
    ("Transport 2", rf"transports?{_N}", lambda n: {"transport": _amount(n)}),
    ("Activated", "activated", lambda _: {"activated": True}),
    ("Sacrifice self to attack", "sacrifice (?:it)?self(?: to attack)?", lambda _: {"sacrifices_self": True}),
    (
        "Sacrifice 1 character to attack",
        r"sacrifice (a|\d+) characters?(?: to attack)?",
        lambda n: {"sacrifices": 1 if n == "a" else _whole(n)},
    ),
    ("Damage radius 2", _RADIUS, lambda n: {"damage_radius": _radius(n)}),
    ("Water +1", r"water ?\+ ?(\d+)", lambda n: {"water_power": _whole(n)}),
    ("Air +1", r"air ?\+ ?(\d+)", lambda n: {"air_power": _whole(n)}),
    ("Water only", "water[ -]only", lambda _: {"water_only": True}),
    ("Water attacks", "water attacks?", lambda _: {"water_attacks": True}),
    ("Semi-water", "semi[ –-]?water", lambda _: {"semi_water": True}),
    ("Water", "water", lambda _: {"water": True}),
    ("Air", "air", lambda _: {"air": True}),
    ("Red magic", "red magic", lambda _: {"magic": 1}),
    ("Blu magic", "blue? magic", lambda _: {"magic": 2}),
    ("Yelo magic", "yel(?:o|low) magic", lambda _: {"magic": 4}),
]
EXAMPLES = tuple(example for example, _, _ in _SPECIALS)
_PATTERNS = [(re.compile(rf"{pattern}(?![\w/+])"), fields) for _, pattern, fields in _SPECIALS]


@lru_cache(maxsize=1000)
def specials_in(text: str) -> Specials:
    found: dict[str, Any] = {}
    rest = "" if is_blank(text) else " ".join(typed_out(text).split())
    while rest := re.sub(r"^(?:[\s,;.&]|and\b)+", "", rest):
        match, fields = next(((match, own) for one, own in _PATTERNS if (match := one.match(rest))), (None, None))
        if match is None or fields is None:
            raise ValueError(_unknown(rest))
        for name, value in fields(match[1] if match.lastindex else "").items():
            if name != "magic" and found.get(name, value) != value:
                raise ValueError(f"it gives {name.replace('_', ' ')} twice.")
            found[name] = found.get(name, 0) | value if name == "magic" else value
        rest = rest[match.end() :]
    if sum(name in found for name in ("air", "water_only", "semi_water")) > 1:
        raise ValueError("a unit can be only one of Air, Water only and Semi-water.")
    return Specials(**found)


def has_bare_radius(text: str) -> bool:
    """Whether it gives a damage radius with no unit of length."""
    radius = re.search(_RADIUS, typed_out(text))
    return radius is not None and radius[1][-1].isdigit()


def _unknown(rest: str) -> str:
    first, *others = rest.split()
    follows = others and (others[0][0].isdigit() or others[0] in ("magic", "radius"))
    words = f"{first} {others[0]}" if follows else first
    return f"{quoted(words)} is not a special. {suggestion(words, EXAMPLES)}"
