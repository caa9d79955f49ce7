"""Piles of cards, and the counters of a game that has nothing else to show."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from tinkertable.drawing import pieces
from tinkertable.drawing.pieces import Piece
from tinkertable.drawing.scene import Scene
from tinkertable.drawing.svg import at, circle, fitted_text, group, rect
from tinkertable.drawing.tabletop import tabletop
from tinkertable.workshop.display import art
from tinkertable.workshop.language.trees import key_of
from tinkertable.workshop.translation.rulebook import Rulebook

_MOST_BACKS = 8


def is_on_the_table(book: Rulebook, pile: int) -> bool:
    """Where there are no cards, a player's own pile of pieces is shown in their bar."""
    return any(kind.is_a_card for kind in book.kinds) or book.piles[pile].owner < 0 or not book.board.places


def card_spot(pile: int, kind: str, variant: int) -> str:
    return f"pile {pile} {kind} {variant}"


def table_top(book: Rulebook, view: dict[str, Any], facing: int, seats: Sequence[str]) -> Scene | None:
    rows: dict[str, list[Piece]] = {}
    for seat in (None, *((facing + step) % book.players for step in range(1, book.players + 1))):
        whose = "" if seat is None else f"{seats[seat]}: "
        if not book.board.places and not book.piles:
            numbers = view["counters"] if seat is None else view["players"][seat]["numbers"]
            if tokens := [
                _token(book, name, value) for name, value in numbers.items() if key_of(name) not in book.quiet
            ]:
                rows[whose.removesuffix(": ") or "On the table"] = tokens
        own = [
            (number, pile)
            for number, pile in enumerate(view["piles"])
            if pile["seat"] == seat and is_on_the_table(book, number)
        ]
        # A hand goes last, nearest to its player.
        for number, pile in sorted(own, key=lambda one: book.piles[one[0]].seen_by == "owner"):
            is_out = seat is not None and view["players"][seat]["out"]
            if pile["size"] or (book.piles[number].seen_by != "everyone" and not is_out):
                heading = f"{whose}{pile['name'] if whose else pile['name'].capitalize()} ({pile['size']})"
                rows[heading] = _cards(book, number, pile)
    return tabletop(rows or {"The table": []}) if rows or not book.board.places else None


def _cards(book: Rulebook, number: int, pile: dict[str, Any]) -> list[Piece]:
    found, kinds = [], {kind.name: place for place, kind in enumerate(book.kinds)}
    for name, unlike in groupby(pile["cards"], lambda card: card["kind"]):
        for variant, card in enumerate(unlike):
            looks = card.get("numbers"), card.get("statuses", ())
            face = (
                art.card(book, kinds[name], *looks)
                if book.kinds[kinds[name]].is_a_card
                else art.piece(book, kinds[name], pile["seat"], *looks)
            )
            found.append(replace(_times(face, card["count"]), id=card_spot(number, name, variant)))
    unknown = pile["size"] - sum(card["count"] for card in pile["cards"])
    return found + [pieces.card_back()] * min(unknown, 3 if book.piles[number].seen_by == "nobody" else _MOST_BACKS)


def _times(face: Piece, count: int) -> Piece:
    if count == 1:
        return face
    mark = (
        circle(0, 0, 17, fill="#f2cf57", stroke=art.INK, stroke_width=2),
        fitted_text(0, 7, f"×{count}", 19, 28, fill=art.INK, font_weight=700),
    )
    return replace(
        face, label=f"{count} of {face.label}", art=group(face.art, at(face.width - 6, face.height - 12, *mark))
    )


def _token(book: Rulebook, name: str, value: int | None) -> Piece:
    is_a_die = value is not None and 1 <= value <= 6 and {"die", "dice", "face"} & {*key_of(name).split()}
    number = fitted_text(65, 72, "?" if value is None else str(value), 58, 110, fill=art.INK, font_weight=700)
    face = at(25, 8, pieces.die(value).art, scale=0.8) if is_a_die and value else number
    plate = rect(1, 1, 128, 118, rx=14, fill=art.PAPER, stroke=art.INK, stroke_width=2)
    label = f"{name} {'unknown' if value is None else value}"
    return Piece(label, group(plate, face, fitted_text(65, 108, name, 22, 116, fill=art.INK)), width=130, height=120)
