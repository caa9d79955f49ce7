"""The part of the conformance check that looks for secrets leaked by a position."""

from contextlib import suppress

from tinkertable.common.errors import IllegalAction, quoted
from tinkertable.engine.history import History
from tinkertable.engine.rng import Rng
from tinkertable.engine.secrecy import DISGUISED, OPEN_LOG, lapse_at, viewers
from tinkertable.engine.state import CHANCE, State
from tinkertable.lab.checking.promises import Broken, insist, sample

LEAK = "Its view, picture or actions show something that it should not know. Look at `view` first."
DEAL_BLINDLY = (
    "Deal from all unseen things, in an order that does not depend on the truth. Use `rng`, and not `random`."
)
_NAMES_TRIED = 4


def someone(seat: int | None) -> str:
    return "A spectator" if seat is None else "A seat"


def log_tells_all(history: History) -> bool:
    return not history.game.has_secrets or not any(None in step.disguises for step in history.steps)


def check_declarations(history: History, rng: Rng) -> None:
    """Checks for undeclared secrets, for which a site would refuse the game."""
    if lapse := lapse_at(history.state, log_tells_all(history)):
        raise Broken(*lapse)


def check_secrecy(history: History, rng: Rng) -> None:
    """Each viewer is shown the same of the state and of a guess at it."""
    state, seats = history.state, viewers(history.game)
    if not state.game.has_secrets:
        for action in state.legal_actions():
            name = state.action_name(action)
            insist(all(state.seen_as(action, seat) == name for seat in seats), *DISGUISED)
        return
    key, painted = state.key(), rng.choice(seats)
    for seat in seats:
        seed = rng.below(1 << 60)
        guess = state.guess(seat, Rng(seed))
        if guess.key() == key:
            continue
        same = shown(guess, seat) == shown(state, seat)
        # Only one viewer's pictures: they are slow, and drawn from the views that are compared anyway.
        if same and seat == painted:
            same = _drawn(guess, seat) == _drawn(state, seat)
        insist(same, f"{someone(seat)} can tell the state from a guess at it.", LEAK)
        insist(
            state.guess(seat, rng).guess(seat, Rng(seed)).key() == guess.key(),
            f"{someone(seat)} gets a guess that depends on what it cannot see.",
            DEAL_BLINDLY,
        )
        insist(seat is not None or not log_tells_all(history), *OPEN_LOG)
        if seat is not None and seat == state.actor:
            _check_refusals(history, guess, rng)


def shown(state: State, seat: int | None) -> object:
    """What a table tells this viewer of a position, apart from the picture."""
    own = state.legal_actions() if seat is not None and state.actor == seat else []
    offers = [(state.action_name(action), state.game.gestures(state, action)) for action in own]
    out = [state.is_out(other) for other in range(state.game.players)]
    return state.actor, state.outcome, state.view(seat), out, offers


def _drawn(state: State, seat: int | None) -> object:
    return state.game.draw(state.view(seat), seat or 0)


def _check_refusals(history: History, guess: State, rng: Rng) -> None:
    """Trying an illegal action costs nothing, so the reason for refusing it must tell nothing."""
    state = history.state
    if type(state).why_not is State.why_not and type(state).parse is State.parse:
        return
    names = sample([step.name for step in history.steps if step.actor != CHANCE], _NAMES_TRIED, rng)
    for action in sample(state.game.every_action() or (), 4 * _NAMES_TRIED, rng):
        # An action that is not legal need not have a name.
        with suppress(Exception):
            names.append(state.action_name(action))
    for name in names:
        insist(
            _answer(state, name) == _answer(guess, name),
            "A refusal tells a seat what it cannot see.",
            f"See what `parse` and `why_not` make of {quoted(name)}. They may use only what the actor knows.",
        )


def _answer(state: State, name: str) -> int | str:
    try:
        return state.parse(name)
    except IllegalAction as refusal:
        return str(refusal)
