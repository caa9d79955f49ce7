import pytest

import tinkertable as tt
from support.hexfield import battle, fighters, targets
from support.play import after, names, refusal
from tinkertable.games.families.duel.arena import SLOTS


@pytest.mark.parametrize(
    ("radius", "slots", "starts"), [(1, 7, ["a2", "c2"]), (2, 19, ["a3", "e3"]), (3, 37, ["a4", "g4"])]
)
def test_the_fighters_start_at_opposite_corners_and_seat_0_moves_first(radius, slots, starts):
    game = tt.load("hexfield", {"radius": radius})
    state = game.new_state()
    assert (len(game.cover().spots), fighters(state, "slot"), state.actor) == (slots, starts, 0)


def test_by_default_each_has_275_health_one_dash_and_no_equipment():
    state = tt.load("hexfield").new_state()
    assert [fighters(state, field) for field in ("health", "dashes", "weapon", "items", "specials")] == [
        *([275, 275], [1, 1], [None, None], [{}, {}], [{}, {}])
    ]


def test_a_player_must_step_to_a_neighbouring_slot_or_dash_two_in_a_straight_line():
    state = battle("c3", "e2")
    assert (targets(state, "step"), targets(state, "dash")) == ("b3 b4 c2 c4 d2 d3", "a3 a5 c1 c5 e1 e3")
    assert refusal(state, "pass") == "A fighter must move on every turn."


def test_each_has_one_dash():
    state = after(battle(), "dash c3", "step e2")
    assert refusal(state, "dash a3") == "a3 is two slots away, and you have no dash left."
    assert "dash a3" in names(after(battle(dashes=2), "dash c3", "step e2"))


def test_a_dash_cannot_pass_through_the_opponent():
    assert "cannot pass through" in refusal(battle("b3", "c3"), "dash d3")


@pytest.mark.parametrize(("red", "verb", "damage"), [("d3", "step", 50), ("c3", "dash", 25)])
@pytest.mark.parametrize(("weapon", "bonus"), [("", 0), ("Dagger", 10)])
def test_an_attack_deals_50_by_step_or_25_by_dash_plus_the_weapon_and_takes_the_slot(red, verb, damage, weapon, bonus):
    state = after(battle(red, kit={"weapon": weapon}), f"{verb} e3")
    assert (fighters(state, "health"), fighters(state, "slot")[0]) == ([275, 275 - damage - bonus], "e3")


def test_damage_is_an_option():
    assert fighters(after(battle("d3", damage={"step": 7}), "step e3"), "health")[1] == 268


@pytest.mark.parametrize(("health", "over"), [(49, True), (50, True), (51, False)])
def test_the_battle_is_over_at_0_health_or_below(health, over):
    assert after(battle("d3", health=health), "step e3").outcome == (tt.Outcome((0,), "knock-out") if over else None)


class TestKnockBack:
    def test_the_victim_goes_back_to_where_it_came_from_with_no_action_and_then_takes_its_turn(self):
        state = after(battle("b3"), "step c3", "step d3")
        assert fighters(state, "knock_back")[1] == "e3"
        after(state, "step d3")
        assert (fighters(state, "slot"), state.actor, "step d3" in names(state)) == (["d3", "e3"], 1, True)

    def test_after_a_dash_it_chooses_any_slot_next_to_the_one_it_lost_the_attackers_old_one_included(self):
        state = after(battle(), "step b3", "dash c3", "step c3")
        assert (state.actor, names(state)) == (1, {f"retreat {slot}" for slot in ("b3", "b4", "c2", "c4", "d2", "d3")})
        assert (after(state, "retreat b3").actor, "step c3" in names(state)) == (1, True)

    def test_it_chooses_if_it_has_not_moved_yet(self):
        assert targets(after(battle("d3"), "step e3"), "retreat") == "d3 d4 e2"

    def jabbing(self):
        """Both have a move that hits without moving. Blue has been jabbed back from d3 to e3."""
        jab = [{"name": "Jab", "damage": 5, "condition": "in line", "furthest": 4, "takes_slot": False, "uses": 9}]
        state = battle("b3", kit={"specials": "Jab"}, foe_kit={"specials": "Jab"}, specials=jab)
        return after(state, "step c3", "step d3", "special Jab d3")

    def test_it_chooses_if_the_old_slot_is_not_a_neighbour(self):
        state = after(self.jabbing(), "special Jab c3", "special Jab e3")
        assert targets(state, "retreat") == "d3 d4 e2"

    def test_it_chooses_if_the_old_slot_is_taken(self):
        state = self.jabbing()
        state.mover.slot, state.waiter.slot, state.waiter.came_from = SLOTS["e2"], SLOTS["e3"], SLOTS["e2"]
        assert targets(after(state, "special Jab e3"), "retreat") == "d3 d4"


class TestItems:
    def used(self, item, red="d3", **more):
        return after(battle(red, kit={"items": f"{item}, {item}", "specials": "Javelin"}, **more), f"use {item}")

    def test_one_comes_before_the_move_once_a_turn_at_most_and_is_spent(self):
        state = self.used("Boots")
        assert (state.actor, refusal(state, "use Boots")) == (0, "You may use only one item a turn.")
        assert "use Boots" not in names(after(state, "step c3", "step e2", "use Boots", "step b3", "step e3"))

    def test_boots_give_a_dash(self):
        assert fighters(self.used("Boots"), "dashes") == [2, 1]

    def test_a_snare_takes_a_dash(self):
        assert fighters(self.used("Snare"), "dashes") == [1, 0]

    def test_a_scroll_gives_another_use(self):
        assert fighters(self.used("Scroll"), "specials")[0] == {"Javelin": 3}

    def test_a_whetstone_adds_to_the_next_attack_only(self):
        state = after(self.used("Whetstone"), "step e3", "retreat d3", "step d4", "step d4")
        assert fighters(state, "health")[1] == 275 - 80 - 50

    def test_a_buckler_takes_off_the_next_hit_only(self):
        state = after(self.used("Buckler", "c3"), "step d3", "step d3", "step d2", "step d2")
        assert fighters(state, "health")[0] == 275 - 20 - 50

    @pytest.mark.parametrize(("item", "health"), [("Bandage", 255), ("Potion", 275)])
    def test_healing_stops_at_full_health(self, item, health):
        state = battle("c3", kit={"items": item})
        assert "would do nothing" in refusal(state, f"use {item}")
        assert fighters(after(state, "step d3", "step d3", f"use {item}"), "health")[0] == health


class TestSpecials:
    def test_it_is_the_turns_move_and_one_attack_with_its_own_damage_and_no_weapon_bonus(self):
        state = after(battle("c3", kit={"weapon": "Axe", "specials": "Javelin"}), "special Javelin e3")
        assert (fighters(state, "health")[1], fighters(state, "slot")[0], state.actor) == (245, "c3", 1)

    def test_its_uses_run_out(self):
        state = after(battle("c4", kit={"specials": "Pounce"}), "special Pounce e3", "retreat d3", "step c4")
        assert (fighters(state, "slot")[0], refusal(state, "special Pounce c4")) == (
            "e3",
            "You have used up Pounce in this battle.",
        )

    @pytest.mark.parametrize(
        ("condition", "holds", "fails"),
        [
            ("in line", ("b3", "e3"), ("b4", "e3")),
            ("off line", ("b4", "e3"), ("b3", "e3")),
            ("foe on edge", ("b3", "e3"), ("b3", "d3")),
            ("from centre", ("c3", "e3"), ("b3", "e3")),
        ],
    )
    def test_a_condition_of_place(self, condition, holds, fails):
        rules = {
            "kit": {"specials": "Zap"},
            "specials": [{"name": "Zap", "damage": 9, "condition": condition, "furthest": 4}],
        }
        assert names(battle(*holds, **rules), "special")
        assert "works only if" in refusal(battle(*fails, **rules), f"special Zap {fails[1]}")

    def test_it_needs_its_range(self):
        assert "2 to 3 slots away" in refusal(battle(kit={"specials": "Javelin"}), "special Javelin e3")

    def test_just_hit_holds_for_one_turn(self):
        state = after(battle("c3", kit={"specials": "Riposte"}), "step d3", "step d3")
        assert "special Riposte d3" in names(state)
        assert not names(after(state, "step c4", "step d4"), "special")

    @pytest.mark.parametrize(("health", "holds"), [(100, True), (101, False)])
    def test_wounded_is_half_health_or_less(self, health, holds):
        state = after(battle("c3", kit={"specials": "Last Stand"}, health=health), "step d3", "step d3")
        assert bool(names(state, "special")) == holds


def test_the_armed_preset_gives_both_the_same():
    state = tt.load("hexfield", preset="armed").new_state()
    for field in ("weapon", "items", "specials"):
        red, blue = fighters(state, field)
        assert red
        assert red == blue


def test_equipment_must_be_in_its_table():
    with pytest.raises(tt.InvalidOption, match=r"names “Dager”, which is not in its table. Did you mean “Dagger”"):
        battle(kit={"weapon": "Dager"})


def test_gear_names_stay_text_on_the_rules_page():
    page = tt.load("hexfield", {"weapons": [{"name": "[a|b](//x) <i>", "bonus": 1}]}).rules_text()
    assert r"\[a\|b\](//x) \<i\>" in page


class TestShrinking:
    def test_a_ring_closes_and_whoever_is_on_it_must_come_in(self):
        state = after(battle(shrink_every=2), "step a4", "step e2")
        assert (len(state.view(None)["closed"]), targets(state, "step")) == (12, "b3 b4")
        assert "is closed" in refusal(state, "step a5")

    def test_it_stops_at_three_slots_that_all_touch(self):
        state = after(battle(shrink_every=1), "step b3", "step d3", "step c2", "step d2")
        assert (len(state.view(None)["closed"]), targets(state, "step"), targets(state, "dash")) == (16, "c3 d2", "")

    def test_a_victim_whose_old_slot_has_closed_chooses_an_open_one(self):
        state = after(battle("b3", shrink_every=2), "step c3", "step d3", "step d3")
        assert targets(state, "retreat") == "c3 c4 d2"


def test_rolled_damage_runs_from_half_to_one_and_a_half():
    state = after(battle("d3", rolled_damage=True), "step e3")
    assert state.actor == tt.CHANCE
    dealt = [275 - fighters(after(state.clone(), f"roll {face}"), "health")[1] for face in range(1, 7)]
    assert dealt == [25, 35, 45, 55, 65, 75]


def test_quiet_turns_draw_by_house_rule_and_a_hit_resets_them():
    assert after(battle(draw_after_quiet_turns=2), "step b3", "step e2").outcome.winners == ()
    assert after(battle("c3", draw_after_quiet_turns=2), "step d3", "step d3", "step c2").outcome is None


def test_the_preview_gives_each_attacks_damage_and_knock_back():
    state = after(battle("b3", kit={"weapon": "Dagger"}), "step c3", "step d3")
    assert state.game.gestures(state, state.parse("step d3"))[0].hint == "Blue takes 60 and is knocked back to e3."
