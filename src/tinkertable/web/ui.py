"""The routes that only the browser client uses. They are not public, and may change."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from tinkertable.drawing.menus import Aim, Selection
from tinkertable.engine.errors import Mistake
from tinkertable.engine.history import History
from tinkertable.engine.records import Record
from tinkertable.engine.state import State
from tinkertable.tables.errors import NotYours, Stale
from tinkertable.tables.hall import Hall
from tinkertable.tables.table import HUMAN, Table
from tinkertable.web.api import NewTable
from tinkertable.web.frames import frame, guess_at
from tinkertable.web.visitors import TheHall, TheVisitor, Visitor

router = APIRouter(prefix="/ui")
_MOST_AT_ONCE = 500
_MOST_CHOSEN = 2000


async def _body(request: Request) -> bytes:
    return await request.body()


Upload = Annotated[bytes, Depends(_body)]


class Moves(BaseModel):
    version: int
    actions: Annotated[list[str], Field(min_length=1, max_length=_MOST_AT_ONCE)]


class TakeBack(BaseModel):
    version: int
    decisions: Annotated[int, Field(ge=1, le=_MOST_AT_ONCE)] = 1


class InHand(BaseModel):
    chosen: Annotated[tuple[str, ...], Field(max_length=_MOST_CHOSEN)]
    tool: str = ""
    step: Annotated[int | None, Field(ge=0)] = None


class Pointing(InHand):
    x: Annotated[float, Field(ge=-1e6, le=1e6)]
    y: Annotated[float, Field(ge=-1e6, le=1e6)]
    spot: str | None = None


@router.post("/tables")
def open_table(wanted: NewTable, hall: TheHall, visitor: TheVisitor) -> Response:
    return _opened(hall, visitor, wanted.history(), wanted.seats)


@router.post("/records")
def open_record(content: Upload, hall: TheHall, visitor: TheVisitor) -> Response:
    """A damaged record opens as far as it goes, with a notice that says where and why."""
    history = History.replay(Record.loads(content), partial=True)
    notice, history.problem = history.problem, None
    return _opened(hall, visitor, history, [HUMAN] * history.game.players, notice)


@router.post("/tables/{table_id}/rematch")
def rematch(table_id: str, hall: TheHall, visitor: TheVisitor) -> Response:
    """The same rules, with everyone one seat on."""
    table = hall.table(table_id)
    players = [seat.player for seat in table.seats]
    return _opened(hall, visitor, History(table.history.game, table.history.start), players[-1:] + players[:-1])


@router.get("/tables/{table_id}/frame")
def show_frame(
    table_id: str,
    hall: TheHall,
    visitor: TheVisitor,
    step: Annotated[int | None, Query(ge=0)] = None,
    facing: int | None = None,
    log_from: Annotated[int, Query(ge=0)] = 0,
    holder: int | None = None,
) -> Response:
    table = hall.table(table_id)
    return JSONResponse(frame(table, table.seats_held_by(visitor.holders), step, facing, log_from, holder))


@router.post("/tables/{table_id}/menu")
def show_menu(table_id: str, held: InHand, hall: TheHall, visitor: TheVisitor) -> Response:
    guess, selection = _selection(hall.table(table_id), visitor, held)
    return JSONResponse(asdict(guess.game.menu(guess, selection)))


@router.post("/tables/{table_id}/aim")
def show_aim(table_id: str, pointing: Pointing, hall: TheHall, visitor: TheVisitor) -> Response:
    guess, selection = _selection(hall.table(table_id), visitor, pointing)
    if not selection.deciding:
        return JSONResponse(asdict(Aim("It is not your decision.")))
    return JSONResponse(asdict(guess.game.aim(guess, selection, pointing.x, pointing.y, pointing.spot)))


@router.post("/tables/{table_id}/actions", status_code=204)
def act(table_id: str, moves: Moves, hall: TheHall, visitor: TheVisitor) -> None:
    _change(hall, visitor, table_id, moves.version, lambda table, own: table.played(own, *moves.actions))


@router.post("/tables/{table_id}/take-back", status_code=204)
def take_back(table_id: str, asked: TakeBack, hall: TheHall, visitor: TheVisitor) -> None:
    _change(hall, visitor, table_id, asked.version, lambda table, own: table.taken_back(own, asked.decisions))


@router.post("/tables/{table_id}/resign", status_code=204)
def resign(table_id: str, hall: TheHall, visitor: TheVisitor) -> None:
    """It holds whatever the bots have done since, so it needs no version."""
    while True:
        with suppress(Stale):
            return _change(hall, visitor, table_id, hall.table(table_id).version, Table.resigned)


@router.post("/tables/{table_id}/skip", status_code=204)
def skip_ahead(table_id: str, hall: TheHall, visitor: TheVisitor) -> None:
    table = hall.table(table_id)
    if table.awaits_bot and any(seat.holder in visitor.holders for seat in table.seats):
        hall.hurried.add(table_id)


@router.post("/tables/{table_id}/remove", status_code=204)
def remove(table_id: str, hall: TheHall, visitor: TheVisitor) -> None:
    if any(seat.holder not in visitor.holders for seat in hall.table(table_id).seats):
        raise NotYours("Only the one who opened a table can remove it.")
    hall.store.remove(table_id)


def _selection(table: Table, visitor: Visitor, held: InHand) -> tuple[State, Selection]:
    if table.history.game.lists_every_action:
        raise Mistake("This game lists its actions, and has no menus.")
    guess, deciding = guess_at(table, table.seats_held_by(visitor.holders), held.step)
    return guess, Selection(held.chosen, held.tool, deciding)


def _opened(hall: Hall, visitor: Visitor, history: History, players: list[str], notice: str | None = None) -> Response:
    table, _ = hall.open(history, players, visitor.holders[0])
    return visitor.remember(JSONResponse({"url": f"/tables/{table.id}", "notice": notice}, 201))


def _change(
    hall: Hall, visitor: Visitor, table_id: str, version: int, change: Callable[[Table, list[int]], Table]
) -> None:
    table = hall.table(table_id)
    own = table.seats_held_by(visitor.holders)
    if not own:
        raise NotYours("You are watching this table, and have no seat at it.")
    hall.change(table, version, lambda table: change(table, own))
