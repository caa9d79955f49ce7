# tinkertable: compiled
"""The squares of an 8×8 board, numbered from a1 = 0 along each rank. A set of them has a bit for each."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u64

from tinkertable.engine.rng import ALL_BITS

SQUARE_NAMES: Final = tuple(f"{file}{rank}" for rank in range(1, 9) for file in "abcdefgh")
SQUARES: Final = {name: square for square, name in enumerate(SQUARE_NAMES)}
#: A plain 0 in a conditional expression would make the compiler box the other branch.
NO_SQUARES: Final[u64] = 0

_ONE: Final[u64] = 1
_DE_BRUIJN: Final[u64] = 0x03F7_9D71_B4CB_0A89


def shifted(square: int, files: int, ranks: int) -> int | None:
    """The square that far right and up, or None if that is off the board."""
    file, rank = square % 8 + files, square // 8 + ranks
    return rank * 8 + file if 0 <= file < 8 and 0 <= rank < 8 else None


def jump_table(jumps: list[tuple[int, int]]) -> list[u64]:
    """For each square, the set that these jumps of (files, ranks) lead to."""
    table: list[u64] = []
    for square in range(64):
        found: u64 = 0
        for files, ranks in jumps:
            target = shifted(square, files, ranks)
            if target is not None:
                found |= bit(target)
        table.append(found)
    return table


def bit(square: i64) -> u64:
    return _ONE << u64(square & 63)


def lowest(squares: u64) -> i64:
    return _LOWEST[_lowest_slot(squares)]


def count(squares: u64) -> i64:
    """Adds the bits up in pairs, then in fours, then in bytes, with no branch to mispredict."""
    squares -= squares >> 1 & 0x5555_5555_5555_5555
    squares = (squares & 0x3333_3333_3333_3333) + (squares >> 2 & 0x3333_3333_3333_3333)
    squares = (squares + (squares >> 4)) & 0x0F0F_0F0F_0F0F_0F0F
    return i64((squares * 0x0101_0101_0101_0101 & ALL_BITS) >> 56)


def each(squares: u64) -> list[int]:
    found = []
    while squares:
        found.append(int(lowest(squares)))
        squares &= squares - 1
    return found


def _lowest_slot(squares: u64) -> i64:
    """A De Bruijn multiplication, which gives each possible lowest bit its own number below 64."""
    return i64((((squares ^ (squares - 1)) * _DE_BRUIJN) & ALL_BITS) >> 58)


_LOWEST: Final = vec[i64](sorted(range(64), key=lambda square: _lowest_slot(bit(square))))
