"""A result as HTML: a part for the site to show, and one file that loads nothing."""

import json
from importlib.resources import files
from itertools import cycle

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tinkertable.lab.reports.rendering.charts import section_chart
from tinkertable.lab.reports.rendering.examples import packed
from tinkertable.lab.reports.rendering.moments import moment_of
from tinkertable.lab.reports.rendering.outline import Outline
from tinkertable.options.values import changes_in_words

#: The findings that are shown with a verdict.
_FOREMOST = 3
_templates = Environment(
    loader=PackageLoader("tinkertable.lab.reports.rendering"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def body(outline: Outline) -> Markup:
    points = [*outline.points, *(point for more in outline.more.values() for point in more)]
    examples = [*dict.fromkeys(point.example for point in points if point.example)]
    game = outline.game
    colours = dict(zip(map(game.seat_name, range(game.players)), cycle(game.table_style.seat_colours)))
    charts = [(section, section_chart(section, number, colours)) for number, section in enumerate(outline.sections)]
    return Markup(
        _templates.get_template("result.html").render(
            outline=outline,
            examples=examples,
            packed=[*map(packed, examples)],
            sections=[(section, chart) for section, chart in charts if chart or section.rows],
            moment_of=moment_of,
            has_options=bool(game.options_class.model_fields),
            bot_as_data=lambda bot: json.loads(bot.dumps()),
            foremost=_FOREMOST,
        )
    )


def whole_page(outline: Outline, shown: Markup | None = None) -> str:
    """`shown` is its body, if that has been made already."""
    scene, static = outline.plan.cover(), files("tinkertable.lab.reports.rendering") / "static"
    return _templates.get_template("file.html").render(
        title=outline.title,
        changes=changes_in_words(outline.game.options),
        beginning=outline.plan.beginning,
        board=Markup(scene.svg()) if scene else None,
        body=shown or body(outline),
        style=Markup((static / "result.css").read_text(encoding="utf-8")),
        script=Markup((static / "examples.js").read_text(encoding="utf-8")),
    )
