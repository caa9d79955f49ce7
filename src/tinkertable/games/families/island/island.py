# tinkertable: compiled
"""The tiles that have been laid, and the ways between their spaces."""

from __future__ import annotations

from typing import Any, Final, Self

from librt.strings import BytesWriter
from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import State
from tinkertable.games.families.island.carrier import COPYING, Carrier
from tinkertable.games.families.island.names import PER_TILE
from tinkertable.games.families.island.rulebook import LANDING, TEMPLE, IslandRulebook, Tile

#: What `beyond` holds for a portal that no tile meets yet.
OPEN: Final[i64] = -2
FAR: Final[i64] = 9999
#: A tile's cell is ORIGIN + q + r × ROW, in axial coordinates.
ROW: Final[i64] = 128
ORIGIN: Final[i64] = 64 * 128 + 64
#: The steps to a cell's neighbours, clockwise from the east.
_TOWARDS: Final = (1, 128, 127, -1, -128, -127)


@mypyc_attr(allow_interpreted_subclasses=True)
class Island(State):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.rules: IslandRulebook = game.rules
        #: In the order of laying: each tile's index in `rules.tiles`, its cell, and its sixths of a turn clockwise.
        self.laid = vec[i64]()
        self.cells = vec[i64]()
        self.turns = vec[i64]()
        #: By space: the portal that it meets, OPEN, or NONE.
        self.beyond = vec[i64]()
        self._put_tile(LANDING, ORIGIN, 0)

    def tile_of(self, space: i64) -> Tile:
        return self.rules.tiles[self.laid[space // PER_TILE]]

    def spaces(self) -> list[int]:
        tiles = self.rules.tiles
        return [
            order * int(PER_TILE) + place for order in range(len(self.laid)) for place in tiles[self.laid[order]].places
        ]

    def pile(self) -> list[int]:
        return [tile for tile in range(len(self.rules.tiles)) if i64(tile) not in self.laid]

    def temple(self) -> i64:
        """The Temple's first space, or NONE while it is in the pile."""
        for order in range(i64(len(self.laid))):
            if self.laid[order] == TEMPLE:
                return order * PER_TILE
        return NONE

    def is_open(self, space: i64) -> bool:
        return self.beyond[space] == OPEN and len(self.laid) < len(self.rules.tiles)

    def open_portals(self) -> list[int]:
        return [space for space in range(len(self.beyond)) if self.is_open(space)]

    def placement(self, portal: i64, meeting: i64) -> tuple[i64, i64]:
        """The cell and the turn of a new tile whose portal `meeting` meets this open one."""
        order = portal // PER_TILE
        edge = (portal % PER_TILE + self.turns[order]) % 6
        return self.cells[order] + i64(_TOWARDS[edge]), (edge + 9 - meeting) % 6

    def _put_tile(self, number: i64, cell: i64, turn: i64) -> None:
        first = i64(len(self.beyond))
        for _ in range(PER_TILE):
            self.beyond = append(self.beyond, NONE)
        portals = self.rules.tiles[number].portals
        for edge in range(i64(6)):
            own = (edge + 6 - turn) % 6
            meets = OPEN
            for order in range(i64(len(self.cells))):
                if self.cells[order] == cell + i64(_TOWARDS[edge]):
                    facing = order * PER_TILE + (edge + 9 - self.turns[order]) % 6
                    meets = facing if self.beyond[facing] == OPEN else NONE
                    self.beyond[facing] = first + own if meets != NONE and int(own) in portals else NONE
            if int(own) in portals:
                self.beyond[first + own] = meets
        self.laid = append(self.laid, number)
        self.cells = append(self.cells, cell)
        self.turns = append(self.turns, turn)

    def neighbours(self, space: i64) -> vec[i64]:
        first, found = space - space % PER_TILE, vec[i64]()
        for place in self.tile_of(space).links[space % PER_TILE]:
            found = append(found, first + place)
        return append(found, self.beyond[space]) if self.beyond[space] >= 0 else found

    def halts(self, seat: i64, space: i64) -> bool:
        """Whether this seat's pawn must stop there."""
        return False

    def distances(self, seat: i64, start: i64, most: i64) -> vec[i64]:
        """The steps from the start to each space, or FAR for one that cannot be reached in `most`."""
        found = vec[i64]([int(FAR)] * len(self.beyond))
        found[start] = 0
        waiting, done = vec[i64]([start]), i64(0)
        while done < len(waiting):
            space = waiting[done]
            done += 1
            if found[space] < most and (space == start or not self.halts(seat, space)):
                for other in self.neighbours(space):
                    if found[other] == FAR:
                        found[other] = found[space] + 1
                        waiting = append(waiting, other)
        return found

    def way(self, seat: i64, start: i64, goal: i64) -> list[int]:
        """The spaces of a shortest way, from the goal back to the start."""
        distances, way, space = self.distances(seat, start, FAR), [int(goal)], goal
        while space != start:
            for other in self.neighbours(space):
                if distances[other] == distances[space] - 1 and (other == start or not self.halts(seat, other)):
                    space = other
                    break
            way.append(int(space))
        return way

    def _copy_to(self, twin: Self) -> None:
        super()._copy_to(twin)
        twin.rules = self.rules
        twin.beyond = self.beyond[:]
        self._carry(twin, COPYING)

    def _write_key(self, key: BytesWriter) -> None:
        self._carry(self, Carrier(key))

    def _carry(self, twin: Self, carrier: Carrier) -> None:
        """The fields that are both copied and keyed. One that follows from these goes in `_copy_to` instead."""
        twin.laid = carrier.numbers(self.laid)
        twin.cells = carrier.numbers(self.cells)
        twin.turns = carrier.numbers(self.turns)


def axial(cell: int) -> list[int]:
    return [cell % ROW - ORIGIN % ROW, cell // ROW - ORIGIN // ROW]
