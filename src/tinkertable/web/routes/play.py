"""The pages' routes for playing. They are not public, and may change."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from tinkertable.bots.saved import SavedBot
from tinkertable.bots.strategies import require_its_game
from tinkertable.engine.history import History
from tinkertable.engine.records import Record
from tinkertable.engine.registry import game_class
from tinkertable.tables.changes import offers
from tinkertable.tables.changes.new_tables import INVITED, Wanted, at_a_browser
from tinkertable.tables.changes.recorded_seats import reseated
from tinkertable.tables.changes.take_backs import needs_consent, take_back_point
from tinkertable.tables.clocks import TimeControl
from tinkertable.tables.table import Table
from tinkertable.web.invalid_requests import validated
from tinkertable.web.routes.api import NewTable
from tinkertable.web.routes.lobby import count_remark
from tinkertable.web.schemas.room import Turns
from tinkertable.web.site import Site, TheSite, TheTables
from tinkertable.web.threads import Route, writes
from tinkertable.web.views.frames import as_json, frame
from tinkertable.web.views.free_placement import Chosen, Pointing, aim_at, menu_at
from tinkertable.web.visitors import TheVisitor, Visitor, visitor_at

router = APIRouter(prefix="/ui", route_class=Route)
_MOST_AT_ONCE = 500


async def _body(request: Request) -> bytes:
    return await request.body()


Upload = Annotated[bytes, Depends(_body)]


class SetUp(NewTable):
    """A seat may also be "invited"."""

    lots: bool = False
    hints: bool = False
    #: By seat, for the people at this screen.
    names: Annotated[tuple[str, ...], Field(max_length=100)] = ()


class Moves(BaseModel):
    version: int
    actions: Annotated[list[str], Field(min_length=1, max_length=_MOST_AT_ONCE)]


class TakeBack(BaseModel):
    version: int
    decisions: Annotated[int, Field(ge=1, le=_MOST_AT_ONCE)] = 1


async def act(request: Request) -> Response:
    """The busiest route. The site puts it first, and outside FastAPI's routers, which cost as much as a move."""
    site: Site = request.app.state.site
    visitor, moves = await visitor_at(request, site), validated(Moves, await request.body())

    def played(table: Table) -> Table:
        return visitor.arrived_at(table).played(visitor.seats_at(table), *moves.actions)

    await site.move(request.path_params["table_id"], played, moves.version, len(moves.actions))
    return Response(status_code=204)


@router.post("/tables")
@writes
def open_table(wanted: SetUp, site: TheSite, visitor: TheVisitor) -> Response:
    table = table_for(visitor, wanted.history(), wanted.seats, wanted.clock, wanted.lots, wanted.names)
    return opened(site, visitor, replace(table, hints=wanted.hints))


@router.post("/bots")
def read_bot(content: Upload, game: str) -> Response:
    """A saved bot's file, as the data that a seat takes."""
    saved = SavedBot.loads(content)
    require_its_game(saved, game_class(game))
    return Response(saved.dumps(), media_type="application/json")


@router.post("/records")
@writes
def open_record(content: Upload, site: TheSite, visitor: TheVisitor) -> Response:
    """A damaged record opens as far as it goes, with a notice that says where and why."""
    record = Record.loads(content)
    history = History.replay(record, partial=True)
    damage, history.problem = [f"{history.problem} It is opened up to there."] if history.problem else [], None
    players, names, notices = reseated(history.game, record.seats)
    return opened(site, visitor, table_for(visitor, history, players, names=names), " ".join(damage + notices) or None)


@router.get("/my-games")
def count_turns(service: TheTables, visitor: TheVisitor) -> Turns:
    """The online tables that wait for the visitor."""
    held = service.store.held_by(visitor.holders, finished=False, most=_MOST_AT_ONCE)
    return Turns([one.table_id for one in held if one.awaited], [one.table_id for one in held])


@router.get("/tables/{table_id}/frame")
def show_frame(
    table_id: str,
    service: TheTables,
    visitor: TheVisitor,
    step: Annotated[int | None, Query(ge=0)] = None,
    facing: int | None = None,
    log_from: Annotated[int, Query(ge=0)] = 0,
    holder: int | None = None,
) -> Response:
    table = service.table(table_id)
    shown = frame(table, table.seats_of(visitor.holders), step, facing, log_from, holder)
    return Response(as_json(shown), media_type="application/json")


@router.post("/tables/{table_id}/menu")
def show_menu(table_id: str, held: Chosen, service: TheTables, visitor: TheVisitor) -> Response:
    table = service.table(table_id)
    return menu_at(table, table.seats_of(visitor.holders), held)


@router.post("/tables/{table_id}/aim")
def show_aim(table_id: str, pointing: Pointing, service: TheTables, visitor: TheVisitor) -> Response:
    table = service.table(table_id)
    return aim_at(table, table.seats_of(visitor.holders), pointing)


@router.post("/tables/{table_id}/take-back", status_code=204)
@writes
def take_back(table_id: str, asked: TakeBack, site: TheSite, visitor: TheVisitor) -> None:
    table = site.service.table(table_id)
    own = visitor.seats_at(table)
    point = take_back_point(table, own, asked.decisions, guesses=0)
    if point is not None and needs_consent(table, own, point):
        count_remark(site, table, visitor)
    site.service.change(table, lambda table: offers.take_back(table, own, asked.decisions), asked.version)


@router.post("/tables/{table_id}/skip", status_code=204)
@writes
def skip_ahead(table_id: str, service: TheTables, visitor: TheVisitor) -> None:
    table = service.table(table_id)
    if table.host in visitor.holders or table.seats_of(visitor.holders):
        service.change(table, lambda table: replace(table, hurried=True) if table.awaits_bot else table)


def table_for(
    visitor: Visitor,
    history: History,
    players: Sequence[Wanted],
    control: TimeControl | None = None,
    lots: bool = False,
    names: Sequence[str] = (),
) -> Table:
    holder = visitor.person if INVITED in players else visitor.holders[0]
    return visitor.arrived_at(at_a_browser(history, players, holder, visitor.cookie, control, lots, names))


def opened(site: Site, visitor: Visitor, table: Table, notice: str | None = None) -> Response:
    site.open(table, visitor.address)
    return visitor.remember(JSONResponse({"url": f"/tables/{table.id}", "notice": notice}, 201))
