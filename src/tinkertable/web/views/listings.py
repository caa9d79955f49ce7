"""A visitor's games, as the lists show them."""

import time
from collections import Counter
from functools import lru_cache
from typing import Any

from tinkertable.common.errors import Mistake, counted
from tinkertable.engine.game import PLAYERS_OPTION
from tinkertable.engine.registry import game_class
from tinkertable.options.declarations import specs_of
from tinkertable.tables.chat import unread
from tinkertable.tables.errors import NoSuchTable
from tinkertable.tables.service import TableService
from tinkertable.tables.stored.rows import Overview
from tinkertable.tables.stored.store import HeldTable
from tinkertable.tables.summary import Summary
from tinkertable.web.views.frames import viewer_at
from tinkertable.web.views.seat_bars import player_name
from tinkertable.web.views.templating import picture
from tinkertable.web.visitors import Visitor

#: Past either of these, the game's cover stands in for the position.
_MOST_STEPS_DRAWN, _LARGEST_THUMBNAIL = 2000, 200_000


def listings(service: TableService, visitor: Visitor, most: int, skip: int = 0) -> dict[str, Any]:
    """Up to `most` unfinished games and `most` finished ones, and whether there are more. None is replayed."""
    going, finished = (service.store.held_by(visitor.holders, over, most + 1, skip) for over in (False, True))
    return {
        "going": _listings(service, visitor, going[:most]),
        "finished": _listings(service, visitor, finished[:most]),
        "more": max(len(going), len(finished)) > most,
    }


def thumbnail(service: TableService, table_id: str, visitor: Visitor) -> str:
    overview, summary = service.overview(table_id)
    if summary.steps <= _MOST_STEPS_DRAWN and not overview.details.lobby:
        table = service.table(table_id)
        history, own = table.history, table.seats_of(visitor.holders)
        drawn = picture(table.named_game.draw(history.state.view(viewer_at(table, own)), min(own, default=0)))
        if len(drawn) <= _LARGEST_THUMBNAIL:
            return drawn
    return _cover(overview.game)


@lru_cache(maxsize=512)
def _cover(game: str) -> str:
    return picture(game_class(game)().cover())


def _listings(service: TableService, visitor: Visitor, held: list[HeldTable]) -> list[dict[str, Any]]:
    found = []
    for holding in held:
        try:
            found.append(_listing(*service.overview(holding.table_id), visitor))
        except NoSuchTable:
            pass
        except Mistake as mistake:
            # The table stays stored, and opens again if its missing game is installed.
            found.append({"id": holding.table_id, "problem": str(mistake), "yours": False})
    return found


def _listing(table: Overview, summary: Summary, visitor: Visitor) -> dict[str, Any]:
    game, details = game_class(table.game), table.details
    own = [number for number, seat in enumerate(table.seats) if seat.answers_to(visitor.holders)]
    players = [player_name(table.seats, own, seat) for seat in range(len(table.seats))]
    groups = [name if count == 1 else f"{name} ×{count}" for name, count in Counter(players).items()]
    due = table.deadline if details.clock and details.clock.running in own else None
    specs = [spec for key, spec in specs_of(game.options_class).items() if key != PLAYERS_OPTION]
    changes = sum(table.options.get(spec.key, spec.default) != spec.default for spec in specs)
    messages = max((unread(table.chat, table.seats[seat].read) for seat in own), default=0)
    return {
        "id": table.id,
        "problem": None,
        "version": table.version,
        "title": game.title,
        "players": "Sharing this screen" if len(own) == len(players) else " vs ".join(groups),
        "rules": counted(changes, "house rule") if changes else "",
        "status": _status(table, summary, own)
        + (f" · {_span(due - time.time()) or 'under a minute'} left" if due else ""),
        "yours": any(seat in own for seat in summary.awaited),
        "messages": counted(messages, "new message") if messages else "",
        "when": ago(table.updated),
        "for_good": not summary.online or (bool(details.lobby) and details.host in visitor.holders),
    }


def _status(table: Overview, summary: Summary, own: list[int]) -> str:
    asked, offer = any(seat in own for seat in summary.awaited), table.details.offer
    if table.details.lobby:
        return "Sit down to begin" if asked else "Waiting for the others to sit down"
    return f"Answer the {offer.kind}" if offer and asked and offer.agreed[0] not in own else summary.status_for(own)


def ago(when: float) -> str:
    return f"{span} ago" if (span := _span(time.time() - when)) else "just now"


def _span(seconds: float) -> str:
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := seconds / length) >= 1:
            return counted(round(count), unit)
    return ""
