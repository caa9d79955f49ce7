"""What everyone sees of a battle. It has no secrets."""

from typing import Any

from tinkertable.engine.listener import NONE
from tinkertable.games.families.duel.arena import SLOT_NAMES
from tinkertable.games.families.duel.field import Field
from tinkertable.games.families.duel.fighter import Fighter


def battle_view(state: Field) -> dict[str, Any]:
    arena = state.arena
    ground = [slot for slot in arena.slots if slot not in arena.rocks]
    next_to_close = state.outer_ring if state.shrinks_in else None
    return {
        "radius": arena.radius,
        "rocks": [SLOT_NAMES[slot] for slot in arena.rocks],
        "closed": [SLOT_NAMES[slot] for slot in ground if not state.is_open(slot)],
        "closing": [SLOT_NAMES[slot] for slot in ground if arena.ring(slot) == next_to_close],
        "shrinks_in": state.shrinks_in or None,
        "turn": state.mover.seat,
        "stage": "retreat" if state.retreating else "move" if state.pending_attack == NONE else "roll",
        "used_item": state.used_item,
        "quiet_turns": state.quiet_turns,
        "fighters": [_fighter(state, one) for one in sorted((state.mover, state.waiter), key=lambda one: one.seat)],
    }


def _fighter(state: Field, fighter: Fighter) -> dict[str, Any]:
    options = state.rules.source
    # The mover has yet to step, so a later hit would knock it back to where it stands now.
    back = fighter.slot if fighter is state.mover else state.knock_back_slot(fighter, NONE)
    return {
        "seat": fighter.seat,
        "slot": SLOT_NAMES[fighter.slot],
        "health": fighter.health,
        "dashes": fighter.dashes,
        "knock_back": None if back == NONE or (state.retreating and fighter is state.mover) else SLOT_NAMES[back],
        "weapon": None if fighter.weapon == NONE else options.weapons[fighter.weapon].name,
        "items": {item.name: count for item, count in zip(options.items, fighter.items, strict=True) if count},
        "specials": {
            move.name: uses for move, uses in zip(options.specials, fighter.uses, strict=True) if uses != NONE
        },
        "strength": fighter.strength,
        "armour": fighter.armour,
    }
