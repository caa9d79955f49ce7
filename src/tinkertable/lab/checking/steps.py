"""What the contract asks of each position, and of each action."""

import copy
import json
import math
import pickle
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from tinkertable.common.errors import IllegalAction, InvalidPosition, quoted
from tinkertable.engine.fields.kinds import fields_of
from tinkertable.engine.history import History
from tinkertable.engine.records import Record
from tinkertable.engine.rng import Rng, outcome_at
from tinkertable.engine.secrecy import viewers
from tinkertable.engine.state import CHANCE, State
from tinkertable.lab.checking.promises import Broken, insist, looks, sample

BY_CHANCE = "Rules may not use `random`. Make tt.CHANCE the actor, and list what can happen as its actions."
DEAD_END = "The actor has no action, and the game is not over.", "That is a dead end. Call `finish`, or offer a pass."
_STEPS_TRIED = 8
_OWN_COPIES = "They share a list or a dictionary. Remove your own `clone`, and keep what changes on the state itself."


def at_random(state: State, rng: Rng) -> int:
    if state.actor == CHANCE:
        return outcome_at(state.chance_outcomes(), rng.fraction())
    return rng.choice(state.legal_actions())


def check_some_steps(history: History, rng: Rng) -> None:
    """Checks some of the actions, each in a fresh replay, since copying may be what is at fault."""
    for action in sample(history.state.legal_actions(), _STEPS_TRIED, rng):
        again = History(history.game)
        for step in history.steps:
            again.state.apply(step.action)
        take_step(again, action)


def take_step(history: History, action: int) -> None:
    state = history.state
    expected = _check_copies(state, action)
    history.play(state.action_name(action))
    insist(state.key() == expected, "One action gave two results.", BY_CHANCE)
    declared = all(0 <= event.kind < len(state.game.events) for event in history.steps[-1].events)
    insist(declared, "An event's kind is not declared.", "Add a tt.EventKind to the game's `events`.")


def check_for_a_dead_end(history: History, rng: Rng) -> None:
    state = history.state
    insist(state.actor is None or state.outcome is not None or bool(state.legal_actions()), *DEAD_END)


def check_actions(history: History, rng: Rng) -> None:
    state = history.state
    game, actions, seats = state.game, state.legal_actions(), range(state.game.players)
    insist(
        (state.actor is None) == (state.outcome is not None),
        "`actor` must be None exactly when it is over.",
        "End a game with `finish`, and set no actor after it.",
    )
    if state.outcome is not None:
        insist(
            not actions, "A finished game still lists actions.", "Return [] from `legal_actions` once `outcome` is set."
        )
        insist(set(state.outcome.winners) <= set(seats), "A winner is not one of the seats.")
        return
    insist(state.actor == CHANCE or state.actor in seats, f"The actor, {state.actor}, is not a seat.")
    insist(state.actor == CHANCE or not state.is_out(state.actor or 0), "A seat that is out is asked to act.")
    insist(
        actions == state.legal_actions(),
        "The actions are not listed in a fixed order.",
        "Return a list that depends only on the state.",
    )
    space = game.action_space or 1 << 62
    insist(
        all(type(action) is int and 0 <= action < space for action in actions),
        "An action is out of range.",
        "Each is an int, from 0 and below the game's `action_space`.",
    )
    names = [state.action_name(action) for action in actions]
    twice = [name for name, count in Counter(names).items() if count > 1]
    insist(
        not twice,
        f"Two actions share a name: {quoted(next(iter(twice), ''))}.",
        "Records and players know an action only by its name.",
    )
    for action, name in zip(actions, names, strict=True):
        insist(
            state.parse(name) == action,
            "A name does not parse back to its action.",
            f"See what `parse` makes of {name!r}.",
        )
    with suppress(IllegalAction):
        state.play("no such action")
        raise Broken("A name that is no action was played.")


def check_chance(history: History, rng: Rng) -> None:
    state = history.state
    if state.actor != CHANCE:
        return
    outcomes = state.chance_outcomes()
    insist(state.game.has_chance, "Chance acts, but the game does not declare `has_chance`.")
    insist([action for action, _ in outcomes] == state.legal_actions(), "Chance's outcomes are not its actions.")
    insist(all(probability > 0 for _, probability in outcomes), "A chance outcome is impossible.")
    insist(math.isclose(sum(probability for _, probability in outcomes), 1), "The probabilities do not sum to 1.")


def check_text(history: History, rng: Rng) -> None:
    state = history.state
    # A notation that is merely inherited cannot hold what a variant has added.
    if "position" not in vars(type(state)):
        return
    try:
        text = state.position()
    except InvalidPosition:
        return
    read = state.game.new_state(text)
    insist(read.position() == text and looks(read) == looks(state), "A written position reads back as another.")


def check_pictures(history: History, rng: Rng) -> None:
    state, game = history.state, history.game
    for seat in viewers(game):
        view = state.view(seat)
        insist(
            isinstance(view, dict) and json.loads(json.dumps(view, default=repr)) == view,
            "A view is not JSON data.",
            "Use lists for tuples and sets, and text for keys.",
        )
    if state.actor is None or state.actor == CHANCE:
        game.draw(state.view(None), 0)
        return
    scene = game.draw(state.view(state.actor), state.actor)
    spots = {spot.id for spot in scene.spots} if scene else set()
    gestures = [gesture for action in state.legal_actions() for gesture in game.gestures(state, action)]
    insist(
        all(set(gesture.clicks) <= spots for gesture in gestures),
        "A gesture clicks a spot that is not drawn.",
        "Each click is the `id` of one of the scene's spots.",
    )
    distinct = {(gesture.clicks, gesture.button, gesture.preview) for gesture in gestures}
    insist(
        len(distinct) == len(gestures) and ((), "", None) not in distinct,
        "A gesture is empty or makes two actions.",
    )


_COPIERS: dict[str, Callable[[State], State]] = {
    "clone": lambda state: state.clone(),
    "deep copy": copy.deepcopy,
    "pickle": lambda state: pickle.loads(pickle.dumps(state)),
}


def _check_copies(state: State, action: int) -> bytes:
    """Gives the key that the action leads to."""
    key, before, results = state.key(), looks(state), set()
    for name, copier in _COPIERS.items():
        twin = copier(state)
        whole = type(twin) is type(state) and fields_of(twin).keys() == fields_of(state).keys()
        insist(
            whole and twin.key() == key and looks(twin) == before,
            f"A {name} is not the same as its original.",
        )
        twin.apply(action)
        insist(state.key() == key and looks(state) == before, f"Playing on a {name} changed its original.", _OWN_COPIES)
        insist(twin.key() != key or looks(twin) == before, "Two different states have the same key.")
        results.add(twin.key())
    insist(len(results) == 1, "One action gave two results.", BY_CHANCE)
    return results.pop()


def check_record(history: History) -> None:
    again = History.replay(Record.loads(history.record().dumps()), type(history.game))
    logs = [[one.sentence(step, None) for step in one.steps] for one in (history, again)]
    same = again.state.key() == history.state.key() and logs[0] == logs[1]
    insist(same, "The record replays to another state.", BY_CHANCE)
