"""Why an action is allowed, or is not."""

from itertools import islice

from tinkertable.common.errors import IllegalAction
from tinkertable.engine.history import History
from tinkertable.engine.listener import NONE
from tinkertable.workshop.game import TextGame
from tinkertable.workshop.machine.state import TextState

_MOST_CODES, _MOST_LISTED = 3_000, 6


def why(history: History, name: str) -> str:
    game, after = history.game, history.copy()
    assert isinstance(game, TextGame)
    try:
        after.play(name)
    except IllegalAction as refusal:
        return f"Not allowed. {refusal}"
    step = after.steps[-1]
    action = game.names.action_for(step.action)
    rule = f" by “{action.name}”, at line {action.line} of the rules" if action else ""
    return f"Allowed{rule}. {after.sentence(step, step.actor)}"


def held_back(game: TextGame, state: TextState) -> list[str]:
    """For each "only if" and "pay" that stops an action now: one such action, and why."""
    notes, found = game.translation.notes, dict[int, str]()
    for action in notes.questions[state.pause].actions if state.actor is not None and state.actor >= 0 else ():
        for code in islice(range(action.first, action.first + action.size), _MOST_CODES):
            assert action.explanation
            answer = state.asked(action.explanation.at, code).answer
            if answer != NONE and not (refusal := notes.refusals[answer]).choice and refusal.words:
                words = f"{refusal.words[:1].upper()}{refusal.words[1:]}"
                found.setdefault(refusal.line, f"Not “{game.names.of(code)}”. {words} (See line {refusal.line}.)")
    return [*found.values()][:_MOST_LISTED]
