# tinkertable: compiled
"""A turn among tokens and Rahi, which the base game and Infected share."""

from __future__ import annotations

from typing import Any, Self, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import EVERYONE, NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.common.actions import form_of, pack
from tinkertable.games.families.island import events, views
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.carrier import Carrier
from tinkertable.games.families.island.journey import pack_each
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
            actions = append(vec[i64](capacity=4), pack(n.ROLL))
            return self._with_options(append(actions, pack(n.JUMP)) if self.holds(seat, MIRU) else actions)
        if phase == n.STOPPED:
            takes = pack_each(n.TAKE, self.distinguishable(self.takeable(), seat))
            return append(self._with_options(takes), pack(n.PASS))
        if phase == n.LOOKING:
            allowed = [one for one in self.hand(self.other) if self.may_take(seat, one)]
            return append(pack_each(n.TAKE, self.distinguishable(allowed, seat)), pack(n.PASS))
        if phase == n.DROPPING:
            return pack_each(n.DROP, self.distinguishable(self.hand(self.taker, self.backs[self.token]), self.taker))
        if phase == n.DRAWING_TOKEN:
            back = self.backs[self.token]
            left = self.in_the_box(back)
            return vec[i64]([pack(n.DRAW, back * PER_BACK + one) for one in range(PER_BACK) if left[one] > 0])
        return pack_each(n.LOSE, self.hand(seat)) if phase == n.LOSING_TOKEN else super().choices()

    @final
    def _with_options(self, actions: vec[i64]) -> vec[i64]:
        """Adds what may be done both before and after moving: a look with the Akaku, and any fight."""
        rivals = self.akaku_targets()
        if rivals and self.holds(self.turn, AKAKU):
            for rival in rivals:
                actions = append(actions, pack(n.LOOK, rival))
        for fight in self.fights():
            actions = append(actions, fight)
        return actions

    def _weights(self) -> vec[i64]:
        if self.phase != n.DRAWING_TOKEN:
            return vec[i64]()
        return vec[i64]([left for left in self.in_the_box(self.backs[self.token]) if left > 0])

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

    def destinations(self) -> vec[i64]:
        if not self.jumped:
            return super().destinations()
        return vec[i64]([one for one in self.spaces() if self.rahi[one] == NONE and one != self.pawns[self.turn]])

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
        seat, here = self.turn, list[int]()
        for other in range(self.rules.players):
            if other != seat and self.pawns[other] == self.pawns[seat] and self.team(other) != self.team(seat):
                here.append(int(other))
        return here

    def akaku_targets(self) -> list[int]:
        """The opponents on this space who hold a token."""
        return [other for other in self.opponents_here() if self.hand(other)]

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
        quest_rules, faces = self.quest_rules, self.held_faces(seat)
        sides = self.shown_dice[seat] = quest_rules.die(faces)
        if to_fight:
            self.shown_bonuses[seat] = quest_rules.bonus(faces, self.toa[seat])
        if to_fight or sides != quest_rules.plain:
            self._show_what_counts(seat, sides, to_fight)
        return sides

    @final
    def _show_what_counts(self, seat: i64, sides: i64, to_fight: bool) -> None:
        quest_rules, toa, hand, counted = self.quest_rules, self.toa[seat], self.hand(seat), list[int]()
        hidden = [token for token in hand if self.known[token] != EVERYONE]
        die, bonus = quest_rules.plain, i64(0)
        # Of two masks that are alike, show the one that is already public.
        for token in [token for token in hand if self.known[token] == EVERYONE] + hidden if hidden else hidden:
            counted.append(int(self.faces[token]))
            new_die, new_bonus = quest_rules.die(counted), quest_rules.bonus(counted, toa)
            if not (die < new_die == sides or (to_fight and new_bonus > bonus)):
                counted.pop()
                continue
            die, bonus, was_known = new_die, new_bonus, self.known[token] == EVERYONE
            self.show(token)
            if self.known[token] == EVERYONE and not was_known:
                self.tell_of_token(events.DECLARED, seat, token)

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
