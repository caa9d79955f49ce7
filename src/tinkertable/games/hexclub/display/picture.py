"""The clubhouse, with its map of the areas, drawn from a view."""

from collections.abc import Sequence
from typing import Any

from tinkertable.common.errors import counted, listed
from tinkertable.drawing.hexes import HexBoard
from tinkertable.drawing.scene import Badge, Scene, Spot
from tinkertable.drawing.svg import at, circle, fitted_text, group, path, rect
from tinkertable.engine.parts.table_style import Standing
from tinkertable.games.families.duel.display import art
from tinkertable.games.families.duel.display import picture as battle
from tinkertable.games.families.duel.display.picture import SIZE
from tinkertable.games.hexclub.display import shop
from tinkertable.games.hexclub.options import HexclubOptions

_GROUNDS = ("#4a7346", "#7a5438", "#5b5f73", "#6f6350", "#3f6682", "#6b4468", "#356b69", "#7a4444")
_MAP_HEIGHT = 184


def member_spot(seat: int) -> str:
    return f"member {seat}"


def draw(view: dict[str, Any], facing: int, options: HexclubOptions, names: Sequence[str]) -> Scene:
    if fight := view["battle"]:
        area = view["members"][view["turn"]]["area"]
        flipped = facing == fight["fighters"][1]["seat"]
        scene = battle.draw(fight, flipped, options, names, _GROUNDS[area], options.areas[area].name)
    else:
        height = max(SIZE, _MAP_HEIGHT + shop.height(options))
        scene = Scene(SIZE, height, "The club's map and shop", below=[rect(0, 0, SIZE, height, fill="#d9c9a5")])
        _draw_map(scene, view, options, names)
        shop.draw(scene, view, options, names[view["turn"]], _MAP_HEIGHT)
        scene.advice = "Choose a good to buy or sell it, or a member to see their pack."
        scene.goal = f"Each victory takes you one area on. Win a battle in {options.areas[-1].name} to win the game."
    for seat, member in enumerate(view["members"]):
        scene.emblems[seat] = art.fighter_icon(seat, names[seat])
        scene.badges[seat] = [*_fortune(member, options), *scene.badges.get(seat, _pack(member, options))]
    return scene


def _fortune(member: dict[str, Any], options: HexclubOptions) -> list[Badge]:
    area, number, areas = options.areas[member["area"]].name, member["area"] + 1, len(options.areas)
    return [
        Badge("To spend in the shop.", art.icon("coin"), counted(member["coins"], "coin")),
        Badge(f"In {area}, which is area {number} of {areas}.", text=f"{area} {number}/{areas}"),
    ]


def _pack(member: dict[str, Any], options: HexclubOptions) -> list[Badge]:
    spares = {name: left for name, count in member["weapons"].items() if (left := count - (name == member["weapon"]))}
    spare = listed(name + f" ×{left}" * (left > 1) for name, left in spares.items())
    return [*battle.gear_badges(member, options), *([Badge("Not equipped.", text=f"Spare: {spare}")] if spares else [])]


def _draw_map(scene: Scene, view: dict[str, Any], options: HexclubOptions, names: Sequence[str]) -> None:
    width = (SIZE - 12) / len(options.areas)
    for number, area in enumerate(options.areas):
        x, last = 6 + number * width, number == len(options.areas) - 1
        banner = f"M{x + 3:g} 10h{width - 20:g}l14 22v{_MAP_HEIGHT - 36}H{x + 3:g}z"
        scene.below.append(path(banner, fill=_GROUNDS[number], stroke="#f6c445" if last else art.INK, stroke_width=3))
        scene.below.append(fitted_text(x + width / 2 - 4, 40, area.name, 24, width - 32, fill="#fff", font_weight=700))
        arena, board = area.arena(), HexBoard(x + width / 2, 114, min(0.24 * width, 36) / (area.radius + 0.5))
        ground = [board.hexagon(*arena.axial(slot), 0.9) for slot in arena.slots if slot not in arena.rocks]
        scene.below.append(group(*ground, fill="#fff", opacity=0.2))
        if not last:
            chevron = path("M-3 -6L4 0L-3 6", fill="none", stroke=art.INK, stroke_width=3)
            scene.above.append(at(x + width, 110, circle(0, 0, 12, fill=shop.PAPER), chevron))
        seats = [seat for seat, member in enumerate(view["members"]) if member["area"] == number and not member["out"]]
        across = 1 if len(seats) == 1 else 2 if len(seats) <= 4 or width < 140 else 3
        rows = max(1, -(-len(seats) // across))
        size = min(84, (width - 24) / across, (_MAP_HEIGHT - 56) / rows)
        for place, seat in enumerate(seats):
            left = x + width / 2 + (place % across - across / 2) * size
            top = 114 + (place // across - rows / 2) * size
            _draw_member(scene, seat, names[seat], view["members"][seat], (left, top, size), options)


def _draw_member(
    scene: Scene, seat: int, name: str, member: dict[str, Any], box: tuple[float, float, float], options: HexclubOptions
) -> None:
    (left, top, size), pack = box, _pack(member, options)
    scene.pieces[member_spot(seat)] = at(left + size / 2, top + size / 2, art.fighter(seat, name), scale=size / 104)
    label = f"{name}, in {options.areas[member['area']].name}, {counted(member['coins'], 'coin')}"
    details = (f"Pack: {listed(badge.text for badge in pack) or 'empty'}.",)
    scene.spots.append(Spot(member_spot(seat), left, top, size, size, label, details, round=True))


def standing(view: dict[str, Any], seat: int, options: HexclubOptions) -> Standing:
    member = view["members"][seat]
    return Standing(member["area"], f"{options.areas[member['area']].name}, {counted(member['coins'], 'coin')}")
