# tinkertable: compiled
"""Where everything stands. The rules are in the subclasses."""

from __future__ import annotations

from typing import Any, Self

from librt.strings import BytesWriter, write_i16_le, write_i32_le, write_u64_le
from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr, u8, u64

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import State
from tinkertable.games.chessrpg.pieces import BLACK, EMPTY, KIND_COUNT, WHITE
from tinkertable.games.chessrpg.rulebook import Rulebook
from tinkertable.games.common.squares import bit, lowest


@mypyc_attr(allow_interpreted_subclasses=True)
class Position(State):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.rules: Rulebook = game.rules
        self.clear()

    def clear(self) -> None:
        self._kinds = vec[u8]([EMPTY] * 64)
        self._health = vec[u8]([0] * 64)
        # The squares of each kind, and then of each side.
        self._sets = vec[u64]([0] * (KIND_COUNT + 2))
        self._dead = vec[u8]([0] * (2 * KIND_COUNT))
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

    def kind_at(self, square: i64) -> i64:
        return i64(self._kinds[square])

    def side_at(self, square: i64) -> i64:
        return BLACK if self._sets[KIND_COUNT + BLACK] & bit(square) else WHITE

    def health_at(self, square: i64) -> i64:
        return i64(self._health[square])

    def pieces(self, side: i64) -> u64:
        return self._sets[KIND_COUNT + side]

    def squares_of(self, side: i64, kind: i64) -> u64:
        return self._sets[KIND_COUNT + side] & self._sets[kind]

    def occupied(self) -> u64:
        return self._sets[KIND_COUNT + WHITE] | self._sets[KIND_COUNT + BLACK]

    def dead(self, side: i64, kind: i64) -> i64:
        return i64(self._dead[side * KIND_COUNT + kind])

    def add_dead(self, side: i64, kind: i64, change: i64) -> None:
        self._dead[side * KIND_COUNT + kind] = u8(self.dead(side, kind) + change)

    def set_health(self, square: i64, health: i64) -> None:
        self._health[square] = u8(health)

    def place(self, square: i64, side: i64, kind: i64, health: i64) -> None:
        self._kinds[square] = u8(kind)
        self._health[square] = u8(health)
        self._sets[kind] |= bit(square)
        self._sets[KIND_COUNT + side] |= bit(square)

    def lift(self, square: i64) -> None:
        self._sets[self.kind_at(square)] &= ~bit(square)
        self._sets[KIND_COUNT + self.side_at(square)] &= ~bit(square)
        self._kinds[square] = EMPTY
        self._health[square] = 0
        self.unmoved &= ~bit(square)

    def _copy_to(self, twin: Self) -> None:
        super()._copy_to(twin)
        twin.rules = self.rules
        twin._kinds = self._kinds[:]
        twin._health = self._health[:]
        twin._sets = self._sets[:]
        twin._dead = self._dead[:]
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
            key.append(self._kinds[square])
            key.append(self._health[square])
        for dead in self._dead:
            key.append(dead)
        key.append(int(self.double_stepper) + 1)
        key.append(int(self.mover) + (2 if self.just_passed else 0))
        write_i32_le(key, i32(self.pending_attack))
        write_i16_le(key, int(self.quiet_turns))
