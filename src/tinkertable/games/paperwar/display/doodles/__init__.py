"""Every unit as a pencil doodle."""

import zlib
from functools import lru_cache

from tinkertable.drawing.svg import Svg
from tinkertable.games.paperwar.display.doodles import pakman, stick_guy
from tinkertable.games.paperwar.display.doodles.invented import invent
from tinkertable.games.paperwar.display.doodles.looks import Looks
from tinkertable.options.sheets import plain

__all__ = ["Looks", "doodle"]

_SKETCHES = {plain(name): sketch for name, sketch in (stick_guy.SKETCHES | pakman.SKETCHES).items()}


@lru_cache(maxsize=1024)
def doodle(looks: Looks) -> Svg:
    """One group, in the box from -50 to 50 each way. Its owner's colour is `currentColor`."""
    name = plain(looks.name)
    sketch = _SKETCHES.get(name) or invent(looks)
    return sketch.boxed().drawn(hand=zlib.crc32(name.encode()))
