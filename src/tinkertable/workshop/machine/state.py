# tinkertable: compiled
"""One moment of a game that is written as text."""

from __future__ import annotations

from typing import Any, Final, Self

from librt.strings import BytesWriter, write_i32_le
from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr

from tinkertable.engine.listener import NONE, Listener
from tinkertable.engine.rng import Rng
from tinkertable.workshop.machine.codes import ACTION, LOOKED, MOST_STEPS, TURN
from tinkertable.workshop.machine.processor import Processor
from tinkertable.workshop.machine.program import PLAIN, THING, THING_SET
from tinkertable.workshop.machine.sets import clear, following, members

#: A guess can leave its actor with nothing to do. It is then drawn again, this often at most.
_GUESSES: Final = 20


@mypyc_attr(serializable=True)
class TextState(Processor):
    def __init__(self, game: Any, listener: Listener | None = None) -> None:
        """A `listener` also hears what happens before the first decision."""
        super().__init__(game, game.program)
        self.listener = listener
        #: Counts the actions, so that what is worked out from a state can tell when that has changed.
        self.applied: i64 = 0
        self.run(0)

    def _actions(self) -> vec[i64]:
        return self.offered[:]

    def _weights(self) -> vec[i64]:
        return self.chances

    def apply(self, action: int) -> None:
        layout = self.layout
        self.memory[ACTION] = action
        self.applied += 1
        if layout.has_secrets:
            clear(self.memory, layout.shown, layout.things)
        self.run(self.program.pauses[self.pause].resume)
        if len(self.singled_out):
            for thing in self.singled_out:
                self.lose_track(thing)
            self.singled_out = vec[i64]()

    def asked(self, at: int, action: int = 0) -> TextState:
        """A copy that has run a question of the program's, and holds its answer."""
        twin = self.clone()
        twin.memory[ACTION], twin.steps_left, twin.answer = action, MOST_STEPS, NONE
        twin.run(at)
        return twin

    def action_name(self, action: int) -> str:
        game: Any = self.game
        return str(game.names.of(action))

    def seen_as(self, action: int, seat: int | None) -> str:
        game: Any = self.game
        return str(game.names.as_seen(self, action, seat))

    def why_not(self, name: str) -> str:
        game: Any = self.game
        return str(game.refusal(self, name) or super().why_not(name))

    def view(self, seat: int | None = None) -> dict[str, Any]:
        game: Any = self.game
        return dict(game.view_of(self, seat))

    # Guesses

    def guess(self, seat: int | None, rng: Rng) -> Self:
        layout, twin = self.layout, self.clone()
        for _ in range(_GUESSES if layout.has_secrets and self.actor is not None else 0):
            twin = self.clone()
            viewer = layout.players if seat is None else i64(seat)
            twin._deal_anew(viewer, rng)
            twin._roll_anew(viewer, rng)
            twin.run(self.program.pauses[self.pause].listing)
            if twin.pause == self.pause and twin.actor == self.actor:
                twin.steps_left, twin.steps_taken = self.steps_left, self.steps_taken
                return twin
            # Better a list that is out of date than a game that has gone on by itself.
            twin = self.clone()
            twin._deal_anew(viewer, rng)
            twin._roll_anew(viewer, rng)
        return twin

    def _deal_anew(self, viewer: i64, rng: Rng) -> None:
        layout, memory, held = self.layout, self.memory, self.variables()
        things = [value[0] for holds, value in held if holds == THING]
        packs: dict[int, list[tuple[int, int, int]]] = {}
        for pile in range(layout.piles):
            seers = self.seers(pile)
            if seers >> viewer & 1 != 0:
                continue
            # Whether others still know what they once saw depends on the truth, so that is drawn anew too.
            others = memory[LOOKED] & ~(i64(1) << viewer)
            others &= rng.below(self.everyone() + 1) if others != 0 else i64(0)
            for thing in self.contents(pile):
                known = memory[layout.known + thing]
                if known >> layout.players == 0:
                    memory[layout.known + thing] = seers | others | known & (i64(1) << viewer)
                if not self.knows(viewer, thing):
                    place = (int(pile), things.index(thing) if thing in things else len(things), int(thing))
                    packs.setdefault(memory[layout.back + thing], []).append(place)
        for back in sorted(packs):
            faces = sorted([self._face(thing) for _, _, thing in packs[back]])
            rng.shuffle(faces)
            for (_, _, card), face in zip(sorted(packs[back]), faces, strict=True):
                self.set_kind(card, face[0])
                for counter in range(layout.counters):
                    memory[self.field(counter) + card] = face[1 + counter]
                for status in range(layout.statuses):
                    self.set_status(card, status, face[1 + layout.counters + status])

    def _roll_anew(self, viewer: i64, rng: Rng) -> None:
        layout, memory = self.layout, self.memory
        size = layout.players + 1
        for first in range(layout.secrets, layout.end_of_counters, 4 * size):
            for at in range(first + 1, first + size):
                if memory[at + 3 * size] >> viewer & 1 == 0:
                    memory[at] = memory[at + size] + rng.below(memory[at + 2 * size] - memory[at + size] + 1)

    def _face(self, thing: i64) -> list[int]:
        layout, memory = self.layout, self.memory
        fields = [int(memory[self.field(number) + thing]) for number in range(layout.counters + layout.statuses)]
        return [int(memory[layout.kind + thing]), *fields]

    # Copies and keys

    def variables(self) -> list[tuple[int, list[int]]]:
        """What each holds, and its value or its members: at this pause, and at those of the triggers' callers."""
        found: list[tuple[int, list[int]]] = []
        words, top, number, source = self.layout.words, i64(len(self.stack)), self.pause, self.memory
        is_saved = False
        while number != NONE:
            pause = self.program.pauses[number]
            for index in range(i64(len(pause.addresses)) - 1, -1, -1):
                holds, at = pause.holds[index], pause.addresses[index]
                if is_saved:
                    top -= self.size_of(holds)
                    at = top
                is_one = holds == PLAIN or holds == THING
                values = [int(source[at])] if is_one else [int(member) for member in members(source, at, words)]
                found.append((int(holds), values))
            top -= 1
            number, source, is_saved = self.stack[top] if top >= 0 else NONE, self.stack, True
            found += [(PLAIN, [int(number)])] if top >= 0 else []
        return found

    def _copy_to(self, twin: Self) -> None:
        super()._copy_to(twin)
        twin.program, twin.layout, twin.memory = self.program, self.layout, self.memory[:]
        # These four are replaced and never written to, so copies can share them.
        twin.offered, twin.chances, twin.stack = self.offered, self.chances, self.stack
        twin.singled_out = self.singled_out
        twin.pause, twin.calls, twin.steps_left = self.pause, self.calls, self.steps_left
        twin.answer, twin.applied, twin.steps_taken = self.answer, self.applied, self.steps_taken

    def _write_key(self, key: BytesWriter) -> None:
        layout, memory = self.layout, self.memory
        _write(key, self.pause)
        for address in range(i64(TURN), layout.end_of_counters):
            _write(key, memory[address])
        _write(key, memory[layout.playing])
        if layout.depth == 1:
            cell = following(memory, layout.occupied, layout.words, NONE)
            while cell != NONE:
                self._write_thing(key, memory[layout.top + cell])
                cell = following(memory, layout.occupied, layout.words, cell)
        else:
            self._write_things(key, members(memory, layout.on_board, layout.words))
        for pile in range(layout.piles):
            self._write_things(key, self.contents(pile))
        if len(self.stack) or (self.pause != NONE and len(self.program.pauses[self.pause].addresses)):
            self._write_variables(key)

    def _write_variables(self, key: BytesWriter) -> None:
        earlier: list[int] = []
        for holds, values in self.variables():
            _write(key, len(values))
            if holds == THING_SET:
                self._write_things(key, vec[i64](values))
            elif holds == THING:
                self._write_thing(key, values[0])
                earlier += values
                _write(key, earlier.index(values[0]))
            else:
                for value in values:
                    _write(key, value)

    def _write_things(self, key: BytesWriter, things: vec[i64]) -> None:
        _write(key, -2)
        layout, ordered = self.layout, self.in_order(things)
        # Of those that are alike, it does not matter which is the one that a viewer knows.
        for thing in ordered:
            self._write_thing(key, thing)
        knowledge = [(self._face(one), int(self.memory[layout.known + one])) for one in ordered if layout.has_secrets]
        for _, known in sorted(knowledge):
            _write(key, known)

    def _write_thing(self, key: BytesWriter, thing: i64) -> None:
        layout = self.layout
        for number in range(i64(-4), layout.counters + layout.statuses):
            _write(key, self.memory[self.field(number) + thing])


def _write(key: BytesWriter, number: i64) -> None:
    if -3 < number < 252:
        key.append(number + 2)
    else:
        key.append(255)
        write_i32_le(key, i32(number))
