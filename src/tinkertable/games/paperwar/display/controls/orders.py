"""One order from a player, such as "these attack that", worked out as a list of actions on a copy of the war."""

from collections.abc import Iterable

from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar import actions as a
from tinkertable.games.paperwar.bots.strikes import cheapest_companion
from tinkertable.games.paperwar.display.controls.spacing import roomy_site
from tinkertable.games.paperwar.display.controls.wording import on_the_screen
from tinkertable.games.paperwar.notation import no_room
from tinkertable.games.paperwar.places import advance, can_launch, can_reach, firing_point, spot_beside
from tinkertable.games.paperwar.rulebook import Kind
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

#: A table takes this many actions at once.
MOST_STEPS = 500


class Plan:
    def __init__(self, war: War) -> None:
        self.before = war
        self.war = war.clone()
        self.names: list[str] = []
        #: Each move as (unit, from, to).
        self.moves: list[tuple[Unit, int, int]] = []
        #: Why the first step that failed did so.
        self.refusal = ""

    @property
    def actions(self) -> tuple[str, ...]:
        return tuple(self.names)

    @property
    def cost(self) -> int:
        return self.before.points[self.before.turn] - self.war.points[self.before.turn]

    def own(self, units: Iterable[Unit]) -> Iterable[Unit]:
        """The copy's version of each unit that survives, until the turn ends."""
        for unit in units:
            if self.war.actor == self.before.actor and (found := self.war.find(unit.id)):
                yield found

    def refuse(self, reason: str) -> bool:
        self.refusal = self.refusal or on_the_screen(reason)
        return False

    def do(self, verb: int, unit: Unit, other: int = 0, aim: int = 0) -> bool:
        action = a.pack(verb, unit.id, other, aim)
        if self.war.actor != self.before.actor or len(self.names) == MOST_STEPS:
            return False
        if reason := self.war.refusal(action):
            return self.refuse(reason)
        if verb == a.MOVE:
            self.moves.append((unit, unit.place(), aim))
        self.names.append(self.war.action_name(action))
        self.war.apply(action)
        return True

    def approach(self, unit: Unit, x: int, y: int) -> bool:
        """Moves the unit to the point, or as near as it can get this turn."""
        if reason := self.war.cannot_move(unit):
            return self.refuse(reason)
        reason = self.war.cannot_move_to(unit, x, y)
        place = advance(self.war, unit, x, y) if reason else a.point(x, y)
        return self.refuse(reason) if place == NONE else self.do(a.MOVE, unit, 0, place)

    def come_beside(self, unit: Unit, other: Unit) -> bool:
        if self.war.is_next_to(unit, other):
            return True
        place = NONE if self.war.cannot_move(unit) else spot_beside(self.war, other, unit.kind, unit.id, *unit.centre())
        if not can_reach(self.war, unit, place):
            return self.refuse(self.war.is_apart(unit, other))
        return self.do(a.MOVE, unit, 0, place)

    def attack(self, unit: Unit, target: Unit, sacrifice: int = 0) -> bool:
        """One attack, after moving into range if it must."""
        war = self.war
        if reason := war.cannot_attack(unit):
            return self.refuse(reason)
        if unit.kind.damage_radius:
            return self.do(a.BOMBARD, unit, sacrifice or self.sacrifice_for(unit), target.place())
        if (reason := war.cannot_hit(unit, target)) and not self._close_in(unit, target):
            return self.refuse(reason)
        return self.do(a.ATTACK, unit, sacrifice or self.sacrifice_for(unit), target.id)

    def board(self, riders: Iterable[Unit], transport: Unit) -> int:
        """Each walks up to the transport if it must, and gets in. Gives how many did."""
        boarded, copy = 0, self.war.unit(transport.id)
        for unit in self.own(sorted(riders, key=transport.gap)):
            if reason := self.war.cannot_board(unit, copy):
                self.refuse(reason)
            else:
                boarded += self.come_beside(unit, copy) and self.do(a.LOAD, unit, 0, copy.id)
        return boarded

    def land(self, passenger: Unit, towards: tuple[float, float]) -> bool:
        unit = self.war.unit(passenger.id)
        if reason := self.war.cannot_unload(unit):
            return self.refuse(reason)
        transport = self.war.unit(unit.carrier)
        place = spot_beside(self.war, transport, unit.kind, 0, *towards)
        return self.refuse(no_room(transport, unit.kind)) if place == NONE else self.do(a.UNLOAD, unit, 0, place)

    def sacrifice_for(self, unit: Unit) -> int:
        companion = cheapest_companion(self.war, unit) if unit.kind.sacrifices else None
        return companion.id if companion else 0

    def build(self, builder: Unit, kind: Kind) -> bool:
        if reason := self.war.cannot_build(builder, kind):
            return self.refuse(reason)
        place = roomy_site(self.war, builder, kind)
        return self.refuse(no_room(builder, kind)) if place == NONE else self.do(a.BUILD, builder, kind.number, place)

    def dock_warning(self) -> str:
        for unit in self.war.units:
            if (
                unit.id > self.before.last_id
                and unit.kind.is_dock
                and not can_launch(self.war, unit.kind, unit.place())
            ):
                stuck = [
                    kind.name for one in (unit.kind, *unit.kind.upgrades) for kind in one.builds if kind.water_only
                ]
                return (
                    f"This {unit.kind.name} would be too far from water to launch a {stuck[0]}. Build it there anyway?"
                )
        return ""

    def _close_in(self, unit: Unit, target: Unit) -> bool:
        place = place_to_attack_from(self.war, unit, target)
        return place != NONE and self.do(a.MOVE, unit, 0, place)


def place_to_attack_from(war: War, unit: Unit, target: Unit) -> int:
    needs_company = unit.kind.activated or unit.kind.sacrifices
    if needs_company or war.cannot_move(unit) or (unit.kind.water_attacks and not war.touches_water(target)):
        return NONE
    return firing_point(war, unit, target, war.range_left(unit), True)
