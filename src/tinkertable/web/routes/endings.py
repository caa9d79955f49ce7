"""The pages' routes for leaving a game, and for what follows it. They are not public, and may change."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Body, Response
from fastapi.responses import JSONResponse

from tinkertable.common.errors import Mistake
from tinkertable.storage.errors import NotYours, StorageFailed
from tinkertable.tables.changes import lobby, new_tables
from tinkertable.tables.changes.rematches import change_lobby, declined
from tinkertable.tables.errors import NoSuchTable
from tinkertable.tables.service import TableService
from tinkertable.tables.table import Table, new_id
from tinkertable.web.site import Site, TheSite, TheTables
from tinkertable.web.threads import Route, writes
from tinkertable.web.visitors import TheVisitor, Visitor

router = APIRouter(prefix="/ui/tables/{table_id}", route_class=Route)


@router.post("/resign", status_code=204)
@writes
def resign(
    table_id: str, service: TheTables, visitor: TheVisitor, seat: Annotated[int | None, Body(embed=True)] = None
) -> None:
    """A resignation stands whatever the others have done meanwhile, so it needs no version."""
    service.change(service.table(table_id), lambda table: table.resigned(visitor.seats_at(table), seat))


@router.post("/abort", status_code=204)
@writes
def abort(table_id: str, service: TheTables, visitor: TheVisitor) -> None:
    def aborted(table: Table) -> Table:
        if table.lobby and table.host not in visitor.holders:
            raise NotYours("Only the host can abort a table before its game. You can leave it.")
        if not table.lobby and not (visitor.seats_at(table) and table.may_be_aborted):
            raise Mistake("A game can be aborted only until every person has made a decision.")
        return table.aborted(f"{_name(table, visitor)} aborted the game.")

    change_lobby(service, service.table(table_id), aborted)


@router.post("/rematch")
@writes
def rematch(table_id: str, site: TheSite, visitor: TheVisitor) -> Response:
    table = _as_participant(site.service.table(table_id), visitor)
    history = table.history
    # A rematch from the same written position would show the asker another seat's hand in this game.
    if history.outcome is None and (table.online or (history.game.has_secrets and history.start is not None)):
        raise Mistake("A rematch can be had once this game is over.")
    if table.online:
        again = _sequel(site, table, visitor)
    else:
        again = site.open(new_tables.rematch(table, visitor.holders[0]), visitor.address)
    return visitor.remember(JSONResponse({"url": f"/tables/{again.id}"}, 201))


@router.post("/decline", status_code=204)
@writes
def decline(table_id: str, service: TheTables, visitor: TheVisitor) -> None:
    """Declines a rematch. The id is that of the rematch, not of the game before it."""
    _decline(service, service.table(table_id), visitor)


@router.post("/remove", status_code=204)
@writes
def remove(table_id: str, service: TheTables, visitor: TheVisitor) -> None:
    """Removes a game. One that others have played too is only taken off the visitor's list."""
    try:
        table = service.table(table_id)
    except NoSuchTable:
        raise
    except Mistake:
        service.store.release(table_id, visitor.holders)
        return
    own = _as_participant(table, visitor).seats_of(visitor.holders)
    if table.lobby and table.lobby.rematch_of:
        _decline(service, table, visitor)
    elif (table.lobby and table.host in visitor.holders) or (not table.online and own == table.humans):
        service.remove(table_id)
    elif table.history.problem:
        service.store.release(table_id, visitor.holders)
    else:
        service.change(table, lambda table: _without(table, visitor))


def _as_participant(table: Table, visitor: Visitor) -> Table:
    if table.host not in visitor.holders:
        visitor.seats_at(table)
    return table


def _name(table: Table, visitor: Visitor) -> str:
    return next(map(table.name_of, table.seats_of(visitor.holders)), "The host")


def _decline(service: TableService, table: Table, visitor: Visitor) -> None:
    def change(table: Table) -> Table:
        if not (table.lobby and table.lobby.rematch_of):
            raise Mistake("That rematch has already begun, or has been declined.")
        return declined(_as_participant(table, visitor), _name(table, visitor))

    change_lobby(service, table, change)


def _sequel(site: Site, table: Table, visitor: Visitor) -> Table:
    """The rematch's table, with the visitor seated. It is made only once, by whoever asks first."""
    service, note = site.service, f"{_name(table, visitor)} offers a rematch."
    table = service.change(table, lambda table: table if table.sequel else replace(table, sequel=new_id()).noting(note))
    sequel = table.sequel or ""
    try:
        if service.store.revision(sequel) is None:
            site.open(replace(new_tables.rematch(table, visitor.person), id=sequel), visitor.address)
    except StorageFailed:
        # If two people ask at once, the second insert fails because the table already exists.
        if service.store.revision(sequel) is None:
            raise

    def sat_down(table: Table) -> Table:
        own = table.seats_of(visitor.holders)
        return lobby.begun_if_ready(lobby.seated(table, own)) if table.lobby and own and not table.version else table

    return change_lobby(service, service.table(sequel), sat_down)


def _without(table: Table, visitor: Visitor) -> Table:
    own = table.seats_of(visitor.holders)
    if table.lobby:
        return lobby.vacated(table, own)
    if table.actor is not None and any(seat in table.voters for seat in own) and not table.problem:
        way_out = "Abort or resign it" if table.may_be_aborted else "Resign"
        raise Mistake(f"Others are waiting for you in that game. {way_out} first, and then remove it.")
    return replace(table, dismissed=tuple({*table.dismissed, *visitor.holders}))
