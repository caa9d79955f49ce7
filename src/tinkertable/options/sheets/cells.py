"""One row's cells, turned into values."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from tinkertable.common.errors import quoted, suggestion
from tinkertable.options.declarations import OptionSpec, Row
from tinkertable.options.sheets import is_blank, plain
from tinkertable.options.sheets.dates import date_in
from tinkertable.options.sheets.grid import NO_RESULT
from tinkertable.options.sheets.header import columns_of

RowT = TypeVar("RowT", bound=Row)

#: In place of a column's key, for what is wrong with a row as a whole.
WHOLE_ROW = ""
_FAILED_FORMULA = re.compile(r"#(?:N/A|NV|DIV/0!|[A-Z]{3,7}[!?]|#{2,})|Err:\d{3}")


def read_cells(cells: Mapping[str, str], row_class: type[RowT]) -> tuple[RowT | None, dict[str, str]]:
    """The row, or by column each reason why there is none."""
    columns, values, causes = columns_of(row_class), {}, {}
    for key, spec in columns.items():
        try:
            values[key] = _value(cells.get(key, ""), spec, row_class)
        except ValueError as error:
            causes[key] = str(error)
            # No column takes this, so the checks that depend on the cell are skipped.
            values[key] = None
    try:
        return row_class.model_validate(values), causes
    except ValidationError as error:
        for one in error.errors():
            key = str(one["loc"][0]) if one["loc"] else WHOLE_ROW
            is_own = one["type"] == "value_error"
            causes.setdefault(key, str(one["ctx"]["error"]) if is_own else _refusal(cells.get(key, ""), columns[key]))
    return None, {key: causes[key] for key in (*columns, WHOLE_ROW) if key in causes}


def choice_for(word: str, spec: OptionSpec, row_class: type[Row]) -> Any:
    wanted = plain(row_class.synonyms.get(plain(word), word))
    return next((choice for choice in spec.choices if plain(str(choice)) == wanted), None)


def is_failed_formula(text: str) -> bool:
    return text == NO_RESULT or bool(_FAILED_FORMULA.fullmatch(text))


def _value(text: str, spec: OptionSpec, row_class: type[Row]) -> Any:
    if text == NO_RESULT:
        raise ValueError("its formula has no stored value. Open the workbook in a spreadsheet, and save it again.")
    if spec.default is not None and (not text or (spec.kind in ("whole", "number") and is_blank(text))):
        return spec.default
    if not text:
        must = "" if spec.kind == "text" else f", and must be {spec.allowed}"
        merged = " If its cells are merged, unmerge them and fill each." if spec.choices else ""
        raise ValueError(f"it is empty{must}.{merged}")
    if spec.kind == "choice":
        choice = choice_for(text, spec, row_class)
        return text if choice is None else choice
    if spec.kind not in ("whole", "number"):
        return text
    # Spreadsheets write a number that is kept as text as '60 or ="60". After a distance, a mark is its unit.
    number = unicodedata.normalize("NFKC", text).lstrip("='\"").replace("−", "-")
    number = number if spec.key in row_class.distances else number.rstrip("='\"")
    could_be_thousands = spec.kind == "whole" or spec.high is None or spec.high >= 1000
    if could_be_thousands and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", number):
        raise ValueError(f"{quoted(text)} could mean thousands or decimals. Write it without the mark.")
    if re.fullmatch(r"\d+([.,]\d+)?[eE][+-]?\d{1,3}", number):
        return float(number.replace(",", "."))
    return number.replace(",", ".") if re.fullmatch(r"[+-]?\d+,\d+", number) else number


def _refusal(text: str, spec: OptionSpec) -> str:
    if spec.choices:
        return f"{quoted(text)} is not known. {suggestion(text, spec.choices)}"
    why = " A spreadsheet may have turned the number into a date." if date_in(text) else ""
    return f"it must be {spec.allowed}, not {quoted(text)}.{why}"
