"""The state as JSON data, in parts that each game puts together."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tinkertable.engine.listener import EVERYONE, NONE
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.island import ORIGIN, ROW
from tinkertable.games.families.island.names import face_name, space_name

if TYPE_CHECKING:
    from tinkertable.games.families.island.journey import Journey
    from tinkertable.games.families.island.quest import Quest
    from tinkertable.games.makuta.rules import MakutaState


def axial(cell: int) -> list[int]:
    return [cell % ROW - ORIGIN % ROW, cell // ROW - ORIGIN // ROW]


def of_island(state: Journey) -> dict[str, Any]:
    tiles, is_over = state.rules.tiles, state.actor is None
    moving = state.phase == n.MOVING and not is_over
    return {
        "phase": "over" if is_over else n.PHASES[state.phase],
        "turn": state.turn,
        "toa": [None if toa == NONE else n.TOA[toa] for toa in state.toa],
        "pawns": [None if space == NONE else space_name(space) for space in state.pawns],
        "tiles": [
            {"name": tiles[tile].name, "at": axial(cell), "turn": turn}
            for tile, cell, turn in zip(state.laid, state.cells, state.turns, strict=True)
        ],
        "open_portals": [space_name(space) for space in state.open_portals()],
        "pile": len(state.pile()) - (state.drawn != NONE),
        "drawn": None if state.drawn == NONE else tiles[state.drawn].name,
        "laying_at": [] if state.drawn == NONE else [space_name(space) for space in state.laying_portals()],
        "roll": state.roll if moving else None,
        "reach": [space_name(space) for space in state.destinations()] if moving else [],
    }


def token_for(state: Quest, number: int, seat: int | None) -> dict[str, Any]:
    face = state.face_for(number, NONE if seat is None else seat)
    return {
        "id": number + 1,
        "back": n.BACKS[state.backs[number]],
        "face": None if face == NONE else face_name(face),
        "public": state.known[number] == EVERYONE,
    }


def of_tokens(state: Quest, seat: int | None) -> dict[str, Any]:
    lying: dict[str, list[dict[str, Any]]] = {}
    # A Rahi comes first, as it lies on top.
    for number in sorted(range(len(state.where)), key=lambda number: state.backs[number] < n.RAHI):
        if state.where[number] >= 0:
            lying.setdefault(space_name(state.where[number]), []).append(token_for(state, number, seat))
    return {
        # With an empty hand a seat sees what a spectator does, and a shared screen needs no cover.
        "viewer": seat if seat is not None and state.hand(seat) else None,
        "hands": [[token_for(state, one, seat) for one in state.hand(holder)] for holder in range(state.rules.players)],
        "tokens": lying,
        "dice": [*state.shown_dice],
        "bonuses": [*state.shown_bonuses],
        "jumping": state.jumped and not state.moved,
        "other": None if state.other == NONE else state.other,
    }


def symbols_of(lock: int) -> list[str]:
    return [symbol for bit, symbol in enumerate(n.SYMBOLS) if lock >> bit & 1]


def of_locks(state: MakutaState) -> dict[str, Any]:
    return {
        "locks": {space_name(state.temple() + entrance): symbols_of(lock) for entrance, lock in enumerate(state.locks)}
    }
