"""What actions are called, and what a viewer sees of them."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tinkertable.engine.events import Journal
from tinkertable.engine.listener import NONE
from tinkertable.workshop.machine import events
from tinkertable.workshop.machine.state import TextState
from tinkertable.workshop.translation.notes import DONE, Action, Blank, Choice
from tinkertable.workshop.translation.terms import ANYWHERE, Sort
from tinkertable.workshop.translation.translator import Translation


class Slot(NamedTuple):
    """A piece or a card as an action names it: by its cell, or by its pile and kind."""

    cell: int
    pile: int
    kind: int
    #: Which of several that are not alike, from 0.
    variant: int


class ActionNames:
    def __init__(self, translation: Translation) -> None:
        self._book, self._layout = translation.book, translation.program.layout
        self._actions = translation.notes.actions
        self._firsts = [action.first for action in self._actions]
        self.of = lru_cache(maxsize=8192)(self._name)

    def action_for(self, code: int) -> Action | None:
        """None for a pass."""
        return self._actions[bisect_right(self._firsts, code) - 1] if code > DONE and self._actions else None

    def chosen(self, code: int) -> Iterator[tuple[Choice, int]]:
        action = self.action_for(code)
        for choice in action.choices.values() if action else ():
            if action and (value := choice.value_in(code - action.first)) is not None:
                yield choice, value

    def slot(self, value: int) -> Slot:
        layout = self._layout
        if (beyond := value - layout.cells * layout.depth) < 0:
            return Slot(value // layout.depth, NONE, NONE, value % layout.depth)
        place = beyond // layout.variants
        return Slot(NONE, place // layout.kinds, place % layout.kinds, beyond % layout.variants)

    def side(self, seat: int) -> str:
        return self._book.sides[seat] if self._book.sides else f"Player {seat + 1}"

    def pile(self, number: int) -> str:
        pile = self._book.piles[number]
        return f"the {pile.name}" if pile.owner == NONE else f"{self.side(pile.owner)}'s {pile.name}"

    def word_for(self, sort: Sort, value: int) -> str:
        book = self._book
        if sort in (Sort.NUMBER, Sort.TRUTH, Sort.PATTERN):
            return ("no", "yes")[value] if sort is Sort.TRUTH else str(value)
        if value == NONE:
            return "nothing"
        if sort in (Sort.PLAYER, Sort.PILE):
            return self.side(value) if sort is Sort.PLAYER else self.pile(value)
        return book.kinds[value].name if sort is Sort.KIND else book.board.names[value]

    def label(self, choice: Choice, value: int, column: str = "") -> str:
        book, (cell, pile, kind, variant) = self._book, Slot(value, NONE, value, 0)
        if choice.sort is Sort.THING:
            cell, pile, kind, variant = self.slot(value)
        if column in ("row", "column"):
            name = book.board.names[cell] if cell != NONE else ""
            return name if book.board.shape == "track" else name[1:] if column == "row" else name[:1]
        if column:
            return str(book.kinds[kind].values.get(column, "")) if kind != NONE else ""
        if choice.sort is not Sort.THING:
            return self.word_for(choice.sort, value)
        name = (book.kinds[kind].name if cell == NONE else book.board.names[cell]) + f"#{variant + 1}" * (variant > 0)
        return f"{name} in {self.pile(pile)}" if cell == NONE and choice.home == ANYWHERE else name

    def _name(self, code: int) -> str:
        return self.with_labels(code, {})

    def with_labels(self, code: int, labels: dict[str, str]) -> str:
        """`labels` stand for choices that the code does not have, by name."""
        if (action := self.action_for(code)) is None:
            return "done" if code == DONE else "pass"
        values = {choice.name: value for choice, value in self.chosen(code)}

        def filled(blank: Blank) -> str | None:
            choice = action.choices[blank.choice]
            words = (
                self.label(choice, values[choice.name], blank.column)
                if choice.name in values
                else labels.get(choice.name)
            )
            return words[:1].upper() + words[1:] if words and blank.is_capital else words

        usual: list[list[str | Blank]] = [[" ", Blank(key, "", False)] for key in action.choices]
        usual.insert(0, [action.name])
        parts = [[one if isinstance(one, str) else filled(one) for one in part] for part in action.called or usual]
        # What stands outside square brackets is always there.
        kept = [part for place, part in enumerate(parts) if None not in part or (action.called and place % 2 == 0)]
        return " ".join("".join(words or "" for part in kept for words in part).split()) or action.name

    def as_seen(self, state: TextState, code: int, seat: int | None) -> str:
        action = self.action_for(code)
        if action is None or seat == state.actor or not self._is_hidden(state, action, code, seat):
            return self.of(code)
        return f"{action.name} ?"

    def _is_hidden(self, state: TextState, action: Action, code: int, seat: int | None) -> bool:
        layout, chosen = self._layout, [(choice, value) for choice, value in self.chosen(code) if choice.may_be_hidden]
        if not layout.has_secrets or not (chosen or action.by in ("draw", "secret roll")):
            return False
        after, viewer = state.clone(), layout.players if seat is None else seat
        after.listener = journal = Journal()
        after.apply(code)
        if action.by != "player":
            first = next(event for event in journal.events if event.kind in (events.DREW, events.HIDDEN))
            return first.as_seen_by(seat) != first
        for choice, value in chosen:
            if choice.is_secret:
                return True
            thing = state.in_slot(value, state.actor or 0)
            if not (state.seers(state.at(layout.pile + thing)) | after.at(layout.shown + thing)) >> viewer & 1:
                return True
        return False
