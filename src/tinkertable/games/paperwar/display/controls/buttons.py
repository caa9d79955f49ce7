"""The buttons for the chosen units."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tinkertable.common.errors import counted
from tinkertable.drawing.menus import Offer
from tinkertable.drawing.svg import Svg
from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar import actions as a
from tinkertable.games.paperwar.display.controls.orders import Plan
from tinkertable.games.paperwar.display.controls.tools import Tool
from tinkertable.games.paperwar.display.portraits import icon, summary
from tinkertable.games.paperwar.notation import no_room
from tinkertable.games.paperwar.places import nearest_enemy, spot_beside, step_to_the_shore
from tinkertable.games.paperwar.rulebook import Kind
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

_MOST_NEARBY = 4
_MOST_REPEATS = 25


def groups(war: War, units: list[Unit]) -> tuple[tuple[str, tuple[Offer, ...]], ...]:
    tools = Tool.all_for(war, units[0]) if len(units) == 1 else []
    found = {
        "Passengers": _unloading(war, units[0], tools),
        "Spells": _spells(war, units[0], tools),
        "Attack": _attacks(war, units[0], tools),
        "Nearby": (*_boarding(war, units), *_tending(war, units)),
        "Upgrade to": _upgrades(war, units),
        "Build": _builds(war, units, tools),
        "Choose": _others_like(war, units),
    }
    # What can be done comes before what cannot.
    listed = {heading: sorted(some, key=lambda offer: bool(offer.refusal)) for heading, some in found.items()}
    return tuple((heading, tuple(offers)) for heading, offers in listed.items() if offers)


def choice(words: str, units: Sequence[Unit], picture: Svg | None = None) -> Offer:
    return Offer(
        f"{words} ×{len(units)}" if len(units) > 1 else words,
        choose=tuple(f"u{unit.id}" for unit in units),
        icon=picture,
    )


def _offer(plan: Plan, words: str, kind: Kind, times: int = 1, cost: int = 0) -> Offer:
    note = counted(plan.cost or cost, "point") if plan.cost or cost else ""
    button = f"{words} ×{times}" if times > 1 else words
    return Offer(
        button, plan.actions, icon=icon(kind, plan.before.turn), note=note, refusal="" if plan.names else plan.refusal
    )


def _builds(war: War, units: list[Unit], tools: list[Tool]) -> Iterator[Offer]:
    for kind in dict.fromkeys(kind for unit in units for kind in unit.kind.builds):
        plan = Plan(war)
        times = sum(plan.build(unit, kind) for unit in plan.own(units) if kind in unit.kind.builds)
        variants = []
        if len(units) == 1 and plan.names:
            tool = next(tool for tool in tools if tool.verb == a.BUILD and tool.kind is kind)
            variants = [*_at_the_shore(plan, units[0], kind), *_repeated(war, units[0], kind)]
            variants.append(Offer("Place", tool=tool.name, hint=f"Choose where to build the {kind.name}"))
        offer = _offer(plan, kind.name, kind, times, kind.cost)
        yield replace(offer, hint=summary(kind), warning=plan.dock_warning(), variants=tuple(variants))


def _repeated(war: War, builder: Unit, kind: Kind) -> Iterator[Offer]:
    plan = Plan(war)
    while len(plan.names) < _MOST_REPEATS and plan.build(plan.war.unit(builder.id), kind):
        pass
    if (times := len(plan.names)) > 1:
        yield Offer(f"×{times}", plan.actions, hint=f"Build {times} of {kind.name}, for {counted(plan.cost, 'point')}")


def _at_the_shore(here: Plan, builder: Unit, kind: Kind) -> Iterator[Offer]:
    if here.dock_warning() and not here.before.cannot_move(builder):
        plan, place = Plan(here.before), step_to_the_shore(here.before, builder)
        builder = plan.war.unit(builder.id)
        if (
            place != NONE
            and plan.do(a.MOVE, builder, 0, place)
            and plan.build(builder, kind)
            and not plan.dock_warning()
        ):
            yield Offer("Shore", plan.actions, hint=f"Walk to the shore and build the {kind.name}")


def _upgrades(war: War, units: list[Unit]) -> Iterator[Offer]:
    for kind in dict.fromkeys(kind for unit in units for kind in unit.kind.upgrades):
        plan = Plan(war)
        times = sum(plan.do(a.UPGRADE, unit, kind.number) for unit in plan.own(units) if kind in unit.kind.upgrades)
        yield replace(_offer(plan, kind.name, kind, times, kind.cost), hint=summary(kind))


def _nearest(war: War, units: list[Unit], wanted: Iterator[Unit]) -> list[Unit]:
    """The friends among `wanted` that the first unit could get next to this turn, nearest first."""
    first = units[0]
    near = [unit for unit in wanted if unit.seat == first.seat and not unit.carrier]
    return sorted((unit for unit in near if first.gap(unit) <= first.stride() + war.rules.next_to), key=first.gap)[
        :_MOST_NEARBY
    ]


def _boarding(war: War, units: list[Unit]) -> Iterator[Offer]:
    riders = [unit for unit in units if not unit.kind.is_building and not unit.kind.air]
    for transport in (
        _nearest(war, riders, (one for one in war.units if one.kind.transport and one not in units)) if riders else ()
    ):
        plan, times = Plan(war), 0
        copy = plan.war.unit(transport.id)
        for unit in plan.own(riders):
            if reason := plan.war.cannot_board(unit, copy):
                plan.refuse(reason)
            else:
                times += plan.come_beside(unit, copy) and plan.do(a.LOAD, unit, 0, copy.id)
        yield _offer(plan, f"Board {transport.title()}", transport.kind, times)


def _tending(war: War, units: list[Unit]) -> Iterator[Offer]:
    worker = units[0]
    hurt = (one for one in war.units if one.damage and one is not worker)
    can_tend = (one for one in hurt if (worker.kind.repair if one.kind.is_building else worker.kind.heal))
    for target in _nearest(war, units, can_tend) if len(units) == 1 else ():
        verb, plan = a.REPAIR if target.kind.is_building else a.HEAL, Plan(war)
        own, copy = plan.war.unit(worker.id), plan.war.unit(target.id)
        if reason := war.cannot_tend(worker, target, verb == a.HEAL):
            plan.refuse(reason)
        elif plan.come_beside(own, copy):
            plan.do(verb, own, 0, copy.id)
        offer, times = _offer(plan, f"{a.VERBS[verb].capitalize()} {target.title()}", target.kind), 1
        while plan.names and plan.do(verb, own, 0, copy.id):
            times += 1
        fully = Offer(
            f"×{times}", plan.actions, hint=f"{offer.button} {times} times, for {counted(plan.cost, 'point')}"
        )
        yield replace(offer, variants=(fully,)) if times > 1 else offer


def _unloading(war: War, transport: Unit, tools: list[Tool]) -> Iterator[Offer]:
    enemy = nearest_enemy(war, transport) if tools else transport
    for tool in tools:
        if tool.verb != a.UNLOAD:
            continue
        plan, passenger = Plan(war), war.unit(tool.other)
        if transport.kind.is_launcher:
            picture, refusal = icon(passenger.kind, war.turn), war.cannot_unload(passenger)
            yield Offer(f"Throw {passenger.title()}", tool=tool.name, icon=picture, refusal=refusal)
            continue
        place = spot_beside(war, transport, passenger.kind, 0, *enemy.centre())
        if place == NONE:
            plan.refuse(war.cannot_unload(passenger) or no_room(transport, passenger.kind))
        else:
            plan.do(a.UNLOAD, passenger, 0, place)
        by_hand = (Offer("Place", tool=tool.name, hint=f"Choose where to unload {passenger.title()}"),)
        yield replace(
            _offer(plan, f"Unload {passenger.title()}", passenger.kind), variants=by_hand if plan.names else ()
        )


def _spells(war: War, wizard: Unit, tools: list[Tool]) -> Iterator[Offer]:
    for tool in tools:
        if spell := tool.spell:
            note = f"{counted(spell.cost, 'point')} · range {a.inches(spell.range)} · {spell.row.in_words}"
            yield Offer(spell.name, tool=tool.name, note=note, refusal=war.cannot_cast(wizard, spell))


def _attacks(war: War, unit: Unit, tools: list[Tool]) -> Iterator[Offer]:
    for tool in tools:
        if tool.verb == a.ATTACK and tool.other:
            victim = war.unit(tool.other)
            picture = icon(victim.kind, war.turn)
            yield Offer(f"Sacrifice {victim.title()}", tool=tool.name, icon=picture, refusal=war.cannot_attack(unit))
        elif tool.verb == a.ATTACK and not unit.kind.is_building:
            yield Offer("Aim at a point", tool=tool.name, refusal=war.cannot_attack(unit))


def _others_like(war: War, units: list[Unit]) -> Iterator[Offer]:
    kind = units[0].kind
    alike = [unit for unit in war.units if unit.kind is kind and not war.is_idle(unit)]
    if len(units) == 1 and len(alike) > 1:
        yield choice(f"Every {kind.name}", alike, icon(kind, war.turn))
    elif len(units) > 1:
        yield choice("Only the first", units[:1], icon(kind, war.turn))
