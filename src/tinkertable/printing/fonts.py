"""Which font prints which letters.

DejaVu Sans comes with Matplotlib, so pages in Latin, Greek and Cyrillic letters look the same everywhere. Other scripts
are sought among the computer's fonts.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from importlib.metadata import distribution
from typing import TYPE_CHECKING

import regex
from fontTools.ttLib import TTFont
from fontTools.unicodedata import script

if TYPE_CHECKING:
    from typst import FontInfo

MAIN_FONT = "DejaVu Sans"
OWN_FOLDER = str(distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf"))
#: A family, or a family and the only letters for which it is used.
Choice = str | dict[str, str]

#: Latin, Greek, Cyrillic, and the signs and accents that all scripts share.
_MAIN_SCRIPTS = {"Latn", "Grek", "Cyrl", "Zyyy", "Zinh"}
#: Marks such as Persian's non-joiner. Typst takes the letter after one from the mark's font.
_INVISIBLE = r"\p{Default_Ignorable_Code_Point}"
#: A code for private use has no agreed look, so another font's glyph for it would be a wrong one.
_NOT_SOUGHT = regex.compile(rf"[\p{{Cc}}\p{{Co}}\p{{Cs}}{_INVISIBLE}]")
#: These draw placeholders, draw nothing, cannot join letters, or are private to macOS.
_UNFIT = re.compile(r"last ?resort|blank|notdef|unifont|^\.", re.IGNORECASE)
#: The tables from which Typst can draw glyphs. Some of Apple's fonts have none of them.
_GLYPH_TABLES = {"glyf", "CFF ", "CFF2", "CBDT", "sbix"}
#: The usual families of Linux, macOS and Windows for each region's forms of the Chinese characters.
_REGIONAL = {
    "JP": "Noto Sans (CJK )?JP|Hiragino Sans|Yu Gothic|Meiryo",
    "KR": "Noto Sans (CJK )?KR|Apple SD Gothic Neo|Malgun Gothic",
    "SC": "Noto Sans (CJK )?SC|PingFang SC|Hiragino Sans GB|Microsoft YaHei",
    "TC": "Noto Sans (CJK )?TC|PingFang TC|Heiti TC|Microsoft JhengHei",
}
#: Each holds the characters that are in use in its region.
_ENCODINGS = {"SC": "gb2312", "TC": "big5", "JP": "shift_jis"}


class FontChooser:
    def __init__(self, faces: Iterable["FontInfo"], text: str) -> None:
        self._wanted = {letter for letter in set(text) if not (letter.isascii() or _NOT_SOUGHT.match(letter))}
        liked = [".* Emoji", _REGIONAL[_region(text)], "Noto Sans.*", "Segoe UI|Nirmala UI|Arial", MAIN_FONT, ".*"]

        def rank(face: "FontInfo") -> tuple[object, ...]:
            liking = next(place for place, names in enumerate(liked) if re.fullmatch(names, face.family))
            return liking, face.family, face.style != "normal", abs(face.weight - 400), abs(face.stretch - 1)

        #: Each family's plainest face, with the best liked family first.
        self._faces: dict[str, FontInfo] = {}
        for face in sorted(faces, key=rank):
            if not _UNFIT.search(face.family):
                self._faces.setdefault(face.family, face)
        self._letters: dict[str, set[str]] = {}

    def choices(self) -> list[Choice]:
        """Typst takes a letter from the first of these that has it."""
        scripts = defaultdict(set)
        for letter in self._wanted:
            scripts[script(letter)].add(letter)
        # Letters join only within one font, so each script gets the family that has the most of its letters.
        choices: list[Choice] = [
            {"name": family, "covers": rf"[\p{{scx={name}}}{_INVISIBLE}]"}
            for name in sorted(scripts.keys() - _MAIN_SCRIPTS - {"Zzzz"})
            if (family := self._best(scripts[name]))
        ]
        others = {self._best({letter}) for letter in self._wanted - self._letters_of(MAIN_FONT)}
        return [*choices, MAIN_FONT, *(family for family in self._faces if family in others)]

    def _best(self, letters: set[str]) -> str | None:
        best, most = None, 0
        for family in self._faces:
            if (count := len(letters & self._letters_of(family))) > most:
                best, most = family, count
            if most == len(letters):
                break
        return best

    def _letters_of(self, family: str) -> set[str]:
        if family not in self._letters:
            codes = _codes(self._faces[family])
            self._letters[family] = {letter for letter in self._wanted if ord(letter) in codes}
        return self._letters[family]


def _codes(face: "FontInfo") -> dict[int, str]:
    try:
        with TTFont(face.path, fontNumber=face.index, lazy=True) as font:
            # The glyphs' names are slow to read, and not needed.
            font.setGlyphOrder([])
            return (font.getBestCmap() or {}) if _GLYPH_TABLES & {*font.keys()} else {}
    except Exception:
        # A damaged font can fail in any way, and must not keep the others from being used.
        return {}


def _region(text: str) -> str:
    """Japan, Korea, China and Taiwan draw many of the same characters differently."""
    if regex.search(r"[\p{Hiragana}\p{Katakana}]", text):
        return "JP"
    if regex.search(r"\p{Hangul}", text):
        return "KR"
    characters = "".join(regex.findall(r"\p{Han}", text))
    return max(_ENCODINGS, key=lambda region: len(characters.encode(_ENCODINGS[region], "ignore")))
