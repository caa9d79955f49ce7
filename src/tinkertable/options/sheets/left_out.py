"""Rows that are no part of the table: notes, totals, and things that the game has no use for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from tinkertable.common.errors import listed, quoted, some
from tinkertable.common.messages import rows_named
from tinkertable.options.declarations import Row
from tinkertable.options.sheets import is_blank, plain
from tinkertable.options.sheets.cells import choice_for, is_failed_formula
from tinkertable.options.sheets.grid import NO_RESULT
from tinkertable.options.sheets.header import columns_of, required
from tinkertable.options.sheets.table import Line, Table

_TOTALS = {"total", "totals", "grandtotal", "subtotal", "sum", "average", "mean"}
_REMARK = re.compile(r"(?i)#\s|//|(?:notes?|source|sources)\s?:")


@dataclass(frozen=True)
class LeftOut:
    number: int
    name: str
    #: Why it was left out, worded for when it is the only such row.
    reason: str
    #: Why, of all the rows that are like it. "{}" stands for their details.
    kind: str
    detail: str = ""


def why_left_out(line: Line, table: Table, row_class: type[Row]) -> LeftOut | None:
    cells = ["=…" if cell == NO_RESULT else cell for cell in (*line.by_key.values(), *line.cells) if cell]
    name, needed = cells[0] if cells else "", [line.by_key[key] for key in required(row_class)]
    # Where a sieve leaves rows out, a name and empty cells is more likely one of those than a note.
    is_alone = sum(map(bool, line.cells)) == 1 and not (row_class.sieve and needed[0] and len(line.cells) > 1)
    if not table.is_list and len(needed) > 1 and (is_alone or (_REMARK.match(name) and not all(needed))):
        return LeftOut(line.number, name, f"it looks like a note ({quoted(name)}).", "they look like notes")
    if plain(name) in _TOTALS and (not all(needed) or _adds_up(line, table, row_class)):
        return LeftOut(line.number, name, "it looks like a row of totals.", "they look like totals")
    # A row that is half filled in the editor is a slip, and nobody there would see a notice.
    is_typed = table.is_list and not line.may_be_stored
    return _sieved(line, name, row_class.sieve, row_class) if row_class.sieve and not is_typed else None


def notices_of(left_out: Sequence[LeftOut]) -> list[str]:
    """One for each kind."""
    kinds: dict[str, list[LeftOut]] = {}
    for one in left_out:
        kinds.setdefault(one.kind, []).append(one)
    notices = []
    for kind, rows in kinds.items():
        if len(rows) == 1:
            notices.append(f"row {rows[0].number} is left out: {rows[0].reason}")
            continue
        why = kind.format(some([*dict.fromkeys(one.detail for one in rows)], 8))
        names = some([quoted(one.name) for one in rows], 3)
        notices.append(
            f"{len(rows):,} rows are left out, as {why}: {rows_named([one.number for one in rows])} ({names})."
        )
    return notices


def _numeric(row_class: type[Row]) -> list[str]:
    return [key for key in required(row_class) if columns_of(row_class)[key].kind in ("whole", "number")]


def _adds_up(line: Line, table: Table, row_class: type[Row]) -> bool:
    """A table of names and numbers has no cell that a row of totals would leave empty."""
    if table.is_list or line is not table.lines[-1] or len(table.lines) < 3:
        return False
    columns = [[one.by_key[key] for one in table.lines] for key in _numeric(row_class)]
    return bool(columns) and all(
        total == str(sum(int(cell) for cell in rest if cell.isdecimal())) for *rest, total in columns
    )


def _sieved(line: Line, name: str, key: str, row_class: type[Row]) -> LeftOut | None:
    spec, word, numeric = columns_of(row_class)[key], line.by_key[key], _numeric(row_class)
    if is_failed_formula(word):
        return None
    if is_blank(word) or not plain(word):
        return LeftOut(line.number, name, f"{quoted(name)} has no {key}.", f"they have no {key}")
    if choice_for(word, spec, row_class) is None:
        reason = f"{quoted(name)} has the {key} {quoted(word)}, which this game does not use."
        if near := get_close_matches(word[:50].casefold(), spec.choices, n=1, cutoff=0.7):
            kind, detail = f"their {key} seems misspelt ({{}})", f"{quoted(word)} for {quoted(near[0])}"
            return LeftOut(line.number, name, f"{reason} Did you mean {quoted(near[0])}?", kind, detail)
        return LeftOut(line.number, name, reason, f"this game does not use their {key} ({{}})", quoted(word))
    if numeric and all(is_blank(line.by_key[one]) for one in numeric):
        lacks = f"no {listed(numeric, 'or')}"
        return LeftOut(line.number, name, f"{quoted(name)} has {lacks}.", f"they have {lacks}")
    return None
