"""A .game file works wherever a game does."""

import json
import pickle

import openpyxl
import pytest

import tinkertable as tt
from support.commands import tinkertable
from support.site import eventually
from support.text_games import after, from_template, names
from tinkertable.adapters import openspiel, pettingzoo
from tinkertable.workshop.files import template

ARMY = """
board of 2 by 2 squares
pieces from "{}"
action buy:
  choose a unit from kinds where cost is more than 2
"""


def test_the_commands_take_a_file_that_new_wrote(tmp_path):
    def said(*arguments):
        done = tinkertable(*arguments, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    assert "dice.game" in said("new", "dice", "--from", "pig")
    assert "goal" in said("options", "dice.game")
    assert "Goal: 20" in said("rules", "dice.game", "--set", "goal=20")
    assert "kept to the contract" in said("check", "dice.game", "--set", "goal=20", "--games", 2)
    flags = "--set", "goal=20", "--bots", "random", "--games", 200, "--seed", 1, "--json"
    one, two = (json.loads(said("playtest", "dice.game", *flags, "--workers", count)) for count in (1, 2))
    assert one["seats"] == two["seats"]
    said("print", "dice.game")
    assert (tmp_path / "dice.pdf").read_bytes().startswith(b"%PDF")
    assert "Did you mean “pig”" in tinkertable("new", "other", "--from", "pigs", cwd=tmp_path).stderr


def test_check_fails_with_what_is_unsaid_and_its_record_replays_without_the_file(tmp_path):
    (file := tmp_path / "once.game").write_text(
        "each player has 0 goes\naction go:\n  only if goes is 0\n  add 1 to goes\n"
    )
    done = tinkertable("check", file.name, cwd=tmp_path)
    assert (done.returncode != 0, "What happens when a player cannot act?" in done.stdout) == (True, True)
    file.unlink()
    assert "gains 1 go," in tinkertable("replay", "once-fault.json", cwd=tmp_path).stdout


def test_a_state_pickles_in_the_middle_of_an_action():
    state = after(from_template("chessrpg"), "e2e4", "d7d5", "d1h5", "a7a6", "h5f7")
    assert names(pickle.loads(pickle.dumps(state))) == names(state) > {"pass"}


@pytest.mark.parametrize(
    "content", ["Name;Cost\nOgre;5\nImp;1\n", "My army\n\nname,cost\r\nOgre,5\r\n,\r\nImp,1", None]
)
def test_a_table_comes_from_a_spreadsheet_beside_it(tmp_path, content):
    if content is None:
        book = openpyxl.Workbook()
        for row in (["name", "cost"], ["Ogre", 5], ["Imp", 1]):
            book.active.append(row)
        book.save(sheet := tmp_path / "army.xlsx")
    else:
        (sheet := tmp_path / "army.csv").write_text(content)
    (file := tmp_path / "army.game").write_text(ARMY.format(sheet.name))
    record = tt.History(tt.load(file)).record()
    sheet.unlink()
    assert names(tt.History.replay(record).state) == {"buy Ogre"}


@pytest.mark.parametrize("name", ["../army.csv", "/etc/passwd", "notes.txt"])
def test_a_game_reads_no_other_file(tmp_path, name):
    (file := tmp_path / "army.game").write_text(ARMY.format(name))
    with pytest.raises(tt.Mistake, match=r"Line 3: .* in the game's own folder"):
        tt.load(file)


def test_the_adapters_take_it():
    import pyspiel
    from pettingzoo.test import api_test

    pyspiel.random_sim_test(openspiel.load(from_template("courier")), num_sims=3, serialize=True, verbose=False)
    api_test(pettingzoo.env(from_template("tictactoe")), num_cycles=20)


def test_training_and_the_labs_measures_know_its_pieces(tmp_path):
    game = from_template("skirmish", budget=5, round_limit=6)
    tt.train(game, games=200, workers=1).save(file := tmp_path / "bot.json")
    assert tt.bot(file, seed=1).choose(game.new_state()) in game.new_state().legal_actions()
    assert "Peasant" in json.dumps(tt.playtest(game, "easy", games=20, workers=1).to_dict())


def test_a_table_opens_from_a_text_and_keeps_it_through_a_restart(start_site, location):
    site = start_site(database=location)
    table, [first, _] = site.open(game=None, source=template("tictactoe"), seats=["human", "easy"])
    site.act(table, first, 0, "mark b2").raise_for_status()
    site.own_turn(table, first)
    site.stop(), site.start()
    page = table.removeprefix("/api")
    assert (len(site.own_turn(table, first)["actions"]), "Tic-tac-toe" in site.page(page)) == (7, True)
    assert tt.Record.loads(site.http.get(f"{page}/record").content).source == template("tictactoe")
    refusal = site.http.post("/api/tables", json={"source": "bord of 3 by 3 squares", "seats": ["human"]})
    assert (refusal.status_code, "Did you mean “board”" in refusal.text) == (422, True)


def test_an_edit_to_a_served_file_leaves_a_game_in_progress_its_rules(start_site, tmp_path):
    (file := tmp_path / "mine.game").write_text(template("tictactoe"))
    site = start_site(flags=["--game", str(file), "--reload"])
    table, [first, _] = site.open(game="mine")
    file.write_text(template("tictactoe").replace("3 by 3", "4 by 4"))
    eventually(lambda: "4 by 4" in site.page("/games/mine/rules"))
    assert len(site.http.get(table, headers=first).json()["actions"]) == 9
