"""Finding games by name. Built-in games and plug-ins alike are entry points."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any

from tinkertable.engine.errors import UnknownGame, quoted, suggestion

if TYPE_CHECKING:
    from tinkertable.engine.game import Game

GROUP = "tinkertable.games"


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=GROUP)}


def games() -> list[str]:
    """The names of the installed games."""
    return sorted(_entries())


def game_class(name: str) -> type[Game]:
    """An entry point names a game's class, or the module that holds it."""
    from tinkertable.engine.game import Game

    entry = _entries().get(name.strip().casefold())
    if entry is None:
        raise UnknownGame(f"There is no game called {quoted(name)}. {suggestion(name, games())}")
    target = entry.load()
    for found in [target, *vars(target).values()]:
        if isinstance(found, type) and issubclass(found, Game) and getattr(found, "name", None) == entry.name:
            return found
    raise UnknownGame(f"{entry.value} holds no game called {quoted(entry.name)}.")


def load(name: str, options: Mapping[str, Any] | None = None, preset: str | None = None) -> Game:
    """A game under its preset, if any, with `options` laid over that. A table may be given as a file's path."""
    from tinkertable.engine.options import with_paths

    game_type = game_class(name)
    game = game_type(with_paths(game_type.options_class, {} if options is None else options), preset)
    for notice in game.notices:
        warnings.warn(notice, stacklevel=2)
    return game


def loaded(game: Game | str) -> Game:
    return load(game) if isinstance(game, str) else game
