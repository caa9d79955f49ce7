from collections import Counter

import pytest

import tinkertable as tt
from support.paperwar import BLUE, PAKS, RED, RIVER, STICKS, damage, points, unit, war
from support.play import after, names, refusal

RICH = [50, 50]


def test_each_army_starts_with_its_building_and_two_characters():
    view = tt.load("paperwar").new_state().view(None)
    assert [(one["id"], one["seat"], one["type"]) for one in view["units"]] == [
        ("u1", 0, "House"),
        ("u2", 0, "Stick Guy"),
        ("u3", 0, "Stick Guy"),
        ("u4", 1, "Pakdome"),
        ("u5", 1, "Pakman"),
        ("u6", 1, "Pakman"),
    ]
    assert len(tt.load("paperwar", {"starting_characters": 5}).new_state().view(None)["units"]) == 12


def test_income_comes_first_and_unspent_points_are_kept():
    state = tt.load("paperwar").new_state()
    assert state.view(None)["points"] == [2, 0]
    assert after(state, "end").view(None)["points"] == [2, 2]
    assert after(state, "end").view(None)["points"] == [4, 2]


def test_provides_adds_up():
    assert points(war((BLUE, "Energy Fountain", 1, 1), (BLUE, "Bonus fountain", 2, 1), (BLUE, "Arrow Guy", 3, 1))) == 8


def test_a_new_unit_stands_next_to_its_builder_and_is_paid_for():
    state = war((BLUE, "House", 1, 1), points=[3, 0])
    assert "within 0.5 in" in refusal(state, "build u1 Hippo 1.88,1")
    assert "overlap" in refusal(state, "build u1 Hippo 1.37,1")
    assert unit(after(state, "build u1 Hippo 1.87,1"), "u4")["type"] == "Hippo"
    assert refusal(state, "build u1 Hippo 1,1.5") == "Hippo costs 2 points, and you have 1."


def test_a_unit_just_built_or_upgraded_has_acted():
    state = after(war((BLUE, "House", 1, 1), (BLUE, "Stick Guy", 5, 5), points=RICH), "build u1 Stick Guy")
    assert "has acted" in refusal(state, "move u5 3,3")
    assert "has acted" in refusal(after(state, "upgrade u2 Spear Guy"), "upgrade u2 Arrow Guy")


def test_building_is_a_characters_action_and_it_may_move_first():
    state = after(
        war((BLUE, "Stick Guy", 1, 1), (BLUE, "Stick Guy", 5, 1), points=RICH), "move u1 1,3", "build u1 Dock"
    )
    assert "has acted" in refusal(state, "build u1 Dock")
    assert "has acted" in refusal(after(state, "build u2 Dock"), "move u2 5,3")


def test_a_building_builds_as_often_as_points_allow():
    state = after(war((BLUE, "House", 3, 3), points=[6, 0]), *["build u1 Soldier"] * 6)
    assert "you have 0" in refusal(state, "build u1 Soldier")


def test_a_building_that_has_built_still_has_its_action():
    state = war((BLUE, "Battle Dock", 1, 4.7), (RED, "Pakdome", 4, 4), terrain=[RIVER], points=RICH)
    assert damage(after(state, "build u1 Sharkie", "attack u1 u2"), "u2") == [1]
    assert "has acted" in refusal(state, "build u1 Sharkie")


def test_builds_per_building_limits_each_turn():
    state = after(war((BLUE, "House", 3, 3), points=RICH, builds_per_building=2), *["build u1 Soldier"] * 2)
    assert "which is the limit" in refusal(state, "build u1 Soldier")
    assert unit(after(state, "end", "end", "build u1 Soldier"), "u6")


def test_a_new_unit_stands_on_its_own_terrain_and_a_building_on_land():
    state = war((BLUE, "Dock", 1, 4.7), (BLUE, "Stick Guy", 5, 4.9), (BLUE, "Dock", 1, 1), terrain=[RIVER], points=RICH)
    assert "Water only" in refusal(state, "build u1 Sail Boat 1,4.2")
    assert "that is water" in refusal(state, "build u2 Dock 5,5.4")
    assert refusal(state, "build u3 Sail Boat") == "There is no open water next to Dock u3."
    assert unit(after(state, "build u1 Sail Boat 1,5.2"), "u6")["type"] == "Sail Boat"


def test_a_builders_upgrades_build_what_it_can():
    state = war((BLUE, "Arrow Guy", 1, 1), (BLUE, "Soldier", 5, 1), points=RICH)
    assert refusal(state, "build u2 House") == "Soldier u2 cannot build House: Stick Guy builds it."
    assert unit(after(state, "build u1 House"), "u5")["type"] == "House"


def test_only_the_unit_that_is_named_upgrades():
    state = war((BLUE, "Stick Guy", 1, 1), (BLUE, "Spear Guy", 2, 1), points=RICH)
    assert "upgrades only to Spear Guy or Healing Guy" in refusal(state, "upgrade u1 Arrow Guy")
    assert "upgrades only to" in refusal(state, "upgrade u2 Healing Guy")


@pytest.mark.parametrize("source", ["Healing Guy", "Spear Guy"])
def test_an_upgrade_may_have_either_of_two_sources(source):
    state = after(war((BLUE, source, 1, 1), points=RICH), "upgrade u1 Healing Spear Guy")
    assert unit(state, "u1")["type"] == "Healing Spear Guy"


def test_an_upgrade_keeps_its_id_and_damage():
    state = after(war((BLUE, "Hippo", 1, 1, 1), points=[2, 0]), "upgrade u1 Super Hippo")
    assert (unit(state, "u1")["type"], damage(state, "u1"), points(state)) == ("Super Hippo", [1], 0)


def test_an_upgrade_is_refused_where_the_new_unit_could_not_stand():
    state = war((BLUE, "Hippo", 1, 5.5), terrain=[RIVER], points=RICH)
    assert "that is water" in refusal(state, "upgrade u1 Armed Hippo")


WIZARDS = (BLUE, "Red Wiz", 1, 1), (BLUE, "Blu Wiz", 1.5, 1), (BLUE, "Yelo Wiz", 2, 1)


@pytest.mark.parametrize("wizard", ["u1", "u2", "u3"])
def test_any_one_wizard_upgrades_to_a_titan(wizard):
    state = after(war(*WIZARDS, armies=PAKS, points=RICH), f"upgrade {wizard} Pak Titan")
    assert (unit(state, wizard)["type"], damage(state, "u1", "u2", "u3")) == ("Pak Titan", [0, 0, 0])


def test_a_titan_may_need_all_three_side_by_side():
    state = war(*WIZARDS, armies=PAKS, points=RICH, titan_needs_all_three=True)
    assert "side by side" in refusal(after(state.clone(), "move u3 4,1"), "upgrade u1 Pak Titan")
    assert damage(after(state, "upgrade u1 Pak Titan"), "u1", "u2", "u3") == [0, None, None]


def test_that_house_rule_leaves_either_or_upgrades_alone():
    assert after(
        war((BLUE, "Spear Guy", 1, 1), points=RICH, titan_needs_all_three=True), "upgrade u1 Healing Spear Guy"
    )


def test_one_figure_can_be_changed_by_name():
    changes = {"units.Hippo.cost": 7, "units.hippo.Special": "Air", "units.Pakman.move": "1/2"}
    state = war((BLUE, "House", 1, 4.5), (RED, "Pakman", 5, 1), terrain=[RIVER], points=[7, 0], **changes)
    assert points(after(state, "build u1 Hippo 1,5.3")) == 0
    assert "can move 0.5 in" in refusal(after(state, "end"), "move u2 6,1")


def test_the_list_of_actions_is_bounded_and_always_holds_end():
    crowd = [(seat, "Arrow Guy", 0.5 + n % 20 / 2, 1 + 6 * seat + n // 20 / 2) for seat in (0, 1) for n in range(160)]
    listed = names(war(*crowd, armies=STICKS))
    assert "end" in listed
    assert 10 < len(listed) <= 150


def test_every_one_of_the_57_units_is_built_by_legal_play():
    """From the usual start, on the river. Each turn makes what is new, or a second of something that upgrades."""
    state, seen = tt.load("paperwar", {"map": "river", "draw_after_quiet_turns": 0}).new_state(), set()
    rows = [[row.name for row in army.units] for army in state.game.options.armies]
    sources = {row.name: row.build for army in state.game.options.armies for row in army.units}
    shores = ["1,5.95", "3,6.2", "6,7", "7.5,7"], ["7.5,5", "5.5,4.8", "2.5,4", "1,3.95"]

    def tried(*actions):
        twin = state.clone()
        try:
            after(twin, *actions)
        except tt.IllegalAction:
            return False
        return after(state, *actions)

    for turn in range(200):
        seat = state.actor
        for kind in rows[seat]:
            own = [one for one in state.view(None)["units"] if one["seat"] == seat]
            count = Counter(one["type"] for one in own)[kind]
            leads_on = any(
                kind in sources[other] and other not in seen for other in rows[seat] if sources[other][0] == "U"
            )
            if kind in seen and count >= (6 if kind == rows[seat][0] else leads_on):
                continue
            for maker in (one["id"] for one in own):
                walks = shores[seat] if kind in ("Dock", "Aquarium") else [f"{1 + turn % 7},{8.7 - 6.4 * seat}"]
                builds = [(f"move {maker} {to}", f"build {maker} {kind}") for to in walks]
                builds += [] if kind in ("Dock", "Aquarium") else [(f"build {maker} {kind}",)]
                if tried(f"upgrade {maker} {kind}") or any(tried(*build) for build in builds):
                    seen.add(kind)
                    break
        if len(seen) == 57:
            break
        state.play("end")
    assert seen == {*rows[0], *rows[1]}
    assert len(seen) == 57
