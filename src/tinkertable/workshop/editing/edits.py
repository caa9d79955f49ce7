"""One change to a game, as a page asks for it."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from tinkertable.common.errors import Mistake, quoted
from tinkertable.engine.game import PLAYERS_OPTION
from tinkertable.workshop.display.pictures import PICTURES
from tinkertable.workshop.editing import painting, recipes, sheets
from tinkertable.workshop.editing.document import Document, Way, Where, written
from tinkertable.workshop.editing.menus import hole_at
from tinkertable.workshop.language.images import DRAWING, IMAGE
from tinkertable.workshop.language.phrases import PHRASES, TAKES, TOKENS
from tinkertable.workshop.language.problems import DEEPEST_PHRASE, MOST_CELLS, MOST_CHARACTERS
from tinkertable.workshop.language.script import lines_of
from tinkertable.workshop.language.tables import is_a_name, no_name
from tinkertable.workshop.language.trees import Line, Node, key_of
from tinkertable.workshop.translation.settings import option_key, setting_in

Small = Annotated[int, Field(ge=0, le=10_000)]
_POSITION = ("starts", "each_starts", "set_up")


class Edit(BaseModel):
    """Each `op` reads only the fields that it needs."""

    op: Literal[
        "word", "add", "remove", "move", "recipe", "title", "board", "paint", "starter", "picture",
        "cell", "paste", "add table", "add row", "drop row", "add column", "drop column",
    ]  # fmt: skip
    words: Annotated[str, Field(max_length=MOST_CHARACTERS)] = ""
    line: Small | None = None
    path: Annotated[list[Small], Field(max_length=DEEPEST_PHRASE + 1)] = []
    where: Where = "after"
    way: Way = "up"
    table: Small = 0
    row: Small = 0
    column: Small = 0
    shape: painting.Shape = "none"
    size: tuple[Small, Small] = (1, 1)
    brush: painting.Brush = "rubber"
    cells: Annotated[list[str], Field(max_length=MOST_CELLS)] = []
    seat: int = painting.EACH_PLAYER
    kind: str = ""


def edited(document: Document, edit: Edit) -> Document:
    words, table = edit.words, edit.table
    match edit.op:
        case "word":
            return _reworded(document, document.line(edit.line), edit.path, " ".join(words.split()))
        case "add":
            return _added(document, edit)
        case "remove":
            return document.removed(document.lines.index(document.line(edit.line)))
        case "move":
            return document.moved(document.lines.index(document.line(edit.line)), edit.way)
        case "recipe":
            return recipes.with_recipe(document, words)
        case "title":
            return document.with_rules_for(document.script.named("title"), [f"game {_as_text(words)}"])
        case "board":
            return painting.reshaped(document, edit.shape, *edit.size)
        case "paint":
            return painting.painted(document, edit.brush, edit.cells, words, edit.seat)
        case "starter":
            return painting.begun_by(document, edit.seat)
        case "picture":
            return _pictured(document, edit.kind, words)
        case "cell":
            return sheets.with_cell(document, table, edit.row, edit.column, words)
        case "paste":
            return sheets.pasted(document, table, edit.row, edit.column, words)
        case "add table":
            return sheets.with_table(document, words == "cards")
        case "add row":
            return sheets.with_row(document, table)
        case "drop row":
            return sheets.without_row(document, table, edit.row)
        case "add column":
            return sheets.with_column(document, table, words)
        case "drop column":
            return sheets.without_column(document, table, edit.column)


def _as_text(words: str) -> Node:
    return Node("text", text=re.sub('["“”„]', "'", " ".join(words.strip().strip('"').split())))


def _added(document: Document, edit: Edit) -> Document:
    line = None if edit.line is None else document.line(edit.line)
    is_a_step = line is not None and (edit.where == "inside" or line in document.parents)
    # Each row is written anew from what was read, which refuses what cannot be, and drops idle brackets.
    rows = [
        row[: len(row) - len(row.lstrip())] + written(document.read(row, "step" if is_a_step or place else "rule"))
        for place, row in enumerate(lines_of(edit.words.strip()))
    ]
    if edit.line is None:
        return document.with_rule("\n".join(rows))
    return document.added(edit.line, edit.where, "\n".join(rows))


def _reworded(document: Document, line: Line, path: Sequence[int], words: str) -> Document:
    old = line.node.at(path)
    if old is None:
        raise Mistake("The line has no such part.")
    if not path:
        return document.reworded({line: document.read(words, "step" if line in document.parents else "rule")})
    phrase, hole = hole_at(line.node, path)
    if hole.role == "text":
        return document.reworded({line: line.node.grafted(path, _as_text(words))})
    if hole.role not in TOKENS:
        new = line.node.grafted(path, document.read(words, "value"))
        return document.reworded({line: document.read(str(new), PHRASES[new.kind].level)})
    names = [name.strip() for name in words.split(",")] if hole.role == "names" else [words]
    if wrong := [name for name in names if not is_a_name(name)]:
        raise Mistake(no_name(wrong[0]))
    if hole.role == "new" or (old.kind == "name" and phrase.name in ("sides", "thing_statuses", "player_statuses")):
        is_local = line in document.parents or (phrase.name in ("define_for", "procedure") and path[0] == 1)
        if phrase.name in ("action", "procedure") and path[0] == 0:
            uses = [one for one in document.lines if one.node.kind in (*TAKES, "do")]
            return document.renamed(old.text, words, [line, *uses])
        return document.renamed(old.text, words, document.ancestry(line)[0].walk() if is_local else document.lines)
    leaves = tuple(Node("name", text=name) for name in names)
    return document.reworded(
        {line: line.node.grafted(path, Node("names", leaves) if old.kind == "names" else leaves[0])}
    )


def _pictured(document: Document, kind: str, picture: str) -> Document:
    if kind not in (one.name for one in document.required_book().kinds):
        raise Mistake(f"The game has no {quoted(kind)}.")
    if picture and picture not in PICTURES and not DRAWING.fullmatch(picture) and not IMAGE.fullmatch(picture):
        raise Mistake("That is not a picture.")
    old, new = (
        sheets.lines_about(document, {key_of(kind)}, "picture"),
        [f'picture of {kind} is "{picture}"'] * bool(picture),
    )
    # A drawing is a very long row, which is least in the way at the end.
    return (
        document.without(old, new) if old or not new else document.spliced((end := len(document.rows), end, ["", *new]))
    )


def with_house_rules(document: Document, changes: Mapping[str, Any]) -> Document:
    """They become the rules as written. `changes` are checked values, by key."""
    nodes = {}
    for line in document.script.named("define"):
        if (setting := setting_in(line)) and (value := changes.get(option_key(setting.name))) is not None:
            words = ("no", "yes")[value] if isinstance(value, bool) else str(value)
            nodes[line] = line.node.grafted([1], document.read(words, "value"))
    for line in document.script.named("players") if PLAYERS_OPTION in changes else ():
        nodes[line] = line.node.grafted([0], Node("number", text=str(changes[PLAYERS_OPTION])))
    document = document.reworded(nodes)
    for number, table in enumerate(document.script.tables):
        if rows := changes.get(option_key(table.name)):
            document = sheets.with_rows(document, number, rows)
    return document


def from_position(document: Document, position: Document) -> Document:
    """The game with the other's starting pieces and set-up."""
    rows = [row for rule in position.script.named(*_POSITION) for row in position.rows[slice(*position.span(rule))]]
    sides = position.script.named("sides") if not document.script.named("sides") else []
    # Rows are blanked and not removed, so that the others keep their numbers.
    spans = map(document.span, document.script.named(*_POSITION))
    blanked = [(start, end, ["#"] * (end - start)) for start, end in spans]
    return document.spliced(*blanked, (end := len(document.rows), end, [*(line.text for line in sides), *rows]))
