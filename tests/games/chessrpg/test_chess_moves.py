import pytest

import tinkertable as tt
from support.chessrpg import pieces, placed
from support.play import after, names


def test_a_pawn_on_its_second_rank_may_step_two_however_it_got_there():
    state = after(placed("Pd4 Ne5 Ka1 kh8"), "d4c2", "h8h7")
    assert names(state, "c2") == {"c2c3", "c2c4"}
    assert names(placed("Pc1 Ka1 kh8"), "c1") == {"c1c2"}


class TestEnPassant:
    def test_it_attacks_the_pawn_that_just_stepped_two(self):
        state = after(placed("Pe2 Ka1 pd4 kh8"), "e2e4", "d4e3")
        assert pieces(state, "d4", "e3", "e4") == [None, "p 1/1", None]

    def test_it_lasts_one_turn(self):
        assert "d4e3" not in names(after(placed("Pe2 Ka1 pd4 kh8"), "e2e4", "h8h7", "a1a2"))

    def test_it_is_made_by_a_pawns_diagonal_only(self):
        by_bishop = after(placed("Pe2 Ka1 bd4 kh8"), "e2e4", "d4e3")
        by_jump = after(placed("Pe2 Ka1 pd5 nc6 kh8"), "e2e4", "d5e3")
        assert pieces(by_bishop, "e4") == pieces(by_jump, "e4") == ["P 1/1"]

    def test_a_jump_of_two_ranks_is_no_double_step(self):
        assert "e4d3" not in names(after(placed("Pe2 Nf1 Ka1 pe4 kh8"), "e2d4"))

    def test_it_is_guarded_around_the_victims_square(self):
        assert "d4e3" not in names(after(placed("Pe2 Rf5 Ka1 pd4 kh8"), "e2e4"))
        assert "d4e3" in names(after(placed("Pe2 Rf2 Ka1 pd4 kh8"), "e2e4"))

    def test_it_is_shielded_around_the_victims_square(self):
        state = after(placed("Pe2 Pf5 Pf2 Ka1 pd4 kh8"), "e2e4", "d4e3")
        assert names(state) == {"shield f5", "pass"}
        assert pieces(after(state.clone(), "shield f5"), "d4", "e4") == ["p 1/1", "P 1/1"]
        assert pieces(after(state, "pass"), "e3", "e4") == ["p 1/1", None]

    def test_the_attacker_moves_only_if_that_pawn_dies(self):
        state = after(placed("Pe2 Ka1 pd4 kh8", **{"pieces.pawn.health": 2}), "e2e4", "d4e3")
        assert pieces(state, "d4", "e3", "e4") == ["p 2/2", None, "P 1/2"]

    def test_it_can_be_switched_off(self):
        assert "d4e3" not in names(after(placed("Pe2 Ka1 pd4 kh8", en_passant=False), "e2e4"))


class TestPromotion:
    def test_a_pawn_on_the_last_rank_promotes_at_full_health(self):
        state = placed("P1@a7 Ka1 kh8", **{"pieces.pawn.health": 3})
        assert names(state, "a7") == {"a7a8q", "a7a8r", "a7a8b", "a7a8n"}
        assert pieces(after(state, "a7a8r"), "a8") == ["R 5/5"]

    def test_it_promotes_by_a_lent_jump_too(self):
        assert pieces(after(placed("pb3 nc4 Kh1 kh8", "turn: black"), "b3a1q"), "a1") == ["q 2/2"]

    def test_the_letter_is_given_only_when_the_pawn_would_arrive(self):
        assert names(placed("Pa7 rb8 Ka1 kh8"), "a7b8") == {"a7b8"}
        assert len(names(placed("Pa7 r1@b8 Ka1 kh8"), "a7b8")) == 4

    def test_a_shield_stops_the_promotion(self):
        state = after(placed("Pa7 r1@b8 pc7 Ka1 kh8"), "a7b8q")
        assert pieces(after(state.clone(), "shield c7"), "a7", "b8") == ["P 1/1", "r 1/5"]
        assert pieces(after(state, "pass"), "a7", "b8") == [None, "Q 2/2"]

    def test_a_promoted_piece_dies_as_what_it_became(self):
        state = after(placed("Pa7 Ka1 qd8 kh7"), "a7a8q", "d8a8")
        assert state.view(0)["dead"][0] == ["queen"]


class TestCastling:
    def test_king_and_rook_keep_their_health(self):
        state = after(placed("Ke1 R2@h1 ke8 r3@a8"), "e1g1", "e8c8")
        assert pieces(state, "g1", "f1", "c8", "d8") == ["K 1/1", "R 2/5", "k 1/1", "r 3/5"]

    @pytest.mark.parametrize("away_and_back", [("e1e2", "e2e1"), ("h1h2", "h2h1")])
    def test_neither_may_have_moved(self, away_and_back):
        away, back = away_and_back
        assert "e1g1" not in names(after(placed("Ke1 Rh1 ke8"), away, "e8e7", back, "e7e8"))

    @pytest.mark.parametrize("king", ["kd2", "kh2"])
    def test_neither_may_be_frozen(self, king):
        assert "e1g1" not in names(placed(f"Ke1 Rh1 {king}"))

    def test_the_squares_between_must_be_empty(self):
        assert "e1c1" not in names(placed("Ke1 Ra1 Bb1 ke8"))

    def test_the_king_may_castle_through_danger(self):
        assert "e1g1" in names(placed("Ke1 Rh1 re5 rf5 ke8"))

    def test_it_promotes_nothing(self):
        with pytest.raises(tt.IllegalAction, match="leave out the q"):
            placed("Ke1 Rh1 ke8").play("e1g1q")

    def test_an_attack_that_leaves_the_attacker_in_place_is_no_move(self):
        assert "e1g1" in names(after(placed("Ke1 Rh1 nh5 ke8"), "h1h5", "e8e7"))

    def test_a_rook_that_died_at_home_leaves_no_right_behind(self):
        assert "e1g1" not in names(after(placed("Ke1 R1@h1 rh5 ke8", "turn: black"), "h5h1"))

    def test_it_can_be_switched_off(self):
        assert "e1g1" not in names(placed("Ke1 Rh1 ke8", castling=False))
