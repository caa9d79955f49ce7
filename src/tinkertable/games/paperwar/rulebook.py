# tinkertable: compiled
"""The house rules, armies and map in the form that the rules read. Lengths are in hundredths of an inch."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final

from mypy_extensions import i64

from tinkertable.engine.fields.kinds import Shared
from tinkertable.games.paperwar.armies.lineage import Lineage
from tinkertable.games.paperwar.armies.specials import COLOURS
from tinkertable.games.paperwar.geometry.ground import Ground
from tinkertable.games.paperwar.geometry.outline import Outline
from tinkertable.games.paperwar.geometry.terrain import hundredths, terrain_of

BUILDING_RADIUS: Final = 25.0
CHARACTER_RADIUS: Final = 12.5

#: What a spell does. The first three are cast at an enemy, the next three at a friend, and the last two at a point.
DAMAGE: Final[i64] = 0
BOLT: Final[i64] = 1
FREEZE: Final[i64] = 2
MEND: Final[i64] = 3
SHIELD: Final[i64] = 4
HASTE: Final[i64] = 5
BLAST: Final[i64] = 6
TELEPORT: Final[i64] = 7
_EFFECTS: Final = ("damage", "bolt", "freeze", "heal", "shield", "haste", "blast", "teleport")


class Spell:
    def __init__(self, number: i64, row: Any) -> None:
        self.number = number
        self.row = row
        self.name: str = row.name
        self.colour: i64 = COLOURS.index(row.colour)
        self.cost: i64 = row.cost
        self.effect: i64 = _EFFECTS.index(row.effect)
        self.amount: i64 = row.amount
        self.range = float(hundredths(row.range))
        self.radius = float(hundredths(row.radius))
        self.at_point = self.effect >= BLAST
        self.at_enemy = self.effect <= FREEZE
        self.hurts = self.effect <= BOLT or self.effect == BLAST
        self.needs_line = self.effect == DAMAGE or self.effect == FREEZE or self.effect == BLAST


class Kind:
    """One row of an army."""

    def __init__(self, rules: Rulebook, number: i64, row: Any) -> None:
        specials, ranges = row.specials, [float(hundredths(inches)) for inches in row.ranges]
        self.rules = rules
        self.number = number
        self.row = row
        self.name: str = row.name
        self.cost: i64 = row.cost
        self.move = float(hundredths(row.move))
        self.health: i64 = row.health
        self.attacks: list[int] = row.attacks
        self.ranges = ranges * len(self.attacks) if len(ranges) == 1 else ranges
        #: Its longest range.
        self.range = max(ranges) if ranges else 0.0
        self.is_building = self.move == 0
        self.radius = BUILDING_RADIUS if self.is_building else CHARACTER_RADIUS
        self.provides: i64 = specials.provides
        self.repair: i64 = specials.repair
        self.heal: i64 = specials.heal
        self.size: i64 = hundredths(specials.size)
        self.transport: i64 = hundredths(specials.transport)
        self.is_launcher = self.transport > 0 and self.range > 0
        self.activated: bool = specials.activated
        self.sacrifices: i64 = specials.sacrifices
        self.sacrifices_self: bool = specials.sacrifices_self
        self.damage_radius = float(hundredths(specials.damage_radius))
        self.air: bool = specials.air
        self.water: bool = specials.water or specials.water_only or specials.semi_water
        self.water_only: bool = specials.water_only and not self.is_building
        self.water_attacks: bool = specials.water_attacks
        self.water_power: i64 = specials.water_power
        self.air_power: i64 = specials.air_power
        self.magic: i64 = specials.magic
        self.spells = [spell for spell in rules.spells if self.magic >> spell.colour & 1]
        self.ground: Ground = _ground_of(rules, row)
        #: The number of the first kind that takes the same room on the same ground.
        self.footprint = number
        harmful = [spell for spell in self.spells if spell.hurts]
        # Spells cost points as well, which takes the edge off them.
        by_magic = [float(spell.amount * rules.spells_per_turn) / (1 + 0.5 * float(spell.cost)) for spell in harmful]
        #: The damage that it can deal in a turn, from how far, and its widest blast, with or without magic.
        self.punch: float = max([float(sum(self.attacks)), *by_magic])
        self.reach: float = max([self.range if self.attacks else 0.0, *[spell.range for spell in harmful]])
        self.blast_radius: float = max([self.damage_radius, *[spell.radius for spell in harmful]])
        self.builds: list[Kind] = []
        self.upgrades: list[Kind] = []
        #: If not empty, the upgrade to this kind uses up one of each of these, standing side by side.
        self.joint_sources: list[Kind] = []
        #: It keeps its owner in the game: it is a building, or could lead to one.
        self.is_lifeline = False
        #: It or one of its upgrades builds a Water only unit.
        self.is_dock = False

    def is_among(self, kinds: list[Kind]) -> bool:
        """Like `in`, which would compare each of the others at length."""
        return any(kind is self for kind in kinds)

    def __reduce__(self) -> tuple[object, ...]:
        return _kind_of, (self.rules, int(self.number))


class Roll:
    """An army's kinds of unit."""

    def __init__(self, rules: Rulebook, number: i64, army: Any) -> None:
        lineage, first = Lineage(army.units), len(rules.kinds)
        kinds = [Kind(rules, first + index, row) for index, row in enumerate(army.units)]
        for index, kind in enumerate(kinds):
            kind.builds = [kinds[other] for other in lineage.builds(index)]
            kind.upgrades = [kinds[other] for other in lineage.upgrades(index)]
            kind.is_lifeline = any(kinds[other].is_building for other in lineage.leads_to([index]))
            if rules.source.titan_needs_all_three and index in lineage.joint:
                kind.joint_sources = [kinds[other] for other in lineage.sources[index]]
        for kind in kinds:
            kind.is_dock = kind.is_building and any(
                made.water_only for one in [kind, *kind.upgrades] for made in one.builds
            )
            alike = [one for one in kinds if one.ground is kind.ground and one.radius == kind.radius]
            kind.footprint = alike[0].number
        self.number = number
        self.name: str = army.name
        self.kinds = kinds
        self.base: Kind = kinds[lineage.base]
        self.worker: Kind = kinds[lineage.worker]


class Rulebook(Shared):
    def __init__(self, options: Any) -> None:
        super().__init__(options)
        self.terrain: Any = terrain_of(options.map)
        self.width: i64 = self.terrain.width
        self.height: i64 = self.terrain.height
        self.water: Ground = self.terrain.water
        self.screens: list[Outline] = [screen for _, screen in self.terrain.screens]
        self.players: i64 = len(options.armies)
        self.free_attackers: i64 = options.free_attackers
        self.attack_fee: i64 = options.attack_fee
        self.builds_per_building: i64 = options.builds_per_building
        self.most_income: i64 = options.most_income
        self.larger_army_wins_stalemate: bool = options.larger_army_wins_stalemate
        self.repair_cost: i64 = options.repair_cost
        self.spells_per_turn: i64 = options.spells_per_turn
        self.quiet_limit: i64 = options.quiet_limit
        self.next_to = float(hundredths(options.distances.next_to))
        self.shore = float(hundredths(options.distances.shore))
        self.spells = [Spell(number, row) for number, row in enumerate(options.spells)]
        self.kinds: list[Kind] = []
        #: Each different army once.
        self.rolls: list[Roll] = []
        armies = options.fielded
        distinct = list(dict.fromkeys(armies))
        for army in distinct:
            roll = Roll(self, len(self.rolls), army)
            if any(other.name == roll.name for other in self.rolls):
                roll.name = f"{roll.name} {roll.number + 1}"
            self.kinds += roll.kinds
            self.rolls.append(roll)
        #: By seat.
        self.armies = [self.rolls[distinct.index(army)] for army in armies]

    def __reduce__(self) -> tuple[object, ...]:
        return rulebook_of, (self.source,)


_cached: Final[Any] = lru_cache(maxsize=32)(Rulebook)


def rulebook_of(options: Any) -> Rulebook:
    """Cached, since a game is rebuilt each time that it is sent to a worker."""
    rules: Rulebook = _cached(options)
    return rules


def _kind_of(rules: Rulebook, number: int) -> Kind:
    return rules.kinds[number]


def _ground_of(rules: Rulebook, row: Any) -> Any:
    terrain, specials = rules.terrain, row.specials
    if not row.move:
        return terrain.land
    if specials.air or specials.water_only:
        return terrain.air if specials.air else terrain.water
    if specials.semi_water:
        return terrain.land_and_shallows(hundredths(row.move) * rules.source.distances.semi_water)
    return terrain.land_and_water if specials.water else terrain.land
