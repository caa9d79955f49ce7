"""The routes for the link that carries a person's seats and library to another browser. They are not public."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import JSONResponse

from tinkertable.storage.errors import NotYours, TooMuch
from tinkertable.web.site import Site, TheSite
from tinkertable.web.threads import Route, writes
from tinkertable.web.views.room import with_qr
from tinkertable.web.visitors import MOST_LINKS, TheVisitor, Visitor

router = APIRouter(prefix="/ui/private-link", route_class=Route)


@router.post("")
@writes
def show(site: TheSite, visitor: TheVisitor, request: Request) -> Response:
    """The visitor's private link, which stays the same until it is renewed."""
    site.limits.saves.spend(visitor.address)
    return _shown(site, visitor, request, site.links.share(visitor.holders, next(iter(visitor.links), None)))


@router.post("/renew")
@writes
def renew(site: TheSite, visitor: TheVisitor, request: Request) -> Response:
    site.limits.saves.spend(visitor.address)
    return _shown(site, replace(visitor, codes=(), links={}), request, site.links.renew(visitor.holders))


@router.post("/use")
def use(code: Annotated[str, Body(embed=True, max_length=100)], site: TheSite, visitor: TheVisitor) -> Response:
    if not site.links.holders([code]):
        raise NotYours("This link is damaged, has been replaced by a new one, or belongs to another site.")
    return _keeping(visitor, code).remember(Response(status_code=204))


def _keeping(visitor: Visitor, code: str) -> Visitor:
    """Adds a code to the cookie. Unknown codes stay while there is room: they may be another local site's."""
    others = [one for one in visitor.codes if one != code]
    others = others if len(others) < MOST_LINKS else [one for one in others if one in visitor.links]
    if len(others) >= MOST_LINKS:
        raise TooMuch(f"This browser has used {MOST_LINKS} private links. Make a new link, which stands for them all.")
    return replace(visitor, codes=(code, *others))


def _shown(site: Site, visitor: Visitor, request: Request, code: str) -> Response:
    link = with_qr(f"{site.addresses.base_for(request)}/my-games#key={code}")
    return _keeping(visitor, code).remember(JSONResponse(link))
