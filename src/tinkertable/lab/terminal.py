"""A report for the terminal."""

from io import StringIO

from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from tinkertable.lab import outline
from tinkertable.lab.measures import Measures


def report_renderable(measures: Measures) -> Group:
    parts: list[RenderableType] = [Text(f"{measures.plan.game.title} playtest\n", style="bold")]
    parts += [_pairs([("•", sentence) for sentence in outline.summary(measures)]), Text()]
    parts.append(_pairs([*outline.facts(measures).items()]))
    for section in outline.sections(measures):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        table.add_column(min_width=12)
        for heading in section.headings:
            table.add_column(heading, justify="right", no_wrap=True, header_style="dim")
        for row in section.rows:
            table.add_row(*map(Text, row))
        parts += [Text.assemble("\n", (section.title, "bold"), "  ", (section.note, "dim")), table]
    return Group(*parts, Text(f"\n{outline.METHOD}", style="dim"))


def report_text(measures: Measures) -> str:
    text = StringIO()
    Console(file=text, width=100, force_terminal=False, force_jupyter=False).print(report_renderable(measures))
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def _pairs(pairs: list[tuple[str, str]]) -> Table:
    grid = Table.grid(padding=(0, 1))
    for name, words in pairs:
        grid.add_row(Text(name, style="dim"), Text(words))
    return grid
