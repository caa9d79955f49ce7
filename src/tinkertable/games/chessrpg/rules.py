# tinkertable: compiled
"""A turn of ChessRPG: its legal actions, and what each does. It builds on `abilities` and `moves`."""

from __future__ import annotations

from typing import Any, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr, u64

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import actions_of
from tinkertable.games.chessrpg import events, notation, refusals, views
from tinkertable.games.chessrpg.actions import PASS, PASS_FORM, PLAIN_FORM, SHIELD_FORM, SWAP_FORM, name_of
from tinkertable.games.chessrpg.board import around, castling_rook, knight_reach
from tinkertable.games.chessrpg.moves import Moves
from tinkertable.games.chessrpg.pieces import BACK_RANK, BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE
from tinkertable.games.common.actions import form_of, origin_of, pack_squares, target_of, with_moves
from tinkertable.games.common.squares import NO_SQUARES, bit, lowest


@mypyc_attr(allow_interpreted_subclasses=True)
class ChessRPGState(Moves):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        for file, kind in enumerate(BACK_RANK):
            self.bring_in(file, WHITE, kind)
            self.bring_in(8 + file, WHITE, PAWN)
            self.bring_in(48 + file, BLACK, PAWN)
            self.bring_in(56 + file, BLACK, kind)
            if kind in (ROOK, KING):
                self.unmoved |= bit(file) | bit(56 + file)

    # Listing the actions

    def _actions(self) -> vec[i64]:
        actions = vec[i64](capacity=56)
        if self.actor is None:
            return actions
        if self.pending_attack == NONE:
            actions = self._add_swaps(self._add_castling(self._add_moves(actions)))
            return actions if len(actions) else append(actions, PASS)
        pawns = self.shields_for(self.victim_of(origin_of(self.pending_attack), target_of(self.pending_attack)))
        while pawns:
            actions = append(actions, pack_squares(SHIELD_FORM, 0, lowest(pawns)))
            pawns &= pawns - 1
        return append(actions, PASS)

    @final
    def _add_moves(self, actions: vec[i64]) -> vec[i64]:
        side = self.mover
        lent, guarded = self.knight_lent_squares(side), self.guarded_squares(1 - side)
        closed = self.pieces(side) | guarded
        en_passant = self.double_stepper != NONE and not guarded & bit(self.double_stepper)
        pawns, last_rank = self.squares_of(side, PAWN), self.promotion_rank(side)
        movers = self.pieces(side) & ~self.frozen_squares(side)
        while movers:
            origin = lowest(movers)
            movers &= movers - 1
            targets = self.chess_reach(origin)
            if lent & bit(origin):
                targets |= knight_reach(origin)
            if en_passant:
                targets |= self.en_passant_square(origin)
            targets &= ~closed
            if targets & last_rank and pawns & bit(origin):
                actions = self._add_promotions(actions, origin, targets)
            else:
                actions = with_moves(actions, origin, targets)
        return actions

    @final
    def _add_promotions(self, actions: vec[i64], origin: i64, targets: u64) -> vec[i64]:
        while targets:
            target = lowest(targets)
            targets &= targets - 1
            if self.promotion_rank(self.mover) & bit(target) and self.would_arrive(origin, target):
                for kind in range(i64(QUEEN), PAWN, -1):
                    actions = append(actions, pack_squares(kind, origin, target))
            else:
                actions = append(actions, pack_squares(PLAIN_FORM, origin, target))
        return actions

    @final
    def _add_castling(self, actions: vec[i64]) -> vec[i64]:
        king: i64 = 4 + 56 * self.mover
        if self.can_castle(king, king + 3):
            actions = append(actions, pack_squares(PLAIN_FORM, king, king + 2))
        if self.can_castle(king, king - 4):
            actions = append(actions, pack_squares(PLAIN_FORM, king, king - 2))
        return actions

    @final
    def _add_swaps(self, actions: vec[i64]) -> vec[i64]:
        bishops = self.swapping_bishops(self.mover)
        while bishops:
            square = lowest(bishops)
            bishops &= bishops - 1
            for kind in range(i64(QUEEN), PAWN - 1, -1):
                if self.dead(self.mover, kind) and not self.comeback_refusal(self.mover, kind, square):
                    actions = append(actions, pack_squares(SWAP_FORM, kind, square))
        return actions

    # Carrying one out

    def apply(self, action: int) -> None:
        packed = i64(action)
        form = form_of(packed)
        if self.pending_attack != NONE:
            self.resolve_attack(self.pending_attack, target_of(packed) if form == SHIELD_FORM else NONE)
            return
        if self.listener is not None:
            self._report_passive_abilities()
        if self.rules.quiet_limit:
            self.quiet_turns += 1
        if form == PASS_FORM:
            self.pass_turn()
        elif form == SWAP_FORM:
            self.swap(target_of(packed), origin_of(packed))
        else:
            self.move_or_attack(packed)

    def move_or_attack(self, action: i64) -> None:
        side, origin, target = self.mover, origin_of(action), target_of(action)
        kind, victim = self.kind_at(origin), self.victim_of(origin, target)
        if kind != KNIGHT and knight_reach(origin) & bit(target):
            self.emit(events.LEAP, side, kind, target)
        if victim == NONE:
            self.arrive(action)
            stepped_two = kind == PAWN and (target - origin == 16 or origin - target == 16)
            self.end_turn(target if stepped_two and self.rules.en_passant else NONE)
            return
        self.emit(events.ATTACK, side, kind, victim, origin=origin, detail=self.kind_at(victim))
        if self.shields_for(victim):
            self.pending_attack = action
            self.actor = 1 - side
        else:
            self.resolve_attack(action, NONE)

    def resolve_attack(self, attack: i64, shield: i64) -> None:
        """The attacker moves only if its own victim dies."""
        origin = origin_of(attack)
        victim = self.victim_of(origin, target_of(attack))
        self.pending_attack = NONE
        if shield != NONE:
            self.emit(events.SHIELD, 1 - self.mover, PAWN, shield, origin=victim, detail=self.kind_at(victim))
            self.hit(origin, shield)
        elif self.hit(origin, victim):
            self.arrive(attack)
        self.end_turn(NONE)

    def hit(self, attacker: i64, victim: i64) -> bool:
        """Deals the damage, and tells whether it killed."""
        side, kind, damage = self.side_at(victim), self.kind_at(victim), self.damage(attacker, victim)
        left = self.health_at(victim) - damage
        if left > 0:
            self.set_health(victim, left)
            self.emit(events.WOUND, side, kind, victim, damage, attacker, left)
            return False
        self.lift(victim)
        self.add_dead(side, kind, 1)
        self.quiet_turns = 0
        self.emit(events.DEATH, side, kind, victim, damage, attacker)
        return True

    def arrive(self, action: i64) -> None:
        origin, target, promotion = origin_of(action), target_of(action), form_of(action)
        castles = self.kind_at(origin) == KING and (target - origin == 2 or origin - target == 2)
        if castles:
            self.emit(events.CASTLING, self.mover, KING, target, origin=origin)
        self.move(origin, target)
        if castles:
            self.move(castling_rook(origin, target), (origin + target) >> 1)
        if promotion != PLAIN_FORM:
            self.lift(target)
            self.bring_in(target, self.mover, promotion)
            self.emit(events.PROMOTION, self.mover, promotion, target)

    def move(self, origin: i64, target: i64) -> None:
        kind, health = self.kind_at(origin), self.health_at(origin)
        self.lift(origin)
        self.place(target, self.mover, kind, health)
        self.emit(events.MOVE, self.mover, kind, target, origin=origin)

    def bring_in(self, square: i64, side: i64, kind: i64) -> None:
        self.place(square, side, kind, self.full_health(kind))

    def swap(self, square: i64, kind: i64) -> None:
        self.lift(square)
        self.add_dead(self.mover, BISHOP, 1)
        self.add_dead(self.mover, kind, -1)
        self.bring_in(square, self.mover, kind)
        self.emit(events.SWAP, self.mover, kind, square)
        self.end_turn(NONE)

    def pass_turn(self) -> None:
        self.emit(events.NO_ACTION, self.mover)
        if self.just_passed:
            self.finish((), "both players passed")
            return
        self.end_turn(NONE)
        self.just_passed = True

    def end_turn(self, double_stepper: i64) -> None:
        self.double_stepper = double_stepper
        self.just_passed = False
        self.mover = 1 - self.mover
        self.begin_turn()

    def begin_turn(self) -> None:
        """Hands the turn to the mover, unless the game has ended."""
        side = self.mover
        self.actor = side
        if not self.squares_of(side, KING):
            self.finish((1 - side,), "king taken")
        elif not self.rules.no_action_passes and actions_of(self)[0] == PASS:
            self.finish((1 - side,) if self.rules.no_action_loses else (), "nothing to play")
        elif 0 < self.rules.quiet_limit <= self.quiet_turns:
            self.finish((), "too long without a death")

    @final
    def _report_passive_abilities(self) -> None:
        """The king's, queen's and rook's abilities take no action, so each is reported on any turn that it affects."""
        side = self.mover
        frozen = self.frozen_squares(side)
        if frozen:
            self.emit(events.FREEZE, 1 - side, KING)
        elif self.next_to_enemy_king(side):
            self.emit(events.CANCEL, side, QUEEN)
        guarded, lent = self.guarded_squares(1 - side), self.knight_lent_squares(side)
        movers = self.pieces(side) & ~frozen if guarded else NO_SQUARES
        if self._all_compiled:
            # A short cut, which a variant's pawns might outrun.
            movers &= ~self.squares_of(side, PAWN) | around(guarded) | lent
        while movers:
            origin = lowest(movers)
            movers &= movers - 1
            if (self.chess_reach(origin) | (knight_reach(origin) if lent & bit(origin) else NO_SQUARES)) & guarded:
                self.emit(events.GUARD, 1 - side, ROOK)
                return

    # Names, views and written positions

    def action_name(self, action: int) -> str:
        return name_of(action)

    def parse(self, name: str) -> int:
        return super().parse(notation.in_uci(name, self.mover))

    def why_not(self, name: str) -> str:
        return refusals.why_not(self, name)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        return views.view_of(self)

    def position(self) -> str:
        return notation.write(self)

    def set_up(self, position: str) -> None:
        both_passed = notation.read(self, position)
        if both_passed:
            self.pass_turn()
        elif self.pending_attack == NONE:
            self.begin_turn()

    def __str__(self) -> str:
        return self.position()
