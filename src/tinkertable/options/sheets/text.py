"""Cutting a text into cells, in each of the ways that it may have been written."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from tinkertable.common.errors import Mistake
from tinkertable.options.sheets.grid import (
    MOST_COLUMNS,
    MOST_LINES,
    TOO_MANY_COLUMNS,
    TOO_MANY_LINES,
    Grid,
    cell_text,
    filled,
)

SEPARATORS = "\t,;|"
_END = "<end of the file>"

#: A cell's text, and where in its line it starts and ends.
_Span = tuple[str, int, int]


def readings(text: str) -> Iterator[list[Grid]]:
    """Groups of readings, surest first. A later group is for when no header is found in an earlier one."""
    if not text.strip():
        raise Mistake("The file is empty.")
    stream = io.StringIO(text, newline=None)
    lines = list(islice(stream, MOST_LINES))
    # A spreadsheet may write a million empty rows after the last.
    if re.search(r"\w", stream.read()):
        raise Mistake(TOO_MANY_LINES)
    yield [_separated(lines, separator) for separator in SEPARATORS if separator in text]
    # Columns that were lined up with spaces, or copied from a page.
    yield [_lined_up(lines)]
    words = ([*map(cell_text, line.split(maxsplit=MOST_COLUMNS))] for line in lines)
    yield [Grid(filled(enumerate(words, start=1)), separator=" ")]


def _separated(lines: list[str], separator: str) -> Grid:
    # The reader does not say that a quote was left open, but it then swallows a line that is added at the end.
    reader = csv.reader([*lines, "\n", _END], delimiter=separator, skipinitialspace=True)
    rows, mistakes = [], []
    try:
        for number, row in enumerate(reader, start=1):
            if row == [_END]:
                break
            if row and row[-1].endswith(_END):
                mistakes.append(f'Row {number} has a quotation mark (") that is never closed.')
            elif any(_holds_a_row(cell, separator, len(row)) for cell in row if "\n" in cell):
                mistakes.append(f'Row {number} has a quotation mark (") that is closed only in a later row.')
            elif any(map(str.strip, row[MOST_COLUMNS:])):
                mistakes.append(TOO_MANY_COLUMNS)
            rows.append((number, [*map(cell_text, row[:MOST_COLUMNS])]))
    except csv.Error:
        mistakes.append(f"Row {len(rows) + 1} has a cell that is far too long.")
    return Grid(filled(rows), [*dict.fromkeys(mistakes)], separator)


def _holds_a_row(cell: str, separator: str, width: int) -> bool:
    """Two ditto marks, one under the other, are read as quotes around a whole row's worth of separators."""
    return cell.count(separator) >= max(width - 1, 2)


def _lined_up(lines: list[str]) -> Grid:
    """An empty cell leaves only a wider gap, so a short row's cells go under the headings that they stand under."""
    rows = []
    widest: list[_Span] = []
    for number, line in enumerate(lines, start=1):
        found = islice(re.finditer(r"\S+(?:\s\S+)*", line), MOST_COLUMNS)
        spans = [(cell_text(cell[0]), *cell.span()) for cell in found]
        widest = max(widest, spans, key=len)
        rows.append((number, _under(widest, spans)))
    return Grid(filled(rows), separator="  ")


def _under(headings: list[_Span], spans: list[_Span]) -> list[str]:
    in_order = [text for text, _, _ in spans]
    if len(spans) == len(headings):
        return in_order
    cells, place = [""] * len(headings), 0
    for text, start, end in spans:
        while place < len(headings) and headings[place][2] <= start:
            place += 1
        if sum(left < end for _, left, _ in headings[place : place + 2]) != 1:
            return in_order
        cells[place] = text
        place += 1
    return cells
