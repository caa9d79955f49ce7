"""The answers that a board with no grid asks for as its player goes: menus, and what a click would do."""

from dataclasses import asdict
from typing import Annotated

from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from tinkertable.common.errors import Mistake
from tinkertable.drawing.menus import Aim, Selection
from tinkertable.engine.parts.free_placement import FreePlacement
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State
from tinkertable.tables.table import Table
from tinkertable.web.views.frames import decides, viewer_at

_MOST_CHOSEN = 2000


class Chosen(BaseModel):
    chosen: Annotated[tuple[str, ...], Field(max_length=_MOST_CHOSEN)]
    tool: str = ""
    step: Annotated[int | None, Field(ge=0)] = None


class Pointing(Chosen):
    x: Annotated[float, Field(ge=-1e6, le=1e6)]
    y: Annotated[float, Field(ge=-1e6, le=1e6)]
    spot: str | None = None


def menu_at(table: Table, own: list[int], held: Chosen) -> JSONResponse:
    return JSONResponse(asdict(_placement(table).menu(*_selection(table, own, held))))


def aim_at(table: Table, own: list[int], pointing: Pointing) -> JSONResponse:
    placement, (guess, selection) = _placement(table), _selection(table, own, pointing)
    if selection.deciding:
        return JSONResponse(asdict(placement.aim(guess, selection, pointing.x, pointing.y, pointing.spot)))
    return JSONResponse(asdict(Aim("" if decides(table, own) else "It is not your decision.")))


def _placement(table: Table) -> FreePlacement:
    game = table.named_game
    if game.lists_every_action or game.free_placement is None:
        raise Mistake(f"{game.title} has no menus.")
    return game.free_placement


def _selection(table: Table, own: list[int], held: Chosen) -> tuple[State, Selection]:
    """The state with the secrets that this screen cannot see drawn anew, and what the player has in hand."""
    history = table.history
    now = held.step is None or held.step >= len(history.steps)
    state = history.state if now or held.step is None else history.state_after(held.step)
    return state.guess(viewer_at(table, own), Rng(0)), Selection(held.chosen, held.tool, now and decides(table, own))
