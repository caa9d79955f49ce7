"""The part of the conformance check that looks for leaked secrets."""

from tinkertable.engine.events import Journal
from tinkertable.engine.history import History
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State
from tinkertable.lab.checking.promises import insist, viewers

_LEAK = "Its view, picture or actions show something that it should not know. Look at `view` first."


def hides_something(history: History) -> bool:
    state = history.state
    views_differ = state.game.has_secrets and state.view(0) != state.view(None)
    return views_differ or any(step.disguises for step in history.steps[-1:])


def check_secrecy(history: History, rng: Rng) -> bool:
    """Tells whether any guess differed from the truth."""
    state, differed = history.state, False
    for seat in viewers(state):
        who = "A spectator" if seat is None else "A seat"
        seed = rng.below(1 << 60)
        guess = state.guess(seat, Rng(seed))
        if guess.key() != state.key():
            differed = True
            insist(state.game.has_secrets, "A guess differs, but the game does not declare `has_secrets`.")
            insist(_shown(guess, seat) == _shown(state, seat), f"{who} can tell the state from a guess at it.", _LEAK)
            other = state.guess(seat, rng).guess(seat, Rng(seed))
            insist(
                other.key() == guess.key(),
                f"{who} gets a guess that depends on what it cannot see.",
                "Deal from all unseen things, in an order that does not depend on the truth.",
            )
            disguised = seat is not None or any(None in step.disguises for step in history.steps)
            insist(
                disguised, "The log gives every secret away.", 'Make `seen_as` disguise such an action, as in "deal ?".'
            )
        _check_disguises(state, seat, who)
    return differed


def _shown(state: State, seat: int | None) -> object:
    view = state.view(seat)
    scene = state.game.draw(view, seat or 0)
    own = state.legal_actions() if seat is not None and state.actor == seat else []
    offers = [(state.action_name(action), state.game.gestures(state, action)) for action in own]
    return state.actor, state.outcome, view, scene, offers


def _check_disguises(state: State, seat: int | None, who: str) -> None:
    """Actions that look alike to a seat must leave it knowing the same. This does not rely on `guess`."""
    results: dict[str, object] = {}
    for action in state.legal_actions():
        seen = state.seen_as(action, seat)
        if seen == state.action_name(action):
            continue
        insist(state.game.has_secrets, "An action is disguised, but the game does not declare `has_secrets`.")
        twin = state.clone()
        twin.listener = journal = Journal()
        twin.apply(action)
        result = _shown(twin, seat), [event.as_seen_by(seat) for event in journal.events]
        insist(
            results.setdefault(seen, result) == result,
            f"{who} can tell what is behind {seen!r}.",
            f"{_LEAK} An event takes `seen_by`.",
        )
