# tinkertable: compiled
"""Hexagon Battlefield itself: one battle, which is the whole game."""

from __future__ import annotations

from typing import Any, cast

from librt.strings import BytesWriter
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.games.families.duel import views
from tinkertable.games.families.duel.arena import Arena
from tinkertable.games.families.duel.battle import Battle, equipped
from tinkertable.games.families.duel.fighter import Fighter


@mypyc_attr(allow_interpreted_subclasses=True)
class HexfieldState(Battle):
    def __init__(self, game: Any) -> None:
        arena: Arena = game.arena
        red, blue = _fighter(game, arena, 0), _fighter(game, arena, 1)
        super().__init__(game, arena, red, blue)
        self.begin_battle(arena, red, blue, game.options.shrink_every, game.options.draw_after_quiet_turns)

    def end_battle(self, victor: i64) -> None:
        if victor == NONE:
            self.finish((), "too long without a hit")
        else:
            self.finish((victor,), "knock-out")

    def view(self, seat: int | None = None) -> dict[str, Any]:
        return views.battle_view(self)

    def labels(self, seat: int) -> list[tuple[str, str]]:
        return list(cast(Any, self.game).equipment_labels[seat])

    def _write_key(self, key: BytesWriter) -> None:
        # Once it is over, only the outcome matters.
        if self.actor is not None:
            super()._write_key(key)


def _fighter(game: Any, arena: Arena, seat: int) -> Fighter:
    weapon, items, specials = [game.options.carried(seat, part) for part in ("weapon", "items", "specials")]
    return equipped(game.rules, seat, arena.start(seat), weapon[0] if weapon else -1, items, specials)
