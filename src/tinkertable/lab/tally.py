"""The counts that a run of games leaves behind. They add up alike however the games were shared out."""

from collections import Counter
from dataclasses import dataclass, field, fields

from tinkertable.lab.statistics import Sums

#: Only this many games are compared with each other, which keeps memory flat.
COMPARED_GAMES = 100_000


@dataclass
class Tally:
    games: int = 0
    #: Games by (winners, reason). Those stopped at the cap are not here.
    endings: Counter[tuple[tuple[int, ...], str]] = field(default_factory=Counter)
    bot_wins: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    #: By (heading, label): the finished games in which a seat had it, and those that such a seat won.
    label_games: Counter[tuple[str, str]] = field(default_factory=Counter)
    label_wins: Counter[tuple[str, str]] = field(default_factory=Counter)
    #: Each (heading, label, seat) that occurred.
    label_seats: set[tuple[str, str, int]] = field(default_factory=set)
    #: By kind of event: how often it happened, and in how many games.
    events: Counter[int] = field(default_factory=Counter)
    event_games: Counter[int] = field(default_factory=Counter)
    #: By (heading, name, column, place in `Sums`), for contests, ledgers and trends.
    ratios: Counter[tuple[str, str, int, int]] = field(default_factory=Counter)
    fingerprints: set[int] = field(default_factory=set)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        for counts in fields(self)[1:]:
            getattr(self, counts.name).update(getattr(other, counts.name))

    @property
    def finished(self) -> int:
        return self.endings.total()

    @property
    def draws(self) -> int:
        return sum(count for (winners, _), count in self.endings.items() if not winners)

    @property
    def shared_wins(self) -> int:
        return sum(count for (winners, _), count in self.endings.items() if len(winners) > 1)

    def sums(self, heading: str, name: str, column: int = 0) -> Sums:
        return Sums(*(self.ratios[heading, name, column, place] for place in range(len(Sums._fields))))

    def wins(self, seat: int) -> int:
        return sum(count for (winners, _), count in self.endings.items() if seat in winners)
