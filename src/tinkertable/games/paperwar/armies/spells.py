"""The spell list, which the rulebook lacks. Red burns, Blu protects and hinders, and Yelo is quick."""

from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator

from tinkertable.common.errors import RowMistake, quoted
from tinkertable.games.paperwar.armies.numbers import distance_in
from tinkertable.games.paperwar.armies.specials import COLOUR_SPELLINGS
from tinkertable.options.declarations import Row, column, option, short_name
from tinkertable.options.sheets import plain

Effect = Literal["damage", "bolt", "freeze", "heal", "shield", "haste", "blast", "teleport"]
Inches = Annotated[float, BeforeValidator(distance_in)]

_IN_WORDS = {
    "damage": "{amount} damage to an enemy in clear sight",
    "bolt": "{amount} damage to an enemy, over any obstacle",
    "freeze": "An enemy in clear sight can do nothing in its next turn",
    "heal": "Removes {amount} damage from a friend, or from the caster",
    "shield": "Stops the next {amount} damage to a friend or the caster, until your next turn",
    "haste": "A friend that has moved, and has not acted, may move again",
    "blast": "{amount} damage to all within {radius:g} in of a point in clear sight, friend or foe",
    "teleport": "The caster jumps to a point, over any obstacle",
}


class SpellRow(Row):
    most_rows: ClassVar[int] = 40
    other_headings: ClassVar[Mapping[str, Sequence[str]]] = {"name": ("spell",), "colour": ("color", "magic", "school")}
    synonyms: ClassVar[Mapping[str, str]] = COLOUR_SPELLINGS
    distances: ClassVar[Sequence[str]] = ("range", "radius")

    name: Annotated[str, AfterValidator(short_name)] = column("Name")
    colour: Literal["red", "blu", "yelo"] = column("Colour")
    cost: int = column("Cost", low=0, high=999)
    effect: Effect = column("Effect")
    amount: int = option(0, "Amount", "The damage that it does, removes or stops.", low=0, high=999)
    range: Inches = column("Range", "In inches.", low=0, high=60)
    radius: Inches = option(0, "Radius", "Of a blast, in inches.", low=0, high=60)

    @property
    def in_words(self) -> str:
        return _IN_WORDS[self.effect].format(amount=self.amount, radius=self.radius)

    @classmethod
    def check_together(cls, cells: Sequence[Mapping[str, str]], rows: Mapping[int, Self]) -> Iterator[RowMistake]:
        names = {""}
        for index, row in rows.items():
            if plain(row.name) in names:
                cause = f"each spell needs a name of its own, and {quoted(row.name)} is not one."
                yield RowMistake(index, "name", cause)
            names.add(plain(row.name))


def built_in() -> tuple[SpellRow, ...]:
    header, *lines = (
        files("tinkertable.games.paperwar").joinpath("data", "spells.tsv").read_text(encoding="utf-8").splitlines()
    )
    columns = header.lower().split("\t")
    return tuple(SpellRow.model_validate(dict(zip(columns, line.split("\t"), strict=True))) for line in lines)
