"""A game's tables of pieces and of cards, as they are typed or pasted from a spreadsheet."""

import csv
import re
from dataclasses import dataclass

from tinkertable.common.errors import counted, quoted
from tinkertable.options.sheets import is_blank, tidied
from tinkertable.workshop.language.problems import MOST_FIELDS, Problems, Wrong
from tinkertable.workshop.language.trees import key_of

HEADING = re.compile(r"""(?i)(\w[\w ]*\s)?(pieces|cards)(?:\s*:(.*)|\s+from\s+["“](.*)["”]\s*:?)""")
#: A spreadsheet may write 12 as 12.0. With three zeros it could be thousands.
_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]00?)?")
_NAME = re.compile(r"[^\W\d_]\w*(?:[ -][^\W\d_]\w*){0,5}")
_LONGEST_NAME, _LONGEST_CELL = 40, 200


@dataclass(frozen=True)
class Table:
    #: "pieces", "cards", or what its cards are called.
    name: str
    has_cards: bool
    #: The lines of its heading and of its last row.
    line: int
    last_line: int
    #: The first is "name".
    columns: list[str]
    #: A column of whole numbers holds ints.
    rows: list[list[int | str]]
    row_lines: list[int]

    def is_numeric(self, column: str) -> bool:
        return isinstance(self.rows[0][self.columns.index(column)], int)


def table_in(heading: re.Match[str], line: int, lines: list[tuple[int, str]], problems: Problems) -> Table:
    """`lines` are those under the heading, each with its number."""
    if heading[4] is not None:
        raise Wrong(f"Only a game in a file can take its table from {quoted(heading[4])}. Paste the table in instead.")
    lines = lines or [(line, name) for name in heading[3].split(",") if name.strip()]
    # Markdown rules a line under the header.
    grid = _cells([(number, text) for number, text in lines if re.search(r"\w", text)])
    if grid and key_of(grid[0][1][0]) != "name" and all(len(cells) == 1 for _, cells in grid):
        grid.insert(0, (line, ["name"]))
    if len(grid) < 2:
        raise Wrong("A table needs a row of headings, such as “name | health”, and then a row for each kind.")
    (first, headings), *body = grid
    if (at := next((at for at, one in enumerate(headings) if key_of(one) == "name"), 0)) > 0:
        headings, body = with_first(headings, at), [(number, with_first(cells, at)) for number, cells in body]
    columns = ["name", *map(key_of, headings[1:])]
    _check_columns(columns, headings, first)
    rows, row_lines = [], []
    for number, cells in body:
        with problems.at(number):
            _check_row(cells, columns)
            rows.append(cells + [""] * (len(columns) - len(cells)))
            row_lines.append(number)
    if not rows:
        raise Wrong("")
    typed = [_typed([row[place] for row in rows], name, row_lines, problems) for place, name in enumerate(columns)]
    name = key_of(heading[1] or "") or heading[2].casefold()
    has_cards = heading[2].casefold() == "cards"
    return Table(name, has_cards, line, lines[-1][0], columns, [*map(list, zip(*typed, strict=True))], row_lines)


def with_first(cells: list[str], at: int) -> list[str]:
    return [*(cells[at : at + 1] or [""]), *cells[:at], *cells[at + 1 :]]


def _cells(lines: list[tuple[int, str]]) -> list[tuple[int, list[str]]]:
    header = lines[0][1] if lines else ""
    separator = next((mark for mark in "|\t;," if mark in header), None)
    found = []
    for number, text in lines:
        text = text.removeprefix("|") if header.startswith("|") else text
        if separator in (None, "|"):
            cells = text.split("|") if separator else re.split(r"\s{2,}", text)
        else:
            cells = next(csv.reader([text.replace("\0", "")[:10_000]], delimiter=separator, skipinitialspace=True))
        cells = [*map(tidied, cells)]
        while len(cells) > 1 and not cells[-1]:
            cells.pop()
        found.append((number, cells))
    return found


def _check_columns(columns: list[str], headings: list[str], line: int) -> None:
    if len(columns) > MOST_FIELDS:
        raise Wrong(f"A table can have at most {MOST_FIELDS} columns.", line)
    for place, (column, heading) in enumerate(zip(columns, headings, strict=True)):
        if not is_a_name(column):
            raise Wrong(f"The first row names the columns in words, and {quoted(heading)} is not such a name.", line)
        if column in columns[:place]:
            raise Wrong(f"There are two columns called {quoted(column)}. The first column is always the name.", line)


def _check_row(cells: list[str], columns: list[str]) -> None:
    if len(cells) > len(columns):
        raise Wrong(f"This row has {counted(len(cells), 'cell')}, and the table has {counted(len(columns), 'column')}.")
    if not is_a_name(cells[0]):
        raise Wrong(no_name(cells[0]))
    if key_of(cells[0]) in ("total", "totals", "sum", "grand total"):
        raise Wrong(f"The row {quoted(cells[0])} looks like a sum, and not a kind of piece or card. Take it out.")
    if max(map(len, cells)) > _LONGEST_CELL:
        raise Wrong(f"A cell can have at most {_LONGEST_CELL} characters.")


def is_a_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name) and key_of(name)) and len(name) <= _LONGEST_NAME


def no_name(words: str) -> str:
    return f"{quoted(words)} cannot be a name. Use up to six words, each starting with a letter."


def _typed(cells: list[str], column: str, lines: list[int], problems: Problems) -> list[int | str]:
    """A blank is 0, or 1 in the column "count"."""
    filled = [cell for cell in cells if not is_blank(cell)]
    if not filled or 2 * sum(bool(re.fullmatch(r"[+-]?[\d.,]+([eE][+-]?\d+)?", cell)) for cell in filled) < len(filled):
        return [*cells]
    for cell, line in zip(cells, lines, strict=True):
        if cell in filled and not _NUMBER.fullmatch(cell):
            problems.add(line, f"The column {quoted(column)} holds whole numbers, and {quoted(cell)} is not one.")
    return [int(found[1]) if (found := _NUMBER.fullmatch(cell)) else int(column == "count") for cell in cells]
