"""What a name means where it stands, and what a piece, cell, kind or player has by that name."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from tinkertable.common.errors import quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.workshop.language.phrases import BUILT_IN_NAMES, PROPERTIES
from tinkertable.workshop.language.problems import Wrong
from tinkertable.workshop.language.trees import Line, Node, key_of, spellings
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.translation.assembler import Label
from tinkertable.workshop.translation.groups import Groups
from tinkertable.workshop.translation.rulebook import Counter
from tinkertable.workshop.translation.terms import AND, Sort, Term
from tinkertable.workshop.translation.world import World

HOLDERS = {"player": Sort.PLAYER, "team": Sort.PLAYER, "cell": Sort.CELL, "thing": Sort.THING}
CLOCKS = {
    "turn number": op.TURN_NUMBER,
    "round number": op.ROUND_NUMBER,
    "quiet turns": op.QUIET_TURNS,
    "idle turns": op.PASSES,
}
_FOR_WORDS = "Number them, or give each sort a table of its own, as in “heart cards:”."
_DEEPEST_DEFINITION = 8


@dataclass(frozen=True)
class Scope:
    you: Term
    it: Term | None = None
    #: The variables. One whose own line was wrong is None, so that its uses add no more problems.
    names: dict[str, Term | None] = field(default_factory=dict)
    #: Nothing may be rolled here.
    is_pure: bool = False
    #: Where "stop" and "end the turn" lead. Within a trigger there is no `turn_end`.
    stop: Label | None = None
    turn_end: Label | None = None

    def inner(self, **changes: object) -> Scope:
        return replace(self, **{"names": {**self.names}} | changes)  # type: ignore[arg-type]


class Names(Groups):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        #: The lines of the definitions and bonuses that have been used, and of those that are being worked out.
        self.used: set[int] = set()
        self._open: list[Line] = []
        #: The words of lines that could not be read, which may have named something.
        lines = (line for rule in self.book.script.rules for line in rule.walk() if line.node.kind == "unread")
        self._doubtful = {word for line in lines for word in key_of(line.text).split()}

    def value(self, node: Node, scope: Scope) -> Term:
        raise NotImplementedError

    def of_sort(self, node: Node, scope: Scope, sort: Sort, anywhere: bool = False) -> Term:
        raise NotImplementedError

    def declared(self, node: Node, what: str) -> str:
        """The key of a name that must be a counter, a pile or the like."""
        known = {key: name for key, (name, own) in self.book.names.items() if own == what}
        if (key := next((key for key in spellings(key_of(str(node))) if key in known), None)) is None:
            raise Wrong(f"There is no {what} called {quoted(node)}. {suggestion(str(node), known.values())}")
        return key

    def named(self, node: Node, scope: Scope) -> Term:
        for key in spellings(node.key):
            if key in scope.names:
                return scope.names[key] or _silently()
            if found := (scope.it and self._has(scope.it, key, scope, bare=True)) or self._global(key, scope):
                return found
        if self._doubtful.issuperset(node.key.split()):
            _silently()
        if what := next((self.book.names[key][1] for key in spellings(node.key) if key in self.book.names), None):
            raise Wrong(f"Say whose {what} {quoted(node.text)} is, as in “the piece's {node.text}”.")
        if node.key == "it":
            raise Wrong("“It” means something only in a trigger, or after “where”. Use the name of what was chosen.")
        if (cells := self.book.board.names) and re.fullmatch(r"[a-z]\d+", node.key):
            raise Wrong(f"The board has no cell {quoted(node.text)}. Its cells go from {cells[0]} to {cells[-1]}.")
        if node.key in ("roll", "die", "dice"):
            raise Wrong(f"Nothing is called {quoted(node.text)} yet. Roll a die with the step “let {node.key} be d6”.")
        known = [*scope.names, *(name for name, _ in self.book.names.values()), *BUILT_IN_NAMES]
        raise Wrong(f"Nothing is called {quoted(node.text)}. {suggestion(node.text, known)}")

    def property_of(self, name: Node, holder: Term, scope: Scope) -> Term:
        holder = self.as_sort(holder, Sort.THING) if holder.sort is Sort.PILE else holder
        for key in spellings(name.key):
            if found := self._has(holder, key, scope):
                return found
        if holder.sort is Sort.PLAYER:
            return self.yours(name, scope.inner(you=self.terms.first(holder)), holder)
        if holder.sort is Sort.CELL and not self.book.names.keys().isdisjoint(spellings(name.key)):
            return self.property_of(name, self.world.on(holder), scope)
        known = [*self.book.columns, *self.book.counters, *PROPERTIES]
        raise Wrong(f"{holder.sort.value.capitalize()} has no {quoted(name)}. {suggestion(name.text, known)}")

    def yours(self, words: Node, scope: Scope, players: Term) -> Term:
        for key in spellings(words.key) if words.kind == "name" else ():
            if found := self._has(players, key, scope):
                return found
        term = self.value(words, scope.inner(it=None))
        return term if term.sort is Sort.CELL else self.narrowed(op.BOTH, term, players)

    def _has(self, holder: Term, key: str, scope: Scope, bare: bool = False) -> Term | None:
        """A `bare` name is one that stands alone after "where" or in a trigger."""
        world, book, one = self.world, self.book, self.terms.first(holder)
        counter, column = book.counters.get(key), book.columns.get(key)
        if counter and not counter.is_a_status and HOLDERS.get(counter.holder) is holder.sort:
            value = world.value_of(counter, one)
            return self._with_bonuses(key, one, value) if holder.sort is Sort.THING else value
        if column and holder.sort in (Sort.THING, Sort.KIND):
            return self._column(key, holder)
        if holder.sort is Sort.PLAYER and (piles := self.piles_called(key)) and book.piles[piles[0]].owner != NONE:
            if not holder.many:
                return world.looked_up(piles, holder, Sort.PILE)
            return world.gathered(
                holder, lambda one: world.contents(world.looked_up(piles, one, Sort.PILE)), Sort.THING
            )
        if (line := book.definitions.get(key)) and line.node.kind == "define_for":
            return self._defined(line, Scope(scope.you, names={line.node.parts[1].key: holder}, is_pure=True))
        return None if bare and key in ("cell", "piece") else self._built_in_property(holder, key, scope)

    def _built_in_property(self, holder: Term, key: str, scope: Scope) -> Term | None:
        world, first = self.world, self.terms.first
        match holder.sort, key:
            case Sort.THING, "kind":
                return self.as_sort(holder, Sort.KIND)
            case Sort.THING, "owner":
                return world.gathered(holder, world.owner_of, Sort.PLAYER)
            case Sort.THING, "cell":
                return world.cell_of(holder)
            case Sort.CELL, "piece":
                return world.on(holder)
            case Sort.PLAYER, "team":
                return world.gathered(holder, world.team, Sort.PLAYER)
            case Sort.THING | Sort.CELL, "row":
                return world.row(self.as_sort(first(holder), Sort.CELL), scope.you)
            case Sort.THING | Sort.CELL, "column":
                return world.looked_up(
                    [x + 1 for x, _ in self.book.board.places], self.as_sort(first(holder), Sort.CELL)
                )
        return None

    def _column(self, key: str, holder: Term) -> Term:
        world, sort = self.world, self.book.columns[key]
        if sort == "text":
            raise Wrong(
                f"The column {quoted(key)} holds words, and a rule can use only numbers and moves. {_FOR_WORDS}"
            )
        if sort == "pattern" and holder.sort is Sort.THING:
            return world.gathered(
                holder, lambda one: self.reach(one, world.pattern(world.kind_of(one), key)), Sort.CELL
            )
        one = self.terms.first(holder)
        kind = world.kind_of(one) if one.sort is Sort.THING else one
        if sort == "pattern":
            return world.pattern(kind, key)
        value = world.looked_up([kind.values.get(key, 0) for kind in self.book.kinds], kind)
        return self._with_bonuses(key, one, value) if one.sort is Sort.THING else value

    def reach(self, thing: Term, pattern: Term) -> Term:
        return self.terms.make(op.REACH, Sort.CELL, True, thing, pattern)

    def _with_bonuses(self, key: str, thing: Term, value: Term) -> Term:
        """While a bonus is being worked out, what it reads does not have it."""
        terms, scope = self.terms, Scope(self.world.owner_of(thing), thing, is_pure=True)
        for line in self.book.script.named("bonus", "penalty"):
            who, amount, column, condition = line.node.parts
            if key in spellings(column.key) and line not in self._open:
                with self._within(line):
                    holds = self.is_among(thing, self.of_sort(who, scope.inner(it=None), Sort.THING, anywhere=True))
                    holds = terms.logic(AND, holds, self.of_sort(condition, scope, Sort.TRUTH)) if condition else holds
                    more = terms.choice(holds, self.of_sort(amount, scope, Sort.NUMBER), terms.constant(0))
                    value = terms.arithmetic(op.ADD if line.node.kind == "bonus" else op.SUBTRACT, value, more)
        return value

    def _defined(self, line: Line, scope: Scope) -> Term:
        if line in self._open:
            raise Wrong(f"{quoted(line.node.parts[0])} is defined by way of itself.", line.number)
        with self._within(line):
            return self.value(line.node.parts[1 if line.node.kind == "define" else 2], scope)

    @contextmanager
    def _within(self, line: Line) -> Iterator[None]:
        if len(self._open) == _DEEPEST_DEFINITION:
            raise Wrong(f"Names can stand on other names at most {_DEEPEST_DEFINITION} deep.", line.number)
        self._open.append(line)
        self.used.add(line.number)
        try:
            yield
        except Wrong as wrong:
            wrong.line = wrong.line or line.number
            raise
        finally:
            self._open.pop()

    def piles_called(self, key: str) -> list[int]:
        return [number for number, pile in enumerate(self.book.piles) if key_of(pile.name) == key]

    def _global(self, key: str, scope: Scope) -> Term | None:
        book, terms, what = self.book, self.terms, self.book.names.get(key, ("", ""))[1]
        if what == "named number":
            value = book.settings[key]
            return terms.truth(value) if isinstance(value, bool) else terms.constant(value)
        if key in book.definitions and book.definitions[key].node.kind == "define":
            return self._defined(book.definitions[key], Scope(scope.you, is_pure=True))
        if what == "kind":
            return terms.constant([key_of(kind.name) for kind in book.kinds].index(key), Sort.KIND)
        if what == "table" or key == "cards":
            wanted = [kind.family == key if what else kind.is_a_card for kind in book.kinds]
            return terms.set_of((number for number, is_wanted in enumerate(wanted) if is_wanted), Sort.KIND)
        if what == "side":
            seat = [*map(key_of, book.sides)].index(key)
            return terms.constant(seat if seat < book.players else NONE, Sort.PLAYER)
        if what == "pile":
            return self._has(scope.you, key, scope) or terms.constant(self.piles_called(key)[0], Sort.PILE)
        if what == "mark":
            return terms.set_of(book.marks.get(key, ()), Sort.CELL)
        if counter := book.counters.get(key):
            return self._counter(counter, scope)
        if key in book.board.numbers:
            return terms.constant(book.board.numbers[key], Sort.CELL)
        return self._built_in(key, scope)

    def _counter(self, counter: Counter, scope: Scope) -> Term | None:
        if counter.is_a_status:
            return self.world.having(counter)
        return None if counter.holder in ("cell", "thing") else self.world.value_of(counter, scope.you)

    def _built_in(self, key: str, scope: Scope) -> Term | None:
        world, terms, you = self.world, self.terms, scope.you
        match key:
            case "you" | "it":
                return you if key == "you" else scope.it
            case "yes" | "no":
                return terms.truth(key == "yes")
            case "pieces":
                return world.pieces
            case "kinds":
                return terms.set_of(range(len(self.book.kinds)), Sort.KIND)
            case "friends" | "enemies":
                friends = world.owned(world.team(you) if self.book.teams else you)
                if key == "friends":
                    return terms.combined(op.BOTH, world.pieces, friends)
                others = terms.combined(op.EXCEPT, world.pieces, friends)
                script = self.book.script
                is_made = any(node.kind in ("give", "place") and names_nobody(node.parts[-1]) for node in script.nodes)
                has_neutrals = is_made or any(start.seat == NONE for start in self.book.starts)
                return terms.combined(op.EXCEPT, others, world.owned(terms.constant(NONE))) if has_neutrals else others
            case "players" | "everyone":
                return world.playing
            case "rivals":
                return terms.combined(op.EXCEPT, world.playing, world.team(you))
            case "allies":
                return terms.combined(op.EXCEPT, terms.combined(op.BOTH, world.playing, world.team(you)), you)
            case "next player" | "previous player":
                return self._neighbour(you, 1 if key == "next player" else -1)
            case "current player":
                return world.turn
        return world.fixed(CLOCKS[key], Sort.NUMBER) if key in CLOCKS else self._region(key, you)

    def _neighbour(self, player: Term, way: int) -> Term:
        """The nearest that is still playing."""
        world, found, count = self.world, player, self.book.players
        for far in range(count - 1, 0, -1):
            other = world.looked_up([(seat + way * far) % count for seat in world.seats], player, Sort.PLAYER)
            found = self.terms.choice(self.terms.member(other, world.playing), other, found)
        return found

    def _region(self, key: str, you: Term) -> Term | None:
        world, terms, board = self.world, self.terms, self.book.board
        tests: dict[str, Callable[[int, int], bool]] = {
            "first row": lambda row, rows: row == 1,
            "last row": lambda row, rows: row == rows,
            "home half": lambda row, rows: 2 * row <= rows,
        }
        if key in tests:
            return self.in_rows(you, tests[key])
        if key in ("edge", "corner"):
            steps = [board.stepped(way) for way in board.directions]
            near = {cell: sum(step[cell] not in (NONE, cell) for step in steps) for cell in board.cells}
            most = min(near.values(), default=0) if key == "corner" else len(steps) - 1
            return terms.set_of((cell for cell, count in near.items() if count <= most), Sort.CELL)
        if key in ("first cell", "last cell"):
            return terms.constant(
                [*board.cells, NONE][0] if key == "first cell" else [NONE, *board.cells][-1], Sort.CELL
            )
        if key in ("cells", "board", "occupied"):
            return world.occupied if key == "occupied" else world.cells
        return terms.combined(op.EXCEPT, world.cells, world.occupied) if key == "empty" else None

    def in_rows(self, player: Term, holds: Callable[[int, int], bool]) -> Term:
        """`holds` is given a cell's row from that player's side, and the number of rows."""
        board = self.book.board

        def cells(seat: int) -> list[int]:
            rows = board.rows(seat)
            last = max(rows, default=0)
            return [cell for cell in board.cells if holds(rows[cell], last)]

        return self.world.set_for(player, cells, Sort.CELL)


def names_nobody(who: Node | None) -> bool:
    return who is not None and who.key in ("nobody", "board")


def _silently() -> Term:
    raise Wrong("")
