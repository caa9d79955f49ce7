from fractions import Fraction

import pytest

import tinkertable as tt
from support.islands import begun, lay, pawns, space
from support.play import after, bout, names, refusal


def only(state, *spaces):
    """Clears the island of all other tokens."""
    for one in state.spaces():
        state.tokens[one] = one in map(space, spaces)
    state.begin_turn()
    return state


def face_down(state):
    return state.view(None)["face_down"]


def test_seat_0_moves_first_with_the_d12_and_every_space_has_a_token():
    state = begun("bohrok")
    assert (len(state.legal_actions()), len(face_down(state)), after(state, "roll 1").actor) == (12, 7, 0)
    assert len(face_down(lay(state))) == 7 + 8


def test_tokens_are_laid_for_as_long_as_the_pool_lasts_and_the_tiles_have_room_for_it():
    assert len(face_down(lay(begun("bohrok", tokens=10)))) == 10
    assert sum(len(tile.places) for tile in tt.load("bohrok").rules.tiles) >= 120
    for options, cause in (({"tokens": 400}, "spaces"), ({"tokens": 5}, "only 5 tokens"), ({"coloured": 0}, "from 1")):
        with pytest.raises(tt.InvalidOption, match=cause):
            tt.load("bohrok", options)


def test_you_stop_on_a_token_which_is_turned_up_and_discarded():
    state = after(begun("bohrok"), "roll 1", "move 1g")
    assert [chance for _, chance in state.chance_outcomes()] == [110 / 120, 10 / 120]
    assert "must stop on a token" in refusal(after(state, "flip white", "roll 2"), "move 1g")
    assert [chance for _, chance in after(state, "move 1i").chance_outcomes()] == [109 / 119, 10 / 119]


def test_a_coloured_one_puts_you_out_and_the_last_toa_wins():
    state = after(begun("bohrok", 3), "roll 1", "move 1g", "flip coloured")
    assert (pawns(state), state.is_out(0)) == ([None, "1m", "1m"], True)
    assert after(state, "roll 1", "move 1i", "flip white", "roll 1", "move 1k", "flip white", "roll 1").actor == 1
    assert after(state, "move 1m", "flip coloured").outcome == tt.Outcome((2,), "the last Toa left")


def test_an_open_portal_lays_a_tile_if_you_are_still_in():
    state = after(begun("bohrok", 3), "roll 2", "move 1a")
    assert after(state.clone(), "flip white").view(None)["phase"] == "draw tile"
    assert after(state, "flip coloured").view(None)["phase"] == "roll"


def test_if_no_token_is_within_the_roll_you_roll_again():
    state = after(only(begun("bohrok"), "1a"), "roll 1")
    assert (state.actor, names(after(state, "roll 2"))) == (tt.CHANCE, {"move 1a"})


def test_if_no_roll_could_reach_one_you_go_to_the_nearest():
    assert names(only(lay(begun("bohrok", die=3)), "2h", "2k")) == {"move 2h"}


def test_if_the_island_has_none_for_you_go_to_an_open_portal_and_lay_a_tile_first():
    state = only(begun("bohrok"), "1m")
    assert names(state) == {"move 1a", "move 1c", "move 1e"}
    assert after(state, "move 1e", "tile Long Dunes", "lay 1e a", "roll 1").actor == 0


def test_when_no_token_can_be_reached_or_laid_the_survivors_share_the_win():
    state = after(begun("bohrok", 3, tokens=2, coloured=1), "roll 2", "move 1a", "flip coloured", "roll 2", "move 1c")
    assert after(state, "flip white", "tile Long Dunes", "lay 1c a").outcome.winners == (1, 2)


def test_a_playtest_agrees_with_the_known_values():
    chance, first_loses, flips = Fraction(1), 0, 0
    for turn in range(111):
        ends = chance * Fraction(10, 120 - turn)
        chance, first_loses, flips = chance - ends, first_loses + ends * (turn % 2 == 0), flips + ends * (turn + 1)
    assert (round(float(first_loses), 3), flips) == (0.522, 11)
    # Each margin is 3 standard errors. An even game would be 6 away.
    report = bout("bohrok", "random", 20_000).to_dict()
    assert report["seats"][1]["count"] / 20_000 == pytest.approx(float(first_loses), abs=0.011)
    assert report["abilities"][0]["uses"] / 20_000 == pytest.approx(11, abs=0.21)


def test_a_playtest_calls_it_pure_luck():
    finding = tt.playtest("bohrok", "easy,random", games=3000, workers=1).to_dict()["findings"][0]
    assert (finding["kind"], "pure luck" in finding["text"]) == ("luck", True)


def test_a_game_of_skill_is_not_called_luck():
    found = tt.playtest("hexfield", "easy,random", games=500, workers=1).to_dict()["findings"]
    assert "luck" not in [finding["kind"] for finding in found]
