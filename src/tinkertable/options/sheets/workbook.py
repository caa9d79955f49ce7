"""The sheets of an .xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from tinkertable.common.errors import Mistake
from tinkertable.options.sheets.grid import (
    MOST_COLUMNS,
    MOST_LINES,
    NO_RESULT,
    TOO_MANY_COLUMNS,
    TOO_MANY_LINES,
    Grid,
    cell_text,
    filled,
)

_LARGEST_UNPACKED = 16 * 1024 * 1024
_MOST_SHEETS = 100


def is_workbook(content: bytes | str) -> bool:
    """Old .xls files count, so that they are refused as workbooks."""
    return isinstance(content, bytes) and content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def sheets_of(content: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
                raise Mistake(f"The workbook unpacks to more than the limit of {_LARGEST_UNPACKED >> 20} MiB.")
        with warnings.catch_warnings():
            # About styles and extensions, which do not matter here.
            warnings.simplefilter("ignore")
            return list(_grids(content))
    except Mistake:
        raise
    except Exception:
        # A damaged workbook can fail in any of openpyxl's parsers, each in its own way.
        raise Mistake("This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.") from None


@dataclass
class _Markup:
    """What openpyxl does not tell about a sheet that it streams. Rows and columns count from 1."""

    last_row: int = 0
    last_column: int = 0
    without_result: list[tuple[int, int]] = field(default_factory=list)
    #: Each as its column, its first row and its last.
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)


def _grids(content: bytes) -> Iterator[Grid]:
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True)
    reader.read()
    book, parts = reader.wb, {sheet.name: part.target for sheet, part in reader.parser.find_sheets()}
    if len(book.worksheets) > _MOST_SHEETS:
        raise Mistake(f"The workbook has more than {_MOST_SHEETS} sheets.")
    # Programs that write formulas and cannot work them out set this, and some store 0 for each result.
    never_calculated = b'fullCalcOnLoad="1"' in reader.archive.read(reader.parser.workbook_part_name)
    for sheet in book.worksheets:
        with reader.archive.open(parts[sheet.title]) as part:
            markup = _markup(part, never_calculated)
        limits = {TOO_MANY_LINES: markup.last_row > MOST_LINES, TOO_MANY_COLUMNS: markup.last_column > MOST_COLUMNS}
        yield Grid(
            filled(_rows(sheet, markup).items()),
            [mistake for mistake, is_past in limits.items() if is_past],
            sheet=cell_text(sheet.title),
            is_active=sheet is book.active,
            is_hidden=sheet.sheet_state != "visible",
            hidden_rows=markup.hidden_rows,
        )


def _markup(part: IO[bytes], never_calculated: bool) -> _Markup:
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

    found, row = _Markup(), 0
    for _, element in iterparse(part):
        tag = element.tag.rpartition("}")[2]
        if tag == "mergeCell":
            left, top, _, bottom = range_boundaries(element.attrib["ref"])
            found.merged.append((left, top, bottom))
        elif tag == "row":
            row, column = int(element.get("r", row + 1)), 0
            if element.get("hidden") in ("1", "true"):
                found.hidden_rows.add(row)
            for cell in element:
                column = coordinate_to_tuple(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                inside = {child.tag.rpartition("}")[2]: child.text for child in cell}
                if inside:
                    found.last_row, found.last_column = max(found.last_row, row), max(found.last_column, column)
                # A result that is empty text is stored as no value, but with the type "str".
                result = inside.get("v") or ("" if cell.get("t") == "str" and "v" in inside else None)
                if "f" in inside and (result is None or (never_calculated and result == "0")):
                    found.without_result.append((row, column))
            element.clear()
    return found


def _rows(sheet: Any, markup: _Markup) -> dict[int, list[str]]:
    if not markup.last_row:
        return {}
    height, width = min(markup.last_row, MOST_LINES), min(markup.last_column, MOST_COLUMNS)
    cells = sheet.iter_rows(max_row=height, max_col=width)
    rows = {number: [*map(_text, row)] for number, row in enumerate(cells, start=1)}
    for number, column in markup.without_result:
        if number in rows and column <= width:
            rows[number][column - 1] = NO_RESULT
    # A cell that is merged down several rows holds for each. Merges never overlap, unless the file is damaged.
    reached: dict[int, int] = {}
    for column, top, bottom in sorted(markup.merged):
        if column <= width and top in rows and top > reached.get(column, 0):
            reached[column] = bottom
            for number in range(top + 1, min(bottom, len(rows)) + 1):
                if any(rows[number]):
                    rows[number][column - 1] = rows[top][column - 1]
    return rows


def _text(cell: Any) -> str:
    """As the spreadsheet shows it: its own numbers have 15 digits, and a cell's format may add a unit."""
    value = cell.value
    if isinstance(value, datetime):
        # Where dates have dots, so do the decimals that are taken for them.
        has_dots = re.search(r"(?i)d\\?\.", cell.number_format)
        return f"{value:%d.%m.%Y}" if has_dots else value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return cell_text(value)
    unit = re.search(r"(?<![a-z])[cm]m\b", cell.number_format.replace("\\", ""))
    return f"{value:.15g} {unit[0]}" if unit else f"{value:.15g}"
