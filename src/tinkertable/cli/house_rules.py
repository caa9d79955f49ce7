"""The flags that choose a game and its house rules."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tinkertable.cli import completion
from tinkertable.common.errors import InvalidOption, quoted

if TYPE_CHECKING:
    from tinkertable.engine.game import Game
    from tinkertable.engine.records import Record

GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help="A name from `tinkertable games`, or a game's .game or .py file.",
        autocompletion=completion.game_names,
    ),
]
GameFiles = Annotated[
    list[Path] | None,
    typer.Option("--game", metavar="FILE", help="A game's .game or .py file, to add to those installed."),
]
PresetFlag = Annotated[
    str | None, typer.Option("--preset", metavar="P", help="Start from a preset.", autocompletion=completion.presets)
]
RulesFlag = Annotated[Path | None, typer.Option("--rules", metavar="FILE", help="Load saved house rules.")]
SetFlag = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help="Change one option. `tinkertable options GAME` lists them.",
        autocompletion=completion.option_keys,
    ),
]


def chosen_game(
    name: str,
    preset: str | None,
    rules: Path | None,
    settings: list[str] | None,
    under: Game | Record | str | None = None,
) -> Game:
    """The house rules of a game or record `under` it come first, then the preset, the file, and each `--set`."""
    from tinkertable.engine.game import Game
    from tinkertable.engine.records import HouseRules, Record
    from tinkertable.engine.registry import named_or_in_file
    from tinkertable.options.values import changes_in, flattened, with_paths

    game_type, values = named_or_in_file(name), dict[str, Any]()
    for layer in (
        changes_in(under.options) if isinstance(under, Game) else {},
        under.options if isinstance(under, Record) and under.game == game_type.name else {},
        {} if preset is None else game_type.preset_named(preset).options,
        {} if rules is None else HouseRules.read(rules).options_for(game_type.name),
    ):
        values |= flattened(game_type.options_class, layer)
    for setting in settings or []:
        values |= with_paths(game_type.options_class, _setting(setting))
    game = game_type(values)
    for notice in game.notices:
        print(f"Notice: {notice}", file=sys.stderr)
    return game


def saved_start(rules: Path | None) -> str | None:
    """The position in a file of house rules, if it has one."""
    from tinkertable.engine.records import HouseRules

    return None if rules is None else HouseRules.read(rules).start


def _setting(text: str) -> dict[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise InvalidOption(f"--set takes KEY=VALUE, and {quoted(text)} has no “=”.")
    return {key: value}
