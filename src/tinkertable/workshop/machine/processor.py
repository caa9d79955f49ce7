# tinkertable: compiled
"""Running a program from one decision to the next."""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.pulse import pulse
from tinkertable.engine.state import CHANCE
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.machine import events, geometry
from tinkertable.workshop.machine.codes import LARGEST, MOST_CALLS, MOST_OFFERED, MOST_STEPS, MOST_STEPS_IN_A_GAME
from tinkertable.workshop.machine.knowledge import Knowledge
from tinkertable.workshop.machine.program import PLAIN, THING, Program
from tinkertable.workshop.machine.sets import bit, clear, count, following, has, include, is_empty, lowest

#: How the reason begins when a rule has broken one of the machine's limits. Such a game has no winner.
FAULT: Final = "stopped by a fault: "
#: What counts against the limit on steps, besides one for each instruction.
_STEPS_FOR_A_CHANGE: Final = 20
_STEPS_FOR_CHANCE: Final = 500
#: A table keeps each event and puts it into words. Those of a trace are only counted.
_STEPS_FOR_AN_EVENT: Final = 230
_TRACED: Final[i64] = events.TRACED
_UNSAID: Final[i64] = events.UNSAID
_STOPPED: Final[i64] = -1
#: So that a slow decision does not keep a site's other threads waiting.
_STEPS_BETWEEN_PULSES: Final = 20_000


@mypyc_attr(serializable=True)
class Processor(Knowledge):
    def __init__(self, game: Any, program: Program) -> None:
        super().__init__(game, program)
        #: The number of the pause at which it waits.
        self.pause: i64 = NONE
        self.offered = vec[i64]()
        self.chances = vec[i64]()
        #: For each trigger's caller: its variables, and then the number of its pause.
        self.stack = vec[i64]()
        self.calls: i64 = 0
        self.steps_left: i64 = MOST_STEPS
        self.steps_taken: i64 = 0
        #: The cards that the action in hand has chosen.
        self.singled_out = vec[i64]()
        self.answer: i64 = NONE

    def run(self, at: i64) -> None:
        """The commonest instructions are here, and the others in the three methods below."""
        layout, code, tables, memory = self.layout, self.program.code, self.program.tables, self.memory
        words, left, next_pulse = layout.words, self.steps_left, _next_pulse(self.steps_left)
        while True:
            first, second = code[2 * at], code[2 * at + 1]
            form, a, b, c, d = first & 255, first >> 8 & 0xFF_FFFF, first >> 32, second & 0xFFFF_FFFF, second >> 32
            at += 1
            left -= 1
            if form < op.JUMP:
                if form <= op.COPY_SET and words == 1:
                    # Most games' sets fit one word, which needs no loop.
                    one, two = memory[b], memory[c]
                    memory[a] = (
                        one & two
                        if form == op.BOTH
                        else one | two
                        if form == op.EITHER
                        else one & ~two
                        if form == op.EXCEPT
                        else one
                    )
                elif form < op.COPY:
                    if form == op.BOTH:
                        for word in range(words):
                            memory[a + word] = memory[b + word] & memory[c + word]
                    elif form == op.EITHER:
                        for word in range(words):
                            memory[a + word] = memory[b + word] | memory[c + word]
                    elif form == op.EXCEPT:
                        for word in range(words):
                            memory[a + word] = memory[b + word] & ~memory[c + word]
                    elif form == op.COPY_SET:
                        for word in range(words):
                            memory[a + word] = memory[b + word]
                    elif form == op.LOAD_SET:
                        for word in range(words):
                            memory[a + word] = memory[b + memory[c] * words + word]
                    elif form == op.LOOK_UP_SET:
                        for word in range(words):
                            memory[a + word] = tables[b + memory[c] * words + word]
                    else:
                        if form == op.ONLY:
                            clear(memory, a, words)
                        include(memory, a, memory[b])
                elif form == op.LOAD:
                    memory[a] = memory[b + memory[c]]
                elif form == op.COPY:
                    memory[a] = memory[b]
                elif form == op.LOOK_UP:
                    memory[a] = tables[b + memory[c]]
                elif form == op.ENCODE:
                    memory[a] = memory[b] + (memory[c] + 1) * memory[d]
                elif form == op.DECODE:
                    memory[a] = (memory[op.ACTION] - memory[b]) // memory[c] % memory[d] - 1
                elif form == op.ADD:
                    memory[a] = _bounded(memory[b] + memory[c])
                elif form == op.SUBTRACT:
                    memory[a] = _bounded(memory[b] - memory[c])
                elif memory[c] != NONE:
                    memory[b + memory[c]] = memory[a]
            elif form < op.OFFER:
                if form == op.NEXT:
                    jumps = False
                    for word in range(words):
                        if (bits := memory[c + word]) != 0:
                            place = lowest(bits)
                            memory[c + word], memory[b], jumps = bits ^ bit(place), 64 * word + place, True
                            break
                elif form < op.IF_LESS:
                    jumps = form == op.JUMP or (memory[b] == memory[c]) == (form == op.IF_EQUAL)
                elif form < op.IF_MEMBER:
                    jumps = (memory[b] < memory[c]) == (form == op.IF_LESS)
                elif form < op.IF_ANY:
                    jumps = has(memory, c, memory[b]) == (form == op.IF_MEMBER)
                else:
                    jumps = is_empty(memory, b, words) == (form == op.IF_NONE)
                if jumps:
                    if left < next_pulse:
                        if left < 0:
                            break
                        pulse()
                        next_pulse = _next_pulse(left)
                    at = a
            elif form == op.OFFER:
                self.offered = append(self.offered, memory[a])
                left -= _STEPS_FOR_A_CHANGE
            elif form == op.OFFER_EACH:
                offered, stride = self.offered, memory[d]
                for word in range(words):
                    bits, start = memory[c + word], memory[b] + (64 * word + 1) * stride
                    while bits != 0:
                        place = lowest(bits)
                        bits ^= bit(place)
                        offered = append(offered, start + place * stride)
                        left -= _STEPS_FOR_A_CHANGE
                self.offered = offered
            elif form < op.MULTIPLY:
                if form == op.REACH:
                    geometry.reach(layout, memory, tables, a, memory[b], memory[c])
                elif form == op.CELLS_OF:
                    geometry.cells_of(layout, memory, a, b)
                elif form == op.THINGS_ON:
                    geometry.things_on(layout, memory, a, b)
                else:
                    geometry.around(layout, memory, tables, a, b)
                left -= 8 * words
            else:
                if left < 0:
                    break
                if form < op.CREATE:
                    left -= self._ask(form, a, b, c, d)
                elif form < op.BEGIN_LIST:
                    if not self._change(form, a, b, c):
                        self._fault(at, f"makes more than the {layout.things} pieces and cards that there is room for")
                        return
                    left -= _STEPS_FOR_A_CHANGE + (layout.things if form == op.PUT or form == op.SHOW else i64(0))
                    if form == op.EVENT and a != _TRACED and a != _UNSAID:
                        left -= _STEPS_FOR_AN_EVENT
                else:
                    self.steps_taken += self.steps_left - left
                    self.steps_left = left
                    if (at := self._steer(form, a, b, at)) == _STOPPED:
                        return
        self.steps_taken += MOST_STEPS
        self._fault(at, f"does not finish within {MOST_STEPS:,} steps")

    def _ask(self, form: i64, a: i64, b: i64, c: i64, d: i64) -> i64:
        """Gives the steps that it counts as."""
        layout, tables, memory = self.layout, self.program.tables, self.memory
        words = layout.words
        if form == op.MULTIPLY:
            memory[a] = _bounded(memory[b] * memory[c])
        elif form == op.DIVIDE:
            memory[a] = i64(0) if memory[c] == 0 else memory[b] // memory[c]
        elif form == op.FIRST:
            memory[a] = following(memory, b, words, NONE)
        elif form == op.BEYOND:
            memory[a] = geometry.beyond(layout, tables, memory[b], memory[c])
        elif form == op.STEPS:
            many = memory[c] if memory[c] <= layout.cells else layout.cells + 1
            geometry.steps(layout, memory, tables, a, b, many, memory[d])
            return layout.cells + (many * count(memory, a, words) if many > 1 else i64(0))
        elif form <= op.FIRST_THING:
            memory[a] = count(memory, b, words) if form == op.COUNT else self.first_thing(b)
            return 8 * words
        elif form < op.DROP_ALIKE:
            if form == op.SIGHT:
                geometry.sight(layout, memory, tables, a, b)
            elif form == op.FLOOD:
                for word in range(words):
                    memory[a + word] = memory[b + word]
                geometry.flood(layout, memory, tables, a, memory[c], d, NONE)
            elif form == op.DISTANCE:
                memory[a] = geometry.distance(layout, memory, tables, b, c)
            elif form == op.LONGEST_LINE:
                memory[a] = geometry.longest_line(layout, memory, tables, b, c)
            else:
                memory[a] = geometry.largest_group(layout, memory, tables, b)
            return layout.cells * words
        else:
            if form == op.DROP_ALIKE:
                self.drop_alike(a, memory[b])
            elif form == op.KNOWN_TO:
                for word in range(words):
                    memory[a + word] = memory[b + word]
                self.keep_known(a, memory[c])
            elif form == op.SLOT_OF:
                memory[a] = self.slot_of(memory[b], memory[c])
            elif form == op.IN_SLOT:
                memory[a] = self.in_slot(memory[b], memory[c])
                if layout.has_secrets and memory[a] != NONE:
                    self.singled_out = append(self.singled_out[:], memory[a])
            else:
                memory[a] = self.first_in(memory[b], memory[c])
            return layout.things
        return 0

    def _change(self, form: i64, a: i64, b: i64, c: i64) -> bool:
        """False if there is no room for a new thing. What is done to nothing, or to something gone, does nothing."""
        memory, tables = self.memory, self.program.tables
        if form == op.EVENT:
            if self.listener is not None:
                seat, subject, place, amount = tables[b], tables[b + 1], tables[b + 2], tables[b + 3]
                origin, detail, seen_by = tables[b + 4], tables[b + 5], self.audience(memory[tables[b + 6]])
                self.emit(
                    a,
                    memory[seat],
                    memory[subject],
                    memory[place],
                    memory[amount],
                    memory[origin],
                    memory[detail],
                    seen_by,
                )
        elif form == op.RECYCLE:
            self.recycle()
        elif form == op.CREATE:
            memory[a] = self.create(memory[b], memory[c]) if memory[b] != NONE else NONE
            return memory[a] != NONE or memory[b] == NONE
        elif form == op.TICK:
            self.tick(a, memory[b])
        elif form == op.SHOW:
            self.show(a, memory[b])
        elif form == op.PUT:
            if memory[b] != NONE:
                self.put(a, memory[b], memory[c])
        elif form == op.SWAP_PILES:
            if memory[a] != NONE and memory[b] != NONE:
                self.swap_piles(memory[a], memory[b])
        elif self.exists(thing := memory[a]):
            if form == op.SET_STATUS:
                self.set_status(thing, b, memory[c])
            elif form == op.SET_OWNER:
                self.set_owner(thing, memory[b])
            elif form == op.REMOVE:
                self.expose(thing)
                self.remove(thing)
            elif memory[b] != NONE:
                self.expose(thing)
                if form == op.MOVE:
                    self.stand(thing, memory[b])
                else:
                    self.set_kind(thing, memory[b])
        return True

    def _steer(self, form: i64, a: i64, b: i64, at: i64) -> i64:
        """Gives the next instruction."""
        memory = self.memory
        if form == op.BEGIN_LIST:
            self.offered, self.chances = vec[i64](capacity=48), vec[i64]()
        elif form == op.IF_OFFERED:
            return a if len(self.offered) else at
        elif form == op.WAIT:
            return self._wait(a, memory[b], at)
        elif form == op.OFFER_DRAWS:
            self._offer_draws(memory[a], memory[b])
        elif form == op.CALL:
            if self.calls == MOST_CALLS:
                self._fault(at, f"sets off a chain of more than {MOST_CALLS} triggers")
                return _STOPPED
            self._save(b)
            return a
        elif form == op.RETURN:
            return self._restore()
        elif form == op.UNWIND:
            self.stack, self.calls = vec[i64](), 0
        elif form == op.FINISH:
            self._end(self.set_at(a), self.program.reasons[b])
            return _STOPPED
        else:
            self.answer = a
            return _STOPPED
        return at

    def _wait(self, pause: i64, actor: i64, at: i64) -> i64:
        if len(self.offered) > MOST_OFFERED:
            self._fault(at, f"offers more than {MOST_OFFERED:,} actions at once")
        elif self.steps_taken > MOST_STEPS_IN_A_GAME:
            self._fault(at, f"takes the game past {MOST_STEPS_IN_A_GAME:,} steps in all")
        else:
            self.pause, self.actor = pause, actor
            if actor == CHANCE:
                self.memory[op.PASSES] = 0
                self.steps_left -= _STEPS_FOR_CHANCE
            else:
                self.steps_left = MOST_STEPS
        return _STOPPED

    def _offer_draws(self, pile: i64, first: i64) -> None:
        layout, memory = self.layout, self.memory
        counts = vec[i64]([0] * int(layout.kinds))
        for thing in self.contents(pile) if pile != NONE else vec[i64]():
            counts[memory[layout.kind + thing]] += 1
        for kind in range(layout.kinds):
            if counts[kind] > 0:
                self.offered, self.chances = append(self.offered, first + kind + 1), append(self.chances, counts[kind])

    def _save(self, number: i64) -> None:
        pause, stack = self.program.pauses[number], self.stack[:]
        for index in range(i64(len(pause.addresses))):
            for word in range(self.size_of(pause.holds[index])):
                stack = append(stack, self.memory[pause.addresses[index] + word])
        self.stack, self.calls = append(stack, number), self.calls + 1

    def _restore(self) -> i64:
        stack, top = self.stack, i64(len(self.stack)) - 1
        pause = self.program.pauses[stack[top]]
        for index in range(i64(len(pause.addresses)) - 1, -1, -1):
            size = self.size_of(pause.holds[index])
            top -= size
            for word in range(size):
                self.memory[pause.addresses[index] + word] = stack[top + word]
        self.stack, self.calls = stack[:top], self.calls - 1
        return pause.resume

    def size_of(self, holds: i64) -> i64:
        return i64(1) if holds == PLAIN or holds == THING else self.layout.words

    def _fault(self, at: i64, what: str) -> None:
        self._end([], f"{FAULT}{self.program.rules[at - 1]} {what}")

    def _end(self, winners: list[int], reason: str) -> None:
        self.pause, self.offered, self.stack, self.calls = NONE, vec[i64](), vec[i64](), 0
        self.finish(winners, reason)


def _next_pulse(left: i64) -> i64:
    return left - _STEPS_BETWEEN_PULSES if left > _STEPS_BETWEEN_PULSES else i64(0)


def _bounded(number: i64) -> i64:
    return i64(LARGEST) if number > LARGEST else i64(-LARGEST) if number < -LARGEST else number
