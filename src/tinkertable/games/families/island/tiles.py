"""Tiles as data.

A tile has thirteen places for a space. a to f are the portals, clockwise from the east edge. g to l lie between them,
g between a and b, and m is the middle.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from itertools import pairwise
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator

from tinkertable.common.errors import RowMistake, quoted, suggestion
from tinkertable.options.declarations import Row, column, option, short_name
from tinkertable.options.sheets import plain

LETTERS = "abcdefghijklm"
#: In the order of `names.BACKS`.
MARKS = ("kanohi", "turaga", "key", "rahi1", "rahi2", "rahi3")
LANDING = ("Toa Landing", "landing", "a-g-m c-i-m e-k-m")
TEMPLE = ("Makuta's Temple", "temple", "a-b-c-d-e-f-a")
#: Where there is no Makuta to guard it, the middle of the Temple is a space like any other.
OPEN_TEMPLE = " a-m-d b-m-e c-m-f"


def links_in(paths: str) -> dict[int, set[int]]:
    links: dict[int, set[int]] = {}
    for path in re.sub(r"\s*[-–—]\s*", "-", paths.casefold()).replace(",", " ").split():
        if not re.fullmatch(r"[a-m](-[a-m])+", path):
            raise ValueError(f"{quoted(path)} is no path. Join letters from a to m, as in a-g-m.")
        for one, other in pairwise(map(LETTERS.index, path[::2])):
            links.setdefault(one, set()).add(other)
            links.setdefault(other, set()).add(one)
    return {place: others - {place} for place, others in sorted(links.items())}


def marks_in(tokens: str) -> list[tuple[int, int]]:
    """The (place, back) of each token that a tile is marked for."""
    marks = []
    for entry in re.sub(r"\s*([:+])\s*", r"\1", tokens.casefold()).replace(",", " ").split():
        letter, _, kinds = entry.partition(":")
        if len(letter) != 1 or letter not in LETTERS[6:] or not kinds:
            raise ValueError(f"{quoted(entry)} must be a letter from g to m and a token, as in g:key or m:rahi2+key.")
        for kind in kinds.split("+"):
            if kind not in MARKS:
                raise ValueError(f"{quoted(kind)} is no token. {suggestion(kind, MARKS)}")
            marks.append((LETTERS.index(letter), MARKS.index(kind)))
    return marks


def _paths(paths: str) -> str:
    links = links_in(paths)
    # The tile furthest out in any direction has three free edges in a row, so the island can never close.
    if any(all((edge + step) % 6 not in links for step in range(3)) for edge in range(6)):
        raise ValueError("it has three edges in a row without a portal (a to f), so it could close the island.")
    return paths


def _tokens(tokens: str) -> str:
    marks_in(tokens)
    return tokens


class TileRow(Row):
    most_rows: ClassVar[int] = 38
    lists: ClassVar[Sequence[str]] = ("tokens",)

    name: Annotated[str, AfterValidator(short_name)] = column("Name")
    region: Literal["fire", "water", "jungle", "desert", "caves", "ice"] = column("Region")
    paths: Annotated[str, AfterValidator(_paths)] = column(
        "Paths", "a to f are portals, g to l lie between, m is the middle."
    )
    tokens: Annotated[str, AfterValidator(_tokens)] = option("", "Tokens", "Such as g:kanohi m:rahi2+key.")

    @classmethod
    def check_together(cls, cells: Sequence[Mapping[str, str]], rows: Mapping[int, Self]) -> Iterator[RowMistake]:
        names = {plain(LANDING[0]), plain(TEMPLE[0]), ""}
        for index, row in rows.items():
            if plain(row.name) in names:
                yield RowMistake(
                    index, "name", f"each tile needs a name of its own, and {quoted(row.name)} is not one."
                )
            names.add(plain(row.name))
            if problem := _fault(links_in(row.paths), marks_in(row.tokens)):
                yield RowMistake(index, "tokens" if row.tokens else "paths", problem)


def _fault(links: dict[int, set[int]], marks: list[tuple[int, int]]) -> str:
    if stray := [place for place, _ in marks if place not in links]:
        return f"no path leads to {LETTERS[stray[0]]}."
    lairs = [place for place, back in marks if MARKS[back].startswith("rahi")]
    if len(lairs) != len(set(lairs)):
        return "a space holds at most one Rahi."
    reached = [min(links)]
    for place in reached:
        reached += [] if place in lairs else sorted(links[place] - set(reached))
    if cut_off := set(links) - set(reached):
        return f"there is no way to {LETTERS[min(cut_off)]} that passes no Rahi, so a Toa could be shut in."
    return ""


def built_in() -> tuple[TileRow, ...]:
    _, *lines = files(__package__).joinpath("data", "tiles.tsv").read_text(encoding="utf-8").splitlines()
    return tuple(
        TileRow.model_validate(dict(zip(TileRow.model_fields, line.split("\t"), strict=True))) for line in lines
    )
