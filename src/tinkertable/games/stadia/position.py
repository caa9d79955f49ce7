# tinkertable: compiled
"""Where everything stands. The rules are in the subclasses, where a variant can override them."""

from __future__ import annotations

from typing import Any, Final, Self, final

from librt.strings import BytesWriter, write_i16_le, write_u64_le
from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr, u64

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

#: Where they begin in `_numbers`. A team has two places for each element, in the order picked.
_TEAMS: Final[i64] = 64
_REVIVALS: Final[i64] = _TEAMS + 4 * ELEMENT_COUNT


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
        # The board, the teams and the revivals share a vec, since a search spends more on allocating than on copying.
        self._numbers = vec[i16]([-1] * (64 + 4 * ELEMENT_COUNT) + [WAITING, WAITING])
        self._by_element = vec[u64]([0] * ELEMENT_COUNT)
        self._first_side: u64 = 0
        self._second_side: u64 = 0

    @final
    def member(self, side: i64, element: i64, place: i64) -> i64:
        """The side's first (0) or second (1) figure of an element, alive or dead, or NONE."""
        index = _TEAMS + (side * ELEMENT_COUNT + element) * 2 + place
        return i64(self._numbers[index])

    @final
    def enlist(self, side: i64, figure: i64) -> None:
        element = self.rules.elements[figure]
        place = 0 if self.member(side, element, 0) == NONE else 1
        self._numbers[_TEAMS + (side * ELEMENT_COUNT + element) * 2 + place] = i16(figure)

    @final
    def team_of(self, side: i64) -> list[int]:
        first = _TEAMS + 2 * side * ELEMENT_COUNT
        return [int(figure) for figure in self._numbers[first : first + 2 * ELEMENT_COUNT] if figure != -1]

    @final
    def owner_of(self, figure: i64) -> i64:
        element = self.rules.elements[figure]
        for side in range(i64(2)):
            if self.member(side, element, 0) == figure or self.member(side, element, 1) == figure:
                return side
        return NONE

    @final
    def figure_at(self, square: i64) -> i64:
        return i64(self._numbers[square])

    @final
    def side_at(self, square: i64) -> i64:
        return i64(self._second_side >> u64(square & 63) & 1)

    @final
    def element_at(self, square: i64) -> i64:
        figure = self.figure_at(square)
        return self.rules.elements[figure]

    @final
    def figures(self, side: i64) -> u64:
        return self._second_side if side else self._first_side

    @final
    def squares_of(self, side: i64, element: i64) -> u64:
        return self._by_element[element] & self.figures(side)

    @final
    def revival(self, side: i64) -> i64:
        index = _REVIVALS + side
        return i64(self._numbers[index])

    @final
    def set_revival(self, side: i64, standing: i64) -> None:
        self._numbers[_REVIVALS + side] = i16(standing)

    @final
    def place(self, square: i64, side: i64, figure: i64) -> None:
        self._numbers[square] = i16(figure)
        self._by_element[self.rules.elements[figure]] |= bit(square)
        if side:
            self._second_side |= bit(square)
        else:
            self._first_side |= bit(square)

    @final
    def lift(self, square: i64) -> i64:
        figure, others = self.figure_at(square), ~bit(square)
        self._by_element[self.rules.elements[figure]] &= others
        self._first_side &= others
        self._second_side &= others
        self._numbers[square] = -1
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
        twin._numbers = self._numbers[:]
        twin._by_element = self._by_element[:]
        twin._first_side = self._first_side
        twin._second_side = self._second_side

    def _write_key(self, key: BytesWriter) -> None:
        picker = self.first_picker if self.phase < MOVE_ROLL_OFF else NONE
        for number in (self.phase, self.mover, picker, self.face, self.spent, self.quiet_turns):
            write_i16_le(key, i16(number))
        write_i16_le(key, i16(self.attacker_square * 64 + self.battle_square))
        write_i16_le(key, i16(self.revival(0) * 8 + self.revival(1) * 2 + (1 if self.just_passed else 0)))
        for index in range(_TEAMS, _REVIVALS):
            write_i16_le(key, self._numbers[index])
        squares = self.figures(0) | self.figures(1)
        write_u64_le(key, squares)
        while squares:
            write_i16_le(key, self._numbers[lowest(squares)])
            squares &= squares - 1
