"""One moment of a game, as a page is sent it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from tinkertable.drawing.scene import Badge, Cue, Gesture, Panel, Spot


@dataclass(frozen=True)
class RecentPanel(Panel):
    #: It comes from the step that is being shown.
    fresh: bool = False


class DrawnScene(TypedDict):
    svg: list[str]
    width: float
    height: float
    label: str
    spots: list[Spot]
    legend: list[Badge]
    shelves: list[tuple[str, list[Badge]]]
    focus: tuple[float, float] | None
    surround: str
    goal: str
    advice: str
    attempt: str


class SeatBar(TypedDict):
    name: str
    #: Whatever else there is to say of who it is, such as "You" or "Easy bot".
    player: str
    colour: str
    emblem: str | None
    badges: list[Badge]


class Line(TypedDict):
    seat: int
    text: str


class LogNote(TypedDict):
    """A line of the log that is no step, such as a take-back or a resignation."""

    after: int
    text: str


class Rank(TypedDict):
    seat: int
    #: From 1. Seats can share one.
    place: int
    words: str


class Ending(TypedDict):
    mood: Literal["won", "lost", "neither"]
    #: Empty where the status already says it.
    why: str
    standings: list[Rank]


class Recap(TypedDict):
    """What happened to the viewer while the others played."""

    #: The step from which to replay it.
    since: int
    lines: list[str]


class Pointed(TypedDict):
    words: str
    #: SVG to draw over the board.
    overlay: str


class Frame(TypedDict):
    version: int
    rewinds: int
    step: int
    steps: int
    log_from: int
    facing: int
    viewer: int | None
    actor: int | None
    own: list[int]
    over: bool
    #: This screen's seats that are still in the game.
    playing: list[int]
    deciding: bool
    #: At a shared screen: the seat whose player must take the screen next.
    awaited: int | None
    #: An action that plays itself.
    forced: str | None
    status: str
    prompt: str
    ending: Ending | None
    recap: Recap | None
    threat: Pointed | None
    seats: list[SeatBar]
    scene: DrawnScene | None
    facts: list[str]
    actions: list[str]
    #: For each of those actions, the ways to make it.
    gestures: list[Sequence[Gesture]]
    #: For a beginner, by action: how the game could be lost straight after it.
    cautions: dict[str, str]
    trail: str | None
    cues: list[Cue]
    panel: RecentPanel | None
    log: list[Line]
    log_notes: list[LogNote]
    hints: bool
    can_skip: bool
    can_take_back: bool
    take_back_rerolls: bool


class LessonFrame(Frame):
    #: How many of the lesson's tasks are done.
    done: int
    #: What there is to notice about the last of them.
    after: str
    #: The next one. None once the lesson is over.
    task: Pointed | None
    #: The name of a button that it needs.
    button: str
