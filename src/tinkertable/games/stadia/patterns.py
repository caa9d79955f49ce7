"""Moves and set-up rows as people write them in house rules."""

import re

from tinkertable.common.errors import listed, quoted, suggestion
from tinkertable.games.stadia.elements import ELEMENTS

_WAYS = {
    "straight": ((1, 0), (-1, 0), (0, 1), (0, -1)),
    "diagonal": ((1, 1), (1, -1), (-1, 1), (-1, -1)),
    "knight": tuple((x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)),
}


def tidy_moves(text: str) -> str:
    moves = []
    for part in re.split(r"[,;]|\bor\b(?!\s*[1-7]\s*$)", text.casefold()):
        if move := re.fullmatch(r"([1-7]) *(straight|diagonal)(?:ly)?|knight", part.strip()):
            moves.append(f"{move[1]} {move[2]}" if move[1] else "knight")
        else:
            raise ValueError(f"cannot have {quoted(part.strip())}. List moves such as: 2 straight, 1 diagonal, knight.")
    return ", ".join(dict.fromkeys(moves))


def jumps_of(moves: str) -> list[tuple[int, int]]:
    """The (files, ranks) of each jump, from text that `tidy_moves` gave."""
    jumps = []
    for move in moves.split(", "):
        far, _, way = move.rpartition(" ")
        jumps += [(files * int(far or 1), ranks * int(far or 1)) for files, ranks in _WAYS[way]]
    return jumps


def moves_in_words(moves: str) -> str:
    return listed(moves.replace("knight", "like a chess knight").split(", "), "or")


def tidy_row(text: str) -> str:
    words = ["wind" if word == "air" else word for word in re.findall(r"\w+", text.casefold())]
    for word in words:
        if word not in ELEMENTS:
            raise ValueError(f"names {quoted(word)}, which is no element. {suggestion(word, ELEMENTS)}")
    if len(words) != 8:
        raise ValueError(f"must name 8 elements, not {len(words)}.")
    return " ".join(words)
