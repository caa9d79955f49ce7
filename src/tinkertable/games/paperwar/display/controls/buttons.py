"""The buttons for the chosen units."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from heapq import nsmallest

from tinkertable.common.errors import counted
from tinkertable.drawing.menus import Offer
from tinkertable.drawing.svg import Svg
from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar import actions as a
from tinkertable.games.paperwar.display.controls.orders import Plan
from tinkertable.games.paperwar.display.controls.tools import Tool
from tinkertable.games.paperwar.display.controls.wording import on_the_screen
from tinkertable.games.paperwar.display.portraits import icon, summary
from tinkertable.games.paperwar.places import nearest_enemy, step_to_the_shore
from tinkertable.games.paperwar.rulebook import Kind
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

_ORDINALS = ("", "the 2nd nearest ", "the 3rd nearest ", "the 4th nearest ")
_MOST_NEARBY = len(_ORDINALS)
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
    return tuple((heading, tuple(map(_reworded, offers))) for heading, offers in listed.items() if offers)


def _reworded(offer: Offer) -> Offer:
    return replace(offer, refusal=on_the_screen(offer.refusal))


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
            variants.append(
                Offer("Place", tool=tool.name, note="yourself", hint=f"Choose where to build the {kind.name}")
            )
        offer = _offer(plan, kind.name, kind, times, kind.cost)
        yield replace(offer, hint=summary(kind), warning=plan.dock_warning(), variants=tuple(variants))


def _repeated(war: War, builder: Unit, kind: Kind) -> Iterator[Offer]:
    plan = Plan(war)
    while len(plan.names) < _MOST_REPEATS and plan.build(plan.war.unit(builder.id), kind):
        pass
    if (times := len(plan.names)) > 1:
        cost = counted(plan.cost, "point")
        yield Offer(f"×{times}", plan.actions, note=cost, hint=f"Build {times} of {kind.name}, for {cost}")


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
            yield Offer("Shore", plan.actions, note="walk there", hint=f"Walk to the shore and build the {kind.name}")


def _upgrades(war: War, units: list[Unit]) -> Iterator[Offer]:
    for kind in dict.fromkeys(kind for unit in units for kind in unit.kind.upgrades):
        plan = Plan(war)
        times = sum(plan.do(a.UPGRADE, unit, kind.number) for unit in plan.own(units) if kind in unit.kind.upgrades)
        yield replace(_offer(plan, kind.name, kind, times, kind.cost), hint=summary(kind))


def _nearest(unit: Unit, wanted: Iterable[Unit]) -> list[Unit]:
    """The nearest few friends among `wanted`."""
    return nsmallest(_MOST_NEARBY, (one for one in wanted if one.seat == unit.seat and not one.carrier), key=unit.gap)


def _named_apart(units: list[Unit]) -> list[str]:
    """Their kinds' names, where a second of a kind is said to be further off."""
    ranks = [sum(other.kind is unit.kind for other in units[:number]) for number, unit in enumerate(units)]
    return [f"{_ORDINALS[rank]}{unit.kind.name}" for rank, unit in zip(ranks, units, strict=True)]


def riders_among(units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if not unit.kind.is_building and not unit.kind.air and not unit.kind.water_only]


def transports_for(war: War, units: list[Unit]) -> list[Unit]:
    """The nearest transports that one of the units could get next to this turn."""
    riders = riders_among(units)
    within_reach = (
        one
        for one in war.units
        if one.kind.transport
        and one not in units
        and any(rider.gap(one) <= rider.stride() + war.rules.next_to for rider in riders)
    )
    return _nearest(riders[0], within_reach) if riders else []


def _boarding(war: War, units: list[Unit]) -> Iterator[Offer]:
    transports = transports_for(war, units)
    for transport, name in zip(transports, _named_apart(transports), strict=True):
        plan = Plan(war)
        times = plan.board(riders_among(units), transport)
        yield _offer(plan, f"Board {name}", transport.kind, times)


def _tending(war: War, units: list[Unit]) -> Iterator[Offer]:
    worker = units[0]
    hurt = (one for one in war.units if one.damage and one is not worker)
    can_tend = (one for one in hurt if (worker.kind.repair if one.kind.is_building else worker.kind.heal))
    targets = _nearest(worker, can_tend) if len(units) == 1 else []
    for target, name in zip(targets, _named_apart(targets), strict=True):
        verb, plan = a.REPAIR if target.kind.is_building else a.HEAL, Plan(war)
        own, copy = plan.war.unit(worker.id), plan.war.unit(target.id)
        if reason := war.cannot_tend(worker, target, verb == a.HEAL):
            plan.refuse(reason)
        elif plan.come_beside(own, copy):
            plan.do(verb, own, 0, copy.id)
        else:
            walk = "has moved already" if war.cannot_move(worker) else "cannot get next to it this turn"
            plan.refusal = f"It is {a.inches(worker.gap(target))} away, and your {worker.kind.name} {walk}."
        offer, times = _offer(plan, f"{a.VERBS[verb].capitalize()} {name}", target.kind), 1
        while plan.names and plan.do(verb, own, 0, copy.id):
            times += 1
        cost = counted(plan.cost, "point")
        fully = Offer(f"×{times}", plan.actions, note=cost, hint=f"{offer.button} {times} times, for {cost}")
        yield replace(offer, variants=(fully,)) if times > 1 else offer


def _unloading(war: War, transport: Unit, tools: list[Tool]) -> Iterator[Offer]:
    passengers = {war.unit(tool.other).kind: tool for tool in reversed(tools) if tool.verb == a.UNLOAD}
    towards = nearest_enemy(war, transport).centre() if passengers else transport.centre()
    if len(war.passengers(transport)) > 1 and passengers and not transport.kind.is_launcher:
        plan = Plan(war)
        times = sum(plan.land(passenger, towards) for passenger in war.passengers(transport))
        everyone = times in (0, len(war.passengers(transport)))
        yield _offer(plan, "Land them all" if everyone else f"Land the {times} that fit", transport.kind)
    for kind, tool in passengers.items():
        plan, passenger = Plan(war), war.unit(tool.other)
        if transport.kind.is_launcher:
            refusal = war.cannot_unload(passenger)
            yield Offer(f"Throw {kind.name}", tool=tool.name, icon=icon(kind, war.turn), refusal=refusal)
            continue
        by_hand = Offer("Place", tool=tool.name, note="yourself", hint=f"Choose where to unload {kind.name}")
        variants = (by_hand,) if plan.land(passenger, towards) else ()
        yield replace(_offer(plan, f"Unload {kind.name}", kind), variants=variants)


def _spells(war: War, wizard: Unit, tools: list[Tool]) -> Iterator[Offer]:
    for tool in tools:
        if spell := tool.spell:
            note = f"{counted(spell.cost, 'point')} · range {a.inches(spell.range)} · {spell.row.in_words}"
            yield Offer(spell.name, tool=tool.name, note=note, refusal=war.cannot_cast(wizard, spell))


def _attacks(war: War, unit: Unit, tools: list[Tool]) -> Iterator[Offer]:
    for kind, tool in {war.unit(one.other).kind: one for one in tools if one.verb == a.ATTACK and one.other}.items():
        picture = icon(kind, war.turn)
        yield Offer(f"Sacrifice {kind.name}", tool=tool.name, icon=picture, refusal=war.cannot_attack(unit))
    for tool in tools:
        if tool.verb == a.ATTACK and not tool.other and not unit.kind.is_building:
            yield Offer("Aim at a point", tool=tool.name, refusal=war.cannot_attack(unit))


def _others_like(war: War, units: list[Unit]) -> Iterator[Offer]:
    kind = units[0].kind
    alike = [unit for unit in war.units if unit.kind is kind and not war.is_idle(unit)]
    if len(units) == 1 and len(alike) > 1:
        yield choice(f"Every {kind.name}", alike, icon(kind, war.turn))
    elif len(units) > 1:
        yield choice("Only the first", units[:1], icon(kind, war.turn))
