"""What is printed after the rules."""

from collections import Counter

from tinkertable.drawing.kit import Board, Cutouts, Part
from tinkertable.drawing.pieces import card_back
from tinkertable.drawing.svg import document
from tinkertable.workshop.display import art, boards
from tinkertable.workshop.translation.rulebook import Rulebook

_INCHES_FOR_A_CELL, _CARD_INCHES = 1.1, 2.2
_MOST_OF_ONE = 30


def kit(book: Rulebook) -> list[Part]:
    parts: list[Part] = []
    if book.board.places:
        surface = boards.surface(book, False)
        parts.append(
            Board(
                "The board",
                document(surface.width, surface.height, surface.art),
                _INCHES_FOR_A_CELL * surface.width / 100,
            )
        )
    needed = Counter((start.kind, start.seat) for start in book.starts)
    needed.update((kind, book.piles[pile].owner) for pile, kind in book.stock)
    # What the rules can make, or turn a piece into, gets a fair share of the board.
    spare = min(-(-len(book.board.cells) // (book.players * max(len(book.kinds), 1))), _MOST_OF_ONE)
    spare = spare if "place" in book.script.phrases else int(bool(book.script.phrases & {"becomes", "create"}))
    for number, kind in enumerate(book.kinds):
        owners = [-1] * ("create" in book.script.phrases) if kind.is_a_card else range(book.players)
        needed.update({(number, seat): spare if len(book.kinds) == 1 else min(spare, 6) for seat in owners})
    things = sorted(needed.elements())
    counters = [
        art.piece(book, kind, None if seat < 0 else seat).picture()
        for kind, seat in things
        if not book.kinds[kind].is_a_card
    ]
    cards = [art.card(book, kind).picture() for kind, _ in things if book.kinds[kind].is_a_card]
    parts += [Cutouts("Pieces", counters, 0.9 * _INCHES_FOR_A_CELL)] * bool(counters)
    return parts + [Cutouts("Cards", cards, _CARD_INCHES, [card_back().picture()] * len(cards))] * bool(cards)
