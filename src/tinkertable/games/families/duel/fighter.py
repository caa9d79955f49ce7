# tinkertable: compiled
"""One of the two fighters in a battle."""

from librt.strings import BytesWriter, write_i16_le
from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from tinkertable.engine.listener import NONE


@mypyc_attr(serializable=True)
class Fighter:
    def __init__(self, seat: i64, slot: i64, health: i64, weapon: i64, items: vec[i64], uses: vec[i64]) -> None:
        self.seat = seat
        self.slot = slot
        self.health = health
        #: A row of the weapons, or NONE.
        self.weapon = weapon
        #: By row: how many it has of each item, and the uses left of each special move, or NONE if it lacks that.
        self.items = items
        self.uses = uses
        self.dashes: i64 = 0
        #: The slot from which it made its last move. NONE before its first, and after a dash.
        self.came_from: i64 = NONE
        #: What its items have added to its next attack, and take off the next hit on it.
        self.strength: i64 = 0
        self.armour: i64 = 0
        self.just_hit = False

    def knows_specials(self) -> bool:
        for uses in self.uses:  # noqa: SIM110 (a generator would not compile to a plain loop)
            if uses != NONE:
                return True
        return False

    def copy(self) -> "Fighter":
        twin = Fighter(self.seat, self.slot, self.health, self.weapon, self.items[:], self.uses[:])
        twin.dashes = self.dashes
        twin.came_from = self.came_from
        twin.strength = self.strength
        twin.armour = self.armour
        twin.just_hit = self.just_hit
        return twin

    def write_key(self, key: BytesWriter, must_move: bool) -> None:
        """Without special moves, `just_hit` never matters, and nor does `came_from` for a fighter about to move."""
        special = self.knows_specials()
        came_from = NONE if must_move and not special else self.came_from
        write_i16_le(key, i16(self.slot * 128 + came_from + 1))
        write_i16_le(key, i16(self.health * 2 + (1 if special and self.just_hit else 0)))
        write_i16_le(key, i16((self.seat * 32 + self.weapon + 1) * 128 + self.dashes))
        write_i16_le(key, i16(self.strength))
        write_i16_le(key, i16(self.armour))
        for row in range(i64(len(self.items))):
            if self.items[row]:
                write_i16_le(key, i16(row * 128 + self.items[row]))
        for row in range(i64(len(self.uses))):
            if self.uses[row] != NONE:
                write_i16_le(key, i16(-1 - row * 128 - self.uses[row]))
        write_i16_le(key, 0)
