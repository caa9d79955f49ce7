# tinkertable: compiled
"""Counting events as they happen, inside the compiled loop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.listener import Listener
from tinkertable.lab.tally import Tally

if TYPE_CHECKING:
    from tinkertable.engine.events import Contest
    from tinkertable.engine.game import Game


class _ContestCounter:
    def __init__(self, contest: Contest) -> None:
        self.heading = contest.heading
        self.won: i64 = contest.won
        self.lost: i64 = contest.lost
        self.names = list(dict.fromkeys(contest.names))
        places = {name: place for place, name in enumerate(self.names)}
        self.place_of = vec[i64]([places[name] for name in contest.names])
        # For the game in play.
        self.wins = vec[i64]([0] * len(places))
        self.fights = vec[i64]([0] * len(places))
        # For each name, the five sums of `Tally.contests`.
        self.sums = vec[i64]([0] * (5 * len(places)))

    def end_game(self) -> None:
        for place in range(i64(len(self.wins))):
            wins, fights = self.wins[place], self.fights[place]
            self.sums[5 * place] += wins
            self.sums[5 * place + 1] += fights
            self.sums[5 * place + 2] += wins * wins
            self.sums[5 * place + 3] += wins * fights
            self.sums[5 * place + 4] += fights * fights
            self.wins[place] = 0
            self.fights[place] = 0


class EventCounter(Listener):
    def __init__(self, game: Game) -> None:
        kinds = len(game.events)
        self._totals = vec[i64]([0] * kinds)
        self._games = vec[i64]([0] * kinds)
        self._last_seen_in = vec[i64]([-1] * kinds)
        self._game_number: i64 = 0
        self._contests = [_ContestCounter(contest) for contest in game.contests()]

    def hear(
        self, kind: i64, seat: i64, subject: i64, place: i64, amount: i64, origin: i64, detail: i64, seen_by: i64
    ) -> None:
        self._totals[kind] += 1
        if self._last_seen_in[kind] != self._game_number:
            self._last_seen_in[kind] = self._game_number
            self._games[kind] += 1
        for contest in self._contests:
            if kind == contest.won:
                contest.wins[contest.place_of[subject]] += 1
            if kind == contest.won or kind == contest.lost:
                contest.fights[contest.place_of[subject]] += 1

    def end_game(self) -> None:
        self._game_number += 1
        for contest in self._contests:
            contest.end_game()

    def write_to(self, tally: Tally) -> None:
        for kind in range(len(self._totals)):
            tally.events[kind] = self._totals[kind]
            tally.event_games[kind] = self._games[kind]
        for contest in self._contests:
            for index in range(len(contest.sums)):
                tally.contests[contest.heading, contest.names[index // 5], index % 5] = contest.sums[index]
