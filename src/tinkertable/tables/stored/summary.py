"""How a table stands. It is stored beside the game, so that a list of games need not replay any."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from tinkertable.tables.table import Table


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

    @classmethod
    def of(cls, table: Table) -> Summary:
        history, actor, deciding = table.history, table.history.actor, None
        name, outcome = "" if actor is None or actor < 0 else table.name_of(actor), history.outcome
        if actor is None:
            status = history.result(table.names)
        elif actor in table.people and not table.problem:
            status, deciding = f"Waiting for {name}", actor
        else:
            status = f"{name} is thinking…" if table.awaits_bot else "Stopped, unfinished"
        winners = outcome.winners if outcome else ()
        return cls(status, deciding, name, tuple(table.awaited), table.online, len(history.steps), winners)

    def status_for(self, own: Collection[int]) -> str:
        if self.winners and len(own) == 1:
            return "You won" if {*own} <= {*self.winners} else "You lost"
        if self.deciding not in own:
            return self.status
        return f"{self.seat_name} to play" if len(own) > 1 else "Your turn"
