"""Laying a game's options out as a form."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import Any, cast

from tinkertable.common.errors import InvalidPosition
from tinkertable.engine.game import PLAYERS_OPTION, Game
from tinkertable.engine.records import LONGEST_RULES_NAME
from tinkertable.options.components import table_in
from tinkertable.options.declarations import Options, OptionSpec, specs_of
from tinkertable.options.layouts import LONGEST_SIDE, Layout, Placing
from tinkertable.options.values import changes_in, flattened, values_of
from tinkertable.web.schemas.editors import Column, ComponentSpec, MapSpec
from tinkertable.web.views.templating import picture, rules_html


@dataclass(frozen=True)
class Fieldset:
    title: str
    specs: list[OptionSpec]
    #: Set when its subgroups all have the same options, such as each piece's stats. They are shown as a grid.
    rows: dict[str, list[OptionSpec]]


def house_rules_form(game: Game) -> dict[str, Any]:
    """What house_rules.html and the page around it need."""
    usual_start = None
    with suppress(InvalidPosition):
        usual_start = game.new_state().position()
    return {
        "game": game,
        "cover": picture(game.cover()),
        "rules": rules_html(game),
        "seats": game.seat_names(),
        "values": values_of(game.options),
        "presets": preset_values(type(game)),
        "defaults": _defaults_under_presets(type(game)),
        "fieldsets": fieldsets(game.options_class),
        "components": [spec for spec in specs_of(game.options_class).values() if spec.component_class],
        "usual_start": usual_start,
        "columns_of": columns_of,
        "component_spec": component_spec,
        "table_in": table_in,
        "longest_side": LONGEST_SIDE,
        "longest_name": LONGEST_RULES_NAME,
    }


def fieldsets(options_class: type[Options]) -> list[Fieldset]:
    by_group: dict[str, list[OptionSpec]] = {}
    for spec in specs_of(options_class).values():
        if not spec.component_class:
            title = spec.titles[0] if len(spec.titles) > 1 or spec.kind == "table" else "Rulings"
            by_group.setdefault(title, []).append(spec)
    return [Fieldset(title, specs, _rows(specs)) for title, specs in by_group.items()]


def _rows(specs: list[OptionSpec]) -> dict[str, list[OptionSpec]]:
    if any(len(spec.titles) != 3 for spec in specs):
        return {}
    rows = {title: [*row] for title, row in groupby(specs, lambda spec: spec.titles[1])}
    return rows if len({tuple(spec.titles[2] for spec in row) for row in rows.values()}) == 1 else {}


def preset_values(game_type: type[Game]) -> dict[str | None, dict[str, Any]]:
    """What each preset changes. The key None resets the options, except maps, tables and the number of players."""
    specs = specs_of(game_type.options_class)
    written = {key: spec.default for key, spec in specs.items() if not _is_map_or_table(spec) and key != PLAYERS_OPTION}
    return {None: written} | {name: changes_in(game_type(preset=name).options) for name in game_type.presets}


def _defaults_under_presets(game_type: type[Game]) -> dict[str, Any]:
    """The default of each option that any preset changes."""
    keys = {key for preset in game_type.presets.values() for key in flattened(game_type.options_class, preset.options)}
    return {
        key: spec.default for key, spec in specs_of(game_type.options_class).items() if key in keys or spec.is_keyed
    }


def _is_map_or_table(spec: OptionSpec) -> bool:
    return bool(spec.component_class or (spec.row_class and not spec.is_keyed))


def component_spec(spec: OptionSpec) -> ComponentSpec:
    component, for_maps = spec.component_class, None
    assert component is not None
    if issubclass(component, Layout):
        placing = cast(Placing, component.placing._asdict())
        for_maps = MapSpec(dict(component.terrain_kinds), list(component.drawn_as_lines), placing)
    built_in = [one.model_dump(mode="json") for one in component.built_in().values()]
    each_seat, field = spec.kind == "components", [*component.model_fields][-1]
    return ComponentSpec(spec.key, component.noun, each_seat, built_in, for_maps, field)


def columns_of(spec: OptionSpec) -> list[Column]:
    return [Column(one.key, one.title, one.help, one.kind, one.default, one.choices) for one in spec.columns]
