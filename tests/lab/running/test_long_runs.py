import csv
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import psutil
import pytest

import tinkertable as tt
from support.commands import ROOT, TINKERTABLE, tinkertable
from support.flawed_games import Joust
from support.site import eventually, free_port
from support.small_games import Nim
from tinkertable.lab.running.batches import play_batch
from tinkertable.lab.running.identity import Code


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [*csv.DictReader(file)]


class Formula(Nim):
    def seat_name(self, seat):
        return f"=SUM({seat})"


def test_the_csv_has_a_row_for_each_game_and_no_formula(tmp_path):
    data = tt.playtest(Formula(), "random", 50, workers=1, csv=tmp_path / "games.csv").to_dict()
    games = rows(tmp_path / "games.csv")
    assert [int(row["game"]) for row in games] == [*range(1, 51)]
    assert sum(row["winners"] == "'=SUM(0)" for row in games) == data["seats"][0]["count"] > 0
    assert sum(int(row["decisions"]) for row in games) == data["decisions"]


def test_a_run_that_was_killed_goes_on_from_its_checkpoint(tmp_path):
    def saved():
        with suppress(sqlite3.Error), closing(sqlite3.connect(f"file:{tmp_path / 'kept'}?mode=ro", uri=True)) as file:
            return [json.loads(text)[0] for (text,) in file.execute("SELECT tally FROM tallies")]

    flags = ["playtest", "hexfield", "--bots", "random", "--checkpoint", "kept", "--csv", "games.csv", "--json"]
    endless = [*TINKERTABLE, *flags, "--workers", "1", "--games", "100000000"]
    with subprocess.Popen(endless, cwd=tmp_path, stderr=subprocess.DEVNULL) as process:
        eventually(saved)
        process.kill()
    [before], heard = saved(), []

    def stop(progress):
        heard.append(progress.played)
        raise KeyboardInterrupt

    how = {"workers": 1, "checkpoint": tmp_path / "kept", "csv": tmp_path / "games.csv"}
    with pytest.raises(tt.Interrupted) as stopped:
        tt.playtest("hexfield", "random", 100_000_000, progress=stop, **how)
    assert heard == [before]
    whole = tt.playtest("hexfield", "random", before, workers=1, csv=tmp_path / "whole.csv").to_dict()
    assert stopped.value.report.to_dict() == whole | {"interrupted": True}
    assert rows(tmp_path / "games.csv") == rows(tmp_path / "whole.csv")


def test_a_stopped_tuning_goes_on_to_the_same_answer(tmp_path):
    def tune(**how):
        return tt.tune(Joust({"head_start": 2, "rounds": 2}), {"head_start": None}, "fair", "random", 60, 1, 1, **how)

    def stop(progress):
        if progress.stage.startswith("Trial 4"):
            raise KeyboardInterrupt

    with pytest.raises(tt.Interrupted):
        tune(checkpoint=tmp_path / "kept", progress=stop)
    heard = []
    assert tune(checkpoint=tmp_path / "kept", progress=heard.append).to_dict() == tune().to_dict()
    assert heard[0].stage.startswith("Trial 4")


def test_a_checkpoint_or_a_worker_of_another_version_is_refused(tmp_path):
    tt.playtest(Nim(), "random", 5, workers=1, checkpoint=tmp_path / "kept")
    with closing(sqlite3.connect(tmp_path / "kept")) as file, file:
        file.execute("UPDATE checkpoint SET versions = 'Tinkertable 0 with librt 0'")
    with pytest.raises(tt.Mistake, match="was begun by Tinkertable 0"):
        tt.playtest(Nim(), "random", 5, workers=1, checkpoint=tmp_path / "kept")
    with pytest.raises(tt.Mistake, match="Install the same on both"):
        play_batch([], 0, 1, False, Code("Tinkertable 0 with librt 0", {}, ""))


def test_another_file_is_never_taken_for_a_checkpoint(tmp_path):
    (tmp_path / "notes.txt").write_text("My rules, of which there is no other copy.")
    done = tinkertable("playtest", "hexfield", "--checkpoint", tmp_path / "notes.txt")
    assert (done.returncode, "as a checkpoint" in done.stderr) == (2, True)
    assert (tmp_path / "notes.txt").read_text() == "My rules, of which there is no other copy."


@pytest.mark.parametrize(("bots", "workers"), [("random", 2), ("easy", 1)])
def test_code_that_raises_is_reported_with_a_record_that_makes_it_raise_again(bots, workers):
    with pytest.raises(tt.GameFailed, match="ZeroDivisionError: the herald fainted") as failed:
        tt.playtest(Joust({"fails_at": 6}), bots, 200, workers=workers)
    record = tt.Record.loads(failed.value.record.dumps())
    state = Joust(record.options).new_state()
    for name in record.actions[:-1]:
        state.play(name)
    with pytest.raises(ZeroDivisionError):
        state.play(record.actions[-1])
    assert "flawed_games.py" in failed.value.details


@pytest.fixture
def cluster(tmp_path, plug_in):
    address, started = f"tcp://127.0.0.1:{free_port()}", []
    quiet = {"stderr": subprocess.DEVNULL, "cwd": tmp_path, "env": os.environ | plug_in}
    own = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", address, "--nthreads", "1", "--no-nanny"]
    for command in (["scheduler", "--port", address.rpartition(":")[2]], worker, worker):
        started.append(subprocess.Popen([sys.executable, "-m", "dask", *command, *own], **quiet))
    from distributed import Client

    with Client(address, timeout=60, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=60)
    yield address, started[1:]
    for process in started:
        process.kill()
        process.wait()


def test_dask_trains_the_bot_that_one_process_does(cluster):
    for game in ("examples/bids.py", "infected"):
        game = tt.load(ROOT / game if "." in game else game)
        assert tt.train(game, 400, scheduler=cluster[0]).to_dict() == tt.train(game, 400, workers=1).to_dict()


def test_dask_gives_the_report_of_one_process_although_a_worker_is_killed_and_needs_no_copy_of_a_games_file(cluster):
    (address, workers), killed_at = cluster, []

    def kill_one(progress):
        if progress.played > 20 and not killed_at:
            killed_at.append(progress.played)
            workers[0].kill()

    report = tt.playtest("hexclub", "easy", 200, scheduler=address, progress=kill_one)
    assert killed_at[0] < 150
    assert report.to_dict() == tt.playtest("hexclub", "easy", 200, workers=1).to_dict()
    for name in ("tictactoe", "pig", "bids"):
        game = tt.load(ROOT / "examples" / f"{name}.py")
        assert (
            tt.playtest(game, "random", 30, scheduler=address).to_dict()
            == tt.playtest(game, "random", 30, workers=1).to_dict()
        )


def test_a_worker_that_is_killed_is_replaced_and_the_report_is_the_same():
    others, killed = set(psutil.Process().children()), []

    def kill_one(progress):
        # Afterwards the dead worker may be a zombie, whose command line cannot be read.
        if not killed:
            children = set(psutil.Process().children()) - others
            workers = [one for one in children if "popen_loky" in " ".join(one.cmdline())]
            killed.append(progress.played), workers[0].kill()

    report = tt.playtest("hexfield", "random", 3000, workers=2, progress=kill_one)
    assert killed[0] < 1000
    assert report.to_dict() == tt.playtest("hexfield", "random", 3000, workers=1).to_dict()


def test_a_sweep_of_too_many_values_builds_no_game(monkeypatch):
    game = tt.load("paperwar")
    monkeypatch.setattr(type(game), "__init__", lambda *_: pytest.fail("a game was built"))
    with pytest.raises(tt.Mistake, match="more than 100 values"):
        tt.sweep(game, {"most_income": ",".join(map(str, range(200)))})


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr("tinkertable.lab.running.cluster._SECONDS_TO_CONNECT", 0.2)
    with pytest.raises(tt.Mistake, match="No Dask scheduler answers at “tcp://127"):
        tt.playtest("hexfield", scheduler=f"tcp://127.0.0.1:{free_port()}")
