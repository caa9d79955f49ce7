"""Laying a game's options out as a form."""

from dataclasses import dataclass
from itertools import groupby

from tinkertable.engine.options import Options, OptionSpec, specs_of


@dataclass(frozen=True)
class Fieldset:
    title: str
    specs: list[OptionSpec]
    #: Set when the group is made of like groups, such as each piece's stats, which read best as a grid.
    rows: dict[str, list[OptionSpec]]


def fieldsets(options_class: type[Options]) -> list[Fieldset]:
    by_group: dict[str, list[OptionSpec]] = {}
    for spec in specs_of(options_class).values():
        by_group.setdefault(spec.titles[0] if len(spec.titles) > 1 else "Rulings", []).append(spec)
    return [Fieldset(title, specs, _rows(specs)) for title, specs in by_group.items()]


def _rows(specs: list[OptionSpec]) -> dict[str, list[OptionSpec]]:
    if any(len(spec.titles) != 3 for spec in specs):
        return {}
    rows = {title: [*row] for title, row in groupby(specs, lambda spec: spec.titles[1])}
    return rows if len({tuple(spec.titles[2] for spec in row) for row in rows.values()}) == 1 else {}
