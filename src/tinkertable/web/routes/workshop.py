"""The workshop's pages, and keeping and sharing its games. The routes under /ui are not public, and may change."""

import difflib
import re
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from markupsafe import Markup
from pydantic import BaseModel, Field

from tinkertable.bots.levels import bot
from tinkertable.common.errors import Mistake
from tinkertable.common.files import decode
from tinkertable.drawing.scene import Scene
from tinkertable.drawing.svg import at, document, path
from tinkertable.engine.game import Game
from tinkertable.engine.parts.table_style import TableStyle
from tinkertable.engine.registry import game_class, game_in_text
from tinkertable.library.items import LONGEST_NAME, OWN_GAME, WORKSHOP, Content, Item
from tinkertable.storage.errors import ChangedElsewhere, NotFound
from tinkertable.web.routes.pages import game_asked_for
from tinkertable.web.routes.play import Upload
from tinkertable.web.schemas.room import Link
from tinkertable.web.schemas.workshop import Differences, Saved
from tinkertable.web.site import Site, TheSite
from tinkertable.web.threads import Route, writes
from tinkertable.web.views.listings import ago
from tinkertable.web.views.room import with_qr
from tinkertable.web.views.templating import attachment, page, picture
from tinkertable.web.views.workbench import Text, Written, warm_up
from tinkertable.web.visitors import TheVisitor, Visitor
from tinkertable.workshop.display.pictures import PICTURES
from tinkertable.workshop.editing.sheets import USUAL_COLUMNS
from tinkertable.workshop.files import TEMPLATES, template, title_in
from tinkertable.workshop.language.problems import MOST_LINES

router = APIRouter(route_class=Route)
_STEPS_FOR_A_COVER = 12
_NOTHING = 'game "My game"\n2 players\n'
Number = Annotated[int, Query(ge=1, le=10**9)]


class Beginning(BaseModel):
    """With neither, it starts from nothing."""

    template: str | None = None
    #: The address of a game to copy.
    game: str | None = None


class Saving(BaseModel):
    text: Text
    #: The version that was edited.
    base: Annotated[int, Field(ge=1, le=10**9)]
    #: That version was only a moment in the same spell of editing, and need not be kept.
    replacing: bool = False


@router.get("/workshop")
def workshop(site: TheSite, visitor: TheVisitor) -> Response:
    site.workbench.warm_up(warm_up)
    own = [item for item in site.library.items(visitor.owner) if item.game == WORKSHOP and not item.deleted]
    return visitor.remember(page("workshop.html", own=own, templates=_templates(), ago=ago))


@router.get("/workshop/try")
def trial_page() -> Response:
    """Its frames bring the game. The page needs only what every game from the workshop has in common."""
    return page(
        "trial.html",
        game={"title": "", "summary": "", "lists_every_action": True, "table_style": TableStyle()},
        rules="",
    )


@router.get("/workshop/{item_id}")
def editor(item_id: str, site: TheSite, visitor: TheVisitor) -> Response:
    item, text = _own_game(site, visitor, item_id)
    site.workbench.warm_up(warm_up)
    pictures = {
        name: Markup(document(60, 60, at(30, 30, path(outline, fill="currentColor", fill_rule="evenodd"))))
        for name, outline in PICTURES.items()
    }
    return page("editor.html", item=item, text=text, pictures=pictures, columns=USUAL_COLUMNS)


@router.get("/games/{name}/download")
def download(name: str, request: Request) -> Response:
    game = game_asked_for(name, request)
    if game.source is None:
        raise NotFound(f"{game.title} is not written as text.")
    return game_file(game.title, game.source)


@router.post("/ui/workshop")
@writes
def begin(wanted: Beginning, site: TheSite, visitor: TheVisitor) -> Response:
    text = template(wanted.template) if wanted.template is not None else _NOTHING
    if (source := text if wanted.game is None else game_class(wanted.game).source) is None:
        raise Mistake("That game is not written as text, so the workshop cannot copy it.")
    return _begun(source, site, visitor)


@router.post("/ui/workshop/file")
@writes
def open_file(content: Upload, site: TheSite, visitor: TheVisitor) -> Response:
    text = decode(content)
    if "\0" in text or not text.strip():
        raise Mistake("That is not a .game file, which holds a game's rules as plain text.")
    return _begun(re.sub(r"\r\n?", "\n", text), site, visitor)


@router.post("/ui/workshop/share", response_model=None)
@writes
def share(wanted: Written, request: Request, site: TheSite, visitor: TheVisitor) -> Link:
    """The link leads to these very rules, whatever is edited later."""
    site.limits.tables.spend(visitor.address)
    game = game_in_text(wanted.text)
    site.service.sources.keep(wanted.text, visitor.opener)
    return with_qr(f"{site.addresses.base_for(request)}/games/{game.address}")


@router.post("/ui/workshop/{item_id}")
@writes
def save(item_id: str, wanted: Saving, site: TheSite, visitor: TheVisitor) -> Saved:
    site.limits.edits.spend(visitor.address)
    _own_game(site, visitor, item_id)
    try:
        saved = site.library.revise(visitor.owner, item_id, *_item(wanted.text), wanted.base, wanted.replacing)
    except ChangedElsewhere:
        item, text = _own_game(site, visitor, item_id)
        return Saved(item.version, text)
    return Saved(saved.version)


@router.get("/ui/workshop/{item_id}/differences")
def differences(item_id: str, old: Number, new: Number, site: TheSite, visitor: TheVisitor) -> Differences:
    before, after = (_own_game(site, visitor, item_id, number)[1] for number in (old, new))
    lines = difflib.unified_diff(before.splitlines()[:MOST_LINES], after.splitlines()[:MOST_LINES], n=1, lineterm="")
    return Differences(before, after, [" …" if line.startswith("@@") else line[:300] for line in [*lines][3:]])


def text_in(content: Content) -> str:
    """What cannot be sent as UTF-8 is replaced."""
    return str(content.get("value", {}).get("text", "")).encode(errors="replace").decode()


def game_file(title: str, text: str) -> Response:
    return attachment(
        text.encode(errors="replace"), title if re.search("[A-Za-z0-9]", title) else "game", ".game", "text/plain"
    )


def _item(text: str) -> tuple[str, Content]:
    name = "".join(filter(str.isprintable, title_in(text)))[:LONGEST_NAME].strip()
    return name or "My game", {"value": {"text": text}, "unused": None}


def _begun(text: str, site: Site, visitor: Visitor) -> Response:
    site.limits.saves.spend(visitor.address)
    item = site.library.add(visitor.owner, WORKSHOP, OWN_GAME, *_item(text))
    return visitor.remember(JSONResponse({"url": f"/workshop/{item.id}"}))


def _own_game(site: Site, visitor: Visitor, item_id: str, number: int | None = None) -> tuple[Item, str]:
    item, content = site.library.content(visitor.owner, item_id, number)
    if item.game != WORKSHOP:
        raise NotFound("Your workshop has no such game.")
    return item, text_in(content)


@cache
def _templates() -> list[tuple[str, Game, Markup]]:
    games = {name: game_in_text(template(name))() for name in TEMPLATES}
    return [(name, game, picture(_under_way(game))) for name, game in games.items()]


def _under_way(game: Game) -> Scene | None:
    """Most of them start with an empty board, which would not tell one from another."""
    state, player = game.new_state(), bot("random", 3)
    for _ in range(_STEPS_FOR_A_COVER):
        (following := state.clone()).apply(player.choose(state))
        if following.outcome:
            break
        state = following
    return game.draw(state.view(0), 0)
