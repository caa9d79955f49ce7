"""Compare, sweep and tune."""

import json

import pytest

import tinkertable as tt
from support import variants
from support.commands import tinkertable
from support.flawed_games import Joust, Toss
from tinkertable.engine.records import HouseRules
from tinkertable.lab.parameters import parameters_for, usual_parameters

QUICK = {"bots": "random", "workers": 1}
FLAGS = ("hexfield", "--bots", "random", "--games", 40, "--workers", 1, "--json")


def test_a_comparison_gives_each_difference_in_words_and_figures():
    data = tt.compare(Toss(), Toss({"odds": 0.7}), games=500, **QUICK).to_dict()
    first = data["changes"][0]
    assert [change["metric"] for change in data["changes"]] == ["seat 0", "seat 1", "draws", "unfinished", "length"]
    assert first["difference"] == pytest.approx(data["variant"]["seats"][0]["rate"] - data["base"]["seats"][0]["rate"])
    assert first["low"] < 0.2 < first["high"]
    assert data["summary"][0].startswith("Player 1 wins: up from ")
    assert data["summary"][1].startswith("With random bots, nothing else changed clearly")


def test_a_change_that_touches_no_game_is_said_to_change_nothing():
    assert "it changes nothing" in tt.compare(Joust(), Joust({"colour": 1}), games=40, **QUICK).to_dict()["summary"][0]


def test_a_comparison_that_finds_nothing_says_how_many_games_would():
    [summary] = tt.compare(Joust(), Joust({"stick": 0.3}), games=40, **QUICK).to_dict()["summary"]
    assert "nothing changed clearly" in summary
    assert "would show one of 5 in 100" in summary


def test_the_variant_is_the_base_plus_its_own_flags():
    data = json.loads(tinkertable("compare", *FLAGS, "--base-preset", "shrinking", "--set", "health=75").stdout)
    assert data["base"]["options"] == {"shrink_every": 6}
    assert data["variant"]["options"] == {"health": 75, "shrink_every": 6}


def test_a_variant_in_a_file_is_compared_with_the_game_that_it_changes():
    flags = "--bots", "random", "--games", 30, "--workers", 1, "--json"
    data = json.loads(tinkertable("compare", variants.__file__, *flags).stdout)
    assert (data["base"]["game"], data["variant"]["game"]) == ("chessrpg", "first_blood")
    assert any("three kills" in sentence for sentence in data["summary"])


def test_games_that_have_nothing_in_common_are_not_compared():
    with pytest.raises(tt.Mistake, match="not toss with joust"):
        tt.compare(Toss(), Joust(), **QUICK)


def test_a_sweep_measures_every_pair_of_values_and_finds_the_fairest():
    sweep = tt.sweep(Joust(), {"head_start": "-2..2:2", "rounds": [2, 4]}, games=100, **QUICK)
    data = sweep.to_dict()
    rates = {tuple(point["options"].values()): point["metrics"]["seat 0"]["rate"] for point in data["points"]}
    assert len(rates) == 6
    assert rates[-2, 2] < rates[0, 2] < rates[2, 2]
    assert "closest to even with Head start = 0" in data["summary"][-1]
    assert sweep.to_html().count("Line chart") == 2


@pytest.mark.parametrize(
    ("given", "values"),
    [
        ("1..3", [1, 2, 3]),
        ("10 to 30 by 10", [10, 20, 30]),
        ("2-4", [2, 3, 4]),
        ("5; 3,3", [3, 5]),
        (range(2, 4), [2, 3]),
    ],
)
def test_values_can_be_written_in_several_ways(given, values):
    assert parameters_for(Joust(), {"Rounds": given})[0].values == values


@pytest.mark.parametrize("name", tt.games())
def test_the_usual_values_of_an_option_can_be_played_and_read_back_as_they_are_written(name):
    game = tt.load(name)
    for usual in [*usual_parameters(game).values()][:: 1 if name == "bohrok" else 9]:
        [parameter] = parameters_for(game, {usual.key: usual.written})
        assert set(parameter.values) <= set(usual.values)
        assert list(parameters_for(game, {parameter.key: f" {parameter.written}"})[0].values) == list(parameter.values)


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ({"rouds": None}, "Did you mean “rounds”"),
        ({"rounds": "0..3"}, "rounds must be"),
        ({"rounds": "1..2", "Rounds": "3..4"}, "“Rounds” is chosen twice"),
        ({"rounds": "5..1"}, "must run upwards"),
        ({"rounds": "1..999999999"}, "more than 100 values"),
        ({"rounds": "1..50", "margin": "1..50"}, "a sweep has at most 100"),
        ({"rounds": None, "margin": None, "axe": None}, "one option or two"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_game(vary, message):
    with pytest.raises(tt.Mistake, match=message):
        tt.sweep(Joust(), vary, progress=pytest.fail, **QUICK)


def test_tuning_mends_the_flaw_and_leaves_alone_what_does_not_matter(tmp_path):
    vary, stages = {"head_start": "-3..3", "colour": "0..3"}, []
    tuning = tt.tune(Joust({"head_start": 2, "rounds": 3}), vary, games=300, trials=16, progress=stages.append, **QUICK)
    data = tuning.to_dict()
    assert data["changed"] == {"head_start": 0}
    assert data["aims"][0]["verdict"].endswith("met")
    assert (stages[-1].stage, data["confirmation"]["variant"]["seed"] != 1) == ("Confirming on a fresh seed", True)
    tuning.save(tmp_path / "tuned.json")
    assert HouseRules.read(tmp_path / "tuned.json").options == {"rounds": 3}


@pytest.mark.parametrize(
    ("flaw", "vary", "aim", "answer"),
    [
        ({}, {"rounds": "2..12:2"}, "length=25", {"rounds": 12}),
        ({"margin": 3, "rounds": 3}, {"margin": "0..4"}, "draws", {"margin": 0}),
        ({"stick": 0.5, "rounds": 2}, {"axe": [0.5, 1]}, "skill", {"axe": 1}),
        ({"rounds": 2}, {"colour": None}, "fair", {}),
    ],
)
def test_each_aim_is_searched_for(flaw, vary, aim, answer):
    assert tt.tune(Joust(flaw), vary, aim, games=120, **QUICK).to_dict()["changed"] == answer


def test_an_aim_out_of_reach_is_said_to_be_missed():
    data = tt.tune(Toss({"odds": 0.9}), {"odds": [0.8, 0.9]}, games=200, **QUICK).to_dict()
    assert data["aims"][0]["verdict"] == "missed"
    assert data["summary"][0].startswith("Nothing that was tried")


def test_the_tune_command_saves_rules_that_a_playtest_loads(tmp_path):
    done = tinkertable("tune", *FLAGS, "--vary", "health=50,275", "--aim", "length=20", cwd=tmp_path)
    assert json.loads(done.stdout)["changed"] == {"health": 50}
    again = tinkertable("playtest", *FLAGS, "--rules", "hexfield-tuned.json", cwd=tmp_path)
    assert json.loads(again.stdout)["options"] == {"health": 50}
