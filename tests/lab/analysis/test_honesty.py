"""A thousand runs of a game whose odds are known."""

import pytest

import tinkertable as tt
from support.flawed_games import Toss

RUNS = 1000
STOPS = [{"games": 150}, {"precision": 8}]


@pytest.mark.parametrize("stop", STOPS, ids=str)
@pytest.mark.parametrize("odds", [0.5, 0.2])
def test_intervals_cover_the_truth_and_a_fair_game_is_seldom_called_unfair(odds, stop):
    game, covered, accused = Toss({"odds": odds}), 0, 0
    for seed in range(RUNS):
        data = tt.playtest(game, "random", seed=seed, workers=1, **stop).to_dict()
        covered += data["seats"][0]["low"] <= odds <= data["seats"][0]["high"]
        accused += any(finding["kind"] == "seat_advantage" for finding in data["findings"])
    print(f"covered {covered}, accused {accused}")
    assert 930 <= covered <= 970
    assert accused <= 65 if odds == 0.5 else accused == RUNS


def test_the_interval_for_a_difference_covers_it_although_both_runs_share_their_dice():
    base, variant, covered = Toss({"odds": 0.4}), Toss({"odds": 0.6}), 0
    for seed in range(RUNS):
        change = tt.compare(base, variant, "random", 100, seed, workers=1).to_dict()["changes"][0]
        covered += change["low"] <= 0.2 <= change["high"]
    print(f"covered {covered}")
    assert 930 <= covered <= 970


def test_a_precision_stops_at_a_width_however_significant_the_result():
    for odds, fewest, most in ((0.5, 1067, 1150), (0.7, 850, 1000)):
        data = tt.playtest(Toss({"odds": odds}), "random", precision=3, workers=1).to_dict()
        assert fewest <= data["games"] <= most
        assert data["seats"][0]["high"] - data["seats"][0]["low"] <= 0.06
