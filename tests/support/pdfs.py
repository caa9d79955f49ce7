"""Reading a PDF as a printer would."""

import numpy as np
import pypdfium2
import pytest
import typst

from support.small_games import Nim
from tinkertable.printing import pdf_of
from tinkertable.printing.fonts import OWN_FOLDER

#: Two of the rarest Chinese characters, which the Noto fonts lack.
LACKING = "\U00030000\U00030001"


def installed_fonts():
    """By family and weight. The test is skipped where the Noto fonts are not among them."""
    faces = typst.Fonts(include_embedded_fonts=False, font_paths=[OWN_FOLDER]).fonts()
    found = {(face.family, face.weight): face for face in faces if (face.style, face.stretch) == ("normal", 1)}
    if not {("Noto Sans Tamil", 400), ("Noto Sans CJK JP", 400), ("Noto Color Emoji", 400)} <= found.keys():
        pytest.skip("the Noto fonts were not found")
    return found


def pages_of(rules="", parts=(), title="Sample", **how):
    """The PDF of a game that has only these rules and this kit."""
    members = {"title": title, "rules_text": lambda _: rules, "kit": lambda _: list(parts)}
    return pypdfium2.PdfDocument(pdf_of(type("Sample", (Nim,), members)(), **how))


def text_of(pages):
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)


def dots_of(page, per_point):
    return np.asarray(page.render(scale=per_point).to_pil().convert("RGB")).astype(np.int16)


def bounds_of(page, colour, per_point=2):
    """The left, top, right and bottom of all that has this colour, in points."""
    rows, columns = np.nonzero(abs(dots_of(page, per_point) - colour).sum(axis=2) < 12)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / per_point if len(rows) else None


def place_of(page, words):
    """The x and y, in points from the top left, of the middle of the first of these letters."""
    text = page.get_textpage()
    left, bottom, right, top = text.get_charbox(text.search(words, match_case=True).get_next()[0], loose=True)
    return (left + right) / 2, page.get_height() - (top + bottom) / 2
