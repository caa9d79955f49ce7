"""A result for the terminal."""

import json
import shlex
from collections.abc import Sequence
from io import StringIO

from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from tinkertable.lab.analysis.findings import Remedy
from tinkertable.lab.reports.rendering.outline import Outline, Point
from tinkertable.options.values import changes_in


def renderable(outline: Outline) -> Group:
    parts: list[RenderableType] = [Text(f"{outline.title}\n", style="bold")]
    if verdict := outline.verdict:
        parts += [Text(verdict.headline, style="bold"), _pairs([*verdict.lines.items()]), Text()]
    has_house_rules = bool(changes_in(outline.game.options))
    parts += [_points(outline.points, has_house_rules), Text()]
    for heading, points in outline.more.items():
        parts += [Text(heading, style="bold"), _points(points, has_house_rules), Text()]
    parts.append(_pairs([*outline.facts.items()]))
    for section in (section for section in outline.sections if section.rows):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        table.add_column(min_width=12)
        for heading in section.headings:
            table.add_column(Text(heading), justify="right", no_wrap=True, header_style="dim")
        for row in section.rows:
            table.add_row(*map(Text, row))
        parts += [Text.assemble("\n", (section.title, "bold"), "  ", (section.note, "dim")), table]
    return Group(*parts, Text(f"\n{outline.method}".rstrip(), style="dim"))


def as_text(outline: Outline) -> str:
    text = StringIO()
    Console(file=text, width=100, force_terminal=False, force_jupyter=False).print(renderable(outline))
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def _points(points: Sequence[Point], has_house_rules: bool) -> Table:
    grid = Table.grid(padding=(0, 1))
    for point in points:
        gist = [Text.assemble((point.gist.headline, "bold"), " ", point.gist.advice)] if point.gist else []
        lines = [
            point.text,
            point.check.text if point.check else "",
            _how_to_try(point.remedy, has_house_rules) if point.remedy else "",
        ]
        grid.add_row(Text("•", style="dim"), Group(*gist, *map(Text, filter(None, lines))))
    return grid


def _how_to_try(remedy: Remedy, has_house_rules: bool) -> str:
    settings = [
        f"{key}={json.dumps(value) if isinstance(value, bool) else value}" for key, value in remedy.options.items()
    ]
    flags = [f"--set {shlex.quote(setting)}" for setting in settings] or [f"--aim {remedy.aim}"]
    kept = (
        "your house rules in --base-set, --base-preset or --base-rules"
        if remedy.run == "compare"
        else "your house rules"
    )
    return f"To try that change, run {remedy.run} with {f'{kept}, and then ' * has_house_rules}{' '.join(flags)}"


def _pairs(pairs: list[tuple[str, str]]) -> Table:
    grid = Table.grid(padding=(0, 1))
    for name, words in pairs:
        grid.add_row(Text(name, style="dim"), Text(words))
    return grid
