"""Lessons: small set positions in which a newcomer does each important thing once."""

import sys
import tomllib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import BaseModel

from tinkertable.common.errors import IllegalAction
from tinkertable.engine.game import Game
from tinkertable.engine.history import History


class Task(BaseModel, frozen=True, extra="forbid"):
    say: str
    #: The actions that do it, by name, where * stands for anything.
    accept: tuple[str, ...]
    #: One way to do it, which the board points out. By default the first that is accepted.
    example: tuple[str, ...] = ()
    #: The spots to point at, where the example's own would mislead, and a button to bring into sight.
    point_at: tuple[str, ...] = ()
    button: str = ""
    #: What the other seats and the dice then do.
    then: tuple[str, ...] = ()
    #: What there is to notice afterwards.
    after: str = ""

    @property
    def solution(self) -> tuple[str, ...]:
        return self.example or self.accept[:1]

    def accepts(self, name: str) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in self.accept)


class Lesson(BaseModel, frozen=True, extra="forbid"):
    """The learner has seat 0."""

    title: str
    options: dict[str, Any] = {}
    start: str | None = None
    #: Actions that lead up to the first task.
    set_up: tuple[str, ...] = ()
    tasks: tuple[Task, ...]

    def played(self, game: Game, orders: Sequence[Sequence[str]]) -> History:
        """Each order is the actions with which the learner did one task. One that does not do it is refused."""
        if len(orders) > len(self.tasks):
            raise IllegalAction("This lesson is done.")
        history = History(game, self.start)
        for name in self.set_up:
            history.play(name)
        for task, order in zip(self.tasks, orders, strict=False):
            before = len(history.steps)
            for name in order:
                history.play(name)
            done = history.steps[before:]
            if not any(task.accepts(step.name) for step in done) or any(step.actor != 0 for step in done):
                raise IllegalAction("The rules allow that, but this lesson asks for something else.")
            for name in task.then:
                history.play(name)
        return history


def lessons_of(game: type[Game]) -> tuple[Lesson, ...]:
    """From `data/lessons.toml` in the game's package, if there is one."""
    package = getattr(sys.modules.get(game.__module__), "__package__", None)
    return _lessons_in(package) if package else ()


@cache
def _lessons_in(package: str) -> tuple[Lesson, ...]:
    file = files(package).joinpath("data", "lessons.toml")
    if not file.is_file():
        return ()
    return tuple(map(Lesson.model_validate, tomllib.loads(file.read_text(encoding="utf-8"))["lessons"]))
