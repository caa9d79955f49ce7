"""How often each kind of 95% interval holds the truth, on draws whose truth is known."""

import random
from collections import Counter

import pytest
from scipy.stats import binom

import tinkertable as tt
from support.flawed_games import Toss, TossState
from tinkertable.lab.statistics import Sums, average, clustered_share, ratio, share

RUNS = 1000
#: A true 95% falls below this in one set of runs in 10,000.
LEAST = 0.92


def sums_of(pairs):
    tops, bottoms = zip(*pairs, strict=True)
    factors = (tops, tops), (tops, bottoms), (bottoms, bottoms)
    products = [sum(a * b for a, b in zip(*two, strict=True)) for two in factors]
    return Sums(sum(tops), sum(bottoms), *products, sum(map(bool, bottoms)))


def coverage(interval, truth):
    dice = random.Random(1)
    given = [one for one in (interval(dice) for _ in range(RUNS)) if one.low is not None]
    assert len(given) > RUNS / 2
    return sum(one.low <= truth <= one.high for one in given) / len(given)


@pytest.mark.parametrize("games", [20, 100, 400])
@pytest.mark.parametrize("odds", [0.0005, 0.002, 0.01, 0.05, 0.5, 0.99])
def test_a_share(odds, games):
    """Counts are whole, so coverage jumps from one share to the next. It is averaged over those near the odds."""
    shares = [share("", count, games) for count in range(games + 1)]
    near = [odds + min(odds, 1 - odds) * step / 40 for step in range(-20, 21)]
    covered = [binom.pmf([one.count for one in shares if one.low <= p <= one.high], games, p).sum() for p in near]
    assert min(covered) > 0.83
    assert sum(covered) / len(covered) > 0.9


@pytest.mark.parametrize("games", [10, 100])
@pytest.mark.parametrize("odds", [0.02, 0.5])
def test_a_record_in_fights_that_go_together_within_a_game(odds, games):
    def record(dice):
        fights = [dice.randint(1, 12) for _ in range(games)]
        return clustered_share("", sums_of((count * (dice.random() < odds), count) for count in fights))

    # Where less than one such game is expected, Wilson's interval dips as it does for a share.
    assert coverage(record, odds) > (LEAST if odds * games >= 1 else 0.9)


@pytest.mark.parametrize("odds", [0.05, 0.5])
def test_an_amount_for_each_point_that_comes_from_few_games(odds):
    def yielded(dice):
        return ratio("", sums_of((dice.randint(1, 19) * (dice.random() < odds), 2) for _ in range(100)))

    assert coverage(yielded, 5 * odds) > LEAST


@pytest.mark.parametrize("games", [30, 400])
def test_an_average_length_with_a_long_tail(games):
    def length(dice):
        return average("", Counter(10 + round(dice.expovariate(1 / 40)) for _ in range(games)))

    assert coverage(length, 50) > LEAST


class SecondThoughtsState(TossState):
    """After heads, the winner takes a bow."""

    def apply(self, action):
        if self.actor == tt.CHANCE and action == 0:
            self.actor = 0
        else:
            self.finish([int(self.actor == tt.CHANCE)], "the toss")


class SecondThoughts(Toss):
    state_class, judge = SecondThoughtsState, None


@pytest.mark.parametrize(("odds", "change"), [(0.5, 0.01), (0.01, 0.01), (0.5, 0.04)])
def test_a_small_difference_in_wins_and_in_length_between_runs_that_share_their_dice(odds, change):
    base, variant, covered = SecondThoughts({"odds": odds}), SecondThoughts({"odds": odds + change}), Counter()
    for seed in range(300):
        for one in tt.compare(base, variant, "random", 100, seed, workers=1).to_dict()["changes"]:
            covered[one["metric"]] += one["low"] <= change <= one["high"]
    assert min(covered["seat 0"], covered["length"]) > 0.9 * 300
