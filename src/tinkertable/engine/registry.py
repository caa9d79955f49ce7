"""Finding games by name. Built-in games and plug-ins alike are entry points, and a file can be added to them.

A game that is written as text also has an address, such as "duel~3f9c…", which names that very text.
"""

from __future__ import annotations

import os
import re
import unicodedata
import warnings
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from hashlib import sha256
from importlib import import_module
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
#: The workshop stands on the engine, so it is found by name, as a game is.
_WORKSHOP = "tinkertable.workshop"
#: A site puts its database's way to find a text by its digest here.
text_finders: list[Callable[[str], str | None]] = []


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=GROUP)}


@cache
def _games_in(files: str) -> dict[str, type[Game]]:
    return {game.name: game for game in map(game_in_file, filter(None, files.split(os.pathsep)))}


def add_file(path: str) -> type[Game]:
    game = game_in_file(path)
    if game.name in _entries():
        raise UnknownGame(f"There is already a game called {game.name}. Give {Path(path).name} another name.")
    os.environ[FILES] = os.pathsep.join([os.environ.get(FILES, ""), str(Path(path).absolute())])
    return game


def games() -> list[str]:
    """The names of the installed games."""
    return sorted({*_entries(), *_games_in(os.environ.get(FILES, ""))})


def game_class(name: str) -> type[Game]:
    """By name alone, so it is safe for a name from a visitor. An entry point names a class, or its module."""
    from tinkertable.engine.game import Game

    key = name.strip().casefold()
    if "~" in key:
        return _game_at(key)
    if brought := _games_in(os.environ.get(FILES, "")).get(key):
        return brought
    if (entry := _entries().get(key)) is None:
        raise UnknownGame(f"There is no game called {quoted(name)}. {suggestion(name, games())}")
    target = entry.load()
    for found in [target, *vars(target).values()]:
        if isinstance(found, type) and issubclass(found, Game) and getattr(found, "name", None) == entry.name:
            return found
    raise UnknownGame(f"{entry.value} holds no game called {quoted(entry.name)}.")


def as_a_name(words: str) -> str:
    plain = unicodedata.normalize("NFKD", words.casefold()).encode("ascii", "ignore").decode()
    letters = re.sub(r"[^a-z0-9-]+", "_", plain)
    return letters.lstrip("0123456789_-")[:40].rstrip("_-") or "game"


def name_in(address: str) -> str:
    return address.partition("~")[0]


def digest_of(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:24]


def exact_address(game: Game | type[Game]) -> str:
    """It finds the same rules for as long as a site keeps them, even if their file is edited."""
    return game.name if game.source is None else f"{game.name}~{digest_of(game.source)}"


def game_in_text(text: str, name: str = "") -> type[Game]:
    """A text is data, so this is safe for a visitor's."""
    make = import_module(f"{_WORKSHOP}.game").game_in_text
    name = as_a_name(name_in(name)) if name else make(text).name
    game: type[Game] = make(text, name, f"{name}~{digest_of(text)}")
    return game


@lru_cache(maxsize=64)
def _game_at(address: str) -> type[Game]:
    name, _, digest = address.partition("~")
    is_well_formed = NAME.fullmatch(name) and re.fullmatch("[0-9a-f]{24}", digest)
    if (text := text_finders[-1](digest) if is_well_formed and text_finders else None) is None:
        raise UnknownGame("There is no game at this address.")
    return game_in_text(text, name)


def game_in_file(path: str) -> type[Game]:
    """The game in a .game file, or the last game class that a Python file defines."""
    if path.casefold().endswith(".game"):
        written: type[Game] = import_module(f"{_WORKSHOP}.files").game_in_file(path)
        return written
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
    return game_in_file(text) if text.casefold().endswith((".py", ".game")) else game_class(text)


def load(name: str | os.PathLike[str], options: Mapping[str, Any] | None = None, preset: str | None = None) -> Game:
    """A game, by name or from its file, with `options` laid over its preset. A table may be a file's path."""
    from tinkertable.options.values import with_paths

    game_type = named_or_in_file(name)
    game = game_type(with_paths(game_type.options_class, {} if options is None else options), preset)
    for notice in game.notices:
        warnings.warn(notice, stacklevel=2)
    return game


def loaded(game: Game | str) -> Game:
    return load(game) if isinstance(game, str | os.PathLike) else game
