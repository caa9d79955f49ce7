"""With nothing but a game named, the lab blames the right thing, and its sentences agree with its tables."""

import re
from typing import ClassVar

import pytest

import tinkertable as tt
from support.flawed_games import ByHits, Joust, JoustOptions, JoustState, Toss
from support.paperwar import BLUE, RED, scenario
from support.play import untrained
from tinkertable.engine.parts.sides import Sides


def findings(data):
    return {one["kind"]: one for one in reversed(data["findings"])}


def rates(shares):
    return {one["name"]: one["rate"] for one in shares}


def test_hexagon_battlefield_favours_red_although_easy_bots_do_not_show_it():
    data = tt.playtest("hexfield", games=80).to_dict()
    first = findings(data)["seat_advantage"]
    assert (data["bots"], data["second"]["bots"]) == (["trained"] * 2, ["easy"] * 2)
    assert first["text"].startswith("Red, which moves first, has an advantage with trained bots")
    assert data["seats"][0]["rate"] > 0.75 > 0.6 > data["second"]["seats"][0]["rate"]
    assert first["check"]["verdict"] == "fails"


def test_bots_that_are_named_play_alone():
    assert tt.playtest("hexfield", "easy", 10, workers=1).to_dict()["second"] is None


def test_the_stronger_bots_lead_even_when_they_are_only_the_check():
    data = tt.playtest("hexfield", "easy", 100, check="medium").to_dict()
    assert "has an advantage with medium bots" in data["findings"][0]["text"]


def test_a_comparison_a_sweep_and_a_tuning_play_two_strengths():
    base = tt.load("hexfield")
    compared = tt.compare(base, tt.load("hexfield", preset="balanced"), games=60).to_dict()
    assert compared["summary"][0].startswith("Blue wins: up from")
    assert "trained bots" in compared["summary"][0]
    assert compared["variant"]["second"]["bots"] == ["easy"] * 2

    swept = tt.sweep(base, {"health": [225, 275]}, games=60).to_dict()
    assert "Between trained bots, Red has an advantage at every setting." in swept["summary"]
    assert any("easy bots" in sentence for sentence in swept["summary"])

    tuned = tt.tune(base, {"health": [225]}, games=60).to_dict()
    assert (tuned["aims"][0]["verdict"], tuned["summary"][0][:22]) == ("missed", "Nothing that was tried")


class Houses(JoustOptions):
    lion: int = tt.option(0, "The seat of the Lion", low=0, high=1)
    lions_start: int = tt.option(0, "The Lion's head start", low=0, high=8)


class HousesState(JoustState):
    def __init__(self, game):
        super().__init__(game)
        self.hits[game.options.lion] += game.options.lions_start

    def labels(self, seat):
        return [("House", "Lion" if seat == self.game.options.lion else "Stag")]


class Tourney(Joust):
    options_class, state_class = Houses, HousesState
    HOUSES: ClassVar = [{"name": "Lion"}, {"name": "Stag"}]

    def sides(self):
        taken = self.HOUSES[::-1] if self.options.lion else self.HOUSES
        return Sides("house", self.HOUSES, taken, lambda houses: {"lion": houses.index(self.HOUSES[0])})


@pytest.mark.parametrize(
    ("flaw", "blamed"),
    [({"lions_start": 2}, ["Lion"]), ({"head_start": 2}, ["Player 1"]), ({}, [])],
    ids=["the house", "the seat", "neither"],
)
def test_a_side_moves_through_the_seats_so_that_each_effect_shows_alone(flaw, blamed):
    found = tt.playtest(Tourney(flaw), "random", workers=1).to_dict()["findings"]
    assert [re.match(r"(.*?)(,| has)", one["text"])[1] for one in found if one["kind"] == "seat_advantage"] == blamed


def test_sides_move_in_a_comparison_a_sweep_and_a_tuning_too():
    game, how = Tourney({"lions_start": 3}), {"bots": "random", "games": 200, "workers": 1}
    reports = [
        tt.compare(Tourney(), game, **how).to_dict()["variant"],
        tt.sweep(game, {"colour": [1]}, **how).to_dict()["points"][0]["report"],
        tt.tune(game, {"colour": [1]}, **how).to_dict()["confirmation"]["variant"],
    ]
    for report in reports:
        assert rates(report["by_label"]["House"])["Lion"] > 0.85
        assert 0.4 < report["seats"][0]["rate"] < 0.6


def test_every_bot_has_every_side_in_every_seat():
    data = tt.playtest(Tourney({"lions_start": 8, "rounds": 1}), "easy,random", 40, workers=1).to_dict()
    assert [[one["count"] for one in data[key]] for key in ("seats", "by_bot")] == [[20, 20], [20, 20]]


def test_the_paper_war_tells_the_army_from_the_first_move(tmp_path):
    report = tt.playtest("paperwar", untrained("paperwar", tmp_path), 200)
    data = report.to_dict()
    assert rates(data["by_label"]["Army"])["Pakman"] > 0.7
    assert data["seats"][BLUE]["rate"] > 0.55
    assert [one["text"].split(" has ")[0] for one in data["findings"][:2]] == ["Pakman", "Blue, which moves first,"]
    for record in filter(None, report.examples()):
        assert tt.History.replay(record).outcome == record.outcome


def test_the_teams_of_infected_change_seats():
    data = tt.playtest("infected", "easy", 100).to_dict()
    assert 0.35 < data["seats"][0]["rate"] < 0.65
    assert "free" in findings(data)["seat_advantage"]["text"].split(" has ")[0].casefold()


def test_a_scenario_that_ties_armies_to_seats_says_so():
    forces = [(BLUE, "Arrow Guy", 2, 1), (BLUE, "Arrow Guy", 3, 1), (RED, "Pakdome", 4, 4)]
    data = tt.playtest(tt.load("paperwar", scenario(*forces)), "easy", 12, workers=1).to_dict()
    assert "tie each side's army to its seat" in findings(data)["tied_to_seats"]["text"]


def test_a_change_in_the_use_of_an_ability_is_a_change():
    tough = tt.load("chessrpg", {"pieces.queen.health": 6})
    data = tt.compare("chessrpg", tough, "easy", 150).to_dict()
    [change] = [one for one in data["changes"] if one["clear"] and "queen" in one["name"].casefold()][:1]
    assert change["low"] > 0
    assert any(sentence.startswith(f"{change['name']}: up from") for sentence in data["summary"])


def test_no_change_whose_interval_leaves_out_zero_goes_unmentioned():
    seen = 0
    for seed in range(40):
        data = tt.compare(Toss(), Toss({"odds": 0.56}), "random", 100, seed, workers=1).to_dict()
        is_apart = not data["changes"][0]["low"] <= 0 <= data["changes"][0]["high"]
        assert ("Player 1 wins" in data["summary"][0]) == is_apart
        assert ("nothing changed" in " ".join(data["summary"])) == (not is_apart and "changes nothing" not in str(data))
        seen += is_apart
    assert 5 < seen < 35


def test_with_draws_each_figure_of_a_headline_is_in_a_table():
    report = tt.playtest(Joust({"head_start": 2, "margin": 2}), "random", workers=1)
    data, headline = report.to_dict(), findings(report.to_dict())["seat_advantage"]["text"]
    tables = "".join(re.findall(r"(?s)<table.*?</table>", report.to_html()))
    assert data["draws"] > 50
    figures = re.findall(r"(?<!–)\b\d+\.\d%", headline)
    assert len(figures) == 2
    assert [figure for figure in figures if figure not in tables] == []


def test_a_sweep_says_who_wins_and_calls_no_lopsided_setting_even():
    summary = " ".join(tt.sweep(Toss(), {"odds": [0.02, 0.12]}, "random", workers=1).to_dict()["summary"])
    assert "Player 2 has an advantage at every setting" in summary
    assert "no setting came within 5 games in 100 of even" in summary
    assert "closest to even" not in summary


def test_a_tunings_advice_is_the_first_row_of_its_table():
    tuning = tt.tune(Joust({"head_start": 2, "rounds": 3}), {"head_start": "-2..2"}, "fair", "random", 1600, workers=1)
    data = tuning.to_dict()
    assert data["run_off"][0]["options"] == data["changed"] == {"head_start": 0}
    assert data["summary"][0] == "Change Head start from 2 to 0."


class Backwards(ByHits):
    def score(self, state, seat):
        return -super().score(state, seat)


class Misjudged(Joust):
    judge = Backwards()


def test_a_bot_that_loses_to_random_play_is_called_weak_and_its_game_is_not_called_luck():
    found = findings(tt.playtest(Misjudged({"stick": 0.05, "axe": 0.9}), "easy", 60, workers=1).to_dict())
    assert "luck" not in found
    assert "Choices matter in this game" in found["weak_bot"]["text"]


def test_a_bot_that_beats_another_is_named():
    found = findings(tt.playtest("hexfield", "random,medium", 40, workers=1).to_dict())
    assert found["bot_advantage"]["text"].startswith("The bot medium beats random")


def test_a_run_from_a_position_says_so():
    state = tt.load("chessrpg").new_state()
    state.play("e2e4")
    text = str(tt.playtest("chessrpg", "random", 4, workers=1, max_decisions=2, start=state.position()))
    assert "edited position" in text
