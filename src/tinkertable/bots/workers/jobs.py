"""What a worker does for a table. It is apart from the tables so that a worker need not load their storage."""

import secrets
import time
from typing import NamedTuple

from tinkertable.bots.custom import CustomBot
from tinkertable.bots.levels import LEVELS, bot_for_a_table
from tinkertable.bots.saved import SavedBot
from tinkertable.engine.state import State

#: The decisions in a run. A larger position has a longer turn, and gets longer runs.
_RUN = 4
_BYTES_FOR_ONE_MORE = 120
_LONGEST_RUN = 1.0
_THOUGHTS_IN_A_LONG_TURN = 8


class SavedText(NamedTuple):
    """It is read in the worker, since a large one would hold up the site."""

    text: str


#: A level, a saved bot, or somebody's own.
Player = str | SavedText | CustomBot


def warm_up() -> None:
    """Does nothing. A worker imports the engine in order to run it."""


def think(guess: State, who: Player, style: int, seconds: float) -> list[str]:
    """One decision, or a run of them from a long turn."""
    seat, game = guess.actor, guess.game
    each = seconds / _THOUGHTS_IN_A_LONG_TURN if game.table_style.has_long_turns else seconds
    if isinstance(who, CustomBot):
        player = who.seated(secrets.randbits(62))
    else:
        player = bot_for_a_table(who if isinstance(who, str) else SavedBot.loads(who.text), each, style)
    most = (
        _RUN + len(guess.key()) // _BYTES_FOR_ONE_MORE
        if game.table_style.has_long_turns and not game.has_secrets
        else 1
    )
    names: list[str] = []
    deadline = time.monotonic() + min(_LONGEST_RUN, seconds)
    while guess.actor == seat and len(names) < most and (not names or time.monotonic() < deadline):
        action = player.choose(guess)
        names.append(guess.action_name(action))
        guess.apply(action)
    return names


def suggest(guess: State, seconds: float) -> str:
    return guess.action_name(bot_for_a_table(LEVELS[-1], seconds / 2, 0).choose(guess))
