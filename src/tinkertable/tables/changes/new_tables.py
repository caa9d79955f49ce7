"""New tables: for a program, for a browser, and as a rematch."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from tinkertable.common.errors import Mistake, quoted, suggestion
from tinkertable.engine.history import History
from tinkertable.storage.hashes import hashed
from tinkertable.tables.changes import lobby
from tinkertable.tables.changes.invitations import invitation
from tinkertable.tables.clocks import Clock, TimeControl
from tinkertable.tables.seats import HUMAN, PLAYERS, Seat
from tinkertable.tables.table import Table

#: A person at another device.
INVITED = "invited"


def with_tokens(
    history: History, players: Sequence[str], control: TimeControl | None = None
) -> tuple[Table, list[str | None]]:
    """A table for programs, and each person's token. Only the tokens' hashes are stored."""
    _check(history, players, PLAYERS)
    tokens = [secrets.token_urlsafe(24) if player == HUMAN else None for player in players]
    seats = [Seat(player, token_hash=token and hashed(token)) for player, token in zip(players, tokens, strict=True)]
    return Table(tuple(seats), history, clock=Clock.set(control, len(seats))).begun(), tokens


def at_a_browser(
    history: History,
    players: Sequence[str],
    holder: str,
    cookie: str,
    control: TimeControl | None = None,
    lots: bool = False,
) -> Table:
    """A table opened from a page. If any seat is invited, it begins as a lobby."""
    _check(history, players, (*PLAYERS, INVITED))
    seats = [new_seat(player, holder, cookie) for player in players]
    table = Table(tuple(seats), history, host=holder, clock=Clock.set(control, len(seats)))
    if INVITED in players:
        return lobby.with_lobby(table, lots)
    if lots:
        secrets.SystemRandom().shuffle(seats)
    return replace(table, seats=tuple(seats)).begun()


def new_seat(player: str, holder: str, cookie: str) -> Seat:
    if player == INVITED:
        return Seat(HUMAN, invitation=invitation(cookie), ready=False)
    _check_player(player, PLAYERS)
    return Seat(player, holders=(holder,) if player == HUMAN else ())


def rematch(table: Table, host: str) -> Table:
    """The same people and rules, with everyone moved one seat along. Online, each has to sit down again."""
    history = History(table.history.game, table.history.start)
    sides = lobby.sides_at(replace(table, history=history)) if table.online else None
    seats = [
        replace(seat, invitation=None, read=-1, side=dict(sides.taken[number]) if sides else None)
        for number, seat in enumerate(table.seats)
    ]
    clock = Clock.set(table.clock.control if table.clock else None, len(seats))
    again = Table((*seats[-1:], *seats[:-1]), history, host=host, clock=clock, hints=table.hints)
    return lobby.with_lobby(again, lots=False, rematch_of=table.id) if table.online else again.begun()


def _check(history: History, players: Sequence[str], allowed: Sequence[str]) -> None:
    game = history.game
    if len(players) != game.players:
        raise Mistake(f"{game.title} has {game.players} seats, not {len(players)}.")
    for player in players:
        _check_player(player, allowed)


def _check_player(player: str, allowed: Sequence[str]) -> None:
    if player not in allowed:
        raise Mistake(f"A seat cannot be given to {quoted(player)}. {suggestion(player, allowed)}")
