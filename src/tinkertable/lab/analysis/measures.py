"""The figures that a tally gives."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from tinkertable.engine.parts.statistics import Contest, Ledger, Trend
from tinkertable.lab.plan import Plan
from tinkertable.lab.statistics import (
    ENOUGH_GAMES,
    Estimate,
    Interval,
    Share,
    average,
    clustered_share,
    mean,
    median,
    percentile,
    ratio,
    roughly,
    share,
)
from tinkertable.lab.tally import ABILITY, BOUGHT, EARLY, ENDING, ROUNDS_FOLLOWED, YIELD, Tally, habit_key

SEAT = "Seat"
_UNFINISHED = "unfinished"

#: By the key of their metric.
Figures = Mapping[str, Share | Estimate]


@dataclass(frozen=True)
class Account:
    """One subject of a ledger."""

    name: str
    count: int
    per_game: float
    #: The number of games in which it was bought.
    games: int
    #: None for one that is not meant to yield.
    per_cost: Estimate | None


@dataclass(frozen=True)
class Side:
    """One of several, of which one wins each game that has a winner: a seat, a team, an army or the first mover."""

    #: The key of its metric. `name` is the same in words.
    key: str
    name: str
    wins: int
    #: Its share of the wins in a fair game.
    even: float


@dataclass(frozen=True)
class Measures:
    plan: Plan
    tally: Tally
    #: Further games, of one bot that thinks against random play.
    trial: "Measures | None" = None
    #: By name: what the things whose prices are being tuned are worth.
    worths: Mapping[str, Interval] = field(default_factory=dict)
    #: Its part of a report's allowance for false alarms.
    alarm_share: float = 1

    def confidence(self, false_alarms: float, tests: int = 1) -> float:
        """For each of so many tests that share this chance of a false alarm, by Bonferroni's rule."""
        return 1 - self.alarm_share * false_alarms / max(1, tests)

    def even_for_a_seat(self) -> float:
        """Its share of the games with a winner, if all did equally well. Shared wins raise it."""
        return self.tally.bot_wins.total() / max(1, self.tally.decided) / self.plan.game.players

    def even(self) -> float:
        """A seat's even share, also where no game had a winner."""
        return self.even_for_a_seat() or 1 / self.plan.game.players

    def favourites_share(self) -> float:
        """How often the winner could be foretold from who sat where, among games with a winner."""
        tally, seats = self.tally, range(self.plan.game.players)
        best = sum(
            max(tally.arranged_wins[arrangement, seat] for seat in seats) for arrangement in tally.arranged_games
        )
        return best / max(1, tally.decided)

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
        """An account for each subject of the ledger, the most often bought first."""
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
        """Whether each seat had the same of these labels in every game."""
        tally = self.tally
        return {games for (own, _, _), games in tally.label_seats.items() if own == heading} == {tally.finished}

    def rotated_heading(self) -> str | None:
        """That of the labels which name what was moved through the seats, such as the armies."""
        seatings = self.plan.seatings
        sides = seatings[0].sides() if len(seatings) > 1 else None
        names = {side["name"] for side in sides.taken} if sides else set()
        return next((heading for heading, own in self.labels().items() if {one.name for one in own} == names), None)

    def wins_by_seat(self, heading: str, label: str) -> list[Share]:
        """Among the games with a winner in which each seat had this label."""
        game, results = self.plan.game, self.tally.label_seat_results
        counts = [[results[heading, label, seat, won] for won in (0, 1)] for seat in range(game.players)]
        return [share(game.seat_name(seat), won, lost + won) for seat, (lost, won) in enumerate(counts)]

    def sides(self) -> dict[str, list[Side]]:
        """By heading, with the seats first. A heading that only renames the seats is left out."""
        tally, game, found = self.tally, self.plan.game, {}
        seats = [Side(f"seat {n}", game.seat_name(n), tally.wins(n), 1 / game.players) for n in range(game.players)]
        if sum(seat.wins for seat in seats) == tally.decided:
            found[SEAT] = seats
        for heading, shares in self.labels().items():
            rivals = all(one.of == tally.finished for one in shares) and len(shares) > 1
            renames = SEAT in found and len(shares) == game.players and self.goes_with_the_seat(heading)
            if rivals and not renames and sum(one.count for one in shares) == tally.decided:
                # Teams are equals whatever their size. An army that two rivals field has two chances.
                evens = [1 / len(shares) if tally.shared_wins else self.seats_held(heading, one) for one in shares]
                sides = [
                    Side(f"{heading}: {one.name}", one.name, one.count, even)
                    for one, even in zip(shares, evens, strict=True)
                ]
                found[heading] = sorted(sides, key=lambda side: side.key)
        return found

    def rivals(self) -> list[Side]:
        """Every side. Where wins are shared and nothing else sets the seats apart, it is the seats."""
        game, even = self.plan.game, self.even()
        seats = [Side(f"seat {n}", game.seat_name(n), self.tally.wins(n), even) for n in range(game.players)]
        return [side for group in self.sides().values() for side in group] or seats

    def seats_held(self, heading: str, label: Share) -> float:
        """The share of the seats that had this label, in the games in which it set a side apart."""
        players = self.plan.game.players
        return sum(self.tally.label_seats[heading, label.name, seat] for seat in range(players)) / label.of / players

    def metrics(self) -> dict[str, Share | Estimate]:
        """What a comparison or a sweep looks at, by key. Wins are among finished games."""
        tally, found = self.tally, dict[str, Share | Estimate]()
        for seat, won in enumerate(self.seats()):
            found[f"seat {seat}"] = replace(won, name=f"{won.name} wins")
        for heading, sides in self.sides().items():
            for side in sides if heading != SEAT else ():
                found[side.key] = share(f"{side.name} wins", side.wins, tally.finished)
        for number, won in enumerate(self.bots() if len(set(self.plan.bots)) > 1 else ()):
            found[f"bot {number}"] = replace(won, name=f"Bot {number + 1} ({won.name}) wins")
        found["draws"] = share("Draws", tally.draws, tally.finished)
        found["unfinished"] = share("Unfinished games", tally.games - tally.finished, tally.games)
        return found | {"length": average("Length in decisions", tally.lengths)}

    def habits(self) -> dict[str, Share]:
        """By key, the share of all games that had each ending, and in which each ability, item or unit was used."""
        found = {}
        for one in self.endings():
            if one.name != _UNFINISHED:
                found[habit_key(ENDING, one.name)] = replace(one, name=f"Games that ended by “{one.name}”")
        for one in self.usage(ABILITY):
            found[habit_key(ABILITY, one.name)] = replace(one, name=f"Games with “{one.name}”")
        for repertoire in self.plan.game.statistics.repertoires:
            for one in self.usage(repertoire.heading):
                name = f"Games in which {one.name} was {repertoire.verb}"
                found[habit_key(repertoire.heading, one.name)] = replace(one, name=name)
        return found

    def standings(self) -> list[Share]:
        return [one for one in self.metrics().values() if isinstance(one, Share)]

    def is_precise(self) -> bool:
        """It looks only at the widths of intervals. Stopping at a significant result would find flaws in fair games."""
        assert self.plan.precision is not None
        if self.tally.games >= ENOUGH_GAMES and not self.tally.finished:
            # No number of games would give a win rate.
            return True
        # An interval from fewer games can be narrow by luck, when they all go one way.
        return self.tally.finished >= ENOUGH_GAMES and self._widest() <= self.plan.precision

    def games_needed(self) -> int:
        plan, played = self.plan, self.tally.games
        if plan.precision is None:
            return plan.games
        needed = max(played * (self._widest() / plan.precision) ** 2, played + 1, ENOUGH_GAMES)
        return min(plan.games, roughly(needed))

    def _widest(self) -> float:
        return max(50 * (one.high - one.low) for one in self.standings())

    def lead_held(self, tenth: int = EARLY, confidence: float = 0.95) -> Share:
        """How often the seat that was ahead at this point went on to win."""
        leads = self.tally.leads
        lost, won = (sum(leads[tenth, seat, won] for seat in range(self.plan.game.players)) for won in (0, 1))
        return share(f"{tenth}0%", won, won + lost, confidence)

    def ahead(self, tenth: int, seat: int) -> Share:
        leads = self.tally.leads
        games = sum(count for (when, _, _), count in leads.items() if when == tenth)
        return share(f"{tenth}0%", leads[tenth, seat, 0] + leads[tenth, seat, 1], games)

    def endings(self) -> list[Share]:
        tally = self.tally
        reasons = Counter({_UNFINISHED: tally.games - tally.finished})
        for (_, reason), games in tally.endings.items():
            reasons[reason] += games
        return _best_first([share(reason, games, tally.games) for reason, games in reasons.items() if games])

    def usage(self, heading: str) -> list[Share]:
        """The games in which each thing under this heading was used, in the game's own order."""
        game, tally = self.plan.game, self.tally
        names = [name for one in game.statistics.repertoires if one.heading == heading for name in one.names]
        names = [kind.ability for kind in game.statistics.abilities.values()] if heading == ABILITY else names
        return [share(name, tally.use_games[heading, name], tally.games) for name in dict.fromkeys(names) if name]

    def sole_use(self, heading: str, name: str, confidence: float = 0.95) -> tuple[Share, float]:
        """The wins of a seat that alone used this, and the share that it wins anyway with that army and that bot."""
        tally, wins, games, anyway = self.tally, 0, 0, 0.0
        for arrangement, decided in sorted(tally.arranged_games.items()):
            for seat in range(self.plan.game.players):
                lost, won = (tally.sole_uses[heading, name, arrangement, seat, result] for result in (0, 1))
                wins, games = wins + won, games + lost + won
                anyway += (lost + won) * tally.arranged_wins[arrangement, seat] / decided
        return share(name, wins, games, confidence), anyway / max(1, games)

    def length(self) -> dict[str, float | None]:
        lengths = self.tally.lengths
        if not lengths:
            return dict.fromkeys(("mean", "median", "p90"))
        return {"mean": mean(lengths), "median": median(lengths), "p90": percentile(lengths, 90)}


def habits_of(runs: Sequence[Measures]) -> list[dict[str, Share]]:
    """For each run, the habits that any of them shows. One that every game of every run has says nothing."""
    own = [run.habits() for run in runs]
    names = {key: one.name for habits in own for key, one in habits.items() if one.count}
    varying = [key for key in names if any(key not in habits or habits[key].rate != 1 for habits in own)]
    return [
        {key: habits.get(key) or share(names[key], 0, run.tally.games) for key in varying}
        for run, habits in zip(runs, own, strict=True)
    ]


def _best_first(shares: list[Share]) -> list[Share]:
    return sorted(shares, key=lambda one: (-(one.rate or 0), one.name))
