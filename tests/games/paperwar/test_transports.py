from support.paperwar import BLUE, PAKS, RED, RIVER, box, damage, points, unit, war
from support.play import after, refusal


def ferry(*more, **options):
    return war((BLUE, "Sail Boat", 1, 5.2), (BLUE, "Spear Guy", 1, 4.8), *more, terrain=[RIVER], **options)


def test_a_transport_carries_a_passenger_over_water():
    state = after(ferry(), "load u2 u1", "move u1 4,5.9")
    assert (unit(state, "u2")["carrier"], unit(state, "u2")["at"]) == ("u1", [4, 5.9])
    assert "within 0.5 in" in refusal(state, "unload u2 4,6.7")
    assert "that is water" in refusal(state, "unload u2 4.4,5.9")
    assert (unit(after(state, "unload u2 4,6.3"), "u2")["carrier"], unit(state, "u2")["at"]) == (None, [4, 6.3])


def test_a_passenger_boards_a_friend_next_to_it_and_only_before_it_acts():
    state = ferry((BLUE, "Soldier", 3, 4), (RED, "Bunker", 3.5, 4), points=[5, 0])
    assert "must be within" in refusal(state, "load u3 u1")
    assert "not yours" in refusal(state, "load u3 u4")
    assert "has acted" in refusal(after(state, "upgrade u2 Arrow Guy"), "load u2 u1")
    assert unit(after(state, "move u3 1.4,4.9", "load u3 u1"), "u3")["carrier"] == "u1"


def test_size_fills_a_transport():
    state = ferry((BLUE, "Hippo", 1.4, 5.2), *((BLUE, "Soldier", x, 4.9) for x in (0.5, 0.75, 1.3)))
    assert "has size 2, and Sail Boat u1 has room for 1" in refusal(after(state, "load u2 u1"), "load u3 u1")
    assert "room for 0" in refusal(after(state, "load u4 u1", "load u5 u1"), "load u6 u1")


def test_air_units_buildings_and_loaded_transports_cannot_board():
    others = (
        (BLUE, "Pak Bird", 1.3, 1),
        (BLUE, "Cannon", 1, 1.5),
        (BLUE, "Amphibious Bus", 0.6, 1),
        (BLUE, "Pakman", 0.6, 0.6),
    )
    state = war((BLUE, "Pak Blimp", 1, 1), *others, armies=PAKS)
    assert "Air unit" in refusal(state, "load u2 u1")
    assert "a building" in refusal(state, "load u3 u1")
    assert "passengers of its own" in refusal(after(state.clone(), "load u5 u4"), "load u4 u1")
    assert "is inside u1" in refusal(after(state, "load u4 u1"), "load u5 u4")


def test_a_passenger_provides_income_and_does_nothing_else():
    state = after(ferry((RED, "Pak Archer", 1.3, 4.9)), "load u2 u1", "end")
    assert "is inside u1" in refusal(state, "attack u3 u2")
    assert points(after(state, "end")) == 2
    for action in ("move u2 2,2", "attack u2 u3", "upgrade u2 Arrow Guy", "build u2 Energy Fountain"):
        assert "is a passenger" in refusal(state, action)


def test_a_passenger_neither_activates_nor_blocks():
    units = (BLUE, "Bunker", 1, 1), (BLUE, "Pakman", 1.4, 1), (BLUE, "Cannon", 1, 1.6), (RED, "Pakdome", 5, 1)
    state = after(war(*units, (BLUE, "Pakman", 4, 4), armies=PAKS), "load u2 u1")
    assert "Activated" in refusal(state, "attack u3 u4")
    assert unit(after(state, "move u5 1.4,1"), "u5")["at"] == [1.4, 1]


def test_passengers_die_with_their_transport():
    state = after(ferry((RED, "Pak Sniper", 4, 4)), "load u2 u1", "end", "attack u3 u1")
    assert damage(state, "u1", "u2") == [None, None]


def test_an_unloaded_unit_may_move_and_attack_but_take_no_other_action_nor_board_again():
    state = after(ferry((RED, "Pakdome", 3, 8), points=[9, 0]), "load u2 u1", "move u1 1,5.9", "unload u2 1,6.2")
    assert "only action may be an attack" in refusal(state, "build u2 House")
    assert "only action may be an attack" in refusal(state, "upgrade u2 Arrow Guy")
    assert "cannot board again" in refusal(state, "load u2 u1")
    assert damage(after(state, "move u2 2.5,8", "attack u2 u3"), "u3") == [1]


def test_a_unit_that_moved_before_it_boarded_does_not_move_again():
    state = after(ferry(), "move u2 1.2,4.9", "load u2 u1", "move u1 1,5.9", "unload u2 1,6.2")
    assert "already moved" in refusal(state, "move u2 1,8")


def test_a_transport_that_has_acted_cannot_unload():
    state = war((BLUE, "People-launcher", 1, 1), (BLUE, "Soldier", 1.5, 1), points=[2, 0])
    assert "has acted" in refusal(after(state, "load u2 u1", "upgrade u1 Super People-launcher"), "unload u2 3,3")


def test_a_launcher_throws_anywhere_in_its_range_over_any_obstacle():
    terrain = [RIVER, box("mountain", 0, 7, 12, 8)]
    state = after(war((BLUE, "People-launcher", 1, 1), (BLUE, "Soldier", 1.5, 1), terrain=terrain), "load u2 u1")
    assert "the range is 8 in" in refusal(state, "unload u2 1,9.38")
    assert "mountain" in refusal(state, "unload u2 1,7.5")
    assert unit(after(state, "unload u2 1,9.37"), "u2")["at"] == [1, 9.37]


def test_a_launcher_throws_one_load_a_turn_and_a_second_passenger_lands_next_to_the_first():
    riders = (BLUE, "Stick Guy", 1.5, 1), (BLUE, "Stick Guy", 1, 1.5), (BLUE, "Stick Guy", 0.5, 1)
    state = after(war((BLUE, "Super People-launcher", 1, 1), *riders), "load u2 u1", "load u3 u1", "unload u2 6,6")
    assert "must land next to 6,6" in refusal(state, "unload u3 6.76,6")
    assert "has thrown its load" in refusal(after(state, "unload u3 6.75,6", "load u4 u1"), "unload u4 6,6.3")
    assert unit(after(state, "end", "end", "unload u4 2,8"), "u4")["at"] == [2, 8]
