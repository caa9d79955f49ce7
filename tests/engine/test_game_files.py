import json
import pickle
import shutil
import sys

import pytest

import tinkertable as tt
from support.commands import ROOT, run, tinkertable
from support.examples import EXAMPLES, edited
from support.play import bout
from support.site import eventually
from tinkertable import draw
from tinkertable.options.values import values_of


def test_tic_tac_toe_fits_in_60_lines_and_is_drawn():
    assert len(EXAMPLES["tictactoe"].read_text().splitlines()) <= 60
    solved = json.loads(tinkertable("solve", EXAMPLES["tictactoe"], "--json").stdout)
    assert (solved["winner"], solved["positions"]) == (None, 5478)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_conforms_and_plays_alike_on_two_workers(name):
    game = tt.load(EXAMPLES[name])
    tt.check(game)
    one, two = (tt.playtest(game, "random", 40, workers=workers).to_dict() for workers in (1, 2))
    assert one == two


def test_a_game_with_only_rules_gets_bots_that_beat_random_play():
    data = bout(str(EXAMPLES["tictactoe"]), "easy,random", 40).to_dict()
    # Two random players reach this less than 1 time in 100,000.
    assert data["by_bot"][0]["count"] >= 32


def test_a_state_of_a_file_opens_where_the_file_is_not(tmp_path):
    state = tt.load(path := edited(tmp_path, "pig")).new_state()
    path.unlink()
    (tmp_path / "state").write_bytes(pickle.dumps(state))
    assert (
        run(
            [sys.executable, "-c", "import pickle; print(pickle.load(open('state', 'rb')).view())"], cwd=tmp_path
        ).stdout
        == f"{state.view()}\n"
    )


def test_a_new_game_is_tidy_and_never_overwrites(tmp_path):
    assert tinkertable("new", "My Game", cwd=tmp_path).returncode == 0
    assert "more than 2 away" in tt.load(tmp_path / "my_game.py", {"reach": 2}).rules_text()
    assert (
        run(
            [sys.executable, "-m", "ruff", "check", "--config", ROOT / "pyproject.toml", "my_game.py"], cwd=tmp_path
        ).returncode
        == 0
    )
    for name, refusal in (("my_game.py", "already a file"), ("stadia", "already a game"), ("7up", "a letter first")):
        assert refusal in tinkertable("new", name, cwd=tmp_path).stderr


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (("class Grid(tt.State):", "class Grid(tt.State)"), "expected ':', at line 8 of mine.py"),
        (("range(9) if", "range(9) if", "LINES = [", "LINES = [oops, "), "'oops' is not defined, at line 5 of mine.py"),
        (("(tt.Game)", ""), "holds no game"),
        (('name = "tictactoe"', 'name = "chessrpg"'), "needs a name of its own"),
        (("state_class = Grid", ""), "needs a state_class"),
    ],
)
def test_a_file_that_does_not_load_says_why_and_where(tmp_path, changes, message):
    with pytest.raises(tt.Mistake, match=message):
        tt.load(edited(tmp_path, "tictactoe", *changes))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_loads_however_an_editor_saved_it(tmp_path, encoding):
    text = EXAMPLES["tictactoe"].read_text().replace("Tic-tac-toe", "Morpión").replace("\n", "\r\n")
    (tmp_path / "Mine.PY").write_bytes(text.encode(encoding))
    assert tt.load(tmp_path / "Mine.PY").title == "Morpión"


OWN_CLONE = (
    "    def clone(self):\n        twin = super().clone()\n        twin.owners = self.owners\n        return twin\n\n"
)


@pytest.mark.parametrize(
    ("example", "changes", "problem", "length"),
    [
        ("tictactoe", ("    def view(", f"{OWN_CLONE}    def view("), "Playing on a clone changed its original", 0),
        (
            "tictactoe",
            ("self.owners = [None] * 9", "", "(tt.State):", "(tt.State):\n    owners = [None] * 9"),
            "changed its original",
            0,
        ),
        ("tictactoe", ("None not in self.owners", "False"), "The actor has no action", 9),
        (
            "tictactoe",
            ("if self.outcome else", "if self.outcome or self.owners[8] == 1 else"),
            "The actor has no action",
            2,
        ),
        (
            "pig",
            ("self.end_turn(self.stake)\n        elif", "self.end_turn(__import__('random').random())\n        elif"),
            "One action gave two results",
            2,
        ),
        (
            "pig",
            ("self.face = 0, 0, None", "self.face = 0, 0, __import__('random').random()"),
            "Two new games start differently",
            0,
        ),
        ("bids", ("card if holder == seat else None", "card"), "can tell what is behind 'deal ?'", 0),
        (
            "bids",
            ("if holder == seat else", "if holder == seat or self.played else"),
            "can tell the state from a guess",
            11,
        ),
        ("bids", ("def seen_as", "def forgotten"), "The log gives every secret away", 1),
    ],
)
def test_check_names_a_planted_bug_with_the_shortest_record(tmp_path, example, changes, problem, length):
    with pytest.raises(tt.NotConforming) as failed:
        tt.check(tt.load(edited(tmp_path, example, *changes)), games=30)
    assert problem in failed.value.problem
    assert failed.value.advice
    assert len(failed.value.record.actions) == length


def test_the_check_command_saves_a_record_that_replays(tmp_path):
    path = edited(
        tmp_path, "tictactoe", "self.owners[action] = ", "assert self.owners[0] != 1\n        self.owners[action] = "
    )
    done = tinkertable("check", path, cwd=tmp_path)
    assert (done.returncode, "at line 20 of mine.py" in done.stdout, "after 2 actions" in done.stdout) == (
        1,
        True,
        True,
    )
    assert "O: a1." in tinkertable("replay", "tictactoe-fault.json", "--game", path, cwd=tmp_path).stdout


def test_the_site_serves_a_file_picks_up_edits_and_outlives_a_broken_one(start_site, tmp_path):
    path = edited(tmp_path, "tictactoe")
    site = start_site(flags=["--game", path, "--reload"])
    table, (_, second) = site.open(["easy", "human"], "tictactoe")
    assert len(site.own_turn(table, second)["actions"]) == 8
    path.write_text("def broken(")
    assert "Get three in a row" in site.http.get("/").text
    edited(tmp_path, "tictactoe", "Get three in a row", "Noughts and crosses")
    eventually(lambda: "Noughts and crosses" in site.page("/"))
    assert len(site.own_turn(table, second)["actions"]) == 8


def test_a_visitor_cannot_make_the_site_run_a_file(site, tmp_path):
    (tmp_path / "marker.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    named = str(tmp_path / "marker.py")
    for wanted in ({"game": named, "seats": ["human"] * 2}, {"game": "hexfield", "seats": [f"{named}:Bot", "human"]}):
        assert site.http.post("/api/tables", json=wanted).status_code == 422
    for wanted in ({"game": named}, {"game": "hexfield", "bots": f"{named}:Bot"}):
        assert site.http.post("/ui/lab", json={"kind": "playtest", **wanted}).status_code == 422
    assert not (tmp_path / "ran").exists()


def test_a_hex_board_has_a_spot_for_each_cell_and_prints_its_pieces():
    scene = draw.hex_scene({"a": (0, 0), "b": (1, 0), "c": (0, 1)}, {"b": draw.counter(1, "<K>")})
    assert [(spot.label, spot.owner) for spot in scene.spots] == [("a, empty", None), ("b, <K>", 1), ("c, empty", None)]
    assert all(0 <= spot.x < spot.x + spot.width <= scene.width for spot in scene.spots)
    assert "&lt;K&gt;" in scene.kit()[1].pictures[0]


BOTS = """
class Last:
    def __init__(self, seed):
        assert isinstance(seed, int)

    def choose(self, state):
        return state.legal_actions()[-1]

class Cheat:
    def choose(self, state):
        return -7

class Broken:
    def choose(self, state):
        return 1 / 0
"""


def test_an_own_bot_is_entered_as_module_and_class(tmp_path):
    (tmp_path / "mybot.py").write_text(BOTS)
    shutil.copy(EXAMPLES["tictactoe"], tmp_path)

    def playtest(bots):
        return tinkertable("playtest", "tictactoe.py", "--bots", bots, "--games", 6, "--json", cwd=tmp_path)

    assert json.loads(playtest("mybot:Last").stdout)["distinct_games"] == 1
    for bots, status, words in (
        ("mybot:Cheat,random", 1, "chose “-7”, which is not among legal_actions()"),
        ("mybot.py:Broken,random", 1, "ZeroDivisionError: division by zero, at line 15 of mybot.py"),
        ("mybot:Nobody", 2, "must be a class"),
        ("nowhere:Bot", 2, "cannot be found"),
    ):
        done = playtest(bots)
        assert (done.returncode, words in done.stderr) == (status, True), done.stderr


def test_an_own_bot_is_handed_only_a_guess():
    seen = set()

    class Peeker:
        def choose(self, state):
            if not state.played:
                seen.add(tuple(state.hands[1]))
            return state.legal_actions()[0]

    history = tt.History(game := tt.load(EXAMPLES["bids"]))
    for card in range(1, 11):
        history.play(f"deal {card}")
    tt.playtest(game, [Peeker], 10, workers=1, start=history.record())
    assert len(seen) > 3


def test_states_and_results_draw_themselves_and_games_load_into_pandas(monkeypatch):
    assert "<svg" in tt.load("chessrpg").new_state()._repr_html_()
    report = tt.playtest("hexfield", "random", 50, workers=1)
    assert report._repr_html_().startswith("<iframe")
    games = report.to_pandas()
    assert (games["winners"] == "Red").sum() == report.to_dict()["seats"][0]["count"]
    assert games["decisions"].mean() == report.to_dict()["length"]["mean"]
    monkeypatch.setattr("tinkertable.lab.tally.KEPT_GAMES", 20)
    assert tt.playtest("hexfield", "random", 50, workers=1).to_pandas().equals(games)


def test_a_game_has_only_the_options_that_it_declares():
    assert values_of(tt.load(EXAMPLES["tictactoe"]).options) == {}


def test_a_judge_that_is_a_class_is_refused_with_what_to_write():
    class ByLuck(tt.Judge):
        pass

    with pytest.raises(tt.Mistake, match=r"judge = ByLuck\(\)"):
        type("Slip", (tt.Game,), {"judge": ByLuck})
