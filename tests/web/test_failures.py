"""Kills, a full disk, a lost database, and several workers."""

import json
import multiprocessing
import os
import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx2 as httpx
import psutil
import pytest

import tinkertable as tt
from support.effort import TIMES
from support.postgres import Postgres
from support.site import Site, eventually, free_port
from support.tables import ENDLESS
from support.visitors import Person, game_between
from tinkertable.cli.app import app

KILLS = 20 * TIMES


class QuickSite(Site):
    """The same command, forked from a process that has done the imports."""

    def start(self):
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(["tinkertable.web.server", "tinkertable.cli.app", "psycopg", "uvloop", __name__])
        self.port = self.port or free_port()
        self.process = forks.Process(target=serve, args=(self.arguments,))
        self.process.start()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = getattr(self, "http", None) or self.browser()
        insist(lambda: self.http.get("/ui/my-games"))

    def kill(self):
        self.process.kill()
        self.process.join()


def serve(arguments):
    os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
    app(arguments)


def insist(ask):
    def answered():
        with suppress(httpx.TransportError):
            return [ask()]

    return eventually(answered)[0]


def keep_playing(site, table, bearers, stop, seed):
    """As a careful client does: an action that got no answer is sent again. Gives every action, in order."""
    dice, sent, version, actor = random.Random(seed), [], 0, 0
    with site.browser() as http:
        while not stop.is_set() and actor is not None:
            seen = insist(lambda: http.get(table, headers=bearers[actor])).json()  # noqa: B023
            assert seen["version"] == version, "an acknowledged action was lost, or one was doubled"
            if seen["actions"]:
                move = {"version": version, "action": dice.choice(seen["actions"])}
                answer = insist(lambda: http.post(f"{table}/actions", json=move, headers=bearers[actor]))  # noqa: B023
                assert answer.status_code in (200, 409), answer.text
                sent.append(move["action"])
                version += 1
            actor = seen["actor"] if not seen["actions"] else answer.json().get("actor", actor)
            time.sleep(0.01)
    return sent


def decisions(site, table):
    record = tt.Record.loads(site.http.get(f"{table.removeprefix('/api')}/record").content)
    return [step.name for step in tt.History.replay(record).steps if step.actor != tt.CHANCE]


def test_many_kills_lose_and_double_nothing_and_clocks_and_bots_go_on(location, tmp_path, request):
    site, dice, stop = QuickSite(tmp_path, database=location), random.Random(0), threading.Event()
    request.addfinalizer(lambda: (stop.set(), site.kill(), site.http.close()))
    tables = [site.open(options=ENDLESS, clock={"seconds": 3600}), site.open(options=ENDLESS), site.open(game="stadia")]
    against_a_bot, [person, _] = site.open(["human", "easy"], options=ENDLESS)
    began, times = time.time(), []
    with ThreadPoolExecutor() as threads:
        players = [threads.submit(keep_playing, site, *table, stop, seed) for seed, table in enumerate(tables)]
        try:
            for kill in range(KILLS):
                time.sleep(dice.uniform(0.05, 0.2))
                if kill % 10 == 0:
                    seen = site.own_turn(against_a_bot, person)
                    site.act(against_a_bot, person, seen["version"], seen["actions"][0]).raise_for_status()
                site.kill()
                site.start()
                times.append(sum(site.http.get(tables[0][0]).json()["seconds_left"]))
        finally:
            stop.set()
    for player, (table, _) in zip(players, tables, strict=True):
        assert decisions(site, table) == player.result()
    assert len(players[0].result()) > KILLS
    assert site.own_turn(against_a_bot, person)["version"] == 2 * KILLS // 10
    assert 7200 - (time.time() - began) < times[-1] < times[KILLS // 2] < times[5] < 7200


def test_a_clock_does_not_run_while_the_site_is_down(start_site, location):
    site = start_site(database=location)
    table, [white, black] = site.open(clock={"seconds": 600})
    site.act(table, white, 0, "e2e4"), site.act(table, black, 1, "e7e5")
    began = time.time()
    time.sleep(1)
    site.kill()
    played = time.time() - began
    time.sleep(3)
    site.start()
    assert 600 - played - 2 < site.http.get(table).json()["seconds_left"][0] < 600


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the file size of a running process")
def test_on_a_full_disk_the_move_is_refused_and_the_table_stays_whole(own_site):
    table, [white, black] = own_site.open()
    own_site.act(table, white, 0, "e2e4").raise_for_status()
    server = psutil.Process(own_site.process.pid)
    room = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (1, room[1]))
    refused = own_site.act(table, black, 1, "e7e5")
    assert (refused.status_code, "disk is full" in refused.json()["detail"]) == (503, True)
    assert own_site.http.get(table).json()["version"] == 1
    server.rlimit(psutil.RLIMIT_FSIZE, room)
    own_site.act(table, black, 1, "d7d5").raise_for_status()
    own_site.kill(), own_site.start()
    assert decisions(own_site, table) == ["e2e4", "d7d5"]


def test_with_the_database_lost_the_move_is_refused_and_play_goes_on_when_it_is_back(start_site, postgres, request):
    request.addfinalizer((own := Postgres()).remove)
    site = start_site(database=own.new_database())
    table, [white, _] = site.open(["human", "easy"])
    with site.listen(table, white) as socket:
        socket.recv(30)
        own.crash()
        refused = site.act(table, white, 0, "e2e4")
        assert (refused.status_code, "cannot be reached" in refused.json()["detail"]) == (503, True)
        own.start()
        site.act(table, white, 0, "d2d4").raise_for_status()
        eventually(lambda: json.loads(socket.recv(30))["version"] == 2)
    assert decisions(site, table)[0] == "d2d4"


def test_two_workers_take_one_of_two_actions_share_the_news_and_hand_the_bots_on(start_site, postgres):
    """Each has a port of its own here, so that the test can choose between them."""
    database = postgres.new_database()
    first = start_site(database=database)
    table, [white, _] = first.open(["human", "easy"])
    first.act(table, white, 0, "e2e4"), first.own_turn(table, white)
    second = start_site(database=database)
    with ThreadPoolExecutor(2) as threads:
        for _ in range(25):
            raced, [bearer, _] = first.open()
            with second.listen(raced) as socket:
                socket.recv(30)
                tries = {
                    name: threads.submit(at.act, raced, bearer, 0, name)
                    for at, name in ((first, "e2e4"), (second, "d2d4"))
                }
                statuses = {attempt.result().status_code: name for name, attempt in tries.items()}
                assert (sorted(statuses), decisions(second, raced)) == ([200, 409], [statuses.get(200)])
                assert json.loads(socket.recv(30))["version"] == 1

    ann, bo = Person(first), Person(second)
    between = game_between(ann, bo)
    with ann.listen(between):
        eventually(lambda: bo.room(between)["seats"][0]["present"])
        first.kill()
        second.act(table, white, 2, second.own_turn(table, white)["actions"][0]).raise_for_status()
        assert second.own_turn(table, white)["version"] == 4
        eventually(lambda: not bo.room(between)["seats"][0]["present"])


def test_workers_end_with_the_command_that_started_them(start_site, postgres):
    site = start_site(database=postgres.new_database(), flags=["--workers", "2"])
    site.open()
    children = psutil.Process(site.process.pid).children(recursive=True)
    assert len(children) >= 2
    site.kill()

    def running(child):
        with suppress(psutil.NoSuchProcess):
            return child.status() != psutil.STATUS_ZOMBIE

    eventually(lambda: not any(map(running, children)))
