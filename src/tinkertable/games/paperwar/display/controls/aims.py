"""What a click on the sheet would do."""

from math import dist

from tinkertable.common.errors import counted, listed
from tinkertable.drawing.menus import Aim, Selection
from tinkertable.drawing.svg import Svg
from tinkertable.games.paperwar import actions as a
from tinkertable.games.paperwar.display.controls import marks
from tinkertable.games.paperwar.display.controls.buttons import riders_among
from tinkertable.games.paperwar.display.controls.orders import Plan
from tinkertable.games.paperwar.display.controls.spacing import SPACING
from tinkertable.games.paperwar.display.controls.tools import Tool, chosen_in, unit_at
from tinkertable.games.paperwar.display.controls.wording import on_the_screen
from tinkertable.games.paperwar.display.paper import MARGIN, on_the_sheet
from tinkertable.games.paperwar.geometry.routes import Leg, points_of
from tinkertable.games.paperwar.rulebook import TELEPORT
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit

#: How much further than its Move a route is followed, to show by how much it is too long.
_LOOK_BEYOND = 900
_MOST_ROUTES_DRAWN = 40
#: How far off the paper a click still counts as on its edge, in hundredths of an inch.
_BRINK = 3


def aim(war: War, selection: Selection, across: float, down: float, spot: str | None) -> Aim:
    units, target = chosen_in(war, selection), unit_at(war, spot)
    if not units:
        return Aim("Choose a unit first.")
    x, y = _on_the_paper(war, across - MARGIN, down - MARGIN)
    if target is None and dist((x, y), (across - MARGIN, down - MARGIN)) > _BRINK:
        return Aim("", lets_go=True)
    plan, place, first = Plan(war), a.point(x, y), units[0]
    if tool := Tool.named(war, selection.tool, units):
        if tool.kind:
            return _put_down(plan, first, tool, place)
        return (
            _cast(plan, first, tool, place, target) if tool.spell else _attack(plan, units, place, target, tool.other)
        )
    if target and target.seat == first.seat and target.kind.transport and target not in units and riders_among(units):
        return _board(plan, riders_among(units), target)
    stays_put = all(war.cannot_move(unit) for unit in units)
    if (target and target.seat != first.seat) or (stays_put and first.kind.damage_radius and len(units) == 1):
        return _attack(plan, units, place, target, 0)
    return _move(plan, first, x, y) if len(units) == 1 else _move_together(plan, units, x, y)


def _on_the_paper(war: War, x: float, y: float) -> tuple[int, int]:
    return min(max(round(x), 0), war.rules.width), min(max(round(y), 0), war.rules.height)


def _refused(plan: Plan, place: int, *more: Svg) -> Aim:
    return Aim(plan.refusal, overlay=on_the_sheet(*more, marks.cross(place)))


def _route(war: War, unit: Unit, place: int, limit: float) -> Leg | None:
    return war.route(unit, a.x_of(place), a.y_of(place), limit)


def _routes(plan: Plan) -> list[Svg]:
    drawn = []
    for moved, origin, place in plan.moves[:_MOST_ROUTES_DRAWN]:
        unit = plan.before.unit(moved.id)
        route = _route(plan.before, unit, place, unit.stride())
        drawn.append(marks.line(points_of(route) if route else marks.between(origin, place), width=2.5, dashes="1 7"))
        drawn.append(marks.ghost(unit.kind, unit.seat, place))
    return drawn


def _move(plan: Plan, unit: Unit, x: int, y: int) -> Aim:
    war, place = plan.before, a.point(x, y)
    if not plan.approach(plan.war.unit(unit.id), x, y):
        return _refused(plan, place)
    reached = plan.moves[0][2]
    route = _route(war, unit, reached, unit.stride())
    assert route is not None
    length, hint, beyond = a.inches(route.cost), f"Move {a.inches(route.cost)}.", []
    if reached != place:
        whole = _route(war, unit, place, unit.stride() + _LOOK_BEYOND)
        too_far = whole and whole.cost > unit.stride()
        why = f"The route is {a.inches(whole.cost)}." if whole and too_far else war.cannot_move_to(unit, x, y)
        hint = f"{on_the_screen(why)} {hint}"
        rest = [marks.line(points_of(whole), marks.FATAL, "6 7", 2)] if whole and too_far else []
        beyond = [*rest, marks.cross(place, size=6)]
    end_x, end_y = a.centre_of(reached)
    tag = marks.label(*_on_the_paper(war, end_x, end_y - 30), length, marks.GO)
    drawn = marks.line(points_of(route), marks.GO), marks.ghost(unit.kind, unit.seat, reached), tag
    return Aim(hint, plan.actions, on_the_sheet(*beyond, *drawn), confirm="Move" if beyond else "")


def _move_together(plan: Plan, units: list[Unit], x: int, y: int) -> Aim:
    # Each keeps its place in the group, so that they arrive as they stand, and the nearest go first to make way.
    movers = sorted(
        (unit for unit in units if not plan.before.cannot_move(unit)), key=lambda unit: unit.gap_to(x, y, 0)
    )
    if not movers:
        return Aim("None of them can move any more this turn.")
    middle_x, middle_y = sum(unit.x for unit in movers) / len(movers), sum(unit.y for unit in movers) / len(movers)
    spread = max(unit.gap_to(round(middle_x), round(middle_y), -unit.kind.radius) for unit in movers)
    scale = min(1, SPACING / 2 * len(movers) ** 0.5 / (spread or 1))
    for unit in plan.own(movers):
        own_x, own_y = unit.centre()
        plan.approach(unit, *_on_the_paper(plan.war, x + scale * (own_x - middle_x), y + scale * (own_y - middle_y)))
    if not plan.names:
        return _refused(plan, a.point(x, y))
    hint = f"Move {counted(len(plan.moves), 'unit')}."
    return Aim(hint, plan.actions, on_the_sheet(*_routes(plan)))


def _board(plan: Plan, riders: list[Unit], transport: Unit) -> Aim:
    if not (times := plan.board(riders, transport)):
        return _refused(plan, transport.place())
    who = f"{times} of {len(riders)} board" if len(riders) > 1 else "Board"
    return Aim(f"{who} the {transport.kind.name}.", plan.actions, on_the_sheet(*_routes(plan)), confirm="Board")


def _attack(plan: Plan, units: list[Unit], place: int, target: Unit | None, sacrifice: int) -> Aim:
    first, shots = units[0], []
    if len(units) == 1 and first.kind.damage_radius:
        place, unit = target.place() if target else place, plan.war.unit(first.id)
        plan.do(a.BOMBARD, unit, sacrifice or plan.sacrifice_for(unit), place)
        shots = [
            marks.line(marks.between(first.place(), place), marks.FATAL),
            marks.blast(place, first.kind.damage_radius),
        ]
    elif target is None:
        return Aim("Pick an enemy.")
    else:
        place = target.place()
        # In a group, nobody sets off a blast or makes a sacrifice unasked. The strongest go first, to save fees.
        plain = [
            unit for unit in units if not (unit.kind.damage_radius or unit.kind.sacrifices or unit.kind.sacrifices_self)
        ]
        armed = sorted((unit for unit in plain if unit.kind.attacks), key=lambda unit: -sum(unit.kind.attacks))
        for unit in plan.own(armed or units[:1]):
            while (victim := plan.war.find(target.id)) and plan.attack(unit, victim, sacrifice):
                shots.append(marks.line(marks.between(unit.place(), place), marks.FATAL, width=2))
                if len(units) == 1:
                    break
    if not plan.names:
        return _refused(plan, place)
    who = (
        f"{counted(plan.war.attackers - plan.before.attackers, 'unit')} attack. " if len(shots) > 1 < len(units) else ""
    )
    moves = "Moves into range and attacks. " if plan.moves and not who else ""
    overlay = on_the_sheet(*_routes(plan), *shots)
    return Aim(who + moves + _harm(plan), plan.actions, overlay, _warning(plan, first), "Attack")


def _cast(plan: Plan, wizard: Unit, tool: Tool, place: int, target: Unit | None) -> Aim:
    spell = tool.spell
    assert spell is not None
    if target and spell.effect != TELEPORT:
        place = target.place()
    elif not spell.at_point:
        return Aim(tool.instruction)
    if not plan.do(a.CAST, wizard, spell.number, target.id if target and not spell.at_point else place):
        return _refused(plan, place)
    drawn = [marks.line(marks.between(wizard.place(), place), marks.MAGIC)]
    drawn += [marks.ghost(wizard.kind, wizard.seat, place)] if spell.effect == TELEPORT else []
    drawn += [marks.blast(place, spell.radius)] if spell.hurts and spell.at_point else []
    hint = _harm(plan) if spell.hurts else f"{spell.row.in_words}."
    return Aim(f"{spell.name}: {hint}", plan.actions, on_the_sheet(*drawn), _warning(plan, wizard), "Cast it")


def _put_down(plan: Plan, host: Unit, tool: Tool, place: int) -> Aim:
    assert tool.kind is not None
    builds = tool.verb == a.BUILD
    if not (
        plan.do(a.BUILD, host, tool.other, place) if builds else plan.do(a.UNLOAD, plan.war.unit(tool.other), 0, place)
    ):
        return _refused(plan, place)
    warning = plan.dock_warning()
    hint = f"Put the {tool.kind.name} here.{' It is too far from water.' if warning else ''}"
    return Aim(hint, plan.actions, on_the_sheet(marks.ghost(tool.kind, host.seat, place)), warning)


def _hit(plan: Plan) -> list[tuple[Unit, Unit | None]]:
    """Each unit that the plan harms, before and after."""
    pairs = ((unit, plan.war.find(unit.id)) for unit in plan.before.units)
    return [(unit, after) for unit, after in pairs if after is None or after.damage > unit.damage]


def _harm(plan: Plan) -> str:
    war, hit = plan.war, _hit(plan)
    if war.outcome:
        return (
            "It wins the game!" if plan.before.turn in war.outcome.winners else "It ends the game, and you do not win."
        )

    def some(units: list[Unit]) -> str:
        own = sum(unit.seat == plan.before.turn for unit in units)
        if len(units) > 2:
            return counted(len(units), "unit") + (f", {own} of them yours" if own else "")
        return listed(f"{'your ' if unit.seat == plan.before.turn else ''}{unit.kind.name}" for unit in units)

    lost, hurt = [unit for unit, after in hit if after is None], [after for _, after in hit if after]
    parts = [f"Destroys {some(lost)}."] if lost else []
    if hurt:
        parts.append(
            f"Leaves {hurt[0].kind.name} with {war.health_left(hurt[0])} health."
            if len(hurt) == 1
            else f"Hurts {some(hurt)}."
        )
    return " ".join(
        [*(parts or ["It does no harm."]), *([f"Costs {counted(plan.cost, 'point')}."] if plan.cost else [])]
    )


def _warning(plan: Plan, attacker: Unit) -> str:
    if plan.war.outcome and plan.before.turn in plan.war.outcome.winners:
        return ""
    own = [unit for unit, _ in _hit(plan) if unit.seat == attacker.seat]
    if own and len(own) == len(_hit(plan)):
        return f"This harms no enemy, and costs you {listed(dict.fromkeys(unit.kind.name for unit in own))}. Go ahead?"
    beyond_the_price = len(own) - attacker.kind.sacrifices - attacker.kind.sacrifices_self
    return f"This also hits {beyond_the_price} of your own. Go ahead?" if beyond_the_price > 0 else ""
