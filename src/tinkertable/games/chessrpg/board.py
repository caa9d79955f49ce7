# tinkertable: compiled
"""The geometry of chess moves."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8, u64

from tinkertable.games.common.squares import bit, jump_table, shifted

FIRST_RANK: Final[u64] = 0xFF
LAST_RANK: Final[u64] = 0xFF00_0000_0000_0000
_NOT_FILE_H: Final[u64] = 0x7F7F_7F7F_7F7F_7F7F

_RANK: Final = 0
_FILE: Final = 1
_DIAGONAL: Final = 2
_OTHER_DIAGONAL: Final = 3
_LINE_STEPS: Final = ((1, 0), (0, 1), (1, 1), (1, -1))
#: Multiplying by one of these gathers a line's blockers into the top byte.
_GATHERS_FILES: Final[u64] = 0x0101_0101_0101_0101
_GATHERS_RANKS: Final[u64] = 0x0102_0408_1020_4080


def around(squares: u64) -> u64:
    """Every square adjacent to one of these."""
    sideways = squares >> 1 & _NOT_FILE_H | (squares & _NOT_FILE_H) << 1
    rows = sideways | squares
    return sideways | rows >> 8 | (rows & ~LAST_RANK) << 8


def king_reach(square: i64) -> u64:
    return _AROUND[square]


def knight_reach(square: i64) -> u64:
    return _LEAPS[square]


def pawn_diagonals(side: i64, square: i64) -> u64:
    return _PAWN_DIAGONALS[side * 64 + square]


def rook_reach(square: i64, occupied: u64) -> u64:
    rank, file = square * 4 + _RANK, square * 4 + _FILE
    along = _slot(rank, (occupied & _BLOCKERS[rank]) * _GATHERS_FILES)
    return _SLIDES[along] | _SLIDES[_slot(file, ((occupied & _BLOCKERS[file]) >> u64(square & 7)) * _GATHERS_RANKS)]


def bishop_reach(square: i64, occupied: u64) -> u64:
    one, other = square * 4 + _DIAGONAL, square * 4 + _OTHER_DIAGONAL
    along = _slot(one, (occupied & _BLOCKERS[one]) * _GATHERS_FILES)
    return _SLIDES[along] | _SLIDES[_slot(other, (occupied & _BLOCKERS[other]) * _GATHERS_FILES)]


def castling_rook(king: i64, target: i64) -> i64:
    """The corner on the side that the king castles to."""
    return king + 3 if target > king else king - 4


def distance(one: i64, other: i64) -> i64:
    """In moves of a king."""
    return i64(_DISTANCES[one * 64 + other])


def _slot(line: i64, gathered: u64) -> i64:
    """`line` counts four to a square. The middle six bits of the top byte index its part of the table."""
    return line * 64 + i64(gathered >> 57 & 63)


def _rays(square: int, line: int) -> list[list[int]]:
    files, ranks = _LINE_STEPS[line]
    rays = [[shifted(square, files * far * way, ranks * far * way) for far in range(1, 8)] for way in (1, -1)]
    return [[target for target in ray if target is not None] for ray in rays]


def _fill_tables() -> None:
    for square in range(64):
        for other in range(64):
            _DISTANCES[square * 64 + other] = max(abs(square % 8 - other % 8), abs(square // 8 - other // 8))
        for line in range(4):
            _fill_line(square, line)


def _fill_line(square: int, line: int) -> None:
    rays = _rays(square, line)
    # A piece on the last square of a ray blocks nothing.
    blockings: list[u64] = [0]
    for ray in rays:
        for target in ray[:-1]:
            blockings.extend([blocking | bit(target) for blocking in blockings])
    _BLOCKERS[square * 4 + line] = blockings[-1]
    for blocking in blockings:
        reach: u64 = 0
        for ray in rays:
            for target in ray:
                reach |= bit(target)
                if blocking & bit(target):
                    break
        gathered = (blocking >> u64(square & 7)) * _GATHERS_RANKS if line == _FILE else blocking * _GATHERS_FILES
        _SLIDES[_slot(square * 4 + line, gathered)] = reach


_NEAR: Final = (-2, -1, 0, 1, 2)
_AROUND: Final = vec[u64](jump_table([(x, y) for x in _NEAR for y in _NEAR if max(abs(x), abs(y)) == 1]))
_LEAPS: Final = vec[u64](jump_table([(x, y) for x in _NEAR for y in _NEAR if abs(x * y) == 2]))
_PAWN_DIAGONALS: Final = vec[u64](jump_table([(-1, 1), (1, 1)]) + jump_table([(-1, -1), (1, -1)]))
_DISTANCES: Final = vec[u8]([0] * (64 * 64))
_BLOCKERS: Final = vec[u64]([0] * (64 * 4))
_SLIDES: Final = vec[u64]([0] * (64 * 4 * 64))
_fill_tables()
