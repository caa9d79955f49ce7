"""Looking for what is wrong with a game, and saying it in plain sentences, most important first."""

from collections.abc import Iterator
from functools import partial

from tinkertable.engine.errors import counted, listed, some
from tinkertable.lab.findings import Evidence, Finding, example
from tinkertable.lab.measures import SEAT, Measures, Side
from tinkertable.lab.statistics import Share, games_to_tell, share
from tinkertable.lab.strengths import dominant, uneven, unused
from tinkertable.lab.tally import COMPARED_GAMES, EARLY

# The chance of a false alarm that each kind may spend. With the 1% of `strengths`, they come to 5%.
_FOR_SIDES, _FOR_DRAWS, _FOR_RUNAWAY = 0.03, 0.005, 0.005
_ENOUGH_GAMES = 100
_MANY_DRAWS = 0.25
_MANY_UNFINISHED = 0.05
#: A lean that is worth more games, and the least that a bot must gain over random play for it to count as skill.
_LEAN, _SKILL = 0.04, 0.10
#: The games against random play are looked at as they go, which a 95% interval would not allow for.
_WHILE_WATCHING = 0.998
#: Of the way from the best seat's share of the wins to all of them.
_RUNAWAY = 0.6


def findings(measures: Measures) -> list[Finding]:
    looks = (_repeats, _unfinished, _luck, _advantages, _draws, _runaway, dominant, uneven, unused, _few_games)
    found = [finding for look in looks for finding in look(measures)] if measures.tally.games else []
    return sorted(found, key=lambda finding: finding.is_minor)


def skill_is_known(trial: Measures) -> bool:
    won, even = skill(trial, _WHILE_WATCHING)
    return not won.low <= even + _SKILL <= won.high


def skill(trial: Measures, confidence: float = 0.95) -> tuple[Share, float]:
    """The first bot's share of the games with a winner, and what would be even."""
    tally = trial.tally
    even = tally.bot_wins.total() / max(1, tally.decided) / len(trial.plan.bots)
    return share(trial.plan.bots[0], tally.bot_wins[0], tally.decided, confidence), even


def _repeats(measures: Measures) -> Iterator[Finding]:
    plan, tally = measures.plan, measures.tally
    distinct, compared = len(tally.fingerprints), min(tally.games, COMPARED_GAMES)
    if 2 * distinct < compared:
        yield Finding(
            "few_distinct_games",
            f"Only {distinct:,} of {compared:,} games were distinct. The {plan.players} kept to the same few "
            "lines, so these figures may say more about those lines than about the game.",
            example(measures, "any"),
        )


def _unfinished(measures: Measures) -> Iterator[Finding]:
    def evidence(run: Measures) -> Evidence:
        return [(share("", run.tally.games - run.tally.finished, run.tally.games), 0)]

    plan, [(stopped, _)] = measures.plan, evidence(measures)
    if stopped.count:
        yield Finding(
            "unfinished",
            f"{stopped.count:,} of {stopped.of:,} games between {plan.players} ({stopped.percent}) had not ended "
            f"after {counted(plan.max_decisions, 'decision')}. They are not draws, and the win rates leave them out.",
            example(measures, "unfinished"),
            evidence,
            is_minor=stopped.count < _MANY_UNFINISHED * stopped.of,
        )


def _luck(measures: Measures) -> Iterator[Finding]:
    """Failing to find a gain would show nothing, so the whole interval must be near even."""

    def evidence(run: Measures) -> Evidence:
        gains = [skill(run.trial)] if run.trial else []
        return [(share("", won.of - won.count, won.of), 1 - even - _SKILL) for won, even in gains]

    if (trial := measures.trial) is None:
        return
    (won, even), (surely, _) = skill(trial), skill(trial, _WHILE_WATCHING)
    if surely.high < even + _SKILL:
        yield Finding(
            "luck",
            f"This looks like {'pure' if surely.low <= even else 'mostly'} luck: against random play, the {won.name} "
            f"bot won {won.percent} of {won.of:,} games (95% interval {won.interval}), where {even:.0%} is even. If "
            "there is more skill in it, that bot has not found it.",
            example(trial, "bot 1", "any"),
            evidence,
            is_of_a_lack=True,
        )


def _advantages(measures: Measures) -> Iterator[Finding]:
    groups, decided, players = measures.sides(), measures.tally.decided, measures.plan.players
    # Picking the best of several is several tests. The two of a pair are one.
    confidence = 1 - _FOR_SIDES / max(1, sum(len(group) if len(group) > 2 else 1 for group in groups.values()))
    leaders = [(heading, max(group, key=partial(_lean, decided))) for heading, group in groups.items() if decided]
    for heading, best in sorted(leaders, key=lambda leader: -_lean(decided, leader[1])):
        won = share("", best.wins, decided)
        figures = (
            f"{won.percent} of the {decided:,} games that had a winner (95% interval {won.interval}), "
            f"where {best.even:.0%} is even"
        )
        if share("", best.wins, decided, confidence).low > best.even:
            doubt = _confounded(measures, best) if heading == SEAT else ""
            text = f"{best.name} has an advantage with {players}: it won {figures}.{doubt}"
            yield Finding("seat_advantage", text, example(measures, best.key), partial(_wins_of, best))
        elif _lean(decided, best) > _LEAN and measures.tally.finished >= _ENOUGH_GAMES:
            needed = games_to_tell(best.wins / decided, best.even, confidence)
            text = f"{best.name} won {figures}. That may be chance: about {needed:,} such games would tell."
            yield Finding("few_games", text, is_minor=True)


def _lean(decided: int, side: Side) -> float:
    return side.wins / max(1, decided) - side.even


def _wins_of(side: Side, run: Measures) -> Evidence:
    same = [other for group in run.sides().values() for other in group if other.key == side.key]
    return [(share("", other.wins, run.tally.decided), other.even) for other in same]


def _confounded(measures: Measures, seat: Side) -> str:
    number = int(seat.key.removeprefix("seat "))
    tied = [
        f"{heading.lower()} ({label})"
        for (heading, label, own), games in sorted(measures.tally.label_seats.items())
        if own == number and games == measures.tally.finished and measures.goes_with_the_seat(heading)
    ]
    return f" These games cannot tell the seat from its {some(tied)}, which never changed." if tied else ""


def _draws(measures: Measures) -> Iterator[Finding]:
    def evidence(run: Measures, confidence: float = 0.95) -> Evidence:
        return [(share("", run.tally.draws, run.tally.finished, confidence), _MANY_DRAWS)]

    [(drawn, _)], [(surely, bar)] = evidence(measures), evidence(measures, 1 - _FOR_DRAWS)
    if surely.low > bar:
        reasons = sorted({reason for winners, reason in measures.tally.endings if not winners})
        yield Finding(
            "draws",
            f"Draws are common with {measures.plan.players}: {drawn.percent} of {drawn.of:,} finished games (95% "
            f"interval {drawn.interval}). The cause was {listed((f'“{reason}”' for reason in reasons[:3]), 'or')}.",
            example(measures, "draw"),
            evidence,
        )


def _runaway(measures: Measures) -> Iterator[Finding]:
    def evidence(run: Measures, confidence: float = 0.95) -> Evidence:
        # Where one seat usually wins, it usually leads too, and that is nothing new.
        best = max(map(run.tally.wins, range(run.plan.game.players))) / max(1, run.tally.decided)
        return [(run.lead_held(EARLY, confidence), best + _RUNAWAY * (1 - best))]

    [(held, _)], [(surely, bar)] = evidence(measures), evidence(measures, 1 - _FOR_RUNAWAY)
    if surely.low > bar:
        yield Finding(
            "runaway",
            f"An early lead is seldom lost with {measures.plan.players}: whoever was ahead after {EARLY}0% of the "
            f"game won {held.percent} of {held.of:,} (95% interval {held.interval}). The lead may be the cause, or "
            "only the first sign of something else.",
            example(measures, "runaway"),
            evidence,
        )


def _few_games(measures: Measures) -> Iterator[Finding]:
    tally = measures.tally
    if 0 < tally.finished < _ENOUGH_GAMES:
        yield Finding(
            "few_games",
            f"With {tally.finished:,} finished, there are too few games to show any but a large difference. "
            "400 give win rates to within 5 points.",
            is_minor=True,
        )
