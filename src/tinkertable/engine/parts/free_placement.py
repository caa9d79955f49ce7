"""Play on a board with no grid, whose actions are too many to list. The table asks this in place of `gestures`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tinkertable.drawing.menus import Aim, Menu, Selection
from tinkertable.drawing.svg import Svg


@dataclass(frozen=True)
class FreePlacement:
    """`menu` and `aim` are first given the state, as the actor may know it."""

    #: What can be done with the chosen spots.
    menu: Callable[[Any, Selection], Menu]
    #: What a click would do, given its x and y in the scene and the spot under it.
    aim: Callable[[Any, Selection, float, float, str | None], Aim]
    #: What the map editor may set out for a seat: a small picture by name.
    pieces: Callable[[int], Mapping[str, Svg]]
