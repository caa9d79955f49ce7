"""The parts of the printed kit."""

from tinkertable.drawing.kit import Board, Cutouts, Part
from tinkertable.drawing.squares import CELL
from tinkertable.drawing.svg import Svg, document
from tinkertable.games.stadia.display import art
from tinkertable.games.stadia.display.picture import stadium
from tinkertable.games.stadia.elements import STATS
from tinkertable.games.stadia.options import StadiaOptions
from tinkertable.games.stadia.roster import Figure


def kit(options: StadiaOptions) -> list[Part]:
    board, roster = stadium(False), options.roster
    surface = document(*board.size, board.surface())
    cards = [_card(one, options) for one in roster]
    sun, moon = ([document(100, 100, art.token(one.name, one.element, side)) for one in roster] for side in (0, 1))
    return [
        Board("The board", surface, 9, "You also need a six-sided die."),
        Cutouts("Tokens", sun, 1.05, moon, "Sun plays them light side up, and Moon dark side up."),
        Cutouts("Cards", cards, 3.6, note="From the left: attack, defense, speed, luck, and its moves."),
        Board("For real figures", surface, 3 * board.size[0] / CELL, "Skip this if you play with the tokens."),
    ]


def _card(figure: Figure, options: StadiaOptions) -> Svg:
    stats = tuple(getattr(figure, stat) for stat in STATS)
    return art.full_card(figure.name, figure.element, stats, None, getattr(options.moves, figure.element))
