"""Rules in Markdown, and tables, as blocks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from tinkertable.drawing.svg import Svg
from tinkertable.printing.blocks import BOLD, Block, Picture, Run, block_of, words

_ICON = 18
_PLAIN, _STRONG = Run(""), Run("", BOLD)
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def from_markdown(text: str) -> list[Block]:
    """A section headed "On the screen" is left out."""
    text = re.sub(r"(?ms)^## On the screen$.*?(?=^## |\Z)", "", text)
    return [*_blocks(SyntaxTreeNode(_markdown.parse(text)))]


def table(rows: Sequence[Sequence[object]]) -> Block:
    """The first row holds the headings. A column that is left blank is for writing in."""
    headings = [words(str(cell), weight=BOLD) for cell in rows[0]]
    cells = [[Picture(cell, _ICON) if isinstance(cell, Svg) else words(str(cell)) for cell in row] for row in rows[1:]]
    blank = [not any(map(str, column[1:])) for column in zip(*rows, strict=True)]
    rtl = words(" ".join(map(str, rows[0])))["rtl"]
    return {"kind": "sheet", "rows": [headings, *cells], "blank": blank, "rtl": rtl}


def _blocks(node: SyntaxTreeNode) -> Iterator[Block]:
    for child in node.children:
        if child.type == "table":
            rows = [row for part in child.children for row in part.children]
            yield table([["".join(run.text for run in _runs(cell)) for cell in row.children] for row in rows])
        elif child.type == "heading":
            yield block_of("heading", *_runs(child, _STRONG))
        elif child.type in ("paragraph", "fence", "code_block"):
            yield block_of("paragraph", *_runs(child))
        elif child.type in ("bullet_list", "ordered_list"):
            items = [[*_blocks(item)] for item in child.children]
            start = child.attrs.get("start", 1) if child.type == "ordered_list" else None
            yield {"kind": "list", "items": items, "start": start, "rtl": block_of("", *_runs(child))["rtl"]}
        else:
            yield from _blocks(child)


def _runs(node: SyntaxTreeNode, style: Run = _PLAIN) -> Iterator[Run]:
    if node.type == "strong":
        style = replace(style, weight=BOLD)
    elif node.type == "em":
        style = replace(style, italic=True)
    for child in node.children:
        yield from _runs(child, style)
    if node.token and not node.children:
        yield replace(style, text=" " if node.type.endswith("break") else re.sub(r"[ \t\n]+", " ", node.content))
