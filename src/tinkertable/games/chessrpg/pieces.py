"""The sides and the kinds of piece."""

from typing import Final

WHITE: Final = 0
BLACK: Final = 1
SIDE_NAMES: Final = ("White", "Black")

PAWN: Final = 0
KNIGHT: Final = 1
BISHOP: Final = 2
ROOK: Final = 3
QUEEN: Final = 4
KING: Final = 5
KIND_COUNT: Final = 6
#: The kind on an empty square.
EMPTY: Final = 6
KIND_NAMES: Final = ("pawn", "knight", "bishop", "rook", "queen", "king")
LETTERS: Final = "pnbrqk"

BACK_RANK: Final = (ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK)
