"""The figures that people own."""

import csv
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator

from tinkertable.common.errors import listed
from tinkertable.games.stadia.elements import ELEMENTS
from tinkertable.options.declarations import Row, column, short_name

Element = Literal["magic", "water", "fire", "tech", "wind", "earth", "life", "undead"]
MOST_FIGURES = 500


class Figure(Row):
    most_rows: ClassVar[int] = MOST_FIGURES
    other_headings: ClassVar[Mapping[str, Sequence[str]]] = {
        "name": ("figure", "skylander", "character", "figure name"),
        "element": ("type",),
        "attack": ("atk", "att", "power", "strength"),
        "defense": ("defence", "def", "armor", "armour"),
        "speed": ("spd", "agility"),
        "luck": ("lck",),
    }
    synonyms: ClassVar[Mapping[str, str]] = {"air": "wind"}
    sieve: ClassVar[str | None] = "element"

    name: Annotated[str, AfterValidator(short_name)] = column("Name")
    element: Element = column("Element")
    attack: int = column("Attack", low=0, high=999)
    defense: int = column("Defense", low=0, high=999)
    speed: int = column("Speed", low=0, high=999)
    luck: int = column("Luck", low=0, high=999)


def built_in() -> tuple[Figure, ...]:
    rows = csv.DictReader(files(__package__).joinpath("data", "roster.csv").read_text(encoding="utf-8").splitlines())
    return tuple(Figure.model_validate(row | {"element": row["element"].lower()}) for row in rows)


def numbered(roster: tuple[Figure, ...]) -> tuple[Figure, ...]:
    """Friends pool their figures, so later copies of a name become "Spyro 2" and so on."""
    given = {figure.name.casefold() for figure in roster}
    used: set[str] = set()
    figures = []
    for figure in roster:
        name, copy = figure.name, 1
        while name.casefold() in used or (copy > 1 and name.casefold() in given):
            copy += 1
            name = f"{figure.name[:36].rstrip()} {copy}"
        used.add(name.casefold())
        figures.append(figure.model_copy(update={"name": name}))
    return tuple(figures)


def shortfall(roster: Sequence[Figure], size: str) -> str | None:
    counts = {element: sum(figure.element == element for figure in roster) for element in ELEMENTS}

    def short_of(needed: int) -> str:
        return listed(f"{element.capitalize()} has {count}" for element, count in counts.items() if count < needed)

    needed = 4 if size == "big" else 2
    if not short_of(needed):
        return None
    problem = f"The {size} game needs {needed} figures of each element, but in this roster {short_of(needed)}."
    if size == "small":
        return problem
    if short_of(2):
        return f"{problem} The small game, which needs 2 of each, would not work either."
    return f"{problem} The small game would work: set size to small."
