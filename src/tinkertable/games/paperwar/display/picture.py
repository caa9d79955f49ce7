"""The sheet with its units."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from zlib import crc32

import shapely

from tinkertable.common.errors import counted
from tinkertable.drawing.scene import Badge, Scene, Spot
from tinkertable.drawing.svg import Svg, at, circle, document, element, group, path, rect, text
from tinkertable.engine.parts.table_style import Standing
from tinkertable.games.paperwar.display.paper import GRAPHITE, MARGIN, PAPER, paper
from tinkertable.games.paperwar.display.portraits import COLOURS, doodle_of, icon
from tinkertable.games.paperwar.rulebook import Kind, Rulebook

_ICE, _BUBBLE = "#7cc4e8", "#2b8fd0"
#: Inches between centres, and how far a crowded doodle overhangs its disc, in hundredths.
_CROWDED, _SNUG = 0.36, 3


def drawn_radius(kind: Kind) -> float:
    """A doodle is larger than the disc that the rules measure, or it could not be made out."""
    return 29 if kind.is_building else 24 if kind.size >= 200 or kind.air or kind.water_only else 21


def draw(view: dict[str, Any], rules: Rulebook, names: Sequence[str]) -> Scene:
    scene = Scene(int(rules.width) + 2 * MARGIN, int(rules.height) + 2 * MARGIN, f"The sheet: {rules.source.map.name}")
    kinds = [{kind.name: kind for kind in army.kinds} for army in rules.armies]
    aboard = Counter(unit["carrier"] for unit in view["units"])
    # Nearer units cover further ones.
    shown = sorted((unit for unit in view["units"] if not unit["carrier"]), key=lambda unit: unit["at"][1])
    used = {}
    for unit, crowded in zip(shown, _crowded(shown), strict=True):
        kind = kinds[unit["seat"]][unit["type"]]
        x, y = (round(100 * inches) + MARGIN for inches in unit["at"])
        radius = kind.radius + _SNUG if crowded else drawn_radius(kind)
        used[_id(kind, radius)] = _definition(kind, radius)
        scene.pieces[unit["id"]] = _piece(unit, kind, radius, x, y, aboard[unit["id"]])
        label, title = _label_and_title(unit, names[unit["seat"]], aboard[unit["id"]])
        box = x - radius, y - radius, 2 * radius, 2 * radius
        scene.spots.append(Spot(unit["id"], *box, label, owner=unit["seat"], round=True, title=title))
    scene.below += [element("defs", *(used[id] for id in sorted(used)), data_layer="doodles"), paper(rules.terrain)]
    for seat, army in enumerate(rules.armies):
        scene.emblems[seat] = icon(army.worker, seat)
        scene.badges[seat] = _badges(view, seat)
    scene.legend, scene.goal = _LEGEND, "Destroy every enemy building, and every unit that could build one."
    return scene


def standing(view: dict[str, Any], seat: int) -> Standing:
    left = sum(unit["seat"] == seat for unit in view["units"])
    return Standing(left, f"{counted(left, 'unit')} left")


def _crowded(units: list[dict[str, Any]]) -> list[bool]:
    """Units that stand this close are drawn nearer their true size, so as not to hide each other."""
    if not units:
        return []
    centres = shapely.points([unit["at"] for unit in units])
    neighbours = Counter(map(int, shapely.STRtree(centres).query(centres, "dwithin", _CROWDED)[0]))
    return [neighbours[index] > 1 for index in range(len(units))]


@lru_cache(maxsize=2000)
def _id(kind: Kind, radius: float) -> str:
    # The id comes from the content, so that two sheets on one page cannot clash.
    return f"doodle-{crc32(f'{doodle_of(kind)}{kind.radius}{radius}'.encode()):x}"


@lru_cache(maxsize=2000)
def _definition(kind: Kind, radius: float) -> Svg:
    disc = circle(0, 0, kind.radius, fill="currentColor", opacity=0.2)
    return group(disc, at(0, 0, doodle_of(kind), scale=radius / 50), id=_id(kind, radius))


def _piece(unit: dict[str, Any], kind: Kind, radius: float, x: int, y: int, passengers: int) -> Svg:
    marks = []
    if unit["damage"]:
        marks.append(at(0, radius + 2, _health_bar(unit["health"] - unit["damage"], unit["health"])))
    if passengers:
        marks.append(at(radius - 3, 3 - radius, _count(passengers)))
    if unit["shield"]:
        marks.append(_bubble(radius + 2))
    if unit["frozen"]:
        marks.append(_ice(radius))
    faded = 0.45 if unit["acted"] else None
    figure = element("use", href=f"#{_id(kind, radius)}", x=x, y=y, color=COLOURS[unit["seat"]], opacity=faded)
    return Svg(figure + (at(x, y, *marks) if marks else ""))


def _health_bar(left: int, health: int) -> Svg:
    return group(
        rect(-15, 0, 30, 7, rx=2, fill="#f3c6bd", stroke=GRAPHITE, stroke_width=1.2),
        rect(-14.4, 0.6, 28.8 * left / health, 5.8, fill="#3d9a57"),
    )


def _count(number: int) -> Svg:
    disc = circle(0, 0, 9, fill=PAPER, stroke=GRAPHITE, stroke_width=1.6)
    return group(disc, text(0, 4.6, number, 13, font_weight=700, fill=GRAPHITE))


def _bubble(radius: float) -> Svg:
    return circle(0, 0, radius, fill=_BUBBLE, fill_opacity=0.12, stroke=_BUBBLE, stroke_width=2)


def _ice(radius: float) -> Svg:
    block = rect(
        -radius, -radius, 2 * radius, 2 * radius, rx=5, fill=_ICE, fill_opacity=0.45, stroke=_BUBBLE, stroke_width=1.6
    )
    return group(block, path(f"M{4 - radius} {14 - radius}l10 -10m-10 18l18 -18", stroke="#fff", stroke_width=2))


def _label_and_title(unit: dict[str, Any], owner: str, passengers: int) -> tuple[str, str]:
    """Only a screen reader is told a unit's number and its coordinates."""
    (x, y), name = unit["at"], f"{owner}'s {unit['type']}"
    parts = [
        f"health {unit['health'] - unit['damage']} of {unit['health']}",
        passengers and counted(passengers, "passenger"),
        "frozen" if unit["frozen"] else unit["acted"] and "has acted",
        unit["shield"] and f"shielded from {unit['shield']}",
    ]
    state = ", ".join(str(part) for part in parts if part)
    return f"{name} {unit['id']} at {x:g},{y:g}, {state}", f"{name}, {state}"


def _badges(view: dict[str, Any], seat: int) -> list[Badge]:
    if seat in view["out"]:
        return []
    points, income = counted(view["points"][seat], "point"), view["income"][seat]
    return [
        Badge(f"{points} to spend", text=points, tone="good" if seat == view["turn"] else "plain"),
        Badge(f"An income of {income} each turn", text=f"+{income} a turn"),
    ]


def _key(label: str, mark: Svg) -> Badge:
    return Badge(label, document(36, 26, rect(0, 0, 36, 26, rx=4, fill=PAPER), at(18, 13, mark)))


_LEGEND = [
    _key("Health left", at(0, -3.5, _health_bar(2, 3))),
    _key("Passengers", _count(2)),
    _key("Frozen", _ice(10)),
    _key("Shielded", _bubble(10)),
    _key("Faded: has acted", circle(0, 0, 9, fill=COLOURS[0], opacity=0.35)),
]
