"""The island games in numbers, for agents that learn. Tiles count by the order in which they are laid."""

from functools import cache
from typing import Any

from tinkertable.engine.features import marks, one_hot
from tinkertable.games.common.actions import pack
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.rulebook import IslandRulebook

_FACES = (*n.MASKS, *n.TURAGA_NAMES, *(f"{symbol} key" for symbol in n.SYMBOLS))
_PORTALS = 6
_BARE = [0] * (len(n.BACKS) + 1)
_space_name = cache(n.space_name)


def features(view: dict[str, Any], rules: IslandRulebook) -> list[float]:
    names, seats = [tile.name for tile in rules.tiles], range(rules.players)
    spaces = [*map(_space_name, range(len(names) * n.PER_TILE))]
    numbers = one_hot(view["phase"], n.PHASES) + one_hot(view["turn"], seats) + one_hot(view["drawn"], names)
    numbers += [view["roll"] or 0, view["pile"], view.get("unturned", 0), view.get("coloured", 0)]
    for tile in view["tiles"] + [{}] * (len(names) - len(view["tiles"])):
        numbers += one_hot(tile.get("name"), names) + one_hot(tile.get("turn"), range(6)) + tile.get("at", [0, 0])
    for kind in ("open_portals", "laying_at", "reach", "face_down"):
        numbers += marks(view.get(kind, ()), spaces)
    for seat in seats:
        numbers += one_hot(view["toa"][seat], n.TOA) + one_hot(view["pawns"][seat], spaces)
    return numbers + (_tokens(view, spaces) if "tokens" in view else [])


def _tokens(view: dict[str, Any], spaces: list[str]) -> list[float]:
    numbers = [*view["dice"], *view["bonuses"], view["jumping"], *one_hot(view["other"], range(len(view["hands"])))]
    numbers += [team == "infected" for team in view.get("teams", ())] + view.get("defeats", [])
    for hand in view["hands"]:
        backs, faces = ([token[side] for token in hand] for side in ("back", "face"))
        numbers += [*map(backs.count, n.BACKS), *map(faces.count, _FACES)]
    for space in spaces:
        if not (lying := view["tokens"].get(space)):
            numbers += _BARE
            continue
        strength = sum(int(one["face"].split()[1]) for one in lying if "Rahi" in one["back"] and one["face"])
        numbers += [*map([token["back"] for token in lying].count, n.BACKS), strength]
    locks: list[list[str]] = [*view.get("locks", {}).values()] + [[]] * _PORTALS
    return numbers + [mark for lock in locks[:_PORTALS] for mark in marks(lock, n.SYMBOLS)]


def every_action(rules: IslandRulebook, tokens: int) -> list[int]:
    spaces = len(rules.tiles) * n.PER_TILE
    counts = dict.fromkeys((n.PASS, n.DEAL, n.ROLL, n.JUMP, n.FIGHT, n.CHALLENGE, n.SPOILS, n.AUTO), 1)
    counts |= {n.CHOOSE: len(n.TOA), n.MOVE: spaces, n.PLACE: spaces, n.TAKE: tokens, n.DROP: tokens}
    counts |= {n.LOOK: rules.players, n.BATTLE: rules.players}
    ways = [
        space * _PORTALS + way for space in range(spaces) if space % n.PER_TILE < _PORTALS for way in range(_PORTALS)
    ]
    plain = [pack(verb, about) for verb, count in counts.items() for about in range(count)]
    return sorted([*plain, *(pack(n.LAY, way) for way in ways)])
