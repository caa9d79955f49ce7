"""Which column is which."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import zip_longest

from tinkertable.common.errors import listed, quoted
from tinkertable.options.declarations import OptionSpec, Row, spec_of
from tinkertable.options.sheets import plain

_INCHES = r"in|ins|inch|inches"
_METRIC = {"cm": r"cms?|centimet(?:er|re)s?", "mm": r"mm|millimet(?:er|re)s?"}
_OTHER_LENGTHS = r"k?m|met(?:er|re)s?|ft|foot|feet|yds?|yards?|px|pixels?|squares?|hex(?:es)?|tiles?|spaces?|cells?"
_LENGTH = "|".join([_INCHES, *_METRIC.values(), _OTHER_LENGTHS])
_SCALE = r"[x×*/] ?\d+|\d+ ?[x×]|['’]?0{3}s?\b|\b(?:k|tens|hundreds|thousands|millions)\b"


@dataclass(frozen=True)
class Header:
    headings: tuple[str, ...]
    #: By the column's key: where it is. One that the file lacks is not here.
    places: Mapping[str, int]
    #: By the key of a distance: "cm" or "mm".
    units: Mapping[str, str]
    #: Each ends the sentence "Row 1, the header, …".
    mistakes: Sequence[str]
    is_complete: bool

    @property
    def width(self) -> int:
        """The number of columns, up to the last that has a heading."""
        return max((place + 1 for place, heading in enumerate(self.headings) if heading), default=0)

    def heading(self, place: int) -> str:
        return self.headings[place] if place < len(self.headings) else ""


@lru_cache(maxsize=512)
def columns_of(row_class: type[Row]) -> dict[str, OptionSpec]:
    return {name: spec_of(row_class, name) for name in row_class.model_fields}


def required(row_class: type[Row]) -> list[str]:
    return [key for key, spec in columns_of(row_class).items() if spec.default is None]


@lru_cache(maxsize=256)
def header_of(headings: tuple[str, ...], row_class: type[Row]) -> Header:
    """What a row would mean as a header."""
    found, mistakes, units = _places(headings, row_class), [], {}
    missing = [key for key in required(row_class) if key not in found]
    if missing and found:
        has = listed(quoted(cell) for cell in [*filter(None, headings)][:12])
        slips = [(cell, key) for key in missing for cell in headings[:50] if cell and resembles(cell, key, row_class)]
        advice = f"If {quoted(slips[0][0])} is {slips[0][1]}, rename it." if slips else "Rename or add a column."
        mistakes.append(f"has no column for {listed(missing)}. It has {has}. {advice}")
    for key, places in found.items():
        heading = headings[places[0]]
        remark = _narrow(heading)[len(_bare(heading)) :].casefold().replace("_", " ")
        unit = metric_unit(remark) if key in row_class.distances else None
        if len(places) > 1:
            mistakes.append(f"has {key} in columns {listed(str(place + 1) for place in places)}. Keep only one.")
        elif unit and re.search(rf"\b(?:{_INCHES})\b(?! [cm])", remark):
            mistakes.append(f"has {quoted(heading)}, which names both inches and {unit}. Keep only one.")
        elif unit:
            units[key] = unit
        elif key in row_class.distances and re.search(rf"\b(?:{_OTHER_LENGTHS})\b", remark):
            mistakes.append(f"has {quoted(heading)}, but the game measures in inches. Give inches, cm or mm.")
        elif re.search(_SCALE, remark):
            mistakes.append(f"has {quoted(heading)}, so its numbers may be scaled. Write them out in full.")
    places_by_key = {key: places[0] for key, places in found.items()}
    return Header(headings, places_by_key, units, mistakes, is_complete=not missing)


def with_units(header: Header, cells: Sequence[str], row_class: type[Row]) -> Header | None:
    """The header and the row below it as one, if that row only gives units, such as "pts" or "(cm)"."""
    below = {key: cells[place] for key, place in header.places.items() if place < len(cells) and plain(cells[place])}
    columns = columns_of(row_class)
    measures = [key for key in below if key in row_class.distances or columns[key].kind in ("whole", "number")]
    if not measures or next(iter(columns)) in below or re.search(r"\d", "".join(cells)):
        return None
    pairs = zip_longest(header.headings, cells, fillvalue="")
    return header_of(tuple(f"{top} ({unit.strip('()[]')})" if plain(unit) else top for top, unit in pairs), row_class)


def metric_unit(text: str) -> str | None:
    return next((unit for unit, words in _METRIC.items() if re.search(rf"\b(?:{words})\b", text.casefold())), None)


def names_a_unit(heading: str) -> bool:
    return bool(re.search(rf"\b(?:{_LENGTH})\b|[\"”″]", heading.casefold().replace("_", " ")))


def resembles(heading: str, key: str, row_class: type[Row]) -> bool:
    """Whether it may be a misspelt or longer name for that column."""
    word = plain(_bare(heading))[:50]
    return any(
        (len(name) > 3 and name in word) or SequenceMatcher(None, word, name).ratio() >= 0.8
        for name in _names(row_class)[key]
    )


def is_numbered(heading: str, key: str, row_class: type[Row]) -> bool:
    """Such as "Attack 2" or "Second attack"."""
    rest, count = re.subn(r"\d+(?:st|nd|rd|th)?|second(?:ary)?|third", "", heading.casefold())
    return count > 0 and plain(rest) in _names(row_class)[key]


@lru_cache(maxsize=512)
def _names(row_class: type[Row]) -> dict[str, set[str]]:
    return {
        key: {plain(name) for name in (key, spec.title, *row_class.other_headings.get(key, ()))}
        for key, spec in columns_of(row_class).items()
    }


def _bare(heading: str) -> str:
    """Without a remark in brackets or a unit of length."""
    return re.sub(rf"(?i)[(\[].*|[ _/,-]{{1,3}}(?:in[ _])?(?:{_LENGTH})\.?$", "", _narrow(heading))


def _narrow(heading: str) -> str:
    """East Asian keyboards type wide letters and brackets."""
    return unicodedata.normalize("NFKC", heading[:100])


def _places(headings: Sequence[str], row_class: type[Row]) -> dict[str, list[int]]:
    """Where each column is. A heading with the column's own name wins over a synonym."""
    exact = [plain(heading[:100]) for heading in headings]
    bare = [plain(_bare(heading)) for heading in headings]
    found = {}
    for key, names in _names(row_class).items():
        for words, wanted in ((exact, {plain(key)}), (bare, {plain(key)}), (bare, names)):
            if places := [place for place, word in enumerate(words) if word in wanted]:
                found[key] = places
                break
    return found
