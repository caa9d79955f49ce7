import asyncio

import anyio
import pytest

import tinkertable as tt
from support.site import eventually
from tinkertable.storage.database import Database
from tinkertable.tables.changes.new_tables import with_tokens
from tinkertable.tables.service import TableService


def test_moves_that_come_together_are_stored_together_and_one_that_is_overtaken_fails_alone(location, request):
    request.addfinalizer((database := Database(location).migrate()).close)
    service, sizes = TableService(database), []
    ids = [service.open(with_tokens(tt.History(tt.load("chessrpg")), ["human"] * 2, None)[0]).id for _ in range(4)]
    replace = service.store.replace
    service.store.replace = lambda *changes: sizes.append(len(changes)) or replace(*changes)

    async def together(version, *moves):
        tried = (
            service.move(id, lambda table, name=name: table.played([version], name), version) for id, name in moves
        )
        return [table is not None for table in await asyncio.gather(*tried)]

    assert anyio.run(together, 0, *((id, "e2e4") for id in ids)) == [True] * 4
    assert sizes == [4]
    clash = (ids[0], "e7e5"), (ids[0], "d7d5"), (ids[1], "c7c5")
    assert anyio.run(together, 1, *clash) == [True, False, True]
    stored = [[step.name for step in service.store.load(id).history.steps] for id in ids[:3]]
    assert stored == [["e2e4", "e7e5"], ["e2e4", "c7c5"], ["e2e4"]]


def test_no_move_is_tried_on_a_copy_that_another_process_is_known_to_have_changed(postgres, request):
    location, services = postgres.new_database(), []
    for _ in range(2):
        request.addfinalizer((database := Database(location).migrate()).close)
        services.append(TableService(database))
    ours, theirs = services
    ours.pubsub.start()
    request.addfinalizer(ours.pubsub.stop)
    eventually(lambda: ours.pubsub.leads)
    table, heard = ours.open(with_tokens(tt.History(tt.load("chessrpg")), ["human"] * 2, None)[0]), []
    ours.watchers.append(heard.append)
    theirs.change(theirs.table(table.id), lambda table: table.with_seat(0, name="Ann"))
    eventually(lambda: heard)
    assert anyio.run(ours.move, table.id, lambda _: pytest.fail("it was tried"), 0) is None
