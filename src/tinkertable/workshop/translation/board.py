"""A game's board: its cells, the ways between them, and how it lies for each player."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Literal

from propcache import cached_property

from tinkertable.common.errors import quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.workshop.language.phrases import DIRECTIONS
from tinkertable.workshop.language.problems import MOST_CELLS, Wrong
from tinkertable.workshop.language.trees import key_of
from tinkertable.workshop.machine.codes import MOVES_OR_ATTACKS, ONLY_ATTACKS, ONLY_MOVES

Shape = Literal["none", "squares", "hexagons", "track"]
#: On a grid, so far across and so far up. On a track, 1 or -1 and the number of a branch.
Step = tuple[int, int]
#: Each step, how many times it may be taken, and how it treats a piece in its way.
Pattern = list[tuple[Step, int, int]]

PATTERN_START = re.compile(r"(?i)(step|slide|leap)s? ")
_PART = re.compile(r"(step|slide|leap)s? (?:(\d{1,3}) )?(?:by (\d{1,2})|(.+?))(?: to (move|attack))?")
_ONE_LEAP = re.compile(r"(forward|back) (\d{1,2}) (left|right)")
_MOST_COLUMNS = 26
_MOST_PARTS = 64
#: Half of each shape's directions. The others are their opposites.
_AXES: dict[Shape, list[Step]] = {"squares": [(0, 1), (1, 0), (1, 1), (1, -1)], "hexagons": [(1, 0), (0, 1), (-1, 1)]}
_FIXED = ("north", "south", "east", "west")
_SYNONYMS = {"backward": "back", "backwards": "back", "forwards": "forward", "diagonal": "diagonally"}


@dataclass
class Board:
    shape: Shape = "none"
    #: Across and up. Hexagons have axial coordinates, in which a step up is also half a step across.
    places: list[tuple[int, int]] = field(default_factory=list)
    players: int = 2
    has_diagonals: bool = True
    left_out: set[int] = field(default_factory=set)
    #: On a track: where each cell leads.
    onward: list[list[int]] = field(default_factory=list)

    @classmethod
    def grid(cls, shape: Shape, across: int, up: int, players: int, is_a_hexagon: bool = False) -> "Board":
        _check_size(across, up, across * up * 3 // 4 if is_a_hexagon else across * up)
        places = [(x, y) for y, x in product(range(up), range(across))]
        return cls(shape, [(x, y) for x, y in places if not is_a_hexagon or up // 2 <= x + y <= up // 2 * 3], players)

    @classmethod
    def track(cls, length: int, players: int, loops: bool) -> "Board":
        _check_size(1, length, length)
        onward = [[cell + 1] for cell in range(length - 1)] + [[0] * loops]
        return cls("track", [(cell, 0) for cell in range(length)], players, onward=onward)

    @cached_property
    def names(self) -> list[str]:
        return [str(x + 1) if self.shape == "track" else f"{chr(97 + x)}{y + 1}" for x, y in self.places]

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {name: cell for cell, name in enumerate(self.names)}

    @cached_property
    def _at(self) -> dict[tuple[int, int], int]:
        return {place: cell for cell, place in enumerate(self.places)}

    @property
    def cells(self) -> list[int]:
        return [cell for cell in range(len(self.places)) if cell not in self.left_out]

    @property
    def directions(self) -> list[Step]:
        """The ways to a cell's neighbours. The second half are the first half's opposites."""
        if self.shape == "track":
            branches = range(max(map(len, [*self.onward, *self._backward()])))
            return [(way, branch) for way in (1, -1) for branch in branches]
        axes = _AXES.get(self.shape, [])[: 4 if self.has_diagonals else 2]
        return [*axes, *((-x, -y) for x, y in axes)]

    def _backward(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.onward]
        for cell, targets in enumerate(self.onward):
            for target in targets:
                found[target].append(cell)
        # Whatever is sent back stops at the start.
        return [found[0] or [0], *found[1:]]

    def stepped(self, step: Step) -> list[int]:
        """By cell: where the step leads, or NONE."""
        if self.shape == "track":
            ways = self.onward if step[0] > 0 else self._backward()
            found = [[*own[step[1] :], NONE][0] for own in ways]
        else:
            found = [self._at.get((x + step[0], y + step[1]), NONE) for x, y in self.places]
        return [NONE if cell in self.left_out else cell for cell in found]

    def drawn_at(self, place: tuple[int, int]) -> tuple[int, int]:
        """Coordinates in which each step to a neighbouring hexagon is equally long."""
        x, y = place
        return (200 * x + 100 * y, 173 * y) if self.shape == "hexagons" else (x, 0 if self.shape == "track" else y)

    # From each player's side

    def turns_for(self, seat: int) -> int:
        """By how many quarters, or sixths, the board is turned for that seat."""
        whole = {"squares": 4, "hexagons": 6}.get(self.shape, 0)
        return max(seat, 0) * max(whole // self.players, 1) % whole if whole else 0

    def turned(self, step: Step, turns: int) -> Step:
        """Clockwise."""
        x, y = step
        for _ in range(turns % (4 if self.shape == "squares" else 6)):
            x, y = (y, -x) if self.shape == "squares" else (x + y, -x)
        return x, y

    def rows(self, seat: int) -> list[int]:
        """By cell: its row, counted from 1 on that seat's side."""
        if self.shape == "track":
            return [cell + 1 for cell in range(len(self.places))]
        heights = [self.turned(place, -self.turns_for(seat))[1] for place in self.places]
        lowest = min(heights, default=0)
        return [height - lowest + 1 for height in heights]

    def like(self, cells: Iterable[int], seat: int) -> list[int]:
        """The cells that are to this seat what those are to the first. Two players on squares mirror each other."""
        if not (turns := self.turns_for(seat)):
            return [*cells]
        mirrors = self.shape == "squares" and self.players == 2
        moved = [(x, -y) if mirrors else self.turned((x, y), turns) for x, y in self.places]
        left, bottom = min(x for x, _ in moved), min(y for _, y in moved)
        found = [self._at.get((moved[cell][0] - left, moved[cell][1] - bottom), NONE) for cell in cells]
        if NONE in found:
            raise Wrong("This board is not the same from every side. Say where each player's pieces start, by name.")
        return found

    def ways(self, direction: str, seat: int) -> list[Step]:
        key = " ".join(_SYNONYMS.get(word, word) for word in key_of(direction).split())
        if key not in map(key_of, DIRECTIONS):
            raise Wrong(f"{quoted(direction)} is no direction. {suggestion(direction, DIRECTIONS)}")
        every = [*_AXES.get(self.shape, []), *((-x, -y) for x, y in _AXES.get(self.shape, []))]
        if self.shape == "track":
            wanted = {"forward": (1,), "back": (-1,), "way": (1, -1)}.get(key, ())
            found = [step for step in self.directions if step[0] in wanted]
        else:
            found = [step for step in every if key in self._called(step)]
        if not found:
            raise Wrong(f"{quoted(direction)} is no direction on this board.")
        return [self.turned(step, 0 if key in _FIXED else self.turns_for(seat)) for step in found]

    def _called(self, step: Step) -> list[str]:
        (x, y), along = step, "forward" if step[1] > 0 else "back"
        if self.shape == "squares" and x and y:
            return ["way", "diagonally", f"diagonally {along}", f"{along} {'right' if x > 0 else 'left'}"]
        if y:
            aside = [f"{along} {'right' if 2 * x + y > 0 else 'left'}"] * (self.shape == "hexagons")
            return ["way", "straight", along, "north" if y > 0 else "south", *aside]
        return ["way", "straight", "sideways", *(("right", "east") if x > 0 else ("left", "west"))]

    def pattern(self, text: str, seat: int) -> Pattern:
        """Such as "step forward to move, slide 3 diagonally, leap 1 by 2"."""
        found: Pattern = []
        for words in filter(None, (" ".join(part.casefold().split()) for part in re.split(r"[,;]| or | and ", text))):
            if (part := _PART.fullmatch(words)) is None or (part[3] and (part[1] != "leap" or not part[2])):
                example = (
                    "“step forward”, “slide 3 diagonally” or “leap 1 by 2”, with “to move” or “to attack” after it"
                )
                raise Wrong(f"{quoted(words)} is not a move. Write one like {example}.")
            mode = {"move": ONLY_MOVES, "attack": ONLY_ATTACKS}.get(part[5], MOVES_OR_ATTACKS)
            many = int(part[2] or 0) or (len(self.places) if part[1] == "slide" else 1)
            if part[1] != "leap":
                found += [(step, many, mode) for step in self.ways(part[4], seat)]
            else:
                found += [(step, 1, mode) for step in self._leaps(many, part[3], part[4], seat)]
        if len(found) > _MOST_PARTS:
            raise Wrong(f"A piece can have at most {_MOST_PARTS} ways to move in one column.")
        return found

    def _leaps(self, far: int, aside: str | None, direction: str, seat: int) -> list[Step]:
        if self.shape == "track":
            raise Wrong("Nothing leaps on a track. Use “3 steps forward from …” in the rule.")
        if found := _ONE_LEAP.fullmatch(direction or ""):
            step = int(found[2]) * (1 if found[3] == "right" else -1), far * (1 if found[1] == "forward" else -1)
            return [self.turned(step, self.turns_for(seat))]
        if aside is None:
            return [(far * x, far * y) for x, y in self.ways(direction, seat)]
        pairs = (far, int(aside)), (int(aside), far)
        return sorted({self.turned(pair, turns) for pair in pairs for turns in range(6)})


def _check_size(across: int, up: int, cells: int) -> None:
    if not (1 <= across <= _MOST_COLUMNS and up >= 1 and cells <= MOST_CELLS):
        raise Wrong(f"A board has from 1 to {MOST_CELLS} cells, and at most {_MOST_COLUMNS} across.")
