"""One moment of a game, as a page is sent it."""

from dataclasses import dataclass
from typing import TypedDict

from tinkertable.drawing.scene import Badge, Cue, Gesture, Panel, Spot
from tinkertable.tables.table import LogNote


@dataclass(frozen=True)
class ActionGesture(Gesture):
    action: str = ""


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
    advice: str
    attempt: str


class SeatBar(TypedDict):
    name: str
    player: str
    emblem: str | None
    badges: list[Badge]


class Line(TypedDict):
    seat: int
    text: str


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
    forced: bool
    status: str
    prompt: str
    seats: list[SeatBar]
    scene: DrawnScene | None
    facts: list[str]
    gestures: list[ActionGesture]
    actions: list[str]
    trail: str | None
    cues: list[Cue]
    panel: RecentPanel | None
    log: list[Line]
    log_notes: list[LogNote]
    hints: bool
    can_skip: bool
    can_take_back: bool
    take_back_rerolls: bool
