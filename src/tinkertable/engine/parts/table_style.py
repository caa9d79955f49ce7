"""How a game's table differs from the usual one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tinkertable.drawing.pieces import SEAT_COLOURS
from tinkertable.drawing.scene import Branch


class Side(NamedTuple):
    """What a seat is called in the game, and its colour on the board."""

    name: str
    colour: str


class Standing(NamedTuple):
    """How far a seat has got. The higher score is placed first."""

    score: int
    words: str


class Threat(NamedTuple):
    """A way in which a seat could lose on an opponent's next action."""

    words: str
    #: The spot that it comes from, and the one that it aims at.
    spots: tuple[str, str]


@dataclass(frozen=True)
class TableStyle:
    #: A turn has many decisions, so a bot's are shown several at a time.
    has_long_turns: bool = False
    #: The board can be zoomed and panned. It is then the same way up for everyone.
    zooms: bool = False
    #: A decision with one possible answer needs no click.
    plays_forced_decisions: bool = False
    #: False when a step about which `narrate` says nothing is left out of the log.
    logs_every_step: bool = True
    seat_colours: Sequence[str] = SEAT_COLOURS
    #: Given a state, by seat: the character that it plays, which replaces the seat's name and colour. It is public.
    characters: Callable[[Any], Mapping[int, Side]] = lambda state: {}
    #: Given a spectator's view of a finished game, and a seat.
    standing: Callable[[dict[str, Any], int], Standing] = lambda view, seat: Standing(0, "")
    #: Given a state as the seat may know it, and the seat. Beginners are warned of it.
    threat: Callable[[Any, int], Threat | None] | None = None
    #: A tree that is shown with the rules, such as what builds what.
    reference: Callable[[], Branch | None] = lambda: None
