"""The part of the conformance check that looks for secrets leaked by an action: by its name, events or result.

It compares two results that a viewer should not be able to tell apart: those of two actions with one disguise, or
those of one action in the true state and in a guess. An action may rightly reveal something, as a showdown does. The
viewer's view then shows it, or the game is over.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise

from tinkertable.common.errors import listed, quoted
from tinkertable.engine.events import Event, Journal
from tinkertable.engine.history import History
from tinkertable.engine.listener import EVERYONE
from tinkertable.engine.rng import Rng
from tinkertable.engine.secrecy import NO_GUESS, viewers
from tinkertable.engine.state import CHANCE, State
from tinkertable.lab.checking.promises import Broken, insist, sample
from tinkertable.lab.checking.secrecy import DEAL_BLINDLY, LEAK, log_tells_all, shown, someone

_DISGUISED_ACTIONS = 12
_NAMED_ACTIONS = 4
_GUESSES = 3
_ACTIONS_IN_A_GUESS = 3
#: Before a guess is said never to change. A sound one may nearly always draw the same.
_PATIENCE = 1_000
_GUESSES_TO_CONFIRM = 30


class _Result:
    """An action, played on a copy."""

    def __init__(self, before: State, action: int) -> None:
        self.before, self.action, self.name = before, action, before.action_name(action)
        self.state = before.clone()
        self.state.listener = journal = Journal()
        self.state.apply(action)
        self.state.listener = None
        self._events = journal.events
        self.view = cache(self.state.view)

    @property
    def is_final(self) -> bool:
        return self.state.actor is None

    def name_for(self, seat: int | None) -> str:
        return self.before.seen_as(self.action, seat)

    def events_for(self, seat: int | None) -> list[Event]:
        return [event.as_seen_by(seat) for event in self._events]

    def plain_events_for(self, seat: int | None) -> list[Event]:
        """Without those that are meant to tell a secret: by their kind, or as the actor's own private look."""
        revealing = [number for number, kind in enumerate(self.state.game.events) if kind.reveals]
        return [
            event
            for event in self.events_for(seat)
            if event.kind not in revealing and not (seat == self.before.actor and event.seen_by not in (EVERYONE, 0))
        ]

    def reveals_to(self, seat: int | None) -> bool:
        return self.plain_events_for(seat) != self.events_for(seat)


class Disclosures:
    """A check that also remembers, over many games, whose disguises ever hid anything."""

    def __init__(self) -> None:
        self._hidden_from: set[int | None] = set()
        self._seen_through: dict[int | None, tuple[str, list[str]]] = {}

    def __call__(self, history: History, rng: Rng) -> None:
        state = history.state
        if not state.game.has_secrets or state.actor is None:
            return
        actions, result_of = state.legal_actions(), cache(lambda action: _Result(state, action))
        tried = sample(actions, _DISGUISED_ACTIONS, rng)
        disguises = {
            seat: {
                action: seen for action in tried if (seen := state.seen_as(action, seat)) != state.action_name(action)
            }
            for seat in viewers(state.game)
        }
        has_hidden = not log_tells_all(history) or bool(disguises[None])
        for seat, seen_as in disguises.items():
            for seen in dict.fromkeys(seen_as.values()):
                results = [result_of(action) for action in seen_as if seen_as[action] == seen]
                self._check_disguise(history, seat, seen, [one for one in results if not one.is_final], rng)
            named = sample([action for action in tried if action not in seen_as], _NAMED_ACTIONS, rng)
            for first, second in pairwise(named if has_hidden else ()):
                _check_names(result_of(first), result_of(second), seat, rng)
            for guess in _other_states(state, seat, rng, _GUESSES, _GUESSES):
                also_legal = set(guess.legal_actions())
                for action in sample([one for one in actions if one in also_legal], _ACTIONS_IN_A_GUESS, rng):
                    _check_against_a_guess(result_of(action), _Result(guess, action), seat, rng)

    def futile_disguises(self) -> Iterator[tuple[list[str], Broken]]:
        """Those that a viewer saw through every time, each with the actions that led to the first."""
        for seat, (seen, names) in self._seen_through.items():
            if seat not in self._hidden_from:
                yield names, _seen_through(seat, seen)

    def _check_disguise(self, history: History, seat: int | None, seen: str, results: list[_Result], rng: Rng) -> None:
        by_view: dict[str, list[_Result]] = {}
        for result in results:
            by_view.setdefault(repr(result.view(seat)), []).append(result)
        for first, *others in by_view.values():
            # Where the view tells them apart, that is meant only if the game's guess agrees that the viewer knows.
            if len(by_view) > 1 and first.state.guess(seat, rng).view(seat) != first.view(seat):
                view = first.view(seat)
                fields = [name for name in view if any(one.view(seat).get(name) != view[name] for one in results)]
                raise _seen_through(seat, seen, fields)
            told = (shown(first.state, seat), first.events_for(seat)) if others else None
            if any((shown(other.state, seat), other.events_for(seat)) != told for other in others):
                raise _seen_through(seat, seen)
            if other := next((one for one in others if one.state.key() != first.state.key()), None):
                self._hidden_from.add(seat)
                _check_guesses(first, other, seat, rng)
        # A seat's choice may always be shown at once to another who chose before it, but then not to a spectator.
        if len(by_view) > 1 and (seat is None or history.actor == CHANCE):
            self._seen_through.setdefault(seat, (seen, [step.name for step in history.steps]))


def _seen_through(seat: int | None, seen: str, fields: Sequence[str] = ()) -> Broken:
    advice = f"Its view shows it in {listed(map(quoted, fields))}." if fields else f"{LEAK} An event takes `seen_by`."
    return Broken(f"{someone(seat)} can tell what is behind {seen!r}.", advice)


def _other_states(state: State, seat: int | None, rng: Rng, tries: int, most: int) -> Iterator[State]:
    key = state.key()
    return islice((guess for _ in range(tries) if (guess := state.guess(seat, rng)).key() != key), most)


def _check_guesses(first: _Result, other: _Result, seat: int | None, rng: Rng) -> None:
    """The viewer cannot tell these two apart."""
    if not _is_drawn_anew(first, other, seat, rng) and not _is_drawn_anew(other, first, seat, rng):
        raise _not_drawn_anew(first.state)
    seed = rng.below(1 << 60)
    insist(
        first.state.guess(seat, Rng(seed)).key() == other.state.guess(seat, Rng(seed)).key(),
        f"{someone(seat)} gets a guess that depends on what it cannot see.",
        DEAL_BLINDLY,
    )


def _not_drawn_anew(state: State) -> Broken:
    if type(state).guess is State.guess:
        return Broken(*NO_GUESS)
    return Broken(
        "The game has secrets, but `guess` never draws them anew.",
        "Bots would see the truth, or always imagine the same. Shuffle all that the seat cannot see, with `rng`.",
    )


def _differences(first: _Result, other: _Result) -> list[tuple[int, str]]:
    """The fields in which the seats' views of them differ."""
    return [
        (seat, name)
        for seat in range(first.state.game.players)
        for name in first.view(seat) | other.view(seat)
        if first.view(seat).get(name) != other.view(seat).get(name)
    ]


def _is_drawn_anew(result: _Result, other: _Result, seat: int | None, rng: Rng) -> bool:
    """Whether guesses at one result vary where it differs from the other."""
    fields = _differences(result, other)

    def drawn() -> object:
        guess = result.state.guess(seat, rng)
        view = cache(guess.view)
        return [view(holder).get(name) for holder, name in fields] or guess.key()

    first = drawn()
    return any(drawn() != first for _ in range(_PATIENCE))


def _check_against_a_guess(true: _Result, guessed: _Result, seat: int | None, rng: Rng) -> None:
    """One action, in two states that the viewer could not tell apart."""
    if true.is_final or guessed.is_final:
        return
    if true.name_for(seat) != guessed.name_for(seat) or true.view(seat) != guessed.view(seat):
        return
    mine, theirs = true.plain_events_for(seat), guessed.plain_events_for(seat)
    if mine != theirs:
        kinds = true.state.game.events
        odd = next(
            (event for event in mine + theirs if mine.count(event) != theirs.count(event)), mine[0] if mine else None
        )
        what = f"the event {quoted(kinds[odd.kind].name)}" if odd and 0 <= odd.kind < len(kinds) else "an event"
        raise Broken(
            f"{someone(seat)} learns from {what} something that its view hides.",
            f"See what {quoted(true.name)} emits. Give the event `seen_by`, with secrets only in its `subject`, "
            "`amount` and `detail`. If it is meant to show one, declare its kind with `reveals=True`.",
        )
    if true.events_for(seat) != guessed.events_for(seat):
        return
    insist(
        true.state.actor == guessed.state.actor,
        f"{someone(seat)} learns from who is asked next something that its view hides.",
        f"See what follows {quoted(true.name)}. Ask whoever might have a choice, if only to pass.",
    )
    if _differences(true, guessed) and not _is_drawn_anew(true, guessed, seat, rng):
        raise _not_drawn_anew(true.state)


def _check_names(first: _Result, other: _Result, seat: int | None, rng: Rng) -> None:
    """Two actions that the log tells apart. Neither the view nor the guess may treat which it was as a secret."""
    if first.is_final or other.is_final or first.view(seat) != other.view(seat) or first.reveals_to(seat):
        return
    seed = rng.below(1 << 60)
    guesses = {one.state.guess(seat, Rng(seed)).key() for one in (first, other)}
    if len(guesses) == 1 and first.state.key() != other.state.key() and _name_tells(first, other, seat, rng):
        raise Broken(
            f"{someone(seat)} reads in the log what its view hides.",
            f"Make `seen_as` disguise {quoted(first.name)}, so that it reads the same as {quoted(other.name)}.",
        )


def _name_tells(first: _Result, other: _Result, seat: int | None, rng: Rng) -> bool:
    """It does not if the action only moves unknown things about, as in “swap cups 1 and 2”."""
    gained = _contents(first) - _contents(other)
    if not gained:
        return first.before.actor == CHANCE and not _differences(first, other)
    guesses = _other_states(first.before, seat, rng, _PATIENCE, _PATIENCE)
    alike = (guess for guess in guesses if {first.action, other.action} <= set(guess.legal_actions()))
    return all(
        _contents(_Result(guess, first.action)) - _contents(_Result(guess, other.action)) == gained
        for guess in islice(alike, _GUESSES_TO_CONFIRM)
    )


def _contents(result: _Result) -> Counter[tuple[object, ...]]:
    """Each value in any seat's view, with the way to it but not its place in its own list."""

    def values(data: object, *way: object) -> Iterator[tuple[object, ...]]:
        if isinstance(data, dict):
            for name, item in data.items():
                yield from values(item, *way, name)
        elif isinstance(data, list):
            for place, item in enumerate(data):
                yield from values(item, *way, place if isinstance(item, list) else None)
        else:
            yield (*way, repr(data))

    return Counter(value for seat in range(result.state.game.players) for value in values(result.view(seat), seat))
