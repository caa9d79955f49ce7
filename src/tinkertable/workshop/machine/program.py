# tinkertable: compiled
"""A game's rules as the machine runs them, and where things are in its memory."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

# What a variable holds, as far as the machine cares.
PLAIN: Final = 0
PLAIN_SET: Final = 1
THING: Final = 2
THING_SET: Final = 3


class Layout:
    """Sizes, and the addresses at which arrays start. The translation fills it in."""

    def __init__(self) -> None:
        self.words: i64 = 1
        self.players: i64 = 0
        self.cells: i64 = 0
        self.kinds: i64 = 0
        self.things: i64 = 0
        self.piles: i64 = 0
        #: How many different things an action can tell apart: on one cell, and of one kind in one pile.
        self.depth: i64 = 1
        self.variants: i64 = 1
        self.is_a_track = False
        self.has_secrets = False

        # In the memory: an array for each field of the things. Their counters follow `owner`, and then their statuses.
        self.pile: i64 = 0
        self.cell: i64 = 0
        self.kind: i64 = 0
        self.owner: i64 = 0
        self.counters: i64 = 0
        self.statuses: i64 = 0
        #: The next thing on its cell.
        self.below: i64 = 0
        #: A bit for each seat that knows what it is, and above those one for a spectator.
        self.known: i64 = 0
        #: The viewers to whom the action in hand has shown it.
        self.shown: i64 = 0
        #: Things with the same back are taken for each other while they are face down.
        self.back: i64 = 0
        #: By cell.
        self.top: i64 = 0
        # Sets, and arrays of sets.
        self.playing: i64 = 0
        self.occupied: i64 = 0
        self.on_board: i64 = 0
        self.unused: i64 = 0
        self.removed: i64 = 0
        self.owned: i64 = 0
        self.of_kind: i64 = 0
        self.in_pile: i64 = 0
        self.with_status: i64 = 0
        #: Three sets for the machine's own working.
        self.scratch: i64 = 0
        #: For each secret counter, four arrays by player: its value, its lowest, its highest, and who knows it.
        self.secrets: i64 = 0
        self.end_of_counters: i64 = 0

        # In the program's tables.
        self.team: i64 = 0
        self.neighbours: i64 = 0
        #: By kind: its counters' first values, and its table.
        self.fresh: i64 = 0
        self.table_of: i64 = 0
        #: By pile.
        self.seen_by: i64 = 0
        self.pile_owner: i64 = 0
        #: By pattern and player: where its row is. A row is a count, and then the step, range and mode of each part.
        self.patterns: i64 = 0
        #: A count, and then each direction's step, opposite step, x and y. A step is an array by cell.
        self.directions: i64 = 0
        self.x: i64 = 0
        self.y: i64 = 0


class Pause:
    """A place at which a program waits: for a player, for chance, or for a trigger to come back."""

    def __init__(self, listing: int, resume: int, variables: list[tuple[int, int]]) -> None:
        self.listing: i64 = listing
        self.resume: i64 = resume
        #: The variables that are still needed there, and what each holds.
        self.addresses = vec[i64]([address for address, _ in variables])
        self.holds = vec[i64]([holds for _, holds in variables])


class Program:
    def __init__(self, layout: Layout, code: list[int], memory: list[int], tables: list[int]) -> None:
        self.layout = layout
        #: Two words to an instruction: its code, a and b, and then c and d.
        self.code = vec[i64](code)
        self.memory = vec[i64](memory)
        self.tables = vec[i64](tables)
        self.pauses: list[Pause] = []
        self.reasons: list[str] = []
        #: For each instruction, the rule that it comes from, in words.
        self.rules: list[str] = []
        #: A function and its arguments that make this again, since a pickled state names its program.
        self.recipe: tuple[Any, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.recipe
