"""Finding games by name. Built-in games and plug-ins alike are entry points, and a file can be added to them."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tinkertable.common.errors import UnknownGame, quoted, suggestion

if TYPE_CHECKING:
    from tinkertable.engine.game import Game

GROUP = "tinkertable.games"
NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
#: Files whose games this process and its children know by name.
FILES = "TINKERTABLE_GAMES"


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=GROUP)}


@cache
def _games_in(files: str) -> dict[str, type[Game]]:
    return {game.name: game for game in map(game_in_file, filter(None, files.split(os.pathsep)))}


def add_file(path: str) -> type[Game]:
    game = game_in_file(path)
    os.environ[FILES] = os.pathsep.join([os.environ.get(FILES, ""), str(Path(path).absolute())])
    return game


def games() -> list[str]:
    """The names of the installed games."""
    return sorted({*_entries(), *_games_in(os.environ.get(FILES, ""))})


def game_class(name: str) -> type[Game]:
    """By name alone, so it is safe for a name from a visitor. An entry point names a class, or its module."""
    from tinkertable.engine.game import Game

    key = name.strip().casefold()
    if brought := _games_in(os.environ.get(FILES, "")).get(key):
        return brought
    if (entry := _entries().get(key)) is None:
        raise UnknownGame(f"There is no game called {quoted(name)}. {suggestion(name, games())}")
    target = entry.load()
    for found in [target, *vars(target).values()]:
        if isinstance(found, type) and issubclass(found, Game) and getattr(found, "name", None) == entry.name:
            return found
    raise UnknownGame(f"{entry.value} holds no game called {quoted(entry.name)}.")


def game_in_file(path: str) -> type[Game]:
    """The last game class that the file defines."""
    from tinkertable.engine.game import Game
    from tinkertable.engine.game_files import Source

    module = Source.read(path).module()
    classes = [one for one in vars(module).values() if isinstance(one, type) and one.__module__ == module.__name__]
    found = [one for one in classes if issubclass(one, Game)]
    if not found:
        raise UnknownGame(f"{path} holds no game. It needs a subclass of tt.Game, as `tinkertable new` writes one.")
    game, name = found[-1], getattr(found[-1], "name", None)
    if not isinstance(name, str) or not NAME.fullmatch(name) or name in _entries():
        raise UnknownGame(f'{game.__name__} needs a name of its own, in small letters, such as: name = "mygame"')
    if not hasattr(game, "state_class"):
        raise UnknownGame(f"{game.__name__} needs a state_class: the subclass of tt.State that holds its rules.")
    return game


def named_or_in_file(name: str | os.PathLike[str]) -> type[Game]:
    """A game by name or by path. Only the command line and the Python API may give paths."""
    text = os.fspath(name)
    return game_in_file(text) if text.casefold().endswith(".py") else game_class(text)


def load(name: str | os.PathLike[str], options: Mapping[str, Any] | None = None, preset: str | None = None) -> Game:
    """A game, by name or from a .py file, with `options` laid over its preset. A table may be a file's path."""
    from tinkertable.options.values import with_paths

    game_type = named_or_in_file(name)
    game = game_type(with_paths(game_type.options_class, {} if options is None else options), preset)
    for notice in game.notices:
        warnings.warn(notice, stacklevel=2)
    return game


def loaded(game: Game | str) -> Game:
    return load(game) if isinstance(game, str | os.PathLike) else game
