# tinkertable: compiled
"""Where everything stands. The rules are in the subclasses, where a variant can override them."""

from __future__ import annotations

from typing import Any, Final, Self, final

from librt.strings import BytesWriter, write_i16_le, write_i32_le, write_u64_le
from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr, u8, u64

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import State
from tinkertable.games.chessrpg.pieces import BLACK, EMPTY, KIND_COUNT, WHITE
from tinkertable.games.chessrpg.rulebook import Rulebook
from tinkertable.games.common.squares import bit, lowest

#: Where they begin in `_bytes`.
_HEALTH: Final[i64] = 64
_DEAD: Final[i64] = 128


@mypyc_attr(allow_interpreted_subclasses=True)
class Position(State):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.rules: Rulebook = game.rules
        self.clear()

    def clear(self) -> None:
        # The kinds, the health and the dead share a vec, since a search spends more on allocating than on copying.
        self._bytes = vec[u8]([EMPTY] * 64 + [0] * (64 + 2 * KIND_COUNT))
        self._by_kind = vec[u64]([0] * KIND_COUNT)
        self._white: u64 = 0
        self._black: u64 = 0
        #: Whose turn it is. While the defender decides on a shield, that is still the attacker.
        self.mover: i64 = WHITE
        #: The kings and rooks that may still castle.
        self.unmoved: u64 = 0
        #: The pawn that stepped two squares on the last turn.
        self.double_stepper: i64 = NONE
        #: The attack that waits for the defender's answer.
        self.pending_attack: i64 = NONE
        self.quiet_turns: i64 = 0
        self.just_passed = False

    @final
    def kind_at(self, square: i64) -> i64:
        return i64(self._bytes[square])

    @final
    def side_at(self, square: i64) -> i64:
        return i64(self._black >> u64(square & 63) & 1)

    @final
    def health_at(self, square: i64) -> i64:
        index = _HEALTH + square
        return i64(self._bytes[index])

    @final
    def pieces(self, side: i64) -> u64:
        return self._black if side == BLACK else self._white

    @final
    def squares_of(self, side: i64, kind: i64) -> u64:
        return self._by_kind[kind] & self.pieces(side)

    @final
    def occupied(self) -> u64:
        return self._white | self._black

    @final
    def dead(self, side: i64, kind: i64) -> i64:
        index = _DEAD + side * KIND_COUNT + kind
        return i64(self._bytes[index])

    @final
    def add_dead(self, side: i64, kind: i64, change: i64) -> None:
        self._bytes[_DEAD + side * KIND_COUNT + kind] = u8(self.dead(side, kind) + change)

    @final
    def set_health(self, square: i64, health: i64) -> None:
        self._bytes[_HEALTH + square] = u8(health)

    @final
    def place(self, square: i64, side: i64, kind: i64, health: i64) -> None:
        self._bytes[square] = u8(kind)
        self.set_health(square, health)
        self._by_kind[kind] |= bit(square)
        if side == BLACK:
            self._black |= bit(square)
        else:
            self._white |= bit(square)

    @final
    def lift(self, square: i64) -> None:
        others = ~bit(square)
        self._by_kind[self.kind_at(square)] &= others
        self._white &= others
        self._black &= others
        self._bytes[square] = EMPTY
        self.set_health(square, 0)
        self.unmoved &= others

    def _copy_to(self, twin: Self) -> None:
        super()._copy_to(twin)
        twin.rules = self.rules
        twin._bytes = self._bytes[:]
        twin._by_kind = self._by_kind[:]
        twin._white = self._white
        twin._black = self._black
        twin.mover = self.mover
        twin.unmoved = self.unmoved
        twin.double_stepper = self.double_stepper
        twin.pending_attack = self.pending_attack
        twin.quiet_turns = self.quiet_turns
        twin.just_passed = self.just_passed

    def _write_key(self, key: BytesWriter) -> None:
        write_u64_le(key, self.pieces(WHITE))
        write_u64_le(key, self.pieces(BLACK))
        write_u64_le(key, self.unmoved)
        squares = self.occupied()
        while squares:
            square = lowest(squares)
            squares &= squares - 1
            key.append(self._bytes[square])
            key.append(self._bytes[_HEALTH + square])
        for index in range(_DEAD, len(self._bytes)):
            key.append(self._bytes[index])
        key.append(int(self.double_stepper) + 1)
        key.append(int(self.mover) + (2 if self.just_passed else 0))
        write_i32_le(key, i32(self.pending_attack))
        write_i16_le(key, int(self.quiet_turns))
