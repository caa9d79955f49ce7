"""What a click on the sheet does, when it is not a move or a plain attack."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import shapely
from shapely.geometry.base import BaseGeometry

from tinkertable.drawing.menus import Selection
from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar import actions as a
from tinkertable.games.paperwar.rulebook import Kind, Spell
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit


def unit_at(war: War, spot: str | None) -> Unit | None:
    unit = war.find(int(spot[1:7])) if spot and spot[1:].isdecimal() else None
    return unit if unit and not unit.carrier else None


def chosen_in(war: War, selection: Selection) -> list[Unit]:
    """The selected units that are still on the sheet, and on the same side as the first."""
    units = [unit for spot in dict.fromkeys(selection.chosen) if (unit := unit_at(war, spot))]
    return [unit for unit in units if unit.seat == units[0].seat]


@dataclass(frozen=True)
class Tool:
    verb: int
    #: As in the action: a kind, a spell or a sacrifice. For unloading it is the passenger.
    other: int
    instruction: str
    #: What is being put down.
    kind: Kind | None = None
    spell: Spell | None = None

    @property
    def name(self) -> str:
        return f"{self.verb}:{self.other}"

    @classmethod
    def all_for(cls, war: War, unit: Unit) -> list[Self]:
        kind, verb = unit.kind, "throw" if unit.kind.is_launcher else "unload"
        tools = [cls(a.BUILD, one.number, f"Pick where to build the {one.name}.", one) for one in kind.builds]
        tools += [
            cls(a.UNLOAD, one.id, f"Pick where to {verb} {one.kind.name}.", one.kind) for one in war.passengers(unit)
        ]
        tools += [
            cls(
                a.CAST,
                one.number,
                f"Pick {'a point' if one.at_point else 'a ringed unit'}. {one.row.in_words}.",
                spell=one,
            )
            for one in kind.spells
        ]
        victims = war.companions(unit) if kind.sacrifices else []
        tools += [cls(a.ATTACK, one.id, f"Pick what to attack, sacrificing {one.kind.name}.") for one in victims]
        return [*tools, cls(a.ATTACK, 0, "Pick where to aim.")] if kind.damage_radius else tools

    @classmethod
    def named(cls, war: War, name: str, units: Sequence[Unit]) -> Self | None:
        tools = cls.all_for(war, units[0]) if name and len(units) == 1 else []
        return next((tool for tool in tools if tool.name == name), None)

    def area(self, war: War, host: Unit) -> BaseGeometry:
        """Where the centre of what is being put down may be."""
        assert self.kind is not None
        radius, throws = self.kind.radius, self.verb == a.UNLOAD and host.kind.is_launcher
        area = _disc(host.place(), host.kind.radius + radius + (host.kind.range if throws else war.rules.next_to))
        if throws and host.landing != NONE:
            area &= _disc(host.landing, 2 * radius + war.rules.next_to)
        parts = [
            shapely.linestrings([[(e.x, e.y), (e.x + e.dx, e.y + e.dy)] for e in part.edges])
            for part in self.kind.ground.parts
        ]
        ground = [shapely.build_area(shapely.union_all(shapely.set_precision(edges, 0.1))) for edges in parts]
        taken = [_disc(unit.place(), unit.kind.radius + radius) for unit in war.units if not unit.carrier]
        return (area & shapely.union_all(ground)) - shapely.union_all([disc for disc in taken if disc.intersects(area)])


def _disc(place: int, radius: float) -> BaseGeometry:
    return shapely.Point(a.x_of(place), a.y_of(place)).buffer(radius, quad_segs=8 if radius < 60 else 32)
