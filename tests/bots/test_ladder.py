"""Each level beats the one below it, by a margin that equal bots reach less than 1 time in 100.

A rung is Wald's sequential test, which stops as soon as the results suffice. A stake of 1 is multiplied by 2p for each
win and by 2(1 - p) for each loss, where p is the share of wins that we expect. A coin picks the seats, so between
equal bots the bet is fair, and by Ville's inequality the stake ever passes 100 with a chance below 1 in 100.
"""

import random

import pytest

import tinkertable as tt


def of_two(name):
    game = tt.load(name)
    return game if game.players == 2 else tt.load(name, {"players": 2})


def results(game, higher, lower, games):
    """For each game, 1 if the higher level won, -1 if it lost, and 0 for a draw or an unfinished game."""
    dice = random.Random(1)
    for _ in range(games):
        seat, state, decisions = dice.randrange(2), game.new_state(), 0
        levels = {seat: higher, 1 - seat: lower, tt.CHANCE: "random"}
        bots = {actor: tt.bot(level, dice.getrandbits(60)) for actor, level in levels.items()}
        while state.actor is not None and decisions < game.max_decisions:
            decisions += state.actor != tt.CHANCE
            state.apply(bots[state.actor].choose(state))
        winners = state.outcome.winners if state.outcome else ()
        yield (seat in winners) - (1 - seat in winners)


def beats(game, higher, lower, expected_share):
    # The closer the two levels are, the more games it takes to tell them apart.
    stake, most_games = 1, round(6 / (expected_share - 0.5) ** 2)
    for result in results(game, higher, lower, most_games):
        print(result, end=" ")
        stake *= 1 + result * (2 * expected_share - 1)
        if stake > 100:
            return True
    return False


@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("chessrpg", 190),
        ("stadia", 190),
        ("hexfield", 190),
        ("hexclub", 190),
        ("paperwar", 190),
        ("makuta", 190),
        ("infected", 180),
    ],
)
def test_easy_beats_random_nearly_always(name, least):
    # Equal bots win 180 of 200 less than 1 time in 10^30.
    assert [*results(of_two(name), "easy", "random", 200)].count(1) >= least


@pytest.mark.parametrize("name", ["chessrpg", "stadia", "hexfield", "hexclub", "paperwar", "makuta", "infected"])
def test_easy_beats_beginner(name):
    assert beats(of_two(name), "easy", "beginner", 0.65)


@pytest.mark.parametrize(
    ("name", "share"), [("chessrpg", 0.97), ("paperwar", 0.7), ("stadia", 0.7), ("hexfield", 0.65), ("makuta", 0.7)]
)
def test_medium_beats_easy(name, share):
    assert beats(of_two(name), "medium", "easy", share)


# Pieces that fall at a blow make for short games of ChessRPG. Elsewhere `hard` leads by less, so that its rung
# would take many minutes: `scripts/bench strength ladder` measures those.
def test_hard_beats_medium():
    assert beats(tt.load("chessrpg", preset="one-hit"), "hard", "medium", 0.92)


def test_hards_rollouts_improve_on_the_paper_wars_untrained_plan(monkeypatch):
    monkeypatch.setattr("tinkertable.bots.strategies.shipped_styles", lambda game: {})
    assert beats(tt.load("paperwar", preset="balanced"), "hard", "medium", 0.75)


def test_equal_bots_do_not_pass_for_a_rung_although_one_seat_wins_most_games():
    assert not beats(of_two("hexfield"), "medium", "medium", 0.65)
