"""What is printed for Hexagon Battlefield."""

from collections.abc import Sequence

from tinkertable.drawing.kit import Part, Sheet
from tinkertable.games.families.duel.arena import Arena
from tinkertable.games.families.duel.display.kit import battlefield, fighters, gear_cards
from tinkertable.games.families.duel.display.narration import SEAT_NAMES
from tinkertable.games.families.duel.gear import Gear
from tinkertable.games.hexfield.options import HexfieldOptions


def kit(options: HexfieldOptions, arena: Arena) -> list[Part]:
    tables: dict[str, Sequence[Gear]] = {
        "weapon": options.weapons,
        "items": options.items,
        "specials": options.specials,
    }
    carried = [rows[row] for side in (0, 1) for part, rows in tables.items() for row in options.carried(side, part)]
    rows = [[name, options.health, "", "○ " * options.dashes] for _ in range(4) for name in SEAT_NAMES[:2]]
    tally = Sheet("Four battles", ["Fighter", "Health", "After each hit", "Dashes"], rows)
    return [battlefield("The battlefield", arena), fighters(2), gear_cards(carried), tally]
