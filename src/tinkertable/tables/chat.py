"""What is said at a table, and the names that people go by."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from tinkertable.common.errors import Mistake

LONGEST_NAME = 24
LONGEST_REMARK = 500
_KEPT = 200
#: Control characters and lone surrogates, which databases refuse.
_UNFIT = ("Cc", "Cs")
#: Bidirectional controls, which could reverse the text around a name.
_REVERSING = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))

#: "table" and "alert" are written by the site. Only an alert counts as an unread message.
Voice = Literal["player", "spectator", "table", "alert"]


@dataclass(frozen=True)
class Remark:
    number: int
    voice: Voice
    name: str
    text: str


def with_remark(chat: tuple[Remark, ...], voice: Voice, name: str, text: str) -> tuple[Remark, ...]:
    return (*chat[1 - _KEPT :], Remark(chat[-1].number + 1 if chat else 0, voice, name, text))


def unread(chat: tuple[Remark, ...], read: int) -> int:
    """How many messages and alerts have come since the one with that number."""
    return sum(remark.number > read and remark.voice != "table" for remark in chat)


def as_name(text: str) -> str:
    return _tidied(text, "A name", LONGEST_NAME)


def as_remark(text: str) -> str:
    if not (remark := _tidied(text, "A message", LONGEST_REMARK)):
        raise Mistake("The message is empty.")
    return remark


def _tidied(text: str, what: str, longest: int) -> str:
    if len(text := text.strip()) > longest:
        raise Mistake(f"{what} has at most {longest} characters, and this one has {len(text):,}.")
    fit = (" " if unicodedata.category(letter) in _UNFIT or letter in _REVERSING else letter for letter in text)
    return " ".join("".join(fit).split())
