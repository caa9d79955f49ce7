"""Pages, their pictures, and downloads."""

import re
from typing import Any

from fastapi.responses import HTMLResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from tinkertable.drawing.pieces import counter
from tinkertable.drawing.scene import Scene
from tinkertable.drawing.svg import at, document, rect
from tinkertable.engine.build import COMPILED, UNCOMPILED_NOTICE
from tinkertable.engine.game import PLAYERS_OPTION, Game
from tinkertable.options.values import changes_in_words

_templates = Environment(
    loader=PackageLoader("tinkertable.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# Jinja would sort the keys, but the client compares values by their JSON text.
_templates.policies["json.dumps_kwargs"] = {"default": vars}
_templates.globals["slow"] = "" if COMPILED else UNCOMPILED_NOTICE
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_NO_PICTURE = document(
    200, 200, rect(0, 0, 200, 200, fill="#7fa094"), at(8, 18, counter(0).art), at(92, 82, counter(1).art)
)


def page(template: str, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(values), status)


def fragment(template: str, **values: Any) -> Markup:
    return Markup(_templates.get_template(template).render(values))


def attachment(content: str | bytes, title: str, ending: str = ".json", kind: str = "application/json") -> Response:
    stem = re.sub(r"[^a-z0-9]+", "-", title.lower()).strip("-")
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{stem}{ending}"'}, kind)


def picture(scene: Scene | None) -> Markup:
    return Markup(scene.svg() if scene else _NO_PICTURE)


def rules_html(game: Game) -> Markup:
    """The rules in force, under a list of what differs from the game as written."""
    changes = changes_in_words(game.options, but=[PLAYERS_OPTION])
    # The content security policy forbids style attributes.
    text = _markdown.render(game.rules_text()).replace('style="text-align:right"', 'class="number"')
    return fragment("rules_in_force.html", changes=changes, text=Markup(text), tree=game.table_style.reference())
