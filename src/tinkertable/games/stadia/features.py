"""The game in numbers, for agents that learn."""

from typing import Any

from tinkertable.engine.features import marks, one_hot
from tinkertable.games.common.squares import SQUARE_NAMES
from tinkertable.games.stadia.elements import ELEMENTS, FACES, STATS
from tinkertable.games.stadia.options import StadiaOptions
from tinkertable.games.stadia.position import PHASE_NAMES, REVIVAL_NAMES

_EMPTY = [0.0] * (2 + len(ELEMENTS) + len(STATS))


def features(view: dict[str, Any], options: StadiaOptions) -> list[float]:
    battle, names, numbers = view["battle"] or {}, [figure.name for figure in options.roster], list[float]()
    fight = battle.get("from"), battle.get("on")
    for square in SQUARE_NAMES:
        if figure := view["board"].get(square):
            numbers += one_hot(figure["seat"], (0, 1)) + one_hot(figure["element"], ELEMENTS)
            numbers += [figure[stat] / 100 for stat in STATS]
        else:
            numbers += _EMPTY
        numbers += one_hot(square, fight)
    for seat, team in enumerate(view["teams"]):
        numbers += marks((figure["name"] for figure in view["roster"] if figure["seat"] == seat), names)
        numbers += [*marks(team["dead"], names), *one_hot(team["revival"], REVIVAL_NAMES), team["sacrifice"]]
    numbers += one_hot(view["phase"], PHASE_NAMES) + one_hot(view["die"], range(1, FACES + 1))
    numbers += marks(view["needs"], ELEMENTS) + marks(view["swapped"], ELEMENTS) + battle.get("sacrificed", [0, 0])
    return [*numbers, (battle.get("margin") or 0) / 100, view["turn"], view["quiet_turns"]]
