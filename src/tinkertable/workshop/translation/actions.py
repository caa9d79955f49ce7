"""One action's choices: listing them, reading them back from its code, and saying why one is not allowed.

An action's heading is its first lines, up to the first that changes anything. All that it chooses is one decision.
"""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from tinkertable.common.errors import quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.workshop.language.phrases import PHRASES
from tinkertable.workshop.language.problems import MOST_FACES, Wrong
from tinkertable.workshop.language.trees import Line, Node, key_of
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.translation.assembler import Label
from tinkertable.workshop.translation.effects import Effects
from tinkertable.workshop.translation.flow import Arm, arms_at
from tinkertable.workshop.translation.meanings import Scope
from tinkertable.workshop.translation.notes import Action, Blank, Choice, Refusal
from tinkertable.workshop.translation.terms import AND, ANYWHERE, ON_THE_BOARD, Sort, Term, variable_at

_BRANCHES = ("if_", "otherwise_if", "otherwise")
_LONGEST_HEADING = 40
_MOST_CODES = 1 << 40


@dataclass(frozen=True)
class Offer:
    """An action at one place in the program."""

    action: Action
    #: The line that names it, if one does.
    line: Line | None
    #: The variable that holds its first code.
    first: Term
    heading: Sequence[Line]
    body: Sequence[Line]


def _rolls(node: Node, cells: Container[str], is_a_number: bool = False) -> bool:
    """On a board that has a cell d6, that is a die only where a number is expected."""
    if node.kind in ("roll", "dice"):
        return is_a_number or node.key not in cells
    roles = [hole.role for hole in PHRASES[node.kind].holes] if node.kind in PHRASES and node.kind != "comma" else []
    return any(
        _rolls(part, cells, role == "number" or node.kind == "let")
        for part, role in zip_longest(node.parts, roles)
        if part
    )


def _heading_length(lines: Sequence[Line], cells: Container[str], is_outermost: bool = True) -> int:
    def fits(line: Line) -> bool:
        kind = line.node.kind
        if _rolls(line.node, cells):
            return False
        if kind == "choose":
            return line.node.parts[0] is None or line.node.parts[0].key == "you"
        inside = kind in _BRANCHES and _heading_length(line.children, cells, False) == len(line.children)
        return inside or kind in ("only_if", "let", "unread") or (kind == "pay" and is_outermost)

    length = next((place for place, line in enumerate(lines) if not fits(line)), len(lines))
    # An "if" stays with its "otherwise", and a last "let" is needed only by what follows.
    while length and is_outermost and (lines[length - 1].node.kind == "let" or _is_cut(lines, length)):
        length -= 1
    return length


def _is_cut(lines: Sequence[Line], length: int) -> bool:
    return length < len(lines) and lines[length].node.kind in _BRANCHES[1:]


class Actions(Effects):
    def new_offer(self, action: Action, line: Line | None = None, lines: Sequence[Line] = ()) -> Offer:
        length = _heading_length(lines, self.book.board.numbers) if line else len(lines)
        offer = Offer(action, line, variable_at(self.asm.reserve([0]), Sort.NUMBER), lines[:length], lines[length:])
        if sum(1 for one in offer.heading for _ in one.walk()) > _LONGEST_HEADING:
            raise Wrong(f"An action can have at most {_LONGEST_HEADING} lines of choices and conditions.", action.line)
        return offer

    def number_codes(self, offer: Offer) -> None:
        offer.action.first = self.asm.memory[offer.first.value] = self.notes.action_space
        self.notes.actions.append(offer.action)

    def add_choice(self, action: Action, name: Node, sort: Sort, size: int, lowest: int = 0, home: int = 0) -> Choice:
        secret = self.book.counters.get(name.key)
        if secret and secret.is_secret and sort is not Sort.NUMBER:
            raise Wrong(f"A secret is a number. Choose it as in “choose a {name} from 1 to 6”.")
        wanted = Choice(name.text, sort, action.size, size + 1, lowest, home, bool(secret and secret.is_secret))
        choice = action.choices.setdefault(name.key, wanted)
        if choice is wanted:
            action.size *= choice.radix
        if action.size > _MOST_CODES:
            raise Wrong("This action has too many choices in one. Let a step that changes something come between them.")
        is_within = choice.lowest <= lowest and lowest + size < choice.lowest + choice.radix
        if choice.sort is not sort or not is_within or choice.home not in (home, ANYWHERE):
            raise Wrong(f"{quoted(name)} is chosen from other things in another line. Give this one another name.")
        return choice

    # Listing

    def list_offer(self, offer: Offer, scope: Scope, chooser: Term) -> None:
        self._list(offer.action, offer.heading, scope.inner(is_pure=True), chooser, offer.first)
        self.number_codes(offer)
        if offer.line and (called := offer.line.node.parts[1]):
            offer.action.called = self._name_parts(offer.action, called.text)

    def _list(self, action: Action, lines: Sequence[Line], scope: Scope, chooser: Term, code: Term) -> None:
        if not lines:
            self.asm.emit(op.OFFER, code)
            return
        line, rest = lines[0], lines[1:]
        with self.reading(line), self.keeping():
            self._assume_unchosen(action, scope)
            if line.node.kind == "if_":
                arms = arms_at(lines)
                rest, otherwise = lines[len(arms) :], [(None, Line(line.number, ""))] * (arms[-1][0] is not None)
                self.branch(
                    arms + otherwise,
                    scope,
                    lambda arm: self._list(action, [*arm.children, *rest], scope.inner(), chooser, code),
                )
            elif line.node.kind in ("choose", "may_choose"):
                self._list_choice(action, line, scope, chooser, code, rest)
            elif line.node.kind in ("only_if", "pay"):
                with self.asm.only_if(self._requirement(line, scope)):
                    self._list(action, rest, scope, chooser, code)
            else:
                self.step(line, scope)
                self._list(action, rest, scope, chooser, code)

    def _assume_unchosen(self, action: Action, scope: Scope) -> None:
        """What another branch chooses is nothing in this one."""
        for key, choice in action.choices.items():
            if not choice.is_secret:
                scope.names.setdefault(key, self.terms.constant(0 if choice.sort is Sort.NUMBER else NONE, choice.sort))

    def _requirement(self, line: Line, scope: Scope) -> Term:
        first = line.node.parts[0]
        if line.node.kind == "pay":
            self.target(line.node.parts[1], scope)
            return self.can_pay(line, scope, self.meanings.number(first, scope))
        return self.meanings.condition(first, scope)

    def _list_choice(
        self, action: Action, line: Line, scope: Scope, chooser: Term, code: Term, rest: Sequence[Line]
    ) -> None:
        asm, terms, world, (_, name, among, high) = self.asm, self.terms, self.world, line.node.parts

        def onward(choice: Choice, chosen: Term, index: Term) -> None:
            inner, longer = scope.inner(), asm.variable(Sort.NUMBER)
            inner.names[name.key] = chosen
            asm.assign(longer, terms.make(op.ENCODE, Sort.NUMBER, False, code, index, terms.constant(choice.stride)))
            self._list(action, rest, inner, chooser, longer)

        if high:
            self.list_numbers(
                action, name, self.meanings.number(among, scope), self.meanings.number(high, scope), onward
            )
            return
        group, layout = terms.as_set(self.meanings.group(among, scope)), world.layout
        sizes = {Sort.CELL: layout.cells, Sort.PLAYER: layout.players, Sort.KIND: layout.kinds}
        in_piles = 0 if group.home == ON_THE_BOARD else layout.piles * layout.kinds * layout.variants
        size = sizes.get(group.sort, layout.cells * layout.depth + in_piles)
        home = ON_THE_BOARD if group.sort is Sort.THING and not layout.piles else group.home
        choice = self.add_choice(action, name, group.sort, size, home=home if group.sort is Sort.THING else ANYWHERE)
        if group.sort is Sort.THING and not self._goes_by_cell(choice):
            known = terms.make(op.KNOWN_TO, Sort.THING, True, group, chooser) if layout.has_secrets else group
            self._list_things(known, chooser, choice, onward)
            return
        indices = world.cell_of(group) if group.sort is Sort.THING else group
        if not rest:
            asm.emit(op.OFFER_EACH, 0, code, indices, terms.constant(choice.stride))
            return
        index = asm.variable(indices.sort)
        if group.sort is not Sort.THING and (special := self._singled_out(name, index, rest, scope)):
            indices = self.variable_for(indices)
            asm.emit(op.OFFER_EACH, 0, code, terms.combined(op.EXCEPT, indices, special), terms.constant(choice.stride))
            indices = terms.combined(op.BOTH, indices, special)
        with asm.for_each(index, indices):
            onward(choice, self.variable_for(world.on(index)) if group.sort is Sort.THING else index, index)

    def _singled_out(self, name: Node, chosen: Term, rest: Sequence[Line], scope: Scope) -> Term | None:
        """Where a lone "if" follows a choice: a set outside which it cannot hold. The others are offered in one go."""
        if len(rest) > 1 or rest[0].node.kind != "if_":
            return None
        with self.reading(rest[0]):
            waiting = [
                self.meanings.condition(rest[0].node.parts[0], scope.inner(names={**scope.names, name.key: chosen}))
            ]
            needed, among = self.terms.truth(True), None
            for part in waiting:
                if part.form == AND:
                    waiting += [part.operand(0), part.operand(1)]
                elif chosen.value not in part.uses:
                    needed = self.terms.logic(AND, needed, part)
                elif (
                    part.form == op.IF_MEMBER and part.operand(0) is chosen and chosen.value not in part.operand(1).uses
                ):
                    among = part.operand(1)
            return among and self.keep(self.terms.choice(needed, among, self.terms.nothing_like(among)))
        return None

    def _goes_by_cell(self, choice: Choice) -> bool:
        return choice.home == ON_THE_BOARD and not self.book.shares_cells

    def list_numbers(
        self, action: Action, name: Node, low: Term, high: Term, each: Callable[[Choice, Term, Term], None]
    ) -> None:
        asm, terms = self.asm, self.terms
        lowest = low.value if low.is_constant else 0
        size = max(high.value - lowest + 1, 1) if high.is_constant else self._most_for(high) - lowest + 1
        if size > MOST_FACES + 1:
            raise Wrong(f"A choice can be among at most {MOST_FACES:,} numbers.")
        choice = self.add_choice(action, name, Sort.NUMBER, size, lowest)
        with self.keeping():
            number = self.variable_for(terms.larger(low, terms.constant(lowest)))
            last = self.keep(terms.smaller(high, terms.constant(lowest + size - 1)))
            with asm.unchanging_loop(number.value):
                again = asm.mark()
                with asm.only_if(terms.negated(terms.less(last, number))):
                    each(choice, number, terms.plus(number, -choice.lowest))
                    asm.emit(op.ADD, number, number, asm.number(1))
                    asm.emit(op.JUMP, again)

    def _most_for(self, high: Term) -> int:
        """A column's values are known, and anything else may reach the limit."""
        if high.form != op.LOOK_UP or high.operand(1).sort is not Sort.KIND:
            return MOST_FACES
        start = high.parts[0]
        assert isinstance(start, int)
        return min(max(1, *self.asm.tables[start : start + len(self.book.kinds)]), MOST_FACES)

    def _list_things(
        self, things: Term, chooser: Term, choice: Choice, each: Callable[[Choice, Term, Term], None]
    ) -> None:
        asm, terms, left = self.asm, self.terms, self.variable_for(things)
        with asm.unchanging_loop(left.value):
            again = asm.mark()
            with asm.only_if(terms.exists(left)):
                thing = self.variable_for(terms.first(left))
                asm.emit(op.DROP_ALIKE, left, thing)
                slot = self.variable_for(terms.make(op.SLOT_OF, Sort.CELL, False, thing, chooser))
                with asm.only_if(terms.exists(slot)):
                    each(choice, thing, slot)
                asm.emit(op.JUMP, again)

    def _name_parts(self, action: Action, text: str) -> list[list[str | Blank]]:
        def blank(words: str) -> Blank:
            name, _, column = (key_of(part) for part in words.replace("’", "'").partition("'s "))
            if (choice := action.choices.get(name)) is None:
                raise Wrong(f"The action chooses no {quoted(name)}. {suggestion(name, action.choices)}", action.line)
            has_a_kind = choice.sort is Sort.KIND or (choice.sort is Sort.THING and choice.home != ON_THE_BOARD)
            known = [*self.book.columns] if has_a_kind else ["row", "column"] * (choice.sort in (Sort.CELL, Sort.THING))
            if column and column not in known:
                raise Wrong(f"A name cannot have {quoted(words)} in it. {suggestion(column, known)}", action.line)
            return Blank(name, column, words[:1].isupper() and bool(column))

        parts = [
            [blank(one) if at % 2 else one for at, one in enumerate(re.split(r"\{(.*?)\}", part))]
            for part in re.split(r"[\[\]]", text[:150])
        ]
        named = {one.choice for part in parts for one in part if isinstance(one, Blank)}
        if missing := [choice.name for key, choice in action.choices.items() if key not in named]:
            raise Wrong(f"The name must tell every choice apart. Put {{{missing[0]}}} in it.", action.line)
        return parts

    # Reading back

    def chosen(self, offer: Offer, choice: Choice, chooser: Term) -> Term:
        terms = self.terms
        digit = terms.make(
            op.DECODE, choice.sort, False, offer.first, terms.constant(choice.stride), terms.constant(choice.radix)
        )
        if choice.sort is Sort.NUMBER:
            return terms.choice(terms.exists(digit), terms.plus(digit, choice.lowest), terms.constant(0))
        if choice.sort is not Sort.THING:
            return digit
        if self._goes_by_cell(choice):
            return self.world.on(digit)
        return terms.make(op.IN_SLOT, Sort.THING, False, digit, chooser, home=choice.home)

    def take_up(self, offer: Offer, scope: Scope, chooser: Term) -> None:
        """Gives the scope the choices and the heading's other names, and pays."""
        for key, choice in offer.action.choices.items():
            if not choice.is_secret:
                self.bind(
                    Node("name", text=key), variable := self.variable_for(self.chosen(offer, choice, chooser)), scope
                )
                if choice.sort is not Sort.THING or choice.home == ON_THE_BOARD:
                    self.public.add(variable)
        pure, prices = scope.inner(is_pure=True, names=scope.names), []
        for line in offer.heading:
            with self.reading(line):
                if line.node.kind == "let":
                    self.step(line, pure)
                elif line.node.kind == "pay":
                    prices.append((line, self.keep(self.meanings.number(line.node.parts[0], pure))))
                for inner in line.walk():
                    self._keep_if_secret(offer, inner, pure, chooser, inner is line)
        for line, price in prices:
            with self.reading(line):
                self.adjust(line.node.parts[1], scope, op.SUBTRACT, price)

    def _keep_if_secret(self, offer: Offer, line: Line, scope: Scope, chooser: Term, is_outermost: bool) -> None:
        if (
            line.node.kind.endswith("choose")
            and (choice := offer.action.choices.get(line.node.parts[1].key))
            and choice.is_secret
        ):
            if not is_outermost:
                raise Wrong("Choose a secret before any “if” of its action.", line.number)
            low, high = (self.meanings.number(part, scope) for part in line.node.parts[2:])
            self.keep_secret(
                self.book.counters[key_of(choice.name)], chooser, self.chosen(offer, choice, chooser), low, high
            )

    # Explaining

    def explain(self, offer: Offer, scope: Scope, chooser: Term) -> None:
        """Writes the code that gives the number of the first refusal that applies."""
        self.asm.emit(op.JUMP, past := Label())
        offer.action.explanation, scope = self.asm.mark(), scope.inner(is_pure=True)
        with self.keeping():
            for key, choice in offer.action.choices.items():
                scope.names[key] = self.variable_for(self.chosen(offer, choice, chooser))
            self._explain(offer.heading, scope)
        self.asm.emit(op.ANSWER, len(self.notes.refusals))
        self.notes.refusals.append(Refusal(offer.action.line, "", ""))
        self.asm.mark(past)

    def _explain(self, lines: Sequence[Line], scope: Scope) -> None:
        at = 0
        while at < len(lines):
            line, kind = lines[at], lines[at].node.kind
            arms: list[Arm] = arms_at(lines[at:]) if kind == "if_" else [(None, line)]
            at += len(arms)
            with self.reading(line):
                if kind == "if_":
                    self.branch(arms, scope, lambda arm: self._explain(arm.children, scope.inner()))
                elif kind in ("only_if", "pay"):
                    own = line.node.parts[1].text if kind == "only_if" and line.node.parts[1] else ""
                    usual = f"You cannot {line.node}." if kind == "pay" else f"That is allowed {line.node}."
                    self._refuse_unless(self._requirement(line, scope), "", own or usual)
                elif kind.endswith("choose"):
                    self._explain_choice(line.node.parts[1], line.node.parts[2], line.node.parts[3], scope)
                else:
                    self.step(line, scope)

    def _explain_choice(self, name: Node, among: Node, high: Node | None, scope: Scope) -> None:
        meanings, terms, chosen = self.meanings, self.terms, self.meanings.named(name, scope)
        if high:
            ends = [(chosen, meanings.number(among, scope)), (meanings.number(high, scope), chosen)]
            is_within = terms.logic(AND, *(terms.negated(terms.less(*pair)) for pair in ends))
            self._refuse_unless(is_within, name.key, f"is not from {among} to {high}")
        elif among.kind in ("except_", "that_is_not", "narrowed_not"):
            self._explain_choice(name, among.parts[0], None, scope)
            is_left_out = meanings.is_among(chosen, meanings.group(among.parts[1], scope))
            self._refuse_unless(terms.negated(is_left_out), name.key, f"is {among.parts[1]}")
        else:
            self._refuse_unless(
                meanings.is_among(chosen, meanings.group(among, scope)), name.key, f"is not among {among}"
            )

    def _refuse_unless(self, condition: Term, choice: str, words: str) -> None:
        with self.asm.only_if(self.terms.negated(condition)):
            self.asm.emit(op.ANSWER, len(self.notes.refusals))
        self.notes.refusals.append(Refusal(self.line, choice, words))
