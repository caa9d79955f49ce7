import pytest

import tinkertable as tt
from support.chessrpg import pieces, placed, position
from support.play import after, names


def test_the_set_up_is_that_of_chess_at_full_health_and_white_goes_first():
    state = tt.load("chessrpg").new_state()
    assert state.actor == 0
    assert pieces(state, "a1", "b1", "c1", "d1", "e1", "e2", "d8", "e8") == [
        *("R 5/5", "N 4/4", "B 3/3", "Q 2/2", "K 1/1", "P 1/1", "q 2/2", "k 1/1")
    ]


@pytest.mark.parametrize(
    ("attacker", "damage"), [("Ke4", 5), ("Qe4", 4), ("Be4", 3), ("Ne3", 2), ("Rd1", 1), ("Pe4", 1)]
)
def test_an_attack_subtracts_the_attackers_attack(attacker, damage):
    king = "" if attacker[0] == "K" else "Ka1"
    state = placed(f"{attacker} {king} rd5 kh8", pieces={"rook": {"health": 9}})
    state.play(f"{attacker[1:]}d5")
    assert pieces(state, "d5") == [f"r {9 - damage}/9"]


def test_the_attacker_stays_if_the_target_survives():
    state = position("""
        . . . . k . . .
        . . . . . . . .
        . . . r . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . Q K . . .
    """)
    state.play("d1d6")
    assert pieces(state, "d1", "d6") == ["Q 2/2", "r 1/5"]
    assert state.actor == 1


def test_the_attacker_takes_the_square_of_a_target_that_dies():
    state = after(placed("Q1@d1 Ke1 nd6 ke8"), "d1d6")
    assert pieces(state, "d1", "d6") == [None, "Q 1/2"]
    assert state.view(0)["dead"] == [[], ["knight"]]


def test_damage_lasts_and_travels_with_the_piece():
    state = after(placed("Qd1 Ke1 rd6 ke8"), "d1d6", "d6d5")
    assert pieces(state, "d5") == ["r 1/5"]
    assert pieces(after(state, "d1d5"), "d5") == ["Q 2/2"]


def test_house_rules_change_attack_and_health():
    state = placed("Nc3 Ke1 rd5 ke8", **{"pieces.knight.attack": 3, "pieces.rook.health": 7})
    assert pieces(after(state, "c3d5"), "d5") == ["r 4/7"]


def test_taking_the_king_wins():
    state = after(placed("Re2 Ke1 ke8"), "e2e8")
    assert state.outcome == tt.Outcome((0,), "king taken")
    assert (state.actor, state.legal_actions()) == (None, [])


def test_a_king_with_health_to_spare_survives():
    state = after(placed("Re2 Ke1 ke8", **{"pieces.king.health": 2}), "e2e8")
    assert (state.outcome, pieces(state, "e8")) == (None, ["k 1/2"])


def test_there_is_no_check():
    assert {"e1d1", "e1e2", "a2a3"} <= names(placed("Ke1 Pa2 re7 rd5 kh8"))
