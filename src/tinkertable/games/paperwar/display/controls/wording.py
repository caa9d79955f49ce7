"""The rules' refusals are worded for typed actions. The sheet shows neither units' numbers nor coordinates."""

import re

_POINT = r"-?[\d.]+,-?[\d.]+\d|-?[\d.]+,\d"
_REWORDINGS = (
    (r" Add, for example, .*", ""),
    (r"\b(inside|on) u\d+\b", r"\1 another unit"),
    (r" u\d+\b", ""),
    (rf"\bAt (?:{_POINT}),", "There,"),
    (rf"\bat (?:{_POINT})", "there"),
    (rf"\bnext to (?:{_POINT})", "next to the first"),
)


def on_the_screen(refusal: str) -> str:
    for pattern, words in _REWORDINGS:
        refusal = re.sub(pattern, words, refusal)
    return refusal
