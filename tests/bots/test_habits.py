"""A bot with habits keeps to them, whichever way it searches."""

import gc
import tracemalloc

import pytest

import tinkertable as tt
from support.planted_games import Auction, Charge, Curses, Misere
from support.play import after
from tinkertable.bots.habits import Habits
from tinkertable.bots.saved import Habit, SavedBot
from tinkertable.bots.traits import taken_apart


def habits(*lines):
    return tuple(Habit(stance=line.split()[0], trait=line.partition(" ")[2]) for line in lines)


def allowed(state, *lines):
    return [state.action_name(action) for action in Habits(state.game, habits(*lines)).allowed(state)]


@pytest.mark.parametrize(
    ("name", "shape"),
    [("e2e4", "#"), ("d1xd2", "# x #"), ("bid 12", "bid #"), ("build u1 Stick Guy 5.06,10.2", "build # Stick Guy #")],
)
def test_a_shape_is_a_name_without_its_squares_and_numbers(name, shape):
    assert taken_apart(name).shape == shape


def test_each_habit_narrows_the_last_but_never_to_nothing():
    state = after(Auction().new_state(), "roll 1")
    assert allowed(state, "never is bid 12", "highest like bid #") == ["bid 11"]
    assert allowed(state, "always is bid 3", "never word bid") == ["bid 3"]


def test_forward_is_away_from_ones_own_end():
    state = after(Charge().new_state(), "a1-a2", "a6-a5", "a2-a3")
    assert allowed(state, "highest like # - #") == ["a5-a4", "a5-b4"]


def test_an_action_is_known_by_its_event():
    assert allowed(after(Curses().new_state(), "roll 1"), "always does curse") == ["card 7"]


def test_things_that_are_to_be_kept_marked_gather_and_then_stay_together():
    state, bot = tt.load("chessrpg").new_state(), SavedBot(game="chessrpg", habits=habits("keep guarded: rook"))
    for black in ("a7a6", "h7h6", "a6a5", "h6h5", "b7b6"):
        state.apply(tt.bot(bot, seed=1).choose(state))
        state.play(black)
    pieces = state.view(0)["pieces"].values()
    assert [one["guarded"] for one in pieces if (one["seat"], one["kind"]) == (0, "rook")] == [True, True]


@pytest.mark.parametrize(
    ("game", "word"),
    [
        (tt.load("hexfield"), "dash"),
        (tt.load("hexclub"), "buy"),
        (tt.load("paperwar"), "upgrade"),
        (Misere(), "play"),
        (type("NoJudge", (Misere,), {"has_secrets": False})(), "play"),
    ],
    ids=["alpha-beta", "a policy", "a planner", "secrets", "tree search"],
)
def test_every_kind_of_search_keeps_to_a_habit(game, word):
    def uses(*lines):
        bot, count = tt.bot(SavedBot(game=game.name, habits=habits(*lines)), seed=1), 0
        for _ in range(6):
            state, steps = game.new_state(), 0
            while state.actor is not None and (steps := steps + 1) < 150:
                count += state.action_name(action := bot.choose(state)).startswith(word)
                state.apply(action)
        return count

    assert uses(f"never word {word}") == 0 < uses()


def test_a_policy_in_python_leaks_no_memory():
    state, bot = tt.load("hexclub").new_state(), tt.bot("easy", seed=1)
    while state.actor == tt.CHANCE:
        state.apply(bot.choose(state))
    bot.choose(state)
    tracemalloc.start()
    for _ in range(1000):
        bot.choose(state)
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 30_000
