"""Laying a game's options out as a form."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from tinkertable.engine.declarations import Options, OptionSpec, specs_of
from tinkertable.engine.game import Game
from tinkertable.engine.options import changes_in, values_of


@dataclass(frozen=True)
class Fieldset:
    title: str
    specs: list[OptionSpec]
    #: Set when the group is made of like groups, such as each piece's stats, which read best as a grid.
    rows: dict[str, list[OptionSpec]]


def fieldsets(options_class: type[Options]) -> list[Fieldset]:
    by_group: dict[str, list[OptionSpec]] = {}
    for spec in specs_of(options_class).values():
        by_group.setdefault(spec.titles[0] if len(spec.titles) > 1 or spec.kind == "table" else "Rulings", []).append(
            spec
        )
    return [Fieldset(title, specs, _rows(specs)) for title, specs in by_group.items()]


def _rows(specs: list[OptionSpec]) -> dict[str, list[OptionSpec]]:
    if any(len(spec.titles) != 3 for spec in specs):
        return {}
    rows = {title: [*row] for title, row in groupby(specs, lambda spec: spec.titles[1])}
    return rows if len({tuple(spec.titles[2] for spec in row) for row in rows.values()}) == 1 else {}


def preset_values(game_type: type[Game]) -> dict[str | None, dict[str, Any]]:
    """What each preset's button fills in. It leaves a table that it says nothing about, which may be hours of work."""
    specs, filled = specs_of(game_type.options_class), {}
    for name in (None, *game_type.presets):
        options = game_type(preset=name).options
        changed = changes_in(options)
        filled[name] = {
            key: value for key, value in values_of(options).items() if specs[key].kind != "table" or key in changed
        }
    return filled


def columns_of(spec: OptionSpec) -> list[dict[str, Any]]:
    """For the table editor."""
    fields = ("key", "title", "help", "kind", "default", "low", "high", "choices")
    return [{name: getattr(column, name) for name in fields} for column in spec.columns]
