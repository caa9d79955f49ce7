"""The clicks that make each action, and what it would do. What is not a piece, a cell or a card is a button."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tinkertable.drawing.scene import Gesture, Tone
from tinkertable.engine.events import Event, Journal
from tinkertable.engine.listener import NONE
from tinkertable.workshop.display import art
from tinkertable.workshop.display.names import ActionNames
from tinkertable.workshop.display.table_top import card_spot, is_on_the_table
from tinkertable.workshop.machine import events
from tinkertable.workshop.machine.state import TextState
from tinkertable.workshop.translation.terms import Sort
from tinkertable.workshop.translation.translator import Translation

#: With more actions than this, none is played out for a preview. Nor are any more, once they have taken so many steps.
_MOST_PREVIEWED, _MOST_STEPS = 300, 3_000_000
_LONGEST_HINT = 160


class Gestures:
    def __init__(self, translation: Translation, names: ActionNames) -> None:
        self._book, self._names = translation.book, names
        #: The last state that was asked about, and how many of its actions have each run of clicks.
        self._last: tuple[TextState, int, Counter[tuple[str, ...]]] | None = None
        self._steps_left = 0

    def of(self, guess: TextState, code: int, narrate: Callable[[Sequence[Event]], str]) -> list[Gesture]:
        if (action := self._names.action_for(code)) is None:
            return [Gesture(button=self._names.of(code).capitalize())]
        last = self._last
        if last is None or last[0] is not guess or last[1] != guess.applied:
            last = self._last = guess, guess.applied, Counter(self._clicks(one)[0] for one in guess.legal_actions())
            self._steps_left = _MOST_STEPS
        (clicks, is_all), alike = self._clicks(code), last[2]
        gesture = self._previewed(guess, code, narrate) if alike.total() <= _MOST_PREVIEWED else Gesture()
        ends_on_a_cell = [choice.sort for choice, _ in self._names.chosen(code)][-1:] == [Sort.CELL]
        is_whole = len(clicks) > 1 or (ends_on_a_cell and not any(other[:1] == clicks != other for other in alike))
        if (
            is_all
            and is_whole
            and alike[clicks] == 1
            and clicks[-1] in self._book.board.numbers
            and len({*clicks}) == len(clicks)
        ):
            return [replace(gesture, clicks=clicks)]
        button = self._button(guess, code)
        pressed = replace(
            gesture,
            clicks=tuple(dict.fromkeys(clicks)),
            button=button,
            tone=gesture.tone if len(clicks) > 1 else "unmarked",
        )
        pressed = replace(pressed, **self._about_a_kind(code, guess.actor or 0))
        # With few to choose among, none needs to be hunted for on the board.
        is_listed = len(clicks) == 1 and alike.total() <= 6 and not action.is_named
        return [pressed, *[replace(pressed, clicks=())] * is_listed]

    def _clicks(self, code: int) -> tuple[tuple[str, ...], bool]:
        """And whether they make all of its choices."""
        clicks, chosen = [], [*self._names.chosen(code)]
        for choice, value in chosen:
            cell, pile, kind, variant = self._names.slot(value) if choice.sort is Sort.THING else (value, NONE, NONE, 0)
            if choice.sort in (Sort.THING, Sort.CELL) and pile == NONE:
                clicks.append(self._book.board.names[cell])
            elif pile != NONE and is_on_the_table(self._book, pile):
                clicks.append(card_spot(pile, self._book.kinds[kind].name, variant))
        return tuple(clicks), len(clicks) == len(chosen)

    def _button(self, guess: TextState, code: int) -> str:
        names, action, chosen = self._names, self._names.action_for(code), [*self._names.chosen(code)]
        assert action
        if action.called and " " in names.of(code):
            words = names.of(code)
        elif (
            not action.is_named and chosen[0][0].sort is Sort.THING and (cell := names.slot(chosen[0][1]).cell) != NONE
        ):
            kind = guess.at(guess.layout.kind + guess.in_slot(chosen[0][1], guess.actor or 0))
            words = f"{self._book.kinds[kind].name} on {self._book.board.names[cell]}"
        else:
            # The first cell has been clicked already.
            is_clicked = len(chosen) > 1 and chosen[0][0].sort is Sort.CELL
            words = " ".join([action.name, *(names.label(choice, value) for choice, value in chosen[is_clicked:])])
        return words[:1].upper() + words[1:]

    def _about_a_kind(self, code: int, seat: int) -> dict[str, Any]:
        """A button that chooses a kind has its picture and its numbers."""
        for choice, value in self._names.chosen(code):
            _, pile, kind, _ = self._names.slot(value) if choice.sort is Sort.THING else (NONE, NONE, value, 0)
            is_unseen = choice.sort is Sort.KIND or (pile != NONE and not is_on_the_table(self._book, pile))
            if is_unseen and not self._book.kinds[kind].is_a_card:
                return {
                    "icon": art.piece(self._book, kind, seat).picture(),
                    "note": art.numbers_in_words(self._book, kind),
                }
        return {}

    def _previewed(self, guess: TextState, code: int, narrate: Callable[[Sequence[Event]], str]) -> Gesture:
        """With secrets there is none, since it would tell of the guess's invented ones."""
        if self._book.has_secrets or self._steps_left < 0:
            return Gesture()
        after = guess.clone()
        after.listener = journal = Journal()
        after.apply(code)
        self._steps_left -= after.steps_taken - guess.steps_taken
        happened = [event for event in journal.events if event.kind < len(events.KINDS) and event.kind != events.CHOSE]
        damage = sum(event.amount for event in happened if event.kind == events.HIT)
        kills = any(event.kind == events.DIED for event in happened)
        tone: Tone = "fatal" if kills else "hurt" if damage else "plain"
        is_plain = all(event.kind in (events.MOVED, events.PLACED, events.USED) for event in happened)
        hint = "" if is_plain else narrate(happened)
        hint = hint if len(hint) <= _LONGEST_HINT else hint[:_LONGEST_HINT].rpartition(". ")[0] + "."
        return Gesture(hint=hint, mark="take" if kills else f"−{damage}" if damage else "", tone=tone)
