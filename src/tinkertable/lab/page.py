"""A report as one HTML file that loads nothing."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tinkertable.engine.options import changes_in_words
from tinkertable.lab import charts, outline
from tinkertable.lab.measures import Measures


def report_page(measures: Measures) -> str:
    game, lengths = measures.plan.game, measures.tally.lengths
    scene = game.cover()
    templates = Environment(loader=PackageLoader("tinkertable.lab"), autoescape=True, undefined=StrictUndefined)
    return templates.get_template("report.html").render(
        title=game.title,
        changes=changes_in_words(game.options),
        board=Markup(scene.svg()) if scene else None,
        summary=outline.summary(measures),
        facts=outline.facts(measures),
        sections=[(part, charts.section_chart(part)) for part in outline.sections(measures)],
        lengths=charts.lengths_chart(lengths) if lengths else None,
        method=outline.METHOD,
    )
