"""Rules that come ready: ways to move, to fight, to play cards, to take turns and to win."""

import tomllib
from functools import cache
from importlib.resources import files
from string import Template
from typing import Literal

from pydantic import BaseModel

from tinkertable.common.errors import Mistake, listed, quoted
from tinkertable.workshop.editing import sheets
from tinkertable.workshop.editing.document import Document
from tinkertable.workshop.editing.menus import RuleMenu, RuleOffer, sections
from tinkertable.workshop.language.trees import Line
from tinkertable.workshop.translation.declarations import SAID_ONCE

Need = Literal["grid", "track", "pieces", "cards"]


class Recipe(BaseModel):
    heading: str
    title: str
    help: str = ""
    needs: list[Need] = []
    #: Those that it adds to the first table of what it needs.
    columns: list[str] = []
    #: `$piece` stands for the first kind of piece.
    rules: str


@cache
def recipes() -> dict[str, Recipe]:
    listed = tomllib.loads((files(__package__) / "recipes.toml").read_text(encoding="utf-8"))["recipes"]
    return {recipe.title: recipe for recipe in map(Recipe.model_validate, listed)}


def _has(document: Document) -> set[str]:
    shape = {"squares": "grid", "hexagons": "grid"}.get(own := document.required_book().board.shape, own)
    return {shape, *("cards" if table.has_cards else "pieces" for table in document.script.tables)}


def recipe_menu(document: Document) -> RuleMenu:
    has = _has(document)
    usable = (one for one in recipes().values() if has.issuperset(one.needs))
    offers = (
        (one.heading, RuleOffer(one.title, {"op": "recipe", "words": one.title}, _help(document, one)))
        for one in usable
    )
    title = "Ready-made rules" if has & {"pieces", "cards"} else "Add pieces or cards, and there will be more of these"
    return RuleMenu(title, sections(offers))


def _help(document: Document, recipe: Recipe) -> str:
    own = {f"action {line.node.parts[0].key}" for line in document.script.named("action")}
    own |= {"turn"} & document.script.phrases
    replaced = [quoted(row[:-1]) for row in recipe.rules.splitlines() if row[:-1] in own]
    return f"{recipe.help} It replaces your {listed(replaced)}.".strip() if replaced else recipe.help


def with_recipe(document: Document, title: str) -> Document:
    """An action or a turn replaces the one of its name. Anything else that the game has already stays as it is."""
    recipe, tables = recipes().get(title), document.script.tables
    if recipe is None or not _has(document).issuperset(recipe.needs):
        raise Mistake(f"No ready-made rule called {quoted(title)} suits this game.")
    for column in recipe.columns:
        number = next(at for at, table in enumerate(tables) if table.has_cards == ("cards" in recipe.needs))
        document = sheets.with_column(document, number, column)
    piece = next((str(table.rows[0][0]) for table in tables if not table.has_cards), "")
    text = Template(recipe.rules).substitute(piece=piece)
    # It is read after the game, whose names it uses.
    whole = Document(f"{document.text.rstrip()}\n{text}")
    for rule in whole.script.rules[len(document.script.rules) :]:
        document = _merged(document, rule, whole.rows[slice(*whole.span(rule))])
    return document


def _merged(document: Document, rule: Line, rows: list[str]) -> Document:
    kind, script = rule.node.kind, document.script
    same = [line for line in script.rules if _identity(line) & _identity(rule)]
    if not same:
        return document.with_rule("\n".join(rows))
    if kind == "set_up" or (rule.children and kind not in ("action", "turn")):
        steps = {step.text for line in same for step in line.walk()}
        is_new = not steps.issuperset(step.text for step in rule.walk() if step is not rule)
        inner = "\n".join(row.removeprefix("  ") for row in rows[1:])
        return document.added(document.lines.index(same[0]), "inside", inner) if is_new else document
    return document.without(same, rows) if rule.children or kind.startswith("stuck") else document


def _identity(line: Line) -> set[object]:
    """Two rules that share any of these cannot both stand."""
    node = line.node
    once = {kinds for kinds in SAID_ONCE if node.kind in kinds}
    is_named = node.kind in ("action", "define", "hand", "deck") or node.kind.endswith(("_counter", "_pile"))
    name = {(node.kind == "action", node.parts[node.kind.endswith("_counter")].key)} if is_named else set()
    return {*once, line.text.casefold(), *name}
