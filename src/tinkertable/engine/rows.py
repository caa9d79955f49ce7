"""A table option's value, from a file, pasted text or a list of rows. A refusal names the row and column."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from os import PathLike
from typing import Any

from pydantic import ValidationError

from tinkertable.engine.declarations import OptionSpec, Row
from tinkertable.engine.errors import InvalidOption, Mistake, RowMistake, quoted, suggestion
from tinkertable.engine.files import read_bytes
from tinkertable.engine.sheets import Line, plain, read_sheet, tidied

_TOTALS = {"total", "totals", "grandtotal", "sum", "average", "mean"}


def read_rows(spec: OptionSpec, value: Any) -> tuple[list[dict[str, Any]], list[str]]:
    """The rows as JSON data, and a notice for each that was left out. Text is content, never a path."""
    try:
        rows, notices = rows_in(spec, value)
    except Mistake as mistake:
        raise InvalidOption(f"{spec.key} cannot be read. {mistake}") from None
    return [row.model_dump(mode="json") for row in rows], [f"{spec.key}: {notice}" for notice in notices]


def rows_in(spec: OptionSpec, value: Any) -> tuple[list[Any], list[str]]:
    row_class, columns = spec.row_class, spec.columns
    assert row_class is not None
    rows, lines, notices = [], [], []
    for line in _lines(spec, row_class, value):
        if reason := _why_left_out(line, row_class, columns):
            notices.append(f"row {line.number} is left out: {reason}")
        else:
            rows.append(_row(line, row_class, columns))
            lines.append(line)
        if len(rows) > row_class.most_rows:
            raise Mistake(f"It has more than the limit of {row_class.most_rows} rows.")
    try:
        row_class.check_together(rows)
    except RowMistake as mistake:
        raise _refusal(lines[mistake.index], columns, mistake.column, str(mistake)) from None
    return rows, notices


def _lines(spec: OptionSpec, row_class: type[Row], value: Any) -> list[Line]:
    headings = {one.key: [one.title, *row_class.other_headings.get(one.key, ())] for one in spec.columns}
    if isinstance(value, PathLike | bytes | str):
        content = read_bytes(value) if isinstance(value, PathLike) else value
        return read_sheet(content, headings, [one.key for one in spec.columns if one.default is None])
    if not isinstance(value, Sequence):
        raise Mistake(f"It must be {spec.allowed}, not {quoted(value)}.")
    if len(value) > 10 * row_class.most_rows:
        raise Mistake(f"It has more than the limit of {row_class.most_rows} rows.")
    keys = {plain(heading): key for key, others in headings.items() for heading in (*others, key)}
    lines = []
    for number, row in enumerate(value, start=1):
        row = row.model_dump() if isinstance(row, Row) else row
        if not isinstance(row, Mapping):
            raise Mistake(f"Row {number} must give each column's value under its name.")
        known = {keys[word]: cell for name, cell in row.items() if (word := plain(str(name)[:100])) in keys}
        cells = {key: tidied(str("" if cell is None else cell)[:1000]) for key, cell in known.items()}
        lines.append(Line(number, cells, filled=len(headings), overflows=False))
    return lines


def _why_left_out(line: Line, row_class: type[Row], columns: list[OptionSpec]) -> str | None:
    first = next((cell for cell in line.cells.values() if cell), "")
    needed = [line.cells.get(one.key) for one in columns if one.default is None]
    if line.filled == 1 and len(needed) > 1:
        return f"it looks like a note ({quoted(first)})." if first else "it looks like a note."
    if plain(first) in _TOTALS and not all(needed):
        return "it looks like a row of totals."
    for one in columns:
        word = line.cells.get(one.key, "")
        if one.key == row_class.sieve and plain(word) and _choice(word, one, row_class) is None:
            if line.overflows:
                raise Mistake(
                    f"Row {line.number} has more cells than the header. Put quotes around any name with a comma."
                )
            near = get_close_matches(word.casefold(), one.choices, n=1, cutoff=0.7)
            hint = f" Did you mean {quoted(near[0])}?" if near else ""
            return f"{quoted(first)} has the {one.key} {quoted(word)}, which this game does not use.{hint}"
    return None


def _choice(word: str, spec: OptionSpec, row_class: type[Row]) -> Any:
    wanted = plain(row_class.synonyms.get(plain(word), word))
    return next((choice for choice in spec.choices if plain(str(choice)) == wanted), None)


def _cell(text: str, spec: OptionSpec, row_class: type[Row]) -> Any:
    if spec.kind == "choice":
        choice = _choice(text, spec, row_class)
        return text if choice is None else choice
    if spec.kind not in ("whole", "number"):
        return text
    # Spreadsheets write a number that is kept as text as '60 or ="60".
    number = unicodedata.normalize("NFKC", text).strip("='\"").replace("−", "-")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", number):
        raise ValueError(f"{quoted(text)} could mean thousands or decimals. Write it without the mark.")
    if re.fullmatch(r"\d+(\.\d+)?[eE][+-]?\d{1,2}", number):
        return float(number)
    return number.replace(",", ".") if re.fullmatch(r"[+-]?\d+,\d+", number) else number


def _refusal(line: Line, columns: list[OptionSpec], key: str, cause: str) -> Mistake:
    name = line.cells.get(columns[0].key)
    whose = f" ({quoted(name)})" if name and key != columns[0].key else ""
    return Mistake(f"Row {line.number}{whose}, column {key}: {cause}")


def _row(line: Line, row_class: type[Row], columns: list[OptionSpec]) -> Row:
    def refusal(spec: OptionSpec, cause: str) -> Mistake:
        return _refusal(line, columns, spec.key, cause)

    values = {}
    for spec in columns:
        text = line.cells.get(spec.key, "")
        if not text and spec.default is None:
            must = "" if spec.kind == "text" else f", and must be {spec.allowed}"
            merged = " If its cells are merged, unmerge them and fill each." if spec.choices else ""
            raise refusal(spec, f"it is empty{must}.{merged}")
        try:
            values[spec.key] = _cell(text, spec, row_class) if text else spec.default
        except ValueError as error:
            raise refusal(spec, str(error)) from None
    try:
        return row_class.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        spec = next((one for one in columns if (one.key,) == first["loc"]), columns[0])
        text = line.cells.get(spec.key, "")
        if first["type"] == "value_error":
            raise refusal(spec, str(first["ctx"]["error"])) from None
        if spec.choices:
            raise refusal(spec, f"{quoted(text)} is not known. {suggestion(text, spec.choices)}") from None
        raise refusal(spec, f"it must be {spec.allowed}, not {quoted(text)}.") from None
