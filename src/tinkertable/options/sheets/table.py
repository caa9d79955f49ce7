"""Finding the table in a file, in pasted text or in a list of rows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from propcache import cached_property

from tinkertable.common.errors import Mistake, listed, quoted, some
from tinkertable.common.messages import refuse, rows_named
from tinkertable.options.declarations import Row
from tinkertable.options.sheets import is_blank, plain
from tinkertable.options.sheets.grid import MOST_COLUMNS, Grid, cell_text
from tinkertable.options.sheets.header import Header, header_of, required, with_units
from tinkertable.options.sheets.text import readings

#: The site's editor sets this in each row. A row without it may have been stored by the first release.
TYPED = "_typed"
_HEADER_WITHIN = 50


class NoHeader(Mistake):
    pass


@dataclass(frozen=True)
class Line:
    number: int
    header: Header
    cells: Sequence[str]
    #: Given as data, which is also how every release has stored its rows.
    may_be_stored: bool = False

    @cached_property
    def by_key(self) -> dict[str, str]:
        return {key: self.cell(place) for key, place in self.header.places.items()}

    @property
    def unused(self) -> list[int]:
        """Where it has something that is in none of the table's columns."""
        used = set(self.header.places.values())
        return [place for place, cell in enumerate(self.cells) if place not in used and not is_blank(cell)]

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    lines: list[Line]
    #: The lines above the header, which are usually titles.
    above: list[Line] = field(default_factory=list)
    #: Of a text. A workbook or a list has none.
    separator: str = ""
    is_list: bool = False
    notices: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Find:
    """The row of a grid that is most like a header."""

    grid: Grid
    index: int
    header: Header

    @property
    def has_table(self) -> bool:
        return self.header.is_complete and self.index < len(self.grid.rows) - 1

    @property
    def score(self) -> tuple[int, int]:
        rows_that_fit = sum(len(cells) >= len(self.header.places) for _, cells in self.grid.rows)
        return len(self.header.places), rows_that_fit


def table_in_text(text: str, row_class: type[Row]) -> Table:
    for grids in readings(text):
        if finds := _finds(grids, row_class):
            return _table(max(finds, key=lambda find: find.score), row_class, [])
    raise _no_header(row_class)


def table_without_header(content: object, row_class: type[Row], refusal: NoHeader) -> Table:
    """For a few pasted rows that have a cell for each column. Any other content gets the refusal."""
    keys = tuple(row_class.model_fields)
    for grid in next(readings(content)) if isinstance(content, str) else ():
        if grid.rows and not grid.mistakes and all(len(cells) == len(keys) for _, cells in grid.rows):
            lines = [Line(number, header_of(keys, row_class), cells) for number, cells in grid.rows]
            notice = f"there was no header, so the cells were taken as {listed(keys)}."
            return Table(lines, separator=grid.separator, notices=[notice])
    raise refusal


def table_in_sheets(sheets: Sequence[Grid], row_class: type[Row]) -> Table:
    if not (finds := _finds(sheets, row_class)):
        raise _no_header(row_class)
    tables = [find for find in finds if find.has_table or _is_meant(find, row_class)]
    shown = [find for find in tables if not find.grid.is_hidden] or tables
    choices = [find for find in shown if find.grid.is_active] or shown
    if len(choices) > 1:
        names = some([quoted(find.grid.sheet) for find in choices], 8)
        raise Mistake(f"The sheets {names} each hold such a table. Save the workbook with the right one in front.")
    chosen = choices[0] if choices else max(finds, key=lambda find: (find.score[0], find.grid.is_active))
    grid, notices = chosen.grid, []
    if others := [quoted(sheet.sheet) for sheet in sheets if sheet is not grid and sheet.rows]:
        advice = " To use another, save the workbook with that one in front." if len(tables) > 1 else ""
        notices.append(f"the sheet {quoted(grid.sheet)} was read, and not {listed(others, 'or')}.{advice}")
    if hidden := [number for number, _ in grid.rows[chosen.index + 1 :] if number in grid.hidden_rows]:
        notices.append(f"what the workbook hides was read too: {rows_named(hidden)}.")
    return _table(chosen, row_class, notices)


def _is_meant(find: _Find, row_class: type[Row]) -> bool:
    """Whether this is the sheet to read. The active sheet still counts if one heading is wrong."""
    places = find.header.places
    return find.grid.is_active and len(places) > 2 and len(set(required(row_class)) - set(places)) == 1


def table_in_list(rows: Sequence[object], row_class: type[Row]) -> Table:
    """A table from a list of rows, each with its column names as keys."""
    lines, mistakes = [], []
    for number, given in enumerate(rows, start=1):
        row = given.model_dump() if isinstance(given, Row) else given
        if not isinstance(row, Mapping) or len(row) > MOST_COLUMNS:
            raise Mistake(f"Row {number} must give each column's value under its name.")
        cells = {cell_text(name): _data_text(value) for name, value in row.items() if name != TYPED}
        # A key that is left out is an empty cell.
        places = header_of(tuple(cells), row_class).places
        cells |= {key: "" for key in required(row_class) if key not in places}
        header = header_of(tuple(cells), row_class)
        mistakes += [f"Row {number} {mistake}" for mistake in header.mistakes]
        lines.append(Line(number, header, [*cells.values()], may_be_stored=TYPED not in row))
    refuse(mistakes)
    return Table(lines, is_list=True)


def _data_text(value: object) -> str:
    if isinstance(value, list | tuple):
        return cell_text(", ".join(map(str, value[:100])))
    # This is how pandas gives an empty cell.
    return "" if isinstance(value, float) and math.isnan(value) else cell_text(value)


def _no_header(row_class: type[Row]) -> NoHeader:
    return NoHeader(f"No header was found. One of the first rows must name the columns: {listed(required(row_class))}.")


def _finds(grids: Sequence[Grid], row_class: type[Row]) -> list[_Find]:
    finds = []
    for grid in grids:
        headers = [header_of(tuple(cells), row_class) for _, cells in grid.rows[:_HEADER_WITHIN]]
        first_complete = next((header for header in headers if header.is_complete), None)
        header = first_complete or max(headers, key=lambda header: len(header.places), default=None)
        if header and len(header.places) >= min(2, len(required(row_class))):
            finds.append(_Find(grid, headers.index(header), header))
    return finds


def _table(find: _Find, row_class: type[Row], notices: list[str]) -> Table:
    grid, header = find.grid, find.header
    below = grid.rows[find.index + 1 :]
    if below and (joined := with_units(header, below[0][1], row_class)):
        header, below = joined, below[1:]
    headers, lines = {grid.rows[find.index][0]: header}, []
    for number, cells in below:
        # Files that were joined have a header each, and their columns may differ.
        if (
            not any(plain(cell).isdigit() for cell in cells)
            and (next_one := header_of(tuple(cells), row_class)).is_complete
        ):
            header = headers[number] = next_one
        else:
            lines.append(Line(number, header, cells))
    faults = [f"Row {number}, the header, {mistake}" for number, one in headers.items() for mistake in one.mistakes]
    refuse([*faults, *grid.mistakes], notices)
    if not lines:
        raise Mistake(f"There are no rows below the header, which is row {min(headers)}.")
    above = [Line(number, find.header, cells) for number, cells in grid.rows[: find.index]]
    return Table(lines, above, grid.separator, notices=notices)
