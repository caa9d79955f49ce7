"""Keeps a finished online table up to date with its rematch, which is a separate table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from tinkertable.common.errors import Mistake
from tinkertable.tables.service import TableService
from tinkertable.tables.table import Table


def change_lobby(
    service: TableService, table: Table, change: Callable[[Table], Table], version: int | None = None
) -> Table:
    """Like `TableService.change`. If the change begins or aborts a rematch, the earlier table is updated too."""
    earlier = table.lobby and table.lobby.rematch_of
    table = service.change(table, change, version)
    if earlier and not table.lobby:
        # The earlier table may have been removed.
        with suppress(Mistake):
            service.change(service.table(earlier), lambda before: _after_rematch_lobby(before, table))
    return table


def declined(table: Table, name: str) -> Table:
    """Aborts a rematch that was declined, and takes it off everyone's list of games."""
    return replace(table.aborted(f"{name} declined the rematch."), dismissed=tuple(table.holders))


def _after_rematch_lobby(before: Table, rematch: Table) -> Table:
    if before.sequel != rematch.id:
        return before
    if rematch.history.stopped:
        return replace(before, sequel=None).noting(rematch.chat[-1].text)
    return replace(before, sequel_has_begun=True)
