"""How a game's table differs from the usual one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tinkertable.drawing.pieces import SEAT_COLOURS
from tinkertable.drawing.scene import Branch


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
    #: For each seat's line in a graph.
    seat_colours: Sequence[str] = SEAT_COLOURS
    #: A tree that is shown with the rules, such as what builds what.
    reference: Callable[[], Branch | None] = lambda: None
