"""The clicks that make each action of a battle, what it would do, and how it is animated."""

from collections.abc import Sequence
from dataclasses import replace

from tinkertable.drawing.dice import die_icon
from tinkertable.drawing.scene import Cue, Gesture, Tone
from tinkertable.engine.events import Event
from tinkertable.engine.listener import NONE
from tinkertable.games.families.duel import events
from tinkertable.games.families.duel.actions import DASH, RETREAT, SPECIAL, STEP, USE, argument_of, form_of
from tinkertable.games.families.duel.arena import SLOT_NAMES
from tinkertable.games.families.duel.battle import Battle
from tinkertable.games.families.duel.display import art


def gestures(state: Battle, action: int, names: Sequence[str]) -> list[Gesture]:
    form, argument, own = form_of(action), argument_of(action), SLOT_NAMES[state.mover.slot]
    if form == USE:
        item = state.rules.source.items[argument]
        return [Gesture((), f"Use {item.name}", art.icon(item.effect), note=item.in_words().rstrip("."))]
    slot = SLOT_NAMES[argument]
    if state.is_attack(action):
        click, press = _attack(state, action, slot, names[state.waiter.seat])
        return [press] if form >= SPECIAL else [click, replace(click, clicks=(own, slot)), press]
    hint = {
        STEP: f"Step to {slot}. A hit there would knock you back to {own}.",
        DASH: f"Spend a dash to reach {slot}. After a hit there you would choose your retreat.",
        RETREAT: "",
    }[form]
    click = Gesture((slot,), hint=hint, mark="dash" if form == DASH else "")
    return [click, replace(click, clicks=(own, slot))]


def _attack(state: Battle, action: int, slot: str, foe: str) -> tuple[Gesture, Gesture]:
    form, victim = form_of(action), state.waiter
    least, most = (state.damage(action, face if state.rules.rolls_damage else 0) for face in (1, 6))
    damage = str(least) if least == most else f"{least} to {most}"
    special = state.rules.specials[form - SPECIAL] if form >= SPECIAL else None
    back = state.knock_back_slot(victim, state.mover.slot if special and not special.takes_slot else victim.slot)
    after = "chooses where to retreat" if back == NONE else f"is knocked back to {SLOT_NAMES[back]}"
    hint = f"{foe} takes {damage} and {'is beaten' if least >= victim.health else after}."
    tone: Tone = "fatal" if least >= victim.health else "hurt"
    plain = ("Step attack", "weapon") if form == STEP else ("Dash attack", "dash")
    name, sign = (special.name, "special") if special else plain
    click = Gesture((slot,), hint=hint, mark=f"−{damage}", tone=tone)
    return click, Gesture((), name, art.icon(sign), hint)


def animate(happened: Sequence[Event]) -> list[Cue]:
    cues = []
    for event in happened:
        place, origin = SLOT_NAMES[event.place], SLOT_NAMES[event.origin]
        match event.kind:
            case events.DASH if event.place == NONE:
                pass  # It is an attack, which has cues of its own.
            case events.STEP | events.DASH | events.TAKE_SLOT | events.KNOCK_BACK | events.RETREAT:
                cues.append(Cue("slide", place, origin))
            case events.ATTACK:
                cues.append(Cue("strike", place, origin))
            case events.DIE:
                cues.append(Cue("float", place, icon=die_icon(event.amount)))
            case events.HIT:
                cues.append(Cue("float", place, text=f"−{event.amount}", tone="hurt" if event.detail else "fatal"))
            case events.ITEM:
                cues.append(Cue("appear", place))
    return cues
