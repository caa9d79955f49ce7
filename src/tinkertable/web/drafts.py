"""The routes that the set-up page uses while house rules are being written. They are not public, and may change."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from tinkertable.engine.components import read_component
from tinkertable.engine.declarations import OptionSpec, specs_of
from tinkertable.engine.errors import InvalidOption, quoted
from tinkertable.engine.game import Game
from tinkertable.engine.options import changes_in, values_of
from tinkertable.engine.records import HouseRules
from tinkertable.engine.registry import game_class
from tinkertable.engine.rows import read_rows
from tinkertable.web.forms import table_in
from tinkertable.web.templating import rules_html
from tinkertable.web.ui import Upload

router = APIRouter(prefix="/ui/games/{name}")


class Draft(BaseModel):
    options: dict[str, Any]


@router.post("/draft")
def check_draft(name: str, draft: Draft) -> dict[str, Any]:
    """What a form's house rules come to."""
    game = game_class(name)(draft.options)
    changes = changes_in(game.options)
    saved = HouseRules(game=game.name, options=changes)
    return {"rules": rules_html(game), "changed": list(changes), "file": saved.dumps(), "seats": _seats(game)}


@router.post("/pieces")
def list_pieces(name: str, draft: Draft) -> dict[str, Any]:
    game = game_class(name)(draft.options)
    return {"seats": _seats(game), "pieces": [game.pieces(seat) for seat in range(game.players)]}


@router.post("/house-rules")
def read_house_rules(name: str, content: Upload) -> dict[str, Any]:
    return values_of(game_class(name)(HouseRules.loads(content).options_for(name)).options)


@router.post("/tables/{key}")
def read_table(name: str, key: str, content: Upload) -> dict[str, Any]:
    """The rows of an uploaded or pasted table, whether or not they are enough for a game."""
    spec = table_in(_option(name, key))
    if spec is None:
        raise InvalidOption(f"{quoted(key)} is not a table.")
    rows, notices = read_rows(spec, content)
    return {"rows": rows, "notices": notices}


@router.post("/components/{key}")
def read_one_component(name: str, key: str, content: Upload) -> dict[str, Any]:
    """A map or an army, mended if need be, whether or not it suits the other options."""
    component_class = _option(name, key).component_class
    if component_class is None:
        raise InvalidOption(f"{quoted(key)} cannot be read from a file.")
    component, notices = read_component(component_class, content)
    return {"value": component.model_dump(mode="json"), "notices": notices}


def _option(name: str, key: str) -> OptionSpec:
    spec = specs_of(game_class(name).options_class).get(key)
    if spec is None:
        raise InvalidOption(f"There is no option {quoted(key)}.")
    return spec


def _seats(game: Game) -> list[str]:
    return [game.seat_name(seat) for seat in range(game.players)]
