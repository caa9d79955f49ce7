"""Charts as inline SVG that takes its text colour from the page."""

import re
import warnings
from collections.abc import Mapping
from html import escape
from io import StringIO
from itertools import cycle
from math import nan
from textwrap import fill, shorten
from typing import Any

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from tinkertable.lab.reports.rendering.heat import heat_map
from tinkertable.lab.reports.rendering.outline import (
    Bars,
    Differences,
    Dot,
    HeatMap,
    Histogram,
    Lines,
    Scatter,
    Section,
)
from tinkertable.lab.statistics import Share, median

_BAR = "#3d9a87"
_CHEAP, _DEAR, _PLAIN = "#d2554f", "#4f8fd0", "#968a78"
_LINES = ((_BAR, "o"), ("#d98416", "s"), ("#8a6fd0", "^"), ("#d2554f", "D"), ("#4f8fd0", "v"), ("#9a9440", "P"))
#: Stands in for currentColor, which Matplotlib cannot write.
_INK = "#010203"
_DASHED: dict[str, Any] = {"color": _INK, "linewidth": 0.8, "linestyle": "--"}
#: Narrow enough that the text can be read on a phone.
_WIDTH = 4.6
#: The height of a row of the table beside the chart.
_ROW_HEIGHT = 0.365
_LETTERS_ACROSS = 44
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

#: By the name of a seat.
Colours = Mapping[str, str]


def section_chart(section: Section, number: int, colours: Colours) -> Markup | None:
    with rc_context(_STYLE | {"svg.hashsalt": str(number)}):
        match section.chart:
            case Bars() as chart:
                kind, figure = "Bar chart", _bars(chart, colours)
            case Lines() as chart:
                kind, figure = "Line chart", _lines(chart, colours)
            case Histogram() as chart:
                kind, figure = "Histogram", _histogram(chart)
            case Differences() as chart:
                kind, figure = "Chart of differences", _differences(chart)
            case Scatter() as chart:
                kind, figure = "Scatter chart", _scatter(chart)
            case HeatMap() as chart:
                return heat_map(chart, section.title)
            case None:
                return None
        return _inline(figure, f"{kind}: {section.title}. A table has the figures.")


def _own_colour(name: str, colours: Colours) -> str | None:
    """That of the seat which a bar or a line stands for."""
    return next(
        (colour for seat, colour in colours.items() if name in (seat, f"{seat} wins", f"{seat} was ahead")), None
    )


def _bars(chart: Bars, colours: Colours) -> Figure:
    bars = chart.bars
    figure, axes = _rows([one.name for one in bars])
    rows = range(len(bars))
    axes.barh(
        rows,
        [one.value or 0 for one in bars],
        height=0.62,
        color=[_own_colour(one.name, colours) or _BAR for one in bars],
    )
    axes.hlines(rows, [one.low or 0 for one in bars], [one.high or 0 for one in bars], color=_INK, linewidth=1.6)
    axes.set(xlim=(0, None))
    if isinstance(bars[0], Share):
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.set(xlim=(0, 1), xticks=[0, 0.25, 0.5, 0.75, 1])
    if chart.even is not None:
        axes.axvline(chart.even, **_DASHED)
    return figure


def _differences(chart: Differences) -> Figure:
    figure, axes = _rows([*chart.changes])
    values, lows, highs = ([100 * end for end in ends] for ends in zip(*chart.changes.values(), strict=True))
    axes.hlines(range(len(values)), lows, highs, color=_BAR, linewidth=7, alpha=0.55)
    axes.plot(values, range(len(values)), "o", color=_INK, markersize=5.5)
    reach = 1.1 * max(5, *map(abs, lows + highs))
    axes.set(xlim=(-reach, reach))
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, symmetric=True))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda at, _: f"{at:+g}".replace("-", "−") if at else "0"))
    axes.axvline(0, **_DASHED)
    return figure


def _scatter(chart: Scatter) -> Figure:
    figure, axes = _figure(4)
    dots, reach = sorted(chart.dots, key=lambda dot: -abs(dot.worth.value)), max(dot.cost for dot in chart.dots)
    span = max(0.2, max(dot.worth.value for dot in dots) - min(0, *(dot.worth.value for dot in dots)))
    named: list[Dot] = []
    for dot in dots:
        colour = _CHEAP if dot.worth.low > 0 else _DEAR if dot.worth.high < 0 else _PLAIN
        axes.plot(dot.cost, 100 * dot.worth.value, "o", color=colour, alpha=0.85, markersize=7)
        # Names would cover each other, so those that stand out most come first.
        if not any(
            abs(dot.worth.value - one.worth.value) < span / 17 and abs(dot.cost - one.cost) < reach * 0.3
            for one in named
        ):
            named.append(dot)
            is_left = dot.cost > 0.7 * reach
            place: dict[str, Any] = {"xytext": (-7 if is_left else 7, 0), "ha": "right" if is_left else "left"}
            axes.annotate(
                dot.name[:24],
                (dot.cost, 100 * dot.worth.value),
                textcoords="offset points",
                va="center",
                size=9,
                **place,
            )
    axes.set(xlabel="Cost", ylabel="Worth, in games out of 100", xlim=(0, 1.08 * reach or 1))
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
    axes.axhline(0, **_DASHED)
    axes.grid(axis="y")
    return figure


def _rows(names: list[str]) -> tuple[Figure, Axes]:
    figure, axes = _figure(0.45 + _ROW_HEIGHT * len(names))
    axes.set_yticks(range(len(names)), [fill(name, 22, max_lines=2, placeholder="…") for name in names])
    axes.set(ylim=(len(names) - 0.5, -0.5))
    axes.grid(axis="x")
    return figure, axes


def _lines(chart: Lines, colours: Colours) -> Figure:
    named = len(chart.lines) > 1
    figure, axes = _figure(2.7 + 0.22 * len(chart.lines) * named)
    drawn = []
    has_seats = any(_own_colour(name, colours) for name in chart.lines)
    for (name, line), (usual, marker) in zip(chart.lines.items(), cycle(_LINES)):
        # Beside seats, another line must not look like one of them.
        colour = _own_colour(name, colours) or (_INK if has_seats else usual)
        steps, values = range(len(line)), [nan if one.value is None else one.value for one in line]
        drawn += axes.plot(steps, values, color=colour, marker=marker, markersize=4.5, clip_on=False)
        ends = [(nan, nan) if one.value is None or one.low is None else (one.low, one.high) for one in line]
        axes.fill_between(
            steps, [low for low, _ in ends], [high or 0 for _, high in ends], color=colour, alpha=0.2, linewidth=0
        )
    labels = [step[:16] for step in chart.steps]
    crowding = len(labels) * (max(map(len, labels)) + 1) // _LETTERS_ACROSS + 1
    # Words cannot be guessed from their neighbours, so they lean over rather than thin out.
    leans = crowding > 1 and any(label[:1].isalpha() for label in labels)
    every = 1 if leans else crowding
    axes.set_xticks(
        range(0, len(labels), every), labels[::every], rotation=30 * leans, ha="right" if leans else "center"
    )
    axes.set(xlabel=shorten(chart.across, 50, placeholder="…"), ylim=(0, None))
    if any(isinstance(one, Share) for line in chart.lines.values() for one in line):
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.set(ylim=(0, 1))
    if chart.even is not None:
        axes.axhline(chart.even, **_DASHED)
    if named:
        names = [shorten(name, 46, placeholder="…") for name in chart.lines]
        figure.legend(drawn, names, loc="outside lower center", frameon=False)
    axes.grid(axis="y")
    return figure


def _histogram(chart: Histogram) -> Figure:
    figure, axes = _figure(2.3)
    every = [length for lengths in chart.lengths.values() for length in lengths]
    step = (max(every) - min(every)) // 30 + 1
    edges = [edge - 0.5 for edge in range(min(every), max(every) + step + 1, step)]
    alone = len(chart.lengths) == 1
    for (name, lengths), (colour, _) in zip(chart.lengths.items(), _LINES, strict=False):
        looks: dict[str, Any] = {"rwidth": 0.88} if alone else {"histtype": "stepfilled", "alpha": 0.55, "label": name}
        axes.hist([*lengths], bins=edges, weights=[*lengths.values()], color=colour, **looks)
        if alone:
            axes.axvline(median(lengths), **_DASHED, label="Median")
    axes.set(xlabel="Decisions", ylabel="Games")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
    axes.legend(frameon=False)
    axes.grid(axis="y")
    return figure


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
    # The site's content security policy forbids inline styles.
    body = re.sub(r"<style.*?</style>", "", body, flags=re.S)
    body = re.sub(r'(<[^<>]*? )style="([^"]*)"', lambda found: found[1] + _as_attributes(found[2]), body)
    return Markup(f'<svg {opening[1]} role="img" aria-label="{escape(label)}" stroke-linejoin="round">{body}')


def _as_attributes(style: str) -> str:
    pairs = re.findall(r"([\w-]+): ([^;]+)", style)
    return " ".join(f'{name}="{value}"' for name, value in pairs if name not in ("font", "font-family"))
