"""New tables: for a program, for a browser, and as a rematch."""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tinkertable.bots.levels import TRAINED
from tinkertable.bots.saved import EXPLOIT, InvalidBot, SavedBot
from tinkertable.bots.served import served
from tinkertable.bots.strategies import require_fit
from tinkertable.common.errors import Mistake, quoted, suggestion
from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.storage.hashes import hashed
from tinkertable.tables.changes import lobby
from tinkertable.tables.changes.invitations import invitation
from tinkertable.tables.chat import as_name
from tinkertable.tables.clocks import Clock, TimeControl
from tinkertable.tables.seats import HUMAN, PLAYERS, Seat
from tinkertable.tables.table import Table

#: A person at another device.
INVITED = "invited"
_LARGEST_BOT = 1 << 20

#: Who a seat is given to: a name, or the content of a saved bot's file.
Wanted = str | Mapping[str, Any]


def with_tokens(
    history: History, players: Sequence[Wanted], control: TimeControl | None = None
) -> tuple[Table, list[str | None]]:
    """A table for programs, and each person's token. Only the tokens' hashes are stored."""
    _check_count(history, players)
    tokens = [secrets.token_urlsafe(24) if player == HUMAN else None for player in players]
    seats = [
        Seat(HUMAN, token_hash=hashed(token)) if token else _bots_seat(player, history.game, ())
        for player, token in zip(players, tokens, strict=True)
    ]
    return Table(tuple(seats), history, clock=Clock.set(control, len(seats))).begun(), tokens


def at_a_browser(
    history: History,
    players: Sequence[Wanted],
    holder: str,
    cookie: str,
    control: TimeControl | None = None,
    lots: bool = False,
    names: Sequence[str] = (),
) -> Table:
    """A table opened from a page. If any seat is invited, it begins as a lobby. `names` are by seat."""
    _check_count(history, players)
    seats = [new_seat(player, history.game, holder, cookie) for player in players]
    for number, name in enumerate(names[: len(seats)]):
        seats[number] = replace(seats[number], name=as_name(name) if players[number] == HUMAN else "")
    table = Table(tuple(seats), history, host=holder, clock=Clock.set(control, len(seats)))
    if INVITED in players:
        return lobby.with_lobby(table, lots)
    if lots:
        secrets.SystemRandom().shuffle(seats)
    return replace(table, seats=tuple(seats)).begun()


def new_seat(player: Wanted, game: Game, holder: str, cookie: str) -> Seat:
    if player == INVITED:
        return Seat(HUMAN, invitation=invitation(cookie), ready=False)
    return Seat(HUMAN, holders=(holder,)) if player == HUMAN else _bots_seat(player, game, [INVITED])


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


def _check_count(history: History, players: Sequence[Wanted]) -> None:
    game = history.game
    if len(players) != game.players:
        raise Mistake(f"{game.title} has {game.players} seats, not {len(players)}.")


def _bots_seat(player: Wanted, game: Game, also_allowed: Sequence[str]) -> Seat:
    if not isinstance(player, str):
        given = SavedBot.loads(json.dumps(player))
        return _seat_of(TRAINED if given.habits is None else EXPLOIT, given, game)
    if player == TRAINED:
        raise Mistake("Choose the trained bot's file. `tinkertable train` writes one with --save.")
    if isinstance(saved := served().get(player), SavedBot):
        return _seat_of(player, saved, game)
    if player not in (allowed := [*PLAYERS, *served(), *also_allowed]):
        raise Mistake(f"A seat cannot be given to {quoted(player)}. {suggestion(player, allowed)}")
    return Seat(player)


def _seat_of(name: str, saved: SavedBot, game: Game) -> Seat:
    require_fit(saved, game)
    # The rules that it learned under may hold a whole map, and it does not play from them.
    text = saved.model_copy(update={"options": {}}).dumps()
    if len(text) > _LARGEST_BOT:
        raise InvalidBot(f"That bot is larger than a table's limit of {_LARGEST_BOT >> 20} MiB.")
    return Seat(name, saved_bot=text)
