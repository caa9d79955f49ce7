"""A visitor's games, as the lists show them."""

import time
from collections import Counter
from contextlib import suppress
from typing import Any

from tinkertable.engine.errors import InvalidRecord, counted
from tinkertable.engine.options import changes_in
from tinkertable.engine.secrecy import UndeclaredSecret
from tinkertable.tables.errors import NoSuchTable
from tinkertable.tables.hall import Hall
from tinkertable.tables.store import Holding
from tinkertable.tables.table import Table
from tinkertable.web.frames import player_name, status, viewer_at
from tinkertable.web.templating import picture
from tinkertable.web.visitors import Visitor


def listings(hall: Hall, visitor: Visitor, most: int) -> dict[str, Any]:
    """So many unfinished games and so many finished, and whether there are more."""
    going, finished = (hall.store.held_by(visitor.holders, over, most + 1) for over in (False, True))
    return {
        "going": _listings(hall, visitor, going[:most]),
        "finished": _listings(hall, visitor, finished[:most]),
        "more": max(len(going), len(finished)) > most,
    }


def _listings(hall: Hall, visitor: Visitor, held: list[Holding]) -> list[dict[str, Any]]:
    found = []
    for holding in held:
        # A table whose game is not installed, or is refused, stays stored and comes back with the game.
        with suppress(InvalidRecord, UndeclaredSecret, NoSuchTable):
            found.append(_listing(hall.table(holding.table_id, holding.revision), visitor))
    return found


def _listing(table: Table, visitor: Visitor) -> dict[str, Any]:
    history, own, clock = table.history, table.seats_of(visitor.holders), table.clock
    players = [player_name(table, own, seat) for seat in range(len(table.seats))]
    groups = [name if count == 1 else f"{name} ×{count}" for name, count in Counter(players).items()]
    due = clock.deadline if clock and clock.running in own else None
    view = history.state.view(viewer_at(table, own))
    return {
        "id": table.id,
        "title": history.game.title,
        "players": "Sharing this screen" if len(own) == len(players) else " vs ".join(groups),
        "rules": counted(changes, "house rule") if (changes := len(changes_in(history.game.options))) else "",
        "status": _status(table, own) + (f" · {_span(due - time.time()) or 'under a minute'} left" if due else ""),
        "yours": any(seat in own for seat in table.awaited),
        "when": ago(table.updated),
        "picture": picture(history.game.cover() if table.lobby else history.game.draw(view, min(own, default=0))),
        "for_good": not table.online or (bool(table.lobby) and table.host in visitor.holders),
    }


def _status(table: Table, own: list[int]) -> str:
    asked = any(seat in own for seat in table.awaited)
    if table.lobby:
        return "Sit down to begin" if asked else "Waiting for the others to sit down"
    return (
        f"A {table.offer.kind} is offered"
        if table.offer and asked and table.offer.agreed[0] not in own
        else status(table, own)
    )


def ago(when: float) -> str:
    return f"{span} ago" if (span := _span(time.time() - when)) else "just now"


def _span(seconds: float) -> str:
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := seconds / length) >= 1:
            return counted(round(count), unit)
    return ""
