import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import tinkertable as tt
from support.mutiny import Mutiny
from tinkertable.tables.database import open_database
from tinkertable.tables.errors import NoSuchTable, Stale, StorageFailed
from tinkertable.tables.hall import Hall
from tinkertable.tables.schema import metadata
from tinkertable.tables.store import Store


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "tables.sqlite"


def hall_at(path):
    return Hall(Store(open_database(str(path))))


def opened(hall, players=("human", "human"), game=None):
    return hall.open(tt.History(game or tt.load("chessrpg", {"castling": False})), players, "me")[0]


def play(hall, table, *names):
    for name in names:
        table = hall.change(table, table.version, lambda table, name=name: table.played([0, 1], name))
    return table


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_the_migrations_give_the_schema(path):
    with open_database(str(path)).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_table_comes_back_whole_through_moves_take_backs_and_a_resignation(path):
    hall = hall_at(path)
    table = play(hall, opened(hall), "e2e4", "d7d5")
    table = play(hall, hall.change(table, 2, lambda table: table.taken_back([0, 1])), "e7e5")
    table = hall.change(table, 4, lambda table: table.resigned([0, 1]))
    again = hall_at(path).table(table.id)
    assert (again.history.record(), again.seats, again.version) == (table.history.record(), table.seats, 5)
    assert (again.history.record().actions, again.history.outcome.winners) == (["e2e4", "e7e5"], (1,))


def test_a_watcher_hears_of_a_move_only_once_it_is_stored(path):
    hall, heard = hall_at(path), []
    table = opened(hall)
    hall.watchers.append(lambda _: heard.extend(sql(path, "SELECT name FROM actions")))
    play(hall, table, "e2e4")
    assert heard == [("e2e4",)]


def test_a_move_that_cannot_be_stored_leaves_no_trace(path):
    hall = hall_at(path)
    table = opened(hall)
    sql(path, "CREATE TRIGGER no_room BEFORE INSERT ON actions BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
    with pytest.raises(StorageFailed, match="disk is full"):
        play(hall, table, "e2e4")
    assert (hall.table(table.id).version, hall.table(table.id).history.steps) == (0, [])


def test_of_simultaneous_moves_on_one_version_one_is_taken(path):
    hall = hall_at(path)
    table = opened(hall)
    with ThreadPoolExecutor(8) as threads:
        tries = [threads.submit(play, hall, table, f"{file}2{file}3") for file in "abcdefgh"]
    assert sorted(type(attempt.exception()).__name__ for attempt in tries) == ["NoneType"] + [Stale.__name__] * 7
    assert len(sql(path, "SELECT * FROM actions")) == 1


def test_a_take_back_against_a_bot_returns_to_my_own_last_decision(path):
    hall = hall_at(path)
    table = play(hall, opened(hall, ("human", "easy")), "e2e4", "d7d5", "a2a3", "a7a6")
    assert table.taken_back([0]).history.record().actions == ["e2e4", "d7d5"]


def test_nobody_takes_back_behind_another_persons_back(path):
    hall = hall_at(path)
    assert play(hall, opened(hall), "e2e4").take_back_point([0]) is None


def test_the_table_rolls_the_dice_and_a_take_back_undoes_them_with_the_decision(path):
    class OpenMutiny(Mutiny):
        has_secrets = False

    table = opened(hall_at(path), ["human"] * 3, OpenMutiny())
    assert (len(table.history.steps), table.history.actor) == (3, 0)
    duelled = table.played([0], "duel 2")
    assert duelled.history.steps[-1].name.startswith("roll")
    assert duelled.taken_back([0, 1, 2]).history.record() == table.history.record()


def test_tokens_are_stored_only_as_hashes(path):
    _, [token, none] = hall_at(path).open(tt.History(tt.load("chessrpg")), ["human", "easy"], None)
    assert none is None
    assert token not in repr(sql(path, "SELECT * FROM seats"))


def test_a_removed_table_is_gone_with_its_rows(path):
    hall = hall_at(path)
    table = play(hall, opened(hall), "e2e4")
    hall.store.remove(table.id)
    with pytest.raises(NoSuchTable):
        hall.table(table.id)
    assert sql(path, "SELECT * FROM actions") == sql(path, "SELECT * FROM seats") == []


def test_a_stored_game_that_no_longer_replays_opens_up_to_there_and_is_not_overwritten(path):
    hall = hall_at(path)
    table = play(hall, opened(hall), "e2e4", "d7d5", "a2a3")
    sql(path, "UPDATE actions SET name = 'd7d3' WHERE number = 1")
    hall = hall_at(path)
    assert len(hall.table(table.id).history.steps) == 1
    with pytest.raises(tt.Mistake, match="at action 2"):
        play(hall, hall.table(table.id), "e7e5")
    assert len(sql(path, "SELECT * FROM actions")) == 3


def test_a_database_that_is_newer_or_damaged_is_refused_and_left_alone(path):
    hall_at(path).store.close()
    sql(path, "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(tt.Mistake, match="newer version"):
        hall_at(path)
    (notes := path.with_name("notes.txt")).write_text("Not a database at all. " * 20)
    with pytest.raises(tt.Mistake, match="not a database"):
        hall_at(notes)
    assert notes.read_text().startswith("Not a database")
