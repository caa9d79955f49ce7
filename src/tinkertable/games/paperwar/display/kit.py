"""The parts of the printed kit. Units are drawn on the sheet in pencil, so there are no counters."""

from tinkertable.common.unicode import isolated, with_names_isolated
from tinkertable.drawing.kit import Board, Cutouts, Part, Sheet
from tinkertable.drawing.scene import Scene
from tinkertable.drawing.svg import Svg, circle, document, path, text
from tinkertable.games.paperwar.display import portraits
from tinkertable.games.paperwar.display.paper import GRAPHITE, on_the_sheet, paper
from tinkertable.games.paperwar.rulebook import Roll, Rulebook
from tinkertable.games.paperwar.rules import War

_RULER = 7
_COLUMNS = {
    "name": "Name",
    "build": "Build (B) or upgrade (U)",
    "cost": "Cost",
    "move": "Move",
    "health": "Health",
    "attack": "Attack",
    "range": "Range",
    "special": "Special",
}


def kit(start: War, scene: Scene) -> list[Part]:
    rules, places = start.rules, []
    for unit in start.units:
        x, y, colour = int(unit.x), int(unit.y), portraits.COLOURS[unit.seat]
        places.append(circle(x, y, unit.kind.radius, fill="none", stroke=colour, stroke_width=1.2))
        places.append(text(x, y + 2, unit.kind.name, 5.5, fill=colour))
    sheet = document(scene.width, scene.height, paper(rules.terrain), on_the_sheet(*places))
    purses = [[name, "", ""] for name in start.game.seat_names()]
    title = f"The sheet: {isolated(rules.source.map.name)}"
    return [
        Board(title, sheet, scene.width / 100, "Draw your first units in the rings."),
        *(_army(rules, army) for army in rules.rolls),
        Cutouts("Rulers", [_ruler()] * 2, _RULER + 0.4),
        Sheet(
            "Points",
            ["Player", "Income", "Points to spend"],
            purses,
            "Keep it in pencil. Mark damage beside each unit.",
        ),
    ]


def _army(rules: Rulebook, army: Roll) -> Sheet:
    seat = rules.armies.index(army)
    names = [kind.name for kind in army.kinds]
    rows = [
        [portraits.icon(kind, seat), *(_cell(getattr(kind.row, column), names) for column in _COLUMNS)]
        for kind in army.kinds
    ]
    title = f"The {isolated(army.name)} army"
    return Sheet(title, ["Draw", *_COLUMNS.values()], rows, "Moves and ranges are in inches.")


def _cell(value: object, names: list[str]) -> str:
    return f"{value:g}" if isinstance(value, float) else with_names_isolated(str(value), names)


def _ruler() -> Svg:
    ticks = "".join(f"M{20 + 25 * step} 0v{(22, 8, 14, 8)[step % 4]}" for step in range(4 * _RULER + 1))
    numbers = [text(20 + 100 * inches, 40, inches, 15, fill=GRAPHITE) for inches in range(_RULER + 1)]
    return document(100 * _RULER + 40, 55, path(ticks, stroke=GRAPHITE), *numbers)
