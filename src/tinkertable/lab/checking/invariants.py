"""The part of the conformance check that holds a game to what its author says is always true."""

from collections.abc import Mapping

from tinkertable.engine.game_files import explained
from tinkertable.engine.history import History
from tinkertable.engine.rng import Rng
from tinkertable.engine.secrecy import viewers
from tinkertable.engine.state import State
from tinkertable.lab.checking.promises import Broken, insist


def check_invariants(history: History, rng: Rng) -> None:
    example = 'Give the game `invariants = {"in words": lambda state: ...}`.'
    insist(not hasattr(type(history.state), "invariants"), "The invariants are on the state's class.", example)
    insist(isinstance(history.game.invariants, Mapping), "The invariants are not a dictionary.", example)
    advice = "Look at what the last action did." if history.steps else "Look at how the state is set up."
    _hold(history.state, "does not hold", advice)


def check_invariants_of_guesses(history: History, rng: Rng) -> None:
    """Guesses must keep the invariants too, since bots play on from them."""
    state = history.state
    for seat in viewers(state.game) if state.game.has_secrets and state.game.invariants else ():
        _hold(state.guess(seat, rng), "does not hold in a guess", "Make `guess` deal only what could really be so.")


def _hold(state: State, failure: str, advice: str) -> None:
    for name, holds in state.game.invariants.items():
        problem = f"The invariant “{name}” {failure}."
        try:
            answer = holds(state)
        except AssertionError as error:
            raise Broken(problem, f"{explained(error)} {advice}") from error
        except Exception as error:
            raise Broken(f"The invariant “{name}” raised {explained(error)}") from error
        insist(answer is not None, f"The invariant “{name}” gives no answer.", "Make it return True where it holds.")
        insist(bool(answer), problem, advice)
