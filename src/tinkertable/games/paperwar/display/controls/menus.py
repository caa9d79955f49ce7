"""What can be done with the chosen units."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tinkertable.common.errors import counted, listed
from tinkertable.drawing.menus import Menu, Offer, Selection
from tinkertable.drawing.svg import Svg
from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar.actions import inches
from tinkertable.games.paperwar.display.controls import buttons, marks
from tinkertable.games.paperwar.display.controls.orders import Plan, place_to_attack_from
from tinkertable.games.paperwar.display.controls.tools import Tool, chosen_in
from tinkertable.games.paperwar.display.controls.wording import on_the_screen
from tinkertable.games.paperwar.display.paper import on_the_sheet
from tinkertable.games.paperwar.display.portraits import COLOURS, figures, icon, specials
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

#: Finding where to attack from takes a search for each enemy.
_MOST_DISTANT_TARGETS = 60
_MOST_IN_A_PREVIEW = 60


def menu(war: War, selection: Selection, names: Sequence[str]) -> Menu:
    units = chosen_in(war, selection)
    standing = _standing(war, units) if selection.deciding else ()
    if not units:
        advice = _advice(war) if selection.deciding else ""
        return Menu(instruction=advice, groups=_by_kind(war, selection), standing=standing)
    first, tool = units[0], Tool.named(war, selection.tool, units)
    commands = selection.deciding and first.seat == war.turn
    ready = [unit for unit in units if commands and can_do_anything(war, unit)]
    if len(units) == 1:
        title, details = f"{names[first.seat]}'s {first.kind.name}", _details(war, first)
    else:
        kinds = Counter(unit.kind.name for unit in units)
        title, details = counted(len(units), "unit"), [listed(f"{name} ×{count}" for name, count in kinds.items())]
    idle = war.is_idle(first) if commands and len(units) == 1 else ""
    overlay = [*(_tool_marks(war, first, tool) if ready and tool else _usual_marks(war, units, commands))]
    transports = [] if tool else buttons.transports_for(war, ready)
    transports = [one for one in transports if Plan(war).board(buttons.riders_among(ready), one)]
    overlay += [marks.ring(one, marks.GO, "board", dashed=True) for one in transports]
    return Menu(
        chosen=tuple(f"u{unit.id}" for unit in units),
        title=title,
        icon=icon(first.kind, first.seat),
        details=tuple(filter(None, details)),
        overlay=on_the_sheet(
            *overlay, *(marks.ring(unit, marks.GO if commands else COLOURS[unit.seat]) for unit in units)
        ),
        groups=buttons.groups(war, ready) if ready else (),
        standing=standing,
        aims=bool(ready) and (bool(tool) or any(unit.stride() >= 1 or unit.kind.attacks for unit in ready)),
        targets=tuple(f"u{one.id}" for one in transports),
        instruction=on_the_screen(_instruction(war, ready, tool) if ready else idle),
        spent=commands and not ready,
    )


def can_do_anything(war: War, unit: Unit) -> bool:
    if unit.seat != war.turn or unit.carrier or unit.acted:
        return False
    kind = unit.kind
    has_a_use = kind.attacks or kind.spells or kind.builds or kind.upgrades or kind.heal or kind.repair
    return bool(unit.stride() >= 1 or has_a_use or not kind.is_building or war.passengers(unit))


def _yet_to_act(war: War) -> list[Unit]:
    """Leaves out a building that can neither afford nor shoot anything."""
    points = war.points[war.turn]
    return [
        unit
        for unit in war.units
        if can_do_anything(war, unit)
        and (
            unit.stride() >= 1
            or unit.kind.attacks
            or war.passengers(unit)
            or any(one.cost <= points for one in unit.kind.builds + unit.kind.upgrades)
            or any(spell.cost <= points for spell in unit.kind.spells)
        )
    ]


def _standing(war: War, units: list[Unit]) -> tuple[Offer, ...]:
    waiting, last = _yet_to_act(war), units[-1].id if units else 0
    following = next((unit for unit in waiting if unit.id > last), waiting[0] if waiting else None)
    free = max(0, war.rules.free_attackers - war.attackers)
    return (
        Offer(
            "Next unit",
            choose=(f"u{following.id}",) if following else (),
            note=f"{len(waiting)} yet to act",
            refusal="" if following else "No unit is left to act.",
        ),
        Offer("End turn", ("end",), note=f"{counted(free, 'free attack')} left"),
    )


def _advice(war: War) -> str:
    army = war.rules.armies[war.turn]
    how = f" Each {army.worker.name} can put up buildings, and your {army.base.name} makes more characters."
    return "Choose one of your units to move, build or attack." + how * (war.round <= 2)


def _by_kind(war: War, selection: Selection) -> tuple[tuple[str, tuple[Offer, ...]], ...]:
    waiting = _yet_to_act(war) if selection.deciding else []
    choices = [
        buttons.choice(kind.name, [unit for unit in waiting if unit.kind is kind], icon(kind, war.turn))
        for kind in dict.fromkeys(unit.kind for unit in waiting)
    ]
    armed = [unit for unit in waiting if unit.kind.attacks and not unit.kind.damage_radius]
    everyone = [buttons.choice("All who can attack", armed)] if len({unit.kind for unit in armed}) > 1 else []
    return (("Yet to act", (*everyone, *choices)),) if choices else ()


def _details(war: War, unit: Unit) -> list[str]:
    health = f"Health {war.health_left(unit)} of {war.health(unit)}"
    power_up, passengers = war.power_up(unit, unit.kind), war.passengers(unit)
    return [
        " · ".join(filter(None, (health, figures(unit.kind, power_up), specials(unit.kind)))),
        f"A power-up adds {power_up} to its health and attack." if power_up else "",
        f"Carries {listed(one.kind.name for one in passengers)}." if passengers else "",
    ]


def _instruction(war: War, units: list[Unit], tool: Tool | None) -> str:
    if tool:
        return tool.instruction
    movers = [unit for unit in units if not war.cannot_move(unit)]
    attackers = [unit for unit in units if not war.cannot_attack(unit)]
    if len(units) > 1:
        can = [f"a point to send {len(movers)} there"] if movers else []
        can += [f"an enemy to attack with up to {len(attackers)}"] if attackers else []
    else:
        can = [f"a point to move up to {inches(units[0].stride())}"] if movers else []
        can += ["where to aim" if units[0].kind.damage_radius else "an enemy to attack"] if attackers else []
    unable = war.cannot_attack(units[0]) if units[0].kind.attacks and not attackers else ""
    fee = (
        f"It costs {counted(war.fee(attackers[0]), 'point')} to attack." if attackers and war.fee(attackers[0]) else ""
    )
    return " ".join(filter(None, (f"Pick {', or '.join(can)}." if can else "", unable, fee)))


def _usual_marks(war: War, units: list[Unit], commands: bool) -> Iterator[Svg]:
    unit = units[0]
    if len(units) == 1:
        # Someone else's unit is shown with all that it could do in its own turn.
        stride = (0 if war.cannot_move(unit) else unit.stride()) if commands else unit.kind.move
        if stride:
            yield marks.region(marks.reach_of(war, unit, stride), marks.GO if commands else COLOURS[unit.seat])
        if unit.kind.attacks and not (commands and unit.acted):
            yield marks.in_range(war, unit, war.range_left(unit) if commands else unit.kind.range, marks.FATAL)
    if commands:
        yield from _targets(war, [unit for unit in units[:_MOST_IN_A_PREVIEW] if not war.cannot_attack(unit)])


def _targets(war: War, attackers: Sequence[Unit]) -> Iterator[Svg]:
    """A solid ring is in range now, and a dashed one after a move."""
    attackers = [unit for unit in attackers if not unit.kind.damage_radius]
    enemies = [unit for unit in war.units if unit.seat != war.turn and not unit.carrier] if attackers else []
    for number, enemy in enumerate(sorted(enemies, key=attackers[0].gap) if attackers else ()):
        able = next((unit for unit in attackers if not war.cannot_hit(unit, enemy)), None)
        if able and len(attackers) == 1:
            damage = max(0, war.strength(able, war.attack_that_reaches(able, able.gap(enemy))) - enemy.shield)
            kills = damage >= war.health_left(enemy)
            words = "" if number >= _MOST_DISTANT_TARGETS else "kill" if kills else f"−{damage}"
            yield marks.ring(enemy, marks.FATAL if kills else marks.HURT, words)
        elif able:
            yield marks.ring(enemy, marks.HURT)
        elif number < _MOST_DISTANT_TARGETS and any(
            place_to_attack_from(war, unit, enemy) != NONE for unit in attackers[:8]
        ):
            yield marks.ring(enemy, marks.HURT, dashed=True)


def _tool_marks(war: War, unit: Unit, tool: Tool) -> Iterator[Svg]:
    if tool.spell:
        yield marks.in_range(war, unit, tool.spell.range, marks.MAGIC, tool.spell.needs_line)
        for other in () if tool.spell.at_point else war.near(unit.x, unit.y, unit.kind.radius + tool.spell.range):
            if not war.cannot_cast_at(unit, tool.spell, other.id):
                yield marks.ring(other, marks.MAGIC)
    elif tool.kind:
        yield marks.region(tool.area(war, unit), marks.GO)
    else:
        yield from _usual_marks(war, [unit], True)
