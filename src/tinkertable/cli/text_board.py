"""A position in plain text, from what a seat may see."""

from contextlib import suppress

from tinkertable.common.errors import InvalidPosition
from tinkertable.drawing.facts import facts
from tinkertable.drawing.scene import Badge, Scene, Spot
from tinkertable.engine.state import State

_MOST_IN_A_GRID, _LONGEST_ID = 100, 3


def as_text(state: State, seat: int | None) -> str:
    game, view = state.game, state.view(seat)
    if not game.has_secrets:
        with suppress(InvalidPosition):
            return state.position()
    if (scene := game.draw(view, 0)) is None:
        return "\n".join(facts(view))
    lines = _grid(scene) if game.lists_every_action else []
    lines += [spot.label for spot in scene.spots if spot.id in scene.pieces or spot.details]
    lines += [f"{game.seat_name(holder)}: {_words(badges)}" for holder, badges in scene.badges.items() if badges]
    return "\n".join(lines + [f"{heading}: {_words(badges)}" for heading, badges in scene.shelves.items()])


def _words(badges: list[Badge]) -> str:
    return "; ".join(badge.text or badge.label for badge in badges)


def _grid(scene: Scene) -> list[str]:
    """For a board of squares or hexagons: each one's name, in brackets if something stands on it."""
    spots = scene.spots
    if not 0 < len(spots) <= _MOST_IN_A_GRID or any(len(spot.id) > _LONGEST_ID for spot in spots):
        return []
    rows: dict[int, list[Spot]] = {}
    for spot in sorted(spots, key=lambda spot: (round(spot.y), spot.x)):
        rows.setdefault(round(spot.y), []).append(spot)
    left, lines = min(spot.x for spot in spots), []
    for row in rows.values():
        line = ""
        for spot in row:
            name = f"[{spot.id}]" if spot.id in scene.pieces else f" {spot.id} "
            line = line.ljust(round(5.5 * (spot.x - left) / spot.width)) + name
        lines.append(line.rstrip())
    return [*lines, ""]
