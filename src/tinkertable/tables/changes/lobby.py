"""A table before its game: people gather, choose their sides and who starts, and sit down."""

import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tinkertable.common.errors import Mistake, quoted, suggestion
from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.parts.sides import Sides
from tinkertable.options.values import values_of
from tinkertable.storage.errors import NotYours
from tinkertable.tables.chat import as_name
from tinkertable.tables.clocks import Clock, TimeControl
from tinkertable.tables.seats import HUMAN, Seat
from tinkertable.tables.table import Lobby, Table


def sides_at(table: Table) -> Sides | None:
    """The sides to choose from. None if a starting position or a played action has already fixed them."""
    history = table.history
    return history.game.sides() if history.start is None and not history.steps else None


def starting_seat(history: History) -> int:
    return max(history.actor or 0, 0)


def with_lobby(table: Table, lots: bool, rematch_of: str | None = None) -> Table:
    """Puts a table in its lobby. Each person has yet to sit down, and starts with the side that the options give."""
    sides = sides_at(table)
    seats = tuple(
        replace(seat, ready=seat.player != HUMAN, side=seat.side or (dict(sides.taken[number]) if sides else None))
        for number, seat in enumerate(table.seats)
    )
    return replace(
        table, seats=seats, lobby=Lobby(None if lots else starting_seat(table.history), rematch_of=rematch_of)
    )


def named(table: Table, own: Collection[int], place: int, name: str) -> Table:
    if place not in own:
        raise NotYours("You can name only yourself.")
    return table.with_seat(place, name=as_name(name))


def with_side(table: Table, keys: Collection[str], place: int, side: str | Mapping[str, Any]) -> Table:
    """Sets a seat's side: a built-in one by name, or someone's own by content. The host chooses for bots."""
    sides, own = sides_at(table), table.seats_of(keys)
    if place not in own and not (table.host in keys and table.seats[place].player != HUMAN):
        raise NotYours("Each person chooses their own side.")
    if sides is None:
        raise Mistake("This game has no sides to choose.")
    known = {one["name"]: one for one in (*sides.offered, *sides.taken)}
    if isinstance(side, str) or sides.brought_as is None:
        if (name := str(side)) not in known:
            raise Mistake(f"There is no {sides.noun} {quoted(name)}. {suggestion(name, known)}")
        side = known[name]
    else:
        # Building a game with this side validates it and normalises it.
        side = (_game_for(table, table.with_seat(place, side=dict(side)).seats).sides() or sides).taken[place]
    if side == table.seats[place].side:
        return table
    deed = f"chooses {side['name']}" if side in known.values() else f"brings their own {sides.noun}, {side['name']}"
    return _on_new_terms(table.with_seat(place, side=dict(side)), own, f"{table.name_of(place)} {deed}.")


def with_first(table: Table, keys: Collection[str], first: int | None) -> Table:
    own, lobby = table.seats_of(keys), table.lobby
    if not own and table.host not in keys:
        raise NotYours("Only the players choose who starts.")
    if lobby is None or first == lobby.first:
        return table
    news = "Lots will be drawn for the seats." if first is None else f"{table.name_of(first)} is to start."
    return _on_new_terms(replace(table, lobby=replace(lobby, first=first)), own, news)


def given_away(table: Table, keys: Collection[str], place: int, seat: Seat) -> Table:
    """The host puts a bot or a new invitation in a place, whoever had it."""
    if table.host not in keys:
        raise NotYours("Only the host gives out the seats.")
    table = table.with_seat(place, **vars(replace(seat, side=table.seats[place].side, ready=seat.player != HUMAN)))
    if seat.player == HUMAN:
        return table
    return _on_new_terms(table, table.seats_of(keys), f"A bot takes seat {place + 1}.")


def with_clock(table: Table, keys: Collection[str], control: TimeControl | None) -> Table:
    if table.host not in keys:
        raise NotYours("Only the host sets the clock.")
    if control == (table.clock.control if table.clock else None):
        return table
    table = replace(table, clock=Clock.set(control, len(table.seats)))
    return _on_new_terms(table, table.seats_of(keys), f"The clock is {control}." if control else "There is no clock.")


def player_counts(table: Table) -> range:
    """A starting position or a played action fixes the number."""
    history, count = table.history, len(table.seats)
    return history.game.player_counts() if history.start is None and not history.steps else range(count, count + 1)


def with_another_seat(table: Table, keys: Collection[str], seat: Seat) -> Table:
    return _with_seats(table, keys, [*table.seats, seat], "A seat has been added.")


def without_seat(table: Table, keys: Collection[str], place: int) -> Table:
    if table.seats[place].holders:
        raise Mistake(f"{table.name_of(place)} has that seat. Give it to a bot or a new invitation first.")
    first = table.lobby.first if table.lobby else None
    if table.lobby and first is not None and first >= place:
        table = replace(table, lobby=replace(table.lobby, first=None if first == place else first - 1))
    return _with_seats(table, keys, [*table.seats[:place], *table.seats[place + 1 :]], "A seat has been taken away.")


def _with_seats(table: Table, keys: Collection[str], seats: list[Seat], news: str) -> Table:
    if table.host not in keys:
        raise NotYours("Only the host changes the number of players.")
    game, counts = table.history.game, player_counts(table)
    if len(seats) not in counts:
        fewest_or_most = f"{'at most' if len(seats) > counts[-1] else 'at least'} {len(table.seats)}"
        raise Mistake(f"This game is for {fewest_or_most} players.")
    game = type(game)(values_of(game.options) | game.options_for_players(len(seats)))
    if sides := game.sides():
        seats = [replace(seat, side=seat.side or dict(side)) for seat, side in zip(seats, sides.taken, strict=True)]
    clock = Clock.set(table.clock.control if table.clock else None, len(seats))
    table = replace(table, seats=tuple(seats), history=History(game), clock=clock, rewinds=table.rewinds + 1)
    return _on_new_terms(table, table.seats_of(keys), news)


def vacated(table: Table, own: Collection[int]) -> Table:
    for place in own:
        table = table.noting(f"{table.name_of(place)} has left.")
        table = table.with_seat(place, **vars(Seat(HUMAN, ready=False, side=table.seats[place].side)))
    return table


def seated(table: Table, own: Collection[int], ready: bool = True) -> Table:
    if not own:
        raise NotYours("You need an invitation to sit down here.")
    for place in own:
        table = table.with_seat(place, ready=ready)
    return table


def game_so_far(table: Table) -> Game:
    with suppress(Mistake):
        return _game_for(table, table.seats) if table.lobby else table.history.game
    return table.history.game


def begun_if_ready(table: Table) -> Table:
    lobby = table.lobby or Lobby()
    seats = _in_order(table, lobby.first)
    try:
        game = _game_for(table, seats)
        history = table.history if game is table.history.game else History(game)
    except Mistake as mistake:
        return replace(table, lobby=replace(lobby, problem=str(mistake)))
    if not all(seat.ready for seat in seats):
        return replace(table, lobby=replace(lobby, problem=""))
    table = replace(
        table,
        seats=tuple(replace(seat, side=None) for seat in seats),
        history=history,
        version=table.version + 1,
        rewinds=table.rewinds + 1,
        updated=time.time(),
    ).begun()
    if lobby.first is not None:
        return table
    return table.noting(f"The lots gave this order: {', '.join(map(table.name_of, range(len(seats))))}.")


def _on_new_terms(table: Table, own: Collection[int], news: str) -> Table:
    """After the terms change, those who had sat down must agree again."""
    seats = [
        replace(seat, ready=seat.player != HUMAN or (n in own and seat.ready)) for n, seat in enumerate(table.seats)
    ]
    return replace(table, seats=tuple(seats), version=table.version + 1).noting(news)


def _in_order(table: Table, first: int | None) -> list[Seat]:
    seats = list(table.seats)
    if first is None:
        secrets.SystemRandom().shuffle(seats)
        return seats
    turn = (first - starting_seat(table.history)) % len(seats)
    return seats[turn:] + seats[:turn]


def _game_for(table: Table, seats: Sequence[Seat]) -> Game:
    game, sides = table.history.game, sides_at(table)
    chosen = [seat.side or {} for seat in seats]
    if sides is None or chosen == list(sides.taken):
        return game
    return type(game)(values_of(game.options) | sides.as_options(chosen))
