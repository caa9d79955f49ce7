"""Writing the machine's code, and laying out its memory and its tables."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from tinkertable.workshop.language.problems import MOST_INSTRUCTIONS, past_the_limit, too_much_code
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.translation.terms import (
    AND,
    ANYWHERE,
    CHOICE,
    CONSTANT,
    FOLD,
    NOT,
    OR,
    VARIABLE,
    Sort,
    Term,
    variable_at,
)

_OPPOSITE = {
    op.IF_EQUAL: op.IF_UNEQUAL,
    op.IF_LESS: op.IF_AT_LEAST,
    op.IF_MEMBER: op.IF_NOT_MEMBER,
    op.IF_ANY: op.IF_NONE,
}
_MOST_IN_MEMORY, _MOST_IN_TABLES = 100_000, 400_000


class Label:
    """A place in the code, which is known once that is finished."""

    at: int = -1


@dataclass(frozen=True)
class _Instruction:
    form: int
    operands: tuple[int | Label, ...]
    rule: str


_Code = list["_Instruction | Label | _Code"]


@dataclass
class _Loop:
    """A loop in which nothing changes, so that what does not depend on it can be worked out before it."""

    before: _Code
    #: The variables that are set within it.
    bound: set[int]
    known: dict[Term, int] = field(default_factory=dict)
    #: How many conditions were open when it began.
    conditions: int = 0


def _is_at(term: Term, address: int) -> bool:
    return term.form == VARIABLE and term.value == address


def _is_maybe(term: Term) -> bool:
    """Whether it is a set under a condition, and otherwise empty."""
    return term.form == CHOICE and term.operand(2).is_constant and not term.operand(2).value


class Assembler:
    def __init__(self, words: int) -> None:
        self.words = words
        self.memory = [0] * op.FIRST_FREE
        self.tables: list[int] = []
        #: What is being translated, as a fault would name it.
        self.rule = "a rule"
        self._all: _Code = []
        self._code, self._written = self._all, 0
        self._constants: dict[tuple[int, bool], int] = {}
        self._table_places: dict[Hashable, int] = {}
        self._loops: list[_Loop] = []
        self._conditions = 0
        #: Working space, by whether it is for a set: all of it, and how much is in use.
        self._working: dict[bool, list[int]] = {False: [], True: []}
        self._in_use = {False: 0, True: 0}

    # Room

    def reserve(self, values: Sequence[int]) -> int:
        if len(self.memory) > _MOST_IN_MEMORY:
            raise past_the_limit("numbers to keep track of", _MOST_IN_MEMORY)
        self.memory += values
        return len(self.memory) - len(values)

    def table(self, key: Hashable, make: Callable[[], Sequence[int]], spare: int = 0) -> int:
        """Where that table starts, after the `spare` places for NONE. It is made only once."""
        if key not in self._table_places:
            values = make()
            if len(self.tables) + len(values) > _MOST_IN_TABLES:
                raise past_the_limit("entries in the tables of its moves", _MOST_IN_TABLES)
            self._table_places[key] = len(self.tables) + spare
            self.tables += values
        return self._table_places[key]

    def as_words(self, bits: int) -> list[int]:
        found = [bits >> (64 * word) & (1 << 64) - 1 for word in range(self.words)]
        return [word - (word >> 63 << 64) for word in found]

    def variable(self, sort: Sort, many: bool = False, home: int = ANYWHERE) -> Term:
        return variable_at(self.reserve([0] * (self.words if many else 1)), sort, many, home)

    def number(self, value: int) -> int:
        return self.address(Term(CONSTANT, Sort.NUMBER, value=value))

    def _working_space(self, many: bool) -> int:
        if self._in_use[many] == len(self._working[many]):
            self._working[many].append(self.variable(Sort.NUMBER, many).value)
        self._in_use[many] += 1
        return self._working[many][self._in_use[many] - 1]

    def release(self) -> None:
        """Between one step and the next, nothing that was worked out on the way is needed."""
        if not self._loops:
            self._in_use = {False: 0, True: 0}

    # Instructions

    def emit(self, form: int, *operands: Term | int | Label) -> None:
        resolved = tuple(self.address(one) if isinstance(one, Term) else one for one in operands)
        self._written += 1
        if self._written > MOST_INSTRUCTIONS:
            raise too_much_code()
        self._code.append(_Instruction(form, resolved, self.rule))

    def forget_code(self) -> None:
        self._all = self._code = []
        self._written, self._conditions, self._loops = 0, 0, []
        self.release()

    def mark(self, label: Label | None = None) -> Label:
        self._code.append(label := label or Label())
        return label

    def finished(self) -> tuple[list[int], list[str]]:
        """The code, and each instruction's rule."""
        instructions: list[_Instruction] = []
        waiting = self._all[::-1]
        while waiting:
            if isinstance(item := waiting.pop(), list):
                waiting += item[::-1]
            elif isinstance(item, Label):
                item.at = len(instructions)
            else:
                instructions.append(item)
        code = []
        for one in instructions:
            a, b, c, d = [*(part.at if isinstance(part, Label) else part for part in one.operands), 0, 0, 0, 0][:4]
            code += [one.form | a << 8 | b << 32, c | d << 32]
        return code, [one.rule for one in instructions]

    # Terms

    def address(self, term: Term) -> int:
        """Where its value is, once the code so far has run."""
        if term.form == VARIABLE:
            return term.value
        if term.form == CONSTANT:
            if (key := (term.value, term.many)) not in self._constants:
                self._constants[key] = self.reserve(self.as_words(term.value) if term.many else [term.value])
            return self._constants[key]
        if (outside := self._outermost_for(term)) is not None:
            return self._hoisted(term, outside)
        self._compute(term, into := self._working_space(term.many))
        return into

    def _outermost_for(self, term: Term) -> int | None:
        """The loop before which it can be worked out. What may not be needed at all leaves every loop, or none."""
        found = len(self._loops)
        while found and self._loops[found - 1].bound.isdisjoint(term.uses):
            found -= 1
        while 0 < found < len(self._loops) and self._loops[found].conditions != self._conditions:
            found += 1
        return found if found < len(self._loops) else None

    def _hoisted(self, term: Term, outside: int) -> int:
        loops, code, conditions = self._loops, self._code, self._conditions
        loop = loops[outside]
        if term not in loop.known:
            self._loops, self._code, self._conditions = loops[:outside], loop.before, loop.conditions
            try:
                self._compute(term, into := self._working_space(term.many))
            finally:
                self._loops, self._code, self._conditions = loops, code, conditions
            loop.known[term] = into
        return loop.known[term]

    def assign(self, variable: Term, term: Term) -> None:
        for loop in self._loops[-1:]:
            loop.bound.add(variable.value)
        if variable.value in term.uses:
            self.emit(op.COPY_SET if term.many else op.COPY, variable, term)
        else:
            self._put(term, variable.value)

    def _put(self, term: Term, into: int) -> None:
        if term.form not in (CONSTANT, VARIABLE) and self._outermost_for(term) is None:
            self._compute(term, into)
        elif (source := self.address(term)) != into:
            self.emit(op.COPY_SET if term.many else op.COPY, into, source)

    def _compute(self, term: Term, into: int) -> None:
        if term.form == CHOICE or term.form in (AND, OR, NOT, *_OPPOSITE):
            truths = [Term(CONSTANT, Sort.TRUTH, value=value) for value in (1, 0)]
            condition, one, other = map(term.operand, range(3)) if term.form == CHOICE else (term, *truths)
            end = Label()
            with self.only_if(condition):
                self._put(one, into)
                self.emit(op.JUMP, end)
            with self.conditionally():
                self._put(other, into)
            self.mark(end)
        elif term.form == FOLD:
            among, member, result, first, following = map(term.operand, range(5))
            self._put(first, result.value)
            with self.for_each(member, among, result.value):
                self._put(following, result.value)
            self.emit(op.COPY_SET if term.many else op.COPY, into, result)
        elif term.form == op.EITHER and _is_at(term.operand(0), into) and term.operand(1).form == op.ONLY:
            self.emit(op.INCLUDE, into, term.operand(1).operand(0))
        elif term.form == op.EITHER and _is_maybe(more := term.operand(1)) and self._outermost_for(more) is None:
            self._put(term.operand(0), into)
            with self.only_if(more.operand(0)):
                self.emit(op.EITHER, into, into, more.operand(1))
        else:
            self.emit(term.form, into, *term.parts)

    def jump(self, label: Label, condition: Term, holds: bool = True) -> None:
        """Jumps if the condition holds, or else if it does not."""
        if condition.form == CONSTANT:
            if bool(condition.value) == holds:
                self.emit(op.JUMP, label)
        elif condition.form == NOT:
            self.jump(label, condition.operand(0), not holds)
        elif condition.form in (AND, OR):
            decisive, past = condition.form == OR, Label()
            self.jump(label if decisive == holds else past, condition.operand(0), decisive)
            with self.conditionally():
                self.jump(label, condition.operand(1), holds)
            self.mark(past)
        elif condition.form in _OPPOSITE:
            self.emit(condition.form if holds else _OPPOSITE[condition.form], label, *condition.parts)
        else:
            self.emit(op.IF_UNEQUAL if holds else op.IF_EQUAL, label, condition, self.number(0))

    @contextmanager
    def conditionally(self) -> Iterator[None]:
        self._conditions += 1
        try:
            yield
        finally:
            self._conditions -= 1

    @contextmanager
    def only_if(self, condition: Term) -> Iterator[None]:
        self.jump(past := Label(), condition, False)
        with self.conditionally():
            yield
        self.mark(past)

    @contextmanager
    def unchanging_loop(self, *bound: int) -> Iterator[None]:
        """Around the code of a loop that changes nothing but these variables, and those that are assigned in it."""
        self._code.append(before := _Code())
        self._loops.append(_Loop(before, {*bound}, conditions=self._conditions))
        try:
            yield
        finally:
            self._loops.pop()

    @contextmanager
    def for_each(self, member: Term, among: Term, *bound: int) -> Iterator[None]:
        """An unchanging loop over a set, in the order of its members' numbers."""
        self._put(among, left := self._working_space(True))
        with self.unchanging_loop(member.value, *bound):
            self.emit(op.JUMP, onward := Label())
            again = self.mark()
            yield
            self.mark(onward)
            self.emit(op.NEXT, again, member, left)
