"""The pages."""

import time
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response

from tinkertable.bots.served import served_for
from tinkertable.common.errors import UnknownGame
from tinkertable.engine.game import Game
from tinkertable.engine.registry import game_class
from tinkertable.tables.changes.lobby import sides_at
from tinkertable.tables.changes.new_tables import INVITED
from tinkertable.tables.changes.recorded_seats import recorded
from tinkertable.tables.chat import LONGEST_NAME, LONGEST_REMARK
from tinkertable.tables.clocks import USUAL_CONTROLS, TimeControl
from tinkertable.tables.seats import HUMAN, PLAYERS
from tinkertable.tables.table import Table
from tinkertable.web.schemas.room import SideChoice
from tinkertable.web.site import Site, TheSite, TheTables
from tinkertable.web.threads import Route
from tinkertable.web.views.catalogue import by_family, catalogue, offered
from tinkertable.web.views.forms import house_rules_form
from tinkertable.web.views.frames import viewer_at
from tinkertable.web.views.listings import listings, thumbnail
from tinkertable.web.views.room import house_rules_at, terms_html
from tinkertable.web.views.templating import attachment, page, picture, rules_html
from tinkertable.web.visitors import TheVisitor, Visitor
from tinkertable.workshop.files import TEMPLATES

router = APIRouter(route_class=Route)
_ON_THE_HOME_PAGE, _ON_A_PAGE = 3, 24
_TEXT_LIMITS = {"name": LONGEST_NAME, "remark": LONGEST_REMARK}


@router.get("/")
def home(site: TheSite, visitor: TheVisitor) -> Response:
    own = listings(site.service, visitor, _ON_THE_HOME_PAGE)
    games, guests_wait = catalogue(), _guests_wait(site, visitor)
    return visitor.remember(
        page("home.html", first=games[0], families=by_family(games), guests_wait=guests_wait, **own)
    )


@router.get("/print")
def print_and_play() -> Response:
    return page("print.html", games=catalogue())


@router.get("/my-games")
def my_games(
    site: TheSite, visitor: TheVisitor, number: Annotated[int, Query(alias="page", ge=1, le=10**6)] = 1
) -> Response:
    own = listings(site.service, visitor, _ON_A_PAGE, (number - 1) * _ON_A_PAGE)
    return visitor.remember(page("my_games.html", number=number, guests_wait=_guests_wait(site, visitor), **own))


@router.get("/tables/{table_id}/thumbnail.svg")
def show_thumbnail(table_id: str, service: TheTables, visitor: TheVisitor) -> Response:
    """Lists put the table's version in the URL, so browsers can cache it."""
    headers = {"Cache-Control": "private, max-age=2592000"}
    return Response(thumbnail(service, table_id, visitor), 200, headers, "image/svg+xml")


@router.get("/games/{name}")
def set_up(name: str, request: Request, service: TheTables, visitor: TheVisitor) -> Response:
    """`?like=ID` starts from a table's house rules and seats."""
    like = service.table(request.query_params["like"]) if "like" in request.query_params else None
    game = like.history.game if like else game_asked_for(name, request)
    control = like.clock.control if like and like.clock else None
    response = page(
        "set_up.html",
        **house_rules_form(game),
        offered=offered(game.address),
        has_a_template=game.source is None and game.name in TEMPLATES,
        bots=(*PLAYERS[1:], *served_for(game.name)),
        controls=_controls(control),
        longest=_TEXT_LIMITS,
        control=control,
        seated=_seating(like, visitor) if like else [HUMAN] + ["beginner"] * (game.players - 1),
    )
    return visitor.remember(response)


@router.get("/games/{name}/rules")
def rules(name: str, request: Request) -> Response:
    game = game_asked_for(name, request)
    return page("rules.html", game=game, rules=rules_html(game), query=request.url.query)


@router.get("/tables/{table_id}")
@router.get("/tables/{table_id}/replay")
def table_page(table_id: str, service: TheTables, visitor: TheVisitor) -> Response:
    table = service.table(table_id)
    game = table.history.game
    shown = {"table": table, "game": game, "rules": rules_html(game), "longest": _TEXT_LIMITS}
    if table.lobby is None:
        changes = house_rules_at(table)
        return visitor.remember(page("table.html", 200, **shown, changes=changes, offered=offered(game.address)))
    sides, is_under_way = sides_at(table), table.history.start or table.history.steps
    names = [*dict.fromkeys(side["name"] for side in (*sides.offered, *sides.taken))] if sides else []
    response = page(
        "lobby.html",
        200,
        **shown,
        bots=(*PLAYERS[1:], *served_for(game.name)),
        cover=picture(game.draw(table.history.state.view(None), 0) if is_under_way else game.cover()),
        terms=terms_html(table),
        controls=_controls(table.clock.control if table.clock else None),
        sides=sides and SideChoice(sides.noun, names, game.name, sides.brought_as),
    )
    return visitor.remember(response)


@router.get("/tables/{table_id}/record")
def download_record(table_id: str, service: TheTables, visitor: TheVisitor) -> Response:
    table = service.table(table_id)
    history, own = table.history, table.seats_of(visitor.holders)
    seats = recorded(table, with_bots_files=bool(own) or table.host in visitor.holders)
    record = history.record_for(viewer_at(table, own)).model_copy(update={"seats": seats})
    return attachment(record.dumps(), f"{history.game.name} {time.strftime('%Y-%m-%d')} {table_id[:4]}")


def game_asked_for(name: str, request: Request) -> Game:
    """The query may name a preset and options."""
    options = dict(request.query_params)
    preset = options.pop("preset", None)
    try:
        return game_class(name)(options, preset)
    except UnknownGame as unknown:
        raise HTTPException(404, str(unknown)) from None


def _controls(current: TimeControl | None) -> list[TimeControl]:
    return [*dict.fromkeys([*USUAL_CONTROLS, *filter(None, [current])])]


def _guests_wait(site: Site, visitor: Visitor) -> bool:
    """Whether to offer to open the home network again."""
    addresses = site.addresses
    return (
        visitor.at_this_machine
        and addresses.can_be_opened
        and not addresses.outward_url
        and site.service.store.has_guests()
    )


def _seating(table: Table, visitor: Visitor) -> list[str]:
    """The seats of a new table like this one. People who were at other screens become invited seats."""
    own = table.seats_of(visitor.holders) or table.humans[:1]
    return [INVITED if seat.player == HUMAN and n not in own else seat.plays_as for n, seat in enumerate(table.seats)]
