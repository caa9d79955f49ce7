"""The library's page, and the routes that pages use to save to it. They are not public, and may change."""

import json
from collections import defaultdict
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from tinkertable.common.errors import UnknownGame
from tinkertable.engine.records import LONGEST_RULES_NAME, HouseRules
from tinkertable.engine.registry import game_class, name_in
from tinkertable.library.items import DAYS_DELETED_ARE_KEPT, HOUSE_RULES, WORKSHOP, Content, Item
from tinkertable.options.declarations import specs_of
from tinkertable.web.routes.workshop import game_file, text_in
from tinkertable.web.schemas.library import ItemLabel, ItemVersion, LibraryItem
from tinkertable.web.site import TheSite
from tinkertable.web.threads import Route, writes
from tinkertable.web.views.listings import ago
from tinkertable.web.views.templating import attachment, page
from tinkertable.web.visitors import TheVisitor

router = APIRouter(route_class=Route)
Key = Annotated[str, Field(pattern=r"^[\w .~-]{1,100}$")]


class ItemContent(BaseModel):
    name: str
    #: A map or an army without its name, a table's `rows`, or house rules' `options` and `start`.
    value: dict[str, Any]
    #: Editor state that is not part of the value, such as rows that are not ticked.
    unused: Any = None

    @property
    def content(self) -> Content:
        return {"value": self.value, "unused": self.unused or None}


class NewItem(ItemContent):
    game: Key
    kind: Key


@router.get("/library")
def library_page(site: TheSite, visitor: TheVisitor) -> Response:
    by_game, deleted = defaultdict[str, list[dict[str, Any]]](list), list[dict[str, Any]]()
    for item in site.library.items(visitor.owner):
        title, noun = _words_for(item)
        (deleted if item.deleted else by_game[title]).append({"item": item, "title": title, "noun": noun})
    shown = {"by_game": by_game, "deleted": deleted, "days": DAYS_DELETED_ARE_KEPT, "ago": ago}
    return visitor.remember(page("library.html", 200, **shown, at_this_machine=visitor.at_this_machine))


@router.get("/library/{item_id}/download")
def download(
    item_id: str, site: TheSite, visitor: TheVisitor, version: Annotated[int | None, Query(ge=1)] = None
) -> Response:
    item, content = site.library.content(visitor.owner, item_id, version)
    if item.game == WORKSHOP:
        return game_file(item.name, text_in(content))
    return attachment(
        _file(item, content.get("value", {})).encode(errors="replace"), f"{name_in(item.game)} {item.name}"
    )


@router.get("/ui/games/{name}/library")
def list_items(name: Key, site: TheSite, visitor: TheVisitor) -> Response:
    found = [
        vars(LibraryItem(item.id, item.kind, item.name, content.get("value", {}), content.get("unused")))
        for item, content in site.library.contents(visitor.owner, name)
    ]
    # Escaped as ASCII, since text from a browser may hold lone surrogates.
    return visitor.remember(Response(json.dumps(found), media_type="application/json"))


@router.post("/ui/library")
@writes
def add(work: NewItem, site: TheSite, visitor: TheVisitor) -> Response:
    site.limits.saves.spend(visitor.address)
    item = site.library.add(visitor.owner, work.game, work.kind, work.name, work.content)
    return visitor.remember(JSONResponse(vars(_label(item)), 201))


@router.post("/ui/library/{item_id}")
@writes
def update(item_id: str, work: ItemContent, site: TheSite, visitor: TheVisitor) -> ItemLabel:
    site.limits.saves.spend(visitor.address)
    return _label(site.library.update(visitor.owner, item_id, work.name, work.content))


@router.post("/ui/library/{item_id}/rename")
@writes
def rename(item_id: str, name: Annotated[str, Body(embed=True)], site: TheSite, visitor: TheVisitor) -> ItemLabel:
    return _label(site.library.rename(visitor.owner, item_id, name))


@router.post("/ui/library/{item_id}/copy")
@writes
def copy(item_id: str, site: TheSite, visitor: TheVisitor) -> ItemLabel:
    site.limits.saves.spend(visitor.address)
    return _label(site.library.copy(visitor.owner, item_id))


@router.post("/ui/library/{item_id}/delete", status_code=204)
@writes
def delete(item_id: str, site: TheSite, visitor: TheVisitor) -> None:
    site.library.delete(visitor.owner, item_id)


@router.post("/ui/library/{item_id}/undelete")
@writes
def undelete(item_id: str, site: TheSite, visitor: TheVisitor) -> ItemLabel:
    return _label(site.library.undelete(visitor.owner, item_id))


@router.post("/ui/library/{item_id}/erase", status_code=204)
@writes
def erase(item_id: str, site: TheSite, visitor: TheVisitor) -> None:
    site.library.erase(visitor.owner, item_id)


@router.get("/ui/library/{item_id}/versions")
def list_versions(item_id: str, site: TheSite, visitor: TheVisitor) -> list[ItemVersion]:
    return [ItemVersion(one.number, ago(one.saved)) for one in site.library.versions(visitor.owner, item_id)]


@router.post("/ui/library/{item_id}/versions/{number}")
@writes
def restore_version(item_id: str, number: int, site: TheSite, visitor: TheVisitor) -> ItemLabel:
    """Saves an earlier version again as the latest, so that no version is lost."""
    site.limits.saves.spend(visitor.address)
    _, content = site.library.content(visitor.owner, item_id, number)
    return _label(site.library.update(visitor.owner, item_id, None, content))


def _label(item: Item) -> ItemLabel:
    return ItemLabel(item.id, item.kind, item.name)


def _words_for(item: Item) -> tuple[str, str]:
    """Its game's title, and what kind of thing it is."""
    if item.game == WORKSHOP:
        return "The workshop", "game"
    with suppress(UnknownGame):
        game = game_class(item.game)
        spec = specs_of(game.options_class).get(item.kind)
        return (
            game.title,
            item.kind if spec is None else spec.component_class.noun if spec.component_class else spec.key,
        )
    return f"{item.game} (not installed)", item.kind


def _file(item: Item, value: dict[str, Any]) -> str:
    """An item as a file that the game's page and the command line can load."""
    if item.kind == HOUSE_RULES:
        name, start = item.name[:LONGEST_RULES_NAME], value.get("start")
        return HouseRules.model_construct(
            game=name_in(item.game), name=name, options=value.get("options"), start=start
        ).dumps()
    return json.dumps(value["rows"] if [*value] == ["rows"] else {"name": item.name} | value, indent=1) + "\n"
