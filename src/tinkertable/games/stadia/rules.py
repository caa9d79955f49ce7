# tinkertable: compiled
"""The rules of Skyland Stadia from the first turn on. Each is a method, so that a variant can override it."""

from typing import Any, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.common.actions import origin_of, target_of, with_moves
from tinkertable.games.common.squares import bit, lowest
from tinkertable.games.stadia import events, notation, refusals, views
from tinkertable.games.stadia.actions import (
    PASS,
    READY,
    ROLL,
    SACRIFICE,
    SWAP,
    figure_of,
    name_of,
    revival_square,
    revive,
)
from tinkertable.games.stadia.elements import FACES, MAGIC, UNDEAD
from tinkertable.games.stadia.figures import Figures
from tinkertable.games.stadia.position import ARRANGING, BATTLE, DRAFT, TURN, USED


@mypyc_attr(allow_interpreted_subclasses=True)
class StadiaState(Figures):
    # Listing the actions

    def _actions(self) -> vec[i64]:
        actions = vec[i64](capacity=56)
        actor = self.actor
        if actor is None:
            return actions
        if actor == CHANCE:
            for face in range(i64(1), FACES + 1):
                actions = append(actions, ROLL + face)
            return actions
        if self.phase == TURN:
            actions = self._add_revivals(self._add_moves(actions))
            return actions if len(actions) else append(actions, PASS)
        if self.phase == BATTLE:
            return self._add_sacrifices(actions, actor)
        return self._add_picks(actions) if self.phase == DRAFT else self._add_swaps(actions)

    @final
    def _add_moves(self, actions: vec[i64]) -> vec[i64]:
        movers = self.figures(self.mover)
        while movers:
            origin = lowest(movers)
            movers &= movers - 1
            actions = with_moves(actions, origin, self.reach(origin))
        return actions

    @final
    def _add_revivals(self, actions: vec[i64]) -> vec[i64]:
        squares = self.revival_squares(self.mover)
        while squares:
            for place in range(i64(2)):
                figure = self.member(self.mover, UNDEAD, place)
                if figure != NONE:
                    actions = append(actions, revive(figure, lowest(squares)))
            squares &= squares - 1
        return actions

    @final
    def _add_sacrifices(self, actions: vec[i64], side: i64) -> vec[i64]:
        others = self.figures(side) & ~bit(self.fighter_square(side))
        while others:
            actions = append(actions, SACRIFICE + lowest(others))
            others &= others - 1
        return append(actions, PASS)

    # Carrying one out

    def apply(self, action: int) -> None:
        packed, actor = i64(action), self.actor
        assert actor is not None
        if self.phase == TURN:
            self.take_turn(packed)
        elif self.phase == BATTLE:
            if actor == CHANCE:
                self.roll_for_battle(packed - ROLL)
            else:
                self.answer_offer(actor, NONE if packed == PASS else packed - SACRIFICE)
        elif self.phase == DRAFT:
            self.pick_figure(figure_of(packed))
        elif self.phase != ARRANGING:
            self.roll_off(packed - ROLL)
        elif packed == READY:
            self.ready()
        else:
            self.swap(packed - SWAP)

    def take_turn(self, action: i64) -> None:
        passed_before = self.just_passed
        self.just_passed = action == PASS
        self.lull += 1
        if self.rules.quiet_limit:
            self.quiet_turns += 1
        if action == PASS:
            self.emit(events.NO_ACTION, self.mover)
        elif action > PASS:
            self.revive_figure(figure_of(action), revival_square(action))
        elif self.figure_at(target_of(action)) == NONE:
            self.move(origin_of(action), target_of(action))
        else:
            self.begin_battle(origin_of(action), target_of(action))
            return
        self.end_turn()
        if passed_before and self.just_passed:
            self.finish((), "nobody can move")

    def move(self, origin: i64, target: i64) -> None:
        figure = self.lift(origin)
        self.place(target, self.mover, figure)
        self.emit(events.MOVE, self.mover, figure, target, origin=origin)

    def revive_figure(self, figure: i64, square: i64) -> None:
        self.place(square, self.mover, figure)
        self.set_revival(self.mover, USED)
        self.emit(events.REVIVAL, self.mover, figure, square)

    def begin_battle(self, origin: i64, target: i64) -> None:
        self.phase, self.actor, self.lull = BATTLE, CHANCE, 0
        self.attacker_square, self.battle_square = origin, target
        attacker, defender = self.figure_at(origin), self.figure_at(target)
        self.emit(events.ATTACK, self.mover, attacker, target, origin=origin, detail=defender)
        if self.element_bonus(attacker, defender, 1):
            self.emit(events.ADVANTAGE, self.mover, attacker, detail=defender)
        if self.element_bonus(defender, attacker, 1):
            self.emit(events.ADVANTAGE, 1 - self.mover, defender, detail=attacker)

    def roll_for_battle(self, face: i64) -> None:
        self.face = face
        self.emit(events.DIE, self.mover, place=self.battle_square, amount=face)
        self._report_totals()
        if not self.offer_sacrifice(self.mover) and not self.offer_sacrifice(1 - self.mover):
            self.decide_battle()

    def offer_sacrifice(self, side: i64) -> bool:
        if self.has_sacrificed(side) or not self.can_sacrifice(self.fighter_square(side)):
            return False
        self.actor = side
        return True

    def answer_offer(self, side: i64, square: i64) -> None:
        """The attacker is asked first, and the defender whatever the answer."""
        if square == NONE:
            self.emit(events.NO_SACRIFICE, side)
        else:
            self.spent |= i64(1) << side
            self.remove(square, events.SACRIFICE)
        self._report_totals()
        if side != self.mover or not self.offer_sacrifice(1 - side):
            self.decide_battle()

    def decide_battle(self) -> None:
        origin, target = self.attacker_square, self.battle_square
        margin = self.standing_margin(self.face)
        self.face = 0
        if margin:
            winner = origin if margin > 0 else target
            self.emit(events.WON, self.side_at(winner), self.figure_at(winner), winner)
            self.remove(origin + target - winner, events.LOST)
            if margin > 0:
                self.move(origin, target)
        elif self.every_face_ties():
            self.emit(events.STAND_OFF, self.mover, self.figure_at(origin), origin)
        else:
            self.emit(events.TIE, self.mover)
            self.actor = CHANCE
            return
        self.phase, self.spent = TURN, 0
        self.attacker_square, self.battle_square = NONE, NONE
        self.end_turn()

    def every_face_ties(self) -> bool:
        return not any(self.standing_margin(face) for face in range(1, FACES + 1))

    def remove(self, square: i64, event: i64) -> None:
        side = self.side_at(square)
        self.emit(event, side, self.lift(square), square)
        self.quiet_turns = 0
        self.settle_revival(side)

    def end_turn(self) -> None:
        self.mover = 1 - self.mover
        self.begin_turn()

    def begin_turn(self) -> None:
        """Hands the turn to the mover, unless the game has ended."""
        self.actor = self.mover
        if not self.squares_of(0, MAGIC) or not self.squares_of(1, MAGIC):
            self.finish((0 if self.squares_of(0, MAGIC) else 1,), "all Magic figures killed")
        elif 0 < self.rules.quiet_limit <= self.quiet_turns:
            self.finish((), "too long without a death")

    @final
    def _report_totals(self) -> None:
        if self.listener is None:
            return
        for order in range(i64(2)):
            side = self.mover ^ order
            figure, foe = self.figure_at(self.fighter_square(side)), self.figure_at(self.fighter_square(1 - side))
            face, sacrificed = self.face, self.has_sacrificed(side)
            self.emit(events.TOTAL, side, figure, amount=self.total(figure, foe, face, sacrificed), detail=face)
            self.emit(events.ELEMENT_BONUS, side, figure, amount=self.element_bonus(figure, foe, face))
            if sacrificed:
                self.emit(events.SACRIFICE_BONUS, side, figure, amount=self.sacrifice_bonus(face))

    # Names, views and written positions

    def action_name(self, action: int) -> str:
        return name_of(action, self.rules.names)

    def why_not(self, name: str) -> str:
        return refusals.why_not(self, name)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        return views.view_of(self)

    def labels(self, seat: int) -> list[tuple[str, str]]:
        labels = [("Turn order", "The first mover" if seat == self.first_mover else "The second mover")]
        if self.first_picker != NONE:
            labels.append(("Draft order", "The first picker" if seat == self.first_picker else "The second picker"))
        return labels + [("Figure drafted", self.rules.names[figure]) for figure in self.team_of(seat)]

    def position(self) -> str:
        return notation.write(self)

    def set_up(self, position: str) -> None:
        notation.read(self, position)
        self.begin_turn()
