"""The forces on the sheet before the first turn."""

from tinkertable.common.errors import InvalidOption, counted, quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import point
from tinkertable.games.paperwar.geometry.terrain import hundredths
from tinkertable.games.paperwar.places import spot_beside
from tinkertable.games.paperwar.rules import War
from tinkertable.options.sheets import plain


def deploy(war: War) -> None:
    """Raises InvalidOption if the map and the armies do not go together."""
    layout = war.rules.source.map
    (_scenario if layout.units else _usual_forces)(war)
    for seat, points in enumerate(layout.points[: war.rules.players]):
        war.points[seat] = points
    for seat in range(1, war.rules.players):
        war.points[seat] += war.rules.source.late_start_points
    war.begin_turn()


def _usual_forces(war: War) -> None:
    rules, options = war.rules, war.rules.source
    starts = options.map.starts
    if len(starts) < rules.players:
        raise InvalidOption(f"map has {counted(len(starts), 'start')}, and there are {rules.players} armies.")
    for seat, (army, (x, y)) in enumerate(zip(rules.armies, starts, strict=False)):
        no_room, there = f"map has no room at start {seat + 1}.", f"{army.base.name} at {x:g},{y:g}"
        x, y = hundredths(x), hundredths(y)
        if problem := war.cannot_stand(army.base, x, y, 0):
            raise InvalidOption(f"{no_room} {problem}")
        base = war.add(seat, army.base, point(x, y))
        across, down = rules.width / 2 - x, rules.height / 2 - y
        for number in range(options.starting_characters):
            # In front of the base, to the left and the right in turn.
            side = 0.9 if number % 2 else -0.9
            place = spot_beside(war, base, army.worker, 0, x + across - side * down, y + down + side * across)
            if place == NONE:
                workers = f"{options.starting_characters} of {army.worker.name}"
                raise InvalidOption(f"{no_room} There must be open land next to its {there} for {workers}.")
            war.add(seat, army.worker, place)


def _scenario(war: War) -> None:
    rules, placed = war.rules, war.rules.source.map.units
    kinds = [{plain(kind.name): kind for kind in army.kinds} for army in rules.armies]
    for number, unit in enumerate(placed, start=1):
        cannot = f"map cannot place unit {number}, at {unit.at[0]:g},{unit.at[1]:g}."
        if unit.seat >= rules.players:
            raise InvalidOption(
                f"{cannot} Its seat is {unit.seat}, and with {rules.players} armies the last is {rules.players - 1}."
            )
        army, kind = rules.armies[unit.seat], kinds[unit.seat].get(plain(unit.type))
        if kind is None:
            hint = suggestion(unit.type, [kind.name for kind in army.kinds])
            raise InvalidOption(f"{cannot} The {army.name} army has no {quoted(unit.type)}. {hint}")
        x, y = map(hundredths, unit.at)
        if problem := war.cannot_stand(kind, x, y, 0):
            raise InvalidOption(f"map cannot place unit {number}. {problem}")
        war.add(unit.seat, kind, point(x, y)).damage = unit.damage
    for one in war.units:
        if war.health_left(one) <= 0:
            cannot = f"map cannot place unit {one.id}, at {int(one.x) / 100:g},{int(one.y) / 100:g}."
            raise InvalidOption(f"{cannot} {one.damage} damage would destroy {one.kind.name}.")
    for seat in range(rules.players):
        if not any(one.seat == seat and one.kind.is_lifeline for one in war.units):
            raise InvalidOption(
                f"map gives {war.game.seat_name(seat)} no building and no builder, so it has already lost."
            )
