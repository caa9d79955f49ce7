"""People's own bots in a playtest: a class, or its name as module:Class."""

import inspect
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Self

from tinkertable.bots.levels import Bot
from tinkertable.common.errors import Mistake, quoted
from tinkertable.engine.game_files import Source, explained
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State


class BotFailed(Exception):
    pass


class BotUnfit(Mistake):
    pass


@dataclass(frozen=True)
class CustomBot:
    name: str
    #: Its file, its module's name, or the class itself.
    home: Source | str | type

    @classmethod
    def entered(cls, bot: str | type) -> Self:
        if isinstance(bot, type):
            guest = cls(bot.__name__, bot)
        else:
            module = bot.strip().rpartition(":")[0]
            path = module if module.casefold().endswith(".py") else f"{module}.py"
            guest = cls(bot.strip(), Source.read(path) if path == module or Path(path).is_file() else module)
        if not callable(getattr(guest.maker(), "choose", None)):
            raise Mistake(f"The bot {quoted(guest.name)} must be a class with a method choose(self, state).")
        return guest

    def seated(self, seed: int) -> Bot:
        """Makes the bot, passing it the seed if its constructor takes one."""
        maker = self.maker()
        try:
            return _Seated(
                self.name, maker(seed=seed) if "seed" in inspect.signature(maker).parameters else maker(), seed
            )
        except Exception as error:
            raise BotUnfit(f"The bot {quoted(self.name)} cannot be made: {explained(error)}") from error

    def maker(self) -> Any:
        home = self.home
        if isinstance(home, type):
            return home
        try:
            module = home.module() if isinstance(home, Source) else import_module(home)
        except (ImportError, TypeError, ValueError) as error:
            raise Mistake(f"The bot {quoted(self.name)} cannot be found: {error}.") from None
        return getattr(module, self.name.rpartition(":")[2], None)


class _Seated(Bot):
    """It hands the guest only a guess, as the built-in bots get, and does not trust its answer."""

    def __init__(self, name: str, guest: Any, seed: int) -> None:
        self._name, self._guest, self._rng = name, guest, Rng(seed)

    def choose(self, state: State) -> int:
        guess = state.guess(state.actor, self._rng)
        try:
            action = self._guest.choose(guess)
        except Exception as error:
            raise BotFailed(f"The bot {quoted(self._name)} raised {explained(error)}") from error
        try:
            if action in state.legal_actions():
                return int(action)
            if not state.game.lists_every_action:
                return state.parse(state.action_name(action))
        except Exception as error:
            raise BotFailed(f"The bot {quoted(self._name)} chose {quoted(action)}. {error}") from error
        raise BotFailed(f"The bot {quoted(self._name)} chose {quoted(action)}, which is not among legal_actions().")
