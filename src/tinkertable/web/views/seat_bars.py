"""Who sits at each seat, as its bar and the lists of games say it."""

from collections.abc import Sequence

from tinkertable.drawing.pieces import counter
from tinkertable.drawing.scene import Scene
from tinkertable.engine.state import State
from tinkertable.tables.seats import HUMAN, Seat
from tinkertable.tables.table import Table
from tinkertable.web.schemas.frames import SeatBar


def seat_bars(table: Table, own: list[int], state: State, scene: Scene | None) -> list[SeatBar]:
    bars: list[SeatBar] = []
    for seat, side in enumerate(table.sides):
        occupant, name = table.seats[seat], table.name_of(seat)
        who = player_name(table.seats, own, seat) if occupant.player != HUMAN or own == [seat] else ""
        # "Player 2" would only be a second name. "White" or "Tahu" says whose pieces are whose.
        plays = "" if name.endswith((side.name, f"({side.name})")) or side.name == f"Player {seat + 1}" else side.name
        emblem = scene.emblems.get(seat) if scene else None
        badges = scene.badges.get(seat, []) if scene else []
        bars.append(
            {
                "name": name,
                "player": (" · ".join(filter(None, (who, plays))) + _standing(table, seat, state)).strip(),
                "colour": side.colour,
                "emblem": emblem or counter(seat, side.name if len(side.name) < 3 else "").picture(),
                "badges": badges,
            }
        )
    return bars


def player_name(seats: Sequence[Seat], own: list[int], seat: int) -> str:
    occupant = seats[seat]
    if occupant.player != HUMAN:
        return f"{occupant.plays_as.capitalize()} bot"
    if own == [seat]:
        return "You"
    return occupant.name or ("At this screen" if seat in own else "An empty seat" if occupant.vacant else "A person")


def _standing(table: Table, seat: int, state: State) -> str:
    if gone := next((departure for departure in table.history.departures if departure.seat == seat), None):
        return f" ({gone.deed}{'' if table.actor is None else ', a bot plays on'})"
    return " (out)" if state.is_out(seat) and table.history.steps else ""
