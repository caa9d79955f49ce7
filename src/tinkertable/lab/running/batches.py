"""What a worker does. It loads little, so that workers start quickly."""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from time import perf_counter

from tinkertable.engine.errors import Mistake
from tinkertable.lab.plan import Plan
from tinkertable.lab.running.playout import play_games
from tinkertable.lab.tally import Played, Tally


@cache
def versions() -> str:
    """A seed gives the same games only where these are the same."""
    return f"Tinkertable {version('tinkertable')} with librt {version('librt')}"


def play_batch(
    plans: Sequence[Plan], first: int, count: int, lists_games: bool, expected: str
) -> tuple[list[Tally], float]:
    """The same games of one plan, or of two that are being compared, and the seconds that they took."""
    if expected != versions():
        raise Mistake(f"A worker has {versions()}, and this machine has {expected}. Install the same on both.")
    began = perf_counter()
    tallies = [play_games(plan, first, count, lists_games or len(plans) > 1) for plan in plans]
    if len(plans) > 1:
        _pair_up(*tallies)
    for tally in () if lists_games else tallies:
        tally.played.clear()
    return tallies, perf_counter() - began


def _pair_up(base: Tally, variant: Tally) -> None:
    """Games of one number share their dice, and an honest interval for a difference must know how far that goes."""
    for one, other in zip(base.played, variant.played, strict=False):
        amounts = _amounts(other)
        for metric, own in _amounts(one).items():
            theirs = amounts.get(metric, (0, 0))
            for place in range(4):
                variant.products[metric, place] += own[place // 2] * theirs[place % 2]


def _amounts(played: Played) -> dict[str, tuple[int, int]]:
    """By metric: what this game adds above the line, and below it."""
    amounts = {"length": (played.length, 1), "unfinished": (int(played.outcome is None), 1)}
    if played.outcome is not None:
        winners = played.outcome.winners
        amounts["draws"] = int(not winners), 1
        for seat, entrant in enumerate(played.entrants):
            amounts[f"seat {seat}"] = amounts[f"bot {entrant}"] = int(seat in winners), 1
        amounts |= {f"{heading}: {label}": (int(won), 1) for heading, label, won in played.labels}
    return amounts
