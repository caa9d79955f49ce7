"""An army: a table in the rulebook's columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, model_validator

from tinkertable.common.errors import Mistake, RowMistake, quoted, some
from tinkertable.games.paperwar.armies.first_release import attack_as_stored
from tinkertable.games.paperwar.armies.lineage import Lineage, Links
from tinkertable.games.paperwar.armies.numbers import (
    attacks_in,
    attacks_listed,
    distance_in,
    in_inches,
    is_a_decimal,
    numbers_in,
    ranges_in,
)
from tinkertable.games.paperwar.armies.specials import EXAMPLES, Specials, has_bare_radius, specials_in
from tinkertable.options.declarations import Component, Row, column, option, short_name, spec_of
from tinkertable.options.rows import opened, rows_in
from tinkertable.options.sheets import is_blank, plain, tidied


def _name(name: str) -> str:
    if not plain(name):
        raise ValueError("a name needs a letter or a digit.")
    return short_name(name)


def _move(value: object) -> object:
    return 0 if isinstance(value, str) and is_blank(value) else distance_in(value)


def _attack(text: str) -> str:
    attacks_in(text)
    return text


def _range(text: str, row: ValidationInfo) -> str:
    attacks = len(attacks_in(row.data["attack"])) if "attack" in row.data else None
    # Without commas, 3 and 1/2 would be read back as 3½.
    return ", ".join(map(in_inches, ranges_in(text, attacks))) or "-"


def _special(text: str) -> str:
    specials_in(text)
    return text


class UnitRow(Row):
    most_rows: ClassVar[int] = 120
    other_headings: ClassVar[Mapping[str, Sequence[str]]] = {
        "name": ("name/picture", "unit", "unit name"),
        "build": ("build/upgrade", "built by", "builder"),
        "cost": ("price", "points", "pts"),
        "move": ("movement", "speed", "mov", "mv", "spd"),
        "health": ("hp", "hit points"),
        "attack": ("attacks", "damage", "atk", "att", "dmg"),
        "range": ("ranges", "reach", "rng"),
        "special": (
            "specials",
            "ability",
            "abilities",
            "special ability",
            "special abilities",
            "special rules",
            "traits",
        ),
    }
    distances: ClassVar[Sequence[str]] = ("move", "range")
    lists: ClassVar[Sequence[str]] = ("special",)

    name: Annotated[str, AfterValidator(_name)] = column("Name")
    build: str = column("Build(B)/Upgrade(U)", "B and its builder, or U and what it is upgraded from.")
    cost: int = column("Cost", low=0, high=9999)
    move: Annotated[float, BeforeValidator(_move), AfterValidator(lambda inches: round(inches, 2))] = column(
        "Move", "In inches. 0 makes it a building.", low=0, high=60
    )
    health: int = column("Health", low=1, high=9999)
    attack: Annotated[str, AfterValidator(_attack)] = option("-", "Attack(s)", "One number for each attack.")
    range: Annotated[str, AfterValidator(_range)] = option("-", "Range", "In inches, for each attack.")
    special: Annotated[str, AfterValidator(_special)] = option("-", "Special")

    @model_validator(mode="before")
    @classmethod
    def _one_range_for_each_attack(cls, row: Any) -> Any:
        """Beside two attacks, "3 1/2" is two ranges. So is "3,5", if the attacks are separated in the same way."""
        if not isinstance(row, dict) or not isinstance(row.get("attack"), str):
            return row
        has_bare_commas, ranges = re.search(r"\d,[1-9]", row["attack"]), str(row.get("range", ""))
        if is_a_decimal(row["attack"]) and not re.search(r"\d[\s,;]+\d", ranges):
            return row
        row = row | {"attack": attacks_listed(row["attack"])}
        for words in (ranges.split(), ranges.split(",") if has_bare_commas else []):
            if len(row["attack"].split()) == len(words) > 1 and all(
                re.fullmatch(r"\d+(/\d+)?", word) for word in words
            ):
                return row | {"range": ", ".join(words)}
        return row

    @property
    def attacks(self) -> list[int]:
        return attacks_in(self.attack)

    @property
    def ranges(self) -> list[float]:
        return numbers_in(self.range)

    @property
    def specials(self) -> Specials:
        return specials_in(self.special)

    @classmethod
    def as_first_stored(cls, cells: Mapping[str, str]) -> Mapping[str, str]:
        return {**cells, "attack": attack_as_stored(cells["attack"])} if "attack" in cells else cells

    @classmethod
    def check_together(cls, cells: Sequence[Mapping[str, str]], rows: Mapping[int, Self]) -> Iterator[RowMistake]:
        for index, row in rows.items():
            is_metric = any(cells[index].get(key, "").casefold().endswith(("cm", "mm")) for key in cls.distances)
            if is_metric and has_bare_radius(row.special):
                yield RowMistake(index, "special", "the row is not in inches, so write cm, mm or in after its radius.")
            if cells[index].get("attack") == "" and any(row.ranges) and not row.specials.transport:
                yield RowMistake(index, "attack", "it is empty, but the unit has a range. Give its attack, or write 0.")
        links = Links([row.get("name", "") for row in cells], [row.get("build", "") for row in cells])
        yield from links.mistakes
        if len(rows) == len(cells) and not links.mistakes:
            yield from Lineage([*rows.values()]).strays()


class Army(Component):
    noun: ClassVar[str] = "army"

    units: tuple[UnitRow, ...] = column(
        "Units", f"B names a unit's builder, and U what it is upgraded from. Specials: {', '.join(EXAMPLES)}."
    )

    @classmethod
    @cache
    def built_in(cls) -> Mapping[str, Self]:
        folder = files("tinkertable.games.paperwar") / "data"
        return {key: cls.read(folder.joinpath(f"{key}.tsv").read_bytes())[0] for key in ("stick-guy", "pakman")}

    @classmethod
    def read(cls, content: Any) -> tuple[Self, list[str]]:
        """An army with no name of its own is named after the character that it starts with."""
        if isinstance(content, cls):
            return content, []
        (content, notices), name = opened(content), ""
        if isinstance(content, Mapping):
            fields = {str(key).strip().casefold(): value for key, value in content.items()}
            if "units" not in fields:
                raise Mistake("An army is a table, or an object with its name and its units.")
            name, content = tidied(str(fields.pop("name", None) or "")[:50]), fields.pop("units")
            notices += [f"only its name and units were used, and not {some([*map(quoted, fields)])}."] if fields else []
        rows, more = rows_in(spec_of(cls, "units"), content)
        return cls(name=name or rows[Lineage(rows).worker].name, units=tuple(rows)), notices + more
