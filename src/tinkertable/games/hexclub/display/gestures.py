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
from tinkertable.games.hexclub import events
from tinkertable.games.hexclub.actions import BUY, CHALLENGE, EQUIP, REST, SELL, SPARE
from tinkertable.games.hexclub.display.narration import better_weapon, sentence
from tinkertable.games.hexclub.display.picture import member_spot
from tinkertable.games.hexclub.display.shop import good_spot
from tinkertable.games.hexclub.options import HexclubOptions
from tinkertable.games.hexclub.rules import HexclubState
from tinkertable.games.hexclub.views import member_view


def gestures(state: HexclubState, action: int, members: Sequence[str]) -> list[Gesture]:
    form, argument, names = form_of(action), argument_of(action), state.club_rules.names
    if form < BUY:
        return battle.gestures(state, action, members)
    if form <= EQUIP:
        return _trade(state, form, argument)
    better = better_weapon(member_view(state, state.members[state.turn]), state.club_rules.source)
    warning = f"Your {better} is not equipped. Go on without it?" if better else ""
    if form == CHALLENGE:
        weapon = state.members[argument].weapon
        note = (_stake(state, argument) + ("" if weapon == NONE else f"Has {names[weapon]}")).strip()
        # Many buttons are too narrow for a picture.
        icon = art.fighter_icon(argument, members[argument]) if len(members) <= 4 else None
        press = Gesture((), f"Challenge {members[argument]}", icon, note=note, warning=warning)
        return [press, replace(press, clicks=(member_spot(argument),), tone="unmarked")]
    if form == REST:
        earned = counted(state.club_rules.rest_coins, "coin")
        return [Gesture((), "Rest", art.icon("coin"), note=f"Earn {earned}", warning=warning)]
    if form == SPARE:
        return [Gesture((), "Spare", art.icon("heal"), note="Draw a second gift")]
    loser = state.members[state.loser]
    loot = listed([counted(loser.coins, "coin")] + ([names[loser.weapon]] if loser.weapon != NONE else []))
    fate = "they are out" if state.club_rules.killed_are_out else "they start again"
    return [Gesture((), "Kill", art.icon("weapon"), note=f"Take {loot}; {fate}")]


def _trade(state: HexclubState, form: int, good: int) -> list[Gesture]:
    options, member, name = state.club_rules.source, state.members[state.turn], state.club_rules.names[good]
    press = Gesture((good_spot(name),), tone="unmarked")
    if form == SELL:
        return [replace(press, button=f"Sell {name}", note=f"Get {counted(state.market.offer(good), 'coin')}")]
    if form == EQUIP:
        weapon = options.goods[good]
        press = replace(press, button=f"Equip {name}", icon=art.icon(art.sign_of(weapon)), note=weapon.in_words())
        is_best = better_weapon(member_view(state, member), options) == name
        return [press, replace(press, clicks=())] if is_best else [press]
    press = replace(press, button=f"Buy {name}", note=f"Pay {counted(state.market.prices[good], 'coin')}")
    weapons = options.weapons
    if good < len(weapons) and member.weapon != NONE and weapons[good].bonus > weapons[member.weapon].bonus:
        return [replace(press, button=f"Buy and equip {name}", then=(f"equip {name}",))]
    return [press]


def _stake(state: HexclubState, seat: int) -> str:
    """Empty where a victory would simply advance the challenger."""
    if not state.would_advance(state.turn, seat):
        return "Too far behind to advance you. "
    last = len(state.club_rules.arenas) - 1
    if state.members[state.turn].area == last:
        return "Win it, and win the game. "
    if state.members[seat].area == last and state.would_advance(seat, state.turn):
        return "Lose it, and lose the game. "
    return ""


def animate(happened: Sequence[Event], options: HexclubOptions, members: Sequence[str]) -> list[Cue]:
    cues = battle.animate(happened)
    for event in happened:
        if event.kind in (events.BUY, events.SELL, events.DEARER, events.CHEAPER, events.RESTOCK):
            cues.append(Cue("appear", good_spot(options.goods[event.subject].name)))
        elif event.kind in (events.ADVANCE, events.CATCH_UP, events.GIFT):
            cues.append(Cue("appear", member_spot(event.seat)))
        if event.kind == events.GIFT:
            gift, told = options.goods[event.subject], sentence(event, happened, options, members)
            words = told if event.amount else f"{told} {gift.in_words()}"
            cues.append(Cue("banner", "", text=words, tone="good", icon=art.icon(art.sign_of(gift))))
    return cues
