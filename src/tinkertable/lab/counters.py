# tinkertable: compiled
"""Counting events as they happen, inside the compiled loop."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.listener import Listener
from tinkertable.lab.tally import Tally

if TYPE_CHECKING:
    from tinkertable.engine.events import Contest, Ledger, Trend
    from tinkertable.engine.game import Game

#: A ledger's two columns. A trend has one for each round.
YIELD: Final = 0
BOUGHT: Final = 1
ROUNDS_FOLLOWED: Final = 40
_SUMS: Final = 6


class _Ratios:
    """For each name, one amount over another, added up game by game."""

    def __init__(self, heading: str, names: Sequence[str], columns: i64 = 1) -> None:
        self._heading, self._columns = heading, columns
        self._names = list(dict.fromkeys(names))
        places = {name: place for place, name in enumerate(self._names)}
        self._place_of = vec[i64]([places[name] for name in names])
        size = len(places) * int(columns)
        # For the game in play.
        self._tops = vec[i64]([0] * size)
        self._bottoms = vec[i64]([0] * size)
        self._sums = vec[i64]([0] * (_SUMS * size))

    def add(self, subject: i64, top: i64, bottom: i64, column: i64 = 0) -> None:
        place = self._place_of[subject] * self._columns + column
        self._tops[place] += top
        self._bottoms[place] += bottom

    def end_game(self) -> None:
        for place in range(i64(len(self._tops))):
            top, bottom, first = self._tops[place], self._bottoms[place], _SUMS * place
            self._sums[first] += top
            self._sums[first + 1] += bottom
            self._sums[first + 2] += top * top
            self._sums[first + 3] += top * bottom
            self._sums[first + 4] += bottom * bottom
            self._sums[first + 5] += i64(bottom > 0)
            self._tops[place] = 0
            self._bottoms[place] = 0

    def write_to(self, tally: Tally) -> None:
        for index in range(len(self._sums)):
            if self._sums[index]:
                place, column = divmod(index // _SUMS, int(self._columns))
                tally.ratios[self._heading, self._names[place], column, index % _SUMS] = self._sums[index]


class _ContestCounter(_Ratios):
    def __init__(self, contest: Contest) -> None:
        super().__init__(contest.heading, contest.names)
        self.won: i64 = contest.won
        self.lost: i64 = contest.lost


class _LedgerCounter(_Ratios):
    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger.heading, ledger.names, 2)
        self.bought: i64 = ledger.bought
        self.earned: i64 = ledger.earned


class _TrendCounter(_Ratios):
    def __init__(self, trend: Trend) -> None:
        super().__init__(trend.title, trend.names, ROUNDS_FOLLOWED)
        self.kind: i64 = trend.kind


class EventCounter(Listener):
    def __init__(self, game: Game) -> None:
        kinds = len(game.events)
        self._totals = vec[i64]([0] * kinds)
        self._games = vec[i64]([0] * kinds)
        self._last_seen_in = vec[i64]([-1] * kinds)
        self._game_number: i64 = 0
        self._contests = [_ContestCounter(contest) for contest in game.contests()]
        self._ledgers = [_LedgerCounter(ledger) for ledger in game.ledgers()]
        self._trends = [_TrendCounter(trend) for trend in game.trends()]
        self._ratios: list[_Ratios] = [*self._contests, *self._ledgers, *self._trends]

    def hear(
        self, kind: i64, seat: i64, subject: i64, place: i64, amount: i64, origin: i64, detail: i64, seen_by: i64
    ) -> None:
        self._totals[kind] += 1
        if self._last_seen_in[kind] != self._game_number:
            self._last_seen_in[kind] = self._game_number
            self._games[kind] += 1
        for contest in self._contests:
            if kind == contest.won or kind == contest.lost:
                contest.add(subject, i64(kind == contest.won), 1)
        for ledger in self._ledgers:
            if kind == ledger.bought:
                ledger.add(subject, 0, amount, YIELD)
                ledger.add(subject, 1, 1, BOUGHT)
            elif kind == ledger.earned:
                ledger.add(subject, amount, 0, YIELD)
        for trend in self._trends:
            if kind == trend.kind and 1 <= detail <= ROUNDS_FOLLOWED:
                trend.add(subject, amount, 1, detail - 1)

    def end_game(self) -> None:
        self._game_number += 1
        for ratios in self._ratios:
            ratios.end_game()

    def write_to(self, tally: Tally) -> None:
        for kind in range(len(self._totals)):
            tally.events[kind] = self._totals[kind]
            tally.event_games[kind] = self._games[kind]
        for ratios in self._ratios:
            ratios.write_to(tally)
