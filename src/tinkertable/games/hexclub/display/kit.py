"""The parts of the printed kit, and the market's numbers for play on paper."""

from itertools import accumulate
from typing import NamedTuple

from tinkertable.common.unicode import isolated
from tinkertable.drawing.kit import Part, Sheet
from tinkertable.games.families.duel.display.kit import battlefield, fighters, gear_cards
from tinkertable.games.families.duel.display.narration import SEAT_NAMES
from tinkertable.games.hexclub.market import opening_market
from tinkertable.games.hexclub.options import HexclubOptions


class Shelf(NamedTuple):
    name: str
    price: int
    stock: int
    #: How far one trade moves its price.
    step: int
    #: Its chance as a gift or a restock, and the rolls of two ten-sided dice that come nearest to that.
    chance: str
    rolls: str


def shelves(options: HexclubOptions) -> list[Shelf]:
    market = opening_market([good.price for good in options.goods], options.coins.resale)
    chances = market.rarities()
    tops = [0, *(round(100 * total) for total in accumulate(chances))]
    return [
        Shelf(good.name, good.price, market.stock[n], market.step(n), f"{chances[n]:.1%}", _rolls(*tops[n : n + 2]))
        for n, good in enumerate(options.goods)
    ]


def _rolls(after: int, top: int) -> str:
    return "–" if top == after else str(top) if top == after + 1 else f"{after + 1}–{top}"


def kit(options: HexclubOptions) -> list[Part]:
    members, blanks = SEAT_NAMES[: options.players], [""] * options.players
    rows: list[list[object]] = [[figure, "", "", "", *blanks] for figure in ("Area", "Coins", "Health", "Dashes")]
    rows += [[shelf.name, shelf.price, shelf.stock, "", *blanks] for shelf in shelves(options)]
    headings = ["", "Usual price", "First stock", "Price and stock now", *members]
    areas = enumerate(options.areas, 1)
    note = "Keep it in pencil. You also need a six-sided die, and two ten-sided ones for a roll from 1 to 100."
    return [
        *(battlefield(f"Area {number}: {isolated(area.name)}", area.arena()) for number, area in areas),
        fighters(options.players),
        gear_cards(options.goods),
        Sheet("The club's book", headings, rows, note),
    ]
