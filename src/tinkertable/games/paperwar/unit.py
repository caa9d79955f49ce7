# tinkertable: compiled
"""One unit on the sheet, and what it has done this turn."""

from __future__ import annotations

from librt.strings import BytesWriter, write_i64_le
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.fields.kinds import fields_of
from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import point
from tinkertable.games.paperwar.geometry.outline import length
from tinkertable.games.paperwar.rulebook import Kind


@mypyc_attr(acyclic=True)
class Unit:
    def __init__(self, id: i64, seat: i64, kind: Kind, x: i64, y: i64) -> None:
        self.id = id
        self.seat = seat
        self.kind = kind
        self.x, self.y = x, y
        self.damage: i64 = 0
        #: Points spent on it, upgrades included.
        self.spent = kind.cost
        #: The id of its transport, or 0.
        self.carrier: i64 = 0
        self.frozen = False
        self.shield: i64 = 0

        self.moved = False
        #: The distance that it has covered. A wizard may go on between spells.
        self.travelled = 0.0
        self.acted = False
        #: A bit for each attack that it has used.
        self.attacks_made: i64 = 0
        self.spells_cast: i64 = 0
        self.built: i64 = 0
        #: The id of the one unit that it repairs or heals.
        self.tended: i64 = 0
        self.unloaded = False
        #: For a launcher, where its load came down. A passenger that boards after that waits for the next turn.
        self.landing = NONE
        self.boarded_late = False

    def rest(self) -> None:
        self.moved = self.acted = self.unloaded = self.boarded_late = self.frozen = False
        self.attacks_made = self.spells_cast = self.built = self.tended = 0
        self.travelled, self.landing = 0.0, NONE

    def has_begun_action(self) -> bool:
        return self.acted or self.attacks_made != 0 or self.spells_cast != 0

    def stride(self) -> float:
        """How far it may still move."""
        return 0.0 if self.moved or self.acted or self.attacks_made != 0 else self.kind.move - self.travelled

    def place(self) -> i64:
        return point(self.x, self.y)

    def centre(self) -> tuple[float, float]:
        return float(self.x), float(self.y)

    def is_within(self, x: i64, y: i64, distance: float) -> bool:
        """Whether its edge is nearer to the point than this. It is quicker than `gap_to`."""
        across, down, reach = x - self.x, y - self.y, distance + self.kind.radius
        return float(across * across + down * down) < reach * reach

    def gap_to(self, x: i64, y: i64, radius: float) -> float:
        """From its edge to that of another disc."""
        return length(float(x - self.x), float(y - self.y)) - self.kind.radius - radius

    def gap(self, other: Unit) -> float:
        return self.gap_to(other.x, other.y, other.kind.radius)

    def title(self) -> str:
        return f"{self.kind.name} u{self.id}"

    def copy(self) -> Unit:
        twin = Unit(self.id, self.seat, self.kind, self.x, self.y)
        twin.damage, twin.spent, twin.carrier = self.damage, self.spent, self.carrier
        twin.frozen, twin.shield = self.frozen, self.shield
        twin.moved, twin.travelled, twin.acted = self.moved, self.travelled, self.acted
        twin.attacks_made, twin.spells_cast, twin.built = self.attacks_made, self.spells_cast, self.built
        twin.tended, twin.unloaded = self.tended, self.unloaded
        twin.landing, twin.boarded_late = self.landing, self.boarded_late
        return twin

    def write_key(self, key: BytesWriter) -> None:
        flags = i64(self.frozen) | i64(self.moved) << 1 | i64(self.acted) << 2 | i64(self.unloaded) << 3
        write_i64_le(key, self.id | self.place() << 17 | self.kind.number << 41 | self.seat << 51 | flags << 54)
        write_i64_le(key, self.damage | self.shield << 15 | self.carrier << 28 | self.tended << 45)
        turn = self.attacks_made | self.spells_cast << 8 | self.built << 12 | i64(self.boarded_late) << 19
        write_i64_le(key, turn | (self.landing + 1) << 20 | i64(int(self.travelled * 10)) << 45)

    def __reduce__(self) -> tuple[object, ...]:
        return Unit, (int(self.id), int(self.seat), self.kind, int(self.x), int(self.y)), fields_of(self)
