"""Moving what each side brings, such as its army, through the seats."""

from collections.abc import Mapping, Sequence
from typing import Any

from tinkertable.common.errors import InvalidOption
from tinkertable.engine.game import Game
from tinkertable.lab.parameters import turned

Side = Mapping[str, Any]


def seatings_of(game: Game) -> tuple[Game, ...]:
    """The game with its sides in each seat in turn. Where they cannot change seats, it is the game alone."""
    if (sides := game.sides()) is None:
        return (game,)
    orders = [_named_apart(sides.taken)]
    while (order := [*orders[-1][1:], orders[-1][0]]) != orders[0]:
        orders.append(order)
    try:
        return tuple(game if order == [*sides.taken] else turned(game, sides.as_options(order)) for order in orders)
    except InvalidOption:
        # Such as a map on which only one of the armies has room at a start.
        return (game,)


def _named_apart(sides: Sequence[Side]) -> list[Side]:
    """Wins are counted by name, so two different sides must not share one."""
    first_seats = [sides.index(side) for side in sides]
    return [
        {**side, "name": f"{side['name']} {seat + 1}"}
        if any(other["name"] == side["name"] and other != side for other in sides[:seat])
        else side
        for seat, side in zip(first_seats, sides, strict=True)
    ]
