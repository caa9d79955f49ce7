"""The steps that decide what is done next: blocks, conditions, loops and calls."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from tinkertable.common.errors import quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.workshop.language.problems import MOST_INSTRUCTIONS, Problems, Wrong, too_much_code
from tinkertable.workshop.language.script import Script
from tinkertable.workshop.language.trees import Line, Node, spellings
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.machine import events, program
from tinkertable.workshop.translation.assembler import Label
from tinkertable.workshop.translation.meanings import Meanings, Scope
from tinkertable.workshop.translation.notes import Notes, Question, Unsaid
from tinkertable.workshop.translation.terms import CONSTANT, Sort, Term
from tinkertable.workshop.translation.world import World

_DEEPEST = 24
#: AGAIN holds 1 for another turn, or this plus the seat that has been given the next.
GIVEN_TO = 2
#: A condition and its lines. "Otherwise" has no condition.
Arm = tuple[Node | None, Line]


def rule_lines(script: Script) -> list[Line]:
    """The actions and triggers, each of which has a kind of event for its uses."""
    kinds = ("action", "option", "lands", "attacked", "kills", "dies", "played")
    return [line for rule in script.rules for line in rule.walk() if line.node.kind in kinds]


def arms_at(lines: Sequence[Line]) -> list[Arm]:
    """The "if" that the lines start with, and each "otherwise" that follows it."""
    arms: list[Arm] = [(lines[0].node.parts[0], lines[0])]
    for line in lines[1:]:
        if arms[-1][0] is None or line.node.kind not in ("otherwise_if", "otherwise"):
            break
        arms.append((line.node.parts[0] if line.node.parts else None, line))
    return arms


class Flow:
    def __init__(self, world: World, problems: Problems, is_traced: bool) -> None:
        self.world, self.book, self.asm, self.terms = world, world.book, world.asm, world.terms
        self.meanings, self.problems, self.notes, self.is_traced = Meanings(world), problems, Notes(), is_traced
        #: The variables that a pause here must keep, and those that everyone may see.
        self.live: list[Term] = []
        self.public: set[Term] = set()
        self.pauses: list[tuple[Label, Label, list[Term]]] = []
        self.line = 0
        self.turn_end = Label()
        self._rule_numbers = {line: number for number, line in enumerate(rule_lines(world.book.script))}
        self._procedures: list[Line] = []
        self._depth = self._steps = 0

    def start_over(self) -> None:
        """For a caller that tries many steps, and keeps none."""
        self.problems, self._depth, self._steps = Problems(), 0, 0
        self.asm.forget_code()

    # What every step needs

    @contextmanager
    def reading(self, line: Line) -> Iterator[None]:
        outer, self.line = self.line, line.number
        with self.problems.at(line.number):
            yield
        self.line = outer

    @contextmanager
    def in_rule(self, line: Line) -> Iterator[None]:
        outer, self.asm.rule = self.asm.rule, f"the rule {quoted(line.text)} at line {line.number}"
        try:
            with self.reading(line):
                yield
        finally:
            self.asm.rule = outer

    @contextmanager
    def keeping(self) -> Iterator[None]:
        """The variables that are made within it are not needed after it."""
        before = len(self.live)
        try:
            yield
        finally:
            del self.live[before:]

    def keep(self, term: Term) -> Term:
        """Its value now, whatever changes later."""
        return term if term.form == CONSTANT else self.variable_for(term)

    def variable_for(self, term: Term) -> Term:
        self.asm.assign(variable := self.asm.variable(term.sort, term.many, term.home), term)
        self.live.append(variable)
        return variable

    def pause(self, listing: Label, resume: Label, question: Question) -> int:
        self.pauses.append((listing, resume, [*self.live]))
        self.notes.questions.append(question)
        return len(self.pauses) - 1

    def finished_pauses(self) -> list[program.Pause]:
        def holds(variable: Term) -> int:
            return (program.THING if variable.sort is Sort.THING else program.PLAIN) + variable.many

        return [
            program.Pause(listing.at, resume.at, [(one.value, holds(one)) for one in live])
            for listing, resume, live in self.pauses
        ]

    def event(self, kind: int, seat: Term | int, **fields: Term | int) -> None:
        usual = {"subject": NONE, "place": NONE, "amount": 0, "origin": NONE, "detail": NONE}
        values = [seat, *(usual | {"seen_by": self.world.everyone} | fields).values()]
        addresses = [self.asm.address(one) if isinstance(one, Term) else self.asm.number(one) for one in values]
        self.asm.emit(op.EVENT, kind, self.asm.table(("event", *addresses), lambda: addresses))

    def report_use(self, line: Line, seat: Term, **fields: Term | int) -> None:
        self.event(len(events.KINDS) + self._rule_numbers[line], seat, **fields)
        self.trace(line)

    def trace(self, line: Line) -> None:
        self.notes.traced.add(line.number)
        if self.is_traced:
            self.event(events.TRACED, NONE, origin=line.number)

    def note_unsaid(self, unsaid: Unsaid, condition: Term | None = None) -> None:
        if self.is_traced:
            self.notes.unsaid.append(unsaid)
            with self.asm.only_if(condition or self.terms.truth(True)):
                self.event(events.UNSAID, NONE, origin=len(self.notes.unsaid) - 1)

    # Blocks

    def block(self, lines: Sequence[Line], scope: Scope) -> None:
        if self._depth == _DEEPEST:
            raise Wrong(f"Blocks go more than {_DEEPEST} deep here, counting the rules that lead to this one.")
        self._depth, scope, at = self._depth + 1, scope.inner(), 0
        with self.keeping():
            while at < len(lines):
                line = lines[at]
                arms: list[Arm] = arms_at(lines[at:]) if line.node.kind == "if_" else [(None, line)]
                at += len(arms)
                self.asm.release()
                with self.reading(line):
                    if line.node.kind == "if_":
                        self.branch(arms, scope, lambda arm: self.body(arm, scope))
                    else:
                        self.step(line, scope)
        self._depth -= 1

    def body(self, line: Line, scope: Scope) -> None:
        if not line.children:
            raise Wrong("Nothing is under this line. Add a step, indented below it.", line.number)
        self.block(line.children, scope)

    def step(self, line: Line, scope: Scope) -> None:
        kind = line.node.kind
        if kind in ("otherwise", "otherwise_if", "option"):
            follows = "“choose one:”, under it" if kind == "option" else "an “if”, in line with it"
            raise Wrong(f"This line must follow {follows}.")
        if kind == "unread":
            return
        self._steps += 1
        if self._steps > MOST_INSTRUCTIONS // 4:
            raise too_much_code()
        step: Callable[[Line, Scope], None] = getattr(self, f"_{kind}")
        if kind in ("let", "choose", "may_choose", "pick"):
            with self.naming(line.node.parts[kind.endswith("choose")], scope):
                step(line, scope)
        else:
            with self.keeping():
                step(line, scope)

    @contextmanager
    def naming(self, name: Node, scope: Scope) -> Iterator[None]:
        try:
            yield
        except Wrong:
            scope.names.setdefault(name.key, None)
            raise

    def bind(self, name: Node, term: Term, scope: Scope) -> None:
        if name.key in self.book.counters or name.key in ("you", "it"):
            raise Wrong(f"{quoted(name)} already has a meaning. Choose another name, or use “set” to change a counter.")
        scope.names[name.key] = term

    def branch(self, arms: list[Arm], scope: Scope, each: Callable[[Line], None]) -> None:
        end = Label()
        for condition, line in arms:
            onward, holds = Label(), self.terms.truth(True)
            with self.keeping(), self.reading(line):
                holds = self.meanings.condition(condition, scope) if condition else holds
                self.asm.jump(onward, holds, False)
            with self.asm.conditionally(), self.reading(line):
                if not scope.is_pure and not holds.is_constant:
                    self.trace(line)
                each(line)
            if line is not arms[-1][1]:
                self.asm.emit(op.JUMP, end)
            self.asm.mark(onward)
        self.asm.mark(end)

    # The steps

    def _let(self, line: Line, scope: Scope) -> None:
        name, value = line.node.parts
        with self.keeping():
            term = self.meanings.value(value, scope)
        self.bind(name, variable := self.variable_for(term), scope)
        if value.kind in ("dice", "roll"):
            self.public.add(variable)

    def _only_if(self, line: Line, scope: Scope) -> None:
        assert scope.stop
        self.asm.jump(scope.stop, self.meanings.condition(line.node.parts[0], scope), False)

    def _stop(self, line: Line, scope: Scope) -> None:
        assert scope.stop
        self.asm.emit(op.JUMP, scope.stop)

    def _end_turn(self, line: Line, scope: Scope) -> None:
        if scope.turn_end is None:
            self.asm.emit(op.UNWIND)
        self.asm.emit(op.JUMP, scope.turn_end or self.turn_end)

    def _another_turn(self, line: Line, scope: Scope) -> None:
        self.asm.emit(op.COPY, op.AGAIN, self.asm.number(1))

    def _goes_next(self, line: Line, scope: Scope) -> None:
        player = self.meanings.one(line.node.parts[0], scope, Sort.PLAYER)
        with self.asm.only_if(self.terms.exists(player := self.keep(player))):
            self.asm.emit(op.ADD, op.AGAIN, player, self.asm.number(GIVEN_TO))

    @contextmanager
    def repeating(self, times: Term) -> Iterator[None]:
        left, end = self.variable_for(times), Label()
        again = self.asm.mark()
        self.asm.jump(end, self.terms.less(self.terms.constant(0), left), False)
        self.asm.emit(op.SUBTRACT, left, left, self.asm.number(1))
        yield
        self.asm.emit(op.JUMP, again)
        self.asm.mark(end)

    def _repeat(self, line: Line, scope: Scope) -> None:
        with self.repeating(self.meanings.number(line.node.parts[0], scope)):
            self.body(line, scope)

    def _repeat_until(self, line: Line, scope: Scope) -> None:
        again, end = self.asm.mark(), Label()
        with self.keeping(), self.reading(line):
            self.asm.jump(end, self.meanings.condition(line.node.parts[0], scope))
        self.body(line, scope)
        self.asm.emit(op.JUMP, again)
        self.asm.mark(end)

    @contextmanager
    def each_of(self, among: Term) -> Iterator[Term]:
        """Those that are members now, even if the steps change that."""
        asm, terms = self.asm, self.terms
        with self.keeping():
            if not among.many:
                with asm.only_if(terms.exists(member := self.keep(among))):
                    yield member
                return
            left, end = self.variable_for(among), Label()
            again = asm.mark()
            asm.jump(end, terms.exists(left), False)
            member = self.variable_for(terms.first(left))
            asm.assign(left, terms.combined(op.EXCEPT, left, member))
            yield member
            asm.emit(op.JUMP, again)
            asm.mark(end)

    def _for_each(self, line: Line, scope: Scope) -> None:
        name, among = line.node.parts
        with self.each_of(self.meanings.group(among, scope)) as member:
            self.bind(name, member, inner := scope.inner())
            self.body(line, inner)

    @contextmanager
    def each_in_turn(self, first: Term) -> Iterator[Term]:
        """Each player who is still in, starting with this one."""
        world = self.world
        with self.keeping():
            player = self.variable_for(first)
            with self.repeating(self.terms.constant(self.book.players)):
                with self.asm.only_if(self.terms.member(player, world.playing)):
                    yield player
                self.asm.assign(player, self.seat_after(player))

    def seat_after(self, player: Term) -> Term:
        return self.world.looked_up([*self.world.seats[1:], 0], player, Sort.PLAYER)

    def _each_player(self, line: Line, scope: Scope) -> None:
        with self.each_in_turn(scope.you) as player:
            end = Label()
            self.body(line, scope.inner(you=player, turn_end=scope.turn_end and end))
            self.asm.mark(end)

    def _do(self, line: Line, scope: Scope) -> None:
        name, given = line.node.parts
        known = {one.node.parts[0].key: one for one in self.book.script.named("procedure")}
        if (found := next((known[key] for key in spellings(name.key) if key in known), None)) is None:
            raise Wrong(f"No rule starts with “to {name}:”. {suggestion(name.text, known)}")
        if found in self._procedures:
            raise Wrong(f"{quoted(name)} would be done within itself, without end. Use “repeat”.")
        if bool(given) != bool(wanted := found.node.parts[1]):
            raise Wrong(f"Line {found.number} says “{found.text}”, so this line must match it.")
        inner = Scope(scope.you, stop=Label(), turn_end=scope.turn_end)
        if given:
            self.bind(wanted, self.variable_for(self.meanings.value(given, scope)), inner)
        self._procedures.append(found)
        with self.in_rule(found):
            self.meanings.used.add(found.number)
            self.trace(found)
            self.body(found, inner)
        self._procedures.pop()
        self.asm.mark(inner.stop)
