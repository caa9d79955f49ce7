"""Dates that a spreadsheet made of what was typed, such as 1/4 or 2.5."""

import re

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:[ ,./-]{1,2}(?:\d\d){1,2})?"
_MIDNIGHT = r"(?:[ t](?:0?0:00|12:00)(?::00)?(?: ?am|z)?)?"
_SPELLINGS = [
    re.compile(f"'?{spelling}{_MIDNIGHT}")
    for spelling in (
        r"\d{4}[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<day>\d\d?)[-/.] ?(?P<month>\d\d?)[-/.] ?(?:\d\d){1,2}",
        rf"{_DAY}[ ./-]{{0,2}}{_MONTH}{_YEAR}",
        rf"{_MONTH}[ /-]?{_DAY}{_YEAR}",
    )
]


def date_in(text: str) -> tuple[int, int] | None:
    """Its day and month, the smaller first: which is which depends on the country."""
    for spelling in _SPELLINGS:
        if date := spelling.fullmatch(text.strip().casefold()):
            day, month = int(date["day"]), date["month"]
            number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
            return min(day, number), max(day, number)
    return None
