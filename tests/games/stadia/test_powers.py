import pytest

import tinkertable as tt
from support.play import after, names, refusal
from support.stadia import at, placed, team, with_stats


def magic_attacks(extras=7, sun="d4 Spyro", **options):
    """Spyro is 60 50 90 60, and Slam Bam 85 85 40 35 unless changed."""
    return after(placed(sun, "d5 Slam Bam, h7 Voodood", extras=(extras, 0), **options), "d4d5")


def magic_meets_magic(**options):
    return after(placed("d4 Spyro", "d5 Voodood", extras=(8, 8), **options), "d4d5")


class TestSacrifice:
    def test_it_is_offered_after_the_roll_for_any_other_friend(self):
        state = magic_attacks(6, "d4 Spyro, h4 Double Trouble")
        assert state.actor == tt.CHANCE
        after(state, "roll 1")
        assert names(state) == {"pass", "sacrifice h4", *(f"sacrifice {file}1" for file in "abcdef")}
        assert "cannot be its own sacrifice" in refusal(state, "sacrifice d4")

    @pytest.mark.parametrize(
        ("size", "figures", "offered"), [("big", 8, True), ("big", 7, False), ("small", 4, True), ("small", 3, False)]
    )
    def test_it_needs_8_figures_or_4_in_the_small_game(self, size, figures, offered):
        assert (after(magic_attacks(figures - 1, size=size), "roll 1").actor == 0) == offered

    @pytest.mark.parametrize(("roll", "words"), [(3, "wins without a sacrifice"), (1, "would not be enough")])
    def test_the_prompt_says_when_it_is_pointless(self, roll, words):
        state = after(magic_attacks(), f"roll {roll}")
        assert words in state.game.prompt(state.view(0))

    def test_its_button_warns_when_it_would_forfeit_the_revival(self):
        state = after(magic_attacks(8, "d4 Spyro, h4 Hex"), "roll 3")
        notes = [state.game.gestures(state, state.parse(f"sacrifice {square}"))[0].note for square in ("h4", "a1")]
        assert notes == ["Spyro wins; you lose the revival for good", "Spyro wins"]

    def test_its_threshold_is_an_option(self):
        assert after(magic_attacks(1, powers={"big": {"sacrifice": 2}}), "roll 1").actor == 0

    def test_only_a_magic_figure_in_the_battle_may(self):
        state = after(placed("d4 Hex, h4 Spyro", "d5 Zap, h7 Voodood", extras=(8, 8)), "d4d5", "roll 1")
        assert (at(state, "d5"), state.view(None)["phase"]) == (["Hex"], "turn")

    @pytest.mark.parametrize(
        ("roll", "stats", "winner"),
        [(1, (69, 0), "Spyro"), (1, (71, 0), "Slam Bam"), (5, (69, 60), "Spyro"), (5, (71, 60), "Slam Bam")],
    )
    def test_it_gives_up_the_friend_for_10_on_each_stat(self, roll, stats, winner):
        state = after(magic_attacks(roster=with_stats(**{"Slam Bam": stats})), f"roll {roll}", "sacrifice a1")
        assert at(state, "a1", "d5") == [None, winner]

    def test_its_bonus_is_an_option(self):
        assert at(after(magic_attacks(bonus={"sacrifice": 26}), "roll 1", "sacrifice a1"), "d5") == ["Spyro"]

    @pytest.mark.parametrize("answer", ["pass", "sacrifice a1"])
    def test_the_attacker_is_asked_first_and_the_defender_whatever_the_answer(self, answer):
        state = after(magic_meets_magic(), "roll 1")
        assert state.actor == 0
        assert (after(state, answer).actor, "sacrifice a8" in names(state)) == (1, True)

    def test_after_a_tie_it_is_offered_again_only_to_a_side_that_has_not_made_it(self):
        state = after(magic_meets_magic(), "roll 2", "pass", "pass", "roll 2")
        assert state.actor == 0
        state = after(magic_meets_magic(roster=with_stats(Voodood=(70,))), "roll 1", "sacrifice a1", "pass", "roll 2")
        assert state.actor == 1

    def test_it_lasts_the_battle_and_no_longer(self):
        roster = with_stats(**{"Slam Bam": (70, 55)}, Voodood=(65,))
        state = after(magic_attacks(roster=roster), "roll 1", "sacrifice a1", "roll 2")
        assert at(state, "d5") == ["Spyro"]
        assert after(state, "h7g6", "d5e5", "g6f5", "e5f5", "roll 1").outcome.winners == (1,)

    def test_every_face_tying_counts_only_sacrifices_already_made(self):
        twins = with_stats(Voodood=(60, 50, 90, 60))
        for answers in (["pass", "pass"], ["sacrifice a1", "sacrifice a8"]):
            state = after(magic_meets_magic(roster=twins), "roll 1", *answers)
            assert (at(state, "d4", "d5"), state.actor) == (["Spyro", "Voodood"], 1)

    def test_the_end_of_the_game_is_checked_after_the_battle(self):
        state = after(magic_attacks(6, "d4 Spyro, h4 Double Trouble"), "roll 2")
        assert after(state.clone(), "pass").outcome is None
        assert after(state, "sacrifice h4").outcome.winners == (1,)


def last_life_dies(others, **options):
    """Sun has `others` figures left once Camo has lost its attack."""
    sun = "d4 Camo, h4 Spyro, dead Hex" + ", dead Cynder" * (options.get("size") != "small")
    return after(placed(sun, "e5 Slam Bam, h7 Voodood", extras=(others - 1, 0), **options), "d4e5", "roll 1", "h7g7")


class TestRevival:
    def test_it_spends_a_turn_to_put_a_dead_undead_on_an_empty_square_of_the_back_row(self):
        state = last_life_dies(7)
        assert names(state, "revive") == {
            f"revive {name} {square}" for name in ("Hex", "Cynder") for square in ("g1", "h1")
        }
        assert "empty square of your back row" in refusal(state, "revive Hex a1")
        assert "Only one of your dead Undead" in refusal(state, "revive Camo h1")
        assert (at(after(state, "revive Hex h1"), "h1"), state.actor) == (["Hex"], 1)

    def test_seat_1s_back_row_is_rank_8(self):
        assert "revive Hex a8" in names(placed("a1 Spyro", "h7 Voodood, dead Hex", "turn: moon"))

    @pytest.mark.parametrize("standing", ["d4 Camo, dead Hex", "d4 Cynder, dead Hex"])
    def test_every_undead_and_life_figure_must_be_dead(self, standing):
        assert "only once all" in refusal(placed(f"h4 Spyro, {standing}", "h7 Voodood"), "revive Hex a1")

    @pytest.mark.parametrize(
        ("size", "left", "standing"),
        [("big", 8, "ready"), ("big", 9, "lost"), ("small", 4, "ready"), ("small", 5, "lost")],
    )
    def test_the_last_death_must_leave_8_figures_or_fewer_or_4_in_the_small_game(self, size, left, standing):
        assert team(last_life_dies(left, size=size))["revival"] == standing

    def test_its_threshold_is_an_option(self):
        assert team(last_life_dies(9, powers={"big": {"revival": 9}}))["revival"] == "ready"

    def test_once_lost_it_stays_lost_as_the_team_shrinks(self):
        state = after(last_life_dies(9), "e1e3", "g7g8", "e3e5", "roll 3", "g8g7")
        assert (team(state)["figures"], names(state, "revive")) == (8, set())

    def test_a_sacrifice_counts_at_its_own_instant_before_the_battle_takes_another(self):
        state = after(magic_attacks(7, "d4 Spyro, h4 Double Trouble, a4 Camo, dead Hex"), "roll 2", "sacrifice a4")
        assert (team(state)["figures"], team(state)["revival"]) == (8, "lost")

    def test_it_works_once_a_game(self):
        state = placed("h4 Spyro, dead Hex, dead Cynder", "a3 Bash, h7 Voodood")
        after(state, "revive Hex a1", "a3a1", "roll 1")
        assert (at(state, "a1"), refusal(state, "revive Cynder b1")) == (["Bash"], "You have used your one revival.")
