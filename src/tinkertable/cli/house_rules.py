"""The flags that choose a game and its house rules."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tinkertable.engine.errors import InvalidOption, quoted

if TYPE_CHECKING:
    from tinkertable.engine.game import Game

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A name from `tinkertable games`.")]
PresetFlag = Annotated[str | None, typer.Option("--preset", metavar="P", help="Start from a preset.")]
RulesFlag = Annotated[Path | None, typer.Option("--rules", metavar="FILE", help="Load saved house rules.")]
SetFlag = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one option. `tinkertable options GAME` lists them."),
]


def chosen_game(name: str, preset: str | None, rules: Path | None, settings: list[str] | None) -> Game:
    """The preset comes first, then the file, then each `--set`."""
    from tinkertable.engine.options import build_options, values_of
    from tinkertable.engine.records import HouseRules
    from tinkertable.engine.registry import game_class

    game_type = game_class(name)
    layers = [] if preset is None else [game_type.preset_named(preset).options]
    if rules is not None:
        layers.append(HouseRules.read(rules).options_for(game_type.name))
    layers += [_setting(setting) for setting in settings or []]
    return game_type(values_of(build_options(game_type.options_class, *layers)))


def _setting(text: str) -> dict[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise InvalidOption(f"--set takes KEY=VALUE, and {quoted(text)} has no “=”.")
    return {key: value}
