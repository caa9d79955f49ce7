"""The board's shape, its marks and holes, and where the pieces start."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from tinkertable.common.errors import Mistake, quoted
from tinkertable.engine.listener import NONE
from tinkertable.workshop.editing.document import Document
from tinkertable.workshop.editing.sheets import lines_about
from tinkertable.workshop.language.problems import Wrong
from tinkertable.workshop.language.script import Script
from tinkertable.workshop.language.tables import is_a_name, no_name
from tinkertable.workshop.language.trees import Line, key_of, with_article
from tinkertable.workshop.translation.board import Board
from tinkertable.workshop.translation.declarations import BOARDS
from tinkertable.workshop.translation.rulebook import Rulebook, Start
from tinkertable.workshop.translation.settings import player_counts

Shape = Literal["none", "squares", "hexagon", "rhombus", "track", "loop"]
Brush = Literal["piece", "mark", "hole", "rubber", "carry"]
#: In place of a seat.
EACH_PLAYER = -2
USUAL_SIDES = ("Blue", "Red", "Green", "Purple", "Orange", "Pink", "Brown", "Grey")
_FORMS = {
    "squares": "board of {0} by {1} squares",
    "hexagon": "board of {0} hexagons to a side",
    "rhombus": "board of {0} by {1} hexagons",
    "track": "track of {0} cells",
    "loop": "loop of {0} cells",
}
_STARTS = ("starts", "each_starts")


@dataclass(frozen=True)
class _Paint:
    starts: frozenset[Start]
    #: By name.
    marks: dict[str, set[int]]
    holes: set[int]

    @classmethod
    def of(cls, book: Rulebook) -> "_Paint":
        marks = {book.names[key][0]: {*cells} for key, cells in book.marks.items()}
        return cls(frozenset(book.starts), marks, {*book.board.left_out})


def reshaped(document: Document, shape: Shape, across: int, up: int) -> Document:
    """What was painted stays, where its cells still are."""
    book, old = document.required_book(), document.script.named(*BOARDS)
    is_apart = shape == "squares" and not book.board.has_diagonals
    line = [_FORMS[shape].format(across, up) + " with no diagonals" * is_apart] if shape != "none" else []
    if (changed := document.with_rules_for(old, line)).book and line:
        return changed
    bare = changed.without(changed.script.named(*_STARTS, "mark", "leave_out", "link", "unlink"))
    bare.refuse_declarations()
    board, paint = bare.required_book().board, _Paint.of(book)

    def kept(cells: Iterable[int]) -> set[int]:
        return {board.numbers[name] for cell in cells if (name := book.board.names[cell]) in board.numbers}

    starts: dict[int, Start] = {}
    for kind in range(len(book.kinds)):
        is_alike = _is_alike_for_all(book.board, paint.starts, kind)
        for start in (one for one in book.starts if one.kind == kind and (one.seat == 0 or not is_alike)):
            with suppress(Mistake):
                new = _placed(board, kind, EACH_PLAYER if is_alike else start.seat, kept([start.cell]))
                starts |= {one.cell: one for one in new} if starts.keys().isdisjoint(one.cell for one in new) else {}
    marks = {name: kept(cells) for name, cells in paint.marks.items()}
    return _repainted(bare, _Paint(frozenset(starts.values()), marks, kept(paint.holes)))


def painted(document: Document, brush: Brush, names: list[str], words: str, seat: int) -> Document:
    """`words` name the kind or the mark. To carry a piece, the two cells are where it is and where it goes."""
    book = document.required_book()
    board, paint = book.board, _Paint.of(book)
    if unknown := [name for name in names if name not in board.numbers]:
        raise Mistake(f"The board has no cell {quoted(unknown[0])}.")
    cells = {board.numbers[name] for name in names}
    if brush == "carry":
        start = next((one for one in book.starts[::-1] if names and board.names[one.cell] == names[0]), None)
        if start is None:
            raise Mistake("There is no piece to move there.")
        seat = EACH_PLAYER if seat == EACH_PLAYER and _is_alike_for_all(board, paint.starts, start.kind) else start.seat
        lifted = _placed(board, start.kind, seat, [start.cell], start.seat)
        paint = _with_starts(
            book,
            replace(paint, starts=paint.starts - lifted),
            _placed(board, start.kind, seat, [board.numbers[names[-1]]], start.seat),
        )
    elif brush == "piece":
        kinds = [kind.name for kind in book.kinds]
        if words not in kinds or not EACH_PLAYER <= seat < book.players:
            raise Mistake("The game has no such piece, or no such side.")
        new = _placed(board, kinds.index(words), seat, cells)
        paint = replace(paint, starts=paint.starts - new) if new <= paint.starts else _with_starts(book, paint, new)
    else:
        paint = _brushed(book, paint, brush, _all_round(board, cells) if seat == EACH_PLAYER else cells, words)
    changed = _repainted(document, paint)
    changed.refuse_declarations()
    return changed


def _brushed(book: Rulebook, paint: _Paint, brush: Brush, cells: set[int], mark: str) -> _Paint:
    """What is painted a second time comes off."""
    others = {name: own - cells for name, own in paint.marks.items()}
    cleared = frozenset(start for start in paint.starts if start.cell not in cells)
    if brush == "mark":
        if not is_a_name(mark):
            raise Mistake(no_name(mark))
        mark = next((name for name in paint.marks if key_of(name) == key_of(mark)), mark)
        own = paint.marks.get(mark, set())
        return _Paint(paint.starts, others if cells <= own else others | {mark: own | cells}, paint.holes - cells)
    if brush == "hole":
        return _Paint(cleared, others, paint.holes - cells if cells <= paint.holes else paint.holes | cells)
    return replace(paint, starts=cleared) if cleared != paint.starts else _Paint(cleared, others, paint.holes - cells)


def _with_starts(book: Rulebook, paint: _Paint, new: frozenset[Start]) -> _Paint:
    cells = {start.cell for start in new}
    if len(cells) < len(new) and not book.shares_cells:
        raise Mistake("Each player's piece would be on that same cell. Choose one side for it, or another cell.")
    kept = {start for start in paint.starts if book.shares_cells or start.cell not in cells}
    return replace(paint, starts=frozenset(kept | new), holes=paint.holes - cells)


def _all_round(board: Board, cells: Collection[int]) -> set[int]:
    with suppress(Wrong):
        return {cell for seat in range(board.players) for cell in board.like(cells, seat)}
    return {*cells}


def _placed(board: Board, kind: int, seat: int, cells: Iterable[int], seen_from: int = 0) -> frozenset[Start]:
    if seat != EACH_PLAYER:
        return frozenset(Start(seat, kind, cell) for cell in cells)
    try:
        firsts = (
            [cell for cell in range(len(board.places)) if board.like([cell], seen_from)[0] in {*cells}]
            if seen_from
            else [*cells]
        )
        return frozenset(Start(own, kind, cell) for own in range(board.players) for cell in board.like(firsts, own))
    except Wrong:
        raise Mistake("This board is not the same from every side. Place each side's pieces by themselves.") from None


def _is_alike_for_all(board: Board, starts: Collection[Start], kind: int) -> bool:
    own = {start for start in starts if start.kind == kind and start.seat != NONE}
    with suppress(Mistake):
        return bool(own) and own == _placed(board, kind, EACH_PLAYER, [start.cell for start in own if start.seat == 0])
    return False


def _repainted(document: Document, paint: _Paint) -> Document:
    """Only the lines of what differs are written again."""
    book = document.required_book()
    board, old = book.board, _Paint.of(book)
    if paint.holes != old.holes:
        document = document.with_rules_for(
            document.script.named("leave_out"), [f"leave out {_listed(board, paint.holes)}"] * bool(paint.holes)
        )
    for name, cells in paint.marks.items():
        if cells != old.marks.get(name, set()):
            lines = [line for line in document.script.named("mark") if line.node.parts[1].key == key_of(name)]
            document = document.with_rules_for(lines, [f"mark {_listed(board, cells)} as {name}"] * bool(cells))
    keys, kinds = [key_of(kind.name) for kind in book.kinds], {start.kind for start in paint.starts ^ old.starts}
    # One line may start several kinds, as in "starts with a Rook, Pawn on …".
    if kinds and any(line.node.parts[-2].key not in keys for line in document.script.named(*_STARTS)):
        document, kinds = document.without(document.script.named(*_STARTS)), {start.kind for start in paint.starts}
    sides = _sides(document)
    for kind in sorted(kinds):
        new = _start_lines(book, sides, paint.starts, kind)
        if not document.script.named("sides") and any(line.startswith(tuple(sides)) for line in new):
            document = document.with_rule(f"sides {', '.join(sides)}")
        document = document.with_rules_for(lines_about(document, {keys[kind]}, *_STARTS), new)
    return document


def begun_by(document: Document, seat: int) -> Document:
    """Says in the set-up who has the first turn."""
    if not 0 <= seat < document.required_book().players:
        raise Mistake("The game has no such player.")
    sides = _sides(document)
    if not document.script.named("sides"):
        document = document.with_rule(f"sides {', '.join(sides)}")
    words = f"give the next turn to {sides[seat]}"
    if said := starter_line(document.script):
        return document.reworded({said: document.read(words, "step")})
    if not (blocks := document.script.named("set_up")):
        return document.with_rule(f"set up:\n  {words}")
    return document.added(document.lines.index(blocks[-1]), "inside", words)


def starter_line(script: Script) -> Line | None:
    steps = [step for block in script.named("set_up") for step in block.children]
    return next((step for step in reversed(steps) if step.node.kind == "goes_next"), None)


def _sides(document: Document) -> list[str]:
    return document.required_book().sides or [*USUAL_SIDES[: player_counts(document.script)[-1]]]


def _start_lines(book: Rulebook, sides: list[str], starts: Collection[Start], kind: int) -> list[str]:
    name = book.kinds[kind].name
    whose = {0: "each player"} if _is_alike_for_all(book.board, starts, kind) else dict(enumerate(sides))
    cells = {
        who: {one.cell for one in starts if one[:2] == (seat, kind)}
        for seat, who in (whose | {NONE: "the board"}).items()
    }
    return [
        f"{who} starts with {with_article(name)} on {_listed(book.board, own)}" for who, own in cells.items() if own
    ]


def _listed(board: Board, cells: Iterable[int]) -> str:
    return ", ".join(board.names[cell] for cell in sorted(cells))
