"""Pointing an action out, in words and on the board."""

from collections.abc import Sequence
from math import copysign

from tinkertable.drawing.scene import Gesture, Scene
from tinkertable.drawing.svg import Svg, arrow, rect
from tinkertable.engine.events import Journal
from tinkertable.engine.game import Game
from tinkertable.engine.state import State
from tinkertable.web.schemas.advice import Hint

ADVICE, DANGER = "#2a6fdb", "#c0271d"


def explained(game: Game, guess: State, name: str, facing: int) -> Hint:
    """`game` has the names to use, and `guess` is the state as its actor may know it."""
    action, after = guess.parse(name), guess.clone()
    gesture = next(iter(game.gestures(guess, action) if game.lists_every_action else ()), Gesture())
    after.listener = journal = Journal()
    # With secrets, the action is not played: its result would describe the guess's invented secrets.
    if not game.has_secrets:
        after.apply(action)
    events = [event.as_seen_by(guess.actor) for event in journal.events]
    scene = game.draw(guess.view(guess.actor), facing)
    spots = gesture.clicks or tuple(cue.spot for cue in game.animation.cues(events) if cue.spot)[:1]
    titles = [spot.title or spot.label for spot in (scene.spots if scene else ()) if spot.id in gesture.clicks[-1:]]
    pressing = f"Press “{gesture.button}”. {gesture.hint}" if gesture.button else ""
    choosing = f"Follow the arrow. {titles[0]}. {gesture.hint}" if titles else ""
    words = pressing.strip() or (events and game.narrate(events)) or choosing.strip() or name
    # Without clicks, the cue may name something that the action has yet to make.
    if scene and not gesture.clicks:
        scene = game.draw(after.view(guess.actor), facing)
    marks = [gesture.preview, game.animation.trail(events), *(ringed(scene, spots, ADVICE) if scene else ())]
    return Hint(name, words, "".join(filter(None, marks)))


def ringed(scene: Scene, names: Sequence[str], colour: str) -> list[Svg]:
    """A ring around each spot, and an arrow from the first to the second, or at the only one."""
    spots = [spot for name in names for spot in scene.spots if spot.id == name]
    paint = {"class_": "hinted", "fill": colour, "stroke": colour}
    rings = [rect(one.x, one.y, one.width, one.height, rx=one.width / 2 if one.round else 8, **paint) for one in spots]
    if not spots:
        return []
    (x, y), (to_x, to_y) = ((spot.x + spot.width / 2, spot.y + spot.height / 2) for spot in (spots[0], spots[:2][-1]))
    if (x, y) != (to_x, to_y):
        return [*rings, arrow(x, y, to_x, to_y, colour, clear=spots[1].width / 5)]
    # It comes from the side of the board's middle, so that it cannot lie off the edge.
    clear = min(spots[0].width, spots[0].height) / 2
    across, down = (copysign(1.2 * clear + 36, way) for way in (scene.width / 2 - x, scene.height / 2 - y))
    return [*rings, arrow(x + across, y + down, x, y, colour, clear)]
