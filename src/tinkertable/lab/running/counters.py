# tinkertable: compiled
"""Counting events as they happen, inside the compiled loop."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tinkertable.engine.listener import NONE, Listener
from tinkertable.lab.tally import ABILITY, BOUGHT, ROUNDS_FOLLOWED, YIELD, Tally

if TYPE_CHECKING:
    from tinkertable.engine.game import Game
    from tinkertable.engine.parts.statistics import Contest, Ledger, Trend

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

    def ahead(self) -> list[str]:
        """Those that got more than half of what they could in the game in play."""
        places = [place for place in range(len(self._names)) if 2 * self._tops[place] > self._bottoms[place]]
        return [f"{self._heading}: {self._names[place]}" for place in places]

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
                tally.ratios[self._heading, self._names[place], column, index % _SUMS] += self._sums[index]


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


class _UseCounter:
    """Abilities, items and units: how often each was used, and how it went for a seat that alone used one."""

    def __init__(self, game: Game) -> None:
        self._seats: i64 = game.players
        self._things: dict[tuple[str, str], int] = {}
        kinds = range(len(game.events))
        abilities = {kind: self._slot(ABILITY, one.ability) for kind, one in game.statistics.abilities.items()}
        self._ability_slots = vec[i64]([abilities.get(kind, -1) for kind in kinds])
        subjects = {
            one.kind: [self._slot(one.heading, name) for name in one.names] for one in game.statistics.repertoires
        }
        self._subject_slots = [vec[i64](subjects.get(kind, [])) for kind in kinds]
        size = len(self._things)
        #: For the game in play: a bit for each seat that has used it, above one for a use that was nobody's.
        self._users = vec[i64]([0] * size)
        self._uses = vec[i64]([0] * size)
        self._games = vec[i64]([0] * size)
        self._sole_uses = vec[i64]([0] * (2 * size * game.players))
        self._names = [f"{heading}: {name}" for heading, name in self._things]

    def _slot(self, heading: str, name: str) -> int:
        return self._things.setdefault((heading, name), len(self._things)) if name else -1

    def hear(self, kind: i64, seat: i64, subject: i64) -> None:
        self._use(self._ability_slots[kind], seat)
        slots = self._subject_slots[kind]
        if 0 <= subject < len(slots):
            self._use(slots[subject], seat)

    def _use(self, slot: i64, seat: i64) -> None:
        if slot != NONE:
            self._uses[slot] += 1
            self._users[slot] |= i64(1) << (seat + 1)

    def used(self) -> list[tuple[str, str]]:
        """What has been used in the current game."""
        return [thing for thing, slot in self._things.items() if self._users[slot]]

    def end_game(self, winners: tuple[int, ...]) -> list[str]:
        """Gives what a winner alone used."""
        winning = []
        for slot in range(i64(len(self._users))):
            users = self._users[slot]
            self._users[slot] = 0
            self._games[slot] += i64(users != 0)
            if winners and users > 1 and users & (users - 1) == 0:
                seat = int(users).bit_length() - 2
                self._sole_uses[(slot * self._seats + seat) * 2 + i64(seat in winners)] += 1
                if seat in winners:
                    winning.append(self._names[slot])
        return winning

    def write_to(self, tally: Tally, arrangement: int) -> None:
        seats = int(self._seats)
        for thing, slot in self._things.items():
            tally.uses[thing] += self._uses[slot]
            tally.use_games[thing] += self._games[slot]
            for index in range(2 * seats):
                if games := self._sole_uses[2 * seats * slot + index]:
                    tally.sole_uses[thing[0], thing[1], arrangement, index // 2, index % 2] = games


class EventCounter(Listener):
    def __init__(self, game: Game) -> None:
        self._uses = _UseCounter(game)
        self._contests = [_ContestCounter(contest) for contest in game.statistics.contests]
        self._ledgers = [_LedgerCounter(ledger) for ledger in game.statistics.ledgers]
        self._trends = [_TrendCounter(trend) for trend in game.statistics.trends]
        self._ratios: list[_Ratios] = [*self._contests, *self._ledgers, *self._trends]
        heat = game.statistics.heat
        self._heat_kind: i64 = NONE if heat is None else heat.kind
        self._heat_grain: i64 = -1 if heat is None else heat.grain
        self._heat: dict[int, int] = {}
        counted = _counted_kinds(game)
        #: By kind of event: 1 if anything counts it. Most are only for the log.
        self._counts = vec[u8]([int(kind in counted) for kind in range(len(game.events))])

    def hear(
        self, kind: i64, seat: i64, subject: i64, place: i64, amount: i64, origin: i64, detail: i64, seen_by: i64
    ) -> None:
        if self._counts[kind]:
            self._count(kind, seat, subject, place, amount, detail)

    def _count(self, kind: i64, seat: i64, subject: i64, place: i64, amount: i64, detail: i64) -> None:
        self._uses.hear(kind, seat, subject)
        if kind == self._heat_kind:
            cell = int(place & self._heat_grain)
            self._heat[cell] = self._heat.get(cell, 0) + 1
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

    def used(self) -> list[tuple[str, str]]:
        return self._uses.used()

    def end_game(self, winners: tuple[int, ...], as_example: bool) -> list[str]:
        """Gives the things that this game shows at their best, if it may serve as an example."""
        shows = self._uses.end_game(winners)
        if as_example:
            for contest in self._contests:
                shows += contest.ahead()
        for ratios in self._ratios:
            ratios.end_game()
        return shows if as_example else []

    def write_to(self, tally: Tally, arrangement: int) -> None:
        self._uses.write_to(tally, arrangement)
        tally.heat.update(self._heat)
        for ratios in self._ratios:
            ratios.write_to(tally)


def _counted_kinds(game: Game) -> set[int]:
    wanted = game.statistics
    kinds = {*wanted.abilities, *[one.kind for one in wanted.repertoires], *[one.kind for one in wanted.trends]}
    kinds |= {kind for contest in wanted.contests for kind in (contest.won, contest.lost)}
    kinds |= {kind for ledger in wanted.ledgers for kind in (ledger.bought, ledger.earned)}
    return kinds if wanted.heat is None else kinds | {wanted.heat.kind}
