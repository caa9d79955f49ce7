"""A fault in one table, one process or one file stays there."""

import os
import signal
import socket
import sqlite3
import stat
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from ipaddress import ip_address

import httpx2 as httpx
import psutil
import pytest
import sqlalchemy as sa

from support.commands import tinkertable
from support.site import eventually
from support.visitors import Person, code_in, game_between
from tinkertable.bots.workers.pool import JobFailed
from tinkertable.storage.database import Database
from tinkertable.web.background import Background
from tinkertable.web.security.addresses import network_address

MAP = {"game": "paperwar", "kind": "map", "name": "Ford", "value": {"starts": [[1, 1], [5, 5]]}}


def test_a_damaged_table_fails_alone_and_can_be_backed_up_and_removed(start_site, location, tmp_path):
    site = start_site(database=location)
    ann, bo = Person(site, "Ann"), Person(site, "Bo")
    damaged = {column: game_between(ann, bo, clock={"days": 1}) for column in ("company", "seats", "chat", "options")}
    sound = game_between(ann, bo, clock={"days": 1})
    site.stop()
    with closing(Database(location)) as database, database.writing() as connection:
        # PostgreSQL takes only JSON that parses.
        rubbish = '"rubbish"' if database.shared else '{"cut off'
        for column, table in damaged.items():
            connection.execute(sa.text(f"UPDATE tables SET {column} = '{rubbish}' WHERE id = '{table[8:]}'"))
        connection.execute(sa.text("UPDATE tables SET deadline = 1"))
    site.start()
    eventually(lambda: bo.frame(sound)["over"])
    assert [ann.http.get(path).text.count("cannot be opened</b>") for path in ("/", "/my-games")] == [3, 4]
    assert all("damaged" in ann.http.get(table).text for table in damaged.values())
    done = tinkertable("backup", tmp_path / "backup.sqlite", "--database", location)
    assert done.stdout.startswith("Copied 5 tables")
    assert Person(site).ask(damaged["seats"], "remove").status_code == 403
    for table in damaged.values():
        ann.do(table, "remove"), bo.do(table, "remove")
        assert ann.http.get(table).status_code == 404


def test_reads_go_on_while_another_client_holds_the_write_lock(own_site):
    tables = [own_site.open() for _ in range(20)]
    with closing(sqlite3.connect(own_site.folder / "tables.sqlite")) as other, ThreadPoolExecutor(20) as threads:
        other.execute("BEGIN IMMEDIATE")
        moves = [threads.submit(own_site.act, table, white, 0, "e2e4") for table, [white, _] in tables]
        time.sleep(0.5)
        assert [own_site.http.get(table).json()["version"] for table, _ in tables] == [0] * 20
        # Had the reads waited, the first of these would have given up by now.
        assert not any(move.done() for move in moves)
        other.rollback()
    assert {move.result().status_code for move in moves} == {200}


def test_starting_again_names_the_server_that_is_running(own_site):
    done = tinkertable("serve", "--no-browser", "--database", own_site.database)
    assert (done.returncode, f"already running at {own_site.url}/" in done.stdout) == (0, True)
    own_site.kill(), own_site.start()
    assert own_site.http.get("/ui/my-games").is_success


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other permissions")
def test_only_its_owner_can_read_the_database_or_a_backup_which_restores_from_a_read_only_folder(start_site, tmp_path):
    Database(str(tmp_path / "tables.sqlite")).migrate().close()
    (tmp_path / "tables.sqlite").chmod(0o644)
    site = start_site()
    site.http.post("/ui/library", json=MAP).raise_for_status()
    (shelf := tmp_path / "a shelf? #1").mkdir()
    assert "Copied 1 library item" in tinkertable("backup", shelf / "copy", "--database", site.database).stdout
    files = [*(tmp_path / f"tables.sqlite{ending}" for ending in ("", "-wal", "-shm")), shelf / "copy"]
    assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}
    shelf.chmod(0o500)
    # Root could write there all the same, which would change this.
    os.utime(shelf, (0, 0))
    assert tinkertable("restore", shelf / "copy", "--database", tmp_path / "new").returncode == 0
    assert shelf.stat().st_mtime == 0
    shelf.chmod(0o700)
    assert "Ford" in start_site(database=str(tmp_path / "new")).http.get("/library").text


def test_sqlite_syncs_fully_on_every_system(tmp_path):
    with closing(Database(str(tmp_path / "db")).migrate()) as database, database.reading() as connection:
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")] == [
            2,
            1,
        ]


def test_an_errand_outlives_a_dead_worker_and_one_past_its_time_says_so(request):
    request.addfinalizer((background := Background()).stop)
    psutil.Process(first := background.submit(os.getpid).result()).kill()
    assert background.submit(os.getpid).result() != first
    with pytest.raises(JobFailed, match="died twice"):
        background.submit(os._exit, 1).result()
    request.addfinalizer((hasty := Background(seconds=0.01)).stop)
    with pytest.raises(JobFailed, match=r"limit of 0\.01 seconds"):
        hasty.submit(time.sleep, 600).result()


def test_bots_play_on_during_a_long_print_out(own_site):
    table, [white, _] = own_site.open(["human", "random"])
    own_site.act(table, white, 0, "e2e4"), own_site.own_turn(table, white)
    elements = ["magic", "water", "fire", "tech", "wind", "earth", "life", "undead"]
    stats = dict.fromkeys(("attack", "defense", "speed", "luck"), 50)
    roster = [{"name": f"Figure {n}", "element": elements[n % 8], **stats} for n in range(120)]
    with ThreadPoolExecutor() as threads:
        printing = threads.submit(own_site.http.post, "/ui/games/stadia/print/a4", json={"options": {"roster": roster}})
        time.sleep(0.5)
        own_site.act(table, white, 2, "a2a3"), own_site.own_turn(table, white)
        assert not printing.done()
    assert printing.result().content.startswith(b"%PDF")


def test_after_a_restart_a_guests_clock_waits_and_the_host_is_offered_to_open_the_network(own_site):
    if (address := network_address()) is None or ip_address(address).is_global:
        assert "not on a home network" in own_site.http.post("/ui/network", json={"open": True}).text
        return
    wanted = {"game": "chessrpg", "seats": ["invited", "human"], "clock": {"days": 1}}
    table = own_site.http.post("/ui/tables", json=wanted).json()["url"]
    own_site.http.post("/ui/network", json={"open": True}).raise_for_status()
    link = own_site.http.get(f"/ui{table}/room").json()["lobby"]["places"][0]["link"]
    own_site.http.post(f"/ui{table}/lobby", json={"ready": True}).raise_for_status()
    sitting = {"invitation": code_in(link), "ready": True}
    httpx.post(
        f"{link['url'].partition('/tables')[0]}/ui{table}/lobby", json=sitting, trust_env=False
    ).raise_for_status()

    def running():
        return own_site.http.get(f"/ui{table}/room").json()["running"]

    assert (running(), "cannot reach their games" in own_site.page("/")) == (0, False)
    own_site.stop(), own_site.start()
    assert (running(), "cannot reach their games" in own_site.page("/")) == (None, True)
    own_site.http.post("/ui/network", json={"open": True}).raise_for_status()
    eventually(lambda: running() == 0)


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process on Windows")
def test_ctrl_c_twice_with_a_request_under_way_stops_cleanly_and_answers_it(start_site, capfd):
    site = start_site()
    with socket.create_connection(("127.0.0.1", site.port)) as slow:
        slow.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        site.open()
        for _ in range(2):
            site.process.send_signal(signal.SIGINT)
            time.sleep(0.3)
        assert slow.recv(100).startswith(b"HTTP/1.1 503")
    assert site.process.wait(60) == 0
    said = capfd.readouterr().err
    assert ("Stopping" in said, "Traceback" in said) == (True, False)
