"""What a worker does. It loads little, so that workers start quickly."""

from collections.abc import Sequence
from time import perf_counter
from typing import TYPE_CHECKING

from tinkertable.lab.plan import Plan
from tinkertable.lab.running.playout import play_games
from tinkertable.lab.tally import ENDING, Played, Tally, habit_key

if TYPE_CHECKING:
    from tinkertable.lab.running.identity import Code


def play_batch(
    plans: Sequence[Plan], first: int, count: int, lists_games: bool, code: "Code | None"
) -> tuple[list[Tally], float]:
    """The same games of one plan, or of two that are being compared, and the seconds that they took.

    `code` is what a worker on another machine must have.
    """
    if code:
        code.require_here()
    began, paired = perf_counter(), len(plans) > 1
    if drill := plans[0].drill:
        return [drill.play(plans[0], first, count)], perf_counter() - began
    tallies = [play_games(plan, first, count, lists_games or paired, paired) for plan in plans]
    if paired:
        _pair_up(*tallies)
    for tally in () if lists_games else tallies:
        tally.played.clear()
    return tallies, perf_counter() - began


def _pair_up(base: Tally, variant: Tally) -> None:
    """Games of one number share their dice, and an honest interval for a difference must know how far that goes."""
    for one, other in zip(base.played, variant.played, strict=False):
        before, after = _amounts(one), _amounts(other)
        for metric in before.keys() & after.keys():
            for place, product in enumerate((before[metric] * after[metric], before[metric], after[metric], 1)):
                variant.products[metric, place] += product
            variant.differed[metric] += before[metric] != after[metric]
        variant.differed.update(_habits(one) ^ _habits(other))


def _amounts(played: Played) -> dict[str, int]:
    """By each metric in which this game counts, what it adds."""
    amounts = {"length": played.length, "unfinished": int(played.outcome is None)}
    if played.outcome is not None:
        winners = played.outcome.winners
        amounts["draws"] = int(not winners)
        for seat, entrant in enumerate(played.entrants):
            amounts[f"seat {seat}"] = amounts[f"bot {entrant}"] = int(seat in winners)
        amounts |= {f"{heading}: {label}": int(won) for heading, label, won in played.labels}
    return amounts


def _habits(played: Played) -> set[str]:
    ending = [(ENDING, played.outcome.reason)] if played.outcome else []
    return {habit_key(*habit) for habit in (*played.used, *ending)}
