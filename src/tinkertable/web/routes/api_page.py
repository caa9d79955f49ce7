"""The API's own page, made from its OpenAPI description. FastAPI's pages load scripts from other hosts."""

from typing import Any

from fastapi import APIRouter, Request, Response

from tinkertable.engine.registry import game_class, games
from tinkertable.web.site import TheSite
from tinkertable.web.threads import Route
from tinkertable.web.views.templating import page

router = APIRouter(route_class=Route)


@router.get("/api/docs")
def describe(request: Request, site: TheSite) -> Response:
    example, base = next(name for name in games() if game_class(name)().players == 2), site.addresses.base_for(request)
    return page("api.html", api=request.app.openapi(), kind_of=_kind_of, base=base, example=example)


def _kind_of(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "anyOf" in schema:
        return " or ".join(map(_kind_of, schema["anyOf"]))
    if "items" in schema:
        return f"list of {_kind_of(schema['items'])}"
    bounds = f" from {schema['minimum']:,g} to {schema['maximum']:,g}" if "maximum" in schema else ""
    return f"{schema.get('type', 'anything')}{bounds}"
