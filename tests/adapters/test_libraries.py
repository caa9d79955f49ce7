import copy
import pickle
import random
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, exploitability, get_all_states, ismcts, mcts
from open_spiel.python.observation import make_observation
from pettingzoo.test import api_test, seed_test

import tinkertable as tt
from support.commands import ROOT, run
from support.examples import UNDECLARED, edited
from support.mutiny import Mutiny
from support.small_games import Nim, NimState, Wager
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


class SharedState(NimState):
    def finish(self, winners, reason):
        super().finish(range(self.game.players) if 0 in winners else [], reason)


class Shared(Nim):
    name, state_class = "shared", SharedState


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(("takes", "reward"), [((2, 2, 1, 0, 0), 1), ((2, 2, 2, 0), 0)])
def test_a_win_that_all_share_is_a_win_for_each(players, takes, reward):
    game = type("Shared", (Shared,), {"players": players, "name": f"shared{players}"})()
    table, state = env(game), openspiel.load(game).new_initial_state()
    table.reset()
    for take in takes:
        table.step(take)
        state.apply_action(take)
    assert [*table.rewards.values()] == state.returns() == [reward] * players
    assert state.get_game().get_type().utility == pyspiel.GameType.Utility.GENERAL_SUM


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_copy_of_an_environment_plays_on_as_the_original_does(game, twin_of):
    def played_on(table, steps):
        for _ in table.agent_iter(steps):
            table.step(min(table.last()[4].get("actions", [None])))
        return table.unwrapped.history.record().actions

    table = env(game)
    table.reset(seed=1)
    played_on(table, 1)
    twin = twin_of(table)
    assert played_on(twin, 12) == played_on(table, 12)


def test_an_openspiel_game_and_state_can_be_sent_to_a_new_process(tmp_path):
    game = openspiel.load(EXAMPLES[1], 50)
    state = game.new_initial_state()
    state.apply_action(state.legal_actions()[0])
    (sent := tmp_path / "sent").write_bytes(pickle.dumps((game, state)))
    code = "import pickle, sys; game, state = pickle.load(open(sys.argv[1], 'rb')); print(game, state, state.history())"
    assert run([sys.executable, "-c", code, sent]).stdout == f"{game} {state} {state.history()}\n"


def test_states_with_one_view_have_different_strings():
    states = get_all_states.get_all_states(openspiel.load(Nim()), to_string=str).values()
    assert {state.current_player() for state in states if state.position.stones == 8} == {0, 1}
    assert len(get_all_states.get_all_states(openspiel.load(EXAMPLES[0]), to_string=str)) == 5478


def dealt(*cards):
    state = openspiel.load(EXAMPLES[2]).new_initial_state()
    for card in cards:
        state.apply_action(100 + card)
    return state


@pytest.mark.parametrize("recall", [False, True])
@pytest.mark.parametrize("public", [False, True])
@pytest.mark.parametrize(("private", "tells"), [("NONE", []), ("SINGLE_PLAYER", [0]), ("ALL_PLAYERS", [0, 1])])
def test_an_observer_gets_only_the_hands_that_it_asks_for(recall, public, private, tells):
    worlds = dealt(1, 2, 3, 4, 5, 10, 11, 12, 13, 14), dealt(1, 2, 3, 4, 6, 10, 11, 12, 13, 14)
    wanted = pyspiel.IIGObservationType(public, recall, getattr(pyspiel.PrivateInfoType, private))
    observer = make_observation(worlds[0].get_game(), wanted)

    def tensor(state, seat):
        observer.set_from(state, seat)
        return observer.tensor.tolist()

    for seen in (tensor, observer.string_from):
        assert [seat for seat in (0, 1) if seen(worlds[0], seat) != seen(worlds[1], seat)] == tells


def test_an_information_state_recalls_what_the_view_has_forgotten():
    one, other = dealt(1, 2), dealt(2, 1)
    assert one.observation_tensor(0) == other.observation_tensor(0)
    assert one.information_state_tensor(0) != other.information_state_tensor(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_a_resampled_state_keeps_nothing_of_the_true_secrets():
    worlds = dealt(1, 2, 3, 4, 5, 10, 11, 12, 13, 14), dealt(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
    one, other = (world.resample_from_infostate(0, lambda: 0.25) for world in worlds)
    assert one.information_state_string(0) == worlds[0].information_state_string(0)
    assert one.serialize().split("__dict__")[0] == other.serialize().split("__dict__")[0]
    assert (str(one), one.information_state_string(1)) == (str(other), other.information_state_string(1))


@pytest.mark.parametrize("game", [EXAMPLES[2], tt.load("makuta"), tt.load("infected")], ids=repr)
def test_openspiels_search_for_games_with_secrets_plays(game):
    offered, dice = openspiel.load(game, 20), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(offered, mcts.RandomRolloutEvaluator(1, dice), 2, 8, random_state=dice)
    state = offered.new_initial_state()
    while not state.is_terminal():
        action = dice.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state)
        assert action in state.legal_actions()
        state.apply_action(action)


def test_openspiels_regret_minimisation_nears_an_equilibrium():
    game = openspiel.load(tt.load(ROOT / "examples" / "bids.py", {"hand": 2, "aside": 0}))
    solver = cfr.CFRPlusSolver(game)
    before = exploitability.exploitability(game, solver.average_policy())
    for _ in range(10):
        solver.evaluate_and_update_policy()
    assert exploitability.exploitability(game, solver.average_policy()) < before / 5


def test_openspiel_is_not_offered_a_game_whose_history_would_tell_its_secrets(tmp_path):
    with pytest.raises(tt.UndeclaredSecret):
        openspiel.load(tt.load(edited(tmp_path, "bids", *UNDECLARED)))


def test_the_example_agent_learns_to_beat_random_play():
    done = run([sys.executable, ROOT / "examples" / "learner.py"])
    assert int(done.stdout.split()[3].rstrip("%,")) >= 70, done.stdout + done.stderr
