"""Reading the free text in an army's table: distances, lists of numbers, and the Special column."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from tinkertable.engine.errors import quoted, suggestion

COLOURS = ("red", "blu", "yelo")
COLOUR_SPELLINGS = {"blue": "blu", "yellow": "yelo"}
LONGEST_DISTANCE = 60
_BLANKS = {"", "-", "–", "—", "none", "n/a"}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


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


def is_blank(text: str) -> bool:
    return text.strip().casefold() in _BLANKS


def numbers_in(text: str) -> list[float]:
    """Such as "5 5", "1/4", "½" or "1 1/2"."""
    if is_blank(text):
        return []
    if (fraction := _fraction_that_became_a_date(text)) is not None:
        return [fraction]
    text = re.sub(r'in(ch(es)?|\.)?\b\.?|["”″\'=]', " ", _typed_out(text))
    text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    words = re.findall(r"\d+ \d+/\d+|[^\s,;&]+", text)
    return [_number(word) for word in words]


def _typed_out(text: str) -> str:
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    return unicodedata.normalize("NFKC", spaced).replace("⁄", "/").casefold()


def _number(word: str) -> float:
    if not re.fullmatch(r"(\d{1,6} )?\d{1,6}/[1-9]\d{0,5}|\d{1,6}(\.\d{0,20})?|\.\d{1,20}", word):
        raise ValueError(f"{quoted(word)} is not a number. Write, for example, 5 or 1/2.")
    return float(sum(map(Fraction, word.split())))


def _fraction_that_became_a_date(text: str) -> float | None:
    """A spreadsheet takes 1/4 for the 4th of January or the 1st of April."""
    text = text.strip().casefold()
    month = next((number for number, name in enumerate(_MONTHS, start=1) if name in text), None)
    if month and (day := re.fullmatch(r"\D*(\d{1,2})\D*", text)):
        parts = month, int(day[1])
    elif date := re.fullmatch(r"\d{4}-(\d\d)-(\d\d)(?: 00:00:00)?|(\d\d?)[/.](\d\d?)[/.](?:\d\d){1,2}", text):
        parts = int(date[1] or date[3]), int(date[2] or date[4])
    else:
        return None
    return min(parts) / max(parts) if min(parts) else None


def _whole(word: str) -> int:
    number = _number(word.replace(",", "."))
    if not number.is_integer() or number > 999:
        raise ValueError(f"{quoted(word)} must be a whole number up to 999.")
    return int(number)


def _amount(word: str, most: float) -> float:
    number = _number(word.replace(",", "."))
    if not 0.01 <= number <= most:
        raise ValueError(f"{quoted(word)} must be from 0.01 to {most:g}.")
    return number


_N = r"\s*:?\s*((?:\d+ (?=\d+/))?\d+(?:[/.,]\d+)?)"
#: Each special as the rulebook writes it, what is accepted for it, and the fields that it sets. Longer ones come first.
_SPECIALS: list[tuple[str, str, Callable[[str], dict[str, Any]]]] = [
    ("Provides 1", rf"provides?{_N}", lambda n: {"provides": _whole(n)}),
    ("Repair/heal 1", rf"(?:repair ?/ ?heal|heal ?/ ?repair){_N}", lambda n: {"repair": _whole(n), "heal": _whole(n)}),
    ("Repair 1", rf"repairs?{_N}", lambda n: {"repair": _whole(n)}),
    ("Heal 1", rf"heals?{_N}", lambda n: {"heal": _whole(n)}),
    ("Size 2", rf"size{_N}", lambda n: {"size": _amount(n, 999)}),
    ("Transport 2", rf"transports?{_N}", lambda n: {"transport": _amount(n, 999)}),
    ("Activated", "activated", lambda _: {"activated": True}),
    ("Sacrifice self to attack", "sacrifice (?:it)?self(?: to attack)?", lambda _: {"sacrifices_self": True}),
    (
        "Sacrifice 1 character to attack",
        r"sacrifice (a|\d+) characters?(?: to attack)?",
        lambda n: {"sacrifices": 1 if n == "a" else _whole(n)},
    ),
    ("Damage radius 2", rf"damage radius{_N}", lambda n: {"damage_radius": _amount(n, LONGEST_DISTANCE)}),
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
    rest = "" if is_blank(text) else " ".join(_typed_out(text).split())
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


def _unknown(rest: str) -> str:
    first, *others = rest.split()
    follows = others and (others[0][0].isdigit() or others[0] in ("magic", "radius"))
    words = f"{first} {others[0]}" if follows else first
    return f"{quoted(words)} is not a special. {suggestion(words, EXAMPLES)}"
