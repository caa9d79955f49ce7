# tinkertable: compiled
"""What all three island games do: choose Toa, roll, move, and lay tiles."""

from __future__ import annotations

from typing import Any, Self, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import EVERYONE, NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.common.actions import argument_of, form_of, pack
from tinkertable.games.families.island import events, notation
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.carrier import Carrier
from tinkertable.games.families.island.island import Island, axial
from tinkertable.games.families.island.names import MIDDLE, PER_TILE, space_name
from tinkertable.games.families.island.rulebook import FAR, TEMPLE


def pack_each(verb: i64, things: list[int]) -> vec[i64]:
    actions = vec[i64](capacity=len(things) + 1)
    for thing in things:
        actions = append(actions, pack(verb, thing))
    return actions


@mypyc_attr(allow_interpreted_subclasses=True)
class Journey(Island):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        seats = int(self.rules.players)
        self.phase = n.CHOOSING_TOA
        self.turn: i64 = 0
        self.first: i64 = 0
        #: By seat. A pawn that is not on the island is at NONE.
        self.toa = vec[i64]([int(NONE)] * seats)
        self.pawns = vec[i64]([int(MIDDLE)] * seats)
        self.came_from = vec[i64]([int(MIDDLE)] * seats)
        #: In the roll-off: 0 for a seat that has yet to roll, and NONE for one that is beaten.
        self.rolls = vec[i64]([0] * seats)
        #: The sides of the die that chance is to roll, or 0, and how far this turn's roll goes.
        self.sides: i64 = 0
        self.roll: i64 = 0
        #: The tile that is being laid.
        self.drawn = NONE
        #: Whole turns since anything was taken or turned over. It is -1 in a turn in which something was.
        self.quiet_turns: i64 = 0
        self._offer_toa()

    @final
    def ask(self, phase: i64, actor: i64, sides: i64 = 0) -> None:
        self.phase, self.actor, self.sides = phase, int(actor), sides

    @final
    def tell(
        self,
        kind: i64,
        seat: i64,
        subject: i64 = NONE,
        place: i64 = NONE,
        amount: i64 = 0,
        detail: i64 = NONE,
        seen_by: i64 = EVERYONE,
    ) -> None:
        """Emits an event with the seat's Toa as its `origin`."""
        if self.listener is not None:
            self.emit(kind, seat, subject, place, amount, self.toa[seat], detail, seen_by)

    def _actions(self) -> vec[i64]:
        return vec[i64]() if self.actor is None else self.choices()

    def choices(self) -> vec[i64]:
        phase = self.phase
        if self.sides:
            faces = vec[i64](capacity=self.sides)
            for face in range(self.sides):
                faces = append(faces, pack(n.FACE, face + 1))
            return faces
        if phase == n.MOVING:
            moves = self.destinations()
            for index in range(i64(len(moves))):
                moves[index] = pack(n.MOVE, moves[index])
            return moves
        if phase == n.DRAWING_TILE:
            return pack_each(n.TILE, self.pile())
        if phase == n.LAYING:
            return self.ways_to_lay()
        free = pack_each(n.CHOOSE, [toa for toa in range(6) if i64(toa) not in self.toa])
        return append(free, pack(n.DEAL)) if phase == n.CHOOSING_TOA else free

    def apply(self, action: int) -> None:
        self.act(form_of(action), argument_of(action))

    def act(self, verb: i64, argument: i64) -> None:
        if verb == n.FACE:
            self.rolled(argument)
        elif verb == n.MOVE:
            self.move(argument)
        elif verb == n.TILE:
            self.draw_tile(argument)
        elif verb == n.LAY:
            self.lay(argument // 6, argument % 6)
        elif verb == n.DEAL:
            self.ask(n.DEALING_TOA, CHANCE)
        else:
            self.toa[self.turn] = argument
            self.tell(events.CHOSE, self.turn)
            self.turn = (self.turn + 1) % self.rules.players
            self._offer_toa()

    # Before the first turn

    def _offer_toa(self) -> None:
        if self.toa[self.turn] != NONE:
            self.choose_first()
        elif self.rules.deals_toa:
            self.ask(n.DEALING_TOA, CHANCE)
        else:
            self.ask(n.CHOOSING_TOA, self.turn)

    def choose_first(self) -> None:
        self.ask(n.ROLLING_OFF, CHANCE, 12)

    def _roll_off(self, face: i64) -> None:
        """The highest starts, and those who tie for it roll again."""
        self.rolls[self.turn] = face
        if 0 not in self.rolls:
            highest = max(self.rolls)
            for seat in range(self.rules.players):
                self.rolls[seat] = 0 if self.rolls[seat] == highest else NONE
            if [*self.rolls].count(0) == 1:
                self.turn = self.first = [*self.rolls].index(0)
                self.tell(events.STARTS, self.turn)
                self.begin_game()
                return
        self.turn = [*self.rolls].index(0)

    def begin_game(self) -> None:
        self.begin_turn()

    # A turn

    def begin_turn(self) -> None:
        raise NotImplementedError

    def rolled(self, face: i64) -> None:
        self.tell(events.ROLLED, self.turn, NONE, NONE, face, self.sides)
        if self.phase == n.ROLLING_OFF:
            self._roll_off(face)
        else:
            self.roll = face
            self.ask(n.MOVING, self.turn)

    def destinations(self) -> vec[i64]:
        """At least one space away, and up to the roll."""
        start = self.pawns[self.turn]
        distances, found = self.distances(self.turn, start, self.roll), vec[i64](capacity=32)
        for space in range(i64(len(distances))):
            if distances[space] != FAR and space != start:
                found = append(found, space)
        return found

    def move(self, space: i64) -> None:
        seat, start = self.turn, self.pawns[self.turn]
        way = self.way(seat, start, space)
        steps = i64(len(way)) - 1
        for step in range(steps - 1, -1, -1):
            self.tell(events.STEP, seat, NONE, way[step])
        self.pawns[seat], self.came_from[seat] = space, way[min(i64(1), steps)]
        self.tell(events.MOVED, seat, NONE, space, steps, start)
        self.arrive()

    def arrive(self) -> None:
        raise NotImplementedError

    def explore(self) -> None:
        """Stopping on an open portal draws a tile. Either way the turn then ends."""
        if self.is_open(self.pawns[self.turn]):
            self.ask(n.DRAWING_TILE, CHANCE)
        else:
            self.end_turn()

    def end_turn(self) -> None:
        self.quiet_turns += 1
        if 0 < self.rules.quiet_limit <= self.quiet_turns:
            self.finish((), "too many turns in which nothing happened")
            return
        self.turn = self.next_seat()
        self.begin_turn()

    def next_seat(self) -> i64:
        seat = (self.turn + 1) % self.rules.players
        while self.pawns[seat] == NONE:
            seat = (seat + 1) % self.rules.players
        return seat

    # Tiles

    def draw_tile(self, tile: i64) -> None:
        self.drawn, self.quiet_turns = tile, -1
        self.tell(events.DREW_TILE, self.turn, tile)
        self.ask(n.LAYING, self.turn)

    def laying_portals(self) -> list[int]:
        return [self.pawns[self.turn]]

    def ways_to_lay(self) -> vec[i64]:
        # The Temple is symmetrical, so one rotation is enough.
        meetings = [0] if self.drawn == TEMPLE else self.rules.tiles[self.drawn].portals
        return pack_each(n.LAY, [6 * portal + meeting for portal in self.laying_portals() for meeting in meetings])

    def lay(self, portal: i64, meeting: i64) -> None:
        tile, (cell, turn) = self.drawn, self.placement(portal, meeting)
        self._put_tile(tile, cell, turn)
        self.drawn = NONE
        self.tell(events.LAID, self.turn, tile, portal)
        self.stock(i64(len(self.laid) - 1) * PER_TILE)
        self.tile_laid()

    def stock(self, first: i64) -> None:
        """Puts tokens on the tile whose spaces begin here."""
        raise NotImplementedError

    def tile_laid(self) -> None:
        self.end_turn()

    # For the engine

    def action_name(self, action: int) -> str:
        return notation.name_of(self, action)

    def why_not(self, name: str) -> str:
        return notation.why_not(self, name) or super().why_not(name)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        tiles, is_over = self.rules.tiles, self.actor is None
        moving = self.phase == n.MOVING and not is_over
        return {
            "phase": "over" if is_over else n.PHASES[self.phase],
            "turn": self.turn,
            "toa": [None if toa == NONE else n.TOA[toa] for toa in self.toa],
            "pawns": [None if space == NONE else space_name(space) for space in self.pawns],
            "tiles": [
                {"name": tiles[tile].name, "at": axial(cell), "turn": turn}
                for tile, cell, turn in zip(self.laid, self.cells, self.turns, strict=True)
            ],
            "open_portals": [space_name(space) for space in self.open_portals()],
            "pile": len(self.pile()) - (self.drawn != NONE),
            "drawn": None if self.drawn == NONE else tiles[self.drawn].name,
            "laying_at": [] if self.drawn == NONE else [space_name(space) for space in self.laying_portals()],
            "roll": self.roll if moving else None,
            "reach": [space_name(space) for space in self.destinations()] if moving else [],
        }

    def is_out(self, seat: int) -> bool:
        return self.pawns[seat] == NONE

    def labels(self, seat: int) -> list[tuple[str, str]]:
        return [("Character", n.TOA[self.toa[seat]])] if self.toa[seat] != NONE else []

    def _carry(self, twin: Self, carrier: Carrier) -> None:
        super()._carry(twin, carrier)
        twin.phase = carrier.number(self.phase)
        twin.turn = carrier.number(self.turn)
        twin.first = carrier.number(self.first)
        twin.toa = carrier.numbers(self.toa)
        twin.pawns = carrier.numbers(self.pawns)
        twin.came_from = carrier.numbers(self.came_from)
        twin.rolls = carrier.numbers(self.rolls)
        twin.sides = carrier.number(self.sides)
        twin.roll = carrier.number(self.roll)
        twin.drawn = carrier.number(self.drawn)
        # Counts that the rules cannot tell apart share a key.
        carrier.number(min(self.quiet_turns, self.rules.quiet_limit))
        twin.quiet_turns = self.quiet_turns
