"""A piece's moves, clicked out on a small grid around it."""

from dataclasses import dataclass
from math import gcd
from typing import Literal

from tinkertable.common.errors import Mistake
from tinkertable.workshop.language.phrases import DIRECTIONS
from tinkertable.workshop.language.problems import Wrong
from tinkertable.workshop.machine.codes import MOVES_OR_ATTACKS, ONLY_ATTACKS, ONLY_MOVES
from tinkertable.workshop.translation.board import Board, Step

Reach = Literal["jump", "slide", "slide on"]
Use = Literal["", "move", "attack"]
#: How far the grid goes each way.
_RADIUS = 3
_USES: dict[int, Use] = {MOVES_OR_ATTACKS: "", ONLY_MOVES: "move", ONLY_ATTACKS: "attack"}
#: By step and use: how many times it can be taken.
_Moves = dict[tuple[Step, Use], int]


@dataclass
class GridCell:
    x: int
    y: int
    #: Where it is drawn, in cells from the middle.
    left: float
    top: float
    is_reached: bool
    use: Use
    goes_on: bool


@dataclass
class MoveGrid:
    words: str
    cells: list[GridCell]


def move_grid(words: str, hexagons: bool, click: Step | None, reach: Reach, use: Use, all_round: bool) -> MoveGrid:
    """The moves in `words`, after the click if there is one. A click on a cell that is reached takes that move away."""
    side = 2 * _RADIUS + 1
    board = Board.grid("hexagons" if hexagons else "squares", side, side, 1, is_a_hexagon=hexagons)
    try:
        moves = {(step, _USES[mode]): far for step, far, mode in board.pattern(words, 0)}
    except Wrong as wrong:
        raise Mistake(wrong.words) from None
    if click and click != (0, 0):
        moves = _clicked(board, moves, click, reach, use, all_round)
        words = ", ".join(_in_words(board, moves))
    cells = []
    for x, y in ((x - _RADIUS, y - _RADIUS) for x, y in board.places):
        found = _reaching(moves, (x, y))
        uses = {use for _, use in found}
        goes_on = any(moves[one] > _RADIUS for one in found)
        left, top = (x + y / 2, -0.87 * y) if hexagons else (x, -y)
        cells.append(GridCell(x, y, left, top, bool(found), uses.pop() if len(uses) == 1 else "", goes_on))
    return MoveGrid(words, cells)


def _reaching(moves: _Moves, cell: Step) -> list[tuple[Step, Use]]:
    return [
        one
        for one, far in moves.items()
        if any((n * one[0][0], n * one[0][1]) == cell for n in range(1, min(far, _RADIUS) + 1))
    ]


def _clicked(board: Board, moves: _Moves, click: Step, reach: Reach, use: Use, all_round: bool) -> _Moves:
    mirrored = (-click[0] - click[1] * (board.shape == "hexagons"), click[1])
    cells = {board.turned(one, turns) for one in (click, mirrored) for turns in range(6)} if all_round else {click}
    if _reaching(moves, click):
        gone = {one for cell in cells for one in _reaching(moves, cell)}
        return {one: far for one, far in moves.items() if one not in gone}
    added = {}
    for x, y in cells:
        far = gcd(x, y)
        if reach != "jump" and (x // far, y // far) not in board.directions:
            raise Mistake("A slide goes in a straight line. Choose a cell in line with the piece, or jump there.")
        step = (x, y) if reach == "jump" else (x // far, y // far)
        added[step, use] = {"jump": 1, "slide": far}.get(reach, len(board.places))
    return moves | added


def _in_words(board: Board, moves: _Moves) -> list[str]:
    found = []
    for far, use in sorted({(far, use) for (_, use), far in moves.items()}):
        steps = {step for (step, own), own_far in moves.items() if (own_far, own) == (far, use)}
        for name, taken in _named_moves(board, far, steps):
            if taken <= steps:
                steps -= taken
                found.append(name + f" to {use}" * bool(use))
    return found


def _named_moves(board: Board, far: int, steps: set[Step]) -> list[tuple[str, set[Step]]]:
    """Each way to say some of these steps, the widest first."""
    names = [
        f"{'step' if far == 1 else 'slide' if far == len(board.places) else f'slide {far}'} {way}" for way in DIRECTIONS
    ]
    for x, y in sorted(steps) if far == 1 else ():
        names += [f"leap {length} {way}" for length in {max(abs(x), abs(y))} - {1} for way in DIRECTIONS]
        names += [f"leap {min(abs(x), abs(y))} by {max(abs(x), abs(y))}"] * bool(x and y)
        names += [f"leap {abs(y)} {'forward' if y > 0 else 'back'} {abs(x)} {'right' if x > 0 else 'left'}"] * bool(
            x and y
        )
    found = []
    for name in dict.fromkeys(names):
        try:
            found.append((name, {step for step, _, _ in board.pattern(name, 0)}))
        except Wrong:
            continue
    return sorted(found, key=lambda one: -len(one[1]))
