"""A heat map on the game's own board."""

from collections import Counter
from dataclasses import replace

from markupsafe import Markup

from tinkertable.drawing.scene import Scene
from tinkertable.drawing.svg import Svg, element, rect, text
from tinkertable.engine.parts.statistics import Heat
from tinkertable.lab.reports.rendering.outline import HeatMap

_BOARDS_TRIED = 12
_HOT = "#d81e1e"
#: A spot this wide, as a share of the board, has room to show its number.
_ROOMY = 1 / 14

#: x, y, width, height, and whether it is round.
Area = tuple[float, float, float, float, bool]


def heat_map(chart: HeatMap, title: str) -> Markup | None:
    """A board may grow or change during a game, so it takes the moment at which most places can be seen."""
    plan, actions = chart.example.plan, chart.example.actions
    game, state, heat, boards = plan.game, plan.first_state(), plan.game.statistics.heat, []
    assert heat is not None
    for step in range(len(actions) + 1):
        is_due = step % (len(actions) // _BOARDS_TRIED + 1) == 0 or step == len(actions)
        if is_due and (scene := game.draw(state.view(None), 0)):
            boards.append((scene, _areas(scene, heat, chart.counts)))
        if step < len(actions):
            state.apply(actions[step])
    scene, areas = max(boards, key=lambda board: board[1].total(), default=(None, Counter[Area]()))
    if scene is None or not areas:
        return None
    veil = rect(0, 0, scene.width, scene.height, fill="#fff", opacity=0.45)
    marks = [
        _mark(area, count / max(areas.values()), count / chart.counts.total(), scene)
        for area, count in sorted(areas.items())
    ]
    return Markup(replace(scene, label=f"Heat map: {title}", pieces={}, above=[veil, *marks]).svg())


def _areas(scene: Scene, heat: Heat, counts: Counter[int]) -> Counter[Area]:
    spots = {spot.id: (spot.x, spot.y, spot.width, spot.height, spot.round) for spot in scene.spots}
    areas = Counter[Area]()
    for place, count in counts.items():
        where = heat.where(place)
        if area := spots.get(where) if isinstance(where, str) else (*where, False):
            areas[area] += count
    return areas


def _mark(area: Area, hotness: float, part: float, scene: Scene) -> Svg:
    x, y, width, height, is_round = area
    shape = rect(x, y, width, height, rx=width / 2 if is_round else 0, fill=_HOT, opacity=0.06 + 0.8 * hotness)
    roomy = width >= _ROOMY * scene.width and part >= 0.005
    ink = "#fff" if hotness > 0.75 else "#1c1410"
    figure = [text(x + width / 2, y + 0.61 * height, f"{part:.0%}", 0.31 * width, fill=ink, font_weight=600)] * roomy
    return element("g", element("title", f"{part:.1%}"), shape, *figure)
