"""The pages' routes for all that is not a move: seats, lobbies, offers and chat. They are not public."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from tinkertable.common.errors import Mistake
from tinkertable.storage.errors import NotYours
from tinkertable.tables.changes import invitations, lobby, new_tables, offers
from tinkertable.tables.changes.rematches import change_lobby
from tinkertable.tables.chat import as_name, as_remark, with_remark
from tinkertable.tables.clocks import TimeControl
from tinkertable.tables.table import Table
from tinkertable.web.site import Site, TheSite, TheTables
from tinkertable.web.threads import Route, writes
from tinkertable.web.views.room import link_to_seat, room_of, terms_html
from tinkertable.web.views.templating import rules_html
from tinkertable.web.visitors import TheVisitor, Visitor

router = APIRouter(prefix="/ui", route_class=Route)
Place = Annotated[int, Field(ge=0)]


class InvitationCode(BaseModel):
    invitation: str


class LobbyChange(BaseModel):
    """Changes asked for in the lobby. Whatever is left out stays as it is."""

    invitation: str | None = None
    names: dict[Place, str] = {}
    #: A built-in side by name, or one's own by content.
    sides: dict[Place, str | dict[str, Any]] = {}
    players: dict[Place, str] = {}
    first: Place | Literal["lots"] | None = None
    clock: TimeControl | Literal["none"] | None = None
    #: Who a new seat is for.
    add: str | None = None
    remove: Place | None = None
    ready: bool | None = None
    #: The table's version when the asker last saw its terms.
    version: int | None = None


class OneSeat(BaseModel):
    seat: Place


class Read(BaseModel):
    number: int


class Answer(BaseModel):
    kind: str
    yes: bool


class ChatMessage(BaseModel):
    text: str
    name: str = ""


class NetworkSwitch(BaseModel):
    open: bool


@router.get("/tables/{table_id}/room")
def show_room(table_id: str, site: TheSite, visitor: TheVisitor, request: Request) -> Response:
    return JSONResponse(room_of(site.service.table(table_id), site, visitor, site.addresses.base_for(request)))


@router.get("/tables/{table_id}/rules")
def show_rules(table_id: str, service: TheTables) -> dict[str, str]:
    """A lobby's terms and its rules page, with the sides that have been chosen so far."""
    table = service.table(table_id)
    return {"rules": rules_html(lobby.game_so_far(table)), "terms": terms_html(table)}


@router.post("/tables/{table_id}/invitation")
def read_invitation(table_id: str, code: InvitationCode, service: TheTables, visitor: TheVisitor) -> dict[str, Any]:
    """Says which seat an invitation is for, without using it up."""
    table = service.table(table_id)
    seat = invitations.invited_seat(table, code.invitation, visitor.person)
    return {"seat": seat, "name": table.name_of(seat), "held": seat in table.seats_of([visitor.person])}


@router.post("/tables/{table_id}/take-seat")
@writes
def take_seat(table_id: str, code: InvitationCode, service: TheTables, visitor: TheVisitor) -> Response:
    def seated(table: Table) -> Table:
        return visitor.arrived_at(invitations.redeemed(table, code.invitation, visitor.person))

    service.change(service.table(table_id), seated)
    return visitor.remember(Response(status_code=204))


@router.post("/tables/{table_id}/carry")
@writes
def carry(table_id: str, wanted: OneSeat, site: TheSite, visitor: TheVisitor, request: Request) -> Response:
    def offered(table: Table) -> Table:
        is_own = wanted.seat in table.seats_of(visitor.holders)
        if is_own and invitations.code_for(table.seats[wanted.seat], visitor.cookie):
            return table
        return invitations.carried(table, wanted.seat, visitor.holders, visitor.person, visitor.cookie)

    table = site.service.change(site.service.table(table_id), offered)
    return visitor.remember(JSONResponse(link_to_seat(table, wanted.seat, visitor, site.addresses.base_for(request))))


@router.post("/tables/{table_id}/lobby")
@writes
def arrange(table_id: str, wanted: LobbyChange, service: TheTables, visitor: TheVisitor) -> Response:
    change_lobby(service, service.table(table_id), lambda table: _applied(table, wanted, visitor), wanted.version)
    return visitor.remember(Response(status_code=204))


@router.post("/tables/{table_id}/draw", status_code=204)
@writes
def offer_draw(table_id: str, site: TheSite, visitor: TheVisitor) -> None:
    table = site.service.table(table_id)
    count_remark(site, table, visitor)
    site.service.change(table, lambda table: offers.offer_draw(table, visitor.seats_at(table)))


@router.post("/tables/{table_id}/answer", status_code=204)
@writes
def answer(table_id: str, given: Answer, service: TheTables, visitor: TheVisitor) -> None:
    service.change(
        service.table(table_id), lambda table: offers.answer(table, visitor.seats_at(table), given.kind, given.yes)
    )


@router.post("/tables/{table_id}/chat", status_code=204)
@writes
def say(table_id: str, said: ChatMessage, site: TheSite, visitor: TheVisitor) -> None:
    table, text = site.service.table(table_id), as_remark(said.text)
    count_remark(site, table, visitor)

    def heard(table: Table) -> Table:
        if own := table.seats_of(visitor.holders):
            name = " and ".join(map(table.name_of, own))
            chat = with_remark(table.chat, "player", name, text)
            return _read_up_to(replace(table, chat=chat), own, chat[-1].number)
        return replace(table, chat=with_remark(table.chat, "spectator", as_name(said.name) or "Someone", text))

    site.service.change(table, heard)


@router.post("/tables/{table_id}/read", status_code=204)
@writes
def mark_as_read(table_id: str, read: Read, service: TheTables, visitor: TheVisitor) -> None:
    service.change(service.table(table_id), lambda table: _read_up_to(table, visitor.seats_at(table), read.number))


@router.post("/tables/{table_id}/invite-again")
@writes
def invite_again(table_id: str, lost: OneSeat, site: TheSite, visitor: TheVisitor) -> Response:
    table = site.service.table(table_id)
    if any(lost.seat in table.seats_of(keys) for keys in site.presence.at(table.id)):
        raise Mistake(f"{table.name_of(lost.seat)} has the table open, so that seat is not lost.")
    if offers.may_invite_again(table, visitor.seats_at(table), lost.seat):
        count_remark(site, table, visitor)
    site.service.change(
        table, lambda table: offers.invite_again(table, visitor.seats_at(table), lost.seat, visitor.cookie)
    )
    return visitor.remember(Response(status_code=204))


@router.post("/network", status_code=204)
async def open_to_home_network(wanted: NetworkSwitch, site: TheSite, visitor: TheVisitor, request: Request) -> None:
    if not visitor.at_this_machine:
        raise NotYours("Only the computer that runs Tinkertable can open or close it.")
    await (site.addresses.open_to_home_network(request.app) if wanted.open else site.addresses.close_to_home_network())
    site.broadcast.refresh_all()


def count_remark(site: Site, table: Table, visitor: Visitor) -> None:
    """Spectators from one address share a limit, and cannot use up a player's."""
    site.limits.remarks.spend((table.id, tuple(table.seats_of(visitor.holders)) or visitor.address))


def _applied(table: Table, wanted: LobbyChange, visitor: Visitor) -> Table:
    if table.lobby is None:
        raise Mistake("The game has already begun.")
    places = [*wanted.names, *wanted.sides, *wanted.players]
    places += [place for place in (wanted.first, wanted.remove) if isinstance(place, int)]
    if any(place >= len(table.seats) for place in places):
        raise Mistake(f"This table has {len(table.seats)} seats.")
    keys = visitor.holders
    if wanted.invitation is not None:
        table = invitations.redeemed(table, wanted.invitation, visitor.person)
    for place, name in wanted.names.items():
        table = lobby.named(table, table.seats_of(keys), place, name)
    for place, side in wanted.sides.items():
        table = lobby.with_side(table, keys, place, side)
    for place, player in wanted.players.items():
        table = lobby.given_away(
            table, keys, place, new_tables.new_seat(player, table.history.game, visitor.person, visitor.cookie)
        )
    if wanted.first is not None:
        table = lobby.with_first(table, keys, None if wanted.first == "lots" else wanted.first)
    if wanted.clock is not None:
        table = lobby.with_clock(table, keys, None if wanted.clock == "none" else wanted.clock)
    if wanted.remove is not None:
        table = lobby.without_seat(table, keys, wanted.remove)
    if wanted.add is not None:
        seat = new_tables.new_seat(wanted.add, table.history.game, visitor.person, visitor.cookie)
        table = lobby.with_another_seat(table, keys, seat)
    if wanted.ready is not None:
        table = lobby.seated(table, table.seats_of(keys), wanted.ready)
    return lobby.begun_if_ready(visitor.arrived_at(table))


def _read_up_to(table: Table, own: list[int], number: int) -> Table:
    number = min(number, table.chat[-1].number if table.chat else -1)
    for seat in own:
        table = table.with_seat(seat, read=number) if table.seats[seat].read < number else table
    return table
