"""The pages."""

import re
import time
from collections import Counter
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from tinkertable.engine.declarations import specs_of
from tinkertable.engine.errors import InvalidPosition, InvalidRecord, UnknownGame, counted
from tinkertable.engine.game import Game
from tinkertable.engine.layouts import LONGEST_SIDE
from tinkertable.engine.options import changes_in, values_of
from tinkertable.engine.registry import game_class, games
from tinkertable.tables.hall import PLAYERS, Hall
from tinkertable.tables.table import HUMAN, Table
from tinkertable.web.forms import columns_of, described, fieldsets, preset_values, table_in
from tinkertable.web.frames import player_name, status, viewer_at
from tinkertable.web.templating import page, picture, rules_html
from tinkertable.web.visitors import TheHall, TheVisitor, Visitor

router = APIRouter()


@router.get("/")
def home(hall: TheHall, visitor: TheVisitor, show: int = 3) -> Response:
    """`show` is how many tables of each kind to list."""
    show = min(max(show, 1), 1000)
    going, finished = (hall.store.held_by(visitor.holders, over, show + 1) for over in (False, True))
    response = page(
        "home.html",
        games=[(game, picture(game.cover())) for game in (game_class(name)() for name in games())],
        going=_listings(hall, visitor, going[:show]),
        finished=_listings(hall, visitor, finished[:show]),
        more=show * 8 if max(len(going), len(finished)) > show else None,
    )
    return visitor.remember(response)


@router.get("/games/{name}")
def set_up(name: str, request: Request, hall: TheHall) -> Response:
    """`?like=ID` starts from a table's house rules and seats."""
    like = hall.table(request.query_params["like"]) if "like" in request.query_params else None
    game = like.history.game if like else _game(name, request)
    start = None
    with suppress(InvalidPosition):
        start = game.new_state().position()
    return page(
        "set_up.html",
        game=game,
        cover=picture(game.cover()),
        players=PLAYERS,
        values=values_of(game.options),
        presets=preset_values(type(game)),
        seated=[seat.player for seat in like.seats] if like else [HUMAN] + ["easy"] * (game.players - 1),
        columns_of=columns_of,
        fieldsets=fieldsets(game.options_class),
        components=[spec for spec in specs_of(game.options_class).values() if spec.component_class],
        described=described,
        table_in=table_in,
        longest_side=LONGEST_SIDE,
        start=start,
        rules=rules_html(game),
    )


@router.get("/games/{name}/rules")
def rules(name: str, request: Request) -> Response:
    game = _game(name, request)
    return page("rules.html", game=game, rules=rules_html(game), query=request.url.query)


@router.get("/tables/{table_id}")
def table_page(table_id: str, hall: TheHall, visitor: TheVisitor) -> Response:
    table = hall.table(table_id)
    game = table.history.game
    changes = len(changes_in(game.options))
    response = page("table.html", table=table, game=game, changes=changes, rules=rules_html(game), tree=game.tree())
    return visitor.remember(response)


@router.get("/tables/{table_id}/record")
def download_record(table_id: str, hall: TheHall, visitor: TheVisitor) -> Response:
    table = hall.table(table_id)
    history, own = table.history, table.seats_held_by(visitor.holders)
    record = history.record_for(own[0] if len(own) == 1 else None)
    name = re.sub(r"[^a-z0-9]+", "-", f"{history.game.name} {time.strftime('%Y-%m-%d')} {table_id[:4]}".lower())
    headers = {"Content-Disposition": f'attachment; filename="{name}.json"'}
    return Response(record.dumps(), media_type="application/json", headers=headers)


def _game(name: str, request: Request) -> Game:
    """The query may name a preset and options."""
    options = dict(request.query_params)
    preset = options.pop("preset", None)
    try:
        return game_class(name)(options, preset)
    except UnknownGame as unknown:
        raise HTTPException(404, str(unknown)) from None


def _listings(hall: Hall, visitor: Visitor, table_ids: list[str]) -> list[dict[str, Any]]:
    listings = []
    for table_id in table_ids:
        # A table whose game is not installed stays stored, and comes back with the game.
        with suppress(InvalidRecord):
            listings.append(_listing(hall.table(table_id), visitor))
    return listings


def _listing(table: Table, visitor: Visitor) -> dict[str, Any]:
    history, own = table.history, table.seats_held_by(visitor.holders)
    players = [player_name(table, own, seat) for seat in range(len(table.seats))]
    groups = [name if count == 1 else f"{name} ×{count}" for name, count in Counter(players).items()]
    return {
        "id": table.id,
        "title": history.game.title,
        "players": "Sharing this screen" if len(own) == len(players) else " vs ".join(groups),
        "rules": counted(changes, "house rule") if (changes := len(changes_in(history.game.options))) else "",
        "status": status(table, own),
        "yours": history.actor in own,
        "when": _ago(time.time() - table.updated),
        "picture": picture(history.game.draw(history.state.view(viewer_at(table, own)), min(own, default=0))),
    }


def _ago(seconds: float) -> str:
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := int(seconds // length)) > 0:
            return f"{counted(count, unit)} ago"
    return "just now"
