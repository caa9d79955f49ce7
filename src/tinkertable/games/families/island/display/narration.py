"""Events in sentences, and what the actor is being asked."""

from collections.abc import Callable, Sequence
from typing import Any

from tinkertable.common.errors import counted, listed
from tinkertable.engine.events import Event
from tinkertable.engine.listener import NONE
from tinkertable.games.families.island import events as e
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.display import powers
from tinkertable.games.families.island.names import TOA, face_name, symbols_of
from tinkertable.games.families.island.rulebook import IslandRulebook

_SIMPLE = {
    e.STARTS: "{toa} starts.",
    e.ROLLED: "{toa} rolls {amount} on the d{detail}.",
    e.JUMPED: "{toa} spends the Miru, and jumps to {tile}.",
    e.RAHI: "{toa} meets a Rahi of strength {amount}.",
    e.WON: "The Rahi is beaten, and {toa} will have another turn.",
    e.LOST: "{toa} falls back a space.",
    e.MAKUTA: "Makuta rolls {detail}, which gives him a strength of {amount}.",
    e.INFECTED: "{toa} is now infected.",
    e.FREED: "{toa} is now free.",
    e.ROLLS_AGAIN: "No token is that near, so it rolls again.",
    e.GOES_FAR: "No roll could take {toa} to a token, so it goes to the nearest.",
}


def narrate(events: Sequence[Event], rules: IslandRulebook, seats: Sequence[str], names: Sequence[str]) -> str:
    """`names` are by Toa."""
    other = next((names[event.origin] for event in events if event.kind == e.OTHER), "")
    return " ".join(filter(None, (_sentence(event, other, rules, seats, names) for event in events)))


def token_in(event: Event) -> dict[str, Any]:
    return {"back": n.BACKS[event.place], "face": None if event.subject == NONE else face_name(event.subject)}


def _sentence(event: Event, other: str, rules: IslandRulebook, seats: Sequence[str], names: Sequence[str]) -> str:
    # The board numbers its tiles, and does not letter their spaces.
    toa, tile, amount = names[event.origin], f"tile {max(0, event.place) // n.PER_TILE + 1}", event.amount
    match event.kind:
        case e.CHOSE:
            player, character = seats[event.seat], TOA[event.origin]
            return f"{character} lands on the island." if player == character else f"{player} is {character}."
        case e.MOVED if amount:
            crosses = event.place // n.PER_TILE != event.detail // n.PER_TILE
            return f"{toa} moves {counted(amount, 'space')}{f', to {tile}' if crosses else ''}."
        case e.MOVED:
            return f"{toa} stays put."
        case e.DREW_TILE:
            return f"{toa} draws a tile: {rules.tiles[event.subject].name}."
        case e.LAID:
            return f"{toa} lays it beside {tile}."
        case e.TOOK:
            return f"{toa} takes {powers.name_of(token_in(event))}{f' from {other}' if other else ''}."
        case e.DROPPED | e.FORFEITED | e.DECLARED:
            deed = {e.DROPPED: "drops", e.FORFEITED: "loses", e.DECLARED: "shows"}[event.kind]
            return f"{toa} {deed} {powers.name_of(token_in(event))}."
        case e.STRUCK:
            sums = f" + {event.subject} = {amount + event.subject}" if event.subject else ""
            return f"{toa} fights with {amount}{sums}{'' if event.place == NONE else f' against {event.place}'}."
        case e.LOOKED:
            return f"{toa} spends the Akaku, and looks at {names[event.subject]}'s tokens."
        case e.LOCKED:
            return f"A lock of the Temple needs {listed(symbols_of(event.subject))}."
        case e.CHALLENGED:
            return f"{toa} opens the lock with {listed(symbols_of(event.subject))}, and challenges Makuta."
        case e.BANISHED:
            return f"{other} puts {toa} on {tile}."
        case e.BATTLED:
            return f"{toa} forces a battle on {names[event.subject]}."
        case e.DEFEATED:
            return f"{names[event.subject]} wins, and {toa} has {counted(amount, 'defeat')}."
        case e.FLIPPED:
            return f"It is coloured: a Bohrok wakes, and {toa} is out." if amount else "The token is white."
    return _SIMPLE.get(event.kind, "").format(toa=toa, tile=tile, amount=amount, detail=event.detail)


def prompt(view: dict[str, Any], options: Any, name_of: Callable[[str], str]) -> str:
    phase, toa = view["phase"], name_of(view["toa"][view["turn"]])
    if phase == "move":
        if view.get("jumping"):
            return "Pick any lit space to jump to."
        return f"You may go up to {counted(view['roll'], 'space')}. Pick a lit one."
    if phase == "lay tile":
        steps = "Pick a lit portal, turn the tile" if len(view["laying_at"]) > 1 else "Turn it"
        return f"You drew {view['drawn']}. {steps} if it fits another way, and lay it."
    return {
        "choose toa": f"Choose your Toa. {_what_differs(options)}",
        "drop": "Your hand is full. Drop one to make room.",
        "akaku": "The Akaku shows you their tokens. You may take one.",
        "banish": f"Makuta has beaten {toa}. Put its pawn on any empty space.",
        "spoils": "You won the battle.",
        "seek": "The island has no token for you. Go to an open portal, and lay a tile.",
    }.get(phase, "")


def _what_differs(options: Any) -> str:
    bonuses = getattr(options, "bonuses", None)
    if bonuses is None or bonuses.turaga == bonuses.own_turaga:
        return "They differ only in colour."
    return f"They differ only in their own Turaga, who adds {bonuses.own_turaga} in a fight and not {bonuses.turaga}."
