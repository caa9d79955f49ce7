"""Tables as people save them. `engine.rows` is the way in, and this module has what every step does to a word."""

import re
import unicodedata

#: Invisible, but part of the spelling of emoji and of some scripts.
_JOINERS = "\u200c\u200d"
_BLANKS = {"", "-", "–", "—", "none", "n/a"}


def tidied(cell: object) -> str:
    """Without stray spaces or invisible characters."""
    text = unicodedata.normalize("NFC", "" if cell is None else str(cell))
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    kept = (letter for letter in text if letter.isspace() or letter.isprintable() or letter in _JOINERS)
    return " ".join("".join(kept).split()).strip(f" {_JOINERS}")


def plain(word: str) -> str:
    """Only the letters and digits, in one case, for telling whether two words are the same."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", word).casefold())


def is_blank(text: str) -> bool:
    return text.strip().casefold() in _BLANKS
