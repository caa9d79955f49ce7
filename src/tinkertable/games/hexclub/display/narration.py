"""The club's log and prompts."""

from collections.abc import Sequence
from typing import Any

from tinkertable.common.errors import counted, listed
from tinkertable.engine.events import Event
from tinkertable.engine.listener import NONE
from tinkertable.games.families.duel.display import narration as battle
from tinkertable.games.hexclub import events
from tinkertable.games.hexclub.options import HexclubOptions


def sentence(event: Event, happened: Sequence[Event], options: HexclubOptions, names: Sequence[str]) -> str:
    if event.kind < events.EQUIP:
        return battle.sentence(event, happened, options, names)
    who, other, good = names[event.seat], names[event.detail], options.goods[event.subject].name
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


def better_weapon(member: dict[str, Any], options: HexclubOptions) -> str | None:
    """The best of a member's weapons, if it beats the one that is equipped."""
    bonuses = {weapon.name: weapon.bonus for weapon in options.weapons}
    best = max(member["weapons"], key=bonuses.__getitem__, default=None)
    return best if best and bonuses[best] > bonuses.get(member["weapon"], 0) else None


def prompt(view: dict[str, Any], options: HexclubOptions, names: Sequence[str]) -> str:
    if view["battle"]:
        return battle.prompt(view["battle"])
    if view["phase"] == "spare or kill":
        return f"You have beaten {names[view['loser']]}. Spare, or kill?"
    if better := better_weapon(view["members"][view["turn"]], options):
        return f"Your {better} is your best weapon, and is not equipped."
    if view["truce"]:
        return "There is a truce for the first round. Trade in the shop if you like, and then rest."
    return "Trade in the shop if you like. Then challenge a member, or rest."
