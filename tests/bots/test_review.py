import pytest

import tinkertable as tt
from support.mutiny import Mutiny
from tinkertable.bots.review import Moment, TurningPoint, moments, turning_points


def reviewed(history):
    return moments(history.game, history.start, [step.action for step in history.steps])


def lead_of(*shares):
    return [Moment(step, (share, 1 - share)) for step, share in enumerate(shares)]


@pytest.mark.parametrize("game", [*map(tt.load, tt.games()), Mutiny()], ids=lambda game: game.name)
def test_a_whole_game_gets_shares_that_add_up_and_move_and_end_with_the_winners(game):
    history, bot = tt.History(game), tt.bot("easy", seed=5)
    while history.actor is not None and len(history.steps) < 10_000:
        history.play(history.state.action_name(bot.choose(history.state)))
    found = reviewed(history)
    # Bohrok is pure luck, so nobody is ever ahead before the end.
    assert len({moment.shares for moment in found[:-1]}) > 1 or game.name == "bohrok"
    assert sum(found[-1].shares[seat] for seat in history.outcome.winners) == pytest.approx(1)
    assert all(sum(moment.shares) == pytest.approx(1) and min(moment.shares) >= 0 for moment in found)


def test_the_turning_point_is_the_blunder_and_not_the_capture_that_follows():
    start = "k.......\n........\n........\n...r....\n........\n........\n....Q...\n.......K"
    health = {f"pieces.{kind}.health": 1 for kind in ("queen", "rook")}
    history = tt.History(tt.load("chessrpg", health), start)
    for name in ("h1h2", "a8b8", "h2h1", "b8a7", "e2d2", "d5d2", "h1g1", "a7b7", "g1f1"):
        history.play(name)
    found = reviewed(history)
    assert [(found[point.index].step, point.seat) for point in turning_points(found, [1])] == [(5, 1)]


def test_a_swing_that_is_undone_at_once_is_no_turning_point():
    assert turning_points(lead_of(0.5, 0.5, 0.9, 0.5, 0.5, 0.5), []) == []


def test_a_slow_win_turns_where_the_lead_was_taken_for_good():
    assert turning_points(lead_of(0.5, 0.55, 0.5, 0.55, 0.6, 0.65, 0.7, 1), [0]) == [TurningPoint(3, 0)]
