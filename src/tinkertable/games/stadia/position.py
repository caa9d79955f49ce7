# tinkertable: compiled
"""Where everything stands. The rules are in the subclasses."""

from __future__ import annotations

from typing import Any, Final, Self

from librt.strings import BytesWriter, write_i16_le, write_u64_le
from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr, u8, u64

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE, State
from tinkertable.games.common.squares import bit, lowest
from tinkertable.games.stadia.elements import ELEMENT_COUNT
from tinkertable.games.stadia.rulebook import Rulebook

# The phases, in order.
PICK_ROLL_OFF: Final = 0
DRAFT: Final = 1
ARRANGING: Final = 2
MOVE_ROLL_OFF: Final = 3
TURN: Final = 4
BATTLE: Final = 5
PHASE_NAMES: Final = ("roll-off to pick", "draft", "arranging", "roll-off to move", "turn", "battle")

# How a side's revival stands.
WAITING: Final = 0
READY_TO_USE: Final = 1
USED: Final = 2
LOST_FOR_GOOD: Final = 3
REVIVAL_NAMES: Final = ("waiting", "ready", "used", "lost")


@mypyc_attr(allow_interpreted_subclasses=True)
class Position(State):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.rules: Rulebook = game.rules
        self.actor = CHANCE
        self.phase: i64 = PICK_ROLL_OFF
        #: Whose pick, arranging or turn it is. In a battle, the attacker.
        self.mover: i64 = 0
        self.first_picker: i64 = NONE
        self.first_mover: i64 = NONE
        #: The die on the table: seat 0's in a roll-off, or the battle's. 0 before it is rolled.
        self.face: i64 = 0
        #: While arranging, a bit for each element swapped. In a battle, one for each side that has sacrificed.
        self.spent: i64 = 0
        #: The attacker stays on its own square until the battle is over.
        self.attacker_square: i64 = NONE
        self.battle_square: i64 = NONE
        self.quiet_turns: i64 = 0
        #: Turns since the last battle. No rule reads it: bots use it to break a stand-off.
        self.lull: i64 = 0
        self.just_passed = False
        # Two places for each element of each side, in the order picked.
        self._teams = vec[i16]([-1] * (4 * ELEMENT_COUNT))
        self._board = vec[i16]([-1] * 64)
        # The squares of each element, and then of each side.
        self._sets = vec[u64]([0] * (ELEMENT_COUNT + 2))
        self._revivals = vec[u8]([WAITING, WAITING])

    def member(self, side: i64, element: i64, place: i64) -> i64:
        """The side's first (0) or second (1) figure of an element, alive or dead, or NONE."""
        return i64(self._teams[(side * ELEMENT_COUNT + element) * 2 + place])

    def enlist(self, side: i64, figure: i64) -> None:
        element = self.rules.elements[figure]
        place = 0 if self.member(side, element, 0) == NONE else 1
        self._teams[(side * ELEMENT_COUNT + element) * 2 + place] = i16(figure)

    def team_of(self, side: i64) -> list[int]:
        members = [int(self.member(side, element, place)) for element in range(ELEMENT_COUNT) for place in (0, 1)]
        return [figure for figure in members if figure != NONE]

    def owner_of(self, figure: i64) -> i64:
        element = self.rules.elements[figure]
        for side in range(i64(2)):
            if self.member(side, element, 0) == figure or self.member(side, element, 1) == figure:
                return side
        return NONE

    def figure_at(self, square: i64) -> i64:
        return i64(self._board[square])

    def side_at(self, square: i64) -> i64:
        return 1 if self._sets[ELEMENT_COUNT + 1] & bit(square) else 0

    def element_at(self, square: i64) -> i64:
        return self.rules.elements[self.figure_at(square)]

    def figures(self, side: i64) -> u64:
        return self._sets[ELEMENT_COUNT + side]

    def squares_of(self, side: i64, element: i64) -> u64:
        return self._sets[ELEMENT_COUNT + side] & self._sets[element]

    def revival(self, side: i64) -> i64:
        return i64(self._revivals[side])

    def set_revival(self, side: i64, standing: i64) -> None:
        self._revivals[side] = u8(standing)

    def place(self, square: i64, side: i64, figure: i64) -> None:
        self._board[square] = i16(figure)
        self._sets[self.rules.elements[figure]] |= bit(square)
        self._sets[ELEMENT_COUNT + side] |= bit(square)

    def lift(self, square: i64) -> i64:
        figure = self.figure_at(square)
        self._sets[self.rules.elements[figure]] &= ~bit(square)
        self._sets[ELEMENT_COUNT + self.side_at(square)] &= ~bit(square)
        self._board[square] = -1
        return figure

    def _copy_to(self, twin: Self) -> None:
        super()._copy_to(twin)
        twin.rules = self.rules
        twin.phase = self.phase
        twin.mover = self.mover
        twin.first_picker = self.first_picker
        twin.first_mover = self.first_mover
        twin.face = self.face
        twin.spent = self.spent
        twin.attacker_square = self.attacker_square
        twin.battle_square = self.battle_square
        twin.quiet_turns = self.quiet_turns
        twin.lull = self.lull
        twin.just_passed = self.just_passed
        twin._teams = self._teams[:]
        twin._board = self._board[:]
        twin._sets = self._sets[:]
        twin._revivals = self._revivals[:]

    def _write_key(self, key: BytesWriter) -> None:
        picker = self.first_picker if self.phase < MOVE_ROLL_OFF else NONE
        for number in (self.phase, self.mover, picker, self.face, self.spent, self.quiet_turns):
            write_i16_le(key, i16(number))
        write_i16_le(key, i16(self.attacker_square * 64 + self.battle_square))
        write_i16_le(key, i16(self.revival(0) * 8 + self.revival(1) * 2 + (1 if self.just_passed else 0)))
        for member in self._teams:
            write_i16_le(key, member)
        squares = self.figures(0) | self.figures(1)
        write_u64_le(key, squares)
        while squares:
            write_i16_le(key, self._board[lowest(squares)])
            squares &= squares - 1
