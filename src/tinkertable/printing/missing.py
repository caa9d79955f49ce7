"""The letters that no font has, and the names that hold them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from xml.etree.ElementTree import Element

from tinkertable.common.errors import listed
from tinkertable.common.unicode import graphemes, isolated
from tinkertable.printing.blocks import Run
from tinkertable.printing.typesetter import Typesetter

#: A question mark in a black diamond.
_STAND_IN = "\ufffd"
#: A noncharacter, for which Typst draws the box that it draws for every missing letter.
_NEVER_IN_A_FONT = "\U0010ffff"


class MissingLetters:
    def __init__(self, runs: Iterable[Run], typesetter: Typesetter) -> None:
        """Typst sets each letter once in each of its styles, and those that come out as a box are missing."""
        self._runs = [run for run in dict.fromkeys(runs) if not (run.text.isascii() and run.text.isprintable())]
        letters = {letter for run in self._runs for letter in _letters(run)}
        # Typst may hide the box of a missing accent that ends a line, so each part of a letter is tried alone too.
        trials = [*letters.union(*map(_parts, letters))]
        boxes = [*{replace(letter, text=_NEVER_IN_A_FONT) for letter in letters}]
        box_glyphs = {glyph for outline in typesetter.outlines(boxes) for glyph in _glyphs(outline)}
        outlines = zip(trials, typesetter.outlines(trials), strict=True)
        boxed = {trial for trial, outline in outlines if _glyphs(outline) & box_glyphs}
        self._missing = {letter for letter in letters if letter in boxed or _parts(letter) & boxed}

    def __bool__(self) -> bool:
        return bool(self._missing)

    def replaced(self, run: Run) -> Run:
        if not self._missing:
            return run
        return replace(run, text="".join(_STAND_IN if one in self._missing else one.text for one in _letters(run)))

    def warning(self, all_names: Iterable[str]) -> str:
        """It gives each such name whole, and of other text the words."""
        missing = {letter.text for letter in self._missing}
        names = [name for name in all_names if missing & {*graphemes(name)}]
        named = "\n".join(names)
        words = [word for run in self._runs for word, gaps in self._words(run) if any(gap not in named for gap in gaps)]
        quoted = [f"“{isolated(name)}”" for name in dict.fromkeys([*names, *words])]
        return (
            f"No font has all the letters of {listed(quoted)}. Each missing letter is printed as a question mark. "
            "To mend this, install a font for them, such as one of the free Noto fonts, where Tinkertable runs."
        )

    def _words(self, run: Run) -> Iterator[tuple[str, list[str]]]:
        """Each word, and its unbroken stretches of missing letters."""
        for _, letters in groupby(_letters(run), lambda letter: letter.text == " "):
            word = [*letters]
            yield _text(word), [_text(gap) for missing, gap in groupby(word, self._missing.__contains__) if missing]


def _letters(run: Run) -> list[Run]:
    return [replace(run, text=letter) for letter in graphemes(run.text)]


def _text(letters: Iterable[Run]) -> str:
    return "".join(letter.text for letter in letters)


def _parts(letter: Run) -> set[Run]:
    return {replace(letter, text=character) for character in letter.text}


def _glyphs(outline: Element) -> set[str]:
    return {glyph.attrib["id"] for glyph in outline.iterfind(".//{*}symbol")}
