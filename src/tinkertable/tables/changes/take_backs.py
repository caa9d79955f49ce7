"""How far back a take-back may go, and what it does."""

import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from tinkertable.common.errors import counted
from tinkertable.engine.events import Journal
from tinkertable.engine.history import History, Step
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import CHANCE, State
from tinkertable.tables.table import LogNote, Table

#: Guesses tried before a take-back. A secret that differs in 1 guess of 50 goes unnoticed 3 times in 10,000.
THOROUGH = 400
#: Guesses tried to decide whether the button is enabled. They are few, since this runs at every move.
ROUGH = 6
_NOTES_KEPT = 100


def take_back_point(table: Table, own: Collection[int], decisions: int = 1, guesses: int = THOROUGH) -> int | None:
    """How many steps a take-back would keep, or None where there can be none."""
    history, steps, alone = table.history, table.history.steps, holds_every_person(table, own)
    # A finished game's record reveals its secrets, so such a game cannot be resumed.
    if not own or table.lobby or (history.outcome is not None and (history.game.has_secrets or not alone)):
        return None
    last = history.departures[-1] if history.departures else None
    if alone and (history.drawn or (last and last.after == len(steps) and last.cause == "resignation")):
        return len(steps)
    made = (index for index in reversed(range(len(steps))) if steps[index].actor in own)
    point = min(islice(made, decisions), default=None)
    if point is None or (last and last.after >= point and (last.cause == "time" or not alone)):
        return None
    if not alone and (rolls_again(history, point) or steps[point].actor not in table.people):
        return None
    return None if history.game.has_secrets and _showed_a_secret(history, point, guesses) else point


def holds_every_person(table: Table, own: Collection[int]) -> bool:
    return set(table.humans) <= set(own)


def needs_consent(table: Table, own: Collection[int], point: int) -> bool:
    return not holds_every_person(table, own) and _crosses_turns(table.history, point)


def rolls_again(history: History, point: int) -> bool:
    return any(step.actor == CHANCE for step in history.steps[point:])


def rewound(table: Table, point: int) -> Table:
    now, history = time.time(), table.history
    clock = table.clock and table.clock.stopped(now).taken_back(point, _crosses_turns(history, point))
    notes = [replace(note, after=min(note.after, point)) for note in table.log_notes]
    if table.online and (undone := history.steps[point:]):
        notes.append(LogNote(point, f"{table.name_of(undone[0].actor)} took back {counted(len(undone), 'step')}."))
    table = replace(table, rewinds=table.rewinds + 1, log_notes=tuple(notes[-_NOTES_KEPT:]))
    return table.next_version(history.up_to(point), clock, now)


def _crosses_turns(history: History, point: int) -> bool:
    return len({history.actor, *(step.actor for step in history.steps[point:])}) > 1


def _showed_a_secret(history: History, point: int, guesses: int) -> bool:
    """Whether the seat learnt anything hidden after that point.

    Its actions are replayed on guesses, with the secrets drawn anew. If it sees any difference, it learnt something.
    """
    steps = history.steps[point:]
    seat = steps[0].actor
    if any(step.actor != seat or step.tells_only(seat) for step in steps):
        return True
    before, rng = history.state_after(point), Rng(point)
    truth, tried = _seen_after(before.clone(), steps, seat), {before.key()}
    for _ in range(guesses):
        guess = before.guess(seat, rng)
        if (key := guess.key()) not in tried and _seen_after(guess, steps, seat) != truth:
            return True
        tried.add(key)
    return False


def _seen_after(state: State, steps: Sequence[Step], seat: int) -> list[object]:
    seen: list[object] = []
    for step in steps:
        if state.actor != seat or (state.game.lists_every_action and step.action not in state.legal_actions()):
            break
        state.listener = journal = Journal()
        state.apply(step.action)
        events = [event.as_seen_by(seat) for event in journal.events]
        seen.append((events, state.view(seat), state.actor, state.legal_actions() if state.actor == seat else None))
    return seen
