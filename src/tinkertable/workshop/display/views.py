"""What a seat sees of a position. It has only the cards and secrets that the seat knows."""

from itertools import groupby
from typing import Any

from tinkertable.engine.listener import NONE
from tinkertable.workshop.display.names import ActionNames
from tinkertable.workshop.machine import codes
from tinkertable.workshop.machine.state import TextState
from tinkertable.workshop.translation.names import CLOCKS
from tinkertable.workshop.translation.rulebook import Counter
from tinkertable.workshop.translation.terms import Sort
from tinkertable.workshop.translation.translator import Translation


def view_of(translation: Translation, names: ActionNames, state: TextState, seat: int | None) -> dict[str, Any]:
    return _Viewer(translation, names, state, seat).view()


class _Viewer:
    def __init__(self, translation: Translation, names: ActionNames, state: TextState, seat: int | None) -> None:
        self._book, self._notes, self._places = translation.book, translation.notes, translation.places
        self._names, self._state, self._layout = names, state, state.layout
        self._viewer = self._book.players if seat is None else seat
        self._is_over = state.actor is None
        self._counters, self._statuses = self._book.counters_of("thing"), self._book.counters_of("thing", statuses=True)

    def view(self) -> dict[str, Any]:
        book, state, at = self._book, self._state, self._state.at
        question = None if self._is_over else self._notes.questions[state.pause]
        counters = {one.name: at(self._places[one.number]) for one in book.counters_of("game")}
        return {
            "turn": at(codes.TURN),
            "question": question.prompt if question else "",
            "chosen": {name: self._word(term.sort, at(term.value)) for name, term in question.variables}
            if question
            else {},
            "pieces": self._pieces(),
            "piles": [self._pile(number) for number in range(len(book.piles))],
            "players": [self._player(seat) for seat in range(book.players)],
            "counters": counters | {name: at(address) for name, address in CLOCKS.items() if book.mentions(name)},
            "cells": {one.name: self._by_cell(one) for one in book.counters_of("cell")},
        }

    def _word(self, sort: Sort, value: int) -> int | str:
        if sort is Sort.THING:
            sort, value = Sort.CELL, self._state.at(self._layout.cell + value)
        return value if sort is Sort.NUMBER else self._names.word_for(sort, value)

    def _by_cell(self, counter: Counter) -> dict[str, int]:
        values = (
            (name, self._state.at(self._places[counter.number] + cell))
            for cell, name in enumerate(self._book.board.names)
        )
        return {name: value for name, value in values if value}

    def _order(self, thing: int) -> list[int]:
        """As the machine orders them."""
        return [
            self._state.at(self._state.field(number) + thing)
            for number in range(-4, len(self._counters) + len(self._statuses))
        ]

    def _thing(self, thing: int) -> dict[str, Any]:
        at, places = self._state.at, self._places
        found: dict[str, Any] = {"kind": self._book.kinds[at(self._layout.kind + thing)].name}
        if self._counters:
            found["numbers"] = {one.name: at(places[one.number] + thing) for one in self._counters}
        if statuses := [one.name for one in self._statuses if at(places[one.number] + thing)]:
            found["statuses"] = statuses
        return found

    def _pieces(self) -> dict[str, dict[str, Any]]:
        """By cell. One that shares its cell with others has its number after it, as in "12#2"."""
        state, notes, layout, found = self._state, self._notes, self._layout, {}
        survey = state.asked(notes.survey.at) if notes.conditions or notes.numbers else state
        conditions = {name: survey.set_at(address) for name, address in notes.conditions.items()}
        for cell, things in groupby(
            sorted(state.set_at(layout.on_board), key=self._order), lambda one: state.at(layout.cell + one)
        ):
            for place, thing in enumerate(things):
                owner, piece = state.at(layout.owner + thing), self._thing(thing)
                piece["seat"] = None if owner == NONE else owner
                if notes.numbers:
                    piece["numbers"] = piece.get("numbers", {}) | {
                        key: survey.at(at + thing) for key, at in notes.numbers.items()
                    }
                if held := [name for name, holders in conditions.items() if thing in holders]:
                    piece["statuses"] = piece.get("statuses", []) + held
                found[self._book.board.names[cell] + f"#{place + 1}" * (place > 0)] = piece
        return found

    def _pile(self, number: int) -> dict[str, Any]:
        state, pile = self._state, self._book.piles[number]
        things = state.set_at(self._layout.in_pile + number * self._layout.words)
        is_open = self._is_over and pile.seen_by == "owner"
        known = sorted((thing for thing in things if is_open or state.knows(self._viewer, thing)), key=self._order)
        cards = [
            self._thing(alike[0]) | {"count": len(alike)}
            for alike in ([*some] for _, some in groupby(known, self._order))
        ]
        return {
            "name": pile.name,
            "seat": None if pile.owner == NONE else pile.owner,
            "size": len(things),
            "cards": cards,
        }

    def _player(self, seat: int) -> dict[str, Any]:
        book, at, places = self._book, self._state.at, self._places
        numbers: dict[str, int | None] = {
            one.name: at(places[one.number] + book.team_of(seat)) for one in book.counters_of("team")
        }
        for one in book.counters_of("player"):
            known_to = at(places[one.number] + 3 * (book.players + 1) + seat) if one.is_secret else -1
            numbers[one.name] = at(places[one.number] + seat) if self._is_over or known_to >> self._viewer & 1 else None
        statuses = [one.name for one in book.counters_of("player", statuses=True) if at(places[one.number] + seat)]
        return {"out": self._state.is_out(seat), "numbers": numbers, "statuses": statuses}
