# tinkertable: compiled
"""Who knows which card. It follows from who sees each pile, and from what has been shown.

Knowing a card in a hidden pile means only that the pile has one like it. Nobody can follow a card by its back.
"""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import EVERYONE, NONE
from tinkertable.workshop.machine import events
from tinkertable.workshop.machine.codes import LOOKED
from tinkertable.workshop.machine.position import Position
from tinkertable.workshop.machine.sets import clear, exclude, has, include, members


@mypyc_attr(serializable=True)
class Knowledge(Position):
    def seers(self, pile: i64) -> i64:
        """Everyone sees the board."""
        return self.everyone() if pile == NONE else self.program.tables[self.layout.seen_by + pile]

    def audience(self, viewers: i64) -> i64:
        """As an event's `seen_by`."""
        return i64(EVERYONE) if viewers >> self.layout.players != 0 else viewers

    def learn(self, things: i64, viewers: i64) -> None:
        """A viewer who knew of one like it in the pile learns of no second: this may be the same."""
        layout, memory = self.layout, self.memory
        for thing in members(memory, things, layout.words):
            pile, news = memory[layout.pile + thing], viewers & ~memory[layout.known + thing]
            for other in self.contents(pile) if pile != NONE and news != 0 else vec[i64]():
                if memory[layout.kind + other] == memory[layout.kind + thing] and not has(memory, things, other):
                    spent = news & memory[layout.known + other] & ~memory[layout.shown + other]
                    memory[layout.known + other] &= ~spent
                    news &= ~spent
            memory[layout.known + thing] |= viewers
            memory[layout.shown + thing] |= viewers

    def expose(self, thing: i64) -> None:
        layout = self.layout
        if layout.has_secrets and self.memory[layout.pile + thing] != NONE:
            clear(self.memory, layout.scratch, layout.words)
            include(self.memory, layout.scratch, thing)
            self.learn(layout.scratch, self.everyone())

    def lose_track(self, thing: i64) -> None:
        """It has been singled out. Whoever did not see which it was no longer knows what its pile holds."""
        layout, memory = self.layout, self.memory
        pile = memory[layout.pile + thing]
        blind = self.everyone() & ~self.seers(pile) & ~memory[layout.shown + thing]
        for other in self.contents(pile) if blind != 0 else vec[i64]():
            memory[layout.known + other] &= ~blind | memory[layout.shown + other]

    def put(self, things: i64, pile: i64, event: i64) -> None:
        """Each is as new again. An `event` of NONE reports nothing."""
        layout, memory = self.layout, self.memory
        moving = self.in_order(members(memory, things, layout.words))
        if layout.has_secrets:
            self.learn(things, self.seers(pile))
            for thing in moving:
                if not self._empties(things, memory[layout.pile + thing]):
                    self.lose_track(thing)
        for thing in moving:
            if not self.exists(thing):
                continue
            source, cell, kind = memory[layout.pile + thing], memory[layout.cell + thing], memory[layout.kind + thing]
            viewers = self.seers(source) | self.seers(pile) | memory[layout.shown + thing]
            owner = memory[layout.owner + thing]
            memory[layout.known + thing] |= self.seers(pile)
            self._note_looks(self.seers(source), self.seers(pile))
            self._mix(thing, pile)
            self.lay(thing, pile)
            self.set_kind(thing, kind)
            self.clear_statuses(thing)
            if event != NONE:
                seat = memory[layout.owner + thing] if event == events.DREW or owner == NONE else owner
                self.emit(
                    event, seat, kind, pile, 0, source if cell == NONE else -2 - cell, NONE, self.audience(viewers)
                )

    def show(self, things: i64, viewers: i64) -> None:
        layout, memory = self.layout, self.memory
        self.learn(things, viewers)
        for thing in self.in_order(members(memory, things, layout.words)):
            if (pile := memory[layout.pile + thing]) != NONE:
                self._note_looks(viewers, self.seers(pile))
                seen_by = self.audience(viewers | self.seers(pile))
                owner, kind = memory[layout.owner + thing], memory[layout.kind + thing]
                self.emit(events.SHOWN, owner, kind, pile, 0, viewers, NONE, seen_by)

    def swap_piles(self, one: i64, other: i64) -> None:
        layout, memory = self.layout, self.memory
        self._note_looks(self.seers(one), self.seers(other))
        self._note_looks(self.seers(other), self.seers(one))
        for things, pile in ((self.contents(one), other), (self.contents(other), one)):
            for thing in things:
                self.lay(thing, pile)
                memory[layout.known + thing] |= self.seers(pile)
                memory[layout.shown + thing] |= self.seers(pile)

    def keep_known(self, things: i64, viewer: i64) -> None:
        for thing in members(self.memory, things, self.layout.words):
            if not self.knows(viewer, thing) or not self.exists(thing):
                exclude(self.memory, things, thing)

    def _note_looks(self, knowers: i64, seers: i64) -> None:
        if knowers != self.everyone():
            self.memory[LOOKED] |= knowers & ~seers

    def _empties(self, things: i64, pile: i64) -> bool:
        layout, memory = self.layout, self.memory
        for word in range(layout.words if pile != NONE else i64(0)):
            if memory[layout.in_pile + pile * layout.words + word] & ~memory[things + word] != 0:
                return False
        return True

    def _mix(self, thing: i64, pile: i64) -> None:
        """Once two packs have met in a hidden pile, their cards are taken for each other."""
        layout, memory = self.layout, self.memory
        if self.seers(pile) == self.everyone() or (other := self.first_in(pile)) == NONE:
            return
        one, two = memory[layout.back + thing], memory[layout.back + other]
        for each in range(layout.things if one != two else i64(0)):
            if memory[layout.back + each] == (one if one > two else two):
                memory[layout.back + each] = one if one < two else two

    def first_in(self, pile: i64, kind: i64 = NONE) -> i64:
        found = NONE
        for thing in self.contents(pile):
            is_wanted = kind == NONE or self.memory[self.layout.kind + thing] == kind
            if is_wanted and (found == NONE or self.difference(thing, found) < 0):
                found = thing
        return found
