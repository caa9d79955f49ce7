"""Reading the numbers in an army's table: attacks, and distances in inches."""

import re
import unicodedata
from fractions import Fraction

from tinkertable.common.errors import counted, quoted
from tinkertable.options.sheets import is_blank
from tinkertable.options.sheets.dates import date_in

LONGEST_DISTANCE = 60
MOST_ATTACKS = 8
UNIT = r'cm|mm|in(?:ch(?:es)?)?|["”]|′′'
#: The fractions that the rulebook uses. Any other might be two numbers with a slash between them.
FRACTIONS = {0.25: "1/4", 0.5: "1/2", 0.75: "3/4"}
_IN_AN_INCH = {"cm": 2.54, "mm": 25.4}


def typed_out(text: str) -> str:
    """The text in plain lower-case characters, such as "1 1/2" for "1½"."""
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    return unicodedata.normalize("NFKC", spaced).replace("⁄", "/").casefold()


def number_in(word: str) -> float:
    if not re.fullmatch(r"(\d{1,6} )?\d{1,6}/[1-9]\d{0,5}|\d{1,6}(\.\d{0,20})?|\.\d{1,20}", word):
        raise ValueError(f"{quoted(word)} is not a number. Write, for example, 5 or 1/2.")
    return float(sum(map(Fraction, word.split())))


def numbers_in(text: str) -> list[float]:
    """Reads text such as "5 5", "2,5", "1/4", "½" or "1 1/2", ignoring any marks for inches."""
    if is_blank(text):
        return []
    text = re.sub(r"(?<=\d),(?=\d)", ".", _bare(text))
    return [number_in(word) for word in re.findall(r"\d+ \d+/\d+|[^\s,;&]+", text)]


def inches_in(text: str) -> list[float]:
    """Converts to inches. One "cm" or "mm" applies to every number in the text."""
    units = set(re.findall(r"(?<![a-z])[cm]m\b", text.casefold()))
    if not units:
        return numbers_in(text)
    if len(units) > 1 or re.search(r'in|["”″]', text.casefold()):
        raise ValueError(f"{quoted(text)} mixes units. Give all in one.")
    [unit] = units
    return [round(number / _IN_AN_INCH[unit], 2) for number in numbers_in(text.casefold().replace(unit, " "))]


def in_inches(inches: float) -> str:
    return FRACTIONS.get(inches, f"{round(inches, 2):g}")


def distances_in(text: str) -> list[float]:
    """The distances in a cell, in inches. Ambiguous text is refused."""
    if date := date_in(re.sub(r" [cm]m$", "", text)):
        return [_fraction_behind(text, *date)]
    if re.search(r"\d ?['’](?!['’])", text):
        raise ValueError(f"{quoted(text)} may be in feet. Give inches, with no mark.")
    fraction = re.fullmatch(r"(\d+)/(\d+)(?: ?[cm]m)?", _bare(text))
    if fraction and int(fraction[1]) >= int(fraction[2]) > 0:
        raise ValueError(f"{quoted(text)} may be a fraction or two numbers. Write a decimal, or part two with a space.")
    return inches_in(text)


def distance_in(value: object) -> object:
    """For a column of one distance. Anything else is left for the column's own check to refuse."""
    if not isinstance(value, str) or (re.fullmatch(r"[+-]?[\d.]+", value) and not date_in(value)):
        return value
    distances = distances_in(value)
    return distances[0] if len(distances) == 1 else value


def attacks_listed(text: str) -> str:
    """Attacks are whole numbers, so a comma between digits separates two, unless only zeros follow it."""
    if re.search(r"\d[.,]000\b", text):
        return text
    return re.sub(r"(?<=\d),(?=\d)", ", ", re.sub(r"(?<=\d),0+\b", "", text))


def is_a_decimal(text: str) -> bool:
    """Whether it may be a half or a quarter, written with a decimal comma."""
    return bool(re.fullmatch(r"\d+,(?:50?|[27]5)", text.strip()))


def attacks_in(text: str) -> list[int]:
    if is_a_decimal(text):
        raise ValueError(f"{quoted(text)} may be a decimal or two attacks. Write whole numbers, as in 1 2.")
    if date_in(text):
        raise ValueError(
            f"{quoted(text)} is a date, which a spreadsheet may have made of two attacks. Write them as 1 2."
        )
    if "/" in typed_out(text) and not is_blank(text):
        raise ValueError(f"{quoted(text)} may be a fraction or several attacks. Write whole numbers, as in 1 2.")
    attacks = numbers_in(text)
    if len(attacks) > MOST_ATTACKS or re.search(r"\d[.,]000\b", text) or any(one % 1 or one > 999 for one in attacks):
        raise ValueError(f"it must be up to {MOST_ATTACKS} whole numbers below 1,000, not {quoted(text)}.")
    return [int(attack) for attack in attacks if attack]


def ranges_in(text: str, attacks: int | None) -> list[float]:
    """One range for each attack, or one for all. `attacks` is None where that cell could not be read."""
    numbers = re.sub(r" ?[cm]m$", "", _bare(text))
    if attacks == 2 and (pair := re.fullmatch(r"(\d+)[,/](\d+)", numbers)) and numbers not in FRACTIONS.values():
        one = in_inches(numbers_in(numbers)[0])
        raise ValueError(
            f"{quoted(text)} may be a range for each attack, or one for both. Write “{pair[1]}, {pair[2]}” or “{one}”."
        )
    # No number has two commas, or a comma and a slash, so such commas separate a list.
    if re.search(r"[,/.]\d+,\d|\d,\d+[/.]\d", numbers) and not date_in(numbers):
        text = text.replace(",", ", ")
    ranges = distances_in(text)
    if any(inches > LONGEST_DISTANCE for inches in ranges):
        raise ValueError(f"a range is at most {LONGEST_DISTANCE} inches.")
    if attacks and len(ranges) not in (1, attacks):
        raise ValueError(
            f"it has {counted(attacks, 'attack')} and {counted(len(ranges), 'range')}. Give each attack a range."
        )
    return ranges


def _bare(text: str) -> str:
    return re.sub(r'in(ch(es)?|\.)?\b\.?|["”′\'=]', " ", typed_out(text)).strip()


def _fraction_behind(text: str, small: int, large: int) -> float:
    """A spreadsheet takes 1/4 for the 4th of January or the 1st of April. Where dates have dots, 1.4 too."""
    if f"{small}/{large}" in FRACTIONS.values() and not re.search(r"\d\.|[cm]m$", text):
        return small / large
    raise ValueError(
        f"{quoted(text)} is a date, which a spreadsheet may have made of {small}.{large}, {large}.{small} or "
        f"{small}/{large}. Format the column as text, and type the number again."
    )
