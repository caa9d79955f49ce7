"""Who builds and who becomes what, from the Build(B)/Upgrade(U) column."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol

from tinkertable.common.errors import Mistake, RowMistake, quoted, suggestion
from tinkertable.games.paperwar.armies.specials import Specials
from tinkertable.options.sheets import is_blank, plain

_MARKS = {"b": "b", "build": "b", "u": "u", "upgrade": "u"}


class _Unit(Protocol):
    """What a lineage reads from a row of an army's table."""

    name: str
    build: str
    move: float

    @property
    def specials(self) -> Specials: ...


class Links:
    """The links that the column states, and its mistakes. A unit is given by its index in the table."""

    def __init__(self, names: Sequence[str], builds: Sequence[str]) -> None:
        self._names = names
        self.mistakes: list[RowMistake] = []
        self._places: dict[str, int] = {}
        for index, name in enumerate(names):
            if plain(name) and self._places.setdefault(plain(name), index) != index:
                self.mistakes.append(RowMistake(index, "name", f"{quoted(name)} is in the table twice."))
        #: By unit: the units that build it, and those that it is upgraded from.
        self.builders: list[list[int]] = [[] for _ in names]
        self.sources: list[list[int]] = [[] for _ in names]
        #: Units whose sources each have a U of their own, which can be read as needing them all.
        self.joint: set[int] = set()
        for index, text in enumerate(builds):
            # A longer cell is refused for its length, and would be slow to read.
            if len(text) <= 200 and (cause := self._read(index, text)):
                self.mistakes.append(RowMistake(index, "build", cause))
        self.mistakes += self._loops()

    def upgrades(self, unit: int) -> list[int]:
        return [other for other, sources in enumerate(self.sources) if unit in sources]

    def builds(self, unit: int) -> list[int]:
        """A builder's upgrades can build what it can."""
        forebears = _closure([unit], self.sources.__getitem__)
        return [other for other, builders in enumerate(self.builders) if not forebears.isdisjoint(builders)]

    def leads_to(self, units: Iterable[int]) -> set[int]:
        """These units, and all that can be built or upgraded from them in any number of steps."""
        return _closure(units, lambda unit: self.builds(unit) + self.upgrades(unit))

    def _read(self, index: int, text: str) -> str | None:
        """Records the links in one unit's cell, and returns what is wrong with the cell, if anything."""
        words = [] if is_blank(text) else re.findall(r"[^\s,;:()]+", text)
        mark, marks, at = "", [], 0
        while at < len(words):
            word = words[at].casefold()
            # A name is tried first, since it may hold "or" or begin with "U".
            end = next((end for end in range(len(words), at, -1) if self._is_name(words[at:end])), None)
            if mark and end is not None:
                named = self.builders if mark == "b" else self.sources
                named[index].append(self._places[plain("".join(words[at:end]))])
                at = end
            elif word in _MARKS:
                mark, at = _MARKS[word], at + 1
                marks.append(mark)
            elif mark and word in ("or", "and", "&", "/"):
                at += 1
            else:
                return self._unknown(words[at:], mark)
        if marks.count("u") == len(self.sources[index]) > 1:
            self.joint.add(index)
        return f"{quoted(text)} names no unit." if marks and not self.builders[index] + self.sources[index] else None

    def _is_name(self, words: list[str]) -> bool:
        return plain("".join(words)) in self._places

    def _unknown(self, words: list[str], mark: str) -> str:
        name = re.split(r"(?i) (?:or|b|u) ", " ".join(words))[0]
        if not mark:
            return f"write B before its builder, or U before what it is upgraded from, as in {quoted(f'B {name}')}."
        return f"the army has no unit called {quoted(name)}. {suggestion(name, filter(plain, self._names))}"

    def _loops(self) -> Iterator[RowMistake]:
        told: set[int] = set()
        for unit, sources in enumerate(self.sources):
            if unit not in told and unit in (forebears := _closure(sources, self.sources.__getitem__)):
                told |= forebears
                through = next(one for one in sources if unit in _closure([one], self.sources.__getitem__))
                name, other = self._names[unit], self._names[through]
                way = "itself" if through == unit else f"{other}, which in turn comes from {name}"
                yield RowMistake(unit, "build", f"its upgrades go round in a loop: it is upgraded from {way}.")


class Lineage(Links):
    """A valid army's links, and its starting units. Raises Mistake if it has nothing to start with."""

    def __init__(self, rows: Sequence[_Unit]) -> None:
        super().__init__([row.name for row in rows], [row.build for row in rows])
        self.base, self.worker = self._founders(rows)

    def strays(self) -> Iterator[RowMistake]:
        """Reports the units that can never be built, except those that only depend on a unit with no builder."""
        reached = self.leads_to([self.base, self.worker])
        strays = [index for index in range(len(self._names)) if index not in reached]
        base, worker = self._names[self.base], self._names[self.worker]
        orphans = [index for index in strays if not self.builders[index] + self.sources[index]]
        for index in orphans:
            yield RowMistake(index, "build", f"it has no builder. Write, for example, {quoted(f'B {worker}')}.")
        mended = self.leads_to([*reached, *orphans]) if orphans else reached
        for index in strays:
            if index not in mended:
                cause = f"the army starts with {base} and {worker}, and nothing leads from them to it."
                yield RowMistake(index, "build", cause)

    def _founders(self, rows: Sequence[_Unit]) -> tuple[int, int]:
        """The building and character that an army starts with: two that build each other, if any do."""
        pairs = [
            (base, worker)
            for worker, builders in enumerate(self.builders)
            for base in builders
            if rows[worker].move and not rows[base].move and not rows[worker].specials.water_only
        ]
        if not pairs:
            raise Mistake(
                "An army starts with a building (Move 0) and a land character that it builds, and this has none."
            )
        return max(pairs, key=lambda pair: (len(self.leads_to(pair)), pair[1] in self.builders[pair[0]]))


def _closure(units: Iterable[int], next_of: Callable[[int], Iterable[int]]) -> set[int]:
    found, waiting = set(units), list(units)
    while waiting:
        new = set(next_of(waiting.pop())) - found
        found |= new
        waiting += new
    return found
