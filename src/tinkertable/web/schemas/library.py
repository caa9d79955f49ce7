"""The library's items, as a page is sent them."""

from dataclasses import dataclass
from typing import Any


@dataclass
class ItemLabel:
    id: str
    kind: str
    name: str


@dataclass
class LibraryItem(ItemLabel):
    value: dict[str, Any]
    unused: Any


@dataclass
class ItemVersion:
    number: int
    when: str
