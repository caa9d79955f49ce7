"""The verdict that a report opens with, and the moments that its examples open at."""

import re

import pytest

import tinkertable as tt
from support.flawed_games import Joust, Toss
from support.mutiny import Mutiny
from support.small_games import JudgedNim


def verdict(game, bots="medium", games=400, **how):
    return tt.playtest(game, bots, games, workers=1, **how).to_dict()["verdict"]


def test_an_unfair_game_is_called_so_with_the_side_the_skill_and_the_length():
    found = verdict(Joust({"head_start": 2, "rounds": 3}), "easy", 100)
    assert found["fair"] is False
    assert found["text"].startswith("Not fair: there is an advantage for Player 1. Between beginners")
    assert "beat random play in" in found["text"]
    assert "A usual game takes 6 decisions" in found["text"]


def test_a_game_is_seldom_called_fair_at_the_edge_of_fairness_and_usually_when_it_is():
    def called_fair(odds):
        return [verdict(Toss({"odds": odds}), seed=seed)["fair"] for seed in range(20)]

    assert called_fair(0.5).count(True) >= 16
    assert called_fair(0.6).count(True) <= 2


@pytest.mark.parametrize(
    ("game", "bots", "games", "reason"),
    [
        (Toss(), "medium", 40, "40 games leave it open"),
        (Joust({"rounds": 4}), "easy,random", 200, "the better bot can win from any seat"),
        (Joust({"rounds": 4}), "random", 1000, "better players may find an advantage"),
        (Joust({"rounds": 2, "margin": 2}), "easy", 300, "games had a winner"),
    ],
    ids=["few games", "unequal bots", "weak bots", "few winners"],
)
def test_too_little_evidence_makes_no_game_fair(game, bots, games, reason):
    found = verdict(game, bots, games)
    assert (found["fair"], reason in found["text"]) == (None, True), found["text"]


def test_a_small_game_is_solved_unless_its_bots_are_named():
    assert "With perfect play, Player 1 always wins." in verdict(JudgedNim(), None, 40)["text"]
    assert "perfect" not in verdict(JudgedNim(), "medium", 40)["text"]


def test_levels_that_learned_other_rules_are_pointed_out():
    def warns(**options):
        return "without your house rules" in verdict(tt.load("infected", options), "easy", 2)["text"]

    assert [warns(), warns(defeats=1)] == [False, True]


def test_a_precision_never_stops_at_a_count_that_is_then_called_too_few():
    data = tt.playtest(Toss({"odds": 0.9}), "random", precision=10, workers=1).to_dict()
    assert "few_games" not in [one["kind"] for one in data["findings"]]


def test_an_example_opens_at_the_moment_that_shows_its_finding():
    page = tt.playtest(Joust({"momentum": True, "even_draws": True}), "random", 400, workers=1).to_html()
    moments = {look[:12]: int(actions) for actions, look in re.findall(r'data-actions="(\d+)" data-look="(.*?)"', page)}
    assert moments["This is how "] == 32
    assert 0 < moments["Whoever is a"] < 16


def test_charts_give_seats_their_own_colours_and_tables_have_no_rows_of_zeros():
    page = tt.playtest("hexfield", "random", 20, workers=1).to_html()
    red, blue = tt.load("hexfield").table_style.seat_colours[:2]
    assert re.search(f'(?s)Bar chart: Wins by seat.*?fill="{red}".*?fill="{blue}".*?</svg>', page)
    assert (red, blue) == ("#d2432f", "#2f6fd0")
    text = str(tt.playtest(Joust({"axe_allowed": False}), "random", 20, workers=1))
    assert "Never wielded: axe." in " ".join(text.split())
    assert "How games ended" not in text


def test_teams_that_share_their_wins_get_a_verdict():
    assert "In random play" in verdict(Mutiny(), "random", 12)["text"]
