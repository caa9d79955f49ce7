"""The lab's pages, and the routes that they use. They are not public, and may change."""

from typing import Annotated, Any, Literal, cast

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from markupsafe import Markup
from pydantic import BaseModel, Field

from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.records import HouseRules
from tinkertable.lab.experiments.tune import MOST_PARAMETERS, USUAL_TRIALS
from tinkertable.lab.parameters import turned
from tinkertable.lab.plan import LAB_BOTS
from tinkertable.lab.solver.solve import reasons_against
from tinkertable.lab.statistics import games_for
from tinkertable.options.values import changes_in, changes_in_words
from tinkertable.runs.orders import Order, Words
from tinkertable.runs.store import Run
from tinkertable.storage.errors import NotYours
from tinkertable.tables.changes.new_tables import Wanted
from tinkertable.tables.seats import HUMAN
from tinkertable.web.routes.pages import game_asked_for
from tinkertable.web.routes.play import opened, table_for
from tinkertable.web.schemas.lab import RunNews, RunProgress, Variant
from tinkertable.web.security.rate_limits import MOST_GAMES_IN_A_RUN, MOST_GAMES_IN_A_RUN_HERE
from tinkertable.web.site import Site, TheSite
from tinkertable.web.threads import Route, writes
from tinkertable.web.views.catalogue import catalogue
from tinkertable.web.views.forms import house_rules_form
from tinkertable.web.views.listings import ago
from tinkertable.web.views.templating import attachment, page, picture
from tinkertable.web.visitors import TheVisitor, Visitor

router = APIRouter(route_class=Route)
_NOUNS = {"playtest": "playtest", "compare": "comparison", "sweep": "sweep", "tune": "tuning", "solve": "solution"}
_PRECISIONS = (10, 5, 3, 2, 1)
_DOWNLOADS = {
    "report.html": ("The report", "text/html"),
    "games.csv": ("Its games (CSV)", "text/csv"),
    "result.json": ("Its figures (JSON)", "application/json"),
    "fault.json": ("The game that failed", "application/json"),
}


class Opponents(BaseModel):
    others: Literal["easy", "invited"]


class Suggestion(BaseModel):
    run: Literal["playtest", "compare", "tune"]
    options: dict[str, Any]
    aim: Words


class Trickster(BaseModel):
    bot: dict[str, Any]
    seat: Annotated[int, Field(ge=0, le=64)]


@router.get("/lab")
def lab(site: TheSite, visitor: TheVisitor) -> Response:
    return visitor.remember(page("lab.html", games=catalogue(), runs=site.runs.held_by(visitor.holders), ago=ago))


@router.get("/games/{name}/lab")
def order_form(name: str, request: Request, site: TheSite, visitor: TheVisitor) -> Response:
    """`?like=ID` fills the form in from an earlier run."""
    like = _order(site, site.runs.run(request.query_params["like"])) if "like" in request.query_params else None
    game = like.loaded() if like else game_asked_for(name, request)
    response = page(
        "lab_form.html",
        **house_rules_form(game),
        like=like and like.model_dump(exclude={"options"}),
        levels=LAB_BOTS,
        precisions={points: games_for(points) for points in _PRECISIONS},
        is_solvable=not reasons_against(game) or bool(like and like.kind == "solve"),
        trials=USUAL_TRIALS,
        most_parameters=MOST_PARAMETERS,
    )
    return visitor.remember(response)


@router.post("/ui/lab")
@writes
def place_order(wanted: Order, site: TheSite, visitor: TheVisitor) -> Response:
    return _placed(wanted, site, visitor)


@router.post("/ui/lab/{run_id}/try")
@writes
def try_change(run_id: str, wanted: Suggestion, site: TheSite, visitor: TheVisitor) -> Response:
    order = _order(site, site.runs.run(run_id))
    return _placed(order.trying(wanted.run, wanted.options, wanted.aim), site, visitor)


@router.post("/ui/lab/{run_id}/exploit")
@writes
def play_exploit(run_id: str, wanted: Trickster, site: TheSite, visitor: TheVisitor) -> Response:
    """Opens a table at which a bot plays the trick. Any further seats go to easy bots."""
    order = _order(site, site.runs.run(run_id))
    game = order.loaded()
    seats: list[Wanted] = [HUMAN, *["easy"] * (game.players - 2)]
    seats.insert(wanted.seat, wanted.bot)
    return opened(site, visitor, table_for(visitor, _beginning(order, game), seats))


def _placed(wanted: Order, site: Site, visitor: Visitor) -> Response:
    site.limits.runs.spend(visitor.address)
    order = wanted.checked(MOST_GAMES_IN_A_RUN_HERE if visitor.at_this_machine else MOST_GAMES_IN_A_RUN)
    site.service.sources.keep(order.source, visitor.opener)
    title = f"{order.loaded().title} {_NOUNS[order.kind]}"
    run = site.runs.add(visitor.holders[0], visitor.opener, title, order.question(), order.model_dump(mode="json"))
    return visitor.remember(JSONResponse({"url": f"/lab/{run.id}"}))


@router.get("/lab/{run_id}")
def run_page(run_id: str, site: TheSite, visitor: TheVisitor) -> Response:
    run = site.runs.run(run_id)
    order, files = _order(site, run), () if run.is_under_way else run.news.get("files", ())
    game = order.loaded()
    plan = order.plan(game)
    return page(
        "lab_run.html",
        run=run,
        game=game,
        cover=picture(plan.cover()),
        changes=changes_in_words(game.options),
        is_a_playtest=order.kind == "playtest",
        is_own=run.holder in visitor.holders,
        item=order.item if run.holder in visitor.holders else "",
        body=Markup(site.runs.file(run, "body.html").decode()) if "body.html" in files else None,
        downloads={name: words for name, (words, _) in _DOWNLOADS.items() if name in files},
    )


@router.get("/ui/lab/{run_id}", response_model=None)
def progress(run_id: str, site: TheSite) -> RunProgress:
    run = site.runs.run(run_id)
    ahead = next((place for place, other in enumerate(site.runs.line()) if other.id == run.id), 0)
    return RunProgress(run.is_under_way, run.state, ahead, cast(RunNews, run.news))


@router.get("/ui/lab/{run_id}/variants/{number}")
def variant(run_id: str, number: int, site: TheSite) -> Variant:
    """One of the sets of house rules that a result offers to play."""
    order, game = _variant(site, run_id, number)
    options = changes_in(game.options)
    rules = HouseRules(game=game.name, name=order.name if options == order.options else "", options=options)
    return Variant(options, rules.dumps())


@router.post("/ui/lab/{run_id}/variants/{number}/table")
@writes
def play_variant(run_id: str, number: int, wanted: Opponents, site: TheSite, visitor: TheVisitor) -> Response:
    """Opens a table under a result's house rules, at the position where the run's games began."""
    order, game = _variant(site, run_id, number)
    seats = [HUMAN, *[wanted.others] * (game.players - 1)]
    return opened(site, visitor, table_for(visitor, _beginning(order, game), seats))


@router.post("/ui/lab/{run_id}/stop")
@writes
def stop(run_id: str, site: TheSite, visitor: TheVisitor) -> None:
    site.runs.ask_to_stop(_own(site, visitor, run_id))


@router.post("/ui/lab/{run_id}/remove")
@writes
def remove(run_id: str, site: TheSite, visitor: TheVisitor) -> None:
    site.runs.remove(_own(site, visitor, run_id))


@router.get("/lab/{run_id}/{name}")
def download(run_id: str, name: str, site: TheSite) -> Response:
    run = site.runs.run(run_id)
    if name not in _DOWNLOADS:
        raise HTTPException(404)
    return attachment(site.runs.file(run, name), f"{run.title} {run.id[:4]}", f"-{name}", _DOWNLOADS[name][1])


def _variant(site: Site, run_id: str, number: int) -> tuple[Order, Game]:
    run = site.runs.run(run_id)
    order, variants = _order(site, run), run.news.get("variants", ())
    if not 0 <= number < len(variants):
        raise HTTPException(404, "This run has no such variant.")
    return order, turned(order.loaded(), variants[number][1])


def _beginning(order: Order, game: Game) -> History:
    plan = order.plan(game)
    history = History(game, plan.start)
    for name in plan.opening:
        history.play(name)
    return history


def _order(site: Site, run: Run) -> Order:
    return Order.model_validate(site.runs.order(run))


def _own(site: Site, visitor: Visitor, run_id: str) -> Run:
    """A run that the visitor may manage. At the site's own machine that includes others' runs in the queue."""
    run = site.runs.run(run_id)
    if run.holder not in visitor.holders and not visitor.at_this_machine:
        raise NotYours("Only whoever started a run can stop it or remove it.")
    return run
