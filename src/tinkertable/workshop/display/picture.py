"""The table, drawn from a view."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from math import ceil, sqrt
from typing import Any

from tinkertable.common.errors import counted
from tinkertable.drawing.scene import Badge, Scene, Spot
from tinkertable.drawing.svg import at, fitted_text, group
from tinkertable.engine.parts.table_style import Standing
from tinkertable.workshop.display import art, boards
from tinkertable.workshop.display.table_top import is_on_the_table, table_top
from tinkertable.workshop.language.trees import key_of
from tinkertable.workshop.translation.notes import Blank
from tinkertable.workshop.translation.rulebook import Rulebook
from tinkertable.workshop.translation.terms import ON_THE_BOARD, Sort
from tinkertable.workshop.translation.translator import Translation

_PRINTED_CELL = 0.8


def draw(translation: Translation, view: dict[str, Any], facing: int, seats: Sequence[str]) -> Scene:
    book = translation.book
    cards = table_top(book, view, facing, seats)
    board = _board(book, view, facing, seats) if book.board.places else None
    scene = _stacked(board, cards) if board and cards else board or cards
    assert scene
    scene.attempt = _attempt(translation)
    scene.advice = "Choose a card to see what it can do." if cards and book.piles else ""
    scene.advice = "Choose a piece or a cell to see what can be done there." if board else scene.advice
    for seat, player in enumerate(view["players"]):
        scene.badges[seat] = _badges(book, view, seat, player)
        if book.kinds and book.board.places:
            first = min((start.kind for start in book.starts if start.seat == seat), default=0)
            scene.emblems[seat] = art.icon(book, first, seat)
    counters = {name: value for name, value in view["counters"].items() if key_of(name) in book.counters}
    shown = [Badge(name, text=f"{name} {value}") for name, value in counters.items() if key_of(name) not in book.quiet]
    scene.shelves |= {"On the table": shown} if shown and (board or book.piles) else {}
    if chosen := [Badge(name, text=f"{name}: {value}") for name, value in view["chosen"].items() if value != "nothing"]:
        scene.shelves["So far"] = chosen
    return scene


def _is_flipped(book: Rulebook, facing: int) -> bool:
    """A board with no ends to it is the same way up for everyone."""
    has_ends = book.starts or any(map(book.mentions, ("forward", "row", "home half", "first row", "last row")))
    return bool(has_ends) and 2 * book.board.turns_for(facing) == (4 if book.board.shape == "squares" else 6)


@lru_cache(maxsize=64)
def _surface(book: Rulebook, flipped: bool) -> boards.Surface:
    return boards.surface(book, flipped)


def _board(book: Rulebook, view: dict[str, Any], facing: int, seats: Sequence[str]) -> Scene:
    surface, kinds = (
        _surface(book, _is_flipped(book, facing)),
        {kind.name: number for number, kind in enumerate(book.kinds)},
    )
    scene = Scene(surface.width, surface.height, "The board", below=[surface.art], inch=_PRINTED_CELL * 100)
    standing = {
        cell: [piece for _, piece in some]
        for cell, some in groupby(view["pieces"].items(), lambda one: one[0].partition("#")[0])
    }
    in_reading_order = sorted(surface.corners.items(), key=lambda one: one[1][::-1])
    for cell, (x, y) in in_reading_order:
        name, there = book.board.names[cell], standing.get(book.board.names[cell], [])
        drawn = [
            art.piece(book, kinds[one["kind"]], one["seat"], one.get("numbers"), one.get("statuses", ()))
            for one in there
        ]
        amounts = [
            f"{counter} {values[name]}"
            for counter, values in view["cells"].items()
            if name in values and key_of(counter) not in book.quiet
        ]
        words = [one.label if one.seat is None else f"{seats[one.seat]}'s {one.label}" for one in drawn] or ["empty"]
        marks = [book.names[key][0] for key, cells in book.marks.items() if cell in cells]
        details = tuple(text for one in there[:1] for text in _details(book, kinds[one["kind"]]))
        owner = next((one.seat for one in drawn if one.seat == view["turn"]), drawn[0].seat if drawn else None)
        label = ", ".join([name, *words, *marks, *amounts])
        scene.spots.append(Spot(name, x, y, surface.side, surface.side, label, details, owner, round=surface.is_round))
        if amounts:
            scene.above.append(
                fitted_text(
                    x + surface.side / 2,
                    y + 20,
                    ", ".join(amounts),
                    18,
                    surface.side - 8,
                    fill=art.INK,
                    stroke=art.PAPER,
                    stroke_width=4,
                    paint_order="stroke",
                )
            )
        if drawn:
            across = ceil(sqrt(len(drawn)))
            side, rows = surface.side / across, -(-len(drawn) // across)
            top = y + (surface.side - rows * side) / 2
            scene.pieces[name] = group(
                *(
                    one.fitted(x + place % across * side, top + place // across * side, side)
                    for place, one in enumerate(drawn)
                )
            )
    statuses = art.shown_statuses(
        book, sorted({status for piece in view["pieces"].values() for status in piece.get("statuses", ())})
    )
    left, right = art.corner_columns(book)
    corners = ", ".join(f"{name} on the {side}" for side, name in (("left", left), ("right", right)) if name)
    scene.legend = [Badge(f"Numbers: {corners}")] * bool(corners) + boards.legend(book)
    scene.legend += [Badge(status.capitalize(), art.status_icon(book, status)) for status in statuses]
    return scene


def _details(book: Rulebook, kind: int) -> list[str]:
    values = book.kinds[kind].values
    patterns = [
        f"{key.capitalize()}: {value}." for key, value in values.items() if book.columns.get(key) == "pattern" and value
    ]
    return patterns + [value for key, value in values.items() if book.columns.get(key) == "text" and len(value) > 3]


def _stacked(board: Scene, cards: Scene) -> Scene:
    """The cards go under the board, at its width."""
    scale, top = board.width / cards.width, board.height
    board.height += cards.height * scale
    board.below.append(at(0, top, *cards.below, scale=scale))
    board.pieces |= {name: at(0, top, piece, scale=scale) for name, piece in cards.pieces.items()}
    for spot in cards.spots:
        board.spots.append(
            replace(
                spot, x=spot.x * scale, y=top + spot.y * scale, width=spot.width * scale, height=spot.height * scale
            )
        )
    return board


def _badges(book: Rulebook, view: dict[str, Any], seat: int, player: dict[str, Any]) -> list[Badge]:
    numbers = {
        name: "?" if value is None else value
        for name, value in player["numbers"].items()
        if key_of(name) not in book.quiet
    }
    found = [Badge(name.capitalize(), text=f"{name} {value}") for name, value in numbers.items()]
    found += [Badge(name.capitalize(), text=name, tone="good") for name in art.shown_statuses(book, player["statuses"])]
    found += [Badge("Its team", text=f"team {book.team_of(seat) + 1}")] * (1 < book.teams < book.players)
    kinds = [kind.name for kind in book.kinds]
    for number, pile in enumerate(view["piles"]):
        for card in pile["cards"] if pile["seat"] == seat and not is_on_the_table(book, number) else ():
            icon = art.icon(book, kinds.index(card["kind"]), seat)
            found += [Badge(f"{card['kind']} in the {pile['name']}", icon)] * card["count"]
    return found


def _attempt(translation: Translation) -> str:
    """The name of the first action that takes a piece to a cell, so that a wrong drag is told why."""
    for action in translation.notes.actions:
        keys, choices = [*action.choices], [*action.choices.values()]
        if (
            len(keys) > 1
            and choices[0].home == ON_THE_BOARD
            and (choices[1].sort is Sort.CELL or choices[1].home == ON_THE_BOARD)
        ):
            usual: list[list[str | Blank]] = [
                [action.name, " ", Blank(keys[0], "", False), " ", Blank(keys[1], "", False)]
            ]
            holes = {Blank(keys[0], "", False): "{0}", Blank(keys[1], "", False): "{1}"}
            return "".join(
                one if isinstance(one, str) else holes.get(one, "")
                for part in (action.called or usual)[::2]
                for one in part
            )
    return ""


def standing(book: Rulebook, view: dict[str, Any], seat: int) -> Standing:
    numbers = [
        (name, value) for name, value in view["players"][seat]["numbers"].items() if key_of(name) not in book.quiet
    ]
    if book.board.shape == "track":
        furthest = max(
            (int(cell.partition("#")[0]) for cell, one in view["pieces"].items() if one["seat"] == seat), default=0
        )
        return Standing(furthest, f"as far as {furthest}")
    if book.board.places:
        return Standing(left := sum(piece["seat"] == seat for piece in view["pieces"].values()), counted(left, "piece"))
    return Standing(numbers[0][1] or 0, f"{numbers[0][0]} {numbers[0][1]}") if numbers else Standing(0, "")
