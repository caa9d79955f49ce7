"""All that the editor shows of a text, however far it is from being a game."""

from dataclasses import dataclass, replace

from tinkertable.drawing.svg import document as svg_document
from tinkertable.engine.listener import NONE
from tinkertable.workshop.display import art, boards
from tinkertable.workshop.editing.document import Document
from tinkertable.workshop.editing.painting import starter_line
from tinkertable.workshop.editing.sheets import grid_of
from tinkertable.workshop.files import title_in
from tinkertable.workshop.game import game_in_text
from tinkertable.workshop.language.phrases import PHRASES
from tinkertable.workshop.language.problems import InvalidRules
from tinkertable.workshop.language.trees import Line, Node
from tinkertable.workshop.translation.declarations import BOARDS
from tinkertable.workshop.translation.rulebook import Rulebook

_LONGEST_WORD = 200


@dataclass
class SpokenWord:
    text: str
    path: list[int]
    is_a_leaf: bool


@dataclass
class Sentence:
    #: Its line in the text.
    number: int
    depth: int
    words: list[SpokenWord]
    is_a_block: bool
    comment: str


@dataclass
class KindSheet:
    title: str
    has_cards: bool
    #: The first has the headings.
    rows: list[list[str]]
    #: The places of the columns that hold moves.
    moves: list[int]
    #: One for each kind.
    pictures: list[str]


@dataclass
class PaintedCell:
    name: str
    label: str
    #: Its middle, as a share of the picture's width and height.
    x: float
    y: float
    has_a_piece: bool


@dataclass
class PaintedBoard:
    shape: str
    size: tuple[int, int]
    svg: str
    #: Width over height, and a cell's share of the width.
    ratio: float
    side: float
    cells: list[PaintedCell]
    #: Each with its colour.
    marks: list[tuple[str, str]]
    sides: list[str]
    #: The seat that has the first turn.
    starter: int


@dataclass
class Mistaken:
    number: int
    words: str


@dataclass
class Reading:
    text: str
    title: str
    #: 0 while it cannot be played.
    players: int
    problems: list[Mistaken]
    #: In the order of `Document.lines`.
    sentences: list[Sentence]
    sheets: list[KindSheet]
    #: None while a declaration is wrong.
    board: PaintedBoard | None


def reading_of(text: str) -> Reading:
    try:
        document = Document(text)
    except InvalidRules as invalid:
        return Reading(text, title_in(text), 0, [Mistaken(*problem) for problem in invalid.problems], [], [], None)
    try:
        players, problems = game_in_text(text)().players, []
    except InvalidRules as invalid:
        players, problems = 0, [Mistaken(*problem) for problem in invalid.problems]
    book, sentences = document.book, [_sentence(document, line) for line in document.lines]
    return Reading(
        text, title_in(text), players, problems, sentences, _sheets(document), _board(book) if book else None
    )


def _sentence(document: Document, line: Line) -> Sentence:
    phrase = PHRASES.get(line.node.kind)
    words: list[SpokenWord] = []
    for text, path, is_a_leaf in line.node.spoken() if phrase else [(line.text, (), False)]:
        # "Your empty cells" is changed as one, since few phrases could stand for a word of it.
        holders = (path[:length] for length in range(len(path) + 1))
        whole = next((one for one in holders if _is_one_name(line.node.at(one))), None)
        if whole and words and words[-1].path == [*whole]:
            words[-1].text += f" {text}"
        else:
            short = text if len(text) < _LONGEST_WORD else f"{text[:30]}…"
            words.append(SpokenWord(short, [*(whole or path)], is_a_leaf or bool(whole)))
    comment = " ".join(filter(None, (line.above, line.comment)))
    return Sentence(line.number, len(document.ancestry(line)) - 1, words, bool(phrase and phrase.is_a_block), comment)


def _is_one_name(node: Node | None) -> bool:
    return bool(node and node.parts and all(one.kind in ("your", "words", "name") for one in node.walk()))


def _sheets(document: Document) -> list[KindSheet]:
    book, found = document.book, []
    for number, table in enumerate(document.script.tables):
        noun = "cards" if table.has_cards else "pieces"
        moves = [at for at, column in enumerate(table.columns) if book and book.columns.get(column) == "pattern"]
        kinds = [at for at, kind in enumerate(book.kinds) if kind.table == number] if book else []
        pictures: list[str] = [art.icon(book, kind) for kind in kinds if book]
        title = noun if table.name == noun else f"{table.name} {noun}"
        found.append(KindSheet(title.capitalize(), table.has_cards, grid_of(table), moves, pictures))
    return found


def _board(book: Rulebook) -> PaintedBoard:
    board, sides = book.board, book.sides[: book.players] or [f"Player {seat + 1}" for seat in range(book.players)]
    said = starter_line(book.script)
    starter = (book.side_named(said.node.parts[0]) if said else None) or 0
    if not board.places:
        return PaintedBoard("none", (6, 6), "", 1, 0, [], [], sides, starter)
    surface, kind = boards.surface(book, False), book.script.named(*BOARDS)[0].node.kind.removesuffix("_apart")
    across, up = (max(ends) + 1 for ends in zip(*board.places, strict=True))
    whole = boards.surface(replace(book, board=replace(board, left_out=set())), False)
    parts, cells, half = [surface.art], [], surface.side / 2
    for cell, (x, y) in whole.corners.items():
        starts = [start for start in book.starts if start.cell == cell]
        for place, start in enumerate(starts):
            piece = art.piece(book, start.kind, None if start.seat == NONE else start.seat)
            parts.append(piece.fitted(x + place * half / len(starts), y, surface.side * (0.7 if starts[1:] else 1)))
        words = [
            f"{'a neutral' if one.seat == NONE else sides[one.seat]} {book.kinds[one.kind].name}" for one in starts
        ]
        words += [book.names[key][0] for key, marked in book.marks.items() if cell in marked]
        label = ", ".join([board.names[cell], *words, *["left out"] * (cell in board.left_out)])
        cells.append(
            PaintedCell(board.names[cell], label, (x + half) / surface.width, (y + half) / surface.height, bool(starts))
        )
    marks = [(book.names[key][0], colour) for key, colour in boards.tints(book).items()]
    size = ((across + 1) // 2 if kind == "hexagon" else across), up
    svg = svg_document(surface.width, surface.height, *parts)
    return PaintedBoard(
        kind, size, svg, surface.width / surface.height, surface.side / surface.width, cells, marks, sides, starter
    )
