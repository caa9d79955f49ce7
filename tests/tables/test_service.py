import gc
import random
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import fields, replace

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import tinkertable as tt
from support.tables import played, table_of
from tinkertable.storage.database import Database
from tinkertable.storage.errors import StorageFailed, TooMuch
from tinkertable.storage.hashes import hashed
from tinkertable.storage.schema import metadata
from tinkertable.tables import service as service_module
from tinkertable.tables.changes import offers
from tinkertable.tables.changes.new_tables import at_a_browser, with_tokens
from tinkertable.tables.clocks import TimeControl
from tinkertable.tables.errors import NoSuchTable, Stale
from tinkertable.tables.service import TableService
from tinkertable.tables.table import Table


@pytest.fixture
def new_service(location):
    """Each is as another process would see the database."""
    opened = []
    yield lambda: opened.append(Database(location).migrate()) or TableService(opened[-1])
    for database in opened:
        database.close()


@pytest.fixture
def service(new_service):
    return new_service()


@pytest.fixture
def sql(location):
    def run(statement, **values):
        with closing(Database(location)) as database, database.writing() as connection:
            result = connection.execute(sa.text(statement), values)
            return result.all() if result.returns_rows else None

    return run


def play(service, table, *names):
    for name in names:
        table = service.change(table, lambda table, name=name: played(table, name), table.version)
    return table


def whole(table):
    return {field.name: getattr(table, field.name) for field in fields(table)} | {"history": table.history.record()}


def test_the_migrations_give_the_schema(service):
    with service.store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_tables_in_the_first_layout_open_whole(location, sql, new_service):
    Database(location).migrate("1").close()
    going, resigned = "a" * 24, "b" * 24
    for name, seat, outcome in ((going, None, None), (resigned, 1, '{"winners": [0], "reason": "resignation"}')):
        row = ":id, 1, 0, 'chessrpg', 1, :options, NULL, :seat, :outcome, false, 5"
        sql(f"INSERT INTO tables VALUES ({row})", id=name, options='{"castling": false}', seat=seat, outcome=outcome)
        sql("INSERT INTO seats VALUES (:id, 0, 'human', 'x', 'me'), (:id, 1, 'human', 'y', 'me')", id=name)
        sql("INSERT INTO actions VALUES (:id, 0, 'e2e4')", id=name)
    service = new_service()
    assert [service.store.held_by(["me"], over, 9)[0].table_id for over in (False, True)] == [going, resigned]
    assert service.table(resigned).history.result() == "White wins: Black resigned."
    table = play(service, service.table(going), "e7e5")
    assert (table.seats_of(["me"]), table.seats_of(["y"]), table.history.game.options.castling) == ([0, 1], [1], False)


def test_another_process_sees_the_same_table_after_every_kind_of_change(service, new_service):
    other, dice = new_service(), random.Random(1)
    table = service.open(table_of(control=TimeControl(seconds=600, increment=2), options={"castling": False}))

    def any_move(table):
        state = table.history.state
        return played(table, state.action_name(dice.choice(state.legal_actions())))

    changes = [
        *[any_move] * 3,
        lambda table: offers.take_back(table, [1]),
        lambda table: offers.answer(table, [0], "take-back", True),
        *[any_move] * 2,
        lambda table: offers.offer_draw(table, [0]),
        lambda table: table.with_seat(1, name="Zoë 🎲", holders=("phone",)),
        lambda table: table.resigned([1]),
        lambda table: replace(table, sequel="next", dismissed=("phone",)),
    ]
    for change in changes:
        table = service.change(table, change)
        assert whole(other.table(table.id)) == whole(service.store.load(table.id)) == whole(table)
    assert (table.version, table.revision, len(table.history.steps)) == (7, len(changes), 3)


def test_a_lobby_comes_back_whole(service):
    table = service.open(at_a_browser(tt.History(tt.load("paperwar")), ["human", "invited"], "me", "cookie"))
    assert whole(service.store.load(table.id)) == whole(table)


def test_a_watcher_hears_of_a_move_only_once_it_is_stored(service, sql):
    table, heard = service.open(table_of()), []
    service.watchers.append(lambda _: heard.extend(sql("SELECT name FROM actions")))
    play(service, table, "e2e4")
    assert heard == [("e2e4",)]


def test_a_move_that_is_only_half_stored_leaves_no_trace(service, sql):
    table = service.open(table_of())
    sql("INSERT INTO actions VALUES (:id, 0, 'in the way')", id=table.id)
    with pytest.raises(StorageFailed, match="stays as it was"):
        play(service, table, "e2e4")
    assert (service.table(table.id).history.steps, sql("SELECT version FROM tables")) == ([], [(0,)])


def test_of_simultaneous_moves_on_one_version_one_is_taken(new_service, sql):
    services = [new_service(), new_service()] * 4
    table = services[0].open(table_of())
    with ThreadPoolExecutor(8) as threads:
        tries = [
            threads.submit(play, service, table, f"{x}2{x}3") for service, x in zip(services, "abcdefgh", strict=True)
        ]
    assert sorted(type(attempt.exception()).__name__ for attempt in tries) == ["NoneType"] + [Stale.__name__] * 7
    assert len(sql("SELECT * FROM actions")) == 1


def test_a_remark_does_not_make_a_move_stale_and_neither_is_lost(service):
    table = service.open(table_of())
    service.change(table, lambda table: table.noting("Hello."))
    table = play(service, table, "e2e4")
    assert ([remark.text for remark in table.chat], len(table.history.steps)) == (["Hello."], 1)


def test_tokens_are_stored_only_as_hashes(service, sql):
    table, [token, none] = with_tokens(tt.History(tt.load("chessrpg")), ["human", "easy"])
    service.open(table)
    stored = repr([sql(f"SELECT * FROM {name}") for name in metadata.tables])
    assert (none, token in stored, hashed(token) in stored) == (None, False, True)


def test_my_games_come_with_those_that_wait_for_me_first(service):
    def between(white, black):
        return service.open(table_of().with_seat(0, holders=(white,)).with_seat(1, holders=(black,))).id

    mine, theirs, alone, _ = between("me", "you"), between("you", "me"), between("me", "me"), between("you", "them")
    held = [(holding.table_id, holding.awaited) for holding in service.store.held_by(["me"], False, 9)]
    assert held == [(mine, True), (alone, False), (theirs, False)]


def test_open_tables_are_limited_for_each_opener_and_in_all(service, monkeypatch):
    monkeypatch.setattr(service_module, "MOST_OPEN_EACH", 2)
    monkeypatch.setattr(service_module, "MOST_OPEN", 3)
    first, _ = service.open(table_of(), "here"), service.open(table_of(), "here")
    with pytest.raises(TooMuch, match="You have 2 unfinished"):
        service.open(table_of(), "here")
    service.change(first, lambda table: table.resigned([0]))
    service.open(table_of(), "here"), service.open(table_of())
    with pytest.raises(TooMuch, match="This site has 3"):
        service.open(table_of(), "there")


def test_time_in_which_the_site_was_down_is_given_back(service):
    table = service.open(table_of(control=TimeControl(days=1)))
    begun, deadline = table.updated, table.clock.deadline
    for seconds, credit in ((1, 0), (2, 0), (102, 100), (103, 100)):
        service.store.beat(begun + seconds, longest_gap=1.5)
        assert service.table(table.id).clock.deadline - deadline == pytest.approx(credit, abs=0.01)
    assert (service.store.overdue(deadline + 99), service.store.overdue(deadline + 101)) == ([], [table.id])
    assert service.change(service.table(table.id), Table.flagged).version == table.version


def test_a_removed_table_is_gone_with_its_rows(service, sql):
    table = play(service, service.open(table_of().with_seat(0, holders=("me",))), "e2e4")
    service.remove(table.id)
    with pytest.raises(NoSuchTable):
        service.table(table.id)
    assert sql("SELECT * FROM actions") == sql("SELECT * FROM holders") == []


def test_a_stored_game_that_no_longer_replays_opens_up_to_there_and_is_not_overwritten(service, new_service, sql):
    table = play(service, service.open(table_of()), "e2e4", "d7d5", "a2a3")
    table = service.change(table, lambda table: table.resigned([1]))
    sql("UPDATE actions SET name = 'd7d3' WHERE number = 1")
    broken = new_service()
    assert len(broken.table(table.id).history.steps) == 1
    with pytest.raises(tt.Mistake, match="at action 2"):
        broken.change(broken.table(table.id), lambda table: table.noting("What happened?"))
    sql("UPDATE actions SET name = 'd7d5' WHERE number = 1")
    assert new_service().table(table.id).history.record() == table.history.record()


def test_a_database_that_is_newer_or_damaged_is_refused_and_left_alone(service, new_service, sql, tmp_path):
    sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(tt.Mistake, match="newer version"):
        new_service()
    (notes := tmp_path / "notes.txt").write_text("Not a database at all. " * 20)
    with pytest.raises(tt.Mistake, match="not a database"):
        Database(str(notes)).migrate()
    assert notes.read_text().startswith("Not a database")


def test_a_large_table_counts_in_the_cache_for_about_what_it_takes():
    def crowded(name):
        units = [
            {"seat": n % 2, "type": ["Stick Guy", "Pakman"][n % 2], "at": [1 + n % 50 * 0.7, 1 + n // 50 * 0.7]}
            for n in range(2000)
        ]
        return table_of("paperwar", options={"map": {"name": name, "width": 40, "height": 40, "units": units}})

    crowded("To fill the caches")
    tracemalloc.start()
    table = crowded("Measured")
    gc.collect()
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert taken * 0.8 < service_module.weight_of(table) < taken * 3
    assert service_module.weight_of(table_of()) < taken / 20


def test_a_list_of_games_replays_none_and_summarises_an_older_row_once(service, new_service, sql, monkeypatch):
    table = play(service, service.open(table_of()), "e2e4")
    sql("UPDATE tables SET summary = NULL")
    assert new_service().overview(table.id)[1].status == "Waiting for Black"
    monkeypatch.delattr(tt.History, "replay")
    assert new_service().overview(table.id)[1].status == "Waiting for Black"
