"""The figures that a tally gives."""

from collections import Counter
from dataclasses import dataclass

from tinkertable.engine.events import Contest, Ledger, Trend
from tinkertable.lab.counters import BOUGHT, ROUNDS_FOLLOWED, YIELD
from tinkertable.lab.plan import Plan
from tinkertable.lab.statistics import Estimate, Share, clustered_share, mean, median, percentile, ratio, share
from tinkertable.lab.tally import Tally


@dataclass(frozen=True)
class Account:
    """One subject of a ledger."""

    name: str
    count: int
    per_game: float
    #: Those in which it was bought.
    games: int
    #: None for one that is not meant to yield.
    per_cost: Estimate | None


@dataclass(frozen=True)
class Measures:
    plan: Plan
    tally: Tally

    def seats(self) -> list[Share]:
        game, tally = self.plan.game, self.tally
        return [share(game.seat_name(seat), tally.wins(seat), tally.finished) for seat in range(game.players)]

    def bots(self) -> list[Share]:
        tally = self.tally
        return [share(name, tally.bot_wins[number], tally.finished) for number, name in enumerate(self.plan.bots)]

    def labels(self) -> dict[str, list[Share]]:
        by_heading: dict[str, list[Share]] = {}
        for (heading, label), games in sorted(self.tally.label_games.items()):
            by_heading.setdefault(heading, []).append(share(label, self.tally.label_wins[heading, label], games))
        return {heading: _best_first(shares) for heading, shares in by_heading.items()}

    def record_in(self, contest: Contest, confidence: float = 0.95) -> list[Share]:
        """The fights that each subject won, the best first. One that never fought is left out."""
        sums = {name: self.tally.sums(contest.heading, name) for name in contest.names}
        return _best_first([clustered_share(name, own, confidence) for name, own in sums.items() if own.bottom])

    def accounts(self, ledger: Ledger) -> list[Account]:
        """The most often bought first."""
        tally, accounts = self.tally, []
        for name in dict.fromkeys(ledger.names) if tally.games else ():
            bought, yields = (tally.sums(ledger.heading, name, column) for column in (BOUGHT, YIELD))
            per_cost = None if name in ledger.peaceful else ratio(name, yields)
            accounts.append(Account(name, bought.top, bought.top / tally.games, bought.games, per_cost))
        return sorted(accounts, key=lambda account: -account.count)

    def course(self, trend: Trend) -> dict[str, list[Estimate]]:
        """By subject, each round's average among the games that lasted so long. Each is named after its round."""
        rounds = range(ROUNDS_FOLLOWED)
        return {
            name: [ratio(str(n + 1), sums) for n in rounds if (sums := self.tally.sums(trend.title, name, n)).bottom]
            for name in trend.names
        }

    def goes_with_the_seat(self, heading: str) -> bool:
        """Whether each of these labels was only ever in one seat."""
        seats = Counter(label for own, label, _ in self.tally.label_seats if own == heading)
        return set(seats.values()) == {1}

    def endings(self) -> list[Share]:
        tally = self.tally
        reasons = Counter({"unfinished": tally.games - tally.finished})
        for (_, reason), games in tally.endings.items():
            reasons[reason] += games
        return _best_first([share(reason, games, tally.games) for reason, games in reasons.items() if games])

    def abilities(self) -> dict[int, Share]:
        """By kind of event: the games in which it was used."""
        tally, abilities = self.tally, self.plan.game.abilities()
        return {
            number: share(kind.ability, tally.event_games[number], tally.games) for number, kind in abilities.items()
        }

    def length(self) -> dict[str, float | None]:
        lengths = self.tally.lengths
        if not lengths:
            return dict.fromkeys(("mean", "median", "p90"))
        return {"mean": mean(lengths), "median": median(lengths), "p90": percentile(lengths, 90)}


def _best_first(shares: list[Share]) -> list[Share]:
    return sorted(shares, key=lambda one: (-(one.rate or 0), one.name))
