"""Every unit as a pencil doodle."""

from functools import lru_cache

from tinkertable.drawing.svg import Svg, circle, group
from tinkertable.games.paperwar.doodles.looks import Looks

__all__ = ["Looks", "doodle"]


@lru_cache(maxsize=1024)
def doodle(looks: Looks) -> Svg:
    """One group, in the box from -50 to 50 each way. Its owner's colour is `currentColor`."""
    return group(circle(0, 0, 44 if looks.building else 36, fill="currentColor", stroke="#34312e", stroke_width=5))
