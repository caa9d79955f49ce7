"""The club in numbers, for agents that learn."""

from typing import Any

from tinkertable.engine.features import one_hot
from tinkertable.games.families.duel import features as battle
from tinkertable.games.hexclub.options import HexclubOptions
from tinkertable.games.hexclub.phases import PHASE_NAMES


def features(view: dict[str, Any], options: HexclubOptions) -> list[float]:
    seats, widest = range(options.players), max(area.radius for area in options.areas)
    numbers = [*one_hot(view["phase"], PHASE_NAMES), view["truce"]]
    for role in ("turn", "victor", "loser"):
        numbers += one_hot(view[role], seats)
    for member in view["members"]:
        numbers += [member["area"], member["coins"], member["out"], *battle.gear(member, options)]
    numbers += [good[figure] or 0 for good in view["shop"].values() for figure in ("price", "offer", "stock")]
    return numbers + battle.features(view["battle"] or {}, options, widest, options.players)
