"""Noticing a game that hides something in its views, but not in its log, its record or from its bots.

Two things look for that. A probe plays the rules at random, and so finds most such games before the first card is
dealt. A `Watch` follows the game that is really played, and so finds the rest before anything more is shown.
"""

from __future__ import annotations

import json
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from cachetools import LRUCache, cached

from tinkertable.common.errors import Mistake
from tinkertable.engine.game import Game
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State
from tinkertable.options.values import values_of

_STEPS_PROBED = 1_500
_GAMES_PROBED = 30


class UndeclaredSecret(Mistake):
    """A game whose log, record or bots would give away what its views hide."""


class Lapse(NamedTuple):
    """A leak that was found. Its message gives no secret away, so anyone may be shown it."""

    problem: str
    advice: str


_DECLARE = "Set `has_secrets = True`, disguise hidden actions in `seen_as`, and deal hidden things anew in `guess`."
VIEWS_DIFFER = Lapse(
    "Views differ between seats, but the game does not declare `has_secrets`.",
    f"{_DECLARE} If nothing is secret, give everyone the same view.",
)
DISGUISED = Lapse("An action is disguised, but the game does not declare `has_secrets`.", _DECLARE)
GUESSED = Lapse("A guess differs, but the game does not declare `has_secrets`.", _DECLARE)
NO_GUESS = Lapse(
    "The game has secrets, but no `guess` to draw them anew.",
    "Without one, bots and hints see every secret. Make `guess` deal anew all that the seat cannot see.",
)
OPEN_LOG = Lapse("The log gives every secret away.", 'Make `seen_as` disguise each hidden action, as in "deal ?".')


def viewers(game: Game) -> list[int | None]:
    """A spectator, and each seat."""
    return [None, *range(game.players)]


@dataclass(frozen=True)
class Watch:
    """What is known of a game's secrecy after its first steps."""

    state: State
    #: Whether a spectator could work the whole state out from what has been played.
    log_tells_all: bool
    steps: int = 0
    lapse: Lapse | None = None

    @classmethod
    def at_start(cls, game: Game, start: str | None) -> Watch:
        state = game.new_state(start)
        return cls(state, start is None, lapse=lapse_at(state, start is None))

    def after(self, actions: Iterable[int]) -> Watch:
        """The watch after one more step. It stops at the first leak."""
        state, log_tells_all, steps, lapse = self.state.clone(), self.log_tells_all, self.steps, self.lapse
        for action in actions:
            if lapse:
                break
            name = state.action_name(action)
            blind = [seat for seat in viewers(state.game) if state.seen_as(action, seat) != name]
            state.apply(action)
            log_tells_all, steps = log_tells_all and None not in blind, steps + 1
            lapse = _lapse_in_disguising(state) if blind else None
            lapse = lapse or lapse_at(state, log_tells_all)
        return Watch(state, log_tells_all, steps, lapse)


def require_declared_secrets(game: Game, start: str | None = None) -> None:
    """Raises UndeclaredSecret if a few random games show a lapse."""
    if not keeps_built_in_secrecy(game):
        refuse(game, _probe(game, start))


def refuse(game: Game, lapse: Lapse | None) -> None:
    if lapse:
        raise UndeclaredSecret(f"{game.title} would give its secrets away. {lapse.problem} {lapse.advice}")


def is_built_in(game_type: type) -> bool:
    return game_type.__module__.startswith("tinkertable.games.")


def keeps_built_in_secrecy(game: Game) -> bool:
    """Whether it shows and hides just as a built-in game does, or one written as text. The tests hold those to this.

    Watching costs a view for each seat at each step: seconds, for a long war on paper.
    """
    if game.source is not None:
        return True
    model: Any = next(filter(is_built_in, type(game).__mro__), None)
    return (
        hasattr(model, "state_class")
        and game.has_secrets == model.has_secrets
        and not any(_overrides(game.state_class, model.state_class, name) for name in ("view", "seen_as", "guess"))
    )


def _overrides(own: type, model: type, name: str) -> bool:
    return getattr(own, name) is not getattr(model, name)


def _lapse_in_disguising(state: State) -> Lapse | None:
    if not state.game.has_secrets:
        return DISGUISED
    return None if _overrides(type(state), State, "guess") else NO_GUESS


def lapse_at(state: State, log_tells_all: bool) -> Lapse | None:
    # A finished game's record is open to all.
    if state.actor is None:
        return None
    game, guesses = state.game, _overrides(type(state), State, "guess")
    if not (game.has_secrets and guesses) and _views_differ(state):
        return NO_GUESS if game.has_secrets else VIEWS_DIFFER
    if guesses and log_tells_all and (guess := state.guess(None, Rng(0))).key() != state.key():
        if not game.has_secrets:
            return GUESSED
        if any(guess.view(seat) != state.view(seat) for seat in range(game.players)):
            return OPEN_LOG
    return None


def _views_differ(state: State) -> bool:
    """A field that only says whose view it is hides nothing."""
    views = {seat: state.view(seat) for seat in viewers(state.game)}
    public = views[None]
    if all(view == public for view in views.values()):
        return False
    names = {name for view in views.values() for name in view}
    return any(
        any(view.get(name) != public.get(name) for view in views.values())
        and any(view.get(name) != seat for seat, view in views.items())
        for name in names
    )


def _rules(game: Game, start: str | None) -> object:
    return type(game), game.state_class, json.dumps(values_of(game.options)), start


@cached(LRUCache(256), key=_rules, lock=threading.Lock())
def _probe(game: Game, start: str | None) -> Lapse | None:
    rng, steps = Rng(0), 0
    for _ in range(_GAMES_PROBED):
        # Faults of other kinds are for `check` to name.
        with suppress(Exception):
            watch = Watch.at_start(game, start)
            while not watch.lapse and watch.state.actor is not None and steps < _STEPS_PROBED:
                watch, steps = watch.after([rng.choice(watch.state.legal_actions())]), steps + 1
            if watch.lapse:
                return watch.lapse
    return None
