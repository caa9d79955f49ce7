"""A file's cells, before anything is known about their meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tinkertable.options.sheets import tidied

#: The most lines that a file may have, counting titles and blank rows.
MOST_LINES = 5_000
MOST_COLUMNS = 200
TOO_MANY_LINES = f"The file has more than {MOST_LINES:,} rows."
TOO_MANY_COLUMNS = f"The file has more than {MOST_COLUMNS} columns."
#: Stands for a workbook's formula whose result was not saved. No tidied cell can hold it.
NO_RESULT = "\0formula"

#: Each with the number that a spreadsheet or an editor shows for it.
Rows = list[tuple[int, list[str]]]


@dataclass(frozen=True)
class Grid:
    """One sheet of a workbook, or one way of cutting a text into cells."""

    rows: Rows
    #: Reasons to refuse the file, should this be the grid that holds the table.
    mistakes: Sequence[str] = ()
    #: The character between the cells, if this came from text.
    separator: str = ""
    sheet: str = ""
    is_active: bool = False
    is_hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)


def cell_text(value: object) -> str:
    return "" if value is None or value == "" else tidied(str(value)[:1000])


def filled(rows: Iterable[tuple[int, list[str]]]) -> Rows:
    """Without blank rows, and without the ruled lines of a table typed as text."""
    return [(number, cells) for number, cells in rows if "".join(cells).strip("-=:+| `─│┼├┤┌┐└┘┬┴")]
