"""Where a rulebook's things are in the machine's memory, and the terms that read them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product

from tinkertable.engine.listener import NONE
from tinkertable.options.sheets import is_blank
from tinkertable.workshop.language.problems import Wrong
from tinkertable.workshop.language.trees import key_of
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.machine.program import Layout
from tinkertable.workshop.translation.assembler import Assembler
from tinkertable.workshop.translation.board import Pattern, Step
from tinkertable.workshop.translation.rulebook import Counter, Rulebook
from tinkertable.workshop.translation.terms import FOLD, IN_ONE_PILE, ON_THE_BOARD, Sort, Term, Terms, variable_at

#: How many different things one action can tell apart: on a cell that they share, and of one kind in a pile.
_DEPTH, _VARIANTS = 16, 8

#: Its table grows with the square of the cells.
_MOST_FOR_LINES = 225


class World:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.terms, self.layout = book, Terms(), Layout()
        self.seats = [*range(book.players)]
        self.asm = Assembler(-(-max(book.things, len(book.board.places), len(book.kinds), 1) // 64))
        #: By a counter's number: where its values start.
        self.places: dict[int, int] = {}
        self._patterns = {"": 0}
        self._lay_out()

    def _lay_out(self) -> None:
        book, layout, asm = self.book, self.layout, self.asm
        counters, statuses = book.counters_of("thing"), book.counters_of("thing", statuses=True)
        layout.words, layout.players, layout.cells = asm.words, book.players, len(book.board.places)
        layout.kinds, layout.things, layout.piles = len(book.kinds), book.things, len(book.piles)
        layout.depth, layout.variants = _DEPTH if book.shares_cells else 1, _VARIANTS if counters or statuses else 1
        layout.is_a_track, layout.has_secrets = book.board.shape == "track", book.has_secrets
        layout.counters, layout.statuses = len(counters), len(statuses)

        def array(size: int, value: int = 0, spare: int | None = None) -> int:
            return asm.reserve([value if spare is None else spare] + [value] * size) + 1

        def sets(many: int, bits: int = 0) -> int:
            return asm.reserve([0] * asm.words + asm.as_words(bits) * many) + asm.words

        for one in book.counters.values():
            if one.holder != "thing" and not one.is_secret:
                size = {"game": 1, "cell": layout.cells}.get(one.holder, book.players)
                self.places[one.number] = array(size, one.start or 0, 0)
        layout.secrets = len(asm.memory)
        for one in book.counters.values():
            if one.is_secret:
                self.places[one.number] = asm.reserve([0] * 3 * (book.players + 1)) + 1
                array(book.players, self.everyone.value)
        layout.end_of_counters = len(asm.memory)
        layout.pile, layout.cell, layout.kind, layout.owner = (array(book.things, NONE) for _ in range(4))
        self.places |= {one.number: array(book.things) for one in (*counters, *statuses)}
        layout.below, layout.top = array(book.things, NONE), array(layout.cells, NONE)
        layout.known, layout.shown, layout.back = (array(book.things) for _ in range(3))
        layout.playing, layout.unused = sets(1, (1 << book.players) - 1), sets(1, (1 << book.things) - 1)
        layout.occupied, layout.on_board, layout.removed, layout.scratch = sets(1), sets(1), sets(1), sets(3)
        layout.owned, layout.of_kind = sets(book.players), sets(layout.kinds)
        layout.in_pile, layout.with_status = sets(layout.piles), sets(layout.statuses)

    def finish_tables(self) -> None:
        """Those that the machine reads for itself. It is called once every pattern is known."""
        book, layout, asm, board = self.book, self.layout, self.asm, self.book.board
        layout.team = self._by_seat("team", book.team_of, NONE)
        steps = [board.stepped(step) for step in board.directions]
        near = [{step[cell] for step in steps} - {NONE, cell} for cell in range(layout.cells)]
        layout.neighbours = asm.table("neighbours", lambda: self._as_sets(near), asm.words)
        fresh = [
            kind.values.get(key_of(one.name), 0) if one.start is None else one.start
            for kind in book.kinds
            for one in book.counters_of("thing")
        ]
        layout.fresh = asm.table("fresh", lambda: fresh)
        layout.table_of = asm.table("tables", lambda: [kind.table for kind in book.kinds])
        seers = {"everyone": self.everyone.value, "nobody": 0}
        layout.seen_by = asm.table(
            "seers", lambda: [seers.get(one.seen_by, 1 << max(one.owner, 0)) for one in book.piles]
        )
        layout.pile_owner = asm.table("pile owners", lambda: [pile.owner for pile in book.piles])
        rows = [self.row_for(board.pattern(text, seat)) for text in self._patterns for seat in (0, *self.seats)]
        layout.patterns = asm.table("patterns", lambda: rows, 1)
        ways = [(self._step(way), self._step(self._opposite(way)), *board.drawn_at(way)) for way in board.directions]
        layout.directions = asm.table("directions", lambda: [len(ways), *(number for way in ways for number in way)])
        layout.x = asm.table("x", lambda: [board.drawn_at(place)[0] for place in board.places])
        layout.y = asm.table("y", lambda: [board.drawn_at(place)[1] for place in board.places])

    def _opposite(self, step: Step) -> Step:
        return -step[0], step[1] if self.layout.is_a_track else -step[1]

    def _step(self, step: Step) -> int:
        return self.asm.table(step, lambda: [NONE, *self.book.board.stepped(step)], 1)

    def row_for(self, pattern: Pattern) -> int:
        parts = [number for step, far, mode in pattern for number in (self._step(step), far, mode)]
        return self.asm.table(("row", *parts), lambda: [len(pattern), *parts])

    def _as_sets(self, groups: Iterable[Iterable[int]]) -> list[int]:
        return [word for group in ((), *groups) for word in self.asm.as_words(sum(1 << member for member in group))]

    def _by_seat(self, name: object, value: Callable[[int], int], spare: int) -> int:
        return self.asm.table(name, lambda: [spare, *map(value, self.seats)], 1)

    # What is the same in every game under these rules

    @property
    def everyone(self) -> Term:
        """A bit for each seat, and one for a spectator."""
        return self.terms.constant((2 << self.book.players) - 1)

    @property
    def cells(self) -> Term:
        return self.terms.set_of(self.book.board.cells, Sort.CELL)

    def looked_up(self, values: list[int], index: Term, sort: Sort = Sort.NUMBER, spare: int | None = None) -> Term:
        spare = (0 if sort is Sort.NUMBER else NONE) if spare is None else spare
        if index.is_constant:
            return self.terms.constant([*values, spare][index.value], sort)
        return self.terms.make(
            op.LOOK_UP, sort, False, self.asm.table((spare, *values, "array"), lambda: [spare, *values], 1), index
        )

    def set_for(self, player: Term, members: Callable[[int], Iterable[int]], sort: Sort) -> Term:
        groups = [tuple(members(seat)) for seat in self.seats]
        if player.is_constant or len({*groups}) == 1:
            return self.terms.set_of([*groups, ()][player.value if player.is_constant else 0], sort)
        table = self.asm.table((*groups, "sets"), lambda: self._as_sets(groups), self.asm.words)
        return self.terms.make(op.LOOK_UP_SET, sort, True, table, player)

    def line_between(self, one: Term, other: Term) -> Term:
        """The cells strictly between two that are in line, and none for any other two."""
        terms, board, size = self.terms, self.book.board, self.layout.cells + 1
        if size > _MOST_FOR_LINES + 1:
            raise Wrong(f"“On the line from” needs a board of at most {_MOST_FOR_LINES} cells.")

        def sets() -> Sequence[int]:
            found: list[tuple[int, ...]] = [()] * size**2
            for step, start in product(map(board.stepped, board.directions), board.cells):
                passed, cell = tuple[int, ...](), step[start]
                while cell not in (NONE, start, *passed):
                    found[(start + 1) * size + cell + 1], passed, cell = passed, (*passed, cell), step[cell]
            return self._as_sets(found)

        row = terms.arithmetic(op.MULTIPLY, terms.plus(one, 1), terms.constant(size))
        index = terms.arithmetic(op.ADD, row, terms.plus(other, 1))
        return terms.make(op.LOOK_UP_SET, Sort.CELL, True, self.asm.table("lines", sets, self.asm.words), index)

    def team(self, player: Term) -> Term:
        team_of = self.book.team_of
        return self.set_for(
            player, lambda seat: [one for one in self.seats if team_of(one) == team_of(seat)], Sort.PLAYER
        )

    def row(self, cell: Term, player: Term) -> Term:
        terms, size = self.terms, self.layout.cells + 1
        if player.is_constant:
            return self.looked_up(self.book.board.rows(player.value), cell)
        rows = [row for seat in (0, *self.seats) for row in (*self.book.board.rows(seat), 0)]
        start = terms.arithmetic(op.MULTIPLY, terms.plus(player, 1), terms.constant(size))
        return self.looked_up(rows, terms.arithmetic(op.ADD, start, cell))

    def pattern(self, kind: Term, column: str) -> Term:
        texts = [str(one.values.get(column, "")) for one in self.book.kinds]
        numbers = [self._patterns.setdefault("" if is_blank(text) else text, len(self._patterns)) for text in texts]
        return self.looked_up(numbers, kind, Sort.PATTERN)

    # What changes

    def load(self, start: int, index: Term, sort: Sort, many: bool = False, home: int = 0) -> Term:
        if index.is_constant:
            return self.fixed(start + index.value * (self.asm.words if many else 1), sort, many, home)
        return self.terms.make(op.LOAD_SET if many else op.LOAD, sort, many, start, index, home=home)

    def fixed(self, address: int, sort: Sort, many: bool = False, home: int = 0) -> Term:
        return self.terms.shared(variable_at(address, sort, many, home))

    @property
    def turn(self) -> Term:
        return self.fixed(op.TURN, Sort.PLAYER)

    @property
    def playing(self) -> Term:
        return self.fixed(self.layout.playing, Sort.PLAYER, True)

    @property
    def occupied(self) -> Term:
        return self.fixed(self.layout.occupied, Sort.CELL, True)

    @property
    def pieces(self) -> Term:
        return self.fixed(self.layout.on_board, Sort.THING, True, ON_THE_BOARD)

    def cell_of(self, things: Term) -> Term:
        if things.many:
            return self.terms.make(op.CELLS_OF, Sort.CELL, True, things)
        return self.load(self.layout.cell, things, Sort.CELL)

    def kind_of(self, thing: Term) -> Term:
        return self.load(self.layout.kind, thing, Sort.KIND)

    def owner_of(self, thing: Term) -> Term:
        return self.load(self.layout.owner, thing, Sort.PLAYER)

    def on(self, cells: Term) -> Term:
        if not cells.many and not self.book.shares_cells:
            return self.load(self.layout.top, cells, Sort.THING, home=ON_THE_BOARD)
        return self.terms.make(op.THINGS_ON, Sort.THING, True, self.terms.as_set(cells), home=ON_THE_BOARD)

    def contents(self, pile: Term) -> Term:
        things = self.load(self.layout.in_pile, pile, Sort.THING, True, IN_ONE_PILE)
        return self.terms.secret(things) if self.layout.has_secrets else things

    def owned(self, players: Term) -> Term:
        return self.gathered(players, lambda one: self.load(self.layout.owned, one, Sort.THING, True), Sort.THING)

    def of_kind(self, kinds: Term) -> Term:
        things = self.gathered(kinds, lambda one: self.load(self.layout.of_kind, one, Sort.THING, True), Sort.THING)
        return self.terms.secret(things) if self.layout.has_secrets else things

    def index_for(self, counter: Counter, holder: Term) -> Term:
        if counter.holder == "team":
            return self.looked_up([*map(self.book.team_of, self.seats)], holder, Sort.PLAYER)
        return self.terms.constant(0) if counter.holder == "game" else holder

    def value_of(self, counter: Counter, holder: Term) -> Term:
        value = self.load(self.places[counter.number], self.index_for(counter, holder), Sort.NUMBER)
        return self.terms.secret(value) if counter.is_secret else value

    def having(self, status: Counter) -> Term:
        terms = self.terms
        if status.holder == "player":
            return self.filtered(self.playing, lambda one: terms.less(terms.constant(0), self.value_of(status, one)))
        number = terms.constant(self.book.counters_of("thing", statuses=True).index(status))
        return self.load(self.layout.with_status, number, Sort.THING, True)

    # Loops

    def fold(self, among: Term, first: Term, following: Callable[[Term, Term], Term]) -> Term:
        """`following` makes the result so far, and one more member, into the next result."""
        if not among.many:
            return self.terms.choice(self.terms.exists(among), following(first, among), first)
        member = self.asm.variable(among.sort, home=among.home)
        result = self.asm.variable(first.sort, first.many)
        return self.terms.make(FOLD, first.sort, first.many, among, member, result, first, following(result, member))

    def filtered(self, among: Term, holds: Callable[[Term], Term]) -> Term:
        terms = self.terms

        def kept(result: Term, member: Term) -> Term:
            return terms.choice(holds(member), terms.combined(op.EITHER, result, member), result)

        return terms.recast(self.fold(among, terms.set_of((), among.sort), kept), among.sort, among.home)

    def gathered(self, among: Term, each: Callable[[Term], Term], sort: Sort) -> Term:
        """All that any member gives."""
        terms, found = self.terms, self.terms.set_of((), sort)
        if not among.many:
            return each(among)
        if not among.is_constant or len(among.members) > 6:
            return self.fold(among, found, lambda result, member: terms.combined(op.EITHER, result, each(member)))
        for member in among.members:
            found = terms.combined(op.EITHER, found, each(terms.constant(member, among.sort)))
        return found
