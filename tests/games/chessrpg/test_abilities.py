import pytest

import tinkertable as tt
from support.chessrpg import pieces, placed, position
from support.play import after, names, refusal


class TestKing:
    def test_enemies_on_the_eight_squares_around_it_cannot_move_or_attack(self):
        state = position("""
            . . . . . . . .
            . . . . . . . .
            . . . N N N . .
            . . . R k R . .
            . . . B B B . N
            . . . . . . . .
            . . . . . . . .
            K . . . . . . .
        """)
        assert {name[:2] for name in names(state)} == {"a1", "h4"}

    def test_it_freezes_the_enemy_king_too(self):
        assert names(placed("Kd4 Pa2 kd5")) == {"a2a3", "a2a4"}

    def test_a_frozen_knight_still_lends_and_a_frozen_rook_still_guards(self):
        assert "c3b5" in names(placed("Nd4 Pc3 Ka1 ke5"))
        assert "c8c3" not in names(placed("Rd4 Nc3 Ka1 ke5 rc8", "turn: black"))

    def test_the_ability_can_be_switched_off(self):
        assert "d4d8" in names(placed("Rd4 Ka1 ke5", abilities={"king": False}))


class TestQueen:
    @pytest.mark.parametrize("queen", ["e1", "a5", "h2"])
    def test_a_clear_line_to_the_enemy_king_cancels_his_ability(self, queen):
        assert "d4d8" in names(placed(f"Rd4 Q{queen} Ka2 ke5"))

    @pytest.mark.parametrize("blocker", ["Pe2", "pe3"])
    def test_any_piece_blocks_her_line(self, blocker):
        assert not names(placed(f"Rd4 Qe1 {blocker} Ka2 ke5"), "d4")

    def test_an_adjacent_queen_cancels_it(self):
        assert "e4e5" in names(placed("Qe4 Ka2 ke5"))

    def test_any_of_your_queens_will_do(self):
        assert "d4d8" in names(placed("Rd4 Qb1 Qh5 Ka2 ke5"))

    def test_she_does_not_cancel_her_own_king(self):
        assert not names(placed("Ke4 Qe1 rd5 kh8", "turn: black"), "d5")

    def test_the_ability_can_be_switched_off(self):
        assert not names(placed("Qe4 Ka2 ke5", abilities={"queen": False}), "e4")


class TestBishop:
    def test_it_swaps_for_a_dead_piece_at_full_health_and_joins_the_dead(self):
        state = after(placed("B1@c1 Ke1 ke8", "dead: Q R"), "Q@c1")
        assert pieces(state, "c1") == ["Q 2/2"]
        assert (state.view(0)["dead"][0], state.actor) == (["rook", "bishop"], 1)

    def test_only_its_own_sides_dead_come_back_and_black_writes_them_alike(self):
        state = placed("bc8 Ke1 ke8", "dead: Q n p p; turn: black")
        assert {name for name in names(state) if "@" in name} == {"N@c8", "P@c8"}

    def test_it_may_replace_a_bishop_that_was_already_dead(self):
        state = after(placed("B1@c1 Ke1 ke8", "dead: B"), "B@c1")
        assert (pieces(state, "c1"), state.view(0)["dead"][0]) == (["B 3/3"], ["bishop"])
        assert not names(placed("B1@c1 Ke1 ke8"), "B@")
        assert not names(placed("B1@c1 Ke1 ke8", "dead: B", bishop_swaps_for_bishop=False), "B@")

    def test_a_frozen_bishop_may_swap(self):
        assert names(placed("Bd4 Ka1 ke5", "dead: Q"), "Q@") == {"Q@d4"}
        assert not names(placed("Bd4 Ka1 ke5", "dead: Q", frozen_bishop_swaps=False), "Q@")

    def test_no_pawn_comes_back_on_its_promotion_rank(self):
        assert names(placed("Ba8 Bc1 Ke1 ke8", "dead: P"), "P@") == {"P@c1"}
        assert names(placed("ba8 bc1 Ke1 ke8", "dead: p; turn: black"), "P@") == {"P@a8"}

    def test_a_piece_that_comes_back_counts_as_having_moved(self):
        assert "e1g1" not in names(after(placed("Bh1 Ke1 ke8", "dead: R"), "R@h1", "e8e7"))

    def test_the_ability_can_be_switched_off(self):
        assert not names(placed("Bc1 Ke1 ke8", "dead: Q", abilities={"bishop": False}), "Q@")


class TestKnight:
    def test_a_friend_next_to_it_also_has_its_moves(self):
        assert names(placed("Pd4 Ne5 Ka1 kh8"), "d4") == {
            f"d4{to}" for to in ("d5", "b3", "b5", "c2", "c6", "e2", "e6", "f3", "f5")
        }

    def test_the_friend_attacks_with_its_own_attack_value(self):
        assert pieces(after(placed("Qd4 Ne5 rb5 Ka1 kh8"), "d4b5"), "b5") == ["r 1/5"]

    def test_an_enemy_knight_lends_nothing(self):
        assert names(placed("Pd4 nc4 Ka1 kh8"), "d4") == {"d4d5"}

    def test_two_ways_to_reach_a_square_are_one_action(self):
        state = placed("Nd4 Ne5 Ka1 kh8")
        assert len(state.legal_actions()) == len(names(state)) == 8 + 8 + 3

    def test_the_ability_can_be_switched_off(self):
        assert names(placed("Pd4 Ne5 Ka1 kh8", abilities={"knight": False}), "d4") == {"d4d5"}


class TestRook:
    def test_a_friend_next_to_it_cannot_be_attacked(self):
        state = placed("Qc1 Ke1 nc6 rb7 kh8")
        assert refusal(state, "c1c6") == "The knight on c6 is next to a rook, so it cannot be attacked."
        assert "c1c7" not in names(state)

    def test_it_does_not_guard_itself(self):
        assert "c1c6" in names(placed("Qc1 Ke1 rc6 kh8"))

    def test_it_does_not_guard_an_enemy(self):
        assert "c1c6" in names(placed("Qc1 Ke1 nc6 Rb7 kh8"))

    @pytest.mark.parametrize(("others", "option"), [("rc6 kh8", "rook_guards_rooks"), ("kc6", "rook_guards_king")])
    def test_it_guards_another_rook_and_the_king(self, others, option):
        assert "c1c6" not in names(placed(f"Qc1 Ke1 rb7 {others}"))
        assert "c1c6" in names(placed(f"Qc1 Ke1 rb7 {others}", **{option: False}))

    @pytest.mark.parametrize(("preset", "safe"), [(None, True), ("no-fortress", False)])
    def test_the_known_fortress_and_the_preset_that_mends_it(self, preset, safe):
        state = tt.load("chessrpg", preset=preset).new_state()
        after(state, "f2e4", "a7a6", "h1f2", "a6a5", "a1b3", "a5a4", "b3e3")
        board = state.view(0)["pieces"]
        assert [board[square]["guarded"] for square in ("e1", "f2", "e3")] == [safe] * 3

    def test_the_ability_can_be_switched_off(self):
        assert "c1c6" in names(placed("Qc1 Ke1 nc6 rb7 kh8", abilities={"rook": False}))


class TestPawn:
    def test_the_defender_decides_between_each_adjacent_pawn_and_pass(self):
        state = after(placed("Qd1 Ke1 nd6 pd7 pc5 pf6 Pe5 kh8"), "d1d6")
        assert (state.actor, names(state)) == (1, {"shield d7", "shield c5", "pass"})

    def test_a_shielding_pawn_dies_and_the_attacker_stays(self):
        state = position("""
            . . . . k . . .
            . . . p . . . .
            . . . n . . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . Q K . . .
        """)
        after(state, "d1d6", "shield d7")
        assert pieces(state, "d1", "d6", "d7") == ["Q 2/2", "n 4/4", None]

    def test_a_tough_pawn_takes_the_whole_hit_and_lives(self):
        state = after(placed("Qd1 Ke1 nd6 pd7 kh8", **{"pieces.pawn.health": 6}), "d1d6", "shield d7")
        assert pieces(state, "d6", "d7") == ["n 4/4", "p 2/6"]

    def test_after_a_pass_the_attack_lands(self):
        state = after(placed("Qd1 Ke1 nd6 pd7 kh8"), "d1d6", "pass")
        assert pieces(state, "d1", "d6", "d7") == [None, "Q 2/2", "p 1/1"]

    @pytest.mark.parametrize("answer", ["shield d7", "pass"])
    def test_the_defender_then_takes_a_normal_turn(self, answer):
        state = after(placed("Qd1 Ke1 nd6 pd7 kh8"), "d1d6", answer)
        assert (state.actor, "h8h7" in names(state)) == (1, True)

    def test_a_pawn_shields_the_king_and_another_pawn_but_not_itself(self):
        assert after(placed("Qd1 Ke1 kd6 pd7"), "d1d6", "shield d7").outcome is None
        assert names(after(placed("Qd1 Ke1 pd6 pd7 kh8"), "d1d6")) == {"shield d7", "pass"}

    def test_guarded_and_frozen_pawns_may_shield(self):
        assert "shield d7" in names(after(placed("Qd1 Ke1 nd6 pd7 rd8 kh8"), "d1d6"))
        assert "shield d7" in names(after(placed("Qd1 Kd8 nd6 pd7 kh8"), "d1d6"))
        assert pieces(after(placed("Qd1 Kd8 nd6 pd7 kh8", frozen_pawn_shields=False), "d1d6"), "d6") == ["Q 2/2"]

    def test_the_ability_can_be_switched_off(self):
        state = after(placed("Qd1 Ke1 nd6 pd7 kh8", abilities={"pawn": False}), "d1d6")
        assert pieces(state, "d6") == ["Q 2/2"]
