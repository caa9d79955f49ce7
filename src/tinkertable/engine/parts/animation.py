"""How the table shows what has just happened. Each function gets events as the viewer sees them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tinkertable.drawing.scene import Cue, Panel
from tinkertable.drawing.svg import Svg
from tinkertable.engine.events import Event


@dataclass(frozen=True)
class Animation:
    cues: Callable[[Sequence[Event]], Sequence[Cue]] = lambda events: ()
    #: Working that is shown beside the board for a while, such as a battle's sums.
    panel: Callable[[Sequence[Event]], Panel | None] = lambda events: None
    #: Marks left on the board by what others have done since the viewer last decided.
    trail: Callable[[Sequence[Event]], Svg | None] = lambda events: None
    #: What a seat, given second, went through in the others' turns. Without it, the log's lines that name the seat.
    recap: Callable[[Sequence[Event], int], Sequence[str]] | None = None
