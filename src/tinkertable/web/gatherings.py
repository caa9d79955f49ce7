"""The pages' routes for all that is not a move: seats, lobbies, offers and chat. They are not public."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from tinkertable.engine.errors import Mistake
from tinkertable.tables import invitations, lobby, offers, openings
from tinkertable.tables.chat import as_name, as_remark, with_remark
from tinkertable.tables.errors import NotYours, StorageFailed
from tinkertable.tables.table import Table, new_id
from tinkertable.web.company import company, link_to_seat
from tinkertable.web.site import Site, TheHall, TheSite
from tinkertable.web.templating import rules_html
from tinkertable.web.visitors import TheVisitor, Visitor

router = APIRouter(prefix="/ui")
Place = Annotated[int, Field(ge=0)]


class Code(BaseModel):
    invitation: str


class Wish(BaseModel):
    """One visit to the lobby's form. Whatever is left out stays as it is."""

    invitation: str | None = None
    names: dict[Place, str] = {}
    #: By name, or whole for one's own.
    sides: dict[Place, str | dict[str, Any]] = {}
    players: dict[Place, str] = {}
    first: Place | Literal["lots"] | None = None
    ready: bool | None = None
    #: Of the terms that the asker has seen.
    version: int | None = None


class Carrying(BaseModel):
    seat: Place


class Answer(BaseModel):
    kind: str
    yes: bool


class Said(BaseModel):
    text: str
    name: str = ""


class Opening(BaseModel):
    open: bool


@router.get("/tables/{table_id}/company")
def show_company(table_id: str, site: TheSite, visitor: TheVisitor, request: Request) -> Response:
    return JSONResponse(company(site.hall.table(table_id), site, visitor, site.reach.base_for(request)))


@router.get("/tables/{table_id}/rules")
def show_rules(table_id: str, hall: TheHall) -> dict[str, str]:
    """With the sides that have been chosen so far."""
    return {"rules": rules_html(lobby.game_so_far(hall.table(table_id)))}


@router.post("/tables/{table_id}/invitation")
def read_invitation(table_id: str, code: Code, hall: TheHall, visitor: TheVisitor) -> dict[str, Any]:
    """Looking does not use it up."""
    table = hall.table(table_id)
    seat = invitations.invited_seat(table, code.invitation, visitor.browser)
    return {"seat": seat, "name": table.name_of(seat), "held": seat in table.seats_of([visitor.browser])}


@router.post("/tables/{table_id}/take-seat")
def take_seat(table_id: str, code: Code, hall: TheHall, visitor: TheVisitor) -> Response:
    hall.change(hall.table(table_id), lambda table: invitations.redeemed(table, code.invitation, visitor.browser))
    return visitor.remember(Response(status_code=204))


@router.post("/tables/{table_id}/carry")
def carry(table_id: str, wanted: Carrying, site: TheSite, visitor: TheVisitor, request: Request) -> Response:
    def offered(table: Table) -> Table:
        if wanted.seat in table.seats_of(visitor.holders) and invitations.code_for(
            table.seats[wanted.seat], visitor.cookie
        ):
            return table
        return invitations.carried(table, wanted.seat, visitor.holders, visitor.cookie)

    table = site.hall.change(site.hall.table(table_id), offered)
    return visitor.remember(JSONResponse(link_to_seat(table, wanted.seat, visitor, site.reach.base_for(request))))


@router.post("/tables/{table_id}/lobby")
def arrange(table_id: str, wish: Wish, hall: TheHall, visitor: TheVisitor) -> Response:
    hall.change(hall.table(table_id), lambda table: _granted(table, wish, visitor), wish.version)
    return visitor.remember(Response(status_code=204))


@router.post("/tables/{table_id}/draw", status_code=204)
def offer_draw(table_id: str, site: TheSite, visitor: TheVisitor) -> None:
    table = site.hall.table(table_id)
    count_remark(site, table, visitor)
    site.hall.change(table, lambda table: offers.offer_draw(table, visitor.seats_at(table)))


@router.post("/tables/{table_id}/answer", status_code=204)
def answer(table_id: str, given: Answer, hall: TheHall, visitor: TheVisitor) -> None:
    hall.change(
        hall.table(table_id), lambda table: offers.answer(table, visitor.seats_at(table), given.kind, given.yes)
    )


@router.post("/tables/{table_id}/chat", status_code=204)
def say(table_id: str, said: Said, site: TheSite, visitor: TheVisitor) -> None:
    table, text = site.hall.table(table_id), as_remark(said.text)
    count_remark(site, table, visitor)

    def heard(table: Table) -> Table:
        if own := table.seats_of(visitor.holders):
            name = " and ".join(map(table.name_of, own))
            return replace(table, chat=with_remark(table.chat, "player", name, text))
        return replace(table, chat=with_remark(table.chat, "spectator", as_name(said.name) or "Someone", text))

    site.hall.change(table, heard)


@router.post("/tables/{table_id}/rematch")
def rematch(table_id: str, site: TheSite, visitor: TheVisitor) -> Response:
    table = site.hall.table(table_id)
    if table.host not in visitor.holders:
        visitor.seats_at(table)
    history = table.history
    # A rematch from the same written position would deal the asker another seat's hand of this game.
    if history.outcome is None and (table.online or (history.game.has_secrets and history.start is not None)):
        raise Mistake("A rematch can be had once this game is over.")
    if table.online:
        again = _sequel(site, table, visitor)
    else:
        again = site.open(openings.rematch(table, visitor.holders[0]), visitor.address)
    return visitor.remember(JSONResponse({"url": f"/tables/{again.id}"}, 201))


@router.post("/tables/{table_id}/remove", status_code=204)
def remove(table_id: str, hall: TheHall, visitor: TheVisitor) -> None:
    """A game that others have played too only leaves the visitor's list."""
    table = hall.table(table_id)
    hosting = table.host in visitor.holders
    if not hosting:
        visitor.seats_at(table)
    if (hosting and table.lobby) or (not table.online and table.seats_of(visitor.holders) == table.humans):
        hall.remove(table_id)
    else:
        hall.change(table, lambda table: _without(table, visitor))


@router.post("/network", status_code=204)
async def open_to_home_network(wanted: Opening, site: TheSite, visitor: TheVisitor, request: Request) -> None:
    if not visitor.at_this_machine:
        raise NotYours("Only the computer that runs Tinkertable can open or close it.")
    await (site.reach.open_to_home_network(request.app) if wanted.open else site.reach.close_to_home_network())
    site.broadcast.refresh_all()


def count_remark(site: Site, table: Table, visitor: Visitor) -> None:
    """Spectators from one address share a limit, and cannot use up a player's."""
    site.limits.remarks.spend((table.id, tuple(table.seats_of(visitor.holders)) or visitor.address))


def _granted(table: Table, wish: Wish, visitor: Visitor) -> Table:
    if table.lobby is None:
        raise Mistake("The game has already begun.")
    places = [*wish.names, *wish.sides, *wish.players, *([wish.first] if isinstance(wish.first, int) else [])]
    if any(place >= len(table.seats) for place in places):
        raise Mistake(f"This table has {len(table.seats)} seats.")
    keys = visitor.holders
    if wish.invitation is not None:
        table = invitations.redeemed(table, wish.invitation, visitor.browser)
    for place, name in wish.names.items():
        table = lobby.named(table, table.seats_of(keys), place, name)
    for place, side in wish.sides.items():
        table = lobby.with_side(table, keys, place, side)
    for place, player in wish.players.items():
        table = lobby.given_away(table, keys, place, openings.new_seat(player, visitor.browser, visitor.cookie))
    if wish.first is not None:
        table = lobby.with_first(table, keys, None if wish.first == "lots" else wish.first)
    if wish.ready is not None:
        table = lobby.seated(table, table.seats_of(keys), wish.ready)
    return lobby.begun_if_ready(table)


def _sequel(site: Site, table: Table, visitor: Visitor) -> Table:
    """Everyone who asks comes to the same table, and sits down at it."""
    hall, own = site.hall, table.seats_of(visitor.holders)
    note = f"{table.name_of(own[0]) if own else 'The host'} offers a rematch."
    table = hall.change(table, lambda table: table if table.sequel else replace(table, sequel=new_id()).noting(note))
    sequel = table.sequel or ""
    try:
        if hall.store.revision(sequel) is None:
            site.open(replace(openings.rematch(table, visitor.browser), id=sequel), visitor.address)
    except StorageFailed:
        # Of two who ask at once, one finds that the other has just stored it.
        if hall.store.revision(sequel) is None:
            raise

    def sat_down(table: Table) -> Table:
        own = table.seats_of(visitor.holders)
        return lobby.begun_if_ready(lobby.seated(table, own)) if table.lobby and own and not table.version else table

    return hall.change(hall.table(sequel), sat_down)


def _without(table: Table, visitor: Visitor) -> Table:
    own = table.seats_of(visitor.holders)
    if table.lobby:
        return lobby.vacated(table, own)
    if table.actor is not None and any(seat in table.people for seat in own):
        raise Mistake("Others are waiting for you in that game. Resign first, and then remove it.")
    return replace(table, dismissed=tuple({*table.dismissed, *visitor.holders}))
