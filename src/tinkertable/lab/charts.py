"""Charts as inline SVG that takes its text colour from the page."""

import re
import warnings
from collections import Counter
from html import escape
from io import StringIO
from textwrap import fill
from typing import Any

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from tinkertable.lab.statistics import Share, median

_BAR = "#3d9a87"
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


def shares_chart(title: str, shares: list[Share]) -> Markup:
    names = [fill(one.name, 22, max_lines=2, placeholder="…") for one in shares]
    with rc_context(_STYLE | {"svg.hashsalt": title}):
        figure, axes = _figure(0.45 + _ROW_HEIGHT * len(shares))
        rows = range(len(shares))
        axes.barh(rows, [one.rate or 0 for one in shares], height=0.62, color=_BAR)
        axes.hlines(rows, [one.low for one in shares], [one.high for one in shares], color=_INK, linewidth=1.6)
        axes.set_yticks(rows, names)
        axes.set(xlim=(0, 1), ylim=(len(shares) - 0.5, -0.5))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.set_xticks([0, 0.25, 0.5, 0.75, 1])
        axes.grid(axis="x")
        axes.axvline(0.5, color=_INK, linewidth=0.8, linestyle="--")
        return _inline(figure, f"Bar chart: {title}. The table beside it has the figures.")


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
