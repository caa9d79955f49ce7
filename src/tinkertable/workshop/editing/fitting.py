"""What can be said at one place in the rules. The translator itself is asked, so a menu offers only what it takes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from propcache import cached_property

from tinkertable.common.errors import Mistake
from tinkertable.workshop.editing.document import Document
from tinkertable.workshop.language.phrases import PHRASES, PROPERTIES, TAKES, TOKENS
from tinkertable.workshop.language.problems import InvalidRules, Problems, Wrong
from tinkertable.workshop.language.trees import Line, Node, article_for, key_of
from tinkertable.workshop.translation.declarations import rulebook_of
from tinkertable.workshop.translation.meanings import Scope
from tinkertable.workshop.translation.rulebook import Rulebook
from tinkertable.workshop.translation.terms import Sort
from tinkertable.workshop.translation.translator import Translator
from tinkertable.workshop.translation.world import World

SORTS = {"number": Sort.NUMBER, "condition": Sort.TRUTH, "cells": Sort.CELL, "pieces": Sort.THING, "who": Sort.PLAYER}
SORTS |= {"kind": Sort.KIND, "kinds": Sort.KIND, "pile": Sort.PILE}
DECLARATIONS = ("The game", "The board", "Counters and piles")
#: In the order in which they are likeliest to be wanted.
_COMMON = (
    *("your pieces", "enemies", "friends", "pieces", "empty cells", "cells", "occupied cells", "the first row"),
    *("the last row", "the home half", "the edge", "a corner", "the first cell", "the last cell", "row 2", "column 1"),
    *("you", "rivals", "allies", "players", "the next player", "the previous player", "the current player"),
    *("yes", "no", *map(str, (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 12, 15, 20, 30, 50, 100))),
    *("d6", "2d6", "d4", "d8", "d10", "d12", "d20", "turn number", "round number", "quiet turns", "idle turns"),
)
_FORMS = {"kind": ("a {}", "your {}", "enemy {}"), "side": ("{}",), "status": ("{}",), "table": ("{}",)}


class _Reached(Exception):
    def __init__(self, scope: Scope) -> None:
        self.scope = scope


class _Probe(Translator):
    probe: Line

    def step(self, line: Line, scope: Scope) -> None:
        if line is self.probe:
            raise _Reached(scope)
        super().step(line, scope)


class Fitting:
    def __init__(self, document: Document, parent: Line | None, place: int, rule: Line | None = None) -> None:
        """Before the step with this place under `parent`. With no parent it is at the left edge, perhaps in `rule`."""
        self.document, self.rule = document, document.ancestry(parent)[0] if parent else rule
        self.book = _with_every_column_changeable(document)
        self._translator = translator = _Probe(World(self.book), Problems(), False)
        self.scope = Scope(translator.world.turn, is_pure=parent is None)
        thing = translator.asm.variable(Sort.THING)
        if parent:
            self.scope = self._reached(parent, place) or self.scope.inner(stop=translator.turn_end)
        if self.rule and self.rule.node.kind in ("define_for", "procedure") and (given := self.rule.node.parts[1]):
            self.scope.names.setdefault(given.key, thing)
        elif self.rule and self.rule.node.kind in ("bonus", "penalty"):
            self.scope = self.scope.inner(it=thing)
        self.is_fixed = bool(rule and rule.node.kind in PHRASES and PHRASES[rule.node.kind].gives in DECLARATIONS)

    def _reached(self, parent: Line, place: int) -> Scope | None:
        """None if no rule leads there."""
        while 0 < place < len(parent.children) and parent.children[place].node.kind.startswith("otherwise"):
            place -= 1
        if parent.node.kind == "choose_one":
            parent, place = self.document.parents[parent], self.document.siblings(parent).index(parent)
        self._translator.probe = probe = Line(parent.number, "stop", node=Node("stop"))
        parent.children.insert(place, probe)
        try:
            with suppress(InvalidRules):
                self._translator.translation()
        except _Reached as reached:
            return reached.scope.inner()
        finally:
            parent.children.remove(probe)
        return None

    def _passes(self, test: Callable[[], object]) -> bool:
        translator = self._translator
        translator.start_over()
        try:
            return test() is not False and not translator.problems.found
        except (Wrong, InvalidRules):
            return False

    def sort_of(self, node: Node) -> Sort | None:
        """None if it means nothing here, or nothing in this game."""
        found, book, meanings = [], self.book, self._translator.meanings
        if not self._passes(lambda: found.append(meanings.value(node, self.scope))):
            return None
        is_absent = {Sort.CELL: not book.board.places, Sort.THING: not book.kinds, Sort.KIND: not book.kinds}
        is_idle = found[0].is_constant and found[0].many and not found[0].members
        is_on_no_board = not book.board.places and any(map(_needs_a_board, node.walk()))
        if is_absent.get(found[0].sort) or is_idle or is_on_no_board:
            return None
        return None if self.is_fixed and not found[0].is_constant and found[0].sort is not Sort.PILE else found[0].sort

    def suits(self, node: Node, role: str) -> bool:
        translator, scope = self._translator, self.scope
        if role == "counter":
            return self._passes(lambda: translator.adjust(node, scope, None, translator.terms.constant(0)))
        if role in SORTS:
            return self._passes(lambda: translator.meanings.of_sort(node, scope, SORTS[role]))
        return self._passes(
            lambda: (translator.meanings.group if role == "group" else translator.meanings.value)(node, scope)
        )

    def takes(self, node: Node) -> bool:
        """Whether a whole line is right here."""
        phrase = PHRASES[node.kind]
        if node.kind in TAKES:
            is_in_a_turn = self.rule is not None and self.rule.node.kind in ("turn", "set_up", "procedure")
            if not is_in_a_turn:
                return False
        elif phrase.level == "step" and not phrase.is_a_block:
            return self._passes(lambda: self._translator.step(Line(0, "", node=node), self.scope.inner()))
        if node.kind == "players":
            return all(part is None or part.kind == "number" for part in node.parts)
        parts = ((part, hole.role) for part, hole in zip(node.parts, phrase.holes, strict=True) if part)
        return all(
            role in TOKENS
            or part.key in ("piece", "card", "board")
            or self.suits(part, "group" if node.kind == "for_each" else role)
            for part, role in parts
        )

    @cached_property
    def properties(self) -> list[str]:
        book = self.book
        own = [name for name, what in book.names.values() if what in ("column", "counter", "pile")]
        defined = [line.node.parts[0].text for line in book.script.named("define_for")]
        return [
            *(name for name in own if name != "count" and book.columns.get(key_of(name)) != "text"),
            *defined,
            *PROPERTIES,
        ]

    @cached_property
    def atoms(self) -> list[tuple[Node, Sort]]:
        """The short phrases that mean something here, the nearest first."""
        return [(node, sort) for node in self.readable(self._short_phrases()) if (sort := self.sort_of(node))]

    def readable(self, phrases: Iterable[str]) -> list[Node]:
        found = []
        for words in dict.fromkeys(phrases):
            with suppress(Mistake):
                found.append(self.document.read(words, "value"))
        return found

    def _short_phrases(self) -> Iterator[str]:
        variables = [f"the {name}" for name in reversed(self.scope.names)]
        yield from [*variables, *["it"] * bool(self.scope.it)]
        for name in self.properties:
            yield from (f"{one}'s {name}" for one in variables)
            yield from [f"its {name}"] * bool(self.scope.it)
        if self.book.board.places:
            yield from (
                f"the enemy on {one}"
                for one in variables
                if (term := self.scope.names[key_of(one)]) and term.sort is Sort.CELL
            )
        yours = {key_of(pile.name) for pile in self.book.piles if pile.owner >= 0}
        yours |= {key for key, counter in self.book.counters.items() if counter.holder in ("player", "team")}
        declared = sorted(self.book.names.items(), key=lambda one: one[0] not in yours)
        for key, (name, what) in declared:
            yield from [f"your {name}"] * (key in yours and what != "status")
            yield from [f"the {name}"] * (what in ("pile", "counter") and key not in yours)
        yield from _COMMON
        for _, (name, what) in declared:
            forms = () if what in ("pile", "counter", "column") else _FORMS.get(what, ("the {}",))
            yield from (form.replace("a {", article_for(name) + " {").format(name) for form in forms)
        yield from ("kinds", "the cards")


def _needs_a_board(node: Node) -> bool:
    roles = {hole.role for hole in PHRASES[node.kind].holes} if node.kind in PHRASES else set()
    return "cells" in roles or node.key in ("pieces", "enemies", "enemy", "friends", "friend", "row", "column", "cell")


def _with_every_column_changeable(document: Document) -> Rulebook:
    """A column becomes a counter only once a rule changes it, and the menus must offer that rule."""
    columns = Node("names", tuple(Node("name", text=column) for column in document.required_book().columns))
    setting = Line(0, "", node=Node("set", (columns, Node("number", text="0"))))
    return rulebook_of(replace(document.script, rules=[*document.script.rules, setting]), {}, Problems())
