"""The bots that were given to `serve`, which a site offers beside the built-in ones."""

import json
import os
from functools import cache
from pathlib import Path

from tinkertable.bots.custom import CustomBot
from tinkertable.bots.levels import LEVELS, TRAINED
from tinkertable.bots.saved import SavedBot, is_a_saved_bots_path
from tinkertable.common.errors import Mistake, quoted
from tinkertable.engine.registry import games

#: It holds a JSON list, so that the site's other processes know them too.
_VARIABLE = "TINKERTABLE_BOTS"
_TAKEN = (*LEVELS, TRAINED, "human", "invited")


def serve_bots(given: list[str]) -> None:
    """Each is a saved bot's file, or module:Class."""
    for name, bot in _loaded(listed := json.dumps(given)).items():
        if isinstance(bot, SavedBot) and bot.game not in games():
            raise Mistake(f"The bot {quoted(name)} plays {quoted(bot.game)}, which the site lacks. Add it with --game.")
    os.environ[_VARIABLE] = listed


def served() -> dict[str, CustomBot | SavedBot]:
    """By name: the class's or the file's, in small letters."""
    return _loaded(os.environ.get(_VARIABLE, "[]"))


def served_for(game: str) -> list[str]:
    return [name for name, bot in served().items() if isinstance(bot, CustomBot) or bot.game == game]


@cache
def _loaded(listed: str) -> dict[str, CustomBot | SavedBot]:
    found: dict[str, CustomBot | SavedBot] = {}
    for given in json.loads(listed):
        is_saved = is_a_saved_bots_path(given)
        if not is_saved and ":" not in given:
            raise Mistake(f"--bot takes a saved bot's .json file or module:Class, not {quoted(given)}.")
        name = (Path(given).stem if is_saved else given.rpartition(":")[2]).strip().casefold()
        if name in _TAKEN or name in found:
            raise Mistake(f"A seat can already be given to {quoted(name)}, so {quoted(given)} needs another name.")
        found[name] = SavedBot.read(given) if is_saved else CustomBot.entered(given)
    return found
