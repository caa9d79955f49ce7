"""A line as a tree of phrases, and back into words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from tinkertable.workshop.language.phrases import LEVELS, PHRASES

ARTICLES = frozenset(("a", "an", "the", "any", "all", "every"))
#: These take all that follows them, so they are bracketed wherever something might.
_GREEDY = ("where", "most", "least")
_AFTER_YOU = {"is": "are", "has": "have"} | {f"{verb}s": verb for verb in ("win", "lose", "become", "hit", "start")}
_WITH_A_SUBJECT = (
    *("wins", "wins_when", "loses", "loses_when", "is_", "is_not", "has", "has_no"),
    *("there_is", "there_is_no", "that_is", "that_is_not"),
)
_UNITS = ("step", "action", "card", "turn", "time")

Path = tuple[int, ...]


class Word(NamedTuple):
    text: str
    path: Path
    is_a_leaf: bool


@dataclass(frozen=True, eq=False)
class Node:
    #: A phrase's name, or for a leaf "name", "number", "dice", "text" or "names".
    kind: str
    #: A Node for each of the phrase's holes, or None where one was left out. A list has all of its items.
    parts: tuple[Any, ...] = ()
    #: A leaf's words as they were written.
    text: str = ""
    depth: int = 0
    #: The one before a name. It means nothing, but a line reads badly without it.
    article: str = ""

    def walk(self) -> Iterator[Node]:
        yield self
        for part in self.parts:
            yield from part.walk() if part else ()

    @property
    def key(self) -> str:
        return key_of(self.text)

    def __str__(self) -> str:
        said = self.spoken()
        tight = (before.text == "(" or word.text.startswith((",", "'s", ")")) for before, word in pairwise(said))
        return "".join(" " * (not is_tight) + word.text for word, is_tight in zip(said, [True, *tight], strict=True))

    def spoken(self) -> list[Word]:
        """Its words, each with the path to the phrase that it belongs to."""
        said, nothing = self._words(()), Word("", (), False)
        around = zip([nothing, *said], said, [*said[1:], nothing], strict=False)
        agreeing = (
            _after_no(before, word) if word.is_a_leaf else _agreeing(before, word, after)
            for before, word, after in around
        )
        return [word for word in agreeing if word.text] or [nothing]

    def _words(self, path: Path) -> list[Word]:
        if self.kind in ("comma", "names"):
            items = (_bracketed(part, (*path, place), "sum", False) for place, part in enumerate(self.parts))
            return [word for item in items for word in (Word(",", path, False), *item)][1:]
        if self.kind not in PHRASES:
            return [
                Word(f'"{self.text}"' if self.kind == "text" else f"{self.article} {self.text}".strip(), path, True)
            ]
        phrase, given = PHRASES[self.kind], {place for place, part in enumerate(self.parts) if part}
        wording = next(way for way in phrase.wordings if {part for part in way if isinstance(part, int)} == given)
        said, is_an_ending = list[Word](), self.kind.startswith(("wins", "loses"))
        for part in wording:
            if isinstance(part, str):
                words = [_AFTER_YOU.get(word, word) if self._has_a_plural_subject else word for word in part.split()]
                said.append(Word(" ".join(words), path, False))
            else:
                is_closed = (phrase.level in ("rule", "step") and part is wording[-1]) or (is_an_ending and part == 0)
                said += _bracketed(self.parts[part], (*path, part), phrase.holes[part].level, is_closed)
        return said

    @property
    def _has_a_plural_subject(self) -> bool:
        subject = self.parts[0] if self.kind in _WITH_A_SUBJECT else None
        while subject and subject.kind in ("your", "words", "narrowed", *_GREEDY):
            subject = subject.parts[subject.kind == "words"]
        return bool(subject and subject.kind == "name" and re.search(r"[^su]s$", subject.text))

    def at(self, path: Sequence[int]) -> Node | None:
        part = self.parts[path[0]] if path and 0 <= path[0] < len(self.parts) else None
        return (part.at(path[1:]) if part else None) if path else self

    def grafted(self, path: Sequence[int], node: Node | None) -> Node:
        """With that part replaced. None leaves it out."""
        if not path:
            assert node
            return node
        part = self.parts[path[0]].grafted(path[1:], node) if path[1:] else node
        return replace(self, parts=(*self.parts[: path[0]], part, *self.parts[path[0] + 1 :]))


def _after_no(before: Word, name: Word) -> Word:
    article, _, rest = name.text.partition(" ")
    # Within a longer phrase, "the" tells a card that was chosen from any card.
    is_alone = before.text.endswith(" no") and name.path[:-1] == before.path
    return name._replace(text=rest) if is_alone and article in ARTICLES and rest else name


def _agreeing(before: Word, word: Word, after: Word) -> Word:
    """A phrase's own words, made to agree with what is beside them. The parser reads them alike."""
    words = word.text.replace("take action", "take an action").replace("draw card", "draw a card").split()
    if words[-1] in ARTICLES and after.text.partition(" ")[0].casefold() in ARTICLES:
        words.pop()
    elif words[-1] == "a":
        words[-1] = article_for(after.text)
    if words and before.text.casefold() == "you":
        words[0] = _AFTER_YOU.get(words[0], words[0])
    if words and before.is_a_leaf and (unit := words[0].removesuffix("s")) in _UNITS:
        words[0] = unit + "s" * (before.text != "1")
    return word._replace(text=" ".join(words))


def _bracketed(node: Node, path: Path, level: str, is_closed: bool) -> list[Word]:
    own = PHRASES[node.kind].level.replace("place", "filter") if node.kind in PHRASES else "word"
    is_loose = level in LEVELS and LEVELS.index(own) < LEVELS.index(level)
    if is_loose or (node.kind in _GREEDY and not is_closed):
        return [Word("(", path, False), *node._words(path), Word(")", path, False)]
    return node._words(path)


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


def article_for(noun: str) -> str:
    """Most names that start with a u sound as “unit” does."""
    return "an" if noun.casefold().startswith((*"aeio", "und", "ur", "um")) else "a"


def with_article(noun: str) -> str:
    return f"{article_for(noun)} {noun}"


def amount_of(number: int, name: str) -> str:
    """A counter's name is often a plural."""
    if number == 1:
        name = re.sub(r"ies$", "y", re.sub(r"(?<=[lL]i)ves$", "fe", name))
        name = re.sub(r"(?<=x|h)es$|(?<=go|ro)es$|(?<![sui])s$", "", name)
    return f"{number} {name}"
