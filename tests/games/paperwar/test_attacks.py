import pytest

import tinkertable as tt
from support.paperwar import BLUE, GREEN, PAKS, RED, RIVER, STICKS, box, damage, points, scenario, unit, war
from support.play import after, refusal
from tinkertable.games.paperwar.game import Paperwar
from tinkertable.games.paperwar.state import PaperwarState


def test_range_is_measured_from_edge_to_edge():
    state = war((BLUE, "Arrow Guy", 1, 1), (RED, "Pakman", 6.25, 1), (RED, "Pakman", 1, 6.26))
    assert refusal(state, "attack u1 u3") == "That is 5.01 in from Arrow Guy u1, and the range is 5 in."
    assert damage(after(state, "attack u1 u2"), "u2") == [None]


def test_damage_adds_up_until_it_reaches_health():
    state = war((BLUE, "Arrow Guy", 1, 1), (RED, "Bunker", 3, 1))
    assert damage(after(state, "attack u1 u2", "end", "end"), "u2") == [2]
    assert damage(after(state, "attack u1 u2"), "u2") == [None]


def test_a_unit_moves_and_then_attacks_but_not_the_other_way():
    state = war((BLUE, "Soldier", 1, 1), (BLUE, "Arrow Guy", 1, 2), (RED, "Pakdome", 4, 1))
    assert damage(after(state, "move u1 3.4,1", "attack u1 u3", "attack u2 u3"), "u3") == [3]
    assert "has acted" in refusal(state, "move u2 1,3")
    assert "has acted" in refusal(state, "attack u2 u3")


def test_an_attack_needs_a_weapon_and_an_enemy():
    state = war((BLUE, "Stick Guy", 1, 1), (BLUE, "Arrow Guy", 2, 1), (RED, "Pakman", 1.3, 1))
    assert "has no attack" in refusal(state, "attack u1 u3")
    assert "your own" in refusal(state, "attack u2 u1")
    assert "not at a point" in refusal(state, "attack u2 1.3,1")


@pytest.mark.parametrize("kind", ["mountain", "wall"])
def test_the_line_may_not_cross_a_mountain_or_wall(kind):
    state = war((BLUE, "Plane", 1, 1), (RED, "Pak Bird", 4, 1), terrain=[box(kind, 2, 0.5, 3, 1.5)])
    assert refusal(state, "attack u1 u2") == f"A {kind} is in the way of Plane u1."


def test_the_line_crosses_water_and_other_units():
    state = war((BLUE, "Arrow Guy", 1, 4), (RED, "Pakdome", 1, 7), (RED, "Pakman", 1, 8), terrain=[RIVER])
    assert damage(after(state, "attack u1 u3"), "u3") == [None]


def test_the_line_may_cross_only_what_the_attacker_or_target_is_flying_over():
    terrain = [box("mountain", 2, 0, 3, 3), box("wall", 4, 0, 4.2, 3)]
    state = war((BLUE, "Plane", 2.5, 1), (RED, "Pak Sniper", 1, 1, 0), (RED, "Cannon", 5, 1), terrain=terrain)
    assert "wall is in the way" in refusal(state, "attack u1 u3")
    assert damage(after(state.clone(), "attack u1 u2"), "u2") == [None]
    assert damage(after(state, "end", "attack u2 u1"), "u1") == [2]


GUNS = [(BLUE, "Harpoon cannon", x, 1) for x in range(1, 6)]


def test_the_fourth_and_each_later_attacker_costs_a_point():
    state = war(*GUNS, (RED, "Skydock", 3, 5), points=[1, 0])
    assert points(after(state, "attack u1 u6", "attack u2 u6", "attack u3 u6")) == 1
    assert points(after(state, "attack u4 u6")) == 0
    assert "each further one costs 1 point" in refusal(state, "attack u5 u6")
    assert damage(after(state, "end", "end", "attack u5 u6"), "u6") == [5]


def test_the_fee_is_a_house_rule():
    state = war(*GUNS, (RED, "Skydock", 3, 5), points=[5, 0], free_attackers=1, attack_fee=2)
    assert points(after(state, "attack u1 u6", "attack u2 u6", "attack u3 u6")) == 1


def test_a_unit_with_two_attacks_counts_once_and_may_split_them():
    state = war(*GUNS[:2], (BLUE, "Warplane", 3, 2), (RED, "Skydock", 3, 5), (RED, "Pakdome", 4, 5))
    after(state, "attack u3 u4", "attack u1 u4", "attack u2 u4")
    assert "begun attacking" in refusal(state, "move u3 3,3")
    assert damage(after(state, "attack u3 u5"), "u4", "u5") == [4, 2]
    assert "has acted" in refusal(state, "attack u3 u5")


def test_activated_needs_a_friendly_character_next_to_it_as_it_fires():
    others = (BLUE, "Bunker", 1.6, 1), (RED, "Pakman", 1, 1.5), (RED, "Pakdome", 5, 1)
    state = war((BLUE, "Cannon", 1, 1), (BLUE, "Pakman", 3, 3), *others, armies=PAKS)
    assert "Activated" in refusal(state, "attack u1 u5")
    assert damage(after(state, "move u2 0.5,0.5", "attack u1 u5"), "u5") == [2]
    assert "Activated" in refusal(after(state, "end", "end", "move u2 3,3"), "attack u1 u5")


def test_activated_needs_company_to_move_too():
    state = war((BLUE, "Soldier", 1, 1), (BLUE, "Stick Guy", 3, 1), **{"units.Soldier.special": "Activated"})
    assert "Activated" in refusal(state, "move u1 1,3")
    assert unit(after(state, "move u2 1.5,1", "move u1 1,3"), "u1")["at"] == [1, 3]


def test_water_attacks_reach_what_is_over_water_or_within_a_quarter_inch():
    targets = (RED, "Pak Bird", 3, 5.5), (RED, "Pakdome", 4, 6.49), (RED, "Pakdome", 5, 6.51)
    state = war((BLUE, "Submarine", 1, 5.5), *targets, terrain=[RIVER])
    assert "touching the shore" in refusal(state, "attack u1 u4")
    assert damage(after(state, "attack u1 u2", "end", "end", "attack u1 u3"), "u2", "u3") == [None, 2]


def test_a_gap_of_exactly_a_quarter_inch_touches_the_shore():
    state = war((BLUE, "Submarine", 1, 5.5), (RED, "Pakdome", 4, 6.5), terrain=[RIVER])
    assert damage(after(state, "attack u1 u2"), "u2") == [2]


def test_a_sacrifice_uses_up_a_friendly_character_next_to_the_attacker():
    friends = (BLUE, "Soldier", 1.5, 1), (BLUE, "Soldier", 4, 1), (BLUE, "Dock", 1, 1.6)
    state = war((BLUE, "Flaming People-launcher", 1, 1), *friends, (RED, "Pakdome", 6, 5))
    assert "using u2" in refusal(state, "attack u1 u5")
    assert "must be a friendly character next to" in refusal(state, "attack u1 u5 using u3")
    assert "must be a friendly character next to" in refusal(state, "attack u1 u5 using u4")
    assert damage(after(state, "attack u1 u5 using u2"), "u2", "u5") == [None, 2]
    assert "needs 1 friendly character" in refusal(after(state, "end", "end"), "attack u1 u5")


def test_a_damage_radius_hits_every_disc_that_it_touches_and_the_nuke_goes_with_it():
    around = (RED, "Skydock", 7.25, 5), (RED, "Skydock", 5, 7.26), (BLUE, "Pakman", 5, 3), (RED, "Pak Bird", 4, 5)
    state = after(war((BLUE, "Supernuke", 1, 1), *around, armies=PAKS), "attack u1 5,5")
    assert damage(state, "u1", "u2", "u3", "u4", "u5") == [None, 5, 0, None, None]


def test_a_blast_is_aimed_along_a_clear_line_and_then_ignores_obstacles():
    state = war((BLUE, "Supernuke", 1, 1), (RED, "Skydock", 6, 1), terrain=[box("wall", 5, 0, 5.2, 3)], armies=PAKS)
    assert "wall is in the way" in refusal(state, "attack u1 6,1")
    assert damage(after(state, "attack u1 4.9,1"), "u2") == [5]


def test_repair_takes_the_workers_value_off_a_building_for_each_point():
    state = war((BLUE, "Pak Medic", 1, 1), (BLUE, "Skydock", 1.5, 1, 5), armies=PAKS, points=[2, 0])
    assert (damage(after(state, "repair u1 u2"), "u2"), points(state)) == ([3], 2)
    assert (damage(after(state, "repair u1 u2", "repair u1 u2"), "u2"), points(state)) == ([0], 0)
    assert "no damage" in refusal(state, "repair u1 u2")


def test_repair_is_for_buildings_and_heal_for_other_characters_next_to_the_worker():
    hurt = (BLUE, "Hippo", 1.5, 1, 1), (BLUE, "House", 1, 1.6, 1), (BLUE, "Hippo", 3, 1, 1), (RED, "Bunker", 0.4, 1, 1)
    state = war((BLUE, "Healing Guy", 1, 1), *hurt, (BLUE, "Stick Guy", 1.5, 0.5))
    assert "cannot be repaired" in refusal(state, "repair u1 u2")
    assert "cannot be healed" in refusal(state, "heal u1 u3")
    assert "must be within 0.5 in" in refusal(state, "heal u1 u4")
    assert "not yours" in refusal(state, "repair u1 u5")
    assert "itself" in refusal(state, "heal u1 u1")
    assert "cannot heal" in refusal(state, "heal u6 u2")
    assert damage(after(state, "heal u1 u2"), "u2") == [0]


def test_repair_is_no_action_but_has_one_target_a_turn_and_cannot_follow_an_action():
    state = war((BLUE, "Stick Guy", 1, 1), (BLUE, "House", 1.5, 1, 3), (BLUE, "House", 1, 1.6, 1), points=[9, 0])
    assert "only one unit" in refusal(after(state, "repair u1 u2"), "repair u1 u3")
    assert "has acted" in refusal(after(state, "move u1 1,0.9", "upgrade u1 Healing Guy"), "repair u1 u2")


def test_the_cost_of_repair_is_a_house_rule():
    state = war((BLUE, "Stick Guy", 1, 1), (BLUE, "House", 1.5, 1, 3), repair_cost=2)
    assert "costs 2 points, and you have 1" in refusal(state, "repair u1 u2")


@pytest.mark.parametrize(("fountain", "helped"), [("Bubble Fountain", "Scuba Pak"), ("Sky Fountain", "Pak Bird")])
def test_a_power_up_adds_to_attack_and_health_and_does_not_stack(fountain, helped):
    units = (BLUE, helped, 1, 1), (BLUE, "Pak Warrior", 2, 1), (RED, helped, 3, 3), (RED, "Skydock", 1.5, 1.3)
    state = war(*units, (BLUE, fountain, 5, 5), (BLUE, fountain, 6, 5), armies=PAKS)
    assert [unit(state, id)["health"] for id in ("u1", "u2", "u3")] == [2, 2, 1]
    assert damage(after(state, "attack u1 u4"), "u4") == [2]


def test_water_includes_water_only_and_semi_water():
    units = (BLUE, "Hippo", 1, 1), (BLUE, "Sharkie", 1, 5.5), (BLUE, "Energy Fountain", 3, 1)
    state = war(*units, terrain=[RIVER], **{"units.Energy Fountain.special": "Water +2"})
    assert [unit(state, id)["health"] for id in ("u1", "u2")] == [4, 4]


def test_a_power_up_gives_no_attack_to_a_unit_that_has_none():
    state = war((BLUE, "Pak Blimp", 1, 1), (BLUE, "Sky Fountain", 3, 3), (RED, "Pakman", 1.3, 1), armies=PAKS)
    assert "has no attack" in refusal(state, "attack u1 u3")


def test_a_unit_that_owes_its_life_to_a_fountain_falls_with_it():
    birds = (RED, "Pak Bird", 8, 1, 1), (RED, "Pak Eagle", 9, 1, 2)
    state = after(war((BLUE, "Arrow Guy", 1, 1), (RED, "Sky Fountain", 3, 1), *birds), "attack u1 u2")
    assert damage(state, "u2", "u3", "u4") == [None, None, 2]


def test_a_player_with_no_building_and_no_builder_is_out_and_the_last_one_wins():
    state = war((BLUE, "Arrow Guy", 1, 1), (RED, "Cannon", 3, 1), (RED, "Pak Eagle", 5, 5), bases=False)
    assert after(state, "attack u1 u2").outcome.winners == (BLUE,)
    assert unit(state, "u3") is None


def test_an_upgraded_builder_or_a_passenger_keeps_a_player_in():
    reds = (RED, "Cannon", 3, 1), (RED, "Pak Sniper", 9, 9), (RED, "Pak Blimp", 9.3, 9)
    state = after(war((BLUE, "Arrow Guy", 1, 1), *reds, bases=False), "end", "load u3 u4", "end", "attack u1 u2")
    assert state.outcome is None


def test_the_others_play_on_when_one_of_three_is_out():
    units = (BLUE, "Arrow Guy", 1, 1), (RED, "Stick Guy", 3, 1), (RED, "Hippo", 5, 5), (GREEN, "House", 9, 9)
    state = after(war(*units, armies=["stick-guy"] * 3, bases=False), "attack u1 u2", "end")
    assert (state.actor, state.is_out(RED), unit(state, "u3")) == (GREEN, True, None)


def test_a_player_who_goes_out_in_their_own_turn_passes_it_on():
    units = (BLUE, "Supernuke", 1, 1), (RED, "Pakman", 9, 1), (GREEN, "Pakman", 9, 9)
    state = after(war(*units, armies=["pakman"] * 3, bases=False), "attack u1 4,4")
    assert (state.actor, points(state, RED)) == (RED, 1)


def test_it_is_a_draw_if_the_last_players_go_out_together():
    state = after(war((BLUE, "Supernuke", 1, 1), (RED, "Pakdome", 9, 9), armies=PAKS, bases=False), "attack u1 9,9")
    assert state.outcome == tt.Outcome((), "the last armies fell together")


@pytest.mark.parametrize(("preset", "turns"), [(None, 40), ("four-players", 80)])
def test_it_is_a_draw_after_twenty_quiet_turns_for_each_player(preset, turns):
    state = after(tt.load("paperwar", preset=preset).new_state(), *["end"] * (turns - 1))
    assert state.outcome is None
    assert after(state, "end").outcome.winners == ()


def test_harm_starts_the_quiet_turns_again():
    state = war((BLUE, "Arrow Guy", 1, 1), (RED, "House", 3, 1), armies=STICKS, draw_after_quiet_turns=3)
    assert after(state, "end", "end", "attack u1 u2", "end", "end", "end").outcome is None
    assert after(state, "end").outcome.winners == ()


def test_a_plain_subclass_can_change_the_rules():
    class DearState(PaperwarState):
        def income(self, seat):
            return super().income(seat) + 10

        def fee(self, unit):
            return 3

        def strength(self, unit, attack):
            return super().strength(unit, attack) + (unit.kind.name == "Arrow Guy")

        def health(self, unit):
            return super().health(unit) + unit.seat

    class Dear(Paperwar):
        state_class = DearState

    state = after(
        Dear(scenario((BLUE, "Arrow Guy", 1, 1), (RED, "Cannon", 3, 1), (RED, "Bunker", 4, 1))).new_state().clone(),
        "attack u1 u3",
    )
    assert (points(state), damage(state, "u3"), unit(state, "u3")["health"]) == (8, [3], 5)
