"""Why an action in a battle is refused, in the game's words. Asked only about an illegal one."""

from tinkertable.common.errors import listed, quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.games.common.notation import index_of
from tinkertable.games.common.refusals import BY_VARIANT
from tinkertable.games.families.duel.arena import SLOT_NAMES, SLOTS, WAYS, distance, in_line
from tinkertable.games.families.duel.field import Field
from tinkertable.games.families.duel.gear import CONDITION_WORDS


def why_not(state: Field, name: str) -> str:
    verb, _, rest = name.partition(" ")
    verb = verb.casefold()
    if state.pending_attack != NONE:
        return "The damage must be rolled first: roll 1 to roll 6."
    if state.retreating:
        slots = listed((SLOT_NAMES[slot] for slot in state.retreat_slots()), "or")
        return f"You were hit, and must first retreat to a slot next to the one you lost: {slots}."
    if verb in ("step", "dash"):
        return _move(state, verb, rest)
    if verb == "use":
        return _item(state, rest)
    if verb == "special":
        return _special(state, *rest.rpartition(" ")[::2])
    if verb == "pass":
        return "A fighter must move on every turn."
    return f"{quoted(name)} cannot be played now. Write “step b3”, “dash c3”, “use Potion” or “special Javelin e3”."


def _move(state: Field, verb: str, name: str) -> str:
    slot, own = SLOTS.get(name.casefold(), NONE), state.mover
    if slot not in state.arena.slots:
        return f"This arena has no slot {quoted(name)}."
    if slot in state.arena.rocks:
        return f"There is a rock on {name}."
    far = distance(own.slot, slot)
    if far == 0:
        return "A fighter must move on every turn."
    if not state.may_enter(slot):
        return f"The arena has shrunk, and {name} is closed."
    if far > 2 or not in_line(own.slot, slot):
        return f"{name} is out of reach. A step goes to a neighbouring slot, and a dash two slots in a straight line."
    if far == 1:
        return f"A dash goes exactly two slots. {name} is one step away."
    if not own.dashes:
        return f"{name} is two slots away, and you have no dash left."
    if all(state.dash_target(way) != slot for way in range(WAYS)):
        return "A dash cannot pass through your opponent or a rock."
    return f"{name} is two slots away, which takes a dash." if verb == "step" else BY_VARIANT


def _item(state: Field, name: str) -> str:
    item = index_of(name, state.rules.item_names)
    if item is not None and state.mover.items[item]:
        return (state.item_refusal(item) or BY_VARIANT).format(name=quoted(name))
    held = [one for one, count in zip(state.rules.item_names, state.mover.items, strict=True) if count]
    return f"You have no {quoted(name)}." + (f" {suggestion(name, held)}" if held else "")


def _special(state: Field, name: str, slot: str) -> str:
    specials = state.rules.source.specials
    row = index_of(name, [one.name for one in specials])
    if row is None or state.mover.uses[row] == NONE:
        return f"You have no special move {quoted(name or slot)} to play on a slot."
    if state.mover.uses[row] and slot.casefold() != SLOT_NAMES[state.waiter.slot]:
        return f"A special move is aimed at your opponent, who is on {SLOT_NAMES[state.waiter.slot]}."
    special, refusal = specials[row], state.special_refusal(row) or BY_VARIANT
    return refusal.format(name=special.name, range=special.range_in_words, condition=CONDITION_WORDS[special.condition])
