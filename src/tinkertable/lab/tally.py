"""The counts that a run of games leaves behind. They add up alike however the games were shared out."""

import json
from collections import Counter
from dataclasses import dataclass, field, fields
from operator import add
from typing import Any, Final, NamedTuple

from tinkertable.engine.outcome import Outcome
from tinkertable.lab.statistics import Sums

#: A ledger's two columns. A trend has one for each round.
YIELD: Final = 0
BOUGHT: Final = 1
ROUNDS_FOLLOWED: Final = 40
#: Only this many games are compared with each other, which keeps memory flat.
COMPARED_GAMES = 100_000
KEPT_GAMES = 10_000
#: In tenths of a game: when a lead counts as early.
EARLY = 3
#: The heading under which abilities are counted among the things that can be used.
ABILITY = "Ability"
#: The heading under which the reasons for which games end are compared.
ENDING = "Ending"
HABIT = "games with "


def habit_key(heading: str, name: str) -> str:
    """Of the metric that counts the games with this ending, or in which this was used."""
    return f"{HABIT}{heading.lower()} {name}"


class Played(NamedTuple):
    """One game."""

    number: int
    length: int
    outcome: Outcome | None
    #: By seat: which of the plan's bots sat there.
    entrants: list[int]
    #: Each (heading, label) that set a side apart, and whether that side won.
    labels: list[tuple[str, str, bool]]
    #: In a comparison, the (heading, name) of each ability, item or unit that was used.
    used: list[tuple[str, str]]


class Fault(NamedTuple):
    """A game in which the game's code raised, as far as it went."""

    number: int
    actions: tuple[int, ...]
    details: str
    #: What went wrong, if it was somebody's own bot and not the game.
    in_a_bot: str


@dataclass
class Tally:
    games: int = 0
    #: Games by (winners, reason). Those stopped at the cap are not here.
    endings: Counter[tuple[tuple[int, ...], str]] = field(default_factory=Counter)
    bot_wins: Counter[int] = field(default_factory=Counter)
    #: By arrangement of the sides and the bots: the games that had a winner, and by (arrangement, seat) the wins.
    arranged_games: Counter[int] = field(default_factory=Counter)
    arranged_wins: Counter[tuple[int, int]] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    #: By (heading, label): the finished games in which a seat had it, and those that such a seat won.
    label_games: Counter[tuple[str, str]] = field(default_factory=Counter)
    label_wins: Counter[tuple[str, str]] = field(default_factory=Counter)
    #: Finished games by (heading, label, seat), and those with a winner by that and whether the seat won.
    label_seats: Counter[tuple[str, str, int]] = field(default_factory=Counter)
    label_seat_results: Counter[tuple[str, str, int, int]] = field(default_factory=Counter)
    #: By (heading, name) of an ability, item or unit: how often it was used, and in how many games.
    uses: Counter[tuple[str, str]] = field(default_factory=Counter)
    use_games: Counter[tuple[str, str]] = field(default_factory=Counter)
    #: Games with a winner in which just one seat used it, by (heading, name, arrangement, seat, whether it won).
    sole_uses: Counter[tuple[str, str, int, int, int]] = field(default_factory=Counter)
    #: By (heading, name, column, place in `Sums`), for contests, ledgers and trends.
    ratios: Counter[tuple[str, str, int, int]] = field(default_factory=Counter)
    #: Games with a winner, by (tenth of the game, the seat then ahead or -1, whether it won).
    leads: Counter[tuple[int, int, int]] = field(default_factory=Counter)
    #: Events by place, for the heat map.
    heat: Counter[int] = field(default_factory=Counter)
    #: In a variant's tally, by (metric, place): each amount of a game, times each of the same game under the base.
    products: Counter[tuple[str, int]] = field(default_factory=Counter)
    #: In a variant's tally, by metric: the games in which it was not as under the base.
    differed: Counter[str] = field(default_factory=Counter)
    fingerprints: set[int] = field(default_factory=set)
    #: By what it shows, such as "draw": the first such game's number and actions.
    examples: dict[str, tuple[int, tuple[int, ...]]] = field(default_factory=dict)
    #: Each game, in a batch that is asked for them. A total keeps those that it is given, up to KEPT_GAMES.
    played: list[Played] = field(default_factory=list)
    #: What a drill counts, at places of its own choosing.
    totals: list[int] = field(default_factory=list)
    #: Set if a game of this batch raised.
    fault: Fault | None = None

    def add(self, later: "Tally") -> None:
        self.games += later.games
        self.totals = [*map(add, self.totals, later.totals)] if self.totals else later.totals
        self.played += later.played[: KEPT_GAMES - len(self.played)]
        for name, counts in self._counters().items():
            counts.update(getattr(later, name))
        self.fingerprints |= later.fingerprints
        self.examples = later.examples | self.examples

    def dumps(self) -> str:
        counts = {name: [*counts.items()] for name, counts in self._counters().items()}
        return json.dumps([self.games, counts, [*self.fingerprints], self.examples, self.totals])

    @classmethod
    def loads(cls, text: str) -> "Tally":
        games, counts, fingerprints, examples, totals = json.loads(text)
        tally = cls(
            games, totals=totals, fingerprints=set(fingerprints), examples=dict(_tuples([*map(list, examples.items())]))
        )
        for name, counter in tally._counters().items():
            counter.update(dict(_tuples(counts[name])))
        return tally

    def _counters(self) -> dict[str, Counter[Any]]:
        return {one.name: getattr(self, one.name) for one in fields(self) if one.default_factory is Counter}

    @property
    def decided(self) -> int:
        return self.finished - self.draws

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


def _tuples(data: Any) -> Any:
    return tuple(map(_tuples, data)) if isinstance(data, list) else data
