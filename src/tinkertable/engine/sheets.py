"""Finding a table in a file as people save it: text with any usual separator, or an .xlsx workbook."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from tinkertable.engine.errors import Mistake, listed, quoted
from tinkertable.engine.files import decode, require_small

#: Of a file, counting titles and blank rows.
MOST_LINES = 5_000
MOST_COLUMNS = 200
_LARGEST_UNPACKED = 16 * 1024 * 1024
_HEADER_WITHIN = 50
#: Invisible, but part of the spelling of emoji and of some scripts.
_JOINERS = "\u200c\u200d"
_END, _OPEN_QUOTE = "<end of the file>", "<open quote>"
_SEPARATORS = "\t,;|"

#: Rows, each with the number that a spreadsheet or an editor shows for it.
Grid = list[tuple[int, list[str]]]


@dataclass(frozen=True)
class Line:
    number: int
    #: By the column's own name. A column that the file lacks is not here.
    cells: dict[str, str]
    #: How many of its cells are filled, in any column, and whether any lies past the header.
    filled: int
    overflows: bool


def read_sheet(content: bytes | str, columns: Mapping[str, Sequence[str]], required: Sequence[str]) -> list[Line]:
    """The rows below the header. `columns` gives each wanted column's other headings."""
    require_small(content)
    # The reading in which a row names the most columns is the right one.
    best: tuple[Grid, int, dict[str, list[int]]] = [], 0, {}
    for grid in _readings(content):
        for index, (_, cells) in enumerate(grid[:_HEADER_WITHIN]):
            if len(found := _columns_in(cells, columns)) > len(best[2]):
                best = grid, index, found
    grid, index, found = best
    if len(found) < min(2, len(required)):
        raise Mistake(f"No header was found. One of the first rows must name the columns: {listed(required)}.")
    number, header = grid[index]
    if missing := [name for name in required if name not in found]:
        has = listed(quoted(cell) for cell in header[:12] if cell)
        raise Mistake(f"Row {number}, the header, has no column for {listed(missing)}. It has {has}.")
    for name, places in found.items():
        if len(places) > 1:
            which = listed(str(place + 1) for place in places)
            raise Mistake(f"Row {number}, the header, has {name} in columns {which}. Keep only one.")
    if grid[-1][1] == [_OPEN_QUOTE]:
        raise Mistake(f'Row {grid[-1][0]} has a quotation mark (") that is never closed.')
    if index == len(grid) - 1:
        raise Mistake(f"There are no rows below the header, which is row {number}.")
    if grid[-1][0] > MOST_LINES:
        raise Mistake(f"The file has more than {MOST_LINES:,} rows.")
    return [
        Line(
            number,
            {name: cells[place] if place < len(cells) else "" for name, [place] in found.items()},
            sum(map(bool, cells)),
            any(cells[len(header) :]),
        )
        for number, cells in grid[index + 1 :]
        # Files that were joined repeat their header.
        if _columns_in(cells, columns) != found
    ]


def tidied(cell: object) -> str:
    """Without stray spaces or invisible characters."""
    text = unicodedata.normalize("NFC", "" if cell is None else str(cell))
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    kept = (letter for letter in text if letter.isspace() or letter.isprintable() or letter in _JOINERS)
    return " ".join("".join(kept).split()).strip(f" {_JOINERS}")


def plain(word: str) -> str:
    """Only the letters and digits, in one case, for telling whether two words are the same."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", word).casefold())


def _columns_in(cells: list[str], columns: Mapping[str, Sequence[str]]) -> dict[str, list[int]]:
    exact = [plain(cell) for cell in cells]
    without_units = [plain(re.sub(r"[(\[].*", "", cell)) for cell in cells]
    found = {}
    for name, others in columns.items():
        for headings, wanted in ((exact, [name]), (without_units, [name]), (without_units, others)):
            words = set(map(plain, wanted))
            if places := [place for place, heading in enumerate(headings) if heading in words]:
                found[name] = places
                break
    return found


def _readings(content: bytes | str) -> Iterator[Grid]:
    if isinstance(content, bytes) and content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        yield from _worksheets(content)
        return
    text = decode(content)
    if not text.strip():
        raise Mistake("The file is empty.")
    lines = list(islice(io.StringIO(text, newline=None), MOST_LINES + 1))
    head = "".join(lines[: 4 * _HEADER_WITHIN])
    for separator in _SEPARATORS:
        if separator in head:
            yield _grid(_separated(lines, separator))
    # Columns that were lined up with spaces, or copied from a page.
    for gap in (r"\s{2,}", r"\s"):
        yield _grid(
            (number, re.split(gap, line.strip(), maxsplit=MOST_COLUMNS)) for number, line in enumerate(lines, 1)
        )


def _separated(lines: list[str], separator: str) -> Iterator[tuple[int, Sequence[object]]]:
    # The reader does not say that a quote was left open, but it then swallows a line that is added at the end.
    reader = csv.reader([*lines, "\n", _END], delimiter=separator, skipinitialspace=True)
    try:
        for number, row in enumerate(reader, start=1):
            if row != [_END]:
                yield number, [_OPEN_QUOTE] if row and row[-1].endswith(_END) else row
    except csv.Error:
        raise Mistake(f"Row {reader.line_num} has a cell that is far too long.") from None


def _worksheets(content: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
                raise Mistake(f"The workbook unpacks to more than the limit of {_LARGEST_UNPACKED >> 20} MiB.")
        with warnings.catch_warnings():
            # About styles and extensions, which do not matter here.
            warnings.simplefilter("ignore")
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = sorted(book.worksheets, key=lambda sheet: (sheet.sheet_state != "visible", sheet != book.active))
            bounds = {"max_row": MOST_LINES + 1, "max_col": MOST_COLUMNS}
            return [_grid(enumerate(sheet.iter_rows(values_only=True, **bounds), start=1)) for sheet in sheets[:20]]
    except Mistake:
        raise
    except Exception:
        # A damaged workbook can fail in any of openpyxl's parsers, each in its own way.
        raise Mistake("This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.") from None


def _grid(rows: Iterator[tuple[int, Sequence[object]]]) -> Grid:
    grid = []
    for number, row in rows:
        cells = ["" if cell is None else tidied(str(cell)[:1000]) for cell in row[:MOST_COLUMNS]]
        # Blank rows, and the ruled lines of a table typed as text.
        if "".join(cells).strip("-=:+| `"):
            grid.append((number, cells))
    return grid
