# tinkertable: compiled
"""A turn among tokens and Rahi, which the base game and Infected share."""

from __future__ import annotations

from typing import Any, Self

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import EVERYONE, NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.common.actions import argument_of, form_of, pack
from tinkertable.games.families.island import events, views
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.carrier import Carrier
from tinkertable.games.families.island.journey import as_vec, pack_each
from tinkertable.games.families.island.names import AKAKU, MIDDLE, MIRU, PER_BACK, RAHI
from tinkertable.games.families.island.tokens import GONE, HAND, Tokens


@mypyc_attr(allow_interpreted_subclasses=True)
class Quest(Tokens):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.moved = False
        self.jumped = False
        #: The mover has beaten a Rahi, so it may take all that lay under it, and has another turn.
        self.victorious = False
        self.has_taken = False
        #: The token that is being turned up or taken, and who takes it.
        self.token = NONE
        self.taker = NONE
        #: The seat whose tokens are being looked at or fought for.
        self.other = NONE
        self.strength: i64 = 0
        #: By seat: the die that it last rolled and the bonus that it last declared, which everyone saw.
        self.shown_dice = vec[i64]([int(self.quest_rules.plain)] * int(self.rules.players))
        self.shown_bonuses = vec[i64]([0] * int(self.rules.players))

    def choices(self) -> vec[i64]:
        phase, seat = self.phase, self.turn
        if phase == n.STARTING_TURN:
            jump = [pack(n.JUMP)] if int(MIRU) in self.held_faces(seat) else []
            return as_vec([pack(n.ROLL), *jump, *self._akaku_actions(), *self.fights()])
        if phase == n.STOPPED:
            takes = pack_each(n.TAKE, self.distinguishable(self.takeable(), seat))
            return as_vec([*takes, *self._akaku_actions(), *self.fights(), pack(n.PASS)])
        if phase == n.LOOKING:
            allowed = [one for one in self.hand(self.other) if self.may_take(seat, one)]
            return as_vec([*pack_each(n.TAKE, self.distinguishable(allowed, seat)), pack(n.PASS)])
        if phase == n.DROPPING:
            return pack_each(n.DROP, self.distinguishable(self.hand(self.taker, self.backs[self.token]), self.taker))
        if phase == n.DRAWING_TOKEN:
            return pack_each(n.DRAW, sorted(set(self.in_the_box(self.backs[self.token]))))
        return pack_each(n.LOSE, self.hand(seat)) if phase == n.LOSING_TOKEN else super().choices()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.phase != n.DRAWING_TOKEN or self.actor is None:
            return super().chance_outcomes()
        left = self.in_the_box(self.backs[self.token])
        return [(action, left.count(argument_of(action)) / len(left)) for action in self.legal_actions()]

    def act(self, verb: i64, argument: i64) -> None:
        if verb == n.ROLL:
            self.ask(n.ROLLING, CHANCE, self.declare(self.turn, False))
        elif verb == n.PASS and self.phase == n.STOPPED:
            self.explore()
        elif verb == n.PASS:
            self.resume_turn()
        elif verb == n.TAKE:
            self.has_taken = self.has_taken or self.phase == n.STOPPED
            self.begin_taking(self.turn, argument)
        elif verb == n.DROP:
            self.discard(self.taker, argument, events.DROPPED)
            self.take()
        elif verb == n.DRAW:
            self.faces[self.token] = argument
            if self.backs[self.token] >= RAHI:
                self.meet_rahi()
            else:
                self.take()
        elif verb == n.LOSE:
            self.forfeit(argument)
            self.fall_back()
        elif verb == n.JUMP:
            self.spend(MIRU)
            self.jumped = True
            self.ask(n.MOVING, self.turn)
        elif verb == n.LOOK:
            self.look(argument)
        elif verb == n.FIGHT:
            self.moved = True
            self.meet_rahi()
        else:
            super().act(verb, argument)

    # A turn

    def begin_turn(self) -> None:
        self.moved = self.jumped = self.victorious = self.has_taken = False
        self.ask(n.STARTING_TURN, self.turn)

    def halts(self, seat: i64, space: i64) -> bool:
        return self.rahi[space] != NONE

    def destinations(self) -> list[int]:
        if not self.jumped:
            return super().destinations()
        return [space for space in self.spaces() if self.rahi[space] == NONE and space != self.pawns[self.turn]]

    def move(self, space: i64) -> None:
        self.moved = True
        if not self.jumped:
            super().move(space)
            return
        self.tell(events.JUMPED, self.turn, NONE, space, 0, self.pawns[self.turn])
        self.pawns[self.turn] = self.came_from[self.turn] = space
        self.arrive()

    def arrive(self) -> None:
        if self.halts(self.turn, self.pawns[self.turn]):
            self.meet_rahi()
        else:
            self.resume_turn()

    def resume_turn(self) -> None:
        """Back to the start of the turn, or to the stop, if anything might still be done there."""
        self.token = self.taker = self.other = NONE
        if not self.moved:
            self.ask(n.STARTING_TURN, self.turn)
        elif self.takeable() or self.might_fight() or (self.akaku_targets() and self.might_hold(self.turn, AKAKU)):
            self.ask(n.STOPPED, self.turn)
        else:
            self.explore()

    def next_seat(self) -> i64:
        return self.turn if self.victorious else super().next_seat()

    def fights(self) -> list[int]:
        """The fights that the seat may pick now, as actions."""
        return []

    def might_fight(self) -> bool:
        """Whether the mover could pick a fight, as far as everyone knows."""
        return bool(self.fights())

    # Taking and dropping

    def may_take(self, seat: i64, token: i64) -> bool:
        return True

    def takeable(self) -> list[int]:
        space = self.pawns[self.turn]
        if self.rahi[space] != NONE or (self.has_taken and not self.victorious):
            return []
        return [token for token in self.tokens_at(space) if self.may_take(self.turn, token)]

    def begin_taking(self, seat: i64, token: i64) -> None:
        """Room is made before the new token is seen."""
        self.taker, self.token = seat, token
        back = self.backs[token]
        if len(self.hand(seat, back)) >= self.quest_rules.limits[back]:
            self.ask(n.DROPPING, seat)
        else:
            self.take()

    def take(self) -> None:
        seat, token = self.taker, self.token
        if self.faces[token] == NONE:
            self.ask(n.DRAWING_TOKEN, CHANCE)
            return
        robbed: i64 = 0
        if self.where[token] <= HAND:
            self.tell(events.OTHER, HAND - self.where[token])
            robbed = 1 << (HAND - self.where[token])
        self.where[token], self.quiet_turns = HAND - seat, -1
        self.learn(seat, token)
        self.tell(events.TOOK, seat, self.faces[token], self.backs[token], 0, NONE, self.known[token] | robbed)
        self.resume_turn()

    def learn(self, seat: i64, token: i64) -> None:
        self.known[token] |= 1 << seat

    def show(self, token: i64) -> None:
        self.known[token] = EVERYONE

    def tell_of_token(self, kind: i64, seat: i64, token: i64) -> None:
        self.tell(kind, seat, self.faces[token], self.backs[token], 0, NONE, self.known[token])

    def discard(self, seat: i64, token: i64, kind: i64) -> None:
        self.where[token] = self.heap(seat)
        self.show(token)
        self.tell_of_token(kind, seat, token)

    def heap(self, seat: i64) -> i64:
        """The space where the seat's dropped tokens go."""
        return MIDDLE

    # The Miru and the Akaku

    def spend(self, mask: i64) -> None:
        token = next(one for one in self.hand(self.turn) if self.faces[one] == mask)
        self.where[token], self.known[token] = GONE, EVERYONE

    def opponents_here(self) -> list[int]:
        seat = int(self.turn)
        return [
            other
            for other in range(int(self.rules.players))
            if self.pawns[other] == self.pawns[seat] and self.team(other) != self.team(seat)
        ]

    def akaku_targets(self) -> list[int]:
        """The opponents on this space who hold a token."""
        return [other for other in self.opponents_here() if self.hand(other)]

    def _akaku_actions(self) -> list[int]:
        rivals = self.akaku_targets()
        return [*pack_each(n.LOOK, rivals)] if rivals and int(AKAKU) in self.held_faces(self.turn) else []

    def look(self, other: i64) -> None:
        self.spend(AKAKU)
        self.other = other
        for token in self.hand(other):
            self.known[token] |= 1 << self.turn
        self.tell(events.LOOKED, self.turn, self.toa[other], self.pawns[other])
        self.ask(n.LOOKING, self.turn)

    # Fights

    def declare(self, seat: i64, to_fight: bool) -> i64:
        """Shows the tokens that give the seat its die, and in a fight its bonus. Returns the die's sides."""
        quest_rules, toa, faces, counted = self.quest_rules, self.toa[seat], self.held_faces(seat), list[int]()
        sides = self.shown_dice[seat] = quest_rules.die(faces)
        if to_fight:
            self.shown_bonuses[seat] = quest_rules.bonus(faces, toa)
        # Of two masks that are alike, show the one that is already public.
        for token in sorted(self.hand(seat), key=lambda token: self.known[token] != EVERYONE):
            more = [*counted, int(self.faces[token])]
            if quest_rules.die(counted) < quest_rules.die(more) == sides or (
                to_fight and quest_rules.bonus(more, toa) > quest_rules.bonus(counted, toa)
            ):
                counted, was_known = more, self.known[token] == EVERYONE
                self.show(token)
                if self.known[token] == EVERYONE and not was_known:
                    self.tell_of_token(events.DECLARED, seat, token)
        return sides

    def meet_rahi(self) -> None:
        space = self.pawns[self.turn]
        self.token = self.rahi[space]
        if self.faces[self.token] == NONE:
            self.ask(n.DRAWING_TOKEN, CHANCE)
            return
        self.known[self.token] = EVERYONE
        self.tell(events.RAHI, self.turn, NONE, space, self.faces[self.token] % PER_BACK)
        self.fight(self.faces[self.token] % PER_BACK)

    def fight(self, strength: i64) -> None:
        self.strength, self.quiet_turns = strength, -1
        self.ask(n.FIGHTING, CHANCE, self.declare(self.turn, True))

    def rolled(self, face: i64) -> None:
        if self.phase != n.FIGHTING:
            super().rolled(face)
            return
        bonus = self.shown_bonuses[self.turn]
        self.tell(events.STRUCK, self.turn, bonus, self.strength, face, self.sides)
        if face + bonus > self.strength:
            self.win()
        elif self.hand(self.turn):
            self.ask(n.LOSING_TOKEN, CHANCE)
        else:
            self.fall_back()

    def win(self) -> None:
        space = self.pawns[self.turn]
        self.where[self.rahi[space]], self.rahi[space] = GONE, NONE
        self.victorious = True
        self.tell(events.WON, self.turn, NONE, space)
        self.resume_turn()

    def forfeit(self, token: i64) -> None:
        self.where[token] = self.pawns[self.turn]
        self.tell_of_token(events.FORFEITED, self.turn, token)

    def fall_back(self) -> None:
        seat, space = self.turn, self.pawns[self.turn]
        self.pawns[seat], self.came_from[seat], self.token = self.came_from[seat], space, NONE
        self.tell(events.LOST, seat, NONE, self.pawns[seat], 0, space)
        self.end_turn()

    # For the engine

    def seen_as(self, action: int, seat: int | None) -> str:
        is_secret = form_of(action) == n.DRAW and self.backs[self.token] < RAHI
        return "draw ?" if is_secret and seat != int(self.taker) else self.action_name(action)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        turn: dict[str, Any] = {
            "dice": list(self.shown_dice),
            "bonuses": list(self.shown_bonuses),
            "jumping": self.jumped and not self.moved,
            "other": None if self.other == NONE else int(self.other),
        }
        return super().view(seat) | views.tokens_view(self, seat) | turn

    def labels(self, seat: int) -> list[tuple[str, str]]:
        place = (seat - int(self.first)) % int(self.rules.players)
        order = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")[place]
        return [("Turn order", f"{order} to move"), *super().labels(seat)]

    def _carry(self, twin: Self, carrier: Carrier) -> None:
        super()._carry(twin, carrier)
        twin.moved = carrier.flag(self.moved)
        twin.jumped = carrier.flag(self.jumped)
        twin.victorious = carrier.flag(self.victorious)
        twin.has_taken = carrier.flag(self.has_taken)
        twin.token = carrier.number(self.token)
        twin.taker = carrier.number(self.taker)
        twin.other = carrier.number(self.other)
        twin.strength = carrier.number(self.strength)
        twin.shown_dice = carrier.numbers(self.shown_dice)
        twin.shown_bonuses = carrier.numbers(self.shown_bonuses)
