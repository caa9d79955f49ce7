"""Looking for what is wrong with a game, and saying it in plain sentences, most important first."""

from collections.abc import Iterator

from tinkertable.common.errors import counted, listed
from tinkertable.lab.analysis.fairness import advantages, bot_advantage, ties
from tinkertable.lab.analysis.findings import Evidence, Finding, Gist, example
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.analysis.skill import luck, weak_bot
from tinkertable.lab.analysis.strengths import dominant, uneven, unused
from tinkertable.lab.statistics import ENOUGH_GAMES, share
from tinkertable.lab.tally import COMPARED_GAMES, EARLY

# The chance of a false alarm that each kind may spend. With those in `fairness` and `strengths`, they come to 5%.
_FOR_DRAWS, _FOR_RUNAWAY = 0.0025, 0.0025
_MANY_DRAWS = 0.25
_MANY_UNFINISHED = 0.05
#: An early lead is a runaway if it closes this much of the gap from the favourite's share to 100%.
_RUNAWAY = 0.6


def findings(measures: Measures) -> list[Finding]:
    of_the_run = weak_bot, repeats, _unfinished, luck, bot_advantage
    looks = (*of_the_run, advantages, ties, _draws, _runaway, dominant, uneven, unused, _few_games)
    found = [finding for look in looks for finding in look(measures)] if measures.tally.games else []
    return sorted(found, key=lambda finding: finding.is_minor)


def repeats(measures: Measures) -> Iterator[Finding]:
    plan, tally = measures.plan, measures.tally
    distinct, compared = len(tally.fingerprints), min(tally.games, COMPARED_GAMES)
    if 2 * distinct < compared:
        yield Finding(
            "few_distinct_games",
            f"Only {distinct:,} of {compared:,} games were distinct. The {plan.players} kept to the same few "
            "lines, so these figures may say more about those lines than about the game.",
            Gist("The bots kept playing the same few games.", "A random start or a die would vary them."),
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
            Gist("Some games never end.", "Add a rule that ends them, such as a limit on turns."),
            example(measures, "unfinished"),
            evidence,
            is_minor=stopped.count < _MANY_UNFINISHED * stopped.of,
        )


def _draws(measures: Measures) -> Iterator[Finding]:
    def evidence(run: Measures, confidence: float = 0.95) -> Evidence:
        return [(share("", run.tally.draws, run.tally.finished, confidence), _MANY_DRAWS)]

    [(drawn, _)], [(surely, bar)] = evidence(measures), evidence(measures, measures.confidence(_FOR_DRAWS))
    if surely.low > bar:
        reasons = sorted({reason for winners, reason in measures.tally.endings if not winners})
        yield Finding(
            "draws",
            f"Draws are common with {measures.plan.players}: {drawn.percent} of {drawn.of:,} finished games (95% "
            f"interval {drawn.interval}). The cause was {listed((f'“{reason}”' for reason in reasons[:3]), 'or')}.",
            Gist("Too many games are drawn.", "Add a tie-break, or make it harder to defend."),
            example(measures, "draw"),
            evidence,
        )


def _runaway(measures: Measures) -> Iterator[Finding]:
    def evidence(run: Measures, confidence: float = 0.95) -> Evidence:
        # A seat, an army or a bot that usually wins usually leads too, and that is nothing new.
        best = run.favourites_share()
        return [(run.lead_held(EARLY, confidence), best + _RUNAWAY * (1 - best))]

    [(held, _)], [(surely, bar)] = evidence(measures), evidence(measures, measures.confidence(_FOR_RUNAWAY))
    if surely.low > bar:
        yield Finding(
            "runaway",
            f"An early lead is seldom lost with {measures.plan.players}: whoever was ahead after {EARLY}0% of the "
            f"game won {held.percent} of {held.of:,} (95% interval {held.interval}). The lead may be the cause, or "
            "only the first sign of something else.",
            Gist("Whoever leads early nearly always wins.", "Give the player who is behind a way to catch up."),
            example(measures, "runaway"),
            evidence,
        )


def _few_games(measures: Measures) -> Iterator[Finding]:
    tally = measures.tally
    if 0 < tally.finished < ENOUGH_GAMES:
        yield Finding(
            "few_games",
            f"With {tally.finished:,} finished, there are too few games to show any but a large difference. "
            "400 give win rates to within 5 in 100.",
            Gist("There were too few games to be sure of much.", "Play 400."),
            is_minor=True,
        )
