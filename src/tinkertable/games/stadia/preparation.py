# tinkertable: compiled
"""The rules up to the first turn: the roll-offs, the draft, the set-up and arranging."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.common.squares import lowest
from tinkertable.games.stadia import events
from tinkertable.games.stadia.actions import READY, SWAP, pick
from tinkertable.games.stadia.elements import ELEMENT_COUNT
from tinkertable.games.stadia.position import ARRANGING, DRAFT, MOVE_ROLL_OFF, PICK_ROLL_OFF, TURN, Position


@mypyc_attr(allow_interpreted_subclasses=True)
class Preparation(Position):
    def roll_off(self, face: i64) -> None:
        """Seat 0 rolls, then seat 1, and both again on a tie."""
        earlier = self.face
        self.emit(events.ROLL_OFF, 1 if earlier else 0, amount=face, detail=earlier)
        self.face = i64(0) if earlier else face
        if not earlier or earlier == face:
            return
        self.mover = 0 if earlier > face else 1
        self.actor = self.mover
        if self.phase == PICK_ROLL_OFF:
            self.phase, self.first_picker = DRAFT, self.mover
            self.emit(events.FIRST_PICK, self.mover)
        else:
            self.phase, self.first_mover = TURN, self.mover
            self.emit(events.FIRST_MOVE, self.mover)

    def needs(self, side: i64, element: i64) -> bool:
        return self.member(side, element, self.rules.of_each - 1) == NONE

    def pick_refusal(self, side: i64, figure: i64) -> str:
        """Why not, as a template that `refusals` fills in, or "" if it may be picked."""
        if self.owner_of(figure) != NONE:
            return "{name} is on {owner}'s team already."
        return "" if self.needs(side, self.rules.elements[figure]) else "Your team has its {share} already."

    def can_pick(self, side: i64, figure: i64) -> bool:
        return not self.pick_refusal(side, figure)

    def pick_figure(self, figure: i64) -> None:
        self.enlist(self.mover, figure)
        self.emit(events.PICK, self.mover, figure)
        if not self.rules.snake_draft or self._picked(self.mover) > self._picked(1 - self.mover):
            self.mover = 1 - self.mover
        self.actor = self.mover
        for element in range(i64(ELEMENT_COUNT)):
            if self.needs(self.mover, element):
                return
        self.set_up_figures()
        if self.rules.is_big:
            self.phase = ARRANGING
        else:
            self.begin_second_roll_off()

    def set_up_figures(self) -> None:
        """File by file from the owner's left, so that the one picked first stands further left."""
        for side in range(i64(2)):
            for file in range(i64(8)):
                for square in range(file, len(self.rules.set_up), 8):
                    element = self.rules.set_up[square]
                    figure = self.member(side, element, 1 if self.squares_of(side, element) else 0)
                    self.place(63 - square if side else square, side, figure)

    def swap(self, element: i64) -> None:
        both = self.squares_of(self.mover, element)
        one, other = lowest(both), lowest(both & (both - 1))
        figure = self.lift(one)
        self.place(one, self.mover, self.lift(other))
        self.place(other, self.mover, figure)
        self.spent |= i64(1) << element
        self.emit(events.SWAP, self.mover, element, one, origin=other)

    def ready(self) -> None:
        self.emit(events.READY, self.mover)
        self.spent = 0
        self.mover = 1 - self.mover
        self.actor = self.mover
        if self.mover == self.first_picker:
            self.begin_second_roll_off()

    def begin_second_roll_off(self) -> None:
        self.phase, self.mover, self.actor = MOVE_ROLL_OFF, 0, CHANCE

    @final
    def _picked(self, side: i64) -> int:
        return len(self.team_of(side))

    @final
    def _add_picks(self, actions: vec[i64]) -> vec[i64]:
        for figure in range(i64(len(self.rules.elements))):
            if self.can_pick(self.mover, figure):
                actions = append(actions, pick(figure))
        return actions

    @final
    def _add_swaps(self, actions: vec[i64]) -> vec[i64]:
        for element in range(i64(ELEMENT_COUNT)):
            if not self.spent >> element & 1:
                actions = append(actions, SWAP + element)
        return append(actions, READY)
