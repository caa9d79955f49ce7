"""What a playtest shows, in plain sentences, most important first."""

from collections.abc import Iterator
from dataclasses import dataclass

from tinkertable.engine.errors import listed
from tinkertable.lab.plan import Plan
from tinkertable.lab.statistics import share
from tinkertable.lab.tally import COMPARED_GAMES, Tally

#: Below this, an ability may go unused by luck alone.
_ENOUGH_GAMES = 100
_MANY_DRAWS = 0.25


@dataclass(frozen=True)
class Finding:
    kind: str
    text: str


def findings(plan: Plan, tally: Tally) -> list[Finding]:
    checks = (_repeats, _unfinished, _seat_advantage, _draws, _unused, _few_games)
    return [finding for check in checks for finding in check(plan, tally)] if tally.games else []


def _bots(plan: Plan) -> str:
    return f"{listed(dict.fromkeys(plan.bots))} bots"


def _repeats(plan: Plan, tally: Tally) -> Iterator[Finding]:
    distinct, compared = len(tally.fingerprints), min(tally.games, COMPARED_GAMES)
    if 2 * distinct < compared:
        yield Finding(
            "few_distinct_games",
            f"Only {distinct:,} of {compared:,} games were distinct. The {_bots(plan)} kept to the same few "
            "lines, so these figures may say more about those lines than about the game.",
        )


def _unfinished(plan: Plan, tally: Tally) -> Iterator[Finding]:
    stopped = share("", tally.games - tally.finished, tally.games)
    if stopped.count:
        yield Finding(
            "unfinished",
            f"{stopped.count:,} of {tally.games:,} games between {_bots(plan)} ({stopped.percent}) were stopped "
            f"after {plan.max_decisions:,} decisions. They are not draws, and the win rates leave them out.",
        )


def _seat_advantage(plan: Plan, tally: Tally) -> Iterator[Finding]:
    seats = plan.game.players
    # With shared wins an even share is not one in `seats`.
    if seats < 2 or any(len(winners) > 1 for winners, _ in tally.endings):
        return
    decided, best = tally.finished - tally.draws, max(range(seats), key=tally.wins)
    # Picking the best of several seats is several tests. Two seats are one.
    confidence = 1 - 0.05 / (seats if seats > 2 else 1)
    if share("", tally.wins(best), decided, confidence).low > 1 / seats:
        won = share("", tally.wins(best), decided)
        yield Finding(
            "seat_advantage",
            f"{plan.game.seat_name(best)} has an advantage with {_bots(plan)}: it won {won.percent} of the "
            f"{decided:,} games that had a winner (95% interval {won.interval}), where {1 / seats:.0%} is even.",
        )


def _draws(plan: Plan, tally: Tally) -> Iterator[Finding]:
    drawn = share("", tally.draws, tally.finished)
    if drawn.low > _MANY_DRAWS:
        yield Finding(
            "draws",
            f"Draws are common with {_bots(plan)}: {drawn.percent} of finished games (95% interval {drawn.interval}).",
        )


def _unused(plan: Plan, tally: Tally) -> Iterator[Finding]:
    unused = [f"“{kind.ability}”" for number, kind in plan.game.abilities().items() if not tally.events[number]]
    if unused and tally.games >= _ENOUGH_GAMES:
        yield Finding("unused", f"In {tally.games:,} games between {_bots(plan)}, {listed(unused)} never happened.")


def _few_games(plan: Plan, tally: Tally) -> Iterator[Finding]:
    if 0 < tally.finished < _ENOUGH_GAMES:
        yield Finding(
            "few_games",
            f"With {tally.finished:,} finished, there are too few games to show any but a large difference. "
            "400 give win rates to within 5 points.",
        )
