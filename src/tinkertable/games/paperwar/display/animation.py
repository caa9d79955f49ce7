"""Showing what happened: an action's animation, and the marks that other players' turns leave."""

from collections.abc import Sequence

from tinkertable.drawing.scene import Cue
from tinkertable.drawing.svg import Svg
from tinkertable.engine.events import Event
from tinkertable.games.paperwar import events as e
from tinkertable.games.paperwar.actions import x_of, y_of
from tinkertable.games.paperwar.display.controls import marks
from tinkertable.games.paperwar.display.paper import GRAPHITE, MARGIN, on_the_sheet
from tinkertable.games.paperwar.display.portraits import COLOURS
from tinkertable.games.paperwar.geometry.outline import FAR
from tinkertable.games.paperwar.geometry.routes import points_of, shortest
from tinkertable.games.paperwar.rulebook import Rulebook

_MOST_TRAILED = 600


def animate(events: Sequence[Event], rules: Rulebook) -> list[Cue]:
    def in_the_scene(points: list[tuple[float, float]]) -> tuple[tuple[float, float], ...]:
        return tuple((round(x + MARGIN, 1), round(y + MARGIN, 1)) for x, y in points)

    cues = []
    for event in events:
        spot = f"u{event.detail}"
        if event.kind == e.MOVE:
            cues.append(Cue("travel", spot, path=in_the_scene(_route(event, rules))))
        elif event.kind in (e.ATTACK, e.CAST):
            path = in_the_scene(marks.between(event.place, event.origin))
            cues.append(Cue("shoot", spot, tone="fatal" if event.kind == e.ATTACK else "plain", path=path))
        elif event.kind == e.HIT:
            cues.append(Cue("float", spot, text=f"−{event.amount}", tone="hurt" if event.origin else "fatal"))
        elif event.kind in (e.REPAIRED, e.HEALED):
            cues.append(Cue("float", spot, text=f"+{event.amount}", tone="good"))
        elif event.kind == e.BEWITCHED:
            cues.append(Cue("float", spot, text=rules.spells[event.amount].name))
        elif event.kind in (e.DESTROYED, e.SACRIFICED):
            cues.append(Cue("vanish", spot))
        elif event.kind in (e.MADE, e.UNLOADED, e.THROWN):
            cues.append(Cue("appear", spot))
    return cues


def trail(events: Sequence[Event], rules: Rulebook) -> Svg:
    drawn = []
    for event in events[-_MOST_TRAILED:]:
        if event.kind in (e.MOVE, e.THROWN):
            points = _route(event, rules) if event.kind == e.MOVE else marks.between(event.origin, event.place)
            drawn.append(marks.line(points, COLOURS[event.seat], "1 7", 2.2))
        elif event.kind in (e.ATTACK, e.CAST):
            drawn.append(marks.line(marks.between(event.place, event.origin), GRAPHITE, width=0.9))
        elif event.kind in (e.DESTROYED, e.SACRIFICED):
            drawn.append(marks.cross(event.place, COLOURS[event.seat], 9))
    return on_the_sheet(*drawn, opacity=0.55)


def _route(move: Event, rules: Rulebook) -> list[tuple[float, float]]:
    """Avoids terrain only, since an event does not say where the enemy stood."""
    ends = x_of(move.origin), y_of(move.origin), x_of(move.place), y_of(move.place)
    route = shortest(rules.kinds[move.subject].ground, [], *ends, FAR / 2)
    return points_of(route) if route else marks.between(move.origin, move.place)
