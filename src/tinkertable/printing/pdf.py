"""The rules as house-ruled, and then all that the game needs."""

from functools import partial
from io import BytesIO
from typing import Any

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import cm, inch
from reportlab.platypus import BaseDocTemplate, Frame, PageBreak, PageTemplate

from tinkertable.engine.errors import Mistake, quoted
from tinkertable.engine.game import Game
from tinkertable.engine.options import changes_in_words
from tinkertable.printing import fonts
from tinkertable.printing.parts import laid_out
from tinkertable.printing.prose import HEADING, TITLE, from_markdown, words

PAPERS = {"letter": LETTER, "a4": A4}
_MARGIN, _FOOT = 0.4 * inch, 0.3 * inch


def printed(game: Game, paper: str = "letter") -> bytes:
    if (size := PAPERS.get(paper.strip().casefold())) is None:
        raise Mistake(f"The paper must be letter or a4, not {quoted(paper)}.")
    fonts.register()
    width, height = size[0] - 2 * _MARGIN, size[1] - 2 * _MARGIN - _FOOT
    story = [words(game.title, TITLE)]
    if changes := changes_in_words(game.options):
        story.append(words("House rules in force", HEADING))
        story += [
            words(f"{title}: {value}" + f" (as written: {usual})" * bool(usual)) for title, value, usual in changes
        ]
    story += from_markdown(game.rules_text(), width)
    if parts := [thing for part in game.kit() for thing in laid_out(part, width, height)]:
        story += [PageBreak(), *parts]
    file, frame = BytesIO(), Frame(_MARGIN, _MARGIN + _FOOT, width, height, 0, 0, 0, 0)
    pages = PageTemplate(frames=[frame], onPageEnd=partial(_foot, game.title, width))
    BaseDocTemplate(file, pagesize=size, pageTemplates=pages, title=game.title, author="", invariant=True).build(story)
    return file.getvalue()


def _foot(title: str, width: float, canvas: Any, document: Any) -> None:
    """Printers like to shrink a page to fit, so each has something to measure."""
    canvas.saveState()
    canvas.translate(_MARGIN, _MARGIN)
    canvas.setFillColor("#000000", alpha=1)
    canvas.setFont(fonts.PLAIN, 7)
    for x, length, label in ((0, inch, "1 inch"), (1.6 * inch, 2 * cm, "2 cm. Print at 100%, or “actual size”.")):
        canvas.rect(x, 0, length, 5, stroke=0, fill=1)
        canvas.drawString(x + length + 4, 0, label)
    canvas.drawRightString(width, 0, f"{title[:40]}, page {document.page}")
    canvas.restoreState()
