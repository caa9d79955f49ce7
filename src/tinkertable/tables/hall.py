"""All the tables of one site. A change is stored before anyone hears of it."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence

from tinkertable.bots.levels import LEVELS
from tinkertable.engine.errors import Mistake, quoted, suggestion
from tinkertable.engine.history import History
from tinkertable.tables.errors import Stale
from tinkertable.tables.store import Store
from tinkertable.tables.table import HUMAN, Seat, Table, hashed, roll_dice

PLAYERS = (HUMAN, *LEVELS)
_KEPT_IN_MEMORY = 512


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        #: Each is called, on the thread that made the change, with the table as stored.
        self.watchers: list[Callable[[Table], None]] = []
        #: Tables whose bots need not pause for anyone who watches, until a person next decides.
        self.hurried: set[str] = set()
        self._recent: OrderedDict[str, Table] = OrderedDict()
        self._lock = threading.Lock()

    def open(self, history: History, players: Sequence[str], holder: str | None) -> tuple[Table, list[str | None]]:
        """Gives the table and each person's token, which is kept only as a hash."""
        game = history.game
        if len(players) != game.players:
            raise Mistake(f"{game.title} has {game.players} seats, not {len(players)}.")
        for player in players:
            if player not in PLAYERS:
                raise Mistake(f"A seat cannot be given to {quoted(player)}. {suggestion(player, PLAYERS)}")
        tokens = [secrets.token_urlsafe(24) if player == HUMAN else None for player in players]
        seats = [Seat(player, token and hashed(token), holder) for player, token in zip(players, tokens, strict=True)]
        roll_dice(history)
        table = Table(secrets.token_hex(12), tuple(seats), history)
        self.store.add(table)
        self._announce(table)
        return table, tokens

    def table(self, table_id: str) -> Table:
        version = self.store.version(table_id)
        table = self._recent.get(table_id)
        if table is None or table.version != version:
            table = self.store.load(table_id)
        self._remember(table)
        return table

    def change(self, table: Table, version: int, change: Callable[[Table], Table]) -> Table:
        """`version` is the one that the asker was looking at."""
        if version != table.version:
            raise Stale
        changed = change(table)
        self.store.replace(table, changed)
        self._announce(changed)
        return changed

    def _announce(self, table: Table) -> None:
        self._remember(table)
        if not table.awaits_bot:
            self.hurried.discard(table.id)
        for watcher in self.watchers:
            watcher(table)

    def _remember(self, table: Table) -> None:
        with self._lock:
            self._recent[table.id] = table
            self._recent.move_to_end(table.id)
            if len(self._recent) > _KEPT_IN_MEMORY:
                self._recent.popitem(last=False)
