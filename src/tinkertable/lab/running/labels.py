# tinkertable: compiled
"""Counting results by the seats' labels, such as their armies, inside the compiled loop."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.state import State
from tinkertable.lab.tally import Tally


class _Label:
    def __init__(self, heading: str, name: str, seats: int) -> None:
        self.heading, self.name = heading, name
        #: The seats that have it in the game that is being counted.
        self.holders: list[int] = []
        self.games: i64 = 0
        self.wins: i64 = 0
        #: By seat: its losses and its wins in games with a winner, and then its games without one.
        self.results = vec[i64]([0] * (3 * seats))


class LabelCounter:
    def __init__(self, seats: int) -> None:
        self._seats = seats
        self._labels: dict[str, dict[str, _Label]] = {}
        #: In the order in which they first counted, which is the order of a report.
        self._counted: list[_Label] = []

    def count(self, state: State, winners: tuple[int, ...]) -> list[tuple[str, str, bool]]:
        """Gives each label that set a side apart in a finished game, and whether that side won."""
        results = []
        for label in self._held(state):
            # A label that every seat has would win every game.
            if len(label.holders) < self._seats:
                results.append((label.heading, label.name, self._count(label, state, len(winners) > 0)))
            label.holders.clear()
        return results

    def _held(self, state: State) -> list[_Label]:
        held = []
        for seat in range(self._seats):
            for heading, name in state.labels(seat):
                if (by_name := self._labels.get(heading)) is None:
                    by_name = self._labels[heading] = {}
                if (label := by_name.get(name)) is None:
                    label = by_name[name] = _Label(heading, name, self._seats)
                if not label.holders:
                    held.append(label)
                if not label.holders or label.holders[-1] != seat:
                    label.holders.append(seat)
        return held

    def _count(self, label: _Label, state: State, has_winner: bool) -> bool:
        won = False
        for seat in label.holders:
            wins = state.wins_for_label(seat, label.heading)
            label.results[3 * seat + (int(wins) if has_winner else 2)] += 1
            won = won or wins
        if label.games == 0:
            self._counted.append(label)
        label.games += 1
        label.wins += i64(won)
        return won

    def write_to(self, tally: Tally) -> None:
        for label in self._counted:
            heading, name = label.heading, label.name
            tally.label_games[heading, name] += label.games
            tally.label_wins[heading, name] += label.wins
            for index in range(len(label.results)):
                if games := label.results[index]:
                    tally.label_seats[heading, name, index // 3] += games
                    if index % 3 < 2:
                        tally.label_seat_results[heading, name, index // 3, index % 3] += games
