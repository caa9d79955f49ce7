# tinkertable: compiled
"""The club's numbers and tables in force, in the form that the compiled rules read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.fields.kinds import Shared
from tinkertable.games.families.duel.arena import Arena

if TYPE_CHECKING:
    from tinkertable.games.hexclub.options import HexclubOptions


class ClubRulebook(Shared):
    def __init__(self, options: HexclubOptions) -> None:
        super().__init__(options)
        self.names: list[str] = [good.name for good in options.goods]
        self.first_item: i64 = len(options.weapons)
        self.first_special: i64 = len(options.weapons) + len(options.items)
        self.arenas: list[Arena] = [area.arena() for area in options.areas]
        self.shrink_every = vec[i64]([area.shrink_every for area in options.areas])
        self.rest_coins: i64 = options.coins.rest
        self.call_off_after: i64 = options.call_off_after
        self.killed_are_out = options.killed == "out"
        self.idle_limit: i64 = options.draw_after_quiet_turns
