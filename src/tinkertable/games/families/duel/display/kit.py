"""The parts of the printed kit."""

from collections.abc import Iterable

from tinkertable.drawing.hexes import HexBoard
from tinkertable.drawing.kit import Board, Cutouts
from tinkertable.drawing.pieces import card
from tinkertable.drawing.svg import at, circle, document, text
from tinkertable.games.families.duel.arena import SLOT_NAMES, Arena
from tinkertable.games.families.duel.display import art
from tinkertable.games.families.duel.display.narration import SEAT_NAMES
from tinkertable.games.families.duel.gear import Gear

_SIZE, _INCH = 50, 76


def battlefield(title: str, arena: Arena) -> Board:
    radius = int(arena.radius)
    width, height = (2 * radius + 1) * _SIZE * 3**0.5 + 6, (3 * radius + 2) * _SIZE + 6
    board, starts, parts = HexBoard(width / 2, height / 2, _SIZE), [arena.start(0), arena.start(1)], []
    for slot in arena.slots:
        x, y = board.centre(*arena.axial(slot))
        parts.append(board.hexagon(*arena.axial(slot), fill="#f8f1de", stroke=art.INK, stroke_width=2))
        parts += [at(x, y - 4, art.ROCK, scale=0.7)] * (slot in arena.rocks)
        parts += [text(x, y + 5, "Start", 15, fill="#6d5f45")] * (slot in starts)
        parts += [circle(x, y - 30, 3.5, fill="#6d5f45")] * (arena.ring(slot) == 0)
        parts.append(text(x, y + 36, SLOT_NAMES[slot], 12, fill="#6d5f45"))
    note = "The three slots with a dot never close, if the arena shrinks."
    return Board(title, document(width, height, *parts), width / _INCH, note)


def fighters(count: int) -> Cutouts:
    note = "The second of each marks where a hit would knock that fighter back to."
    return Cutouts(
        "Fighters",
        [art.fighter_icon(seat, SEAT_NAMES[seat]) for seat in range(count) for _ in range(2)],
        0.95,
        note=note,
    )


def gear_cards(gear: Iterable[Gear]) -> Cutouts:
    cards = [card(one.name, one.in_words(), icon=art.sign(art.sign_of(one))).picture() for one in gear]
    return Cutouts("Gear", cards, 1.8)
