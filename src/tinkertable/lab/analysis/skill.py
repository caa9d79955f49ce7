"""Whether choices matter, going by further games of one bot against random play."""

from collections.abc import Iterator

from tinkertable.lab.analysis.findings import Evidence, Finding, Gist, example
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.statistics import Share, share

#: The least that a bot must gain over an even share for it to count as skill.
_GAIN = 0.10
#: The games are looked at as they go, which a 95% interval would not allow for.
_WHILE_WATCHING = 0.998


def skill(trial: Measures, confidence: float = 0.95) -> tuple[Share, float]:
    """The first bot's share of the games with a winner, and what would be even."""
    tally = trial.tally
    return share(trial.plan.bots[0], tally.bot_wins[0], tally.decided, confidence), trial.even_for_a_seat()


def skill_is_known(trial: Measures) -> bool:
    surely, even = skill(trial, _WHILE_WATCHING)
    return surely.low > even + _GAIN or _is_luck(trial) or _is_weak(trial)


def luck(measures: Measures) -> Iterator[Finding]:
    def evidence(run: Measures) -> Evidence:
        gains = [skill(run.trial)] if run.trial else []
        return [(won.turned_round(), 1 - even - _GAIN) for won, even in gains]

    if (trial := measures.trial) and _is_luck(trial):
        surely, even = skill(trial, _WHILE_WATCHING)
        yield Finding(
            "luck",
            f"This looks like {'pure' if surely.low <= even <= surely.high else 'mostly'} luck: {_record(trial)}. If "
            "there is more skill in it, that bot has not found it.",
            Gist("Playing well hardly helps.", "Add choices that change the odds."),
            example(trial, "bot 1", "any"),
            evidence,
            is_of_a_lack=True,
        )


def weak_bot(measures: Measures) -> Iterator[Finding]:
    def evidence(run: Measures) -> Evidence:
        return [(won.turned_round(), 1 - even) for won, even in ([skill(run.trial)] if run.trial else [])]

    if (trial := measures.trial) and _is_weak(trial):
        yield Finding(
            "weak_bot",
            f"Choices matter in this game, but the bots make the wrong ones: {_record(trial)}. So the figures here "
            "say little about good play. If the game has a judge, check that a higher score is better for that seat.",
            Gist("The bots play this game badly.", "Try trained bots."),
            example(trial, "bot 1", "any"),
            evidence,
            is_of_a_lack=True,
        )


def _is_luck(trial: Measures) -> bool:
    """Failing to find a gain would show nothing, so the whole interval must be near even."""
    surely, even = skill(trial, _WHILE_WATCHING)
    return even - min(_GAIN, even / 2) < surely.low and surely.high < even + _GAIN


def _is_weak(trial: Measures) -> bool:
    surely, even = skill(trial, _WHILE_WATCHING)
    return surely.high < even and not _is_luck(trial)


def _record(trial: Measures) -> str:
    won, even = skill(trial)
    return (
        f"against random play, the {won.name} bot won {won.percent} of {won.of:,} games that had a winner "
        f"(95% interval {won.interval}), where {even:.0%} is even"
    )
