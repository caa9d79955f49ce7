"""The parts of the printed kit."""

from tinkertable.drawing.kit import Board, Cutouts, Part
from tinkertable.drawing.pieces import card
from tinkertable.drawing.squares import SquareBoard
from tinkertable.drawing.svg import Svg, at, circle, document, rect, text
from tinkertable.games.chessrpg.display import art
from tinkertable.games.chessrpg.display.picture import ABILITIES
from tinkertable.games.chessrpg.options import ChessRPGOptions
from tinkertable.games.chessrpg.pieces import BACK_RANK, KIND_NAMES, PAWN, QUEEN

_MOST_BOXES = 7


def kit(options: ChessRPGOptions) -> list[Part]:
    board, kinds = SquareBoard(), [KIND_NAMES[kind] for kind in (*BACK_RANK, *[PAWN] * 8, *range(1, QUEEN + 1))]
    pieces = [_piece(kind, side, options) for side in (0, 1) for kind in kinds]
    note = "The red figure is the attack. Pencil over a box for each point of damage. Spares are for promotion."
    return [
        Board("The board", document(*board.size, board.surface()), 9),
        Cutouts("Pieces", pieces, 1.05, note=note),
        Cutouts("Ability cards", [_card(kind, side, options) for side in (0, 1) for kind in KIND_NAMES[::-1]], 1.8),
    ]


def _card(kind: str, side: int, options: ChessRPGOptions) -> Svg:
    stats, ability = getattr(options.pieces, kind), ABILITIES[kind] if getattr(options.abilities, kind) else ""
    words = f"Attack {stats.attack}, health {stats.health}. {ability}"
    return card(kind.capitalize(), words, icon=at(-25, -22, art.figure(kind, side), scale=0.5)).picture()


def _piece(kind: str, side: int, options: ChessRPGOptions) -> Svg:
    stats = getattr(options.pieces, kind)
    box = {"rx": 2, "fill": "#fff", "stroke": "#2a2430", "stroke_width": 1.2}
    health = [rect(51 + 13 * (place - stats.health / 2), 82, 11, 12, **box) for place in range(stats.health)]
    if stats.health > _MOST_BOXES:
        health = [rect(14, 80, 72, 16, **box), text(83, 93, f"of {stats.health}", 12, "end")]
    attack = circle(15, 15, 11, fill="#c8372d"), text(15, 20, stats.attack, 14, fill="#fff", font_weight=700)
    return document(100, 100, at(0, -1, art.figure(kind, side)), *attack, *health)
