"""An army: a table in the rulebook's columns."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from tinkertable.engine.declarations import Component, Row, column, option, short_name, spec_of
from tinkertable.engine.errors import Mistake, RowMistake, counted, quoted
from tinkertable.engine.files import read_json
from tinkertable.engine.rows import rows_in
from tinkertable.engine.sheets import plain, tidied
from tinkertable.games.paperwar.lineage import Lineage
from tinkertable.games.paperwar.specials import EXAMPLES, LONGEST_DISTANCE, Specials, numbers_in, specials_in

MOST_ATTACKS = 8


def _name(name: str) -> str:
    if not plain(name):
        raise ValueError("a name needs a letter or a digit.")
    return short_name(name)


def _move(text: object) -> object:
    numbers = numbers_in(str(text)) or [0]
    return round(numbers[0], 2) if len(numbers) == 1 else text


def _attack(text: str) -> str:
    attacks = numbers_in(text)
    if len(attacks) > MOST_ATTACKS or any(not attack.is_integer() or attack > 999 for attack in attacks):
        raise ValueError(f"it must be up to {MOST_ATTACKS} whole numbers below 1,000, not {quoted(text)}.")
    return text


def _range(text: str) -> str:
    ranges = numbers_in(text)
    if any(inches > LONGEST_DISTANCE for inches in ranges):
        raise ValueError(f"a range is at most {LONGEST_DISTANCE} inches.")
    # What a spreadsheet made of a fraction is put back. Without commas, 3 and 1/2 would next be read as 3½.
    return ", ".join(map(in_inches, ranges)) or "-"


def _special(text: str) -> str:
    specials_in(text)
    return text


def _is_json(content: bytes | str) -> bool:
    start = content[:200]
    letters = re.sub(r"[^!-~]", "", start.decode("latin-1") if isinstance(start, bytes) else start)
    return letters.startswith(("{", "[{"))


def in_inches(inches: float) -> str:
    return {0.25: "1/4", 0.5: "1/2", 0.75: "3/4"}.get(inches, f"{round(inches, 2):g}")


class UnitRow(Row):
    most_rows: ClassVar[int] = 120
    other_headings: ClassVar[Mapping[str, Sequence[str]]] = {
        "name": ("name/picture", "unit"),
        "build": ("build/upgrade", "built by", "builder"),
        "move": ("move(in.)", "movement", "speed"),
        "health": ("hp",),
        "attack": ("attacks", "damage"),
        "range": ("range(in.)", "ranges"),
        "special": ("specials",),
    }

    name: Annotated[str, AfterValidator(_name)] = column("Name")
    build: str = column("Build(B)/Upgrade(U)", "B and its builder, or U and what it is upgraded from.")
    cost: int = column("Cost", low=0, high=9999)
    move: Annotated[float, BeforeValidator(_move)] = column("Move", "In inches. 0 makes it a building.", low=0, high=60)
    health: int = column("Health", low=1, high=9999)
    attack: Annotated[str, AfterValidator(_attack)] = option("-", "Attack(s)", "One number for each attack.")
    range: Annotated[str, AfterValidator(_range)] = option("-", "Range", "In inches, for each attack.")
    special: Annotated[str, AfterValidator(_special)] = option("-", "Special")

    @model_validator(mode="before")
    @classmethod
    def _one_range_for_each_attack(cls, row: Any) -> Any:
        """Beside two attacks, "3 1/2" is two ranges."""
        attacks, ranges = (
            str(row.get(key, "")).split() if isinstance(row, dict) else [] for key in ("attack", "range")
        )
        if len(attacks) == len(ranges) > 1 and all(re.fullmatch(r"\d+(/\d+)?", word) for word in ranges):
            return row | {"range": ", ".join(ranges)}
        return row

    @property
    def attacks(self) -> list[int]:
        return [int(attack) for attack in numbers_in(self.attack) if attack]

    @property
    def ranges(self) -> list[float]:
        return numbers_in(self.range)

    @property
    def specials(self) -> Specials:
        return specials_in(self.special)

    @classmethod
    def check_together(cls, rows: Sequence[Self]) -> None:
        for index, row in enumerate(rows):
            attacks, ranges = len(row.attacks), len(row.ranges)
            if attacks and ranges not in (1, attacks):
                has = f"{counted(attacks, 'attack')} and {counted(ranges, 'range')}"
                raise RowMistake(index, "range", f"it has {has}. Give each attack a range.")
        Lineage(rows)


class Army(Component):
    noun: ClassVar[str] = "army"

    units: tuple[UnitRow, ...] = column(
        "Units", f"B names a unit's builder, and U what it is upgraded from. Specials: {', '.join(EXAMPLES)}."
    )

    @classmethod
    @cache
    def built_in(cls) -> Mapping[str, Self]:
        folder = files(__package__)
        return {key: cls.read(folder.joinpath(f"{key}.tsv").read_bytes())[0] for key in ("stick-guy", "pakman")}

    @classmethod
    def read(cls, content: Any) -> tuple[Self, list[str]]:
        """An army with no name of its own is named after the character that it starts with."""
        if isinstance(content, cls):
            return content, []
        if isinstance(content, bytes | str) and _is_json(content):
            content = read_json(content)
        name = ""
        if isinstance(content, Mapping):
            if "units" not in content:
                raise Mistake("An army is a table, or an object with its name and its units.")
            name, content = tidied(str(content.get("name") or "")[:50]), content["units"]
        rows, notices = rows_in(spec_of(cls, "units"), content)
        return cls(name=name or rows[Lineage(rows).worker].name, units=tuple(rows)), notices
