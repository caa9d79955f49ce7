"""The public HTTP API. A seat is whoever bears its token."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from tinkertable.engine.history import History
from tinkertable.engine.outcome import Outcome
from tinkertable.engine.registry import game_class
from tinkertable.tables.table import Table
from tinkertable.web.visitors import TheHall

router = APIRouter(prefix="/api/tables")
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class NewTable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str
    options: dict[str, Any] | None = None
    preset: str | None = None
    start: str | None = Field(None, description="A position as text.")
    seats: list[str] = Field(description="For each seat: human, random, easy, medium or hard.")

    def history(self) -> History:
        return History(game_class(self.game)(self.options, self.preset), self.start)


class SeatToken(BaseModel):
    token: str | None


class OpenedTable(BaseModel):
    id: str
    seats: list[SeatToken]
    notices: list[str] = Field(description="Anything in the options that was left out.")


class Move(BaseModel):
    version: int
    action: str


class TableView(BaseModel):
    version: int
    actor: int | None
    view: dict[str, Any]
    actions: list[str] = Field(description="Empty unless it is the bearer's decision.")
    outcome: Outcome | None


@router.post("", status_code=201)
def open_table(wanted: NewTable, hall: TheHall) -> OpenedTable:
    table, tokens = hall.open(wanted.history(), wanted.seats, holder=None)
    return OpenedTable(
        id=table.id, seats=[SeatToken(token=token) for token in tokens], notices=table.history.game.notices
    )


@router.get("/{table_id}")
def look(table_id: str, bearer: Bearer, hall: TheHall, request: Request) -> TableView:
    """Without a token, a spectator's view."""
    table = hall.table(table_id)
    return _view(table, _seat(table, bearer) if "authorization" in request.headers else None)


@router.post("/{table_id}/actions")
def act(table_id: str, move: Move, bearer: Bearer, hall: TheHall) -> TableView:
    """Answers once the action is stored."""
    table = hall.table(table_id)
    seat = _seat(table, bearer)
    return _view(hall.change(table, move.version, lambda table: table.played([seat], move.action)), seat)


def _seat(table: Table, bearer: HTTPAuthorizationCredentials | None) -> int:
    seat = None if bearer is None else table.seat_with_token(bearer.credentials)
    if seat is None:
        reason = "Send the token of a seat at this table, as “Authorization: Bearer TOKEN”."
        raise HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})
    return seat


def _view(table: Table, seat: int | None) -> TableView:
    history, state = table.history, table.history.state
    own = state.legal_actions() if seat is not None and history.actor == seat else []
    names = [state.action_name(action) for action in own]
    return TableView(
        version=table.version, actor=history.actor, view=state.view(seat), actions=names, outcome=history.outcome
    )
