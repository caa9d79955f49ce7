# tinkertable: compiled
"""Where the pieces and cards are, and what they are."""

from __future__ import annotations

from typing import Any

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import State
from tinkertable.workshop.machine.codes import TURNS_OF_STATUS
from tinkertable.workshop.machine.program import Layout, Program
from tinkertable.workshop.machine.sets import clear, exclude, following, has, include, members


@mypyc_attr(serializable=True)
class Position(State):
    def __init__(self, game: Any, program: Program) -> None:
        super().__init__(game)
        self.program = program
        self.layout: Layout = program.layout
        self.memory = program.memory[:]

    def at(self, address: i64) -> i64:
        return self.memory[address]

    def set_at(self, address: i64) -> list[int]:
        return [int(member) for member in members(self.memory, address, self.layout.words)]

    def team(self, seat: int) -> int:
        return self.program.tables[self.layout.team + seat]

    def is_out(self, seat: int) -> bool:
        return not has(self.memory, self.layout.playing, seat)

    def everyone(self) -> i64:
        """A bit for each seat, and one for a spectator."""
        return (i64(2) << self.layout.players) - 1

    def field(self, number: i64) -> i64:
        """Where the things' counter or status with this number starts."""
        return self.layout.owner + (number + 1) * (self.layout.things + 1)

    def contents(self, pile: i64) -> vec[i64]:
        return members(self.memory, self.layout.in_pile + pile * self.layout.words, self.layout.words)

    def exists(self, thing: i64) -> bool:
        layout, memory = self.layout, self.memory
        return thing != NONE and not has(memory, layout.removed, thing) and not has(memory, layout.unused, thing)

    # Changes

    def create(self, kind: i64, owner: i64) -> i64:
        """NONE if there are too many things."""
        layout, memory = self.layout, self.memory
        if following(memory, layout.unused, layout.words, NONE) == NONE:
            self.recycle()
        thing = following(memory, layout.unused, layout.words, NONE)
        if thing != NONE:
            exclude(memory, layout.unused, thing)
            self.set_kind(thing, kind)
            self.set_owner(thing, owner)
            memory[layout.known + thing] = 0
            memory[layout.back + thing] = self.program.tables[layout.table_of + kind] * (layout.players + 1) + owner + 1
        return thing

    def recycle(self) -> None:
        """Until a turn ends, its rules can still ask what a removed thing was."""
        layout, memory = self.layout, self.memory
        for word in range(layout.words):
            memory[layout.unused + word] |= memory[layout.removed + word]
        clear(memory, layout.removed, layout.words)

    def lift(self, thing: i64) -> None:
        layout, memory = self.layout, self.memory
        cell, pile = memory[layout.cell + thing], memory[layout.pile + thing]
        if pile != NONE:
            exclude(memory, layout.in_pile + pile * layout.words, thing)
            memory[layout.pile + thing] = NONE
        if cell != NONE:
            link = layout.top + cell
            while memory[link] != thing:
                link = layout.below + memory[link]
            memory[link], memory[layout.cell + thing] = memory[layout.below + thing], NONE
            exclude(memory, layout.on_board, thing)
            if memory[layout.top + cell] == NONE:
                exclude(memory, layout.occupied, cell)

    def stand(self, thing: i64, cell: i64) -> None:
        layout, memory = self.layout, self.memory
        self.lift(thing)
        memory[layout.below + thing], memory[layout.top + cell] = memory[layout.top + cell], thing
        memory[layout.cell + thing], memory[layout.known + thing] = cell, self.everyone()
        include(memory, layout.on_board, thing)
        include(memory, layout.occupied, cell)

    def lay(self, thing: i64, pile: i64) -> None:
        layout, memory = self.layout, self.memory
        self.lift(thing)
        memory[layout.pile + thing] = pile
        include(memory, layout.in_pile + pile * layout.words, thing)
        self.set_owner(thing, self.program.tables[layout.pile_owner + pile])

    def remove(self, thing: i64) -> None:
        layout, memory = self.layout, self.memory
        self.lift(thing)
        include(memory, layout.removed, thing)
        exclude(memory, layout.owned + memory[layout.owner + thing] * layout.words, thing)
        exclude(memory, layout.of_kind + memory[layout.kind + thing] * layout.words, thing)
        self.clear_statuses(thing)

    def set_kind(self, thing: i64, kind: i64) -> None:
        """It gets that kind's first counters."""
        layout, memory, tables = self.layout, self.memory, self.program.tables
        exclude(memory, layout.of_kind + memory[layout.kind + thing] * layout.words, thing)
        include(memory, layout.of_kind + kind * layout.words, thing)
        memory[layout.kind + thing] = kind
        for counter in range(layout.counters):
            memory[self.field(counter) + thing] = tables[layout.fresh + kind * layout.counters + counter]

    def set_owner(self, thing: i64, owner: i64) -> None:
        layout, memory = self.layout, self.memory
        exclude(memory, layout.owned + memory[layout.owner + thing] * layout.words, thing)
        include(memory, layout.owned + owner * layout.words, thing)
        memory[layout.owner + thing] = owner

    def set_status(self, thing: i64, status: i64, value: i64) -> None:
        layout, memory = self.layout, self.memory
        memory[self.field(layout.counters + status) + thing] = value
        if value == 0:
            exclude(memory, layout.with_status + status * layout.words, thing)
        else:
            include(memory, layout.with_status + status * layout.words, thing)

    def clear_statuses(self, thing: i64) -> None:
        for status in range(self.layout.statuses):
            self.set_status(thing, status, 0)

    def tick(self, status: i64, giver: i64) -> None:
        layout, memory = self.layout, self.memory
        holders, values = layout.with_status + status * layout.words, self.field(layout.counters + status)
        thing = following(memory, holders, layout.words, NONE)
        while thing != NONE:
            value = memory[values + thing]
            if value >= TURNS_OF_STATUS and value % TURNS_OF_STATUS == giver:
                self.set_status(thing, status, value - TURNS_OF_STATUS if value >= 2 * TURNS_OF_STATUS else i64(0))
            thing = following(memory, holders, layout.words, thing)

    # Telling things apart. Nothing that is shown or chosen may depend on the numbers that they happen to have.

    def difference(self, one: i64, other: i64) -> i64:
        """Below 0 if the first comes first, and 0 if they are just alike."""
        layout, memory = self.layout, self.memory
        for number in range(i64(-4), layout.counters + layout.statuses):
            start = self.field(number)
            if memory[start + one] != memory[start + other]:
                return memory[start + one] - memory[start + other]
        return 0

    def first_thing(self, things: i64) -> i64:
        first = thing = following(self.memory, things, self.layout.words, NONE)
        while thing != NONE:
            if self.difference(thing, first) < 0:
                first = thing
            thing = following(self.memory, things, self.layout.words, thing)
        return first

    def in_order(self, things: vec[i64]) -> vec[i64]:
        ordered = vec[i64]()
        for thing in things:
            ordered, place = append(ordered, thing), i64(len(ordered))
            while place > 0 and self.difference(thing, ordered[place - 1]) < 0:
                ordered[place], place = ordered[place - 1], place - 1
            ordered[place] = thing
        return ordered

    def drop_alike(self, things: i64, model: i64) -> None:
        for thing in members(self.memory, things, self.layout.words):
            if self.difference(thing, model) == 0:
                exclude(self.memory, things, thing)

    def knows(self, viewer: i64, thing: i64) -> bool:
        return viewer != NONE and self.memory[self.layout.known + thing] >> viewer & 1 != 0

    def slot_of(self, thing: i64, chooser: i64) -> i64:
        """NONE if it is gone, or if there are too many others to tell it from."""
        layout, memory = self.layout, self.memory
        cell, pile, kind = memory[layout.cell + thing], memory[layout.pile + thing], memory[layout.kind + thing]
        if cell == NONE and pile == NONE:
            return NONE
        first = cell * layout.depth
        if cell == NONE:
            first = layout.cells * layout.depth + (pile * layout.kinds + kind) * layout.variants
        for slot in range(first, first + (layout.variants if cell == NONE else layout.depth)):
            if (there := self.in_slot(slot, chooser)) != NONE and self.difference(there, thing) == 0:
                return slot
        return NONE

    def in_slot(self, slot: i64, chooser: i64) -> i64:
        layout, memory = self.layout, self.memory
        if slot == NONE:
            return NONE
        mates, beyond = vec[i64](), slot - layout.cells * layout.depth
        if beyond < 0:
            skip, thing = slot % layout.depth, memory[layout.top + slot // layout.depth]
            while thing != NONE:
                mates, thing = append(mates, thing), memory[layout.below + thing]
        else:
            skip, kind = beyond % layout.variants, beyond // layout.variants % layout.kinds
            pile = layout.in_pile + beyond // layout.variants // layout.kinds * layout.words
            thing = following(memory, pile, layout.words, NONE)
            while thing != NONE:
                if memory[layout.kind + thing] == kind and self.knows(chooser, thing):
                    mates = append(mates, thing)
                thing = following(memory, pile, layout.words, thing)
        mates = self.in_order(mates) if len(mates) > 1 else mates
        for place in range(i64(len(mates))):
            skip -= i64(place > 0 and self.difference(mates[place - 1], mates[place]) != 0)
            if skip == 0:
                return mates[place]
        return NONE
