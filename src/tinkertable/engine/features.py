"""Turning a view into a fixed count of numbers, for agents that learn."""

from collections.abc import Iterable, Iterator
from typing import Any
from zlib import crc32

HASHED = 512


def one_hot(value: object, choices: Iterable[object]) -> list[float]:
    return [float(value == choice) for choice in choices]


def marks(chosen: Iterable[object], choices: Iterable[object]) -> list[float]:
    among = set(chosen)
    return [float(choice in among) for choice in choices]


def hashed(view: dict[str, Any]) -> list[float]:
    """For any view. Each value marks one place, and a number also adds itself to a place for its path."""
    numbers = [0.0] * HASHED
    for path, value in _leaves("", view):
        numbers[crc32(f"{path}={value}".encode()) % HASHED] += 1
        if type(value) in (int, float):
            numbers[crc32(path.encode()) % HASHED] += value
    return numbers


def _leaves(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(f"{path}/{key}", inner)
    else:
        yield path, value
