"""Why an action is not allowed, from the line of the rules that stops it."""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import TypeGuard

from tinkertable.engine.listener import NONE
from tinkertable.engine.rng import Rng
from tinkertable.workshop.display.names import ActionNames
from tinkertable.workshop.language.trees import key_of
from tinkertable.workshop.machine.state import TextState
from tinkertable.workshop.translation.notes import Action, Blank, Choice
from tinkertable.workshop.translation.terms import Sort
from tinkertable.workshop.translation.translator import Translation

_MOST_READINGS = 2_000
_MOST_LABELS = 5_000


def refusal(translation: Translation, names: ActionNames, state: TextState, name: str) -> str:
    """Empty if the name is not that of any action that could be asked for now."""
    if state.actor is None or state.actor < 0:
        return ""
    # What is worked out from a guess cannot give a secret away.
    guess, notes, found = state.guess(state.actor, Rng(0)), translation.notes, []
    for action in notes.questions[state.pause].actions:
        for code in _codes_called(names, action, name.casefold()):
            assert action.explanation
            if (answer := guess.asked(action.explanation.at, code).answer) != NONE and (
                why := notes.refusals[answer]
            ).words:
                subject = _subject(translation, names, guess, code, action.choices[why.choice]) if why.choice else ""
                words = f"{subject} {why.words}." if subject else why.words
                # Of several readings, the one that got furthest into its action is the likeliest to be meant.
                found.append(
                    (
                        why.line - action.line,
                        f"{words[:1].upper()}{words[1:]} (See “{action.name}”, at line {why.line} of the rules.)",
                    )
                )
    return max(found, key=lambda one: one[0], default=(0, ""))[1]


def _codes_called(names: ActionNames, action: Action, name: str) -> Iterator[int]:
    def digits(choice: Choice) -> list[int]:
        columns = {one.column for part in action.called for one in part if _is_of(one, choice)} | {""}
        values = range(choice.lowest, choice.lowest + min(choice.radix - 1, _MOST_LABELS))
        labels = ((value, names.label(choice, value, column).casefold()) for value in values for column in columns)
        return [*{(value - choice.lowest + 1) * choice.stride for value, label in labels if label and label in name}, 0]

    for chosen in islice(product(*map(digits, action.choices.values())), _MOST_READINGS):
        if names.of(code := action.first + sum(chosen)).casefold() == name:
            yield code


def _is_of(part: str | Blank, choice: Choice) -> TypeGuard[Blank]:
    return isinstance(part, Blank) and part.choice == key_of(choice.name)


def _subject(translation: Translation, names: ActionNames, guess: TextState, code: int, choice: Choice) -> str:
    value, book, layout = dict(names.chosen(code)).get(choice), translation.book, guess.layout
    if value is None:
        return f"the {choice.name} is missing, or"
    cell = value if choice.sort is Sort.CELL else names.slot(value).cell if choice.sort is Sort.THING else NONE
    if (thing := guess.at(layout.top + cell)) != NONE and not book.shares_cells:
        return f"the {book.kinds[guess.at(layout.kind + thing)].name} on {book.board.names[cell]}"
    label = names.label(choice, value)
    return f"the {choice.name} {label}" if re.match(r"[a-z\d]", label) else label
