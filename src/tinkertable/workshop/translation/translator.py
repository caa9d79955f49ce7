"""A whole game: its set-up, the loop of its turns, its triggers and its endings."""

from collections.abc import Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

from tinkertable.common.errors import quoted
from tinkertable.engine.listener import NONE
from tinkertable.workshop.language.problems import Problems, Wrong
from tinkertable.workshop.language.script import Script
from tinkertable.workshop.language.trees import Line, spellings
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.machine.program import Program
from tinkertable.workshop.translation.assembler import Label
from tinkertable.workshop.translation.decisions import Decisions
from tinkertable.workshop.translation.declarations import rulebook_of
from tinkertable.workshop.translation.flow import GIVEN_TO
from tinkertable.workshop.translation.meanings import Scope
from tinkertable.workshop.translation.notes import Notes
from tinkertable.workshop.translation.rulebook import Rulebook
from tinkertable.workshop.translation.terms import AND, Sort, Term
from tinkertable.workshop.translation.world import World

_ENDINGS = ("wins_when", "loses_when", "drawn_when")
#: The names that each trigger has besides "it", and what they are.
_GIVEN = {
    "lands": {},
    "attacked": {"attacker": Sort.THING, "damage": Sort.NUMBER},
    "kills": {"victim": Sort.THING, "spot": Sort.CELL},
    "dies": {"attacker": Sort.THING},
    "played": {"player": Sort.PLAYER},
}


@dataclass(frozen=True)
class Translation:
    book: Rulebook
    program: Program
    notes: Notes
    #: By a counter's number: where its values start in the memory.
    places: Mapping[int, int]


def translated(script: Script, options: Mapping[str, Any], is_traced: bool = False) -> Translation:
    """Raises InvalidRules. A traced program also reports which rules apply, and what they leave unsaid."""
    problems = Problems()
    problems.found |= script.problems.found
    steps = {line.number for rule in script.rules for line in rule.walk() if line is not rule}
    # What is wrong with a declaration would show again in every line that uses it.
    if any(problem.line not in steps for problem in problems.found):
        problems.refuse()
    return Translator(
        World(rulebook_of(script, options, Problems(also=problems.found))), problems, is_traced
    ).translation()


class Translator(Decisions):
    def translation(self) -> Translation:
        asm, script = self.asm, self.book.script
        self._set_up()
        turn_start = asm.mark()
        self._turn()
        self._triggers(turn_start)
        self._survey()
        lines = script.named("define", "define_for", "procedure", "bonus", "penalty")
        self.notes.unused = {line.number for line in lines if line.number not in self.meanings.used}
        self.notes.unused -= {line.number for line in lines if self._is_a_setting_in_use(line)}
        self.notes.unused |= {line.number for line in script.named("action")} - self.notes.traced
        self._check_the_unused()
        self.problems.refuse()
        self.notes.goals = [self._goal_of(seat) for seat in self.world.seats]
        self.world.finish_tables()
        code, rules = asm.finished()
        program = Program(self.world.layout, code, asm.memory, asm.tables)
        program.pauses, program.reasons, program.rules = self.finished_pauses(), self.reasons, rules
        return Translation(self.book, program, self.notes, self.world.places)

    def _is_a_setting_in_use(self, line: Line) -> bool:
        if line.node.kind != "define":
            return False
        name = line.node.parts[0]
        return any(node.key == name.key for node in self.book.script.nodes if node.kind == "name" and node is not name)

    def _rule(self, line: Line, scope: Scope) -> None:
        with self.in_rule(line):
            self.body(line, scope := scope.inner(stop=Label()))
        self.asm.mark(scope.stop)

    def _set_up(self) -> None:
        asm, constant, book = self.asm, self.terms.constant, self.book
        for name, address in (("turn number", op.TURN_NUMBER), ("round number", op.ROUND_NUMBER)):
            asm.memory[address] = int(book.mentions(name))
        thing = asm.variable(Sort.THING)
        for seat, kind, cell in book.starts:
            asm.emit(op.CREATE, thing, constant(kind), constant(seat))
            asm.emit(op.MOVE, thing, constant(cell))
        for pile, kind in book.stock:
            asm.release()
            asm.emit(op.CREATE, thing, constant(kind), constant(book.piles[pile].owner))
            asm.emit(op.PUT, self.terms.as_set(thing), constant(pile), constant(NONE))
        for line in book.script.named("set_up"):
            self._rule(line, scope := Scope(self.world.turn, turn_end=Label()))
            asm.mark(scope.turn_end)
        if "goes_next" in book.script.phrases:
            self._give_the_turn()

    def _give_the_turn(self) -> None:
        """If a rule has said who is next."""
        asm, again = self.asm, self.world.fixed(op.AGAIN, Sort.NUMBER)
        with asm.only_if(self.terms.less(self.terms.constant(1), again)):
            asm.emit(op.SUBTRACT, self.world.turn, again, asm.number(GIVEN_TO))
            asm.emit(op.COPY, again, asm.number(0))

    def _turn(self) -> None:
        asm, script, you = self.asm, self.book.script, self.world.turn
        scope = Scope(you, turn_end=Label())
        self.check_endings = self._endings
        if self.book.mentions("quiet turns"):
            asm.emit(op.ADD, op.QUIET_TURNS, op.QUIET_TURNS, asm.number(1))
        for line in (*script.named("turn_starts"), *script.named("turn")):
            self._rule(line, scope)
        if not script.named("turn"):
            with self.problems.at(0):
                assert scope.turn_end
                self.take_one(self._actions_named(None), scope, scope.turn_end)
        asm.mark(scope.turn_end)
        asm.mark(self.turn_end)
        for line in script.named("turn_ends"):
            self._rule(line, ending := Scope(you, turn_end=Label()))
            asm.mark(ending.turn_end)
        self._endings()

    def _endings(self) -> None:
        """Each is tried for the side that it names, or else for every player, from the one whose turn it is."""
        for line in self.book.script.named(*_ENDINGS):
            *who, condition, reason = line.node.parts
            side = self.book.side_named(who[0]) if who else None
            only = self.world.turn if side is None else self.terms.constant(side, Sort.PLAYER)
            with self.in_rule(line), self.each_in_turn(only) if who and side is None else nullcontext(only) as you:
                self.asm.release()
                scope = Scope(you, is_pure=True)
                holds = self.meanings.condition(condition, scope)
                with self.asm.only_if(holds), self.keeping():
                    if not holds.is_constant:
                        self.trace(line)
                    self.end(line.node.kind, who[0] if who else None, reason.text if reason else str(condition), scope)

    def _next_turn(self, turn_start: Label) -> None:
        asm, terms, world, book = self.asm, self.terms, self.world, self.book
        asm.rule, again = "the passing of turns, in which nobody decides anything,", world.fixed(op.AGAIN, Sort.NUMBER)
        asm.emit(op.RECYCLE)
        if book.mentions("turn number"):
            asm.emit(op.ADD, op.TURN_NUMBER, op.TURN_NUMBER, asm.number(1))
        if book.script.phrases & {"another_turn", "goes_next"}:
            with asm.only_if(terms.less(terms.constant(0), again)):
                self._give_the_turn()
                asm.emit(op.COPY, again, asm.number(0))
                with asm.only_if(terms.member(world.turn, world.playing)):
                    self._tick()
                    asm.emit(op.JUMP, turn_start)
        onward = asm.mark()
        asm.emit(op.COPY, world.turn, self.seat_after(world.turn))
        if book.mentions("round number"):
            with asm.only_if(terms.equal(world.turn, terms.constant(0))):
                asm.emit(op.ADD, op.ROUND_NUMBER, op.ROUND_NUMBER, asm.number(1))
        self._tick()
        asm.jump(turn_start, terms.member(world.turn, world.playing))
        asm.emit(op.JUMP, onward)

    def _tick(self) -> None:
        """A status that was given for some turns counts down as the turn comes back to whoever's it was."""
        terms, world, book = self.terms, self.world, self.book
        for status in self.timed:
            if status.holder == "thing":
                self.asm.emit(op.TICK, book.counters_of("thing", statuses=True).index(status), world.turn)
            for seat in world.seats if status.holder == "player" else ():
                value, turn = world.value_of(status, terms.constant(seat)), terms.constant(op.TURNS_OF_STATUS)
                whole = terms.arithmetic(op.MULTIPLY, terms.arithmetic(op.DIVIDE, value, turn), turn)
                is_due = terms.equal(terms.arithmetic(op.SUBTRACT, value, whole), world.turn)
                with self.asm.only_if(terms.logic(AND, terms.negated(terms.less(value, turn)), is_due)):
                    less = terms.arithmetic(op.SUBTRACT, value, turn)
                    self.asm.assign(value, terms.choice(terms.less(less, turn), terms.constant(0), less))

    def _triggers(self, turn_start: Label) -> None:
        """They come before the passing of the turn, which must know of every timed status."""
        asm, world = self.asm, self.world
        asm.emit(op.JUMP, past := Label())
        for kind, entry in self.triggers.items():
            asm.mark(entry)
            with self.keeping():
                it = self.variable_for(world.fixed(op.IT, Sort.THING))
                places = zip(_GIVEN[kind].items(), (op.OTHER, op.AMOUNT), strict=False)
                given: dict[str, Term | None] = {
                    name: self.variable_for(world.fixed(at, sort)) for (name, sort), at in places
                }
                you = given.pop("player", None) or self.variable_for(world.owner_of(it))
                self.public.update(term for term in (it, *given.values()) if term and kind != "played")
                for line in self.book.script.named(kind):
                    self._trigger(line, Scope(you, it, given))
                if damage := given.get("damage"):
                    asm.emit(op.COPY, op.AMOUNT, damage)
            asm.emit(op.RETURN)
        asm.mark(past)
        self._next_turn(turn_start)

    def _trigger(self, line: Line, scope: Scope) -> None:
        assert scope.it
        with self.in_rule(line):
            self.asm.release()
            subject = self.meanings.group(line.node.parts[0], scope.inner(it=None, is_pure=True))
            is_any = line.node.parts[0].key in ("piece", "card")
            with self.asm.only_if(self.terms.truth(True) if is_any else self.meanings.is_among(scope.it, subject)):
                self.report_use(line, scope.you)
                self._rule(line, scope)

    def _survey(self) -> None:
        """What a picture shows beyond the counters: which pieces the rules' own words describe, and bonuses."""
        asm, terms, world, meanings = self.asm, self.terms, self.world, self.meanings
        used = {*meanings.used}
        asm.mark(self.notes.survey)
        for line in self.book.script.named("define"):
            name = line.node.parts[0]
            with self.in_rule(line):
                each = [
                    meanings.named(name, Scope(terms.constant(seat, Sort.PLAYER), is_pure=True)) for seat in world.seats
                ]
                if each[0].sort is Sort.THING and each[0].many and not any(term.is_secret for term in each):
                    asm.release()
                    found = self.variable_for(reduce(partial(terms.combined, op.EITHER), each))
                    self.notes.conditions[name.text] = found.value
        for line in self.book.script.named("bonus", "penalty"):
            with self.in_rule(line):
                key = next(
                    (
                        key
                        for key in spellings(line.node.parts[2].key)
                        if key in self.book.columns or key in self.book.counters
                    ),
                    None,
                )
                thing = asm.variable(Sort.THING)
                value = meanings.property_of(line.node.parts[2], thing, Scope(world.turn, is_pure=True))
                if key and value.sort is not Sort.NUMBER:
                    raise Wrong(f"Only a number can have a bonus, and {quoted(key)} is {value.sort.value}.")
                if key and key not in self.notes.numbers and not value.is_secret:
                    self.notes.numbers[key] = asm.reserve([0] * self.book.things)
                    with asm.for_each(thing, world.pieces):
                        asm.emit(op.STORE, value, self.notes.numbers[key], thing)
        asm.emit(op.ANSWER, 0)
        meanings.used, self.live = used, []

    def _check_the_unused(self) -> None:
        """No code reaches these, but their mistakes are told all the same."""
        traced, actions = {*self.notes.traced}, [*self.notes.actions]
        lines = [line for line in self.book.script.named("action") if line.number in self.notes.unused]
        for line in lines:
            with self.reading(line):
                self.take_one([line], Scope(self.world.turn, turn_end=self.turn_end), self.turn_end)
        self.notes.traced, self.notes.actions = traced, actions

    def _goal_of(self, seat: int) -> set[int]:
        """The fixed cells that are named where a player wins. Bots head for them."""
        script, found = self.book.script, set[int]()
        ifs = (line for rule in script.rules for line in rule.walk() if line.node.kind == "if_")
        conditions = [line.node.parts[0] for line in ifs if any(one.node.kind == "wins" for one in line.children)]
        endings = (line.node.parts for line in script.named("wins_when"))
        conditions += [condition for who, condition, _ in endings if self.book.side_named(who) in (None, seat)]
        for node in (
            node for condition in conditions for node in condition.walk() if node.kind in ("name", "words", "on")
        ):
            with suppress(Wrong):
                term = self.meanings.value(node, Scope(self.terms.constant(seat, Sort.PLAYER), is_pure=True))
                if term.sort is Sort.CELL and term.is_constant and 2 * len(term.members) < len(self.book.board.cells):
                    found.update(term.members)
        return found
