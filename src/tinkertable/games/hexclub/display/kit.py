"""The parts of the printed kit."""

from tinkertable.common.unicode import isolated
from tinkertable.drawing.kit import Part, Sheet
from tinkertable.games.families.duel.display.kit import battlefield, fighters, gear_cards
from tinkertable.games.families.duel.display.narration import SEAT_NAMES
from tinkertable.games.hexclub.options import HexclubOptions


def kit(options: HexclubOptions, stock: dict[str, int]) -> list[Part]:
    members, blanks = SEAT_NAMES[: options.players], [""] * options.players
    rows: list[list[object]] = [[figure, "", "", "", *blanks] for figure in ("Area", "Coins", "Health", "Dashes")]
    rows += [[good.name, good.price, stock[good.name], "", *blanks] for good in options.goods]
    headings = ["", "Usual price", "First stock", "Price and stock now", *members]
    areas = enumerate(options.areas, 1)
    return [
        *(battlefield(f"Area {number}: {isolated(area.name)}", area.arena()) for number, area in areas),
        fighters(options.players),
        gear_cards(options.goods),
        Sheet("The club's book", headings, rows, "Keep it in pencil. To pick a good by chance, draw its card."),
    ]
