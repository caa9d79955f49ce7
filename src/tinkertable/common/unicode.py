"""Text in any script: its direction, and its letters as a reader counts them."""

from collections.abc import Iterable
from textwrap import wrap
from unicodedata import east_asian_width

import regex

_ISOLATE = regex.compile("[\u2066-\u2068][^\u2066-\u2069]*\u2069")
_RTL = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_STRONG = regex.compile(rf"(?P<rtl>{_RTL.pattern})|\p{{Bidi_Class=L}}")


def graphemes(text: str) -> list[str]:
    """Each letter with its accents, and each emoji whole."""
    return regex.findall(r"\X", text)


def is_right_to_left(text: str) -> bool:
    """The first letter decides, as in Unicode's bidirectional algorithm. An isolated name does not count."""
    first = _STRONG.search(_ISOLATE.sub("", text))
    return bool(first and first["rtl"])


def isolated(name: str) -> str:
    """A name for use in a sentence. Invisible marks keep a right-to-left name's digits and punctuation with it."""
    return f"\u2068{name}\u2069" if _RTL.search(name) else name


def with_names_isolated(phrase: str, names: Iterable[str]) -> str:
    """For a phrase such as "A and B". One with other right-to-left words besides the names is isolated whole."""
    found = [name for name in names if name in phrase and _RTL.search(name)]
    marked = regex.sub(r"\L<names>", lambda name: isolated(name[0]), phrase, names=found) if found else phrase
    return isolated(phrase) if _RTL.search(_ISOLATE.sub("", marked)) else marked


def line_of(text: str, line: str) -> str:
    """A line cut from `text`. An invisible mark gives it the text's direction, where its own would differ."""
    rtl = is_right_to_left(text)
    return line if is_right_to_left(line) == rtl else ("\u200f" if rtl else "\u200e") + line


def wrapped(text: str, columns: int) -> list[str]:
    """Lines that never part a letter from its accents. An East Asian letter takes two columns."""
    letters = graphemes(regex.sub(r"[ \t\r\n]+", " ", text))
    bare = "".join(letter[0] for letter in letters)
    wide = sum(east_asian_width(letter) in "WF" for letter in bare)
    lines, end = [], 0
    for line in wrap(bare, max(1, columns * len(bare) // (len(bare) + wide or 1))):
        end = bare.index(line, end) + len(line)
        lines.append(line_of(text, "".join(letters[end - len(line) : end])))
    return lines
