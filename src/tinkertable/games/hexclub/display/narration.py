"""The club's log and prompts."""

from collections.abc import Sequence
from typing import Any

from tinkertable.common.errors import counted, listed
from tinkertable.engine.events import Event
from tinkertable.engine.listener import NONE
from tinkertable.games.families.duel.display import narration as battle
from tinkertable.games.families.duel.display.narration import SEAT_NAMES
from tinkertable.games.hexclub import events
from tinkertable.games.hexclub.options import HexclubOptions


def sentence(event: Event, happened: Sequence[Event], options: HexclubOptions) -> str:
    if event.kind < events.EQUIP:
        return battle.sentence(event, happened, options)
    who, other, good = SEAT_NAMES[event.seat], SEAT_NAMES[event.detail], options.goods[event.subject].name
    area, coins = options.areas[event.place].name, counted(event.amount, "coin")
    loot = listed([coins] + ([good] if event.subject != NONE else []))
    fate = "is out" if options.killed == "out" else f"goes back to {options.areas[0].name}"
    return {
        events.BUY: f"{who} buys {good} for {coins}.",
        events.SELL: f"{who} sells {good} for {coins}.",
        events.EQUIP: f"{who} equips {good}.",
        events.REST: f"{who} rests, and earns {coins}.",
        events.CHALLENGE: f"{who} challenges {other} in {area}.",
        events.CALLED_OFF: "Nobody has been hit for too long, so the battle is called off.",
        events.ADVANCE: f"{who} advances to {area}.",
        events.NO_ADVANCE: f"{other} was too far behind for {who} to advance.",
        events.CATCH_UP: f"The leader has no rival in reach, so {who} moves up to {area}.",
        events.GIFT: f"{who}'s gift is {good}"
        + (f", which there is no room for: it pays {coins}." if event.amount else "."),
        events.SPARE: f"{who} spares {other}.",
        events.KILL: f"{who} kills {other} and takes {loot}. {other} {fate}.",
        events.DEARER: f"A new round. {good} rises to {coins}.",
        events.CHEAPER: f"{good} falls to {coins}.",
        events.RESTOCK: f"The shop gets one more {good}.",
    }[event.kind]


def prompt(view: dict[str, Any]) -> str:
    if view["battle"]:
        return battle.prompt(view["battle"])
    if view["phase"] == "spare or kill":
        return f"You have beaten {SEAT_NAMES[view['loser']]}. Spare, or kill?"
    if view["truce"]:
        return "There is a truce for the first round. Trade in the shop if you like, and then rest."
    return "Trade in the shop if you like. Then challenge a member, or rest."
