"""Reading the lines that declare things into a rulebook."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from tinkertable.common.errors import counted, quoted
from tinkertable.engine.listener import NONE
from tinkertable.options.sheets import is_blank
from tinkertable.workshop.language.images import IMAGE, check_size
from tinkertable.workshop.language.problems import MOST_FIELDS, MOST_KINDS, MOST_THINGS, Problems, Wrong
from tinkertable.workshop.language.script import Script
from tinkertable.workshop.language.tables import Table, is_a_name, no_name
from tinkertable.workshop.language.trees import Line, Node, key_of, spellings
from tinkertable.workshop.translation.board import PATTERN_START, Board
from tinkertable.workshop.translation.meanings import Meanings, Scope
from tinkertable.workshop.translation.rulebook import Holder, Kind, Pile, Rulebook, Start
from tinkertable.workshop.translation.settings import option_key, player_counts, setting_in
from tinkertable.workshop.translation.terms import Sort, Term
from tinkertable.workshop.translation.world import World

BOARDS = ("squares", "squares_apart", "hexagon", "rhombus", "track", "loop")
_STUCK = ("stuck_passes", "stuck_loses", "stuck_wins", "stuck_draws")
SAID_ONCE = (("title",), ("players",), ("teams",), ("sides",), BOARDS, ("set_up",), ("turn",), _STUCK)
_HOLDERS: dict[str, Holder] = {f"{one}_counter": one for one in ("player", "team", "thing", "cell", "game")}
_PILES: dict[str, tuple[bool, Literal["owner", "everyone", "nobody"]]] = {
    "hand": (True, "owner"),
    "own_open_pile": (True, "everyone"),
    "own_deck": (True, "nobody"),
    "open_pile": (False, "everyone"),
    "deck": (False, "nobody"),
}
#: Room for things that the rules make, besides one for each cell.
_SPARE_THINGS = 64


def rulebook_of(script: Script, options: Mapping[str, Any], problems: Problems) -> Rulebook:
    """`options` are the house rules' values, by key."""
    return _Declarations(script, options, problems).read()


class _Declarations:
    def __init__(self, script: Script, options: Mapping[str, Any], problems: Problems) -> None:
        self._script, self._options, self._problems = script, options, problems
        self._book = Rulebook(script, players=options.get("players", player_counts(script)[0]))
        self._meanings = Meanings(World(self._book))

    def read(self) -> Rulebook:
        book, script = self._book, self._script
        for kinds in SAID_ONCE:
            for first, second in zip(script.named(*kinds), script.named(*kinds)[1:2], strict=False):
                self._problems.add(second.number, f"Line {first.number} has said this already. Keep one of the two.")
        self._each(self._name, "define", "define_for")
        self._each(self._board, *BOARDS)
        self._each(self._seating, "teams", "sides", "share", "keep_apart")
        for number, table in enumerate(script.tables):
            with self._problems.at(table.line):
                self._table(number, table)
        self._each(self._counter, *_HOLDERS, "secret", "thing_statuses", "player_statuses")
        self._each(self._pile, *_PILES)
        self._make_counters_of_columns()
        self._problems.refuse()
        self._meanings = Meanings(World(book))
        self._each(self._reshape, "leave_out", "link", "unlink")
        self._each(self._mark, "mark")
        self._each(self._start, "starts", "each_starts")
        self._each(self._stock, "holds")
        self._each(self._picture, "picture")
        self._each(self._quiet, "quiet")
        self._problems.refuse()
        cells = len(book.board.places) * (2 if book.shares_cells else 1) if "place" in script.phrases else 0
        spare = _SPARE_THINGS * bool("create" in script.phrases or (cells and (book.piles or book.shares_cells)))
        book.things = min(max(len(book.starts), cells) + len(book.stock) + spare, MOST_THINGS)
        return book

    def _each(self, read: Callable[[Line], None], *kinds: str) -> None:
        for line in self._script.named(*kinds):
            with self._problems.at(line.number):
                read(line)

    def _constant(self, node: Node, sort: Sort, seat: int = 0) -> Term:
        meanings = self._meanings
        term = meanings.of_sort(node, Scope(meanings.terms.constant(seat, Sort.PLAYER), is_pure=True), sort)
        if not term.is_constant:
            raise Wrong(f"{quoted(node)} can change during a game. This line needs what is known before it starts.")
        return term

    def _number(self, node: Node) -> int:
        return self._constant(node, Sort.NUMBER).value

    def _name(self, line: Line) -> None:
        book, setting = self._book, setting_in(line)
        key = book.declare(line.node.parts[0].text, "named number" if setting else "phrase of your own")
        if setting:
            book.settings[key] = self._options.get(option_key(key), setting.default)
        else:
            book.definitions[key] = line

    def _board(self, line: Line) -> None:
        book, kind, sizes = self._book, line.node.kind, [*map(self._number, line.node.parts)]
        if kind in ("track", "loop"):
            book.board, book.shares_cells = Board.track(sizes[0], book.players, kind == "loop"), True
        elif kind == "hexagon":
            book.board = Board.grid("hexagons", 2 * sizes[0] - 1, 2 * sizes[0] - 1, book.players, is_a_hexagon=True)
        else:
            book.board = Board.grid("hexagons" if kind == "rhombus" else "squares", sizes[0], sizes[1], book.players)
            book.board.has_diagonals = kind != "squares_apart"

    def _seating(self, line: Line) -> None:
        book, node = self._book, line.node
        if node.kind == "teams":
            book.teams = self._number(node.parts[0])
            if not 1 <= book.teams <= book.players:
                raise Wrong(f"{counted(book.players, 'player')} cannot make {counted(book.teams, 'team')}.")
        elif node.kind == "sides":
            book.sides = [name.text for name in node.parts[0].parts]
            for name in book.sides:
                book.declare(name, "side")
            if len(book.sides) < player_counts(self._script)[-1]:
                raise Wrong(f"Name a side for each of the {player_counts(self._script)[-1]} who can play.")
        else:
            book.shares_cells = node.kind == "share"

    def _table(self, number: int, table: Table) -> None:
        book = self._book
        if any(other.name == table.name for other in self._script.tables[:number]):
            raise Wrong(
                f"There is already a table called {quoted(table.name)}. Put a word before it, such as “monster”."
            )
        if table.name not in ("pieces", "cards"):
            book.declare(table.name, "table")
        for column in table.columns[1:]:
            cells = [str(row[table.columns.index(column)]) for row in table.rows]
            moves = any(map(PATTERN_START.match, cells)) and (column != "text" or not table.has_cards)
            sort: Any = "number" if table.is_numeric(column) else "pattern" if moves or column == "moves" else "text"
            if book.columns.setdefault(book.declare(column, "column"), sort) != sort:
                raise Wrong(f"The column {quoted(column)} must hold the same sort of thing in every table.")
        written = [[*row] for row in table.rows]
        rows = [[*row.values()] for row in self._options.get(option_key(table.name), ())] or written
        for place, row in enumerate(rows):
            with self._problems.at(table.row_lines[place] if row in written[place : place + 1] else table.line):
                self._kind(
                    Kind(str(row[0]), number, table.name, table.has_cards, dict(zip(table.columns, row, strict=True)))
                )

    def _kind(self, kind: Kind) -> None:
        book = self._book
        if len(book.kinds) == MOST_KINDS:
            raise Wrong(f"A game can have at most {MOST_KINDS} kinds of piece and card.")
        if not is_a_name(kind.name):
            raise Wrong(no_name(kind.name))
        book.declare(kind.name, "kind")
        book.kinds.append(kind)
        for column, cell in kind.values.items():
            if book.columns.get(column) == "pattern" and not is_blank(cell) and book.board.places:
                book.board.pattern(cell, 0)

    def _counter(self, line: Line) -> None:
        book, node = self._book, line.node
        if node.kind == "secret":
            book.add_counter(node.parts[0].text, "player", is_secret=True)
        elif node.kind in _HOLDERS:
            book.add_counter(node.parts[1].text, _HOLDERS[node.kind], self._number(node.parts[0]))
        else:
            for name in node.parts[0].parts:
                book.add_counter(name.text, "thing" if node.kind == "thing_statuses" else "player", is_a_status=True)

    def _pile(self, line: Line) -> None:
        book, name, (is_each, seen_by) = self._book, line.node.parts[0].text, _PILES[line.node.kind]
        if len({pile.name for pile in book.piles}) == MOST_FIELDS:
            raise Wrong(f"A game can have at most {MOST_FIELDS} piles.")
        book.declare(name, "pile")
        book.piles += [Pile(name, owner, seen_by) for owner in (range(book.players) if is_each else [NONE])]

    def _make_counters_of_columns(self) -> None:
        """A column that no rule changes is the same for all of a kind, and takes no room in a state."""
        changed = {"health"} if self._script.phrases & {"hits", "heals"} else set()
        for node in self._script.nodes:
            if node.kind in ("set", "add", "subtract", "pay"):
                target = node.parts[node.kind != "set"]
                changed.update(key for one in target.walk() if one.kind == "name" for key in spellings(one.key))
        for column, sort in self._book.columns.items():
            if sort == "number" and column in changed:
                with self._problems.at(self._script.tables[0].line):
                    self._book.add_counter(column, "thing", None)

    def _reshape(self, line: Line) -> None:
        board, kind = self._book.board, line.node.kind
        cells, *others = (self._constant(part, Sort.CELL).members for part in line.node.parts)
        if kind == "leave_out":
            board.left_out.update(cells)
        elif board.shape != "track":
            raise Wrong("Only the cells of a track can be linked.")
        else:
            for cell in cells:
                kept = [target for target in board.onward[cell] if target not in others[0]]
                board.onward[cell] = kept + (others[0] if kind == "link" else [])
            if len(board.directions) > 8:
                raise Wrong("At most four ways can lead from a cell, and four to it.")

    def _mark(self, line: Line) -> None:
        book, (cells, name) = self._book, line.node.parts
        key = name.key if name.key in book.marks else book.declare(name.text, "mark")
        book.marks[key] = sorted({*book.marks.get(key, ()), *self._constant(cells, Sort.CELL).members})

    def _start(self, line: Line) -> None:
        book, (*who, kind, cells) = self._book, line.node.parts
        kinds = self._constant(kind, Sort.KIND).members
        if not who:
            first = self._constant(cells, Sort.CELL).members
            places = {seat: book.board.like(first, seat) for seat in range(book.players)}
        else:
            seats = [NONE] if who[0].key == "board" else self._constant(who[0], Sort.PLAYER).members
            places = {seat: self._constant(cells, Sort.CELL, max(seat, 0)).members for seat in seats}
        for seat, own in places.items():
            for start in (Start(seat, kind, cell) for cell in own for kind in kinds if cell not in book.board.left_out):
                if not book.shares_cells and any(other.cell == start.cell for other in book.starts):
                    raise Wrong(f"Two pieces would start on {book.board.names[start.cell]}.")
                book.starts.append(start)
                self._check_room()

    def _stock(self, line: Line) -> None:
        book, (name, kinds) = self._book, line.node.parts
        key = self._meanings.declared(name, "pile")
        for pile in (number for number, one in enumerate(book.piles) if key_of(one.name) == key):
            for kind in self._constant(kinds, Sort.KIND).members:
                count = book.kinds[kind].values.get("count", 1)
                book.stock += [(pile, kind)] * min(count if isinstance(count, int) else 1, MOST_THINGS + 1)
                self._check_room()

    def _check_room(self) -> None:
        if len(self._book.starts) + len(self._book.stock) > MOST_THINGS:
            raise Wrong(f"A game can have at most {MOST_THINGS} pieces and cards.")

    def _picture(self, line: Line) -> None:
        kinds, picture = line.node.parts
        if IMAGE.fullmatch(picture.text):
            check_size(picture.text)
        self._book.pictures |= dict.fromkeys(self._constant(kinds, Sort.KIND).members, picture.text)

    def _quiet(self, line: Line) -> None:
        for name in line.node.parts[0].parts:
            is_defined = name.key in self._book.definitions
            is_a_status = self._book.names.get(name.key, ("", ""))[1] == "status"
            self._book.quiet.add(name.key if is_defined or is_a_status else self._meanings.declared(name, "counter"))
