"""The clubhouse, with its map and its shop, drawn from a view."""

from typing import Any

from tinkertable.common.errors import counted, listed
from tinkertable.drawing.hexes import HexBoard
from tinkertable.drawing.scene import Badge, Scene, Spot
from tinkertable.drawing.svg import Svg, at, circle, document, fitted_text, group, path, rect, text
from tinkertable.games.families.duel.display import art
from tinkertable.games.families.duel.display import picture as battle
from tinkertable.games.families.duel.display.narration import SEAT_NAMES
from tinkertable.games.families.duel.display.picture import SIZE
from tinkertable.games.families.duel.gear import Gear, Weapon
from tinkertable.games.hexclub.options import HexclubOptions

_GROUNDS = ("#4a7346", "#7a5438", "#5b5f73", "#6f6350", "#3f6682", "#6b4468", "#356b69", "#7a4444")
_MAP_HEIGHT, _SHOP_TOP = 226, 272
_ACROSS, _TILE_WIDTH, _TILE_HEIGHT = 3, 254, 80
_PAPER, _LINE = "#fffaf0", "#1f6f60"


def member_spot(seat: int) -> str:
    return f"member {seat}"


def good_spot(name: str) -> str:
    return f"good {name}"


def draw(view: dict[str, Any], facing: int, options: HexclubOptions) -> Scene:
    if fight := view["battle"]:
        area = view["members"][view["turn"]]["area"]
        flipped = facing == fight["fighters"][1]["seat"]
        scene = battle.draw(fight, flipped, options, _GROUNDS[area], options.areas[area].name)
    else:
        height = max(SIZE, _SHOP_TOP + -(-len(options.goods) // _ACROSS) * (_TILE_HEIGHT + 7) + 6)
        scene = Scene(SIZE, height, "The club's map and shop", below=[rect(0, 0, SIZE, height, fill="#d9c9a5")])
        _draw_map(scene, view, options)
        _draw_shop(scene, view, options)
        scene.advice = "Choose a good to see its price history, or a member to see their pack."
        scene.legend = [Badge("The price. The line is its history, and the dashes its usual price.", art.icon("coin"))]
    for seat, member in enumerate(view["members"]):
        scene.emblems[seat] = art.fighter_icon(seat)
        scene.badges.setdefault(seat, _inventory(member, options))
    return scene


def _inventory(member: dict[str, Any], options: HexclubOptions) -> list[Badge]:
    spares = {name: left for name, count in member["weapons"].items() if (left := count - (name == member["weapon"]))}
    spare = listed(name + f" ×{left}" * (left > 1) for name, left in spares.items())
    purse = Badge(f"In {options.areas[member['area']].name}.", art.icon("coin"), counted(member["coins"], "coin"))
    unequipped = [Badge("Not equipped.", text=f"Spare: {spare}")] if spares else []
    return [purse, *battle.gear_badges(member, options), *unequipped]


def _draw_map(scene: Scene, view: dict[str, Any], options: HexclubOptions) -> None:
    width = (SIZE - 12) / len(options.areas)
    for number, area in enumerate(options.areas):
        x, last = 6 + number * width, number == len(options.areas) - 1
        banner = f"M{x + 3:g} 10h{width - 20:g}l14 22v{_MAP_HEIGHT - 36}H{x + 3:g}z"
        scene.below.append(path(banner, fill=_GROUNDS[number], stroke="#f6c445" if last else art.INK, stroke_width=3))
        scene.below.append(fitted_text(x + width / 2 - 4, 40, area.name, 24, width - 32, fill="#fff", font_weight=700))
        arena, board = area.arena(), HexBoard(x + width / 2, 136, min(0.26 * width, 44) / (area.radius + 0.5))
        ground = [board.hexagon(*arena.axial(slot), 0.9) for slot in arena.slots if slot not in arena.rocks]
        scene.below.append(group(*ground, fill="#fff", opacity=0.2))
        if not last:
            chevron = path("M-3 -6L4 0L-3 6", fill="none", stroke=art.INK, stroke_width=3)
            scene.above.append(at(x + width, 128, circle(0, 0, 12, fill=_PAPER), chevron))
        seats = [seat for seat, member in enumerate(view["members"]) if member["area"] == number and not member["out"]]
        across = 1 if len(seats) == 1 else 2 if len(seats) <= 4 or width < 140 else 3
        rows = max(1, -(-len(seats) // across))
        size = min(84, (width - 24) / across, (_MAP_HEIGHT - 62) / rows)
        for place, seat in enumerate(seats):
            left = x + width / 2 + (place % across - across / 2) * size
            top = 134 + (place // across - rows / 2) * size
            _draw_member(scene, seat, view["members"][seat], (left, top, size), options)


def _draw_member(
    scene: Scene, seat: int, member: dict[str, Any], box: tuple[float, float, float], options: HexclubOptions
) -> None:
    (left, top, size), pack = box, _inventory(member, options)
    scene.pieces[member_spot(seat)] = at(left + size / 2, top + size / 2, art.fighter(seat), scale=size / 104)
    label = f"{SEAT_NAMES[seat]}, in {options.areas[member['area']].name}, {pack[0].text}"
    details = (f"Pack: {listed(badge.text for badge in pack[1:]) or 'empty'}.",)
    scene.spots.append(Spot(member_spot(seat), left, top, size, size, label, details, round=True))


def _draw_shop(scene: Scene, view: dict[str, Any], options: HexclubOptions) -> None:
    shopper = view["members"][view["turn"]]
    scene.below.append(text(14, _SHOP_TOP - 12, "The shop", 25, "start", fill=art.INK, font_weight=700))
    purse = f"{SEAT_NAMES[view['turn']]} has {counted(shopper['coins'], 'coin')}"
    scene.below.append(text(SIZE - 14, _SHOP_TOP - 12, purse, 23, "end", fill=art.INK))
    for place, good in enumerate(options.goods):
        x, y = 11 + place % _ACROSS * (_TILE_WIDTH + 8), _SHOP_TOP + place // _ACROSS * (_TILE_HEIGHT + 7)
        shelf = view["shop"][good.name]
        prices, stock = [*shelf["history"], shelf["price"]], f"{shelf['stock']} left" if shelf["stock"] else "sold out"
        within_means = shelf["stock"] and shelf["price"] <= shopper["coins"]
        scene.pieces[good_spot(good.name)] = at(
            x,
            y,
            rect(0, 0, _TILE_WIDTH, _TILE_HEIGHT, rx=10, fill=_PAPER if within_means else "#ebe0c8", stroke="#8d7d58"),
            at(25, 23, art.sign(art.sign_of(good)), scale=0.8),
            fitted_text(50, 31, good.name, 23, _TILE_WIDTH - 112, "start", fill=art.INK, font_weight=700),
            text(_TILE_WIDTH - 10, 31, _figure(good), 21, "end", fill="#5a5040"),
            at(25, 58, art.sign("coin"), scale=0.65),
            text(42, 67, shelf["price"], 24, "start", fill=art.INK, font_weight=700),
            text(88, 66, stock, 19, "start", fill="#5a5040"),
            at(172, 44, _line(prices, good.price, 70, 26)),
        )
        label = f"{good.name}, {counted(shelf['price'], 'coin')}, {stock}"
        lately = f"Its usual price is {good.price}. The latest prices: {', '.join(map(str, prices[-6:]))}."
        card = _chart(good.name, prices, good.price)
        scene.spots.append(
            Spot(good_spot(good.name), x, y, _TILE_WIDTH, _TILE_HEIGHT, label, (good.in_words(), lately), card=card)
        )


def _figure(gear: Gear) -> str:
    return f"+{gear.bonus}" if isinstance(gear, Weapon) else str(getattr(gear, "amount", getattr(gear, "damage", "")))


def _range(prices: list[int], usual: int) -> tuple[int, int]:
    return min(*prices, usual - 1), max(*prices, usual + 1)


def _line(prices: list[int], usual: int, width: float, height: float) -> Svg:
    """The prices over a dashed line at the usual one."""
    low, high = _range(prices, usual)
    ys = [height * (high - price) / (high - low) for price in (usual, *prices)]
    xs = [width - width * age / max(len(prices) - 1, 1) for age in reversed(range(len(prices)))]
    return group(
        path(f"M0 {ys[0]:.1f}H{width}", stroke="#8d7d58", stroke_dasharray="4 4"),
        path("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in zip(xs, ys[1:], strict=True)), stroke=_LINE, stroke_width=3),
        circle(width, ys[-1], 4, fill=_LINE),
        fill="none",
        stroke_linejoin="round",
    )


def _chart(name: str, prices: list[int], usual: int) -> Svg:
    low, high = _range(prices, usual)
    ago = f"{counted(len(prices) - 1, 'turn')} ago" if len(prices) > 1 else ""
    labels = [
        fitted_text(10, 20, f"{name}: {counted(prices[-1], 'coin')}", 16, 276, "start", font_weight=700),
        text(32, 36, high, 14, "end"),
        text(32, 86, low, 14, "end"),
        text(40, 104, ago, 13, "start"),
        text(284, 104, "now", 13, "end"),
    ]
    paper = rect(1, 1, 294, 110, rx=9, fill=_PAPER, stroke="#8d7d58")
    return document(296, 112, paper, group(*labels, fill=art.INK), at(40, 32, _line(prices, usual, 240, 50)))
