"""The lab's queue, on a real site."""

import json
import sqlite3
from contextlib import closing, suppress

import psutil
import pytest

import tinkertable as tt
from support.commands import tinkertable
from support.site import eventually

QUICK = {"kind": "playtest", "game": "hexfield", "bots": "random", "games": 30}
ENDLESS = QUICK | {"game": "chessrpg", "bots": "easy", "games": 20_000}


def order(browser, wanted):
    return browser.post("/ui/lab", json=wanted).raise_for_status().json()["url"]


def news(browser, run):
    return browser.get(f"/ui{run}").json()


def ended(browser, run):
    return eventually(lambda: not (seen := news(browser, run))["under_way"] and seen, 120)


def played(browser, run):
    return news(browser, run)["news"].get("played", 0)


def test_runs_wait_their_turn_can_be_stopped_and_leave_the_tables_alone(start_site, location):
    site = start_site(database=location, flags=["--workers", "2"] * location.startswith("postgres"))
    owner, stranger = site.browser("203.0.113.1"), site.browser("203.0.113.2")
    slow, dropped, quick = (order(owner, wanted) for wanted in (ENDLESS, QUICK, QUICK | {"name": "No\0 NUL"}))
    assert "3 runs under way" in owner.post("/ui/lab", json=QUICK).json()["detail"]
    eventually(lambda: played(owner, slow))
    assert (news(owner, quick)["state"], news(owner, quick)["ahead"]) == ("waiting", 2)
    table, (_, black) = site.open(["easy", "human"])
    assert site.own_turn(table, black)["version"] == 1
    assert stranger.post(f"/ui{slow}/stop").status_code == stranger.post(f"/ui{slow}/remove").status_code == 403
    for run in (dropped, slow):
        owner.post(f"/ui{run}/stop").raise_for_status()

    assert ended(owner, quick)["state"] == "done"
    assert stranger.get(f"{quick}/result.json").json() == tt.playtest("hexfield", "random", 30, workers=1).to_dict()
    assert stranger.get(f"{quick}/games.csv").text.count("\n") == 31
    assert 0 < owner.get(f"{slow}/result.json").json()["games"] < 20_000
    assert "stopped before it had a result" in owner.get(dropped).text
    assert (quick in owner.get("/lab").text, quick in stranger.get("/lab").text) == (True, False)
    owner.post(f"/ui{quick}/remove").raise_for_status()
    assert owner.get(quick).status_code == owner.get(f"{quick}/report.html").status_code == 404


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"games": "many"}, "“games” must be a whole number."),
        ({"seed": -1}, "“seed” must be at least 0."),
        ({"kind": "solve", "game": "stadia"}, "Skyland Stadia cannot be solved as written: it has chance"),
    ],
)
def test_an_order_is_refused_in_words(site, wrong, cause):
    assert site.http.post("/ui/lab", json=QUICK | wrong).json()["detail"].startswith(cause)


def test_a_run_goes_on_after_the_site_is_killed(own_site):
    run = order(own_site.http, QUICK | {"games": 1_000_000})
    before = eventually(lambda: (games := played(own_site.http, run)) > 60_000 and games, 120)
    own_site.kill()
    own_site.start()
    stale = played(own_site.http, run)
    # It loses at most the seconds since its last checkpoint, and so does not start again from nothing.
    assert eventually(lambda: (games := played(own_site.http, run)) != stale and games) > before / 10
    own_site.http.post(f"/ui{run}/stop")
    assert ended(own_site.http, run)["state"] == "stopped"
    games = own_site.http.get(f"{run}/result.json").json()["games"]
    assert own_site.http.get(f"{run}/games.csv").text.count("\n") == games + 1
    assert eventually(lambda: not [*own_site.folder.glob("*-runs/*")])
    backup = own_site.folder / "backup.sqlite"
    assert tinkertable("backup", backup, "--database", own_site.database).returncode == 0
    assert "already in use" in tinkertable("restore", backup, "--database", own_site.database).stderr


def test_a_run_outlives_its_own_process_and_a_stop_before_a_restart_keeps_its_games(own_site):
    def process():
        children = psutil.Process(own_site.process.pid).children()
        return next((child for child in children if "tinkertable.runs" in child.cmdline()), None)

    def saved():
        with suppress(sqlite3.Error), closing(sqlite3.connect(f"file:{checkpoint}?mode=ro", uri=True)) as file:
            return sum(json.loads(text)[0] for (text,) in file.execute("SELECT tally FROM tallies"))

    run = order(own_site.http, QUICK | {"games": 1_000_000})
    checkpoint = own_site.folder / "tables.sqlite-runs" / run.removeprefix("/lab/") / "checkpoint"
    before = eventually(saved)
    process().kill()
    before = eventually(lambda: (games := saved() or 0) > before and games)
    own_site.kill()
    with closing(sqlite3.connect(own_site.folder / "tables.sqlite")) as database, database:
        database.execute("UPDATE runs SET state = 'stopping'")
    own_site.start()
    assert ended(own_site.http, run)["state"] == "stopped"
    assert own_site.http.get(f"{run}/result.json").json()["games"] >= before


def test_a_game_whose_code_raises_leaves_its_record(site):
    run = order(site.http, QUICK | {"game": "joust", "options": {"fails_at": 2}})
    assert "the herald fainted" in ended(site.http, run)["news"]["summary"]
    assert "The game that failed" in site.http.get(run).text
    assert tt.Record.loads(site.http.get(f"{run}/fault.json").content).actions[-1] == "hit"


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        ({"games": 50_001}, "the limit for one run here is 50,000"),
        ({"kind": "sweep", "vary": {"health": "1..100"}, "games": 1000}, "about 100,000 games"),
        ({"kind": "tune", "vary": {"health": ""}, "aims": []}, "at least one aim"),
        ({"kind": "compare"}, "Both sets of rules are the same"),
        ({"kind": "sweep", "vary": {"weapons": "/etc/hostname"}}, "is a table"),
        ({"options": {"health": 0}}, "health must be"),
        ({"games": None, "precision": 0}, "precision is in games out of 100"),
        ({"game": "chessrpg", "start": "no position"}, "A diagram has 8 ranks"),
    ],
)
def test_an_order_that_cannot_run_is_refused_at_once(site, wanted, reason):
    refusal = site.browser("203.0.113.3").post("/ui/lab", json=QUICK | wanted)
    assert (refusal.status_code, reason in refusal.json()["detail"]) == (422, True), refusal.text
