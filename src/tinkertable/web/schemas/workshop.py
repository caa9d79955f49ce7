"""What the workshop's pages are sent."""

from dataclasses import dataclass

from tinkertable.web.schemas.frames import Frame
from tinkertable.workshop.editing.menus import RuleMenu
from tinkertable.workshop.editing.move_grid import MoveGrid
from tinkertable.workshop.editing.questions import OpenQuestion
from tinkertable.workshop.editing.reading import Reading


class TrialFrame(Frame):
    #: As many of those that were sent as the rules still allow, with chance's and the bot's after them.
    played: list[str]
    #: What chance can do, when that is left to the page.
    rolls: list[str]
    held_back: list[str]
    title: str
    #: As HTML.
    rules: str


@dataclass
class Saved:
    version: int
    #: What was saved elsewhere meanwhile, in which case nothing was saved now.
    rival: str | None = None


@dataclass
class Differences:
    old: str
    new: str
    #: Each starts with "+", "-" or a space.
    lines: list[str]


@dataclass
class WorkshopAnswers:
    """These are declared in the workshop itself, and named here so that the client gets their types."""

    reading: Reading
    menu: RuleMenu
    grid: MoveGrid
    question: OpenQuestion
