import pytest

import tinkertable as tt
from support.play import after, names, refusal
from support.stadia import at, placed


@pytest.mark.parametrize(
    ("figure", "targets"),
    [
        pytest.param("Voodood", "c3 c4 c5 d3 d5 e3 e4 e5", id="magic moves 1 in any direction"),
        pytest.param("Zap", "b4 f4 d2 d6 c3 c5 e3 e5", id="water moves 2 straight or 1 diagonal"),
        pytest.param("Eruptor", "b2 b6 f2 f6", id="fire moves 2 diagonal"),
        pytest.param("Boomer", "b3 b5 c2 c6 e2 e6 f3 f5", id="tech moves like a knight"),
        pytest.param("Warnado", "c4 e4 d3 d5 b2 b6 f2 f6", id="wind moves 1 straight or 2 diagonal"),
        pytest.param("Bash", "b4 f4 d2 d6", id="earth moves 2 straight"),
        pytest.param("Camo", "c3 c5 e3 e5 b2 b6 f2 f6", id="life moves 1 or 2 diagonal"),
        pytest.param("Hex", "c4 e4 d3 d5 b4 f4 d2 d6", id="undead moves 1 or 2 straight"),
    ],
)
def test_each_element_has_its_exact_moves(figure, targets):
    assert names(placed(f"d4 {figure}, a1 Spyro", "h8 Wrecking Ball"), "d4") == {f"d4{to}" for to in targets.split()}


def test_figures_jump_over_friends_and_enemies_and_never_land_on_a_friend():
    state = placed("a1 Bash, a2 Spyro, a3 Zap", "b1 Voodood")
    assert names(state, "a1") == {"a1c1"}
    assert refusal(state, "a1a3") == "Bash cannot land on a friend, and Zap is one."
    assert refusal(state, "a1b2") == "Bash cannot reach b2: Earth moves exactly 2 straight."
    assert (at(after(state, "a1c1"), "a1", "b1", "c1"), state.actor) == ([None, "Voodood", "Bash"], 1)


def test_each_elements_moves_are_an_option():
    state = placed("a1 Bash, h1 Spyro", "h8 Voodood", moves={"earth": "3 Diagonally or Knight"})
    assert names(state, "a1") == {"a1d4", "a1b3", "a1c2"}


def test_pass_is_legal_only_with_no_other_action_and_two_in_a_row_draw():
    assert "nothing else" in refusal(placed("d4 Spyro", "h8 Voodood"), "pass")
    stuck = placed("d4 Spyro", "e5 Voodood", moves={"magic": "7 straight"})
    assert names(stuck) == {"pass"}
    assert after(stuck, "pass", "pass").outcome == tt.Outcome((), "nobody can move")


def test_quiet_turns_draw_only_by_house_rule_and_a_death_resets_them():
    shuffle = ["a1a2", "h8h7", "a2a1", "h7h8"]
    assert after(placed("a1 Spyro", "h8 Voodood"), *shuffle * 100).outcome is None
    assert after(placed("a1 Spyro", "h8 Voodood", draw_after_quiet_turns=4), *shuffle).outcome.winners == ()
    state = placed("a1 Spyro, d4 Bash", "h8 Voodood, d6 Zap", "quiet turns: 3", draw_after_quiet_turns=4)
    assert after(state, "d4d6", "roll 1").outcome is None
