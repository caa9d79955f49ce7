# tinkertable: compiled
"""Scoring a position by its pieces, their wounds, how far they have come, and the players' counters."""

from typing import cast

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.judge import LARGEST_SCORE, Judge
from tinkertable.engine.parts.search_hints import SearchHints
from tinkertable.engine.state import State
from tinkertable.workshop.machine.sets import following, has
from tinkertable.workshop.machine.state import TextState


class TextJudge(Judge):
    def __init__(
        self, worths: list[int], full: list[int], progress: list[int], counters: list[int], unsettled: list[int]
    ) -> None:
        #: By kind: its worth, and its full health.
        self.worths, self._full = vec[i64](worths), vec[i64](full)
        #: By seat and cell: what a piece gains by standing there.
        self._progress = vec[i64](progress)
        #: An address, a seat and a weight, for each of the players' counters.
        self._counters = vec[i64](counters)
        #: By pause: 1 if it is in the middle of an action.
        self._unsettled = vec[i64](unsettled)
        #: Where the pieces' health is, and in percent how much of a piece's worth goes with it.
        self.health: i64 = NONE
        self.wounds: i64 = 0
        #: What each step from the nearest enemy costs one of the seat's pieces, and how long a step is on the board.
        self.closing_in: i64 = 0
        self.step: i64 = 1

    def score(self, state: State, seat: i64) -> i64:
        game = cast(TextState, state)
        layout, memory, tables = game.layout, game.memory, game.program.tables
        team = tables[layout.team + seat]
        ours: i64 = 0
        theirs: i64 = 0
        thing = following(memory, layout.on_board, layout.words, NONE)
        while thing != NONE:
            owner, kind = memory[layout.owner + thing], memory[layout.kind + thing]
            if has(memory, layout.playing, owner):
                worth = self.worths[kind]
                if self.health != NONE and (full := self._full[kind]) > 0:
                    left = memory[self.health + thing]
                    worth -= worth * self.wounds * (full - (left if left < 2 * full else 2 * full)) // (100 * full)
                worth += self._progress[owner * layout.cells + memory[layout.cell + thing]]
                if tables[layout.team + owner] == team:
                    ours += worth - self._lagging(game, thing, team)
                else:
                    theirs += worth
            thing = following(memory, layout.on_board, layout.words, thing)
        for at in range(i64(0), len(self._counters), 3):
            worth = memory[self._counters[at]] * self._counters[at + 2]
            if tables[layout.team + self._counters[at + 1]] == team:
                ours += worth
            else:
                theirs += worth
        lead = ours - (theirs if layout.players <= 2 else theirs * 2 // layout.players)
        lead = lead if has(memory, layout.playing, seat) else i64(-LARGEST_SCORE)
        return i64(LARGEST_SCORE) if lead > LARGEST_SCORE else i64(-LARGEST_SCORE) if lead < -LARGEST_SCORE else lead

    def _lagging(self, game: TextState, thing: i64, team: i64) -> i64:
        layout, memory, tables = game.layout, game.memory, game.program.tables
        cell, nearest = memory[layout.cell + thing], NONE
        other = following(memory, layout.on_board, layout.words, NONE) if self.closing_in else NONE
        while other != NONE:
            if tables[layout.team + memory[layout.owner + other]] != team:
                there = memory[layout.cell + other]
                across, up = (
                    tables[layout.x + cell] - tables[layout.x + there],
                    tables[layout.y + cell] - tables[layout.y + there],
                )
                apart = (across if across > 0 else -across) + (up if up > 0 else -up)
                nearest = apart if nearest == NONE or apart < nearest else nearest
            other = following(memory, layout.on_board, layout.words, other)
        return i64(0) if nearest == NONE else self.closing_in * nearest // self.step

    def is_settled(self, state: State) -> bool:
        return self._unsettled[cast(TextState, state).pause] == 0


class TextHints(SearchHints):
    """An action that chooses an enemy, or its cell, is tried first."""

    def __init__(self, judge: TextJudge, targets: list[int]) -> None:
        self._judge = judge
        #: For each choice of a cell or a piece: its action's first code and last, its stride and its radix.
        self._targets = vec[i64](targets)

    def urgency(self, state: State, action: i64) -> i64:
        game, targets = cast(TextState, state), self._targets
        layout, memory, tables, actor = game.layout, game.memory, game.program.tables, game.actor or 0
        for at in range(i64(0), len(targets), 4):
            if targets[at] <= action <= targets[at + 1]:
                thing = memory[layout.top + (action - targets[at]) // targets[at + 2] % targets[at + 3] - 1]
                if thing != NONE and tables[layout.team + memory[layout.owner + thing]] != tables[layout.team + actor]:
                    return 1 + self._judge.worths[memory[layout.kind + thing]]
        return 0

    def urgent_depth(self) -> i64:
        return 2
