"""The clicks that make each action between battles, and how it is animated."""

from collections.abc import Sequence
from dataclasses import replace

from tinkertable.common.errors import counted, listed
from tinkertable.drawing.scene import Cue, Gesture
from tinkertable.engine.events import Event
from tinkertable.engine.listener import NONE
from tinkertable.games.families.duel.actions import argument_of, form_of
from tinkertable.games.families.duel.display import art
from tinkertable.games.families.duel.display import gestures as battle
from tinkertable.games.families.duel.display.narration import SEAT_NAMES
from tinkertable.games.hexclub import events
from tinkertable.games.hexclub.actions import BUY, CHALLENGE, EQUIP, REST, SELL, SPARE
from tinkertable.games.hexclub.display.picture import good_spot, member_spot
from tinkertable.games.hexclub.rules import HexclubState


def gestures(state: HexclubState, action: int) -> list[Gesture]:
    form, argument, names = form_of(action), argument_of(action), state.club_rules.names
    if form < BUY:
        return battle.gestures(state, action)
    if form <= EQUIP:
        verb, note = {
            BUY: ("Buy", f"Pay {state.market.prices[argument]}. {state.club_rules.source.goods[argument].in_words()}"),
            SELL: ("Sell", f"Get {counted(state.market.offer(argument), 'coin')}"),
            EQUIP: ("Equip", "Fight with it"),
        }[form]
        return [Gesture((good_spot(names[argument]),), f"{verb} {names[argument]}", note=note, tone="unmarked")]
    if form == CHALLENGE:
        weapon = state.members[argument].weapon
        note = f"{_stake(state, argument)}. {'No weapon' if weapon == NONE else f'Has {names[weapon]}'}."
        press = Gesture((), f"Challenge {SEAT_NAMES[argument]}", art.fighter_icon(argument), note=note)
        return [press, replace(press, clicks=(member_spot(argument),), tone="unmarked")]
    if form == REST:
        return [Gesture((), "Rest", art.icon("coin"), note=f"Earn {counted(state.club_rules.rest_coins, 'coin')}")]
    if form == SPARE:
        return [Gesture((), "Spare", art.icon("heal"), note="Draw a second gift")]
    loser = state.members[state.loser]
    loot = listed([counted(loser.coins, "coin")] + ([names[loser.weapon]] if loser.weapon != NONE else []))
    fate = "they are out" if state.club_rules.killed_are_out else "they start again"
    return [Gesture((), "Kill", art.icon("weapon"), note=f"Take {loot}; {fate}")]


def _stake(state: HexclubState, seat: int) -> str:
    if not state.would_advance(state.turn, seat):
        return "Too far behind to advance you"
    last = len(state.club_rules.arenas) - 1
    if state.members[state.turn].area == last:
        return "Win it, and win the game"
    if state.members[seat].area == last and state.would_advance(seat, state.turn):
        return "Lose it, and lose the game"
    return "Win to advance"


def animate(happened: Sequence[Event], names: Sequence[str]) -> list[Cue]:
    cues = battle.animate(happened)
    for event in happened:
        if event.kind in (events.BUY, events.SELL, events.DEARER, events.CHEAPER, events.RESTOCK):
            cues.append(Cue("appear", good_spot(names[event.subject])))
        elif event.kind in (events.ADVANCE, events.CATCH_UP, events.GIFT):
            cues.append(Cue("appear", member_spot(event.seat)))
    return cues
