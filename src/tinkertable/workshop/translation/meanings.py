"""The term that a phrase comes to."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce

from tinkertable.common.errors import quoted
from tinkertable.workshop.language.phrases import PHRASES
from tinkertable.workshop.language.problems import MOST_FACES, Wrong
from tinkertable.workshop.language.trees import Node, spellings
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.translation.groups import GROUPS, Unfit
from tinkertable.workshop.translation.names import Names, Scope
from tinkertable.workshop.translation.settings import literal
from tinkertable.workshop.translation.terms import AND, OR, Sort, Term
from tinkertable.workshop.translation.world import World

__all__ = ["IT", "Meanings", "Scope"]

_ARITHMETIC = {"plus": op.ADD, "minus": op.SUBTRACT, "times": op.MULTIPLY, "over": op.DIVIDE}
_MATCHES = ("is_", "is_not", "has", "has_no", "there_is", "there_is_no")
IT = Node("name", text="it")
_MOST_DICE = 20
_DEEPEST = 80


class Meanings(Names):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        #: Writes the code that rolls a die with so many faces, and gives the variable that then holds its face.
        self.roll: Callable[[Term, Scope], Term] | None = None
        self._depth = 0

    def value(self, node: Node, scope: Scope) -> Term:
        if self._depth == _DEEPEST:
            raise Wrong("This is built of too many phrases within phrases, counting the names that it uses.")
        self._depth += 1
        try:
            if node.kind in _ARITHMETIC:
                one, other = (self.number(part, scope) for part in node.parts)
                return self.terms.arithmetic(_ARITHMETIC[node.kind], one, other)
            term: Term = getattr(self, f"_{node.kind.rstrip('_')}_phrase")(node, scope)
        except Unfit as unfit:
            raise Wrong(f"{quoted(node)} has {unfit.found.value} where it needs {unfit.wanted.value}.") from None
        finally:
            self._depth -= 1
        return term

    def of_sort(self, node: Node, scope: Scope, sort: Sort, anywhere: bool = False) -> Term:
        try:
            term = self.value(node, scope) if sort is Sort.NUMBER else self._not_a_roll(node, scope)
            return self.as_sort(term, sort, anywhere)
        except Unfit as unfit:
            hints = {(Sort.THING, Sort.PLAYER): f" Did you mean “{node}'s owner”?"}
            hints |= {(found, Sort.TRUTH): f" Did you mean “there is {node}”?" for found in GROUPS}
            hints |= {(found, Sort.NUMBER): f" Did you mean “the number of {node}”?" for found in GROUPS}
            hint = hints.get((unfit.found, sort), "")
            raise Wrong(f"{quoted(node)} is {unfit.found.value}, and here must be {sort.value}.{hint}") from None

    def number(self, node: Node, scope: Scope) -> Term:
        return self.of_sort(node, scope, Sort.NUMBER)

    def condition(self, node: Node, scope: Scope) -> Term:
        return self.of_sort(node, scope, Sort.TRUTH)

    def one(self, node: Node, scope: Scope, sort: Sort) -> Term:
        """The first, if there are several."""
        return self.terms.first(self.of_sort(node, scope, sort))

    def group(self, node: Node, scope: Scope) -> Term:
        """Things, cells, players or kinds."""
        term = self._not_a_roll(node, scope)
        if term.sort not in GROUPS and not (term.sort is Sort.NUMBER and self.world.layout.is_a_track):
            raise Wrong(f"{quoted(node)} is {term.sort.value}, and here must be pieces, cards, cells or players.")
        return self._as_a_group(term)

    def _not_a_roll(self, node: Node, scope: Scope) -> Term:
        """Where no number is wanted, "d6" is a cell."""
        is_a_cell = node.kind == "dice" and node.key in self.book.board.numbers
        return self.named(node, scope) if is_a_cell else self.value(node, scope)

    def _cells(self, node: Node, scope: Scope) -> Term:
        return self.terms.as_set(self.of_sort(node, scope, Sort.CELL))

    # Words

    def _name_phrase(self, node: Node, scope: Scope) -> Term:
        return self.named(node, scope)

    def _number_phrase(self, node: Node, scope: Scope) -> Term:
        return self.terms.constant(literal(node))

    def _dice_phrase(self, node: Node, scope: Scope) -> Term:
        many, faces = (int(part[:9] or 1) for part in re.split("[dD]", node.text))
        if not (1 <= many <= _MOST_DICE and 1 <= faces <= MOST_FACES):
            raise Wrong(f"Roll 1 to {_MOST_DICE} dice at a time, each with 1 to {MOST_FACES:,} faces.")
        rolls = [self._rolled(self.terms.constant(faces), scope) for _ in range(many)]
        return reduce(partial(self.terms.arithmetic, op.ADD), rolls)

    def _roll_phrase(self, node: Node, scope: Scope) -> Term:
        return self._rolled(self.number(node.parts[0], scope), scope)

    def _rolled(self, faces: Term, scope: Scope) -> Term:
        if scope.is_pure or self.roll is None:
            raise Wrong("No die can be rolled here. Put a step like “let roll be d6” in an action or the set-up.")
        return self.roll(faces, scope)

    def _words_phrase(self, node: Node, scope: Scope) -> Term:
        first, last = node.parts
        word = first.parts[1] if first.kind == "words" else first
        key = word.key.removesuffix("s") if word.kind == "name" else ""
        if key in ("row", "column", "cell", "square") and (number := self._not_a_roll(last, scope)).sort is Sort.NUMBER:
            cells = self._numbered(key, number, scope)
            return cells if word is first else self.narrowed(op.BOTH, cells, self.value(first.parts[0], scope))
        return self.narrowed(op.BOTH, self.value(last, scope), self.value(first, scope))

    def _numbered(self, key: str, number: Term, scope: Scope) -> Term:
        world, terms, board = self.world, self.terms, self.book.board
        if key in ("cell", "square"):
            return self.as_sort(number, Sort.CELL)
        if not number.is_constant:
            name = Node("name", text=key)
            return world.filtered(world.cells, lambda cell: terms.equal(self.property_of(name, cell, scope), number))
        if key == "row":
            return self.in_rows(scope.you, lambda row, _: row == number.value)
        return terms.set_of((cell for cell in board.cells if board.places[cell][0] + 1 == number.value), Sort.CELL)

    def _your_phrase(self, node: Node, scope: Scope) -> Term:
        return self.yours(node.parts[0], scope, scope.you)

    def _its_phrase(self, node: Node, scope: Scope) -> Term:
        return self.property_of(node.parts[0], self.named(IT, scope), scope)

    def _own_phrase(self, node: Node, scope: Scope) -> Term:
        return self.property_of(node.parts[1], self._not_a_roll(node.parts[0], scope), scope)

    def _of_phrase(self, node: Node, scope: Scope) -> Term:
        return self.property_of(node.parts[0], self._not_a_roll(node.parts[1], scope), scope)

    # Conditions

    def _provided_phrase(self, node: Node, scope: Scope) -> Term:
        terms, (first, condition, *other) = self.terms, node.parts
        holds, pure = self.condition(condition, scope), scope.inner(is_pure=True)
        one = self.value(first, pure)
        one, second = self.alike(one, self.value(other[0], pure) if other and other[0] else terms.nothing_like(one))
        return terms.choice(holds, one, second) if other else terms.choice(holds, second, one)

    _unless_phrase = _provided_phrase

    def _or_phrase(self, node: Node, scope: Scope) -> Term:
        first, last = node.parts
        leading = last
        while leading.kind == "and_":
            leading = leading.parts[0]
        is_a_condition = leading.kind in PHRASES and PHRASES[leading.kind].gives == "condition"
        if is_a_condition or self._not_a_roll(leading, scope.inner(is_pure=True)).sort is Sort.TRUTH:
            return self.terms.logic(
                OR if node.kind == "or_" else AND, *(self.condition(one, scope) for one in node.parts)
            )
        if node.kind == "or_" and (wider := _widened(first, last)):
            return self.value(wider, scope)
        return self.united(self.group(first, scope), self.group(last, scope))

    _and_phrase = _or_phrase

    def _not_phrase(self, node: Node, scope: Scope) -> Term:
        return self.terms.negated(self.condition(node.parts[0], scope))

    def _there_is_phrase(self, node: Node, scope: Scope) -> Term:
        term = self.group(node.parts[0], scope)
        is_a_kind = term.sort is Sort.KIND and term.is_constant
        return self.terms.exists(self.as_sort(term, Sort.THING) if is_a_kind else term)

    def _is_phrase(self, node: Node, scope: Scope) -> Term:
        first, other = node.parts
        one = self.value(first, scope) if other.kind in ("number", "dice", "comma") else self._not_a_roll(first, scope)
        if other.key == "empty" and one.sort is Sort.PILE:
            return self.terms.negated(self.terms.exists(self.world.contents(one)))
        read = self.value if one.sort is Sort.NUMBER else self._not_a_roll
        ways = other.parts if other.kind == "comma" and one.sort is Sort.NUMBER else [other]
        return reduce(partial(self.terms.logic, OR), [self.is_among(one, read(way, scope)) for way in ways])

    def _has_phrase(self, node: Node, scope: Scope) -> Term:
        if (wanted := node.parts[1]).kind == "words" and wanted.parts[0].kind == "number":
            # "You have 3 Pears", or "3 coins".
            own = Node("own", (node.parts[0], wanted.parts[1]))
            amount = own if self.value(own, scope).sort is Sort.NUMBER else Node("count", (own,))
            return self.value(Node("at_least", (amount, wanted.parts[0])), scope)
        holder, held = (self.group(part, scope) for part in node.parts)
        return self.terms.exists(self.narrowed(op.BOTH, self.as_sort(holder, Sort.THING), held))

    def _is_not_phrase(self, node: Node, scope: Scope) -> Term:
        positive = {"is_not": "is_", "has_no": "has", "there_is_no": "there_is"}[node.kind]
        return self.terms.negated(self.value(replace(node, kind=positive), scope))

    _has_no_phrase = _there_is_no_phrase = _is_not_phrase

    def _less_phrase(self, node: Node, scope: Scope) -> Term:
        one, other = (self.number(part, scope) for part in node.parts)
        holds = self.terms.less(one, other) if node.kind in ("less", "at_least") else self.terms.less(other, one)
        return holds if node.kind in ("less", "more") else self.terms.negated(holds)

    _more_phrase = _at_least_phrase = _at_most_phrase = _less_phrase

    # Numbers

    def _negative_phrase(self, node: Node, scope: Scope) -> Term:
        return self.terms.arithmetic(op.SUBTRACT, self.terms.constant(0), self.number(node.parts[0], scope))

    def _half_phrase(self, node: Node, scope: Scope) -> Term:
        return self.terms.arithmetic(op.DIVIDE, self.number(node.parts[0], scope), self.terms.constant(2))

    def _remainder_phrase(self, node: Node, scope: Scope) -> Term:
        (one, other), do = (self.number(part, scope) for part in node.parts), self.terms.arithmetic
        return do(op.SUBTRACT, one, do(op.MULTIPLY, do(op.DIVIDE, one, other), other))

    def _larger_phrase(self, node: Node, scope: Scope) -> Term:
        one, other = (self.number(part, scope) for part in node.parts)
        return self.terms.larger(one, other) if node.kind == "larger" else self.terms.smaller(one, other)

    _smaller_phrase = _larger_phrase

    def _countable(self, node: Node, scope: Scope) -> Term:
        """A kind's name stands for the things of that kind."""
        term = self.group(node, scope)
        is_a_kind = term.sort is Sort.KIND and term.is_constant and "kinds" not in spellings(node.key)
        return self.as_sort(term, Sort.THING) if is_a_kind else term

    def _count_phrase(self, node: Node, scope: Scope) -> Term:
        return self.terms.count(self._countable(node.parts[0], scope))

    def _total_phrase(self, node: Node, scope: Scope) -> Term:
        among = self._countable(node.parts[1], scope)
        return self._summed_up(
            node.kind, among, lambda one: self.as_sort(self.property_of(node.parts[0], one, scope), Sort.NUMBER)
        )

    _highest_phrase = _lowest_phrase = _total_phrase

    def _summed_up(self, how: str, among: Term, value: Callable[[Term], Term]) -> Term:
        """The "total", "highest" or "lowest". With nothing to look at, it is 0."""
        terms = self.terms
        first = {"total": 0, "highest": -op.LARGEST, "lowest": op.LARGEST}[how]
        join = {"highest": terms.larger, "lowest": terms.smaller}.get(how, partial(terms.arithmetic, op.ADD))
        found = self.world.fold(among, terms.constant(first), lambda result, one: join(result, value(one)))
        return found if how == "total" else terms.choice(terms.exists(among), found, terms.constant(0))

    def _distance_phrase(self, node: Node, scope: Scope) -> Term:
        return self.terms.make(op.DISTANCE, Sort.NUMBER, False, *(self._cells(part, scope) for part in node.parts))

    def _line_phrase(self, node: Node, scope: Scope) -> Term:
        cells = self._cells(node.parts[0], scope)
        through = self._cells(node.parts[1], scope) if node.parts[1] else cells
        return self.terms.make(op.LONGEST_LINE, Sort.NUMBER, False, cells, through)

    def _group_phrase(self, node: Node, scope: Scope) -> Term:
        return self.terms.make(op.LARGEST_GROUP, Sort.NUMBER, False, self._cells(node.parts[0], scope))

    # Groups

    def _comma_phrase(self, node: Node, scope: Scope) -> Term:
        return reduce(self.united, (self.group(part, scope) for part in node.parts))

    def _narrowed_phrase(self, node: Node, scope: Scope) -> Term:
        form = op.BOTH if node.kind in ("narrowed", "that_is") else op.EXCEPT
        return self.narrowed(form, self._head(node.parts[0], scope), self.group(node.parts[1], scope))

    def _head(self, node: Node, scope: Scope) -> Term:
        """In "no card in your hand" it is any card, even if one has been chosen by that name. That is "the card"."""
        is_any = node.kind == "name" and node.key in scope.names and node.article.casefold() != "the"
        if is_any and any(self._global(key, scope) for key in spellings(node.key)):
            scope = scope.inner(names={key: term for key, term in scope.names.items() if key != node.key})
        return self.group(node, scope)

    def _tested(self, node: Node, scope: Scope) -> Term:
        """In "a Knight where …" each Knight is tested, and not the row of its table."""
        among, what = self._head(node, scope), {self.book.names.get(key, ("", ""))[1] for key in spellings(node.key)}
        return self.as_sort(among, Sort.THING) if "kind" in what and among.is_constant else among

    _narrowed_not_phrase = _that_is_phrase = _that_is_not_phrase = _except_phrase = _narrowed_phrase

    def _where_phrase(self, node: Node, scope: Scope) -> Term:
        among = self._tested(node.parts[0], scope)
        return self.world.filtered(among, lambda one: self.condition(node.parts[1], scope.inner(it=one, is_pure=True)))

    def _most_phrase(self, node: Node, scope: Scope) -> Term:
        def value(one: Term) -> Term:
            term = self.value(node.parts[1], scope.inner(it=one, is_pure=True))
            if term.sort is Sort.THING and one.sort is Sort.PLAYER:
                term = self.narrowed(op.BOTH, term, one)
            return self.terms.count(self._as_a_group(term)) if term.sort in GROUPS else self.as_sort(term, Sort.NUMBER)

        among = self._tested(node.parts[0], scope)
        best = self._summed_up("highest" if node.kind == "most" else "lowest", among, value)
        return self.world.filtered(among, lambda one: self.terms.equal(value(one), best))

    _least_phrase = _most_phrase

    def _joined_phrase(self, node: Node, scope: Scope) -> Term:
        among = self.group(node.parts[0], scope)
        through, seeds = self.terms.as_set(self.as_sort(among, Sort.CELL)), self._cells(node.parts[1], scope)
        return self.narrowed(op.BOTH, among, self._flood(self.terms.combined(op.BOTH, seeds, through), None, through))

    def _flood(self, cells: Term, steps: Term | None, through: Term) -> Term:
        return self.terms.make(op.FLOOD, Sort.CELL, True, cells, steps or self.terms.constant(op.LARGEST), through)

    def _made_by_phrase(self, node: Node, scope: Scope) -> Term:
        pattern, things = (
            self.of_sort(node.parts[0], scope, Sort.PATTERN),
            self.of_sort(node.parts[1], scope, Sort.THING),
        )
        return self.world.gathered(things, lambda one: self.reach(one, pattern), Sort.CELL)

    # Places

    def _on_phrase(self, node: Node, scope: Scope) -> Term:
        return self.of_sort(node.parts[0], scope, Sort.CELL)

    def _in_phrase(self, node: Node, scope: Scope) -> Term:
        return self.group(node.parts[0], scope)

    def _next_to_phrase(self, node: Node, scope: Scope) -> Term:
        form = op.AROUND if node.kind == "next_to" else op.SIGHT
        return self.terms.make(form, Sort.CELL, True, self._cells(node.parts[0], scope))

    _sight_phrase = _next_to_phrase

    def _within_phrase(self, node: Node, scope: Scope) -> Term:
        world, steps, cells = self.world, self.number(node.parts[0], scope), self._cells(node.parts[1], scope)
        if node.kind == "within":
            return self._flood(cells, steps, world.cells)
        free = world.cells if self.book.shares_cells else self.terms.combined(op.EXCEPT, world.cells, world.occupied)
        return self.terms.combined(op.EXCEPT, self._flood(cells, steps, free), cells)

    _walk_phrase = _within_phrase

    def _on_the_line_phrase(self, node: Node, scope: Scope) -> Term:
        return self.world.line_between(*(self.one(part, scope, Sort.CELL) for part in node.parts))

    def _between_phrase(self, node: Node, scope: Scope) -> Term:
        board, corners = self.book.board, [self.one(part, scope, Sort.CELL) for part in node.parts]
        if not all(corner.is_constant and corner.members for corner in corners):
            raise Wrong("“Between” takes two cells by their names. For others, write “on the line from … to …”.")
        (left, right), (low, high) = map(sorted, zip(*(board.places[corner.value] for corner in corners), strict=True))
        places = ((cell, *board.places[cell]) for cell in board.cells)
        return self.terms.set_of((cell for cell, x, y in places if left <= x <= right and low <= y <= high), Sort.CELL)

    def _steps_phrase(self, node: Node, scope: Scope) -> Term:
        world, (many, direction, cells) = self.world, node.parts
        rows = [
            world.row_for([(way, 1, 0) for way in self.book.board.ways(direction.text, seat)]) for seat in world.seats
        ]
        row = self.terms.constant(rows[0]) if len({*rows}) == 1 else world.looked_up(rows, scope.you, spare=rows[0])
        return self.terms.make(op.STEPS, Sort.CELL, True, self._cells(cells, scope), self.number(many, scope), row)


def _widened(node: Node, more: Node) -> Node | None:
    """In "it is a Rook or a Queen", the last words add to what it may be."""
    if node.kind in _MATCHES and more.kind == "and_":
        return replace(more, parts=(_widened(node, more.parts[0]), more.parts[1]))
    if node.kind in _MATCHES:
        last = node.parts[-1]
        return replace(
            node, parts=(*node.parts[:-1], Node("comma", (*(last.parts if last.kind == "comma" else [last]), more)))
        )
    for place in reversed(range(len(node.parts)) if node.kind in ("or_", "and_", "not_") else ()):
        if wider := _widened(node.parts[place], more):
            return replace(node, parts=(*node.parts[:place], wider, *node.parts[place + 1 :]))
    return None
