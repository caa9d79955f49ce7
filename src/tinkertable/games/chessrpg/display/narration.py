"""The log's sentences, and the question put to a defender."""

from collections.abc import Sequence
from typing import Any

from tinkertable.engine.events import Event
from tinkertable.games.chessrpg import events
from tinkertable.games.chessrpg.pieces import KIND_NAMES
from tinkertable.games.common.squares import SQUARE_NAMES


def narrate(happened: Sequence[Event], names: Sequence[str]) -> str:
    by_kind = {event.kind: event for event in happened}
    if castling := by_kind.get(events.CASTLING):
        wing = "king" if castling.place > castling.origin else "queen"
        return f"{names[castling.seat]} castles on the {wing}'s side."
    return " ".join(sentence for event in happened if (sentence := _sentence(event, by_kind, names[event.seat])))


def _sentence(event: Event, by_kind: dict[int, Event], side: str) -> str:
    piece = KIND_NAMES[event.subject]
    place, origin = SQUARE_NAMES[event.place], SQUARE_NAMES[event.origin]
    leaps = events.LEAP in by_kind
    victim = f"The {piece} on {place}"
    if not by_kind.keys() & {events.ATTACK, events.SHIELD}:
        victim = f"No pawn shields. {victim}"
    match event.kind:
        case events.MOVE if events.DEATH in by_kind:
            return f"{side}'s {piece} moves to {place}."
        case events.MOVE:
            return f"{side}'s {piece} {'jumps' if leaps else 'moves'} from {origin} to {place}."
        case events.ATTACK:
            how = " with a knight's jump" if leaps else ""
            return f"{side}'s {piece} on {origin} attacks the {KIND_NAMES[event.detail]} on {place}{how}."
        case events.SHIELD:
            return f"{side}'s pawn on {place} shields the {KIND_NAMES[event.detail]}."
        case events.WOUND:
            return f"{victim} takes {event.amount} damage and has {event.detail} health left."
        case events.DEATH:
            return f"{victim} dies."
        case events.PROMOTION:
            return f"It becomes a {piece}."
        case events.SWAP:
            return f"{side} swaps the bishop on {place} for a dead {piece}."
        case events.NO_ACTION:
            return f"{side} has nothing to play, and passes."
    return ""


def prompt(view: dict[str, Any]) -> str:
    attack = view["attack"]
    if attack is None:
        return ""
    victim = view["pieces"][attack["on"]]
    return f"Your {victim['kind']} on {attack['on']} is attacked for {attack['damage']} damage. Shield it?"
