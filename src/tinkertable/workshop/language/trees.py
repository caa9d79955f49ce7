"""A line as a tree of phrases, and back into words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tinkertable.workshop.language.phrases import LEVELS, PHRASES

ARTICLES = frozenset(("a", "an", "the", "any", "all", "every"))
#: These take all that follows them, so they are bracketed wherever something might.
_GREEDY = ("where", "most", "least")


@dataclass(frozen=True, eq=False)
class Node:
    #: A phrase's name, or for a leaf "name", "number", "dice", "text" or "names".
    kind: str
    #: A Node for each of the phrase's holes, or None where one was left out. A list has all of its items.
    parts: tuple[Any, ...] = ()
    #: A leaf's words as they were written.
    text: str = ""
    depth: int = 0

    def walk(self) -> Iterator[Node]:
        yield self
        for part in self.parts:
            yield from part.walk() if part else ()

    @property
    def key(self) -> str:
        return key_of(self.text)

    def __str__(self) -> str:
        if self.kind in ("comma", "names"):
            return ", ".join(_bracketed(part, "sum", False) for part in self.parts)
        if self.kind not in PHRASES:
            return f'"{self.text}"' if self.kind == "text" else self.text
        phrase, given = PHRASES[self.kind], {place for place, part in enumerate(self.parts) if part}
        wording = next(way for way in phrase.wordings if {part for part in way if isinstance(part, int)} == given)
        ends_a_line = [phrase.level in ("rule", "step") and part is wording[-1] for part in wording]
        words = " ".join(
            _bracketed(self.parts[part], phrase.holes[part].level, is_last) if isinstance(part, int) else part
            for part, is_last in zip(wording, ends_a_line, strict=True)
        )
        return re.sub(r'"[^"]*"| (,|\'s)|\b(a)(?= [aeioAEIO])|\b(you \w+?|1 step)s\b', _mended, words)


def _mended(found: re.Match[str]) -> str:
    is_a_verb = found[3] and found[3] not in ("you i", "you ha", "you unles")
    return found[1] or (found[2] and "an") or (found[3] if is_a_verb else found[0])


def _bracketed(node: Node, level: str, is_last: bool) -> str:
    own = PHRASES[node.kind].level.replace("place", "filter") if node.kind in PHRASES else "word"
    is_loose = level in LEVELS and LEVELS.index(own) < LEVELS.index(level)
    return f"({node})" if is_loose or (node.kind in _GREEDY and not is_last) else str(node)


@dataclass(eq=False)
class Line:
    number: int
    text: str
    comment: str = ""
    #: The whole lines of comment just above it.
    above: str = ""
    children: list[Line] = field(default_factory=list)
    #: Until it is read, and if it cannot be, this is of the kind "unread".
    node: Node = field(default_factory=lambda: Node("unread"))

    def walk(self) -> Iterator[Line]:
        yield self
        for child in self.children:
            yield from child.walk()


def key_of(name: str) -> str:
    """What is left of a name without its letter case and its articles."""
    return " ".join(word for word in name.casefold().replace("_", " ").split() if word not in ARTICLES)


def spellings(key: str) -> list[str]:
    """A name as it stands, and then as its singular or plural might be."""
    singulars = [key.removesuffix(end) + new for end, new in (("s", ""), ("es", ""), ("ies", "y")) if key.endswith(end)]
    return [key, *singulars, f"{key}s", f"{key}es", f"{key.removesuffix('y')}ies"]
