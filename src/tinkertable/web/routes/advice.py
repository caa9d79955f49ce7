"""The pages' routes for hints, and for the graph of a finished game. They are not public, and may change."""

import asyncio
from concurrent.futures import Future
from itertools import cycle
from textwrap import shorten

from cachetools import LRUCache
from fastapi import APIRouter
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from tinkertable.bots.review import Moment, moments, turning_points
from tinkertable.common.errors import Mistake
from tinkertable.drawing.leads import lead_graph
from tinkertable.drawing.scene import Gesture, Scene
from tinkertable.drawing.svg import Svg, arrow, rect
from tinkertable.engine.events import Journal
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State
from tinkertable.storage.errors import NotYours
from tinkertable.tables.errors import Stale
from tinkertable.tables.table import Table
from tinkertable.web.schemas.advice import Hint, Review
from tinkertable.web.site import TheSite
from tinkertable.web.visitors import TheVisitor

router = APIRouter(prefix="/ui/tables/{table_id}")
_HINT_COLOUR = "#2a6fdb"
#: A cache, since everyone at a table asks for its graph at the same moment.
_reviews: LRUCache[tuple[str, int], Future[list[Moment]]] = LRUCache(256)


class HintRequest(BaseModel):
    version: int
    facing: int = 0


@router.post("/hint")
async def hint(table_id: str, asking: HintRequest, site: TheSite, visitor: TheVisitor) -> Hint:
    table = await run_in_threadpool(site.service.table, table_id)
    if table.actor not in visitor.seats_at(table) or table.actor not in table.people:
        raise NotYours("A hint can be had when it is your decision.")
    if table.problem:
        raise Mistake(table.problem)
    if not table.allows_hints:
        raise NotYours("This table does not allow hints.")
    if asking.version != table.version:
        raise Stale
    site.limits.advice.spend(visitor.address)
    name = await asyncio.wrap_future(site.bots.hint(table))
    return _explained(table.history.state.guess(table.actor, Rng(0)), name, asking.facing % len(table.seats))


@router.get("/review")
async def review(table_id: str, site: TheSite, visitor: TheVisitor) -> Review:
    table = await run_in_threadpool(site.service.table, table_id)
    history, key = table.history, (table.id, table.version)
    if history.outcome is None or (history.game.has_secrets and not history.secrets_are_out):
        raise Mistake("The graph can be had once the game is over.")
    if key not in _reviews or (_reviews[key].done() and _reviews[key].exception()):
        site.limits.advice.spend(visitor.address)
        _reviews[key] = site.background.submit(
            moments, history.game, history.start, [step.action for step in history.steps]
        )
    found = await asyncio.shield(asyncio.wrap_future(_reviews[key]))
    if len(found) < 3:
        return Review(None, [], [])
    points = turning_points(found, history.outcome.winners)
    colours = cycle(history.game.table_style.seat_colours)
    seats = [(history.game.seat_name(seat), next(colours)) for seat in range(len(table.seats))]
    shares, marks = [(one.step, one.shares) for one in found], [(point.index, point.seat) for point in points]
    worded = [(found[at].step, f"A swing to {seats[seat][0]}. {_cause(table, found, at)}") for at, seat in marks]
    return Review(lead_graph(shares, seats, len(history.steps), marks), worded, seats if len(seats) > 2 else [])


def _cause(table: Table, found: list[Moment], index: int) -> str:
    """The longest log line among the steps that led to that moment."""
    steps = table.history.steps[found[index - 1].step : found[index].step]
    return shorten(max((table.history.sentence(step, None) for step in steps), key=len), 120, placeholder=" …")


def _explained(guess: State, name: str, facing: int) -> Hint:
    game, action, after = guess.game, guess.parse(name), guess.clone()
    gesture = next(iter(game.gestures(guess, action) if game.lists_every_action else ()), Gesture())
    after.listener = journal = Journal()
    # With secrets, the action is not played: its result would describe the guess's invented secrets.
    if not game.has_secrets:
        after.apply(action)
    events = [event.as_seen_by(guess.actor) for event in journal.events]
    pressing = f"Press “{gesture.button}”. {gesture.hint}" if gesture.button else ""
    words = pressing.strip() or game.narrate(events) or gesture.hint or name
    spots = gesture.clicks or tuple(cue.spot for cue in game.animation.cues(events)[:1])
    # Without clicks, the cue may name something that the action has yet to make.
    scene = game.draw((guess if gesture.clicks else after).view(guess.actor), facing)
    marks = [gesture.preview, game.animation.trail(events), *(_pointing(scene, spots) if scene else ())]
    return Hint(name, words, "".join(filter(None, marks)))


def _pointing(scene: Scene, names: tuple[str, ...]) -> list[Svg]:
    spots = [spot for name in names for spot in scene.spots if spot.id == name]
    rings = [
        rect(spot.x, spot.y, spot.width, spot.height, rx=spot.width / 2 if spot.round else 8, class_="hinted")
        for spot in spots
    ]
    if len(spots) < 2 or spots[0] == spots[1]:
        return rings
    (x, y), (to_x, to_y) = ((spot.x + spot.width / 2, spot.y + spot.height / 2) for spot in spots[:2])
    return [*rings, arrow(x, y, to_x, to_y, _HINT_COLOUR, clear=spots[1].width / 5)]
