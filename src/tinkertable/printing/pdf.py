"""The rules as house-ruled, and then all that the game needs."""

from collections.abc import Iterator
from dataclasses import asdict

from tinkertable.common.errors import Mistake, quoted
from tinkertable.common.unicode import graphemes, isolated, with_names_isolated
from tinkertable.engine.game import Game
from tinkertable.options.values import changes_in_words, values_of
from tinkertable.printing.blocks import BOLD, INCH, Block, Picture, Run, every, words
from tinkertable.printing.errors import Unprintable
from tinkertable.printing.missing import MissingLetters
from tinkertable.printing.parts import PAGE_BREAK, laid_out
from tinkertable.printing.pictures import Drawings
from tinkertable.printing.prose import from_markdown
from tinkertable.printing.typesetter import Typesetter

PAPERS = {"letter": (8.5 * INCH, 11 * INCH), "a4": (210 / 25.4 * INCH, 297 / 25.4 * INCH)}
_MARGIN, _FOOT = 0.4 * INCH, 0.3 * INCH


def printed(game: Game, paper: str, anyway: bool) -> bytes:
    if (size := PAPERS.get(paper.strip().casefold())) is None:
        raise Mistake(f"The paper must be letter or a4, not {quoted(paper)}.")
    width, height = size[0] - 2 * _MARGIN, size[1] - 2 * _MARGIN - _FOOT
    names = [*_names(values_of(game.options))]
    foot = words(isolated("".join(graphemes(game.title)[:40])))
    content = {"title": game.title, "foot": foot, "blocks": _blocks(game, names, width, height)}
    drawings = Drawings(picture.svg for picture in every(Picture, content))
    runs = [*every(Run, content), *drawings.runs]
    typesetter = Typesetter("".join(run.text for run in runs))
    missing = MissingLetters(runs, typesetter)
    if missing and not anyway:
        raise Unprintable(missing.warning([game.title, *names]))

    def encoded(thing: Run | Picture) -> object:
        if isinstance(thing, Run):
            return asdict(missing.replaced(thing))
        return {"drawing": drawings.places[thing.svg], "width": thing.width, "height": thing.height}

    page = {"paper": size, "margin": _MARGIN, "width": width, "height": height}
    return typesetter.pdf({**content, **page, "drawings": drawings.finished(typesetter, missing.replaced)}, encoded)


def _blocks(game: Game, names: list[str], width: float, height: float) -> list[Block]:
    blocks = [words(game.title, "title", BOLD)]
    if changes := changes_in_words(game.options):
        blocks.append(words("House rules in force", "heading", BOLD))
        for title, value, usual in changes:
            as_written = f" (as written: {isolated(usual)})" if usual else ""
            blocks.append(words(f"{title}: {with_names_isolated(value, names)}{as_written}"))
    blocks += from_markdown(game.rules_text())
    return [*blocks, PAGE_BREAK, *(block for part in game.kit() for block in laid_out(part, width, height))]


def _names(value: object) -> Iterator[str]:
    """The name of each map, army and table row in the options."""
    if isinstance(value, dict):
        if isinstance(name := value.get("name"), str):
            yield name
        value = [*value.values()]
    for inner in value if isinstance(value, list | tuple) else ():
        yield from _names(inner)
