"""The sheet that a war is fought on, and any scenario that is set out on it."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, ClassVar, Self

from pydantic import Field

from tinkertable.options.declarations import OptionGroup
from tinkertable.options.layouts import MOST_STARTS, Layout, Placing, Point, Shape

_BUILT_IN = ("open-field", "river", "islands", "mountain-pass", "two-forts", "six-shores")


MOST_UNITS = 2000


class Placed(OptionGroup):
    seat: Annotated[int, Field(ge=0, lt=MOST_STARTS)]
    type: str
    at: Point
    damage: Annotated[int, Field(ge=0, le=9999)] = 0


class Map(Layout):
    terrain_kinds: ClassVar[Mapping[str, str]] = {"water": "#5b9bd0", "mountain": "#8d7f6c", "wall": "#a5553c"}
    drawn_as_lines: ClassVar[Sequence[str]] = ("wall",)
    placing: ClassVar[Placing] = Placing(
        pieces="units",
        noun="unit",
        help="A map with units uses them in place of the usual starting forces.",
        number="damage",
        seat_numbers="points",
        seat_label="Starting points",
    )
    nested: ClassVar[Sequence[type[OptionGroup]]] = (Shape, Placed)

    #: A scenario's forces, which replace the usual ones.
    units: Annotated[tuple[Placed, ...], Field(max_length=MOST_UNITS)] = ()
    points: Annotated[tuple[Annotated[int, Field(ge=0, le=1_000_000)], ...], Field(max_length=MOST_STARTS)] = ()

    def marked_points(self) -> dict[str, Sequence[Point]]:
        return super().marked_points() | {"Unit": [unit.at for unit in self.units]}

    @classmethod
    @cache
    def built_in(cls) -> Mapping[str, Self]:
        folder = files(__package__).joinpath("data", "maps")
        return {key: cls.model_validate_json(folder.joinpath(f"{key}.json").read_bytes()) for key in _BUILT_IN}
