import pytest

from support.paperwar import BLUE, PAKS, RED, RIVER, box, unit, war
from support.play import after, refusal


def test_a_unit_moves_up_to_its_move_in_any_direction():
    state = war((BLUE, "Stick Guy", 1, 1))
    assert refusal(state, "move u1 4,5.01") == "That is 5.01 in away, and Stick Guy u1 can move 5 in."
    assert unit(after(state, "move u1 4,5"), "u1")["at"] == [4, 5]


def test_a_unit_moves_once_a_turn():
    state = after(war((BLUE, "Stick Guy", 1, 1)), "move u1 2,1")
    assert "already moved" in refusal(state, "move u1 3,1")
    assert unit(after(state, "end", "end", "move u1 3,1"), "u1")["at"] == [3, 1]


def test_a_building_does_not_move_and_nor_does_an_enemy():
    state = war((BLUE, "House", 1, 1), (RED, "Pakman", 5, 5))
    assert "is a building" in refusal(state, "move u1 1,2")
    assert "not yours" in refusal(state, "move u2 5,6")


def test_points_are_kept_to_a_hundredth_and_on_the_sheet():
    state = war((BLUE, "Stick Guy", 1, 1))
    assert "off the sheet" in refusal(state, "move u1 -0.01,1")
    assert unit(after(state, "move u1 0,2.346"), "u1")["at"] == [0, 2.35]


@pytest.mark.parametrize("kind", ["mountain", "wall", "water"])
def test_the_route_goes_around_terrain(kind):
    # By the two upper corners it is √2 + 2 + √2 = 4.83, and to 0.25 further on it is 5.01.
    state = war((BLUE, "Stick Guy", 1, 3), terrain=[box(kind, 2, 2, 4, 9)])
    assert kind in refusal(state, "move u1 3,3")
    assert "way around is too long" in refusal(state, "move u1 5.25,3")
    assert unit(after(state, "move u1 5,3"), "u1")["at"] == [5, 3]


def test_a_unit_is_in_the_terrain_that_its_centre_is_in():
    state = war((BLUE, "Stick Guy", 1, 4), terrain=[RIVER])
    assert "that is water" in refusal(state, "move u1 1,5")
    assert unit(after(state, "move u1 1,4.99"), "u1")["at"] == [1, 4.99]


def test_there_is_no_way_between_outlines_that_touch():
    state = war((BLUE, "Stick Guy", 3, 4), terrain=[box("wall", 0, 5, 3, 6), box("mountain", 3, 5, 12, 6)])
    assert "no way" in refusal(state, "move u1 3,7")


def test_a_unit_passes_through_friends_but_goes_around_enemies():
    assert after(war((BLUE, "Stick Guy", 1, 1), (BLUE, "House", 3, 1)), "move u1 6,1")
    state = war((BLUE, "Stick Guy", 1, 1), (RED, "Pakdome", 3, 1))
    assert "way around" in refusal(state, "move u1 6,1")
    assert unit(after(state, "move u1 5.9,1"), "u1")["at"] == [5.9, 1]


@pytest.mark.parametrize(("gap", "is_open"), [(0.24, False), (0.26, True)])
def test_a_gap_narrower_than_the_mover_is_closed(gap, is_open):
    walls = [box("wall", 0, 4, 2.8, 6), box("wall", 3.8, 4, 12, 6)]
    state = war((BLUE, "Stick Guy", 3.4, 3), (RED, "Cannon", 2.9, 5), (RED, "Cannon", 3.4 + gap, 5), terrain=walls)
    if is_open:
        assert unit(after(state, "move u1 3.3,7"), "u1")["at"] == [3.3, 7]
    else:
        assert "closed" in refusal(state, "move u1 3.3,7")


@pytest.mark.parametrize("mover", ["Stick Guy", "Plane"])
def test_no_two_units_end_up_overlapping(mover):
    state = war((BLUE, mover, 1, 1), (BLUE, "Soldier", 3, 1), (BLUE, "House", 3, 3))
    assert "overlap Soldier u2" in refusal(state, "move u1 2.76,1")
    assert "overlap House u3" in refusal(state, "move u1 2.63,3")
    assert unit(after(state, "move u1 2.75,1"), "u1")["at"] == [2.75, 1]


@pytest.mark.parametrize("flier", ["Plane", "Transport Helicopter"])
def test_air_flies_over_everything(flier):
    terrain = [RIVER, box("mountain", 0, 7, 12, 9)]
    state = war((BLUE, flier, 1, 2), (RED, "Pakdome", 1, 4), terrain=terrain)
    assert unit(after(state, "move u1 1,8"), "u1")["at"] == [1, 8]


def test_water_moves_through_land_and_water_but_not_mountains():
    state = war((BLUE, "Scuba Pak", 1, 3), terrain=[RIVER, box("mountain", 2, 5, 3, 6)], armies=PAKS)
    assert "mountain" in refusal(state, "move u1 2.5,5.5")
    assert unit(after(state, "move u1 1,5.5", "end", "end", "move u1 1,9"), "u1")["at"] == [1, 9]


def test_water_only_stays_in_its_own_water():
    state = war((BLUE, "Sail Boat", 1, 5.5), terrain=[RIVER, box("water", 0, 7, 3, 8)])
    assert "Water only" in refusal(state, "move u1 1,6.5")
    assert "no way" in refusal(state, "move u1 1,7.5")
    assert unit(after(state, "move u1 8,5.5"), "u1")["at"] == [8, 5.5]


def test_semi_water_reaches_half_its_move_from_land_and_the_edge_is_no_shore():
    state = war((BLUE, "Hippo", 0.2, 1.5), terrain=[box("water", 0, 2, 12, 10)])
    assert "within 2.5 in of land" in refusal(state, "move u1 0.2,4.51")
    assert unit(after(state, "move u1 0.2,4.5"), "u1")["at"] == [0.2, 4.5]


def test_semi_water_cannot_cross_the_deep_between_two_shallows():
    state = war((BLUE, "Hippo", 1, 4), terrain=[box("water", 0, 2, 12, 7.2)])
    assert "no way" in refusal(state, "move u1 1,5")
    narrower = war((BLUE, "Hippo", 1, 4), terrain=[box("water", 0, 2, 12, 7)])
    assert unit(after(narrower, "move u1 1,8"), "u1")["at"] == [1, 8]


def test_the_distances_are_house_rules():
    sea = [box("water", 0, 2, 12, 10)]
    assert "within 1 in" in refusal(
        war((BLUE, "Hippo", 1, 1), terrain=sea, distances={"semi_water": 0.2}), "move u1 1,4"
    )
    assert after(war((BLUE, "House", 1, 1), points=[1, 0], distances={"next_to": 2}), "build u1 Stick Guy 3.3,1")
