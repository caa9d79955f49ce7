"""The squares of an 8×8 board, numbered from a1 = 0 along each rank."""

from typing import Final

SQUARE_NAMES: Final = tuple(f"{file}{rank}" for rank in range(1, 9) for file in "abcdefgh")
SQUARES: Final = {name: square for square, name in enumerate(SQUARE_NAMES)}


def shifted(square: int, files: int, ranks: int) -> int | None:
    """The square that far right and up, or None if that is off the board."""
    file, rank = square % 8 + files, square // 8 + ranks
    return rank * 8 + file if 0 <= file < 8 and 0 <= rank < 8 else None
