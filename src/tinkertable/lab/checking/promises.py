"""What the conformance checks share."""

from collections.abc import Iterator
from contextlib import contextmanager

from tinkertable.engine.sources import explained
from tinkertable.engine.state import State


class Broken(Exception):
    """A promise of the contract that a game did not keep."""

    def __init__(self, problem: str, advice: str = "") -> None:
        super().__init__(problem)
        self.problem, self.advice = problem, advice


def insist(kept: bool, problem: str, advice: str = "") -> None:
    if not kept:
        raise Broken(problem, advice)


@contextmanager
def as_broken() -> Iterator[None]:
    try:
        yield
    except Broken:
        raise
    except Exception as error:
        raise Broken(f"The game raised {explained(error)}") from error


def viewers(state: State) -> list[int | None]:
    return [None, *range(state.game.players)]


def looks(state: State) -> object:
    """All that can be seen of a state from outside."""
    return (
        state.actor,
        state.outcome,
        state.legal_actions(),
        repr([state.view(seat) for seat in viewers(state)]),
    )
