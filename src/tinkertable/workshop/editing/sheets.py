"""A game's tables, changed as in a spreadsheet."""

import csv
import io
from collections.abc import Callable, Mapping
from itertools import count, zip_longest
from typing import Any

from tinkertable.common.errors import Mistake
from tinkertable.options.sheets import tidied
from tinkertable.workshop.editing.document import INDENT, Document
from tinkertable.workshop.files import rows_in
from tinkertable.workshop.language.problems import MOST_FIELDS, MOST_KINDS
from tinkertable.workshop.language.tables import Table, no_name, with_first
from tinkertable.workshop.language.trees import Line, key_of, spellings

Grid = list[list[str]]
#: The columns that a menu offers, and what a new one is filled with.
USUAL_COLUMNS = {"health": "3", "attack": "1", "moves": "step any way", "range": "2", "speed": "2", "cost": "1"}
USUAL_COLUMNS |= {"count": "4", "points": "1", "text": ""}
_NAMES = {
    False: "Soldier Archer Knight Wizard King Ogre Scout Tower Wolf Dragon",
    True: "Sword Shield Bolt Gem Heart Key Star Flame Coin",
}
_ROWS_BEFORE_A_HEADER = 5


def grid_of(table: Table) -> Grid:
    return [[*table.columns], *([*map(str, row)] for row in table.rows)]


def table_at(document: Document, number: int) -> Table:
    if not 0 <= number < len(document.script.tables):
        raise Mistake("The game has no such table.")
    return document.script.tables[number]


def with_table(document: Document, has_cards: bool) -> Document:
    noun, tables = "cards" if has_cards else "pieces", document.script.tables
    taken = {table.name for table in tables} | {*(document.book.names if document.book else ())}
    name = next(
        name
        for name in (noun, "special", "neutral", *(f"set{number}" for number in range(2, len(taken) + 3)))
        if name not in taken
    )
    first = (
        [["name", "count"], [_new_name(document, True), "4"]] if has_cards else [["name"], [_new_name(document, False)]]
    )
    boards = (
        line.number
        for line in document.script.rules
        if line.node.kind in ("title", "about", "players", "sides", "squares", "hexagon", "track")
    )
    at = max([*boards, *(table.last_line for table in tables)], default=0)
    return document.spliced((at, at, ["", f"{name}:" if name == noun else f"{name} {noun}:", *_aligned(first)]))


def _new_name(document: Document, is_a_card: bool) -> str:
    taken = {key_of(str(row[0])) for table in document.script.tables for row in table.rows} | document.script.words
    usual = _NAMES[is_a_card].split()
    names = (f"{name}{number if number > 1 else ''}" for number in count(1) for name in usual)
    return next(name for name in names if key_of(name) not in taken)


def with_row(document: Document, number: int) -> Document:
    table = table_at(document, number)
    return _changed(document, number, lambda grid: [*grid, [_new_name(document, table.has_cards), *grid[-1][1:]]])


def without_row(document: Document, number: int, row: int) -> Document:
    return _changed(document, number, lambda grid: grid[: max(row, 1)] + grid[row + 1 :])


def with_column(document: Document, number: int, name: str) -> Document:
    if key_of(name) in table_at(document, number).columns:
        return document
    usual = USUAL_COLUMNS.get(key_of(name), "1")
    return _changed(document, number, lambda grid: [[*row, usual if place else name] for place, row in enumerate(grid)])


def without_column(document: Document, number: int, column: int) -> Document:
    return _changed(document, number, lambda grid: [row[: max(column, 1)] + row[column + 1 :] for row in grid])


def with_cell(document: Document, number: int, row: int, column: int, words: str) -> Document:
    """Row 0 has the headings. A new name is carried into the rules."""
    grid = grid_of(table_at(document, number))
    if row >= len(grid) or column >= len(grid[0]):
        raise Mistake("The table has no such cell.")
    old, grid[row][column] = grid[row][column], words
    changed = _written(document, number, grid)
    is_elsewhere = row == 0 and any(key_of(old) in table.columns for table in changed.script.tables)
    if (row == 0) == (column == 0) or is_elsewhere:
        return _checked(document, changed)
    # The old document still knows the old name, which may be several words.
    return _checked(document, _written(document.renamed(old, tidied(words), document.lines), number, grid))


def pasted(document: Document, number: int, row: int, column: int, text: str) -> Document:
    """Cells go in from that place on. With a row of headings among them, they replace the table."""
    table = table_at(document, number)
    grid, first = grid_of(table), text.strip().partition("\n")[0]
    is_plain = (
        "\t" in text or not any(mark in text for mark in ",;|") or ("\n" not in text.strip() and "|" not in first)
    )
    cells = _tabbed(text) if is_plain else rows_in(text.encode(errors="replace"))
    known = {"name", *table.columns, *USUAL_COLUMNS}
    header = next(
        (
            at
            for at, one in enumerate(cells[:_ROWS_BEFORE_A_HEADER])
            if len(known & {*map(key_of, one)}) > 1 or "name" in map(key_of, one)
        ),
        None,
    )
    if header is not None and cells[header + 1 :]:
        left = next(at for at, cell in enumerate(cells[header]) if cell)
        name = next((at for at, cell in enumerate(cells[header]) if key_of(cell) == "name"), left)
        new = [with_first(one[left:], name - left) for one in cells[header:]]
        return _changed(document, number, lambda old: _keeping_used_columns(document, old, new))
    for down, one in enumerate(cells[: MOST_KINDS + 1], start=min(row, len(grid))):
        grid += [[""] * len(grid[0])] * (down == len(grid))
        padded = grid[down] + [""] * (min(column, MOST_FIELDS) - len(grid[down]))
        grid[down] = [*padded[:column], *one, *padded[column + len(one) :]]
    return _changed(document, number, lambda _: grid)


def _tabbed(text: str) -> Grid:
    try:
        rows = [[*map(tidied, row)] for row in csv.reader(io.StringIO(text, newline=""), delimiter="\t")]
    except csv.Error as error:
        raise Mistake(f"That cannot be read as a table: {error}.") from None
    return [row for row in rows if any(row)]


def _keeping_used_columns(document: Document, old: Grid, new: Grid) -> Grid:
    width, by_name = len(new[0]), {key_of(row[0]): row for row in old[1:]}
    kept = [
        at for at, name in enumerate(old[0]) if at and name in document.script.words and name not in map(key_of, new[0])
    ]
    sources = [old[0], *(by_name.get(key_of(row[0]), old[1]) for row in new[1:])]
    padded = (row + [""] * (width - len(row)) for row in new)
    return [
        [*row[:width], *(source[at] for at in kept), *row[width:]] for row, source in zip(padded, sources, strict=True)
    ]


def with_rows(document: Document, number: int, rows: list[Mapping[str, Any]]) -> Document:
    return _changed(document, number, lambda grid: [grid[0], *([*map(str, row.values())] for row in rows)])


def lines_about(document: Document, kinds: set[str], *phrases: str) -> list[Line]:
    """The rules of these phrases that name one of the kinds, by key."""
    return [
        line
        for line in document.script.named(*phrases)
        if any(not kinds.isdisjoint(spellings(node.key)) for node in line.node.walk() if node.kind == "name")
    ]


def _changed(document: Document, number: int, change: Callable[[Grid], Grid]) -> Document:
    """A kind that is gone no longer starts anywhere."""
    old = grid_of(table_at(document, number))
    new = change(old)
    gone = {key_of(row[0]) for row in old[1:]} - {key_of(row[0]) for row in new[1:]}
    changed = _written(document, number, new)
    return _checked(document, changed.without(lines_about(changed, gone, "starts", "each_starts", "picture")))


def _written(document: Document, number: int, grid: Grid) -> Document:
    table = table_at(document, number)
    if any(table.line <= problem.line <= table.last_line for problem in document.script.problems.found):
        raise Mistake("This table has a row that cannot be read. Mend it in the text first.")
    if len(grid) > MOST_KINDS + 1:
        raise Mistake(f"A game can have at most {MOST_KINDS} kinds of piece and card.")
    rows = document.rows[table.line - 1 : table.last_line]
    head, mark, comment = rows[0].partition("#")
    heading = head.partition(":")[0] + ":" + f"  #{comment}" * bool(mark)
    comments = [row for row in rows[1:] if row.lstrip().startswith("#")]
    if unnamed := [row for row in grid[1:] if not tidied(row[0])[:1].isalpha()]:
        raise Mistake(no_name(unnamed[0][0]))
    changed = document.spliced(
        (table.line - 1, table.last_line, [heading, *comments, *_aligned(grid)] if grid[1:] else [])
    )
    end = table.line + len(comments) + len(grid) if grid[1:] else 0
    if wrong := sorted(one for one in changed.script.problems.found if table.line <= one.line <= end):
        raise Mistake(wrong[0].words)
    return changed


def _checked(before: Document, after: Document) -> Document:
    """A table that would stop the board from being drawn is refused."""
    if before.book and not after.book:
        after.refuse_declarations()
    return after


def _aligned(grid: Grid) -> list[str]:
    cells = [[" ".join(cell.replace("|", "/").split()) for cell in row] for row in grid]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    return [(INDENT + " | ".join(map(str.ljust, row, widths))).rstrip() for row in cells]
