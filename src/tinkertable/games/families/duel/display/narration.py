"""A battle's log and prompts."""

from collections.abc import Sequence
from typing import Any

from tinkertable.engine.events import Event
from tinkertable.games.families.duel import events
from tinkertable.games.families.duel.arena import SLOT_NAMES
from tinkertable.games.families.duel.options import BattleOptions

SEAT_NAMES = ("Red", "Blue", "Green", "Gold", "Plum", "Teal", "Pink", "Slate")


def sentence(event: Event, happened: Sequence[Event], options: BattleOptions, names: Sequence[str]) -> str:
    who, place, by_kind = names[event.seat], SLOT_NAMES[event.place], {one.kind: one for one in happened}
    match event.kind:
        case events.STEP:
            return f"{who} steps to {place}."
        case events.DASH if events.ATTACK not in by_kind:
            return f"{who} dashes to {place}."
        case events.ATTACK:
            how = " with a dash" if events.DASH in by_kind else ""
            if events.SPECIAL in by_kind:
                how = f" with {options.specials[by_kind[events.SPECIAL].subject].name}"
            return f"{who} attacks {names[event.detail]} on {place}{how}."
        case events.DIE:
            return f"The die shows {event.amount}."
        case events.HIT:
            return f"{who} takes {event.amount} and " + (f"has {event.detail} left." if event.detail else "is beaten.")
        case events.KNOCK_BACK:
            return f"{who} is knocked back to {place}."
        case events.RETREAT:
            return f"{who} retreats to {place}."
        case events.SHRINK:
            return "The arena shrinks" + ("." if event.amount else " to its last three slots.")
        case events.ITEM:
            item = options.items[event.subject]
            return f"{who} uses {item.name}: {item.in_words().lower().replace('your', 'the').replace(' on you', '')}"
    return ""


def prompt(view: dict[str, Any]) -> str:
    return "You were hit. Choose a slot to retreat to, and then take your turn." if view["stage"] == "retreat" else ""
