"""A battle in numbers, for agents that learn."""

from typing import Any

from tinkertable.engine.features import marks, one_hot
from tinkertable.games.families.duel.arena import SLOT_NAMES, Arena
from tinkertable.games.families.duel.options import BattleOptions


def features(view: dict[str, Any], options: BattleOptions, radius: int, seats: int) -> list[float]:
    """`radius` is that of the largest board. An empty view, for no battle, gives zeros."""
    slots, numbers = [SLOT_NAMES[slot] for slot in Arena(radius, []).slots], list[float]()
    for kind in ("rocks", "closed", "closing"):
        numbers += marks(view.get(kind, ()), slots)
    for fighter in view.get("fighters", [{}, {}]):
        numbers += [*one_hot(fighter.get("seat"), range(seats)), fighter.get("health", 0) / options.health]
        numbers += one_hot(fighter.get("slot"), slots) + one_hot(fighter.get("knock_back"), slots)
        numbers += [fighter.get(figure, 0) for figure in ("dashes", "strength", "armour")] + gear(fighter, options)
    numbers += one_hot(view.get("turn"), range(seats)) + one_hot(view.get("stage"), ("move", "roll", "retreat"))
    return numbers + [view.get(figure) or 0 for figure in ("radius", "shrinks_in", "used_item", "quiet_turns")]


def gear(owner: dict[str, Any], options: BattleOptions) -> list[float]:
    """What a fighter or a club's member carries."""
    counts = owner.get("weapons", {}) | owner.get("items", {}) | owner.get("specials", {})
    wielded = one_hot(owner.get("weapon"), [weapon.name for weapon in options.weapons])
    return wielded + [counts.get(one.name, 0) for one in options.gear]
