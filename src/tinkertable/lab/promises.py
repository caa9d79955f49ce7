"""What the conformance checks share."""

from tinkertable.engine.state import State


class Broken(Exception):
    """A promise of the contract that a game did not keep."""


def insist(kept: bool, problem: str) -> None:
    if not kept:
        raise Broken(problem)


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
