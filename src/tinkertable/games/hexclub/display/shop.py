"""The shop's shelves, and each good's price history."""

from typing import Any

from tinkertable.common.errors import counted
from tinkertable.drawing.scene import Scene, Spot
from tinkertable.drawing.svg import Svg, at, circle, document, fitted_text, group, path, rect, text
from tinkertable.games.families.duel.display import art
from tinkertable.games.families.duel.display.picture import SIZE
from tinkertable.games.families.duel.gear import Gear, Item, Special, Weapon
from tinkertable.games.hexclub.market import MOST_OF_A_GOOD
from tinkertable.games.hexclub.options import HexclubOptions

PAPER = "#fffaf0"
_LINE, _SOFT, _REFUSED = "#1f6f60", "#554b3b", "#9c2318"
_HEADING, _ACROSS, _TILE_WIDTH, _TILE_HEIGHT, _GAP = 46, 3, 254, 88, 6
_EFFECTS = {
    "heal": "+{} health",
    "dash": "+{} dash",
    "strength": "+{} damage once",
    "armour": "blocks {} once",
    "snare": "foe −{} dash",
    "recharge": "+{} special use",
}


def good_spot(name: str) -> str:
    return f"good {name}"


def height(options: HexclubOptions) -> int:
    return _HEADING + -(-len(options.goods) // _ACROSS) * (_TILE_HEIGHT + _GAP) + _GAP


def draw(scene: Scene, view: dict[str, Any], options: HexclubOptions, shoppers_name: str, top: int) -> None:
    shopper = view["members"][view["turn"]]
    purse = f"{shoppers_name} has {counted(shopper['coins'], 'coin')}"
    scene.below.append(text(14, top + 35, "The shop", 26, "start", fill=art.INK, font_weight=700))
    scene.below.append(fitted_text(SIZE - 14, top + 35, purse, 26, SIZE - 200, "end", fill=art.INK))
    for place, good in enumerate(options.goods):
        x, y = 11 + place % _ACROSS * (_TILE_WIDTH + 8), top + _HEADING + place // _ACROSS * (_TILE_HEIGHT + _GAP)
        shelf = view["shop"][good.name]
        prices, price = [*shelf["history"], shelf["price"]], counted(shelf["price"], "coin")
        briefly, refusal = _refusal(good, shelf, shopper, shoppers_name)
        stock = briefly or f"{shelf['stock']} left"
        scene.pieces[good_spot(good.name)] = at(
            x,
            y,
            rect(0, 0, _TILE_WIDTH, _TILE_HEIGHT, rx=10, fill="#e6dac0" if refusal else PAPER, stroke="#8d7d58"),
            at(25, 30, art.sign(art.sign_of(good)), scale=0.9, opacity=0.55 if refusal else None),
            fitted_text(52, 27, good.name, 25, _TILE_WIDTH - 60, "start", fill=art.INK, font_weight=700),
            fitted_text(52, 52, _effect(good), 22, _TILE_WIDTH - 60, "start", fill=_SOFT),
            fitted_text(12, 79, price, 23, 116, "start", fill=art.INK, font_weight=700),
            fitted_text(_TILE_WIDTH - 10, 79, stock, 22, 108, "end", fill=_REFUSED if refusal else _SOFT),
        )
        details = (*filter(None, (refusal, good.in_words())), f"Its usual price is {good.price}.")
        label, card = f"{good.name}, {price}, {stock}", _chart(good.name, prices, good.price)
        scene.spots.append(Spot(good_spot(good.name), x, y, _TILE_WIDTH, _TILE_HEIGHT, label, details, card=card))


def _effect(gear: Gear) -> str:
    if isinstance(gear, Item):
        return _EFFECTS[gear.effect].format(gear.amount)
    return f"+{gear.bonus} damage" if isinstance(gear, Weapon) else f"move: {vars(gear)['damage']} damage"


def _refusal(good: Gear, shelf: dict[str, Any], shopper: dict[str, Any], name: str) -> tuple[str, str]:
    """Why it cannot be bought, for its tile and as a sentence. Both are empty if it can."""
    held = (shopper["weapons"] | shopper["items"] | shopper["specials"]).get(good.name, 0)
    if held >= (1 if isinstance(good, Special) else MOST_OF_A_GOOD):
        return "owned", f"{name} cannot hold another."
    if not shelf["stock"]:
        return "sold out", "It is sold out, until the market restocks it or someone sells one."
    if (short := shelf["price"] - shopper["coins"]) > 0:
        return f"{short} short", f"It costs {counted(shelf['price'], 'coin')}, and {name} has {shopper['coins']}."
    return "", ""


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
        fitted_text(10, 22, f"The price of {name}", 19, 276, "start", font_weight=700),
        text(32, 42, high, 17, "end"),
        text(32, 86, low, 17, "end"),
        text(40, 105, ago, 17, "start"),
        text(284, 105, "now", 17, "end"),
    ]
    paper = rect(1, 1, 294, 110, rx=9, fill=PAPER, stroke="#8d7d58")
    return document(296, 112, paper, group(*labels, fill=art.INK), at(40, 36, _line(prices, usual, 240, 46)))
