"""Who plays a seat, and how they prove it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from tinkertable.bots.custom import CustomBot
from tinkertable.bots.levels import LEVELS
from tinkertable.bots.served import served

HUMAN = "human"
PLAYERS = (HUMAN, *LEVELS)
#: The bot that plays on for someone who has left.
STAND_IN = "medium"


@dataclass(frozen=True)
class Invitation:
    #: The code is derived from this and the cookie of whoever made the invitation.
    salt: str
    digest: str
    expires: float | None = None
    #: The other players made it, because the seat was lost.
    by_others: bool = False


@dataclass(frozen=True)
class Seat:
    #: HUMAN, a bot's level, "trained" for a saved bot, or the name of one that was given to `serve`.
    player: str
    name: str = ""
    token_hash: str | None = None
    #: The browsers that act for it without the token.
    holders: tuple[str, ...] = ()
    invitation: Invitation | None = None
    #: Its person last came over the home network, and cannot play while that is closed.
    over_network: bool = False
    #: The number of the last message in the chat that its person has read.
    read: int = -1
    #: `ready` and `side` matter only in the lobby.
    ready: bool = True
    side: dict[str, Any] | None = None
    #: The text of a saved bot.
    saved_bot: str | None = None

    @property
    def plays_as(self) -> str:
        """A Python bot is gone once the site restarts without it."""
        is_here = (
            self.player in PLAYERS or self.saved_bot is not None or isinstance(served().get(self.player), CustomBot)
        )
        return self.player if is_here else STAND_IN

    @property
    def vacant(self) -> bool:
        return self.player == HUMAN and not self.holders and self.token_hash is None

    def answers_to(self, keys: Collection[str]) -> bool:
        """`keys` are a browser's holders, or a token's hash."""
        return self.token_hash in keys or any(map(keys.__contains__, self.holders))
