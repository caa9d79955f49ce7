"""Learning a game. Nothing is stored: with each request, the page sends all that the learner has done."""

from functools import cache
from typing import Annotated, cast

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from tinkertable.common.errors import UnknownGame
from tinkertable.engine.game import Game
from tinkertable.engine.lessons import Lesson, lessons_of
from tinkertable.engine.registry import game_class
from tinkertable.engine.rng import Rng
from tinkertable.storage.errors import NotFound
from tinkertable.tables.seats import HUMAN, Seat
from tinkertable.tables.table import Table
from tinkertable.web.schemas.frames import LessonFrame
from tinkertable.web.threads import Route
from tinkertable.web.views.frames import as_json, frame
from tinkertable.web.views.free_placement import Chosen, Pointing, aim_at, menu_at
from tinkertable.web.views.pointing import ADVICE, explained, ringed
from tinkertable.web.views.templating import page, rules_html
from tinkertable.web.visitors import TheVisitor

router = APIRouter(route_class=Route)
_LESSON = "/ui/games/{name}/learn/{number}"
_LEARNER = [0]


class Progress(BaseModel):
    #: The actions with which each task so far was done.
    orders: Annotated[list[Annotated[list[str], Field(max_length=50)]], Field(max_length=50)]


class FrameWanted(Progress):
    step: Annotated[int | None, Field(ge=0)] = None
    log_from: Annotated[int, Field(ge=0)] = 0


class ChosenInLesson(Progress, Chosen):
    pass


class PointingInLesson(Progress, Pointing):
    pass


@router.get("/games/{name}/learn")
def first_lesson(name: str) -> Response:
    return RedirectResponse(f"/games/{_lesson(name, 1)[1].name}/learn/1")


@router.get("/games/{name}/learn/{number}")
def lesson_page(name: str, number: int, visitor: TheVisitor) -> Response:
    lesson, game = _lesson(name, number)
    usual = type(game)()
    lessons, rules = lessons_of(type(game)), rules_html(usual)
    return visitor.remember(page("lesson.html", game=usual, lesson=lesson, lessons=lessons, number=number, rules=rules))


@router.post(f"{_LESSON}/frame")
def show_frame(name: str, number: int, wanted: FrameWanted) -> Response:
    tasks, table, done = _lesson(name, number)[0].tasks, _table(name, number, wanted), len(wanted.orders)
    shown = cast(LessonFrame, frame(table, _LEARNER, wanted.step, 0, wanted.log_from))
    shown["done"], shown["after"], shown["task"] = done, tasks[done - 1].after if done else "", None
    shown["button"] = ""
    # The learner does everything.
    shown["forced"] = shown["recap"] = None
    if done == len(tasks):
        shown["deciding"], shown["gestures"], shown["prompt"] = False, [], ""
    elif shown["deciding"]:
        task, game, state = tasks[done], table.named_game, table.history.state
        if task.point_at and (scene := game.draw(state.view(0), 0)):
            overlay = "".join(ringed(scene, task.point_at, ADVICE))
        else:
            overlay = explained(game, state.guess(0, Rng(0)), task.solution[0], 0).overlay
        shown["task"], shown["button"] = {"words": task.say, "overlay": overlay}, task.button
    return Response(as_json(shown), media_type="application/json")


@router.post(f"{_LESSON}/actions", status_code=204)
def check_orders(name: str, number: int, progress: Progress) -> None:
    _table(name, number, progress)


@router.post(f"{_LESSON}/menu")
def show_menu(name: str, number: int, held: ChosenInLesson) -> Response:
    is_done = len(held.orders) == len(_lesson(name, number)[0].tasks)
    return menu_at(_table(name, number, held), [] if is_done else _LEARNER, held)


@router.post(f"{_LESSON}/aim")
def show_aim(name: str, number: int, pointing: PointingInLesson) -> Response:
    return aim_at(_table(name, number, pointing), _LEARNER, pointing)


def _lesson(name: str, number: int) -> tuple[Lesson, Game]:
    try:
        game_type = game_class(name)
    except UnknownGame as unknown:
        raise NotFound(str(unknown)) from None
    lessons = lessons_of(game_type)
    if not 1 <= number <= len(lessons):
        raise NotFound(f"{game_type.title} has no {f'lesson {number}' if lessons else 'lessons'}.")
    return lessons[number - 1], _game_for(game_type.name, number)


@cache
def _game_for(name: str, number: int) -> Game:
    game_type = game_class(name)
    return game_type(lessons_of(game_type)[number - 1].options)


def _table(name: str, number: int, progress: Progress) -> Table:
    lesson, game = _lesson(name, number)
    seats = (Seat(HUMAN, holders=("learner",)), *[Seat("beginner")] * (game.players - 1))
    return Table(seats, lesson.played(game, progress.orders), version=len(progress.orders))
