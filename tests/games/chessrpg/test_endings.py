import pytest

import tinkertable as tt
from support.chessrpg import placed
from support.play import after, names


def test_a_player_with_nothing_else_to_do_passes():
    state = after(placed("Kd3 Pa2 kd5"), "d3d4")
    assert names(state) == {"pass"}
    assert after(state, "pass", "a2a3", "pass").outcome is None


def test_two_such_passes_in_a_row_draw():
    assert after(placed("Kd4 kd5"), "pass", "pass").outcome == tt.Outcome((), "both players passed")


def test_declining_to_shield_is_not_such_a_pass():
    state = after(placed("Kd4 Rh1 kd5 ph5 pg5 Pg4"), "h1h5", "pass")
    assert (names(state), after(state, "pass").outcome) == ({"pass"}, None)


@pytest.mark.parametrize(("no_action", "winners"), [("draw", ()), ("lose", (0,))])
def test_no_action_can_draw_or_lose_instead(no_action, winners):
    state = after(placed("Kd3 Pa2 kd5", no_action=no_action), "d3d4")
    assert state.outcome == tt.Outcome(winners, "nothing to play")


def test_a_hundred_quiet_turns_draw():
    state = placed("Ka1 kh8")
    after(state, *(["a1a2", "h8h7", "a2a1", "h7h8"] * 25)[:99])
    assert state.outcome is None
    assert after(state, "h7h8").outcome == tt.Outcome((), "too long without a death")


@pytest.mark.parametrize(
    ("turn", "quiet"), [(["d1d6", "shield d7"], 0), (["d1d6", "pass"], 51), (["B@c1"], 51), (["d1h5"], 0)]
)
def test_only_a_death_resets_the_quiet_count(turn, quiet):
    state = placed("Qd1 B1@c1 Ke1 rd6 pd7 ph5 kh8", "dead: B; quiet turns: 50")
    assert after(state, *turn).view(0)["quiet_turns"] == quiet


def test_a_quiet_limit_of_zero_is_off():
    state = after(placed("Ka1 kh8", draw_after_quiet_turns=0), *["a1a2", "h8h7", "a2a1", "h7h8"] * 60)
    assert state.outcome is None
