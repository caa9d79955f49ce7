import pytest

import tinkertable as tt
from support.play import after, names, refusal
from support.stadia import ROSTER, at, drafted


def new(**options):
    return tt.load("stadia", options).new_state()


def elements(state, rank, files="abcdefgh"):
    return " ".join(state.view(None)["board"][f"{file}{rank}"]["element"] for file in files)


def test_the_game_opens_with_a_fair_die():
    state = new()
    assert state.actor == tt.CHANCE
    assert [(state.action_name(face), odds) for face, odds in state.chance_outcomes()] == [
        (f"roll {face}", 1 / 6) for face in range(1, 7)
    ]


@pytest.mark.parametrize(("faces", "first"), [((5, 2), 0), ((2, 5), 1), ((3, 3, 1, 2), 1), ((3, 3, 4, 4, 2, 1), 0)])
def test_seat_0_rolls_first_a_tie_is_rolled_again_and_the_higher_roll_picks_first(faces, first):
    assert after(new(), *(f"roll {face}" for face in faces)).actor == first


def test_players_pick_in_turn_and_a_figure_only_once():
    state = after(new(), "roll 1", "roll 2", "pick Gill Grunt")
    assert (state.actor, len(names(state))) == (0, 31)
    assert refusal(state, "pick Gill Grunt") == "Gill Grunt is on Moon's team already."
    assert "Did you mean “Spyro”?" in refusal(state, "pick Spiro")


@pytest.mark.parametrize(("size", "picks"), [("big", 32), ("small", 16)])
def test_by_house_rule_each_picks_two_in_a_row_after_the_first_pick(size, picks):
    state, pickers = after(new(snake_draft=True, size=size), "roll 1", "roll 2"), []
    while min(names(state)).startswith("pick"):
        pickers.append(state.actor)
        state.play(min(names(state)))
    assert pickers == [1, 0, 0, 1] * (picks // 4)
    assert state.actor == (1 if size == "big" else tt.CHANCE)


def test_a_team_takes_two_of_an_element_and_no_more():
    state = after(new(), "roll 2", "roll 1", "pick Spyro", "pick Zap", "pick Voodood", "pick Hex")
    assert refusal(state, "pick Wrecking Ball") == "Your team has its two Magic figures already."


def test_a_small_team_takes_one_of_each_element():
    assert "pick Voodood" not in names(after(new(size="small"), "roll 2", "roll 1", "pick Spyro", "pick Zap"))


def test_a_roster_may_hold_more_than_the_draft_takes():
    state = drafted(roster=ROSTER * 2)
    assert [side["figures"] for side in state.view(None)["teams"]] == [16, 16]


def test_the_big_set_up_as_each_owner_sees_it():
    state = drafted()
    assert elements(state, 1) == elements(state, 8, "hgfedcba") == "undead tech fire magic magic fire tech undead"
    assert elements(state, 2) == elements(state, 7, "hgfedcba") == "life wind earth water water earth wind life"


def test_the_small_set_up_as_each_owner_sees_it():
    state = drafted(size="small")
    assert elements(state, 1) == elements(state, 8, "hgfedcba") == "undead life wind magic earth fire tech water"
    assert len(state.view(None)["board"]) == 16


def test_the_figure_picked_first_stands_on_its_owners_left():
    picks = [f"pick {name}" for name in ("Wrecking Ball", "Voodood", "Spyro", "Double Trouble")]
    state = drafted(("roll 6", "roll 1", *picks))
    assert at(state, "d1", "e1", "e8", "d8") == ["Wrecking Ball", "Spyro", "Voodood", "Double Trouble"]


def test_the_set_up_rows_are_options():
    state = drafted(size="small", set_up={"small": "Magic, Water, Fire, Tech, Air, Earth, Life, Undead"})
    assert elements(state, 1) == "magic water fire tech wind earth life undead"


def test_a_swap_exchanges_an_elements_two_figures_once():
    state = drafted()
    before = at(state, "c1", "f1")
    assert at(after(state, "swap fire"), "f1", "c1") == before
    assert "swapped already" in refusal(state, "swap fire")


def test_the_first_picker_arranges_first_and_ready_is_always_needed():
    state = drafted(("roll 1", "roll 6"))
    after(state, *sorted(names(state, "swap")))
    assert (state.actor, names(state)) == (1, {"ready"})
    assert (after(state, "ready").actor, len(names(state))) == (0, 9)


@pytest.mark.parametrize(("size", "arranging"), [("big", ["ready", "ready"]), ("small", [])])
def test_a_second_roll_off_decides_who_moves_first_and_the_small_game_has_no_arranging(size, arranging):
    state = after(drafted(size=size), *arranging, "roll 4", "roll 4", "roll 1", "roll 2")
    assert (state.actor, state.view(None)["phase"]) == (1, "turn")
    assert state.labels(1)[:2] == [("Turn order", "The first mover"), ("Draft order", "The second picker")]
