"""The counts that a run of games leaves behind. They add up alike however the games were shared out."""

from collections import Counter
from dataclasses import dataclass, field, fields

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
    #: By kind of event: how often it happened, and in how many games.
    events: Counter[int] = field(default_factory=Counter)
    event_games: Counter[int] = field(default_factory=Counter)
    #: By (heading, name, 0 to 4): the sums over games of wins, fights, wins², wins × fights and fights².
    contests: Counter[tuple[str, str, int]] = field(default_factory=Counter)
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

    def wins(self, seat: int) -> int:
        return sum(count for (winners, _), count in self.endings.items() if seat in winners)
