"""Typst, which orders, joins and wraps the letters of every script."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from tinkertable.common.errors import Mistake
from tinkertable.common.unicode import is_right_to_left
from tinkertable.printing.blocks import Run
from tinkertable.printing.fonts import OWN_FOLDER, FontChooser

try:
    import typst
except ModuleNotFoundError:
    raise Mistake(
        "Printing needs the typst package. On Windows for ARM, use an x64 Python and run: pip install typst"
    ) from None

EM = 1000


class Typesetter:
    def __init__(self, all_text: str) -> None:
        self._fonts = typst.Fonts(include_embedded_fonts=False, font_paths=[OWN_FOLDER])
        self._choices = FontChooser(self._fonts.fonts(), all_text).choices()

    def pdf(self, document: dict[str, Any], encode: Callable[[Any], object]) -> bytes:
        """`encode` gives the JSON form of a run or a picture."""
        pdf: bytes = self._compile("pages.typ", "pdf", json.dumps(document, default=encode))
        return pdf

    def outlines(self, lines: Sequence[Run]) -> list[ElementTree.Element]:
        """An SVG of each line at size `EM`, as wide as the line, with its baseline at y = 0."""
        if not lines:
            return []
        data = json.dumps([asdict(line) | {"rtl": is_right_to_left(line.text)} for line in lines])
        pages = self._compile("lines.typ", "svg", data)
        return [ElementTree.fromstring(page) for page in ([pages] if len(lines) == 1 else pages)]

    def _compile(self, template: str, form: Any, data: str) -> Any:
        """Users' words arrive as JSON, so they are never read as Typst's markup."""
        inputs = {"data": data, "fonts": json.dumps(self._choices)}
        source = Path(__file__).with_name(template)
        return typst.compile(source, format=form, font_paths=self._fonts, sys_inputs=inputs, pdf_tags=False)
