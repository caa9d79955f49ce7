"""Charts as inline SVG that takes its text colour from the page."""

import re
import warnings
from collections import Counter
from collections.abc import Sequence
from html import escape
from io import StringIO
from itertools import cycle
from textwrap import fill
from typing import Any

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from tinkertable.lab.outline import Section
from tinkertable.lab.statistics import Estimate, Share, median

_BAR = "#3d9a87"
_LINES = ((_BAR, "o"), ("#d98416", "s"), ("#8a6fd0", "^"), ("#d2554f", "D"), ("#4f8fd0", "v"), ("#9a9440", "P"))
#: Stands in for currentColor, which Matplotlib cannot write.
_INK = "#010203"
#: Narrow enough that the text can be read on a phone.
_WIDTH = 4.6
#: That of a row of the table beside it.
_ROW_HEIGHT = 0.365
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 10.5,
    **dict.fromkeys(("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"), _INK),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "axes.spines.left", "ytick.left"), False),
    "axes.axisbelow": True,
    "grid.color": _INK,
    "grid.alpha": 0.15,
}


def section_chart(section: Section) -> Markup:
    with rc_context(_STYLE | {"svg.hashsalt": section.title}):
        if isinstance(section.chart, dict):
            return _inline(_lines(section.chart), f"Line chart: {section.title}. The table beside it has the figures.")
        return _inline(_bars(section.chart), f"Bar chart: {section.title}. The table beside it has the figures.")


def _bars(bars: Sequence[Share | Estimate]) -> Figure:
    figure, axes = _figure(0.45 + _ROW_HEIGHT * len(bars))
    rows = range(len(bars))
    axes.barh(rows, [(one.rate if isinstance(one, Share) else one.value) or 0 for one in bars], height=0.62, color=_BAR)
    axes.hlines(rows, [one.low or 0 for one in bars], [one.high or 0 for one in bars], color=_INK, linewidth=1.6)
    axes.set_yticks(rows, [fill(one.name, 22, max_lines=2, placeholder="…") for one in bars])
    axes.set(xlim=(0, None), ylim=(len(bars) - 0.5, -0.5))
    axes.grid(axis="x")
    if isinstance(bars[0], Share):
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.set(xlim=(0, 1), xticks=[0, 0.25, 0.5, 0.75, 1])
        axes.axvline(0.5, color=_INK, linewidth=0.8, linestyle="--")
    return figure


def _lines(lines: dict[str, list[Estimate]]) -> Figure:
    figure, axes = _figure(2.9)
    drawn = []
    for line, (colour, marker) in zip(lines.values(), cycle(_LINES)):
        rounds, values = range(1, len(line) + 1), [one.value or 0 for one in line]
        drawn += axes.plot(rounds, values, color=colour, marker=marker, markersize=4.5)
        lows, highs = ([getattr(one, end) or one.value or 0 for one in line] for end in ("low", "high"))
        axes.fill_between(rounds, lows, highs, color=colour, alpha=0.2, linewidth=0)
    axes.set(xlabel="Round", ylim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
    axes.legend(drawn, [*lines], frameon=False)
    axes.grid(axis="y")
    return figure


def lengths_chart(lengths: Counter[int]) -> Markup:
    shortest, longest = min(lengths), max(lengths)
    step = (longest - shortest) // 30 + 1
    with rc_context(_STYLE | {"svg.hashsalt": "lengths"}):
        figure, axes = _figure(2.3)
        edges = [edge - 0.5 for edge in range(shortest, longest + step + 1, step)]
        axes.hist([*lengths], bins=edges, weights=[*lengths.values()], color=_BAR, rwidth=0.88)
        axes.axvline(median(lengths), color=_INK, linewidth=1.2, linestyle="--", label="Median")
        axes.set(xlabel="Decisions", ylabel="Games")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
        axes.legend(frameon=False)
        axes.grid(axis="y")
        return _inline(figure, f"Histogram of game lengths, from {shortest} to {longest} decisions.")


def _figure(height: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(_WIDTH, height), layout="constrained")
    return figure, figure.subplots()


def _inline(figure: Figure, label: str) -> Markup:
    written = StringIO()
    with warnings.catch_warnings():
        # The browser sets the text, in fonts that Matplotlib does not know.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(written, format="svg", transparent=True, metadata=metadata)
    svg = written.getvalue().replace(_INK, "currentColor")
    opening = re.search(r'<svg [^>]*(viewBox="[^"]*")[^>]*>', svg)
    assert opening is not None
    # Matplotlib names its groups alike in every chart, and a page must not repeat an id.
    body = re.sub(r'<g id="[^"]*"', "<g", svg[opening.end() :])
    return Markup(f'<svg {opening[1]} role="img" aria-label="{escape(label)}">{body}')
