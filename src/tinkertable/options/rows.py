"""A table option's value, from a file, pasted text or a list of rows. A refusal names every row and column at fault."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any, NamedTuple

from tinkertable.common.errors import InvalidOption, Mistake, quoted, some
from tinkertable.common.files import is_json, read_bytes, read_json, read_text, require_small
from tinkertable.common.messages import Fault, lines_for, refuse
from tinkertable.options.declarations import OptionSpec, Row
from tinkertable.options.sheets import strays
from tinkertable.options.sheets.cells import is_failed_formula, read_cells
from tinkertable.options.sheets.dates import date_in
from tinkertable.options.sheets.grid import NO_RESULT
from tinkertable.options.sheets.header import columns_of, names_a_unit
from tinkertable.options.sheets.left_out import notices_of, why_left_out
from tinkertable.options.sheets.table import (
    Line,
    NoHeader,
    Table,
    table_in_list,
    table_in_sheets,
    table_in_text,
    table_without_header,
)
from tinkertable.options.sheets.workbook import is_workbook, sheets_of


def read_rows(spec: OptionSpec, value: Any) -> tuple[list[dict[str, Any]], list[str]]:
    """The rows as JSON data, and notices of what was left out or mended. Text is content, never a path."""
    try:
        rows, notices = rows_in(spec, value)
    except Mistake as mistake:
        raise InvalidOption(f"{spec.key} cannot be read. {mistake}") from None
    return [row.model_dump(mode="json") for row in rows], [f"{spec.key}: {notice}" for notice in notices]


def opened(value: Any) -> tuple[Any, list[str]]:
    """A file or a text as what it holds: a workbook's bytes, JSON data, or a table's text."""
    content = read_bytes(value) if isinstance(value, PathLike) else value
    if not isinstance(content, bytes | str) or is_workbook(content):
        return content, []
    text, notices = read_text(content)
    return read_json(text) if is_json(text) else text, notices


def rows_in(spec: OptionSpec, value: Any) -> tuple[list[Any], list[str]]:
    row_class = spec.row_class
    assert row_class is not None
    content, notices = opened(value)
    table = _table(spec, row_class, content)
    lines, faults, left_out = _sorted_out(table, row_class)
    mistakes, unused = strays.unused_columns([line for line, is_aligned in lines if is_aligned], row_class)
    rows, together, cell_faults, mended = _read(lines, row_class)
    refuse([*mistakes, *together, *lines_for(faults + cell_faults)], [*notices, *table.notices])
    if left_out and not rows:
        refuse(["No row is left."], left_out)
    return [*rows.values()], [*notices, *table.notices, *left_out, *unused, *mended]


class Draft(NamedTuple):
    """A table for an editor, which shows faulty cells and does not refuse them."""

    #: By row number. A faulty row has its cells as text.
    rows: dict[int, dict[str, Any]]
    #: These rows may not hold what was meant, and their cells alone would not show it.
    slipped: list[Fault]
    faults: list[Fault]
    notices: list[str]


def draft_of(spec: OptionSpec, value: Any) -> Draft:
    """It refuses only what is wrong with the file as a whole."""
    row_class = spec.row_class
    assert row_class is not None
    content, notices = opened(value)
    try:
        table = _table(spec, row_class, content)
    except NoHeader as refusal:
        table = table_without_header(content, row_class, refusal)
    lines, slipped, left_out = _sorted_out(table, row_class)
    mistakes, unused = strays.unused_columns([line for line, is_aligned in lines if is_aligned], row_class)
    rows, _, faults, mended = _read(lines, row_class)
    shown = {
        line.number: rows[index].model_dump(mode="json") if index in rows else dict(_cells(line, row_class))
        for index, (line, _) in enumerate(lines)
    }
    refuse([*mistakes, *lines_for([one for one in slipped if one.number not in shown])], [*notices, *table.notices])
    return Draft(shown, slipped, faults, [*notices, *table.notices, *left_out, *unused, *mended])


def _table(spec: OptionSpec, row_class: type[Row], content: Any) -> Table:
    if isinstance(content, bytes):
        require_small(content)
        return table_in_sheets(sheets_of(content), row_class)
    if isinstance(content, str):
        return table_in_text(content, row_class)
    if not isinstance(content, Sequence):
        raise Mistake(f"It must be {spec.allowed}, not {quoted(content)}.")
    if len(content) > 10 * row_class.most_rows:
        raise _too_many(row_class)
    return table_in_list(content, row_class)


def _too_many(row_class: type[Row]) -> Mistake:
    return Mistake(f"It has more than the limit of {row_class.most_rows} rows.")


def _sorted_out(table: Table, row_class: type[Row]) -> tuple[list[tuple[Line, bool]], list[Fault], list[str]]:
    """The table's own lines, each with whether its cells are under their headings; faults; and notices of the rest."""
    lines, left_out, notes = [], [], [*table.above]
    faults, usual = [*strays.faults_above(table, row_class)], strays.usual_width(table)
    prose = strays.columns_of_prose(table)
    for given in table.lines:
        line = strays.rejoined(given, row_class)
        if cause := strays.misalignment(line, table, usual, prose, row_class):
            faults.append(Fault(line.number, cause, name=_name(line, row_class)))
            lines.append((line, False))
        elif reason := why_left_out(line, table, row_class):
            left_out.append(reason)
            notes.append(line)
        else:
            faults += [replace(one, name=_name(line, row_class)) for one in strays.faults_of_lists(line, row_class)]
            lines.append((line, True))
        if len(lines) > row_class.most_rows:
            raise _too_many(row_class)
    return lines, [*faults, *strays.faults_of_units(notes, row_class)], notices_of(left_out)


def _read(
    lines: Sequence[tuple[Line, bool]], row_class: type[Row]
) -> tuple[dict[int, Row], list[str], list[Fault], list[str]]:
    """The sound rows by index, mistakes of the whole table, faults of single rows, and notices of mended cells."""
    rows, mistakes, faults, texts, mended = {}, [], [], [], []

    def fault(line: Line, key: str, cause: str) -> Fault:
        is_the_name = key == next(iter(columns_of(row_class)))
        return Fault(line.number, cause, key, "" if is_the_name else _name(line, row_class))

    for index, (line, is_aligned) in enumerate(lines):
        cells = _cells(line, row_class)
        # Of a row that has slipped, only the name can be trusted.
        texts.append(cells if is_aligned else {next(iter(columns_of(row_class))): _name(line, row_class)})
        if not is_aligned:
            continue
        row, causes = read_cells(cells, row_class)
        causes |= {} if line.may_be_stored else _failed_formulas(line)
        faults += [fault(line, key, cause) for key, cause in causes.items()]
        if row is not None and not causes:
            rows[index] = row
            mended += _mended(line, row)
    try:
        told = {(one.number, one.column) for one in faults}
        together = [fault(lines[one.index][0], one.column, str(one)) for one in row_class.check_together(texts, rows)]
        faults += [one for one in together if (one.number, one.column) not in told]
    except Mistake as mistake:
        mistakes.append(str(mistake))
    metric = {line.header.heading(line.header.places[key]) for line, _ in lines for key in line.header.units}
    notices = [f"{some([*map(quoted, sorted(metric))])} became inches, in which the game measures."] if metric else []
    headers = {id(line.header): line.header for line, _ in lines if line.header.units}.values()
    distances = {one.heading(one.places[key]) for one in headers for key in row_class.distances if key in one.places}
    if bare := sorted(heading for heading in distances - metric if not names_a_unit(heading)):
        notices.append(f"{some([*map(quoted, bare)])} was taken to be in inches already.")
    notices += [f"some cells were not taken as they stand: {some(mended, 8)}."] if mended else []
    return rows, mistakes, faults, notices


def _name(line: Line, row_class: type[Row]) -> str:
    name = line.by_key.get(next(iter(columns_of(row_class))), "")
    return "" if name == NO_RESULT else name


def _cells(line: Line, row_class: type[Row]) -> Mapping[str, str]:
    """A row's cells by column. A unit in a heading applies to each cell that has none of its own."""
    cells = row_class.as_first_stored(line.by_key) if line.may_be_stored else line.by_key
    bare = [key for key in line.header.units if re.search(r"\d$|[¼-¾⅐-⅞]$", cells[key]) or date_in(cells[key])]
    return {**cells, **{key: f"{cells[key]} {line.header.units[key]}" for key in bare}}


def _failed_formulas(line: Line) -> dict[str, str]:
    failed = {key: cell for key, cell in line.by_key.items() if cell != NO_RESULT and is_failed_formula(cell)}
    return {key: f"{quoted(cell)} is a spreadsheet's error. Mend its formula." for key, cell in failed.items()}


def _mended(line: Line, row: Row) -> list[str]:
    rewritten = type(row).as_first_stored(line.by_key) if line.may_be_stored else line.by_key
    return [
        f"{quoted(cell)} in row {line.number} is read as {getattr(row, key)}"
        for key, cell in line.by_key.items()
        if cell != rewritten[key] or (key in row.distances and date_in(cell))
    ]
