"""What a player should do next, from the keys and the might that they hold."""

from typing import Any

from tinkertable.common.errors import counted, listed
from tinkertable.engine.parts.table_style import Standing


def next_goal(view: dict[str, Any], seat: int, most_might: int, makutas_least: int) -> str:
    """`most_might` is the seat's highest possible total in a fight."""
    held = {token["face"] for token in view["hands"][seat]}
    keys = sum(token["back"] == "key" for token in view["hands"][seat])
    if not view["locks"]:
        return f"Find the Temple: stop on an open portal to lay a tile. Gather 3 keys on the way. You have {keys}."
    lock = min(view["locks"].values(), key=lambda symbols: sum(f"{one} key" not in held for one in symbols))
    if missing := [symbol for symbol in lock if f"{symbol} key" not in held]:
        if len(missing) == len(lock):
            return "Find the three keys for any one of the Temple's locks."
        return f"Find the {listed(missing)} key{'s' * (len(missing) > 1)}, for the lock of {listed(lock)}."
    if most_might <= makutas_least:
        return (
            f"You have the keys. Now find masks and Turaga: you can roll at most {most_might}, "
            f"and Makuta has at least {makutas_least}."
        )
    return f"Go to the Temple's lock of {listed(lock)}, and challenge Makuta."


def standing(view: dict[str, Any], seat: int) -> Standing:
    hand = view["hands"][seat]
    keys = sum(token["back"] == "key" for token in hand)
    return Standing(100 * keys + len(hand), f"{counted(keys, 'key')}, {counted(len(hand) - keys, 'other token')}")
