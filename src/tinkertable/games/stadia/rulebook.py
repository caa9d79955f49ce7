# tinkertable: compiled
"""The figures' cards and the rulings in force, in the form that the compiled rules read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import i64, u64

from tinkertable.engine.fields.kinds import Shared
from tinkertable.engine.listener import NONE
from tinkertable.games.common.squares import jump_table
from tinkertable.games.stadia.elements import BATTLE_TABLES, ELEMENTS, FACES
from tinkertable.games.stadia.patterns import jumps_of

if TYPE_CHECKING:
    from tinkertable.games.stadia.options import StadiaOptions


class Rulebook(Shared):
    """A figure is given by its index in the roster, and a face of the die counts from 1."""

    def __init__(self, options: StadiaOptions) -> None:
        super().__init__(options)
        table, roster = BATTLE_TABLES[options.battle_table], options.roster
        self.names: list[str] = [figure.name for figure in roster]
        self.elements = vec[i64]([ELEMENTS.index(figure.element) for figure in roster])
        self._sums = vec[i64]([sum([getattr(one, stat) for stat in stats]) for one in roster for stats in table])
        self._stat_counts = vec[i64]([len(stats) for stats in table])
        prey = [getattr(options.beats, element) for element in ELEMENTS]
        self._prey = vec[i64]([ELEMENTS.index(name) if name in ELEMENTS else int(NONE) for name in prey])
        reaches: list[u64] = []
        for element in ELEMENTS:
            reaches.extend(jump_table(jumps_of(getattr(options.moves, element))))
        self._reaches = vec[u64](reaches)

        self.is_big = options.size == "big"
        self.snake_draft: bool = options.snake_draft
        self.of_each: i64 = 2 if self.is_big else 1
        rows = f"{options.set_up.back} {options.set_up.front}" if self.is_big else options.set_up.small
        #: Seat 0's elements from a1 on. Seat 1's are the same, turned half round.
        self.set_up = vec[i64]([ELEMENTS.index(name) for name in rows.split()])
        self.element_bonus: i64 = options.bonus.element
        self.sacrifice_bonus: i64 = options.bonus.sacrifice
        self.sacrifice_from: i64 = options.thresholds.sacrifice
        self.revival_up_to: i64 = options.thresholds.revival
        #: What a tie counts as for the attacker: a win, a loss, or 0 for neither.
        self.tie_margin: i64 = {"attacker": 1, "defender": -1, "reroll": 0}[options.tie]
        self.quiet_limit: i64 = options.draw_after_quiet_turns

    def stat_sum(self, figure: i64, face: i64) -> i64:
        index = figure * FACES + face - 1
        return self._sums[index]

    def stat_count(self, face: i64) -> i64:
        return self._stat_counts[face - 1]

    def beats(self, figure: i64, foe: i64) -> bool:
        return self._prey[self.elements[figure]] == self.elements[foe]

    def reach(self, element: i64, square: i64) -> u64:
        index = element * 64 + square
        return self._reaches[index]
