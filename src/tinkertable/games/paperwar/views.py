"""The state as JSON data. Nothing in this game is secret."""

from typing import Any

from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit


def view(war: War) -> dict[str, Any]:
    rules = war.rules
    return {
        "turn": war.actor,
        "round": war.round,
        "points": [*war.points],
        "income": [war.income(seat) for seat in range(rules.players)],
        "out": [seat for seat in range(rules.players) if war.is_out(seat)],
        "free_attacks": max(0, rules.free_attackers - war.attackers),
        "quiet_turns": max(0, war.quiet_turns),
        "units": [_unit(war, unit) for unit in war.units],
    }


def _unit(war: War, unit: Unit) -> dict[str, Any]:
    return {
        "id": f"u{unit.id}",
        "seat": unit.seat,
        "type": unit.kind.name,
        "at": [unit.x / 100, unit.y / 100],
        "damage": unit.damage,
        "carrier": f"u{unit.carrier}" if unit.carrier else None,
        "health": war.health(unit),
        "move_left": round(unit.stride() / 100, 2),
        "acted": unit.acted,
        "frozen": unit.frozen,
        "shield": unit.shield,
    }
