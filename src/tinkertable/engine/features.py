# tinkertable: compiled
"""Turning a view into a fixed count of numbers, for agents that learn."""

from collections.abc import Iterable
from typing import Any, Final, cast
from zlib import crc32

from librt.vecs import vec
from mypy_extensions import i64

HASHED: Final = 512
#: Ready-made float objects: making new ones would be most of the cost.
_MARKS: Final[list[object]] = [0.0, 1.0]
#: Paths and values whose places are remembered, since working one out takes ten times as long as looking it up.
_MOST_REMEMBERED: Final = 100_000


def one_hot(value: object, choices: Iterable[object]) -> list[float]:
    return cast(list[float], [_MARKS[1 if value == choice else 0] for choice in choices])


def marks(chosen: Iterable[object], choices: Iterable[object]) -> list[float]:
    among = set(chosen)
    return cast(list[float], [_MARKS[1 if choice in among else 0] for choice in choices])


class _Path:
    """A place in a view, such as /hands/0."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.place = _place_of(text)
        self.children: dict[object, _Path] = {}
        self.places: dict[object, int] = {}


class _Hasher:
    def __init__(self) -> None:
        self.root = _Path("")
        self.remembered: i64 = 0

    def add(self, numbers: vec[float], path: _Path, value: object) -> None:
        if isinstance(value, dict):
            for key, inner in value.items():
                self.add(numbers, self._child(path, key), inner)
        elif isinstance(value, list):
            for index, inner in enumerate(value):
                self.add(numbers, self._child(path, index), inner)
        else:
            numbers[self._place(path, value)] += 1
            if type(value) is int or type(value) is float:
                number: Any = value
                numbers[path.place] += float(number)

    def _child(self, path: _Path, key: object) -> _Path:
        child = path.children.get(key)
        if child is None:
            child = path.children[key] = _Path(f"{path.text}/{key}")
            self.remembered += 1
        return child

    def _place(self, path: _Path, value: object) -> int:
        # True, 1 and 1.0 are one key to a dictionary, and are written differently.
        key = value if type(value) is int or value is None else str(value)
        place = path.places.get(key)
        if place is None:
            place = path.places[key] = _place_of(f"{path.text}={value}")
            self.remembered += 1
        return place


def _place_of(text: str) -> int:
    return crc32(text.encode()) % HASHED


_HASHER: Final = _Hasher()


def hashed(view: dict[str, Any]) -> list[float]:
    """For any view. Each value marks one place, and a number also adds itself to a place for its path."""
    if _HASHER.remembered > _MOST_REMEMBERED:
        _HASHER.root, _HASHER.remembered = _Path(""), 0
    numbers = vec[float]([0.0] * HASHED)
    _HASHER.add(numbers, _HASHER.root, view)
    return [number for number in numbers]  # noqa: C416 (`list` would go through a boxed iterator)
