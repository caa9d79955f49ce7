"""Each phrase with its holes filled, so that what is picked from a menu is whole at once."""

from collections.abc import Iterator, Mapping
from itertools import count, islice, product

from tinkertable.workshop.editing.fitting import DECLARATIONS, SORTS, Fitting
from tinkertable.workshop.editing.painting import USUAL_SIDES
from tinkertable.workshop.language.phrases import DIRECTIONS, TAKES, Phrase
from tinkertable.workshop.language.trees import Node, key_of
from tinkertable.workshop.translation.groups import GROUPS
from tinkertable.workshop.translation.terms import Sort

#: By phrase: the names that it suggests for what it declares.
NEW_NAMES = {
    "mark": "forest water goal mud",
    "player_counter": "points coins lives energy",
    "team_counter": "glory",
    "thing_counter": "charges",
    "cell_counter": "food",
    "game_counter": "pot",
    "secret": "bid",
    "hand": "hand reserve",
    "own_open_pile": "tableau",
    "own_deck": "stock",
    "open_pile": "discards market",
    "deck": "deck bag",
    "define": "goal limit bonus",
    "define_for": "reach unit",
    "procedure": "tidy unit",
    "action": "move attack play cast rest",
    "option": "stay flee fight",
    "let": "amount roll total",
    "for_each": "one other",
    "thing_statuses": "stunned",
    "player_statuses": "tired",
}
_CHOSEN = "target unit choice spot"
_NUMBERS = {"players": 2, "teams": 2, "hexagon": 4, "track": 30, "loop": 24, "repeat": 2, "take_up_to": 2, "roll": 6}
_NUMBERS |= dict.fromkeys(("squares", "squares_apart", "rhombus"), 6) | {"times": 2, "over": 2, "remainder": 2}
_NUMBERS |= {f"{holder}_counter": 0 for holder in ("player", "team", "thing", "cell", "game")}
_TEXTS = {
    "title": "My game",
    "about": "Say here what the game is about.",
    "say": "Something happens.",
    "picture": "star",
}
_TEXTS |= {"only_if": "That is not allowed now.", "action": "{name}", "option": "{name}"}
_CONDITIONS = {
    "": ("there is an enemy", "there is a card in your hand", "there is a card in the deck"),
    "wins": ("there is no enemy", "your score is at least 10", "your hand is empty"),
    "loses": ("there is no friend", "your hand is empty"),
    "drawn": ("round number is more than 50",),
}
_TRIED_FOR_A_HOLE, _MOST_TRIED = 5, 40


def example(
    fitting: Fitting, phrase: Phrase, given: Mapping[int, Node] = {}, also: tuple[int, ...] = ()
) -> Node | None:
    """None if it makes no sense here. `given` are holes that are filled already, and `also` optional ones to fill."""
    wanted = {part for part in phrase.wordings[-1] if isinstance(part, int)} | {*also}
    if phrase.name in ("choose", "may_choose") and 3 in also:
        given = {**given, 2: _number(1), 3: _number(6)}
    ways: list[list[Node | None]] = []
    for place in range(len(phrase.holes)):
        fillings = [given[place]] if place in given else _fillings(fitting, phrase, place, given)
        ways.append([*islice(fillings, _TRIED_FOR_A_HOLE)] if place in wanted or place in given else [None])
    for parts in islice(product(*ways), _MOST_TRIED):
        words, node = [str(part) for part in parts if part and part.kind != "number"], Node(phrase.name, parts)
        is_a_line = phrase.level in ("rule", "step")
        if len({*words}) == len(words) and (fitting.takes(node) if is_a_line else fitting.sort_of(node)):
            return node
    return None


def _fillings(fitting: Fitting, phrase: Phrase, place: int, given: Mapping[int, Node]) -> Iterator[Node]:
    role = phrase.holes[place].role
    if role == "text":
        name = given[0].text if 0 in given else ""
        yield Node("text", text=_TEXTS.get(phrase.name, "that is the rule").replace("{name}", name))
    elif role in ("new", "names", "name", "column", "direction"):
        names = (Node("name", text=name) for name in names_for(fitting, phrase, role))
        if phrase.name == "sides":
            yield Node("names", tuple(islice(names, max(fitting.book.players, 2))))
        elif role == "new":
            yield from islice(names, place if phrase.name in ("define_for", "procedure") else 0, None)
        else:
            yield from (Node("names", (name,)) if role == "names" else name for name in names)
    elif role == "number" or (phrase.name in ("define", "set", "let") and role == "value"):
        yield from _numbers(fitting, phrase, place, given)
    elif role == "condition":
        usual = fitting.readable(_CONDITIONS.get(phrase.name.removesuffix("_when"), _CONDITIONS[""]))
        yield from filter(fitting.sort_of, usual)
        yield Node("at_least", (next(_amounts(fitting)), _number(10)))
    elif role == "place":
        cells = (node for node, sort in fitting.atoms if sort in (Sort.CELL, Sort.THING))
        yield from (Node("next_to", (node,)) for node in cells)
    elif phrase.gives == "Triggers":
        yield Node("name", text="card" if phrase.name == "played" else "piece", article="a")
    else:
        yield from _atoms(fitting, phrase, role)


def _atoms(fitting: Fitting, phrase: Phrase, role: str) -> Iterator[Node]:
    board = fitting.book.board
    if (
        role == "cells"
        and phrase.gives in (*DECLARATIONS, "place")
        and phrase.name in ("between", "link", "unlink", "mark", "leave_out", "starts", "each_starts")
    ):
        taken = {start.cell for start in fitting.book.starts}
        yield from (
            Node("name", text=board.names[cell]) for cell in board.cells if cell not in taken and board.shape != "track"
        )
        yield from (_number(cell + 1) for cell in board.cells if board.shape == "track")
        return
    if phrase.name == "starts" and role == "who":
        yield from (Node("name", text=side) for side in [*fitting.book.sides, "the board"])
        return
    if phrase.name == "holds" and role == "pile":
        yield from (Node("name", text=pile.name, article="the") for pile in fitting.book.piles)
        return
    if role == "cells":
        near = [(node, sort) for node, sort in fitting.atoms if sort in (Sort.CELL, Sort.THING) and node.kind == "name"]
        yield from (node for node, _ in near if node.key in (*fitting.scope.names, "it", *fitting.book.marks))
        yield from (node for node, sort in near if sort is Sort.CELL)
        return
    sorts = {"counter": (Sort.NUMBER,), "pieces": (Sort.THING, Sort.PILE)}
    for wanted in sorts.get(role) or (
        (SORTS[role],) if role in SORTS else (Sort.THING, Sort.PILE, *GROUPS, Sort.NUMBER)
    ):
        suitable = (node for node, sort in fitting.atoms if sort is wanted and fitting.suits(node, role))
        # Nobody says "there is no your pieces".
        yield from (node for node in suitable if node.kind != "your" or not phrase.name.startswith("there_is"))


def _numbers(fitting: Fitting, phrase: Phrase, place: int, given: Mapping[int, Node]) -> Iterator[Node]:
    if phrase.name == "define" and place > 1:
        yield _number(0 if place == 2 else 100)
    elif phrase.name == "players" and place:
        yield _number(4)
    elif phrase.gives == "condition" and place == 0:
        yield from _amounts(fitting)
    elif phrase.name in ("most", "least"):
        yield from (Node("name", text=name) for name in _numeric(fitting))
    elif phrase.name == "hits":
        yield from (node for node, _ in fitting.atoms if str(node) == f"{given.get(0)}'s attack")
    yield _number(_NUMBERS.get(phrase.name, 1))


def _numeric(fitting: Fitting) -> Iterator[str]:
    others = ("kind", "owner", "cell", "piece", "team")
    return (
        name
        for name in fitting.properties
        if name not in others and fitting.book.columns.get(key_of(name)) != "pattern"
    )


def _amounts(fitting: Fitting) -> Iterator[Node]:
    return (node for node, sort in fitting.atoms if sort is Sort.NUMBER and node.kind not in ("number", "dice"))


def _number(number: int) -> Node:
    return Node("number", text=str(number))


def names_for(fitting: Fitting, phrase: Phrase, role: str) -> Iterator[str]:
    """For a hole that takes only a name."""
    book = fitting.book
    if role == "direction":
        yield from DIRECTIONS
    elif role == "column":
        yield from fitting.properties if phrase.name in ("of", "its", "own") else _numeric(fitting)
    elif phrase.name in ("do", *TAKES):
        yield from (line.node.parts[0].text for line in book.script.named("procedure" if role == "name" else "action"))
    elif phrase.name in ("no_longer", "quiet"):
        yield from (one.name for one in book.counters.values() if one.is_a_status or phrase.name == "quiet")
    else:
        headings = (line.node.parts[0].key for line in book.script.named("action", "procedure"))
        taken = {*book.names, *fitting.scope.names, *headings}
        usual = USUAL_SIDES if phrase.name == "sides" else NEW_NAMES.get(phrase.name, _CHOSEN).split()
        numbered = (f"{usual[0]}{number}" for number in islice(count(2), len(taken) + 1))
        yield from islice((name for name in (*usual, *numbered) if key_of(name) not in taken), max(len(usual), 2))
