import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest

import tinkertable as tt
from support.commands import TINKERTABLE, UNCOMPILED, run, tinkertable
from tinkertable.engine.records import HouseRules

QUICK = ("playtest", "chessrpg", "--bots", "random", "--games", "40")


def test_a_playtest_prints_its_report_and_shows_progress():
    done = tinkertable(*QUICK, "--set", "pieces.knight.attack=3")
    for words in (
        "pieces.knight.attack=3",
        "95% interval",
        "Draws",
        "Unfinished",
        "Length",
        "king taken",
        "Pawn: ",
    ):
        assert words in done.stdout
    assert (done.returncode, "Played 40 of 40 games" in done.stderr) == (0, True)


def test_json_is_the_whole_of_standard_output_and_html_is_written_too(tmp_path):
    done = tinkertable(*QUICK, "--seed", "3", "--json", "--html", tmp_path / "report.html")
    assert json.loads(done.stdout) == tt.playtest("chessrpg", "random", 40, seed=3, workers=1).to_dict()
    assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_set_goes_over_the_rules_file_and_that_over_the_preset(tmp_path):
    HouseRules(game="chessrpg", options={"rook_guards_king": True, "castling": False}).write(tmp_path / "r.json")
    flags = "--preset", "no-fortress", "--rules", tmp_path / "r.json", "--set", "castling=on", "--json"
    options = json.loads(tinkertable(*QUICK, *flags).stdout)["options"]
    assert options == {"rook_guards_rooks": False, "bishop_swaps_for_bishop": False}


@pytest.mark.parametrize("name", tt.games())
@pytest.mark.parametrize(("bots", "games", "cap"), [("random", 20, 90), ("easy", 1, 100)])
def test_a_seed_gives_the_same_report_compiled_or_not(name, bots, games, cap):
    command = (
        "playtest",
        name,
        "--bots",
        bots,
        "--games",
        games,
        "--max-decisions",
        cap,
        "--workers",
        2 if name == "chessrpg" else 1,
        "--json",
    )
    plain = tinkertable(*command, env=UNCOMPILED)
    assert plain.returncode == 0, plain.stderr
    assert json.loads(plain.stdout) == json.loads(tinkertable(*command).stdout)
    assert plain.stderr.count("running uncompiled") == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["playtest", "chesrpg"], "Did you mean “chessrpg”?"),
        ([*QUICK, "--set", "pieces.knight.atack=3"], "Did you mean “pieces.knight.attack”?"),
        ([*QUICK, "--set", "pieces.knight.attack=300"], "a whole number from 0 to 99"),
        ([*QUICK, "--set", "castling"], "KEY=VALUE"),
        ([*QUICK, "--rules", "nowhere.json"], "Cannot read nowhere.json"),
        ([*QUICK, "--html", "nowhere/report.html"], "its folder does not exist"),
        ([*QUICK, "--games", "many"], "Invalid value for '--games'"),
        (["replay", __file__], "It is not JSON"),
    ],
)
def test_a_mistake_exits_2_with_its_cause_and_no_traceback(arguments, cause):
    done = tinkertable(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="a test cannot press Ctrl-C on Windows")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_reports_what_was_played(workers):
    command = [*TINKERTABLE, "playtest", "chessrpg", "--games", "1000000", "--workers", workers, "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell that starts the tests in the background tells them to ignore Ctrl-C, and that is inherited.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, start_new_session=True, preexec_fn=heeding, **pipes) as process:
        next(line for line in process.stderr if line.startswith("Played"))
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    data = json.loads(output)
    assert (process.returncode, data["interrupted"], errors) == (130, True, "")
    assert 0 < data["games"] < 1000000


def test_replay_prints_a_record_up_to_where_it_goes_wrong(tmp_path):
    record = tt.History(tt.load("chessrpg")).record().model_copy(update={"actions": ["e2e4", "e7e3"]})
    record.write(tmp_path / "game.json")
    done = tinkertable("replay", tmp_path / "game.json")
    assert "1  White's pawn moves from e2 to e4." in done.stdout
    assert (done.returncode, "at action 2" in done.stderr) == (2, True)


def test_games_and_options_are_listed():
    assert "chessrpg" in tinkertable("games").stdout
    listing = tinkertable("options", "chessrpg").stdout
    assert "pieces.knight.attack" in listing
    assert "no-fortress" in listing


def test_help_imports_no_game_and_nothing_heavy():
    imports = run([sys.executable, "-X", "importtime", "-m", "tinkertable", "--help"]).stderr
    heavy = ["tinkertable.games", "pydantic", "fastapi", "sqlalchemy", "matplotlib", "loky"]
    assert "typer" in imports
    assert [name for name in heavy if name in imports] == []
