"""A picture of a game, with all that a client needs to play on it without knowing the rules."""

from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from typing import Literal

from tinkertable.drawing.kit import Board, Cutouts, Part
from tinkertable.drawing.svg import Svg, at, document, group

Tone = Literal["plain", "good", "hurt", "fatal", "unmarked"]


@dataclass(frozen=True)
class Spot:
    """An area that can be clicked, reached by keyboard and read aloud."""

    id: str
    x: float
    y: float
    width: float
    height: float
    label: str
    #: Sentences shown while it is chosen or pointed at.
    details: tuple[str, ...] = ()
    #: The seat whose piece stands here.
    owner: int | None = None
    #: A picture shown with its details, and the spots that it could reach if it were to move.
    card: Svg | None = None
    reach: tuple[str, ...] = ()
    round: bool = False
    #: As a target it gets a frame, since a dot would cover its face.
    framed: bool = False
    #: Shown in place of the label, which may use names that only a screen reader or a typist needs.
    title: str = ""


@dataclass(frozen=True)
class Gesture:
    """One way to make an action: click these spots in order, then press the button if it has one."""

    clicks: tuple[str, ...] = ()
    button: str = ""
    icon: Svg | None = None
    #: What it would do, in a sentence, and in a few letters to show on the last spot.
    hint: str = ""
    mark: str = ""
    tone: Tone = "plain"
    #: A few words under the button's own.
    note: str = ""
    #: Once pressed, the button presses itself for as long as the next decision offers it too.
    repeats: bool = False
    #: Drawn over the board. Those with one and the same clicks are leafed through, and share one button.
    preview: Svg | None = None
    #: Asked before it is done.
    warning: str = ""
    #: The names of further actions that are played with it.
    then: tuple[str, ...] = ()
    #: The alternatives gain nothing, so it plays itself unless the player chooses something first.
    automatic: bool = False


@dataclass(frozen=True)
class Cue:
    """One beat of an action's animation, played on the picture from before the action.

    A "banner" has no spot: its text and icon stand over the whole board for a few seconds.
    """

    kind: Literal["slide", "strike", "vanish", "appear", "float", "travel", "shoot", "banner"]
    spot: str
    origin: str = ""
    text: str = ""
    tone: Tone = "plain"
    #: Floats in place of the text.
    icon: Svg | None = None
    #: The points that a piece travels through, or the two ends of a shot.
    path: tuple[tuple[float, float], ...] = ()
    #: For a piece that is not filed under a spot: its name, and the spots that it travels through from `spot`.
    piece: str = ""
    via: tuple[str, ...] = ()


@dataclass(frozen=True)
class Panel:
    """A small table under a title. Its first row and first column are headings."""

    title: str
    rows: tuple[tuple[str, ...], ...]
    icon: Svg | None = None
    #: The row that came out on top.
    marked: int | None = None


@dataclass(frozen=True)
class Badge:
    """A small picture with its meaning, for a seat's bar or the key to the board."""

    label: str
    icon: Svg | None = None
    #: Shown beside the picture in a seat's bar. The label is then its longer explanation.
    text: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Branch:
    """One entry of a tree that players browse, such as what builds what."""

    title: str
    icon: Svg | None = None
    #: How it comes from its parent.
    tag: str = ""
    lines: tuple[str, ...] = ()
    children: tuple["Branch", ...] = ()


@dataclass
class Scene:
    width: float
    height: float
    label: str
    below: list[Svg] = field(default_factory=list)
    #: What stands on each spot. It is what a drag or a cue moves.
    pieces: dict[str, Svg] = field(default_factory=dict)
    above: list[Svg] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    #: By seat: a small picture that stands for it, and what its bar shows.
    emblems: dict[int, Svg] = field(default_factory=dict)
    badges: dict[int, list[Badge]] = field(default_factory=dict)
    legend: list[Badge] = field(default_factory=list)
    #: By heading: things to keep in sight beside the board, such as one's own hand.
    shelves: dict[str, list[Badge]] = field(default_factory=dict)
    #: For a board that zooms: the point that the view follows, and the colour around the board.
    focus: tuple[float, float] | None = None
    surround: str = ""
    #: What the viewer is playing for next. It is always in sight, and by default is the game's summary.
    goal: str = ""
    #: Shown while nothing is chosen and the viewer is to decide.
    advice: str = ""
    #: The name to try when two clicks make no listed action, so that the rules can say why not.
    attempt: str = ""
    #: How long a printed inch is in the scene, for a board that is worth printing.
    inch: float | None = None

    def kit(self) -> list[Part]:
        """Its board, and the pieces that stand on it."""
        if self.inch is None:
            return []
        board = Board("The board", document(self.width, self.height, *self.below), self.width / self.inch)
        spots = [spot for spot in self.spots if spot.id in self.pieces]
        pieces = [document(spot.width, spot.height, at(-spot.x, -spot.y, self.pieces[spot.id])) for spot in spots]
        return [board, *(Cutouts("Pieces", pieces, 0.9 * spot.width / self.inch) for spot in spots[:1])]

    def svg(self) -> Svg:
        return Svg("".join(self.svg_parts()))

    def svg_parts(self) -> list[str]:
        """Most are the same from one move to the next, so a page can be sent only the others."""
        pieces = list(map(_filed, self.pieces, self.pieces.values()))
        parts = [_opening(self.width, self.height, self.label)]
        for name, layer in (("below", self.below), ("pieces", pieces), ("above", self.above)):
            safe = [part if isinstance(part, Svg) else escape(part) for part in layer]
            parts += [f'<g data-layer="{name}">', *safe, "</g>"]
        return [*parts, "</svg>"]


@lru_cache(maxsize=64)
def _opening(width: float, height: float, label: str) -> str:
    return document(width, height, label=label).removesuffix("/>") + ">"


@lru_cache(maxsize=8192)
def _filed(spot: str, piece: Svg) -> Svg:
    return group(piece, data_piece=spot)
