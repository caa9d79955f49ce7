"""The first release stored attacks and changes to units as they were typed, and took some that are ambiguous.

Records and house rules hold such cells, so they are rewritten as what they meant then.
"""

import re
from contextlib import suppress

from tinkertable.games.paperwar.armies.numbers import FRACTIONS, attacks_in, distances_in, in_inches, numbers_in

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def attack_as_stored(text: str) -> str:
    numbers = _numbers_then(text)
    if not numbers or any(number % 1 for number in numbers):
        return text
    with suppress(ValueError):
        attacks_in(text)
        return text
    return " ".join(f"{number:g}" for number in numbers)


def distance_as_stored(text: str) -> str:
    numbers = _numbers_then(text)
    if len(numbers) != 1:
        return re.sub(r"(?<=\d) ?'", " ", text).strip() if numbers else text
    # Beside two attacks, these could be two ranges.
    pair = re.fullmatch(r"\D*(\d+[,/]\d+)\D*", text)
    with suppress(ValueError):
        if distances_in(text) == numbers and (not pair or pair[1] in FRACTIONS.values()):
            return text
    return in_inches(numbers[0])


def _numbers_then(text: str) -> list[float]:
    """The numbers that the first release read from the text, if any. It took every date for a fraction."""
    folded = text.casefold()
    month = next((number for number, name in enumerate(_MONTHS, start=1) if name in folded), None)
    parts = 0, 0
    if month and (day := re.fullmatch(r"\D*(\d{1,2})\D*", folded)):
        parts = month, int(day[1])
    elif date := re.fullmatch(r"\d{4}-(\d\d)-(\d\d)(?: 00:00:00)?|(\d\d?)[/.](\d\d?)[/.](?:\d\d){1,2}", folded):
        parts = int(date[1] or date[3]), int(date[2] or date[4])
    try:
        return [min(parts) / max(parts)] if min(parts) else numbers_in(text)
    except ValueError:
        return []
