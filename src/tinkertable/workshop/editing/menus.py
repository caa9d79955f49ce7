"""The menus from which rules are built: of the lines that can be added, and of what a line or its part can become."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tinkertable.common.errors import Mistake
from tinkertable.workshop.editing.document import Document, Where, written
from tinkertable.workshop.editing.examples import example, names_for
from tinkertable.workshop.editing.fitting import Fitting
from tinkertable.workshop.language.phrases import PHRASES, TOKENS, Hole, Phrase
from tinkertable.workshop.language.trees import Line, Node
from tinkertable.workshop.translation.declarations import SAID_ONCE
from tinkertable.workshop.translation.terms import Sort

_HEADINGS = {
    Sort.THING: "Pieces and cards",
    Sort.CELL: "Cells",
    Sort.PLAYER: "Players",
    Sort.KIND: "Kinds",
    Sort.PILE: "Piles",
    Sort.NUMBER: "Numbers",
    Sort.TRUTH: "Conditions",
    Sort.PATTERN: "Moves",
}
#: The language takes more in each, such as a player for the cells of their pieces, but nobody would look for that.
_SOUGHT = {
    "number": (Sort.NUMBER,),
    "cells": (Sort.CELL, Sort.THING),
    "who": (Sort.PLAYER,),
    "pile": (Sort.PILE,),
    "pieces": (Sort.THING, Sort.KIND, Sort.PILE, Sort.PLAYER),
}
_USUAL_STEPS = (
    *("choose a unit from your pieces", "choose a target from the unit's moves", "choose a spot from empty cells"),
    *("choose a victim from enemies next to the unit", "choose a card from your hand", "choose a rival from rivals"),
    *("choose an amount from 1 to 6", "let roll be d6"),
)
_MOVES = {
    "up": "Move it up",
    "down": "Move it down",
    "in": "Put it under the line above",
    "out": "Take it out of its block",
}
_VALUES = [phrase for phrase in PHRASES.values() if phrase.level not in ("rule", "step")]
#: The others are offered only as something to add to what is there.
_WHOLE = [one for one in _VALUES if one.gives == "condition" or (one.form[0] != "{" and one.name != "your")]
_WHOLE = [one for one in _WHOLE if one.name not in ("and_", "or_", "not_")] + [PHRASES["steps"]]
_PLACES = [phrase for phrase in _VALUES if phrase.level == "place"]
#: Their parts would mean something else.
_UNLIKE = ("title", "about", "secret", "your", "words", "comma")
_USUAL_CONDITIONS = (
    *("there is no enemy", "there is no friend", "there is a friend on the last row", "the deck is empty"),
    *("the number of enemies is less than 3", "the number of your pieces is at least 5", "your hand is empty"),
    "the number of cards in your hand is at least 5",
)
_NEEDS_A_BOARD = ("share", "keep_apart", "lands")


@dataclass
class RuleOffer:
    label: str
    edit: dict[str, Any]
    help: str = ""


@dataclass
class RuleOffers:
    heading: str
    offers: list[RuleOffer]


@dataclass
class RuleMenu:
    title: str
    sections: list[RuleOffers]
    #: The edit for words that are typed, without them. None if nothing can be.
    typed: dict[str, Any] | None = None
    words: str = ""
    #: Other menus, each with the question that opens it in place of an edit.
    further: list[RuleOffer] = field(default_factory=list)


def sections(offers: Iterable[tuple[str, RuleOffer]], first: Sequence[str] = ()) -> list[RuleOffers]:
    found: dict[str, dict[str, RuleOffer]] = {heading: {} for heading in first}
    for heading, offer in offers:
        found.setdefault(heading, {}).setdefault(offer.label, offer)
    return [RuleOffers(heading, [*some.values()]) for heading, some in found.items() if some]


# New lines


def lines_to_add(document: Document, place: int | None, where: Where) -> RuleMenu:
    """With no place it is a rule, which finds its own."""
    line = None if place is None else document.line(place)
    parent = line if where == "inside" or line is None else document.parents.get(line)
    edit = {"op": "add", "line": place, "where": where}
    if document.book is None:
        return RuleMenu("Mend the mistakes to get a menu here", [], edit)
    if parent and line:
        at = len(parent.children) if line is parent else parent.children.index(line) + (where == "after")
        nodes = _steps(Fitting(document, parent, at), parent, at)
    else:
        nodes = _rules(Fitting(document, None, 0))
    offers = ((PHRASES[node.kind].gives, RuleOffer(written(node), edit | {"words": written(node)})) for node in nodes)
    order = () if parent else ("Play", "Triggers", "Endings", "Counters and piles")
    return RuleMenu(f"Add a {'step' if parent else 'rule'}", sections(offers, order), edit)


def _rules(fitting: Fitting) -> Iterator[Node]:
    book = fitting.book
    said = {kind for kinds in SAID_ONCE if book.script.named(*kinds) for kind in kinds}
    idle = {*_NEEDS_A_BOARD * (not book.board.places), *("link", "unlink") * (book.board.shape != "track")}
    idle |= {"attacked", "kills", "dies", "thing_counter", "thing_statuses"} if not book.kinds else set()
    idle |= {
        *["played"] * (not book.piles),
        *["team_counter"] * (not book.teams),
        *["cell_counter"] * (not book.board.places),
    }
    for phrase in PHRASES.values():
        if phrase.level == "rule" and phrase.name not in said | idle and (node := example(fitting, phrase)):
            yield node


def _steps(fitting: Fitting, parent: Line, at: int) -> Iterator[Node]:
    follows_an_if = at > 0 and parent.children[at - 1].node.kind in ("if_", "otherwise_if")
    is_an_option = parent.node.kind == "choose_one"
    for words in () if is_an_option else _USUAL_STEPS:
        node = fitting.document.read(words, "step")
        name, among = node.parts[-2:] if node.kind == "let" else node.parts[1:3]
        if name.key not in fitting.scope.names and fitting.sort_of(among) and fitting.takes(node):
            yield node
    for phrase in PHRASES.values():
        is_in_place = (phrase.name == "option") == is_an_option and (follows_an_if or "otherwise" not in phrase.name)
        is_in_place &= bool(fitting.book.board.places) or all(hole.role != "cells" for hole in phrase.holes)
        if phrase.level == "step" and is_in_place and (found := example(fitting, phrase)):
            yield found


# A line and its parts


def changes_to(document: Document, place: int, path: Sequence[int]) -> RuleMenu:
    line = document.line(place)
    if (node := line.node.at(path)) is None:
        raise Mistake("The line has no such part.")
    edit = {"op": "word", "line": place, "path": [*path]}
    offers: list[tuple[str, RuleOffer]] = []
    first = ["Add to it"]
    if document.book and line.node.kind != "unread":
        parent = document.parents.get(line)
        fitting = Fitting(document, parent, document.siblings(line).index(line), None if parent else line)
        changes = _Changes(fitting, line, path, node)
        offers = [(heading, RuleOffer(label, edit | change)) for heading, label, change in changes.offers()]
        first = changes.likeliest_headings()
    if path:
        wider = RuleOffer(
            f"The whole of “{line.node.at(path[:-1])}”" if path[1:] else "The whole line", edit | {"path": [*path[:-1]]}
        )
        return RuleMenu(f"Change “{node}”", sections(offers, first), edit, node.text or str(node), [wider])
    offers += [
        ("This line", RuleOffer(_MOVES[way], {"op": "move", "line": place, "way": way}))
        for way in document.ways_to_move(line)
    ]
    offers.append(("This line", RuleOffer("Remove it", {"op": "remove", "line": place})))
    beside = [
        RuleOffer(f"Add a step {where} it", {"op": "add", "line": place, "where": where})
        for where in ("before", "after")
    ]
    return RuleMenu(
        "Change this line",
        sections(offers, ["This line", "Instead"]),
        edit,
        line.text,
        beside * (line in document.parents),
    )


def hole_at(root: Node, path: Sequence[int]) -> tuple[Phrase, Hole]:
    """The phrase that has this part, and the hole that it fills. A list's items fill the list's hole."""
    parent = root.at(path[:-1])
    assert parent
    if parent.kind == "names":
        return hole_at(root, path[:-1])[0], Hole("name", "NAME")
    phrase = PHRASES[parent.kind]
    return phrase, phrase.holes[0 if parent.kind == "comma" else path[-1]]


class _Changes:
    """Each offer is a heading, a label, and the fields of its edit."""

    def __init__(self, fitting: Fitting, line: Line, path: Sequence[int], node: Node) -> None:
        self._fitting, self._root, self._path, self._node = fitting, line.node, path, node
        self._is_right = fitting.takes(line.node)
        self._sort = fitting.sort_of(node) if path and node.kind not in ("names", "text") else None

    def likeliest_headings(self) -> list[str]:
        own = [_HEADINGS[self._sort]] if self._sort else []
        return ["Instead", "Leave out", *own, "Add to it"]

    def offers(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        yield from self._omissions()
        found = self._alternatives() + self._optional_parts()
        if self._path:
            phrase, hole = hole_at(self._root, self._path)
            found += self._names(phrase, hole) if hole.role in TOKENS else self._values(hole)
        for heading, node in found:
            if str(node) != str(self._node):
                yield heading, str(node), {"words": str(node)}

    def _fits(self, node: Node | None) -> bool:
        return self._fitting.takes(self._root.grafted(self._path, node))

    def _omissions(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        node, path = self._node, [*self._path]
        if path and (parent := self._root.at(path[:-1])):
            if parent.kind in ("comma", "names") and len(parent.parts) > 1:
                rest = ", ".join(str(Node("comma", (part,))) for part in parent.parts if part is not node)
                yield "Leave out", f"Leave out “{node}”", {"path": path[:-1], "words": rest}
            elif parent.kind in PHRASES and path[-1] not in PHRASES[parent.kind].wordings[-1]:
                shorter = Node(
                    parent.kind,
                    tuple(None if _goes_with(parent, at, path[-1]) else part for at, part in enumerate(parent.parts)),
                )
                yield "Leave out", f"Leave out “{node}”", {"path": path[:-1], "words": str(shorter)}
        for at, part in enumerate(node.parts if path and node.kind in PHRASES and node.kind != "comma" else ()):
            if part and PHRASES[node.kind].holes[at].role not in TOKENS and self._fits(part):
                yield "Leave out", f"Keep only “{part}”", {"words": str(part)}

    def _alternatives(self) -> list[tuple[str, Node]]:
        """The phrases of the same sort that take the same parts, as "is at least" does those of "is less than"."""
        node = self._node
        if node.kind not in PHRASES or not node.parts:
            return []
        alike = (Node(one.name, node.parts) for one in PHRASES.values() if _shape(one) == _shape(PHRASES[node.kind]))
        return [("Instead", one) for one in alike if one.kind not in _UNLIKE and self._fits(one)]

    def _optional_parts(self) -> list[tuple[str, Node]]:
        node = self._node
        if node.kind not in PHRASES or node.kind == "comma":
            return []
        given = {at: part for at, part in enumerate(node.parts) if part}
        missing = {
            tuple(one for one in range(len(node.parts)) if _goes_with(node, one, at))
            for at in range(len(node.parts))
            if at not in given
        }
        longer = (example(self._fitting, PHRASES[node.kind], given, also) for also in sorted(missing))
        return [("Add to it", one) for one in longer if one]

    def _names(self, phrase: Phrase, hole: Hole) -> list[tuple[str, Node]]:
        if hole.role == "text":
            return []
        names = [Node("name", text=name) for name in names_for(self._fitting, phrase, hole.role)]
        if self._node.kind == "names":
            return [("Add to it", Node("names", (*self._node.parts, name))) for name in names]
        is_checked = hole.role in ("column", "direction") and self._is_right
        return [("Names", name) for name in names if not is_checked or self._fits(name)]

    def _values(self, hole: Hole) -> list[tuple[str, Node]]:
        fitting = self._fitting
        if hole.role == "place":
            places = (example(fitting, phrase) for phrase in _PLACES)
            return [("Places", one) for one in places if one and self._fits(one)]
        is_plain = fitting.is_fixed or hole.role == "counter"
        built = [one for phrase in _WHOLE if not is_plain and (one := example(fitting, phrase))]
        if hole.role == "condition":
            built[:0] = fitting.readable(_USUAL_CONDITIONS)
        sorted_ = [*fitting.atoms, *((one, fitting.sort_of(one)) for one in built)]
        is_a_track = fitting.book.board.shape == "track"
        sought = [*_SOUGHT.get(hole.role, _HEADINGS), *[Sort.NUMBER] * (is_a_track and hole.role == "cells")]
        found = [(_HEADINGS[sort], one) for one, sort in sorted_ if sort and sort in sought]
        found += [("Add to it", one) for one in self._longer()]
        found += [
            ("Pieces and cards", Node("name", text=name, article="a"))
            for name in ("piece", "card")
            if PHRASES[self._root.kind].gives == "Triggers" and len(self._path) == 1
        ]
        # Where the line is wrong in another part, no change here would make it right.
        kept = [one for one in found if self._fits(one[1])] or [
            one for one in found if fitting.suits(one[1], hole.role)
        ]
        board = fitting.book.board
        cells = [Node("name", text=board.names[cell]) for cell in board.cells if board.shape != "track"]
        return kept + [("One cell", cell) for cell in (cells if cells and self._fits(cells[0]) else ())]

    def _longer(self) -> Iterator[Node]:
        """The phrases that have this part in their first hole."""
        fitting, node = self._fitting, self._node
        clumsy = "own" if str(node).endswith("s") else "of"
        for phrase in _VALUES:
            first = next((at for at, hole in enumerate(phrase.holes) if hole.role not in TOKENS), None)
            is_declared = fitting.is_fixed and phrase.name not in ("comma", "except_")
            if self._sort is Sort.TRUTH and phrase.name not in ("and_", "or_", "not_"):
                continue
            if first is None or is_declared or phrase.level == "place" or phrase.name in ("words", "your", clumsy):
                continue
            for given in (
                [{1: one} for place in _PLACES if (one := example(fitting, place))]
                if phrase.name == "narrowed"
                else [{}]
            ):
                with suppress(Mistake):
                    yield from filter(None, [example(fitting, phrase, {first: node, **given})])


def _shape(phrase: Phrase) -> tuple[object, ...]:
    wordings = {frozenset(part for part in way if isinstance(part, int)) for way in phrase.wordings}
    return phrase.level, phrase.gives, phrase.is_a_block, [hole.role for hole in phrase.holes], wordings


def _goes_with(node: Node, one: int, other: int) -> bool:
    """Whether two holes are in one pair of square brackets."""
    return all((one in way) == (other in way) for way in PHRASES[node.kind].wordings)
