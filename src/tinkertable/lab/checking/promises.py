"""What the conformance checks share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from tinkertable.engine.game_files import explained
from tinkertable.engine.history import History
from tinkertable.engine.rng import Rng
from tinkertable.engine.secrecy import viewers
from tinkertable.engine.state import State

T = TypeVar("T")
#: Examines the latest position of a game, and raises Broken.
Check = Callable[[History, Rng], None]


class Broken(Exception):
    """A promise of the contract that a game did not keep."""

    def __init__(self, problem: str, advice: str = "") -> None:
        super().__init__(problem)
        self.problem, self.advice = problem, advice
        #: The check that can look for it again in other positions, if there is one.
        self.found_by: Check | None = None


def insist(kept: bool, problem: str, advice: str = "") -> None:
    if not kept:
        raise Broken(problem, advice)


@contextmanager
def as_broken(found_by: Check | None = None) -> Iterator[None]:
    try:
        yield
    except Broken as broken:
        broken.found_by = broken.found_by or found_by
        raise
    except Exception as error:
        raised = Broken(f"The game raised {explained(error)}")
        raised.found_by = found_by
        raise raised from error


def looks(state: State) -> object:
    """All that can be seen of a state from outside."""
    return (
        state.actor,
        state.outcome,
        state.legal_actions(),
        repr([state.view(seat) for seat in viewers(state.game)]),
    )


def sample(items: Sequence[T], most: int, rng: Rng) -> list[T]:
    """A sample of at most so many, in their original order."""
    places = set(range(len(items))) if len(items) <= most else set[int]()
    while len(places) < min(most, len(items)):
        places.add(rng.below(len(items)))
    return [items[place] for place in sorted(places)]
