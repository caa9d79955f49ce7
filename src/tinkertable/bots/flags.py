"""Keeping a seat's things marked in the view, as a king is `guarded`."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from tinkertable.engine.state import State

_OWNERS = ("seat", "owner", "player", "side")
_SQUARE = re.compile(r"[a-z]\d{1,2}")

#: The key that it is under, and its fields.
Belonging = tuple[object, dict[str, Any]]


def keeping(traits: Sequence[str], state: State, actions: list[int]) -> list[int]:
    """The actions that leave the most things marked. A trait is a flag, or a flag and a kind: `guarded: king`."""
    wanted, seat, merits = [trait.partition(": ")[::2] for trait in traits], state.actor or 0, []
    for action in actions:
        after = state.clone()
        after.apply(action)
        own = [*belongings(after.view(seat), seat, state.game.players)]
        kept = [
            (key, thing[flag] is True)
            for key, thing in own
            for flag, kind in wanted
            if flag in thing and (not kind or kind in thing.values())
        ]
        marked = sum(is_marked for _, is_marked in kept)
        # On a board a flag mostly comes from standing beside something, which may be several moves away.
        merits.append((marked, 0 if marked == len(kept) else -_spread(_places(kept), _places(own))))
    best = max(merits)
    return [action for action, merit in zip(actions, merits, strict=True) if merit == best]


def _places(things: Sequence[tuple[object, object]]) -> list[tuple[int, int]]:
    return [(ord(key[0]), int(key[1:])) for key, _ in things if isinstance(key, str) and _SQUARE.fullmatch(key)]


def _spread(kept: list[tuple[int, int]], own: list[tuple[int, int]]) -> float:
    """How far apart they are, and a little more for each of their own side that is in the way."""
    if len(kept) < 2:
        return 0
    files, ranks = (range(min(line), max(line) + 1) for line in zip(*kept, strict=True))
    apart = sum((x - other_x) ** 2 + (y - other_y) ** 2 for (x, y), (other_x, other_y) in combinations(kept, 2))
    return apart + sum(x in files and y in ranks for x, y in own) / (len(own) + 1)


def belongings(value: Any, seat: int, players: int, is_own: bool = False) -> Iterator[Belonging]:
    """The parts of a view that name the seat as their owner, or are at its place in a list by seat."""
    is_by_seat = isinstance(value, list) and len(value) == players
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        is_mine = is_own or (is_by_seat and key == seat)
        if isinstance(inner, dict):
            for name in _OWNERS:
                if type(owner := inner.get(name)) is int:
                    if owner == seat:
                        yield key, inner
                    break
            else:
                yield from [(key, inner)] * is_mine
                yield from belongings(inner, seat, players, is_mine)
        elif isinstance(inner, list):
            yield from belongings(inner, seat, players, is_mine)
