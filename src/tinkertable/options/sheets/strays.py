"""Cells outside the table's columns. Most are remarks, but some show that the table would be misread."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tinkertable.common.errors import listed, quoted
from tinkertable.common.messages import Fault, rows_named
from tinkertable.options.declarations import Row
from tinkertable.options.sheets.cells import WHOLE_ROW, choice_for, read_cells
from tinkertable.options.sheets.header import columns_of, is_numbered, metric_unit, names_a_unit, required, resembles
from tinkertable.options.sheets.table import Line, Table
from tinkertable.options.sheets.text import SEPARATORS

_PROSE = r"notes?|comments?|remarks?|description|flavou?r(?: text)?"
#: Headings of columns that people add for their own records, which are never a game's figures.
_BOOKKEEPING = re.compile(
    r"(?i)\W*(?:id|no|nr|number|index|row|unnamed\W*\d*|page|qty|quantity|count|owned|total|"
    rf"{_PROSE}|picture|image|source|author|date)?\W*"
)
#: Of a column's cells, how many are tried to see what it holds.
_SAMPLE = 8


def usual_width(table: Table) -> int:
    return Counter(len(line.cells) for line in table.lines).most_common(1)[0][0] if table.lines else 0


def columns_of_prose(table: Table) -> set[str]:
    """The headings of unused columns in which a bare number is out of place."""
    words: Counter[str] = Counter()
    for line in table.lines:
        for place in line.unused:
            words[line.header.heading(place)] += -1 if re.search(r"\d", line.cells[place]) else 1
    return {heading for heading, more in words.items() if more > 1 or re.fullmatch(_PROSE, heading.casefold())}


def rejoined(line: Line, row_class: type[Row]) -> Line:
    """A list in the last column runs past the header when its commas are not in quotes."""
    last = line.header.width - 1
    key = next((key for key in row_class.lists if line.header.places.get(key) == last), None)
    if key is None or not any(line.cells[last + 1 :]):
        return line
    whole = ", ".join(filter(None, line.cells[last:]))
    return replace(line, cells=[*line.cells[:last], whole]) if _fits(line, key, whole, row_class) else line


def misalignment(line: Line, table: Table, usual: int, prose: set[str], row_class: type[Row]) -> str | None:
    """Why its cells may not be under their own headings."""
    header, filled = line.header, [cell for cell in line.cells if cell]
    if table.is_list:
        return None
    if len(filled) == 1:
        if any(line.by_key.get(key) and _fits(line, key, filled[0], row_class) for key in row_class.lists):
            return f"it holds only {quoted(filled[0])}. If that belongs to the row above, put it in that row's cell."
        parted = (mark for mark in SEPARATORS if filled[0].count(mark) >= max(len(header.places) - 1, 2))
        if table.separator and re.search(r"\d\W*$", filled[0]) and next(parted, None):
            return "it is all in one cell. Part its cells as the header does, with no quotes around the whole row."
        return None
    key, place = max(header.places.items(), key=lambda item: item[1])
    if row_class.sieve and not _has_a_choice(line, row_class.sieve, row_class):
        return None
    pushed = any(_fits(line, key, cell, row_class) for cell in line.cells[place + 1 : place + 5] if cell)
    is_long = bool(table.separator) and len(line.cells) > len(header.headings)
    overflows = any(line.cells[header.width :])
    continues = key in row_class.lists and place == header.width - 1 and line.cell(place + 1)
    if (overflows and (is_long or pushed or continues)) or (is_long and pushed and len(line.cells) > usual):
        past = next(cell for cell in reversed(line.cells) if cell)
        advice = "put quotes around any cell with a comma" if table.separator == "," else "give its column a heading"
        return f"it has more cells than the header, and ends with {quoted(past)}. Remove the extra cell, or {advice}."
    beside = header.heading(place + 1)
    if beside in prose and _is_number(line.cell(place + 1)) and _fits(line, key, line.cell(place + 1), row_class):
        under = f"{quoted(line.cell(place + 1))} under {quoted(beside)}"
        return f"it has {under}, so it may have a cell too many. Remove that cell, or add a word to the number."
    if table.separator and place < len(line.cells) < usual == len(header.headings):
        # If a cell is missing, the last column now holds the next one's, and that shows only if it makes no sense.
        full = next(one for one in table.lines if len(one.cells) == usual)
        if key in required(row_class) and _is_number(full.cell(place + 1)) and _is_number(line.cell(place)):
            return f"it has {len(line.cells)} cells, and the other rows have {usual}. Add the one that is missing."
    return None


def faults_above(table: Table, row_class: type[Row]) -> Iterator[Fault]:
    for line in table.above:
        if read_cells(line.by_key, row_class)[0] is not None:
            yield Fault(line.number, "it is above the header. Move the header to the top of the table.")


def faults_of_units(notes: Sequence[Line], row_class: type[Row]) -> Iterator[Fault]:
    """A title or a note that says "in cm" leaves it open which columns it is about."""
    for line in notes:
        places = line.header.places
        headings = [line.header.heading(places[key]) for key in row_class.distances if key in places]
        unit = metric_unit(" ".join(re.findall(r"(?i)(?:^ *|\bin |\bare |[(:] ?)([a-z]+)", " ".join(line.cells))))
        if unit and (bare := [heading for heading in headings if not names_a_unit(heading)]):
            which = listed(map(quoted, bare))
            yield Fault(line.number, f"it speaks of {unit}. Add ({unit}) or (in.) to {which}, to say which is meant.")


def faults_of_lists(line: Line, row_class: type[Row]) -> Iterator[Fault]:
    """Part of a list that has slipped into the next column, or has been given a column of its own."""
    for key in row_class.lists:
        for place in line.unused if key in line.header.places else ():
            heading, cell = line.header.heading(place), line.cells[place]
            is_near = place == line.header.places[key] + 1 or resembles(heading, key, row_class)
            if is_near and _fits(line, key, cell, row_class):
                where = f"under {quoted(heading)}" if heading else "in the next column"
                cause = (
                    f"{quoted(cell)} seems to belong here, but is {where}. Put all in one cell, in quotes if need be."
                )
                yield Fault(line.number, cause, key)


def unused_columns(lines: Sequence[Line], row_class: type[Row]) -> tuple[list[str], list[str]]:
    """A mistake for each that may be one of the table's own under another name, and a notice that names the rest."""
    columns: dict[str, list[tuple[Line, int]]] = {}
    for line in lines:
        for place in line.unused:
            heading = line.header.heading(place)
            columns.setdefault(quoted(heading) if heading else str(place + 1), []).append((line, place))
    mistakes = [
        f"Column {name} {doubt}" for name, cells in columns.items() if (doubt := _doubt(cells[:_SAMPLE], row_class))
    ]
    names = [
        f"column {name} ({rows_named([line.number for line, _ in cells])})" if name.isdigit() else name
        for name, cells in columns.items()
    ]
    subject = "this column was" if len(names) == 1 else "these columns were"
    return mistakes, [f"{subject} not used: {listed(names)}."] if names else []


def _doubt(cells: Sequence[tuple[Line, int]], row_class: type[Row]) -> str | None:
    line, place = cells[0]
    heading, columns = line.header.heading(place), columns_of(row_class)
    for key in line.header.places:
        if is_numbered(heading, key, row_class):
            return f"seems to be a second column for {key}. Put both in one, or remove it."
    absent = [key for key in columns if not any(key in one.header.places for one, _ in cells)]
    if _BOOKKEEPING.fullmatch(heading) and (heading or place < min(line.header.places.values())):
        # Any count would pass for a figure, but only the game's own words pass for one of its lists.
        absent = [key for key in absent if key in row_class.lists]
    maybe = [key for key in absent if resembles(heading, key, row_class)] or [
        key for key in absent if 2 * sum(_fits(one, key, one.cells[at], row_class) for one, at in cells) >= len(cells)
    ]
    if not maybe:
        return None
    titles = listed((quoted(columns[key].title) for key in maybe), "or")
    advice = f"Head it {titles} if that is what it holds, or else remove it."
    return f"is not known, and there is no column for {listed(maybe, 'or')}. {advice}"


def _fits(line: Line, key: str, cell: str, row_class: type[Row]) -> bool:
    causes = read_cells(line.by_key | {key: cell}, row_class)[1]
    return key not in causes and WHOLE_ROW not in causes


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[\d.,]+", cell))


def _has_a_choice(line: Line, key: str, row_class: type[Row]) -> bool:
    """In or beside its column. A row with none will be left out, however its cells lie."""
    place, spec = line.header.places[key], columns_of(row_class)[key]
    return any(choice_for(cell, spec, row_class) for cell in line.cells[max(place - 1, 0) : place + 4])
