"""How a table stands. It is stored beside the game, so that a list of games need not replay any."""

from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class Summary:
    #: What a spectator is told.
    status: str
    #: The person who is to decide, and their name.
    deciding: int | None
    seat_name: str
    awaited: tuple[int, ...]
    online: bool
    steps: int
    winners: tuple[int, ...] = ()

    def status_for(self, own: Collection[int]) -> str:
        if self.winners and len(own) == 1:
            return "You won" if {*own} <= {*self.winners} else "You lost"
        if self.deciding not in own:
            return self.status
        return f"{self.seat_name} to play" if len(own) > 1 else "Your turn"
