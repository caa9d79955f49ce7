"""Games in `.game` files, and the templates that new ones start from."""

import re
from importlib.resources import files
from pathlib import Path

from tinkertable.common.errors import Mistake, quoted, suggestion
from tinkertable.common.files import decode, read_bytes
from tinkertable.engine.registry import as_a_name
from tinkertable.options.sheets.grid import Grid
from tinkertable.options.sheets.text import readings
from tinkertable.options.sheets.workbook import is_workbook, sheets_of
from tinkertable.workshop.game import TextGame, game_in_text
from tinkertable.workshop.language.problems import InvalidRules, Problem
from tinkertable.workshop.language.script import lines_of
from tinkertable.workshop.language.tables import HEADING

#: From the simplest on.
TEMPLATES = (
    "tictactoe",
    "connect-four",
    "breakthrough",
    "pig",
    "liars-dice",
    "race",
    "skirmish",
    "courier",
    "chessrpg",
)


def template(name: str) -> str:
    if (key := name.strip().casefold().removesuffix(".game")) not in TEMPLATES:
        raise Mistake(f"There is no template {quoted(name)}. {suggestion(name, TEMPLATES)}")
    return (files(__package__) / "templates" / f"{key}.game").read_text(encoding="utf-8")


def title_in(text: str) -> str:
    """Without reading the rest, which may be slow or wrong."""
    found = re.search(r'(?im)^game +["“„]([^"“”„\n]*)', text)
    return found[1] if found else ""


def retitled(text: str, title: str) -> str:
    return re.sub(r'(?m)^game ".*"', lambda _: 'game "{}"'.format(re.sub('["“”„]', "'", title)), text, count=1)


def game_in_file(path: str) -> type[TextGame]:
    """A table that it takes from a spreadsheet becomes part of its text, so that records and workers have it."""
    lines, added = lines_of(decode(read_bytes(path))), []
    for number, line in enumerate(lines):
        if (heading := HEADING.fullmatch(line.partition("#")[0].rstrip()[:2000])) and heading[4] is not None:
            try:
                rows = rows_in(read_bytes(_beside(Path(path), heading[4])))
            except Mistake as mistake:
                raise InvalidRules([Problem(number + 1, f"{heading[4]}: {mistake}")]) from None
            # At the end, so that the other lines keep their numbers.
            added += ["", f"{heading[1] or ''}{heading[2]}:", *(f"  {' | '.join(row)}" for row in rows)]
            lines[number] = ""
    try:
        return game_in_text("\n".join(lines + added), as_a_name(Path(path).stem))
    except InvalidRules as invalid:
        raise InvalidRules(_in_a_table(one, lines, added) for one in invalid.problems) from None


def _in_a_table(problem: Problem, lines: list[str], added: list[str]) -> Problem:
    if problem.line <= len(lines):
        return problem
    return Problem(0, f"In the spreadsheet, at {quoted(added[problem.line - len(lines) - 1].strip())}: {problem.words}")


def _beside(game: Path, name: str) -> Path:
    """A stranger's game must not read whatever it likes."""
    found = game.absolute().parent / name
    if (
        Path(name).name != name
        or "\\" in name
        or found.suffix.casefold() not in (".csv", ".tsv", ".xlsx")
        or found.is_symlink()
    ):
        raise Mistake("A table comes from a .csv, .tsv or .xlsx file in the game's own folder.")
    return found


def rows_in(content: bytes) -> list[list[str]]:
    """From the row of headings on, which is the first with as many cells as most rows have."""
    grids: list[Grid] = (
        sheets_of(content)[:1] if is_workbook(content) else [*next(filter(None, readings(decode(content))))]
    )
    grid = max(grids, key=lambda one: _usual_width([row for _, row in one.rows]))
    if grid.mistakes or not grid.rows:
        raise Mistake(" ".join(grid.mistakes) or "The file is empty.")
    rows = [row for _, row in grid.rows]
    first = next(place for place, row in enumerate(rows) if sum(map(bool, row)) >= _usual_width(rows))
    left = next(place for place, cell in enumerate(rows[first]) if cell)
    return [[cell.replace("|", "/") for cell in row[left:]] for row in rows[first:]]


def _usual_width(rows: list[list[str]]) -> int:
    return sorted(sum(map(bool, row)) for row in rows or [[]])[len(rows) // 2]
