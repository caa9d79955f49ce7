import random
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from pettingzoo.test import api_test, seed_test

import tinkertable as tt
from support.commands import ROOT, run
from support.mutiny import Mutiny
from support.small_games import Nim, Wager
from tinkertable.adapters import openspiel
from tinkertable.adapters.arrays import Encoding
from tinkertable.adapters.pettingzoo import env
from tinkertable.engine.rng import Rng

EXAMPLES = [tt.load(ROOT / "examples" / f"{name}.py") for name in ("tictactoe", "pig", "bids")]
GAMES = [*map(tt.load, tt.games()), *EXAMPLES, tt.load("infected", preset="three-players"), Mutiny(), Nim(), Wager()]
PRESETS = [tt.load(name, preset=preset) for name in tt.games() for preset in (None, *tt.load(name).presets)]


# It advises against any observation that comes with a mask, except in its own games.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_pettingzoos_own_tests_pass(game):
    api_test(env(game, 120), 150)
    seed_test(lambda: env(game, 60), 60)


@pytest.mark.parametrize("game", [game for game in GAMES if game.lists_every_action], ids=repr)
def test_openspiels_own_test_passes(game):
    offered = openspiel.load(game, 60)
    pyspiel.random_sim_test(offered, num_sims=2, serialize=True, verbose=False)
    assert (offered.get_type().utility == pyspiel.GameType.Utility.ZERO_SUM) == (game.players == 2)


def test_openspiels_tree_search_plays_chessrpg_under_house_rules():
    game, dice = openspiel.load(tt.load("chessrpg", preset="one-hit"), 60), np.random.RandomState(1)
    bot, state = (
        mcts.MCTSBot(game, 2, 4, mcts.RandomRolloutEvaluator(1, dice), random_state=dice),
        game.new_initial_state(),
    )
    ours = tt.load("chessrpg", preset="one-hit").new_state()
    while not state.is_terminal():
        ours.play(state.action_to_string(action := bot.step(state)))
        state.apply_action(action)
    assert ours.key() == state.position.key()
    assert sum(state.returns()) == 0


def test_the_paper_war_says_that_it_offers_a_selection():
    assert "selection" in env("paperwar").metadata["actions"]
    with pytest.raises(tt.Mistake, match="cannot list its actions"):
        openspiel.load("paperwar")


@pytest.mark.parametrize("game", PRESETS, ids=lambda game: game.name)
def test_every_action_has_a_small_number_and_every_observation_one_shape_with_no_secret(game):
    encoding, dice, rng = Encoding(game), tt.bot("random", 1), Rng(1)
    assert encoding.action_count < 6000
    for _ in range(2):
        state = game.new_state()
        for step in range(700 if game.lists_every_action else 100):
            if state.actor is None:
                break
            if state.actor != tt.CHANCE:
                assert sorted(encoding.actions(state).values()) == sorted(state.legal_actions())
            if step % 20 == 0:
                seen = encoding.observation(state, 1)
                assert seen.shape == (encoding.observation_size,)
                assert np.array_equal(seen, encoding.observation(state.guess(1, rng), 1))
            state.apply(dice.choose(state))


def test_rewards_go_to_the_winner_and_the_cap_truncates():
    table = env(EXAMPLES[0])
    table.reset()
    for square in (0, 3, 1, 4, 2):
        table.step(square)
    assert (table.rewards, all(table.terminations.values())) == ({"player_0": 1, "player_1": -1}, True)
    short = env(EXAMPLES[0], 1)
    short.reset()
    short.step(4)
    assert short.last()[1:4] == (0, False, True)
    table.reset()
    table.step(4)
    with pytest.raises(tt.IllegalAction):
        table.step(4)


def test_an_information_state_holds_only_what_its_seat_saw():
    def seen_by_the_second(own_cards):
        state = openspiel.load(EXAMPLES[2]).new_initial_state()
        for card in (*own_cards, 10, 11, 12, 13, 14):
            state.apply_action(100 + card)
        return state.information_state_string(1), state.information_state_string(0)

    one, other = (seen_by_the_second(random.Random(seed).sample(range(1, 10), 5)) for seed in (1, 2))
    assert (one[0] == other[0], one[1] == other[1]) == (True, False)


def test_the_example_agent_learns_to_beat_random_play():
    done = run([sys.executable, ROOT / "examples" / "learner.py"])
    assert int(done.stdout.split()[3].rstrip("%,")) >= 70, done.stdout + done.stderr
