"""What the editors of house rules, maps and armies are sent."""

from dataclasses import dataclass
from typing import Any

from tinkertable.common.messages import Fault
from tinkertable.options.layouts import Placing


@dataclass
class Column:
    key: str
    title: str
    help: str
    kind: str
    default: Any
    choices: tuple[Any, ...]


@dataclass
class MapSpec:
    #: By kind of terrain.
    colours: dict[str, str]
    drawn_as_lines: list[str]
    placing: Placing


@dataclass
class ComponentSpec:
    """An option whose value is a map, or an army for each seat."""

    key: str
    noun: str
    each_seat: bool
    built_in: list[dict[str, Any]]
    map: MapSpec | None
    #: For an army: the field that holds its table.
    field: str


@dataclass
class CheckedRules:
    #: The rules page, as HTML.
    rules: str
    changed: list[str]
    file: str
    seats: list[str]


@dataclass
class Pieces:
    seats: list[str]
    #: For each seat: the SVG of each piece that it can place, by name.
    pictures: list[dict[str, str]]


@dataclass
class UploadedRules:
    name: str
    options: dict[str, Any]
    start: str | None
    notices: list[str]


@dataclass
class UploadedTable:
    #: Each row's cells, and why they may be in the wrong columns, if they may.
    rows: list[tuple[dict[str, Any], str]]
    faults: list[Fault]
    notices: list[str]


@dataclass
class UploadedComponent:
    value: dict[str, Any]
    notices: list[str]
