"""The moment in an example game that shows what it was chosen for."""

from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.rng import Rng
from tinkertable.lab.analysis.findings import Example
from tinkertable.lab.running.counters import EventCounter
from tinkertable.lab.running.leads import leaders
from tinkertable.lab.tally import ABILITY, EARLY


class Moment(NamedTuple):
    #: How many of its actions have been played by then.
    actions: int
    #: What to look at.
    words: str


_THE_START = Moment(0, "")
_AT_THE_END = {
    "draw": "This is how it ended. Step back to see why nobody could win.",
    "unfinished": "It was stopped here. Step back to see why it was not ending.",
}


def moment_of(example: Example) -> Moment:
    shows, count = example.shows, len(example.actions)
    if example.moment:
        return Moment(*example.moment)
    if shows in _AT_THE_END:
        return Moment(count, _AT_THE_END[shows])
    if shows == "runaway":
        return Moment(count * EARLY // 10, "Whoever is ahead here stays ahead to the end.")
    if shows in ("any", "won"):
        return _THE_START
    return _first_use(example) or _lasting_lead(example) or _THE_START


def _first_use(example: Example) -> Moment | None:
    heading, _, name = example.shows.partition(": ")
    if not name:
        return None
    state = example.plan.first_state()
    counter = state.listener = EventCounter(state.game)
    for done, action in enumerate(example.actions, start=1):
        state.apply(action)
        if (heading, name) in counter.used():
            first = f"“{name}” happens" if heading == ABILITY else f"{name} comes into play"
            return Moment(done, f"{first} here for the first time. Step on to see what it leads to.")
    return None


def _lasting_lead(example: Example) -> Moment | None:
    game = example.plan.game
    if game.judge is None:
        return None
    start = example.plan.first_state()
    end = start.clone()
    for action in example.actions:
        end.apply(action)
    if end.outcome is None:
        return None
    ahead = leaders(start, vec[i64](example.actions), game.judge, Rng(0))
    for tenth in range(1, 10):
        if all(seat in end.outcome.winners for seat in ahead[tenth - 1 :]):
            words = f"{game.seat_name(ahead[tenth - 1])} is ahead from here on. Step back to see how that came about."
            return Moment(len(example.actions) * tenth // 10, words)
    return None
