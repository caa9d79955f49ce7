"""What a phrase comes to: a constant, a variable, or a small tree of the machine's instructions."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from operator import add, floordiv, mul, sub
from typing import Final

from tinkertable.engine.listener import NONE
from tinkertable.workshop.language.problems import MOST_INSTRUCTIONS, Wrong, too_much_code
from tinkertable.workshop.machine import codes as op


class Sort(Enum):
    """Each value is what one is called in a message."""

    NUMBER = "a number"
    TRUTH = "a yes or no"
    THING = "a piece or a card"
    CELL = "a cell"
    PLAYER = "a player"
    KIND = "a kind of piece or card"
    PILE = "a pile"
    PATTERN = "a way to move"


# The forms that are no single instruction. A test has the form of its jump.
CONSTANT: Final = -1
VARIABLE: Final = -2
#: A condition, and the values if it holds and if it does not.
CHOICE: Final = -3
AND: Final = -4
OR: Final = -5
NOT: Final = -6
#: A set, a variable for each member, a variable for the result, its first value, and its next.
FOLD: Final = -7

# Where a term's things are known to be.
ANYWHERE: Final = 0
ON_THE_BOARD: Final = 1
IN_ONE_PILE: Final = 2

_DEEPEST = 100


@dataclass(frozen=True, eq=False)
class Term:
    form: int
    sort: Sort
    #: A set, and not a single value.
    many: bool = False
    #: Operands, and numbers that stand in the instruction as they are.
    parts: tuple[Term | int, ...] = ()
    #: A constant's value, with a bit for each member of a set, or a variable's address.
    value: int = 0
    #: The addresses of the variables that it reads.
    uses: frozenset[int] = frozenset()
    home: int = ANYWHERE
    #: It may depend on something that not everyone knows.
    is_secret: bool = False
    depth: int = 0

    @property
    def is_constant(self) -> bool:
        return self.form == CONSTANT

    @property
    def members(self) -> list[int]:
        """Of a constant."""
        if not self.many:
            return [self.value] * (self.value != NONE)
        return [member for member in range(self.value.bit_length()) if self.value >> member & 1]

    def operand(self, place: int) -> Term:
        part = self.parts[place]
        assert isinstance(part, Term)
        return part


def variable_at(address: int, sort: Sort, many: bool = False, home: int = ANYWHERE) -> Term:
    return Term(VARIABLE, sort, many, value=address, uses=frozenset([address]), home=home)


class Terms:
    """Makes terms, working out what is constant. Equal ones are the same object, so each is computed once."""

    def __init__(self) -> None:
        self._made: dict[tuple[object, ...], Term] = {}
        self._asked = 0

    def make(self, form: int, sort: Sort, many: bool, *parts: Term | int, home: int = ANYWHERE, value: int = 0) -> Term:
        self._asked += 1
        if self._asked > 2 * MOST_INSTRUCTIONS:
            raise too_much_code()
        if (term := self._made.get(key := (form, sort, many, parts, home, value))) is None:
            inner = [part for part in parts if isinstance(part, Term)]
            uses = frozenset[int]().union(*(part.uses for part in inner))
            uses -= {inner[1].value, inner[2].value} if form == FOLD else set()
            if (depth := 1 + max((part.depth for part in inner), default=0)) > _DEEPEST:
                raise Wrong("This is built of too many phrases within phrases, counting the names that it uses.")
            is_secret = any(part.is_secret for part in inner)
            term = self._made[key] = Term(form, sort, many, parts, value, uses, home, is_secret, depth)
        return term

    def shared(self, variable: Term) -> Term:
        return self._made.setdefault((variable.value, variable.sort, variable.many, variable.home), variable)

    def secret(self, term: Term) -> Term:
        return self._made.setdefault(("secret", term), replace(term, is_secret=True))

    def recast(self, term: Term, sort: Sort, home: int = ANYWHERE) -> Term:
        return self._made.setdefault(("recast", term, sort, home), replace(term, sort=sort, home=home))

    def constant(self, value: int, sort: Sort = Sort.NUMBER) -> Term:
        return self.make(CONSTANT, sort, False, value=value)

    def set_of(self, members: Iterable[int], sort: Sort) -> Term:
        return self._bits(sum(1 << member for member in {*members} - {NONE}), sort)

    def _bits(self, bits: int, sort: Sort) -> Term:
        return self.make(CONSTANT, sort, True, value=bits)

    def truth(self, holds: object) -> Term:
        return self.constant(int(bool(holds)), Sort.TRUTH)

    def nothing_like(self, term: Term) -> Term:
        is_counted = term.sort in (Sort.NUMBER, Sort.TRUTH)
        return self._bits(0, term.sort) if term.many else self.constant(0 if is_counted else NONE, term.sort)

    # Numbers

    def arithmetic(self, form: int, one: Term, other: Term) -> Term:
        if one.is_constant and other.is_constant and (other.value or form != op.DIVIDE):
            ways = {op.ADD: add, op.SUBTRACT: sub, op.MULTIPLY: mul, op.DIVIDE: floordiv}
            return self.constant(max(-op.LARGEST, min(ways[form](one.value, other.value), op.LARGEST)))
        return self.make(form, Sort.NUMBER, False, one, other)

    def plus(self, term: Term, more: int) -> Term:
        return self.arithmetic(op.ADD, term, self.constant(more))

    def smaller(self, one: Term, other: Term) -> Term:
        return self.choice(self.less(one, other), one, other)

    def larger(self, one: Term, other: Term) -> Term:
        return self.choice(self.less(one, other), other, one)

    # Conditions

    def equal(self, one: Term, other: Term) -> Term:
        if one.is_constant and other.is_constant:
            return self.truth(one.value == other.value)
        return self.make(op.IF_EQUAL, Sort.TRUTH, False, one, other)

    def less(self, one: Term, other: Term) -> Term:
        if one.is_constant and other.is_constant:
            return self.truth(one.value < other.value)
        return self.make(op.IF_LESS, Sort.TRUTH, False, one, other)

    def member(self, one: Term, among: Term) -> Term:
        if among.is_constant and (one.is_constant or not among.value):
            return self.truth(one.value in among.members)
        if among.is_constant and len(among.members) == 1:
            return self.equal(one, self.constant(among.members[0]))
        return self.make(op.IF_MEMBER, Sort.TRUTH, False, one, among)

    def exists(self, term: Term) -> Term:
        if term.is_constant:
            return self.truth(term.members)
        if term.many:
            return self.make(op.IF_ANY, Sort.TRUTH, False, term)
        return self.negated(self.equal(term, self.constant(NONE)))

    def negated(self, term: Term) -> Term:
        return self.truth(not term.value) if term.is_constant else self.make(NOT, Sort.TRUTH, False, term)

    def logic(self, form: int, one: Term, other: Term) -> Term:
        """AND or OR."""
        for known, rest in ((one, other), (other, one)):
            if known.is_constant:
                return rest if bool(known.value) == (form == AND) else known
        return self.make(form, Sort.TRUTH, False, one, other)

    def choice(self, condition: Term, one: Term, other: Term) -> Term:
        if condition.is_constant:
            return one if condition.value else other
        return self.make(CHOICE, one.sort, one.many, condition, one, other, home=_shared_home(one, other, True))

    # Sets

    def as_set(self, term: Term) -> Term:
        if term.many:
            return term
        if term.is_constant:
            return self.set_of(term.members, term.sort)
        return self.make(op.ONLY, term.sort, True, term, home=term.home)

    def first(self, term: Term) -> Term:
        if not term.many:
            return term
        if term.is_constant:
            return self.constant([*term.members, NONE][0], term.sort)
        form = op.FIRST_THING if term.sort is Sort.THING else op.FIRST
        return self.make(form, term.sort, False, term, home=term.home)

    def combined(self, form: int, one: Term, other: Term) -> Term:
        """BOTH, EITHER or EXCEPT."""
        one, other = self.as_set(one), self.as_set(other)
        if one.is_constant and other.is_constant:
            ways = {op.BOTH: one.value & other.value, op.EITHER: one.value | other.value}
            return self._bits(ways.get(form, one.value & ~other.value), one.sort)
        if other.is_constant and not other.value:
            return other if form == op.BOTH else one
        if one.is_constant and not one.value:
            return other if form == op.EITHER else one
        homes = {op.BOTH: one.home or other.home, op.EITHER: _shared_home(one, other, False)}
        return self.make(form, one.sort, True, one, other, home=homes.get(form, one.home))

    def count(self, term: Term) -> Term:
        if term.is_constant:
            return self.constant(len(term.members))
        return self.make(op.COUNT, Sort.NUMBER, False, self.as_set(term))


def _shared_home(one: Term, other: Term, is_either_or: bool) -> int:
    homes = {term.home for term in (one, other) if not term.is_constant}
    return homes.pop() if homes == {ON_THE_BOARD} or (is_either_or and len(homes) == 1) else ANYWHERE
