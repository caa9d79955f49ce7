"""The pages' routes for hints, and for the review of a finished game. They are not public, and may change."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from textwrap import shorten
from typing import Any, TypeVar

from cachetools import LRUCache
from fastapi import APIRouter
from pydantic import BaseModel

from tinkertable.bots.regrets import Regret, regrets
from tinkertable.bots.review import Moment, moments, turning_points
from tinkertable.common.errors import Mistake
from tinkertable.drawing.leads import lead_graph
from tinkertable.engine.rng import Rng
from tinkertable.storage.errors import NotYours
from tinkertable.tables.errors import Stale
from tinkertable.tables.table import Table
from tinkertable.web.schemas.advice import CostlyDecision, Hint, Review
from tinkertable.web.site import Site, TheSite
from tinkertable.web.threads import Route, in_a_thread
from tinkertable.web.views.pointing import explained
from tinkertable.web.visitors import TheVisitor, Visitor

router = APIRouter(prefix="/ui/tables/{table_id}", route_class=Route)
T = TypeVar("T")
#: By the least share of the lead that a decision gave away.
_VERDICTS = ((0.25, "Blunder"), (0.1, "Mistake"), (0, "Inaccuracy"))
#: A cache, since everyone at a table asks for its graph at the same moment.
_reviews: LRUCache[Hashable, Future[Any]] = LRUCache(256)


class HintRequest(BaseModel):
    version: int
    facing: int = 0


@router.post("/hint")
async def hint(table_id: str, asking: HintRequest, site: TheSite, visitor: TheVisitor) -> Hint:
    table = await in_a_thread(site.service.table, table_id)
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
    guess = await in_a_thread(table.history.state.guess, table.actor, Rng(0))
    return await in_a_thread(explained, table.named_game, guess, name, asking.facing % len(table.seats))


@router.get("/review")
async def review(table_id: str, site: TheSite, visitor: TheVisitor) -> Review:
    table = await in_a_thread(site.service.table, table_id)
    return await in_a_thread(_review, table, await _judged(site, visitor, table, moments))


def _review(table: Table, found: list[Moment]) -> Review:
    history = table.history
    if len(found) < 3 or history.outcome is None:
        return Review(None, [], [])
    points = turning_points(found, history.outcome.winners)
    seats = [(name, side.colour) for name, side in zip(table.names, table.sides, strict=True)]
    shares, marks = [(one.step, one.shares) for one in found], [(point.index, point.seat) for point in points]
    worded = [(found[at].step, f"A swing to {seats[seat][0]}. {_cause(table, found, at)}") for at, seat in marks]
    return Review(lead_graph(shares, seats, len(history.steps), marks), worded, seats if len(seats) > 2 else [])


@router.get("/costliest")
async def costliest(table_id: str, site: TheSite, visitor: TheVisitor, facing: int = 0) -> list[CostlyDecision]:
    """Of the visitor's own seats."""
    table = await in_a_thread(site.service.table, table_id)
    found = await _judged(site, visitor, table, regrets, tuple(visitor.seats_at(table)))
    return await in_a_thread(lambda: [_told(table, one, facing % len(table.seats)) for one in found])


async def _judged(site: Site, visitor: Visitor, table: Table, job: Callable[..., T], *more: Hashable) -> T:
    """Runs a job on a finished game, once for all who ask."""
    history, key = table.history, (table.id, table.version, job, *more)
    if history.outcome is None or (history.game.has_secrets and not history.secrets_are_out):
        raise Mistake("A review can be had once the game is over.")
    if key not in _reviews or (_reviews[key].done() and _reviews[key].exception()):
        site.limits.advice.spend(visitor.address)
        actions = [step.action for step in history.steps]
        _reviews[key] = site.background.submit(
            job, history.game, history.start, actions, *more, visitor=visitor.address
        )
    found: T = await asyncio.shield(asyncio.wrap_future(_reviews[key]))
    return found


def _told(table: Table, regret: Regret, facing: int) -> CostlyDecision:
    history, game = table.history, table.named_game
    guess, step = history.state_after(regret.step).guess(regret.seat, Rng(0)), history.steps[regret.step]
    played = history.sentence(step, regret.seat, game) or explained(game, guess, step.name, facing).words
    verdict = next(word for least, word in _VERDICTS if regret.cost >= least)
    return CostlyDecision(
        regret.step, verdict, played, explained(game, guess, guess.action_name(regret.better), facing)
    )


def _cause(table: Table, found: list[Moment], index: int) -> str:
    """The longest log line among the steps that led to that moment."""
    steps = table.history.steps[found[index - 1].step : found[index].step]
    return shorten(
        max((table.history.sentence(step, None, table.named_game) for step in steps), key=len), 120, placeholder=" …"
    )
