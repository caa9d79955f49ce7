"""All that a game needs to draw itself, on a screen and on paper."""

from tinkertable.drawing.hexes import hex_scene
from tinkertable.drawing.kit import Board, Cutouts, Sheet
from tinkertable.drawing.pieces import Piece, card, card_back, counter, die
from tinkertable.drawing.scene import Badge, Gesture, Scene, Spot
from tinkertable.drawing.squares import square_scene
from tinkertable.drawing.svg import at, circle, document, group, path, rect, text
from tinkertable.drawing.tabletop import tabletop

__all__ = [
    "Badge",
    "Board",
    "Cutouts",
    "Gesture",
    "Piece",
    "Scene",
    "Sheet",
    "Spot",
    "at",
    "card",
    "card_back",
    "circle",
    "counter",
    "die",
    "document",
    "group",
    "hex_scene",
    "path",
    "rect",
    "square_scene",
    "tabletop",
    "text",
]
