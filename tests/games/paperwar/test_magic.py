from collections import Counter

import tinkertable as tt
from support.paperwar import BLUE, PAKS, RED, box, damage, points, unit, war
from support.play import after, refusal

WALL = box("wall", 2, 0, 2.2, 9)


def duel(colour, *more, **options):
    return war(
        (BLUE, f"{colour} Wiz", 1, 1), (RED, "Skydock", 4, 1), *more, armies=PAKS, **{"points": [9, 9]} | options
    )


def test_each_colour_has_three_spells_and_a_wizard_casts_only_its_own():
    assert Counter(spell.colour for spell in tt.load("paperwar").options.spells) == {"red": 3, "blu": 3, "yelo": 3}
    assert refusal(duel("Blu"), "cast u1 Spark u2") == "Spark is Red magic, which Blu Wiz u1 lacks."


def test_a_wizard_casts_up_to_three_spells_a_turn_and_pays_for_each():
    state = after(duel("Red"), *["cast u1 Spark u2"] * 3)
    assert (damage(state, "u2"), points(state)) == ([3], 6)
    assert "has acted" in refusal(state, "cast u1 Spark u2")
    assert "has acted" in refusal(state, "move u1 1,2")
    assert "costs 1 point" in refusal(duel("Red", points=[0, 0]), "cast u1 Spark u2")
    assert "has acted" in refusal(after(duel("Red", spells_per_turn=1), "cast u1 Spark u2"), "cast u1 Spark u2")


def test_between_spells_it_may_move_whatever_distance_it_has_left():
    state = after(duel("Red"), "move u1 1,3")
    assert "already moved" in refusal(state, "move u1 1,2")
    after(state, "cast u1 Spark u2", "move u1 1,1", "cast u1 Spark u2")
    assert "can move 1 in" in refusal(state, "move u1 1,2.01")
    assert damage(after(state, "move u1 1,2", "cast u1 Spark u2"), "u2") == [3]


def test_casting_is_its_action_and_no_fee_is_due():
    state = after(duel("Red", free_attackers=0), "cast u1 Spark u2")
    assert points(state) == 8
    assert "begun casting" in refusal(state, "upgrade u1 Pak Titan")


def test_spark_needs_a_clear_line_and_lightning_does_not():
    assert "wall is in the way" in refusal(duel("Red", terrain=[WALL]), "cast u1 Spark u2")
    assert damage(after(duel("Yelo", terrain=[WALL]), "cast u1 Lightning u2"), "u2") == [2]


def test_melt_is_strong_and_short():
    state = duel("Red")
    assert "the range is 1 in" in refusal(state, "cast u1 Melt u2")
    assert damage(after(state, "move u1 3,1", "cast u1 Melt u2"), "u2") == [3]


def test_a_fireball_hits_friend_and_foe():
    state = after(duel("Red", (BLUE, "Pakman", 3.2, 1), (RED, "Pakman", 3.5, 2)), "cast u1 Fireball 3.5,1")
    assert damage(state, "u2", "u3", "u4") == [2, None, 0]


def test_mend_heals_a_friend():
    state = duel("Blu", (BLUE, "Pakdome", 1, 3, 3))
    assert "not yours" in refusal(state, "cast u1 Mend u2")
    assert damage(after(state, "cast u1 Mend u3"), "u3") == [1]


def test_freeze_takes_an_enemys_next_turn():
    state = after(duel("Blu"), "cast u1 Freeze u2", "end")
    assert "frozen" in refusal(state, "build u2 Pak Bird")
    assert unit(after(state, "end", "end", "build u2 Pak Bird"), "u5")


def test_a_bubble_stops_damage_until_the_casters_next_turn():
    state = after(duel("Blu", (RED, "Pak Titan", 3, 3)), "cast u1 Bubble u1", "end")
    assert damage(after(state.clone(), "attack u3 u1"), "u1") == [1]
    assert damage(after(state, "end", "end", "attack u3 u1"), "u1") == [None]


def test_blink_jumps_over_obstacles_and_uses_none_of_the_move():
    state = after(duel("Yelo", terrain=[WALL]), "cast u1 Blink 4,3", "move u1 9,3")
    assert unit(state, "u1")["at"] == [9, 3]


def test_tailwind_lets_a_friend_move_again():
    state = duel("Yelo", (BLUE, "Pakman", 1, 8))
    after(state, "move u3 1,3", "cast u1 Tailwind u3", "move u3 7,3")
    assert unit(state, "u3")["at"] == [7, 3]


def test_spells_are_data():
    state = duel("Red", spells="Name,Colour,Cost,Effect,Amount,Range\nBig Zap,Red,4,bolt,5,9")
    assert (damage(after(state, "cast u1 big zap u2"), "u2"), points(state)) == ([5], 5)
    assert "no spell called" in refusal(state, "cast u1 Spark u2")
