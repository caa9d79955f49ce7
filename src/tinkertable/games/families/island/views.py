"""The tokens as JSON data, as one seat sees them."""

from typing import Any

from tinkertable.engine.listener import EVERYONE, NONE
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.names import face_name, space_name
from tinkertable.games.families.island.tokens import Tokens


def token_view(state: Tokens, number: int, seat: int | None) -> dict[str, Any]:
    face = state.face_for(number, NONE if seat is None else seat)
    return {
        "id": number + 1,
        "back": n.BACKS[state.backs[number]],
        "face": None if face == NONE else face_name(face),
        "public": state.known[number] == EVERYONE,
    }


def tokens_view(state: Tokens, seat: int | None) -> dict[str, Any]:
    lying: dict[str, list[dict[str, Any]]] = {}
    # A Rahi comes first, as it lies on top.
    for number in sorted(range(len(state.where)), key=lambda number: state.backs[number] < n.RAHI):
        if state.where[number] >= 0:
            lying.setdefault(space_name(state.where[number]), []).append(token_view(state, number, seat))
    return {
        # With an empty hand a seat sees what a spectator does, and a shared screen needs no cover.
        "viewer": seat if seat is not None and state.hand(seat) else None,
        "hands": [[token_view(state, one, seat) for one in state.hand(owner)] for owner in range(state.rules.players)],
        "tokens": lying,
    }
