# tinkertable: compiled
"""The tiles that have been laid, and the ways between their spaces."""

from __future__ import annotations

from typing import Any, Final, Self, final

from librt.strings import BytesWriter
from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import State
from tinkertable.games.common.squares import lowest
from tinkertable.games.families.island.carrier import COPYING, Carrier
from tinkertable.games.families.island.names import PER_TILE
from tinkertable.games.families.island.rulebook import FAR, LANDING, TEMPLE, IslandRulebook, Tile

#: What `beyond` holds for a portal that no tile meets yet.
OPEN: Final[i64] = -2
#: A tile's cell is ORIGIN + q + r × ROW, in axial coordinates.
ROW: Final[i64] = 128
ORIGIN: Final[i64] = 64 * 128 + 64
#: The steps to a cell's neighbours, clockwise from the east.
_TOWARDS: Final = vec[i64]([1, 128, 127, -1, -128, -127])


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

    @final
    def tile_of(self, space: i64) -> Tile:
        return self.rules.tiles[self.laid[space // PER_TILE]]

    @final
    def spaces(self) -> list[int]:
        tiles = self.rules.tiles
        return [
            order * int(PER_TILE) + place for order in range(len(self.laid)) for place in tiles[self.laid[order]].places
        ]

    @final
    def pile(self) -> list[int]:
        laid: i64 = 0
        for tile in self.laid:
            laid |= 1 << tile
        return [int(tile) for tile in range(i64(len(self.rules.tiles))) if not laid >> tile & 1]

    @final
    def temple(self) -> i64:
        """The Temple's first space, or NONE while it is in the pile."""
        for order in range(i64(len(self.laid))):
            if self.laid[order] == TEMPLE:
                return order * PER_TILE
        return NONE

    @final
    def is_open(self, space: i64) -> bool:
        return self.beyond[space] == OPEN and len(self.laid) < len(self.rules.tiles)

    @final
    def open_portals(self) -> list[int]:
        return [int(space) for space in range(i64(len(self.beyond))) if self.is_open(space)]

    def placement(self, portal: i64, meeting: i64) -> tuple[i64, i64]:
        """The cell and the turn of a new tile whose portal `meeting` meets this open one."""
        order = portal // PER_TILE
        edge = (portal % PER_TILE + self.turns[order]) % 6
        return self.cells[order] + _TOWARDS[edge], (edge + 9 - meeting) % 6

    @final
    def _put_tile(self, number: i64, cell: i64, turn: i64) -> None:
        first = i64(len(self.beyond))
        for _ in range(PER_TILE):
            self.beyond = append(self.beyond, NONE)
        for edge in range(i64(6)):
            own = (edge + 6 - turn) % 6
            meets, is_portal = OPEN, self.rules.links[number * PER_TILE + own] != 0
            for order in range(i64(len(self.cells))):
                if self.cells[order] == cell + _TOWARDS[edge]:
                    facing = order * PER_TILE + (edge + 9 - self.turns[order]) % 6
                    meets = facing if self.beyond[facing] == OPEN else NONE
                    self.beyond[facing] = first + own if meets != NONE and is_portal else NONE
            if is_portal:
                self.beyond[first + own] = meets
        self.laid = append(self.laid, number)
        self.cells = append(self.cells, cell)
        self.turns = append(self.turns, turn)

    @final
    def neighbours(self, space: i64) -> vec[i64]:
        place, found = space % PER_TILE, vec[i64](capacity=8)
        near = self.rules.links[self.laid[space // PER_TILE] * PER_TILE + place]
        while near:
            found = append(found, space - place + lowest(near))
            near &= near - 1
        return append(found, self.beyond[space]) if self.beyond[space] >= 0 else found

    def halts(self, seat: i64, space: i64) -> bool:
        """Whether this seat's pawn must stop there."""
        return False

    def distances(self, seat: i64, start: i64, most: i64, goal: i64 = NONE) -> vec[i64]:
        """The steps from the start to each space, or FAR for one beyond `most`. It looks no further than a goal."""
        beyond, laid, links = self.beyond, self.laid, self.rules.links
        found = self.rules.unreached[: len(beyond)]
        found[start] = 0
        waiting, done = append(vec[i64](capacity=48), start), i64(0)
        while done < len(waiting):
            space = waiting[done]
            done += 1
            steps = found[space] + 1
            if steps > most or (goal != NONE and found[goal] != FAR):
                break
            if space != start and self.halts(seat, space):
                continue
            place = space % PER_TILE
            near = links[laid[space // PER_TILE] * PER_TILE + place]
            while near:
                other = space - place + lowest(near)
                near &= near - 1
                if found[other] == FAR:
                    found[other], waiting = steps, append(waiting, other)
            if (other := beyond[space]) >= 0 and found[other] == FAR:
                found[other], waiting = steps, append(waiting, other)
        return found

    def way(self, seat: i64, start: i64, goal: i64) -> vec[i64]:
        """The spaces of a shortest way, from the goal back to the start."""
        distances, way, space = self.distances(seat, start, FAR, goal), append(vec[i64](capacity=16), goal), goal
        while space != start:
            for other in self.neighbours(space):
                if distances[other] == distances[space] - 1 and (other == start or not self.halts(seat, other)):
                    space = other
                    break
            way = append(way, space)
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
