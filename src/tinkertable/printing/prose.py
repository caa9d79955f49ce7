"""Rules in Markdown, and tables, as things to set on a page."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Paragraph, Table

from tinkertable.drawing.svg import Svg
from tinkertable.printing import fonts
from tinkertable.printing.pictures import Picture

BODY = ParagraphStyle("body", fontName=fonts.PLAIN, bulletFontName=fonts.PLAIN, fontSize=9, leading=12.5, spaceAfter=4)
TITLE = ParagraphStyle("title", BODY, fontName=fonts.BOLD, fontSize=22, leading=28)
HEADING = ParagraphStyle("heading", BODY, fontName=fonts.BOLD, fontSize=12, leading=15, spaceBefore=9, keepWithNext=1)
_CELL = ParagraphStyle("cell", BODY, fontSize=7.5, leading=9.5, spaceAfter=0)
_MARKUP = {"strong": "b", "em": "i"}
_ICON, _PADDING, _WIDEST = 18, 9, 150
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def words(text: str, style: Any = BODY) -> Any:
    return Paragraph(escape(text), style)


def from_markdown(text: str, width: float) -> list[Any]:
    """A section headed "On the screen" is left out."""
    text = re.sub(r"(?ms)^## On the screen$.*?(?=^## |\Z)", "", text)
    return [*_blocks(SyntaxTreeNode(_markdown.parse(text)), width, 0)]


def table(rows: Sequence[Sequence[object]], width: float) -> Any:
    """The first row holds the headings. Spare width goes to columns that are left blank, to be written in."""
    columns = [*zip(*rows, strict=True)]
    needs = [min(_WIDEST, max(map(_width_of, column))) + _PADDING for column in columns]
    blank = [not any(map(str, column[1:])) for column in columns]
    # What is too wide is taken from the columns that can wrap.
    yields = blank if any(blank) and sum(needs) < width else [need > 60 for need in needs]
    shares = [need * gives for need, gives in zip(needs, yields if any(yields) else needs, strict=True)]
    widths = [need + (width - sum(needs)) * share / sum(shares) for need, share in zip(needs, shares, strict=True)]
    cells = [[Paragraph(f"<b>{escape(str(cell))}</b>", _CELL) for cell in rows[0]]]
    cells += [
        [Picture(cell, _ICON) if isinstance(cell, Svg) else words(str(cell), _CELL) for cell in row] for row in rows[1:]
    ]
    whole = (0, 0), (-1, -1)
    style = [("GRID", *whole, 0.4, "#b5ada0"), ("VALIGN", *whole, "MIDDLE"), ("BACKGROUND", (0, 0), (-1, 0), "#efe9dc")]
    style += [(f"{side}PADDING", *whole, 4) for side in ("LEFT", "RIGHT")]
    style += [(f"{side}PADDING", *whole, 6 if any(blank) else 1.5) for side in ("TOP", "BOTTOM")]
    return Table(cells, widths, style=style, repeatRows=1, spaceBefore=2, spaceAfter=8)


def _width_of(cell: object) -> float:
    return _ICON if isinstance(cell, Svg) else float(stringWidth(str(cell), fonts.BOLD, _CELL.fontSize))


def _blocks(node: SyntaxTreeNode, width: float, depth: int, bullet: str | None = None) -> Iterator[Any]:
    for place, child in enumerate(node.children):
        if child.type == "table":
            rows = [row for part in child.children for row in part.children]
            yield table([[_inline(cell, False) for cell in row.children] for row in rows], width)
        elif child.type == "heading":
            yield Paragraph(_inline(child), HEADING)
        elif child.type in ("paragraph", "fence", "code_block"):
            style = ParagraphStyle("item", BODY, leftIndent=15 * depth, bulletIndent=15 * depth - 13)
            yield Paragraph(_inline(child), style, bulletText=None if place else bullet)
        elif child.type == "list_item":
            yield from _blocks(child, width, depth + 1, f"{place + 1}." if node.type == "ordered_list" else "•")
        else:
            yield from _blocks(child, width, depth)


def _inline(node: SyntaxTreeNode, marked: bool = True) -> str:
    if not node.children:
        text = " " if node.type.endswith("break") else node.content if node.token else ""
        return escape(text) if marked else text
    inner, tag = "".join(_inline(child, marked) for child in node.children), _MARKUP.get(node.type)
    return f"<{tag}>{inner}</{tag}>" if tag and marked else inner
