"""The routes that pages use while house rules are being written. They are not public, and may change."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from tinkertable.common.errors import InvalidOption, counted, quoted
from tinkertable.common.files import read_text
from tinkertable.common.messages import as_sentence
from tinkertable.engine.game import LONGEST_POSITION
from tinkertable.engine.records import LONGEST_RULES_NAME, HouseRules, Record, position_or_record
from tinkertable.engine.registry import game_class, name_in
from tinkertable.lab.parameters import usual_parameters
from tinkertable.lab.plan import plan_for
from tinkertable.options.components import read_component, table_in
from tinkertable.options.declarations import OptionSpec, specs_of
from tinkertable.options.rows import draft_of
from tinkertable.options.values import changes_in, values_of
from tinkertable.printing import pdf_of
from tinkertable.printing.errors import Unprintable
from tinkertable.web.routes.play import Upload
from tinkertable.web.schemas.editors import CheckedRules, Pieces, UploadedComponent, UploadedRules, UploadedTable
from tinkertable.web.schemas.lab import Opening, Parameter
from tinkertable.web.site import TheSite
from tinkertable.web.threads import Route, in_a_thread
from tinkertable.web.views.templating import rules_html
from tinkertable.web.visitors import TheVisitor

router = APIRouter(prefix="/ui/games/{name}", route_class=Route)


class Draft(BaseModel):
    name: Annotated[str, Field(max_length=LONGEST_RULES_NAME)] = ""
    options: dict[str, Any]
    start: Annotated[str | None, Field(max_length=LONGEST_POSITION)] = None


@router.post("/draft")
def check_draft(name: str, draft: Draft) -> CheckedRules:
    """Checks a form's house rules, and gives the rules page under them."""
    game = game_class(name)(draft.options)
    changes = changes_in(game.options)
    saved = HouseRules(game=game.name, name=draft.name, options=changes, start=draft.start)
    return CheckedRules(rules_html(game), list(changes), saved.dumps(), game.seat_names())


@router.post("/players/{count}")
def change_players(name: str, count: int, draft: Draft) -> dict[str, Any]:
    """The options to change so that this many play."""
    game = game_class(name)(draft.options)
    if count not in game.player_counts():
        raise InvalidOption(f"{game.title} cannot be played by {count}.")
    changes = game.options_for_players(count)
    values = values_of(type(game)(draft.options | changes).options)
    return {key: values[key] for key in changes}


@router.post("/print/{paper}")
async def print_draft(
    name: str, paper: str, draft: Draft, site: TheSite, visitor: TheVisitor, anyway: bool = False
) -> Response:
    """The PDF, or a warning that lists the names that cannot be printed."""
    site.limits.advice.spend(visitor.address)
    game = await in_a_thread(lambda: game_class(name)(draft.options))
    try:
        pdf = await asyncio.wrap_future(site.background.submit(pdf_of, game, paper, anyway, visitor=visitor.address))
    except Unprintable as names:
        return JSONResponse({"warning": str(names)})
    return Response(pdf, media_type="application/pdf")


@router.post("/pieces")
def list_pieces(name: str, draft: Draft) -> Pieces:
    game = game_class(name)(draft.options)
    free = game.free_placement
    return Pieces(game.seat_names(), [dict(free.pieces(seat)) if free else {} for seat in range(game.players)])


@router.post("/house-rules")
def read_house_rules(name: str, content: Upload) -> UploadedRules:
    saved, notices = HouseRules.with_notices(content)
    game = game_class(name)(saved.options_for(name))
    return UploadedRules(saved.name, values_of(game.options), saved.start, [*notices, *game.notices])


@router.post("/parameters")
def list_parameters(name: str, draft: Draft) -> list[Parameter]:
    """The options that a sweep or a tuning can vary, with their usual values."""
    parameters = usual_parameters(game_class(name)(draft.options)).values()
    return [Parameter(parameter.key, parameter.title, parameter.written) for parameter in parameters]


@router.post("/opening")
def read_opening(name: str, content: Upload) -> Opening:
    """A position or a record from which the lab can start. A record brings its house rules."""
    text, notices = read_text(content)
    start, how = position_or_record(text), [*map(as_sentence, notices)]
    if not isinstance(start, Record):
        return Opening(start, " ".join(["Every game begins at the position in that file.", *how]))
    game = game_class(name)(start.options if start.game.strip().casefold() == name_in(name) else {})
    plan_for(game, "random", 1, 1, None, start, None)
    words = " ".join([f"Every game begins after its {counted(len(start.actions), 'action')}.", *how])
    return Opening(start.dumps(), words, values_of(game.options))


@router.post("/tables/{key}")
def read_table(name: str, key: str, content: Upload) -> UploadedTable:
    """The rows of an uploaded or pasted table, with what is wrong in each cell."""
    spec = table_in(_option(name, key))
    if spec is None:
        raise InvalidOption(f"{quoted(key)} is not a table.")
    rows, slipped, faults, notices = draft_of(spec, content)
    causes = {fault.number: fault.cause for fault in reversed(slipped)}
    doubted = [(cells, causes.get(number, "")) for number, cells in rows.items()]
    return UploadedTable(doubted, [*slipped, *faults], notices)


@router.post("/components/{key}")
def read_one_component(name: str, key: str, content: Upload) -> UploadedComponent:
    """Reads a map or an army, correcting what it can. It is not checked against the other options."""
    component_class = _option(name, key).component_class
    if component_class is None:
        raise InvalidOption(f"{quoted(key)} cannot be read from a file.")
    component, notices = read_component(component_class, content)
    return UploadedComponent(component.model_dump(mode="json"), notices)


def _option(name: str, key: str) -> OptionSpec:
    spec = specs_of(game_class(name).options_class).get(key)
    if spec is None:
        raise InvalidOption(f"There is no option {quoted(key)}.")
    return spec
