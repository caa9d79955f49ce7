"""Who played each seat, as a record keeps it, and the same seats at a new table."""

import json
from collections.abc import Sequence

from tinkertable.common.errors import Mistake, quoted
from tinkertable.engine.game import Game
from tinkertable.engine.records import RecordedSeat
from tinkertable.tables.changes.new_tables import INVITED, Wanted, new_seat
from tinkertable.tables.chat import LONGEST_NAME
from tinkertable.tables.seats import HUMAN, STAND_IN
from tinkertable.tables.table import Table


def recorded(table: Table, with_bots_files: bool) -> list[RecordedSeat]:
    """A saved bot is its owner's work, so a spectator's record only names it."""
    return [
        RecordedSeat(
            player=seat.player,
            name=seat.name,
            bot=json.loads(seat.saved_bot) if seat.saved_bot and with_bots_files else None,
        )
        for seat in table.seats
    ]


def reseated(game: Game, seats: Sequence[RecordedSeat] | None) -> tuple[list[Wanted], list[str], list[str]]:
    """Who gets each seat, their names, and a notice for each bot that cannot play here. People share one screen."""
    if seats is None or len(seats) != game.players:
        unfit = ["The record's list of seats does not fit its game, so every seat is yours."]
        return [HUMAN] * game.players, [], [] if seats is None else unfit
    players, notices = list[Wanted](), []
    for seat in seats:
        wanted = seat.bot or seat.player.strip().casefold().replace(INVITED, HUMAN)
        try:
            new_seat(wanted, game, "", "")
        except Mistake:
            wanted = STAND_IN
            notices.append(f"The bot {quoted(seat.player)} cannot play here, so a {STAND_IN} one has its seat.")
        players.append(wanted)
    return players, [seat.name.strip()[:LONGEST_NAME] for seat in seats], notices
