"""The sheet that a war is fought on."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import ClassVar, Self

from tinkertable.options.layouts import Layout

_BUILT_IN = ("open-field", "river", "islands", "mountain-pass", "two-forts", "six-shores")


class Map(Layout):
    terrain_kinds: ClassVar[Mapping[str, str]] = {"water": "#5b9bd0", "mountain": "#8d7f6c", "wall": "#a5553c"}
    drawn_as_lines: ClassVar[Sequence[str]] = ("wall",)

    @classmethod
    @cache
    def built_in(cls) -> Mapping[str, Self]:
        folder = files(__package__).joinpath("data", "maps")
        return {key: cls.model_validate_json(folder.joinpath(f"{key}.json").read_bytes()) for key in _BUILT_IN}
