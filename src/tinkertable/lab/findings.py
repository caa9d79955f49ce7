"""What a playtest shows, in plain sentences, most important first."""

from collections.abc import Iterator
from dataclasses import dataclass

from tinkertable.engine.errors import counted, listed
from tinkertable.lab.measures import Measures
from tinkertable.lab.plan import Plan
from tinkertable.lab.statistics import Share, share
from tinkertable.lab.tally import COMPARED_GAMES

#: Below this, an ability may go unused by luck alone.
_ENOUGH_GAMES = 100
_MANY_DRAWS = 0.25
_DOMINANT = 0.6
_MOST_NAMED = 4
_NO_GAIN = 0.05


@dataclass(frozen=True)
class Finding:
    kind: str
    text: str


def findings(measures: Measures) -> list[Finding]:
    checks = (_repeats, _unfinished, _luck, _advantages, _draws, _dominant, _extremes, _unused, _never_got, _few_games)
    return [finding for check in checks for finding in check(measures)] if measures.tally.games else []


def _bots(plan: Plan) -> str:
    return f"{listed(dict.fromkeys(plan.bots))} bots"


def _repeats(measures: Measures) -> Iterator[Finding]:
    plan, tally = measures.plan, measures.tally
    distinct, compared = len(tally.fingerprints), min(tally.games, COMPARED_GAMES)
    if 2 * distinct < compared:
        yield Finding(
            "few_distinct_games",
            f"Only {distinct:,} of {compared:,} games were distinct. The {_bots(plan)} kept to the same few "
            "lines, so these figures may say more about those lines than about the game.",
        )


def _unfinished(measures: Measures) -> Iterator[Finding]:
    plan, tally = measures.plan, measures.tally
    stopped = share("", tally.games - tally.finished, tally.games)
    if stopped.count:
        yield Finding(
            "unfinished",
            f"{stopped.count:,} of {tally.games:,} games between {_bots(plan)} ({stopped.percent}) were stopped "
            f"after {counted(plan.max_decisions, 'decision')}. They are not draws, and the win rates leave them out.",
        )


def _advantages(measures: Measures) -> Iterator[Finding]:
    """Of a seat, or of a side that the game labels, such as the first mover."""
    plan, tally = measures.plan, measures.tally
    decided, labels = tally.finished - tally.draws, measures.labels()
    groups = {"": measures.seats()} | {
        heading: shares for heading, shares in labels.items() if all(one.of == tally.finished for one in shares)
    }
    # Only where each game has one winner among them is an even share known.
    groups = {name: group for name, group in groups.items() if sum(one.count for one in group) == decided}
    # Labels that several rivals share, such as an army, would have unequal chances.
    groups = {name: group for name, group in groups.items() if len(group) == plan.game.players or tally.shared_wins}
    fixed = [name for name in groups if name and "" in groups and measures.goes_with_the_seat(name)]
    groups = {name: group for name, group in groups.items() if name not in fixed and len(group) > 1}
    # Picking the best of several is several tests. The two of a pair are one.
    tests = sum(len(group) if len(group) > 2 else 1 for group in groups.values())
    for name, group in groups.items():
        best, even = max(group, key=lambda one: one.count), 1 / len(group)
        if share("", best.count, decided, 1 - 0.05 / tests).low > even:
            won = share("", best.count, decided)
            tied = [f"{heading.lower()} ({labels[heading][0].name})" for heading in fixed if not name]
            doubt = f" These games cannot tell the seat from its {listed(tied)}, which never changed." if tied else ""
            yield Finding(
                "seat_advantage",
                f"{best.name} has an advantage with {_bots(plan)}: it won {won.percent} of the {decided:,} games "
                f"that had a winner (95% interval {won.interval}), where {even:.0%} is even.{doubt}",
            )


def _luck(measures: Measures) -> Iterator[Finding]:
    """Failing to find a gain would show nothing, so the whole interval must be near even."""
    plan, tally = measures.plan, measures.tally
    if "random" not in plan.bots or set(plan.bots) == {"random"} or not tally.bot_wins:
        return
    even = tally.bot_wins.total() / tally.finished / len(plan.bots)
    thinkers = [one for one in measures.bots() if one.name != "random"]
    if all(even - _NO_GAIN < one.low and one.high < even + _NO_GAIN for one in thinkers):
        best = max(thinkers, key=lambda one: one.count)
        yield Finding(
            "luck",
            f"This looks like pure luck: against random play, the {best.name} bot won {best.percent} (95% interval "
            f"{best.interval}), where {even:.0%} is even. If there is skill in it, that bot has none.",
        )


def _dominant(measures: Measures) -> Iterator[Finding]:
    contests = measures.plan.game.contests()
    tests = sum(len(set(contest.names)) for contest in contests)
    for contest in contests:
        strong = [one for one in measures.record_in(contest, 1 - 0.05 / tests) if one.low > _DOMINANT]
        if strong:
            yield Finding(
                "dominant",
                f"By {contest.heading.lower()}, {_named(strong)} won clearly more than {_DOMINANT:.0%} of their "
                f"{contest.fights} with {_bots(measures.plan)}. That reflects which {contest.fights} the bots chose, "
                "as well as strength.",
            )


def _extremes(measures: Measures) -> Iterator[Finding]:
    for contest in measures.plan.game.contests():
        names = len(set(contest.names))
        records = measures.record_in(contest, 1 - 0.05 / names)
        # The best of many looks good by luck, so only those that stand clear of even are named.
        sides = {
            "more": [one for one in records if one.low > 0.5],
            "fewer": [one for one in reversed(records) if one.high < 0.5],
        }
        parts = [f"{_named(shares)} won clearly {word} than half" for word, shares in sides.items() if shares]
        if parts:
            parts[0] += f" of their {contest.fights}"
            yield Finding("uneven", f"By {contest.heading.lower()}, {', while '.join(parts)}.")


def _named(shares: list[Share]) -> str:
    return _some([f"{one.name} ({one.percent})" for one in shares])


def _some(names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
    return listed(names[:_MOST_NAMED] + more)


def _draws(measures: Measures) -> Iterator[Finding]:
    plan, tally = measures.plan, measures.tally
    drawn = share("", tally.draws, tally.finished)
    if drawn.low > _MANY_DRAWS:
        yield Finding(
            "draws",
            f"Draws are common with {_bots(plan)}: {drawn.percent} of finished games (95% interval {drawn.interval}).",
        )


def _unused(measures: Measures) -> Iterator[Finding]:
    plan, tally = measures.plan, measures.tally
    unused = [f"“{kind.ability}”" for number, kind in plan.game.abilities().items() if not tally.events[number]]
    if unused and tally.games >= _ENOUGH_GAMES:
        yield Finding("unused", f"In {tally.games:,} games between {_bots(plan)}, {listed(unused)} never happened.")


def _never_got(measures: Measures) -> Iterator[Finding]:
    games = measures.tally.games
    for ledger in measures.plan.game.ledgers() if games >= _ENOUGH_GAMES else ():
        if names := [account.name for account in measures.accounts(ledger) if not account.count]:
            yield Finding(
                "unused",
                f"In {games:,} games, the {_bots(measures.plan)} never {ledger.got} {_some(names)}. That may be the "
                "price, or only the bots' taste.",
            )


def _few_games(measures: Measures) -> Iterator[Finding]:
    tally = measures.tally
    if 0 < tally.finished < _ENOUGH_GAMES:
        yield Finding(
            "few_games",
            f"With {tally.finished:,} finished, there are too few games to show any but a large difference. "
            "400 give win rates to within 5 points.",
        )
