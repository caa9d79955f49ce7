import pytest

import tinkertable as tt
from support.chessrpg import placed
from support.mutiny import Mutiny
from support.play import after
from support.small_games import Indifferent, JudgedNim, JudgedWager, Nim, Wager

SEARCHERS = ["easy", "medium", "hard"]


def choice(level, state, seed=1, **budget):
    return state.action_name(tt.bot(level, seed, **budget).choose(state))


def choices(level, state):
    """Over 8 seeds, since a bot that guesses between two actions gets them all right only 1 time in 256."""
    return {choice(level, state, seed) for seed in range(8)}


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_bot_takes_the_king(level):
    assert choices(level, placed("Re2 Ke1 Bb2 qc3 ke8")) == {"e2e8"}


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_bot_shields_its_king(level):
    assert choices(level, after(placed("Qd1 Ke1 kd6 pd7 qa8"), "d1d6")) == {"shield d7"}


@pytest.mark.parametrize("seed", range(10))
def test_easy_does_not_leave_its_king_to_be_taken(seed):
    state = placed("Ke1 Pa2 Pb2 re7 kh8")
    assert choice("easy", state, seed) in ("e1d1", "e1d2", "e1f1", "e1f2")


def test_the_judge_follows_the_house_rules():
    def lead(**options):
        state = placed("Ka1 Nb1 kh8 bg8", **options)
        return state.game.judge.score(state, 0)

    assert lead() < 0 < lead(**{"pieces.knight.attack": 9})


@pytest.mark.parametrize("game", [Nim(), JudgedNim()], ids=["no judge", "judge"])
def test_hard_finds_the_only_winning_move_in_a_game_it_knows_nothing_of(game):
    assert choices("hard", game.new_state()) == {"take 2"}


@pytest.mark.parametrize("game", [Wager(), JudgedWager()], ids=["no judge", "judge"])
def test_a_bot_weighs_chance_by_its_odds(game):
    assert choices("medium", game.new_state()) == {"gold"}


def test_a_bots_choice_does_not_depend_on_cards_it_cannot_see(monkeypatch):
    state = after(Mutiny().new_state(), "deal 1", "deal 3", "deal 5", "duel 2", "roll 1")
    other = state.clone()
    other.cards.reverse()

    def agree():
        return all(choice("easy", state, seed) == choice("easy", other, seed) for seed in range(12))

    assert agree()
    # The cards do matter here, to a bot that is allowed to look.
    monkeypatch.setattr(type(state), "guess", lambda state, seat, rng: state.clone())
    assert not agree()


@pytest.mark.parametrize("level", ["random", *SEARCHERS])
def test_a_choice_varies_by_seed_and_is_fixed_by_it_and_the_state_is_left_alone(level):
    state = tt.load("chessrpg").new_state()
    first, second = ([choice(level, state, seed) for seed in range(8)] for _ in range(2))
    assert first == second
    assert len(set(first)) > 1
    assert state.key() == tt.load("chessrpg").new_state().key()


def test_a_bot_with_next_to_no_time_still_plays_a_legal_action():
    state = tt.load("chessrpg").new_state()
    assert tt.bot("hard", seconds=1e-9).choose(state) in state.legal_actions()


def test_bad_requests_for_a_bot_are_refused():
    with pytest.raises(tt.Mistake, match="Did you mean “hard”"):
        tt.bot("hrad")
    with pytest.raises(tt.Mistake, match="seconds must be above 0"):
        tt.bot("hard", seconds=0)
    with pytest.raises(tt.Mistake, match="The game is over"):
        tt.bot("easy").choose(after(placed("Re2 Ke1 ke8"), "e2e8"))


@pytest.mark.parametrize("name", tt.games())
def test_a_variants_own_judge_replaces_all_that_the_built_in_bots_are_told(name):
    class Variant(type(tt.load(name))):
        judge = Indifferent()

    game = Variant()
    state, bot = game.new_state(), tt.bot("easy", seed=1, seconds=0.02)
    for _ in range(6):
        state.apply(bot.choose(state))
    assert game.weights is None


@pytest.mark.parametrize("name", ["chessrpg", "stadia"])
def test_a_judge_can_be_set_on_a_loaded_game(name):
    game = tt.load(name)
    game.judge = Indifferent()
    assert game.weights is None
    state, bot = game.new_state(), tt.bot("easy", seed=1)
    for _ in range(6):
        action = bot.choose(state)
        assert action in state.legal_actions()
        state.apply(action)
