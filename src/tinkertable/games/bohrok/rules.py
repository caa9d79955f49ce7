# tinkertable: compiled
"""Bohrok, as changes to the island. The numbers are those of the rulebook's points."""

from __future__ import annotations

from typing import Any, Self

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.families.island import events
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.carrier import Carrier
from tinkertable.games.families.island.journey import Journey, pack_each
from tinkertable.games.families.island.names import PER_TILE, space_name
from tinkertable.games.families.island.rulebook import FAR


@mypyc_attr(allow_interpreted_subclasses=True)
class BohrokState(Journey):
    # 1. A pool of tokens, a few of them coloured. Which is which is drawn as each is turned up.

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.unturned: i64 = game.options.tokens
        self.coloured: i64 = game.options.coloured
        self.pool = self.unturned
        #: By space: 1 if it has a token.
        self.tokens = vec[i64]()
        #: No token can be reached, so the mover lays a tile first and then begins its turn again.
        self.is_seeking = False
        self.die: i64 = game.options.die
        #: The steps to the nearest token, as this turn began.
        self.nearest: i64 = 0
        self.stock(0)

    def choices(self) -> vec[i64]:
        if self.phase == n.FLIPPING:
            return pack_each(n.FLIP, [colour for colour in range(2) if self._left(colour)])
        return pack_each(n.MOVE, self.open_portals()) if self.phase == n.SEEKING else super().choices()

    def _weights(self) -> vec[i64]:
        if self.phase != n.FLIPPING:
            return vec[i64]()
        return vec[i64]([self._left(colour) for colour in range(i64(2)) if self._left(colour)])

    def _left(self, colour: i64) -> i64:
        return self.coloured if colour else self.unturned - self.coloured

    def act(self, verb: i64, argument: i64) -> None:
        if verb == n.FLIP:
            self.flip(argument == 1)
        else:
            super().act(verb, argument)

    def choose_first(self) -> None:
        self.begin_game()

    # 2. Every space of every tile gets a token

    def stock(self, first: i64) -> None:
        tile = self.laid[first // PER_TILE]
        for place in range(PER_TILE):
            gets_one = i64(self.pool > 0 and self.rules.links[tile * PER_TILE + place] != 0)
            self.tokens, self.pool = append(self.tokens, gets_one), self.pool - gets_one

    # 3. You must land on a token, and turn it up

    def nearest_token(self) -> i64:
        """There is nearly always one next to the pawn, so it looks there first."""
        for space in self.neighbours(self.pawns[self.turn]):
            if self.tokens[space]:
                return 1
        distances, tokens, least = self.distances(self.turn, self.pawns[self.turn], FAR), self.tokens, FAR
        for space in range(i64(len(distances))):
            if 0 < distances[space] < least and tokens[space]:
                least = distances[space]
        return least

    def begin_turn(self) -> None:
        nearest, die = self.nearest_token(), self.die
        self.nearest = nearest
        self.is_seeking = nearest == FAR
        if nearest <= die:
            self.ask(n.ROLLING, CHANCE, die)
        elif nearest < FAR:
            self.tell(events.GOES_FAR, self.turn)
            self.roll = nearest
            self.ask(n.MOVING, self.turn)
        elif self.pool > 0:
            self.ask(n.SEEKING, self.turn)
        else:
            self.finish(self._survivors(), "no token is left to turn up")

    def rolled(self, face: i64) -> None:
        sides = self.sides
        super().rolled(face)
        if face < self.nearest:
            self.tell(events.ROLLS_AGAIN, self.turn)
            self.ask(n.ROLLING, CHANCE, sides)

    def destinations(self) -> vec[i64]:
        spaces, kept = super().destinations(), vec[i64](capacity=32)
        for space in spaces:
            if self.tokens[space]:
                kept = append(kept, space)
        return kept

    def arrive(self) -> None:
        if self.is_seeking:
            self.explore()
        else:
            self.ask(n.FLIPPING, CHANCE)

    def tile_laid(self) -> None:
        if self.is_seeking:
            self.begin_turn()
        else:
            self.end_turn()

    def flip(self, is_coloured: bool) -> None:
        seat, space = self.turn, self.pawns[self.turn]
        self.tokens[space], self.unturned, self.quiet_turns = 0, self.unturned - 1, -1
        self.tell(events.FLIPPED, seat, NONE, space, i64(is_coloured))
        if not is_coloured:
            self.explore()
            return
        self.coloured, self.pawns[seat] = self.coloured - 1, NONE
        if len(self._survivors()) > 1:
            self.end_turn()
        else:
            self.finish(self._survivors(), "the last Toa left")

    # 4. Whoever survives wins

    def _survivors(self) -> list[int]:
        return [int(seat) for seat in range(self.rules.players) if not self.is_out(seat)]

    # For the engine

    def view(self, seat: int | None = None) -> dict[str, Any]:
        spaces = [space_name(space) for space in range(len(self.tokens)) if self.tokens[space]]
        return super().view(seat) | {"face_down": spaces, "unturned": self.unturned, "coloured": self.coloured}

    def _copy_to(self, twin: Self) -> None:
        super()._copy_to(twin)
        twin.die, twin.nearest = self.die, self.nearest

    def _carry(self, twin: Self, carrier: Carrier) -> None:
        super()._carry(twin, carrier)
        twin.unturned = carrier.number(self.unturned)
        twin.coloured = carrier.number(self.coloured)
        twin.pool = carrier.number(self.pool)
        twin.tokens = carrier.numbers(self.tokens)
        twin.is_seeking = carrier.flag(self.is_seeking)
