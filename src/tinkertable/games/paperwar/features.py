"""The sheet in numbers, for agents that learn: totals for each square inch, and for each kind of unit."""

from collections import Counter
from typing import Any

from tinkertable.engine.features import marks, one_hot
from tinkertable.games.paperwar.rulebook import Rulebook

#: The totals: units, their health, their attack, and those that can still act.
_PLANES = 4


def features(view: dict[str, Any], rules: Rulebook) -> list[float]:
    seats, across, down = range(rules.players), rules.width // 100 + 1, rules.height // 100 + 1
    attacks = [{kind.name: sum(kind.attacks) for kind in army.kinds} for army in rules.armies]
    numbers = [0.0] * (len(seats) * down * across * _PLANES)
    for unit in view["units"]:
        (x, y), seat = map(int, unit["at"]), unit["seat"]
        figures = 1, unit["health"], attacks[seat][unit["type"]], not (unit["acted"] or unit["frozen"])
        for place, figure in enumerate(figures, start=((seat * down + y) * across + x) * _PLANES):
            numbers[place] += figure
    kinds = Counter((unit["seat"], unit["type"]) for unit in view["units"])
    numbers += [kinds[seat, name] for seat in seats for name in attacks[seat]]
    numbers += one_hot(view["turn"], seats) + marks(view["out"], seats) + view["points"] + view["income"]
    return numbers + [view[figure] for figure in ("round", "free_attacks", "quiet_turns")]
