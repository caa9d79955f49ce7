import json
import random
import re
import statistics
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

import tinkertable as tt
from support.commands import run
from support.mutiny import Mutiny
from support.small_games import JudgedNim, Nim, Wager
from support.variants import FirstBlood
from tinkertable.lab.statistics import Sums, clustered_share, median, percentile, ratio, share


def report(game="chessrpg", bots="random", games=60, **how):
    return tt.playtest(game, bots, games, **({"workers": 1} | how)).to_dict()


def kinds(data):
    return [finding["kind"] for finding in data["findings"]]


@pytest.mark.parametrize(
    ("game", "bots"),
    [("chessrpg", "random"), ("chessrpg", "easy,random"), (Mutiny(), "easy,random,random")],
    ids=str,
)
def test_a_seed_gives_the_same_report_on_one_worker_or_two(game, bots):
    alone = report(game, bots, 24)
    assert alone == report(game, bots, 24, workers=2)
    assert alone["length"] != report(game, bots, 24, seed=2)["length"]


def test_a_python_subclass_keeps_its_rule_and_its_field_on_two_workers():
    data = report(FirstBlood(), "easy,random", 20, workers=2)
    assert data == report(FirstBlood(), "easy,random", 20, workers=1)
    assert data["endings"][0]["name"] == "three kills"


def test_a_script_needs_no_main_guard_even_with_its_own_subclass(tmp_path):
    (tmp_path / "mine.py").write_text("""
import tinkertable as tt
from tinkertable.games.chessrpg.game import ChessRPG
from tinkertable.games.chessrpg.rules import ChessRPGState

class Brief(ChessRPGState):
    def __init__(self, game):
        super().__init__(game)
        self.played = []

    def apply(self, action):
        super().apply(action)
        self.played.append(action)
        if len(self.played) == 4:
            self.finish([1], "four played")

class BriefGame(ChessRPG):
    state_class = Brief

data = tt.playtest(BriefGame(), bots=["easy", "easy"], games=10, workers=2).to_dict()
print(data["seats"][1]["count"], data["length"]["mean"])
""")
    assert run([sys.executable, tmp_path / "mine.py"]).stdout == "10 4.0\n"


def test_the_counts_add_up():
    data = report(games=300, max_decisions=200)
    finished = data["games"] - data["unfinished"]
    assert 0 < finished < data["games"] == data["distinct_games"] == 300
    assert sum(seat["count"] for seat in data["seats"]) + data["draws"] == finished
    assert sum(bot["count"] for bot in data["by_bot"]) + data["draws"] == finished
    assert data["seats"][0]["rate"] == pytest.approx(data["seats"][0]["count"] / finished)
    assert sum(ending["count"] for ending in data["endings"]) == 300
    assert json.loads(json.dumps(data)) == data


def test_games_stopped_at_the_cap_are_unfinished_and_never_draws():
    data = report(max_decisions=3)
    assert (data["unfinished"], data["draws"]) == (60, 0)
    assert data["length"] == {"mean": 3, "median": 3, "p90": 3}
    assert data["seats"][0] == {"name": "White", "count": 0, "of": 0, "rate": None, "low": 0, "high": 1}
    assert "unfinished" in kinds(data)


def test_length_counts_decisions_and_not_chance():
    data = report(Wager(), max_decisions=1)
    assert (data["length"]["mean"], data["unfinished"]) == (1, 0)


def test_different_bots_rotate_through_the_seats():
    data = report(bots=["random", "easy"], games=20)
    assert [seat["count"] for seat in data["seats"]] == [10, 10]
    assert [(bot["name"], bot["count"]) for bot in data["by_bot"]] == [("random", 0), ("easy", 20)]


def test_known_odds_fall_inside_the_interval():
    first = report(Wager(), games=20_000)["seats"][0]
    assert first["low"] < (0.2 + 0.7 + 0.4) / 3 < first["high"] < first["low"] + 0.015


def test_shared_wins_count_for_each_winner_and_once_for_their_label():
    data = report(Mutiny(), games=150)
    crew = next(label for label in data["by_label"]["Starting team"] if label["name"] == "Crew")
    assert sum(seat["count"] for seat in data["seats"]) > 150
    assert data["seats"][0]["count"] <= crew["count"] <= crew["of"] == 150


def test_an_ability_is_counted_as_often_as_its_odds_say():
    """In two decisions the mate has one, between a duel and defecting."""
    [defect] = report(Mutiny(), games=4000, max_decisions=2)["abilities"]
    assert defect["uses"] == defect["count"]
    assert defect["low"] < 0.5 < defect["high"]


def test_every_ability_in_force_is_reported():
    abilities = report(tt.load("chessrpg", {"abilities.rook": False}))["abilities"]
    assert [ability["name"] for ability in abilities if ability["uses"]] == [
        "king",
        "queen",
        "bishop",
        "knight",
        "pawn",
    ]


def test_few_distinct_games_get_a_warning():
    data = report(JudgedNim(), "hard", games=100)
    assert data["distinct_games"] <= 9
    assert kinds(data) == ["few_distinct_games", "seat_advantage"]
    assert "few_distinct_games" not in kinds(report())


def test_a_stopped_run_reports_the_games_that_a_shorter_run_would():
    def stop(progress):
        if progress.played > 20:
            raise KeyboardInterrupt

    with pytest.raises(tt.Interrupted) as stopped:
        report(games=10**6, workers=2, progress=stop)
    partial = stopped.value.report.to_dict()
    assert partial == report(games=partial["games"]) | {"interrupted": True}


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ({"bots": "easy,easy,easy"}, "has 2 seats, so name 1 bot or 2, not 3"),
        ({"bots": "esy"}, "Did you mean “easy”"),
        ({"games": 0}, "games must be a whole number from 1"),
        ({"workers": 999}, "workers must be a whole number from 1 to 256"),
        ({"max_decisions": -1}, "max_decisions must be"),
        ({"seed": "x"}, "seed must be a whole number"),
    ],
)
def test_a_bad_request_is_refused_with_the_cause(how, message):
    with pytest.raises(tt.Mistake, match=message):
        report(**how)


class Marked(Nim):
    title = "<script>$x$"

    def seat_name(self, seat):
        return f"<img src=x> ${seat}$"


def test_the_page_has_charts_loads_nothing_and_keeps_text_as_text():
    page = tt.playtest(Marked(), "easy", 50, workers=1).to_html()
    assert page.count("<svg viewBox") == 3
    assert not re.search(r"<script>|<img|(src|href)=\"(?!#|data:)|url\((?!#)", page)
    assert page.count("&lt;img src=x&gt; $0$") >= 2


@given(st.integers(1, 10**6).flatmap(lambda of: st.tuples(st.integers(0, of), st.just(of))))
def test_an_interval_is_scipys_wilson_interval(counts):
    ours, theirs = share("", *counts), binomtest(*counts).proportion_ci(method="wilson")
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs), abs=1e-8)
    assert 0 <= ours.low <= ours.rate <= ours.high <= 1


@given(st.lists(st.integers(0, 20), min_size=1))
def test_median_and_percentile_agree_with_the_sorted_list(values):
    p90 = percentile(Counter(values), 90)
    assert median(Counter(values)) == statistics.median(values)
    assert 10 * sum(value < p90 for value in values) < 9 * len(values) <= 10 * sum(value <= p90 for value in values)


def test_an_interval_for_fights_covers_the_truth_although_a_games_fights_go_together():
    """Each game is lucky or unlucky as a whole. An interval that took fights as independent would cover about 60%."""
    rng, covered = random.Random(1), 0
    for _ in range(600):
        games = []
        for _ in range(80):
            luck, fights = rng.choice([0.1, 0.9]), rng.randint(1, 12)
            games.append((sum(rng.random() < luck for _ in range(fights)), fights))
        found = clustered_share("", sums_of(games))
        covered += found.low < 0.5 < found.high
    assert 0.92 < covered / 600 < 0.98


def sums_of(games):
    return Sums(*map(sum, zip(*[(a, b, a * a, a * b, b * b, b > 0) for a, b in games], strict=True)))


def test_a_ratios_interval_holds_the_true_value_about_95_times_in_100():
    rng, held = random.Random(3), 0
    for _ in range(600):
        spent = [rng.choice([0, 2, 4, 10]) for _ in range(120)]
        found = ratio("", sums_of([(cost * rng.randint(0, 3), cost) for cost in spent]))
        held += found.low <= 1.5 <= found.high
    assert 0.92 < held / 600 < 0.98


def test_a_ratio_from_few_games_has_no_interval():
    found = ratio("", sums_of([(3, 2)] * 29))
    assert (found.value, found.low, found.interval) == (1.5, None, "–")
