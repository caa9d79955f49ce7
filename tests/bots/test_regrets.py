import tinkertable as tt
from support.chessrpg import placed
from support.examples import EXAMPLES
from support.paperwar import BLUE, RED, scenario
from tinkertable.bots.regrets import regrets


def reviewed(game, *names, start=None, seats=(0,)):
    history = tt.History(game, start)
    for name in names:
        history.play(name)
    found = regrets(game, start, [step.action for step in history.steps], seats)
    return [(one.step, history.state_after(one.step).action_name(one.better)) for one in found]


def test_a_missed_win_costs_more_than_a_lost_queen_and_sound_moves_cost_nothing():
    start = placed("Kg1 Qd1 Pa2 kh8 re8 bh5").position()
    assert reviewed(tt.load("chessrpg"), "d1h5", "h8g8", start=start) == []
    assert reviewed(tt.load("chessrpg"), "d1h5", "e8e7", "a2a3", "h8g8", start=start) == [(2, "h5h8")]


def test_in_a_game_of_plans_a_turn_that_throws_the_win_away_is_found():
    units = (BLUE, "House", 1, 1, 4), (BLUE, "Arrow Guy", 5, 5), (RED, "Pakdome", 6, 6, 4), (RED, "Pak Archer", 2, 2)
    game = tt.load("paperwar", scenario(*units, bases=False))
    [(step, better)] = reviewed(game, "end", "attack u4 u1")
    assert (step, better.split()[1]) == (0, "u2")


def test_a_game_with_no_judge_is_reviewed_by_playing_it_out():
    found = reviewed(tt.load(EXAMPLES["tictactoe"]), "a1", "b1", "a2", "b2", "c1", "b3")
    assert found[0] == (4, "a3")
