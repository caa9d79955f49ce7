"""The public HTTP API. Whoever sends a seat's token plays that seat."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from tinkertable.common.errors import Mistake
from tinkertable.engine.history import History
from tinkertable.engine.outcome import Outcome
from tinkertable.engine.registry import game_class, game_in_text
from tinkertable.storage.hashes import hashed
from tinkertable.tables.changes.new_tables import with_tokens
from tinkertable.tables.clocks import TimeControl
from tinkertable.tables.table import Table
from tinkertable.web.site import TheSite, TheTables
from tinkertable.web.threads import Route, in_a_thread, writes
from tinkertable.web.visitors import TheVisitor

DESCRIPTION = (
    "Open a table, and play its seats with their tokens. A WebSocket at /api/tables/{table_id}/news sends a TableView "
    "at once and after every change. It takes the same Authorization header."
)
NEEDS_A_TOKEN = "Send the token of a seat at this table, as “Authorization: Bearer TOKEN”."
_REFUSALS = {
    401: "The token is missing, or belongs to no seat at this table.",
    403: "It is not this seat's decision.",
    404: "There is no such table.",
    409: "The table has changed since that version.",
    422: "The request cannot be read, or the rules do not allow it.",
    429: "A limit on rates or on open tables has been reached.",
    503: "The database failed, and the table stays as it was.",
}

router = APIRouter(prefix="/api/tables", route_class=Route)
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class NewTable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str | None = Field(None, description="Its name, as `tinkertable games` lists it.")
    source: str | None = Field(None, description="The text of a .game file, in place of `game`.")
    options: dict[str, Any] | None = Field(None, description="House rules, by key.")
    preset: str | None = Field(None, description="A named set of house rules, which the options add to.")
    start: str | None = Field(None, description="A position as text.")
    seats: list[str | dict[str, Any]] = Field(
        description="For each seat: human, random, beginner, easy, medium, hard, or the content of a saved bot's file."
    )
    clock: TimeControl | None = None

    def history(self) -> History:
        if (self.game is None) == (self.source is None):
            raise Mistake("Give either “game”, a game's name, or “source”, the text of a .game file.")
        game_type = game_class(self.game or "") if self.source is None else game_in_text(self.source)
        return History(game_type(self.options, self.preset), self.start)


class SeatToken(BaseModel):
    token: str | None = Field(description="Shown only this once. A bot's seat has none.")


class OpenedTable(BaseModel):
    id: str
    seats: list[SeatToken]
    notices: list[str] = Field(description="Anything in the options that was left out.")


class Move(BaseModel):
    version: int = Field(description="The one that this action answers.")
    action: str = Field(description="By name.")


class TableView(BaseModel):
    version: int
    actor: int | None = Field(description="The seat that is to decide, counting from 0.")
    view: dict[str, Any] = Field(description="What the bearer may know of the position.")
    actions: list[str] = Field(description="Empty unless it is the bearer's decision.")
    outcome: Outcome | None
    seconds_left: list[float] | None = Field(default=None, description="By seat. Only at a table with a clock.")
    problem: str | None = Field(default=None, description="Only where play cannot go on: why not.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, in a sentence.")


def _refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Refusal, "description": _REFUSALS[status]} for status in (*statuses, 422, 429, 503)}


@router.post("", status_code=201, response_description="The table is stored.", responses=_refusals())
@writes
def open_table(wanted: NewTable, site: TheSite, visitor: TheVisitor) -> OpenedTable:
    """Bots begin to play at once."""
    table, tokens = with_tokens(wanted.history(), wanted.seats, wanted.clock)
    site.open(table, visitor.address)
    return OpenedTable(
        id=table.id, seats=[SeatToken(token=token) for token in tokens], notices=table.history.game.notices
    )


@router.get(
    "/{table_id}", response_model=TableView, response_description="The table as it is.", responses=_refusals(401, 404)
)
def look(table_id: str, bearer: Bearer, service: TheTables, request: Request) -> Response:
    """Without a token, a spectator's view."""
    table = service.table(table_id)
    seat = _seat(table, bearer) if "authorization" in request.headers else None
    return Response(view_of(table, seat), media_type="application/json")


@router.post(
    "/{table_id}/actions",
    response_model=TableView,
    response_description="The table after the action, and after any dice that follow it.",
    responses=_refusals(401, 403, 404, 409),
)
async def act(table_id: str, move: Move, bearer: Bearer, site: TheSite) -> Response:
    """Answers once the action is stored. Of two actions on one version, one is taken."""
    table = site.service.cached(table_id, 0) or await in_a_thread(site.service.table, table_id)
    seat = _seat(table, bearer)
    table = await site.move(table_id, lambda table: table.played([seat], move.action), move.version)
    view = view_of(table, seat) if table.is_quick else await in_a_thread(view_of, table, seat)
    return Response(view, media_type="application/json")


def view_of(table: Table, seat: int | None) -> str:
    """A TableView, as JSON."""
    history, state = table.history, table.history.state
    own = state.legal_actions() if table.actor == seat and seat in table.people and not table.problem else []
    view: dict[str, Any] = {
        "version": table.version,
        "actor": table.actor,
        "view": state.view(None if table.lobby else seat),
        "actions": list(map(state.action_name, own)),
        "outcome": history.outcome,
    }
    if table.problem:
        view["problem"] = table.problem
    if clock := table.clock:
        view["seconds_left"] = [round(clock.remaining(seat, time.time()), 2) for seat in range(len(table.seats))]
    return to_json(view).decode()


def _seat(table: Table, bearer: HTTPAuthorizationCredentials | None) -> int:
    if bearer is None or not (seats := table.seats_of([hashed(bearer.credentials)])):
        raise HTTPException(401, NEEDS_A_TOKEN, {"WWW-Authenticate": "Bearer"})
    return seats[0]
