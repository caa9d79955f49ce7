"""The figures that a tally gives."""

from collections import Counter
from dataclasses import dataclass

from tinkertable.engine.events import Contest
from tinkertable.lab.plan import Plan
from tinkertable.lab.statistics import Share, clustered_share, mean, median, percentile, share
from tinkertable.lab.tally import Tally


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
        sums = {name: [self.tally.contests[contest.heading, name, part] for part in range(5)] for name in contest.names}
        return _best_first([clustered_share(name, own, confidence) for name, own in sums.items() if own[1]])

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
