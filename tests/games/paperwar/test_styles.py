"""What a weight makes a bot do. Each test sets it against the same position without that weight."""

import math
import random

import pytest

import tinkertable as tt
from support.paperwar import BLUE, GOBLINS, PAKS, RED, STICKS, box, unit, war
from tinkertable.engine.rng import Rng


def planner(game, **changed):
    return game.weights.strategy({side: own | changed for side, own in game.weights.starts.items()}).planner


def turn(state, **changed):
    """The state after one whole turn."""
    state, plan, seat, rng = state.clone(), planner(state.game, **changed), state.actor, Rng(1)
    while state.actor == seat:
        state.play(state.action_name(plan.plan(state, 0, rng)))
    return state


def place(state, id):
    return unit(state, f"u{id}")["at"]


def apart(state, one, other):
    return math.dist(place(state, one), place(state, other))


def test_gathering_keeps_a_small_force_at_home_until_it_is_large_enough():
    enemies = [(RED, "Soldier", x, 11) for x in (1, 2)]
    alone = war((BLUE, "Soldier", 1, 1), *enemies, armies=STICKS)
    assert apart(turn(alone, gathering=0), 1, 2) < 5 < 9 < apart(turn(alone, gathering=140), 1, 2)
    many = war((BLUE, "Soldier", 1, 1), *enemies, *[(BLUE, "Soldier", x, 1) for x in range(2, 8)], armies=STICKS)
    assert apart(turn(many, gathering=140), 1, 2) < 5


def test_retreat_takes_a_worker_out_of_an_enemys_reach():
    state = war((BLUE, "Stick Guy", 4, 6), (RED, "Soldier", 4, 1), armies=STICKS)
    assert apart(turn(state, retreat=0), 1, 2) == 5 < 6.5 < apart(turn(state, retreat=100), 1, 2)


def test_spreading_parts_a_crowd_that_one_blast_would_destroy():
    def worst_blast(state):
        places = [place(state, id) for id in range(1, 10)]
        return max(sum(math.dist(centre, other) <= 2 for other in places) for centre in places)

    crowd = [(BLUE, "Pakman", 5 + x / 2, 5 + y / 2) for x in range(3) for y in range(3)]
    state = war(*crowd, (RED, "Supernuke", 1, 1), armies=PAKS)
    assert worst_blast(turn(state, spreading=500)) <= 4 < worst_blast(turn(state, spreading=0)) == 9


def test_defending_sends_soldiers_after_the_raider_at_home_and_not_the_nearest_enemy():
    units = (BLUE, "House", 1, 11), (BLUE, "Soldier", 8, 1), (RED, "Soldier", 2, 11), (RED, "Energy Fountain", 11, 9)
    state = war(*units, armies=STICKS)
    usual, defending = turn(state, targets=0), turn(state, targets=3)
    assert apart(defending, 2, 3) < 6 < apart(usual, 2, 3)


def test_flanking_lands_beside_a_shore_that_is_held():
    guards = [(RED, "Gob", 5 + x / 3, 2.8) for x in range(7)]
    sea = [box("water", 0, 3, 12, 9)]
    units = (BLUE, "Raft", 6, 8.7), (BLUE, "Brute", 6, 9.2), *guards, (BLUE, "Burrow", 1, 11), (RED, "Burrow", 6, 1)
    state = war(*units, terrain=sea, armies=[GOBLINS] * 2, bases=False)
    direct, flanking = (place(turn(state, flanking=value), 1) for value in (0, 100))
    assert abs(direct[0] - 6) < 1 < abs(flanking[0] - 6)


def test_an_appetite_decides_what_is_built():
    state = tt.load("paperwar", {"late_start_points": 8}).new_state()
    state.play("end")

    def built(**changed):
        return {one["type"] for one in turn(state, **changed).view(None)["units"]}

    assert "Cannon" in built(**{"building Cannon": 1000}) - built(**{"building Cannon": 0})


def test_a_rich_army_builds_what_it_shuns_only_when_it_shuns_every_fighter():
    state = war((BLUE, "Pakman", 5, 5), (RED, "Pakman", 5, 9), armies=PAKS, points=(30, 0))
    kinds = [one.name for one in state.game.options.fielded[0].units]

    def built(*wanted):
        after = turn(state, **{f"building {kind}": 0 for kind in kinds if kind not in wanted})
        return {one["type"] for one in after.view(None)["units"]} - {"Pakman", "Pakdome"}

    assert built("Red Wiz") == {"Red Wiz"}
    assert built()


def test_a_price_that_nobody_paid_does_not_draw_fire():
    units = (BLUE, "Arrow Guy", 5, 5), (RED, "Pakdome", 5, 3), (RED, "Pak Archer", 5, 7)
    assert unit(turn(war(*units, **{"units.Pakdome.cost": 90})), "u3") is None


def test_an_army_has_a_style_for_each_seat():
    state = war((BLUE, "Pakman", 5, 5), (RED, "Pakman", 5, 9), armies=PAKS, points=(2, 2))
    likes = {"Pakman going first": "building Cannon", "Pakman going second": "building Pak Archer"}
    values = {side: own | {likes[side]: 1000} for side, own in state.game.weights.starts.items()}
    plan, names = state.game.weights.strategy(values).planner, {BLUE: "", RED: ""}
    for seat in names:
        while state.actor == seat:
            names[seat] += state.action_name(action := plan.plan(state, 0, Rng(1)))
            state.apply(action)
    assert ["Cannon" in names[seat] for seat in names] == [True, False]


@pytest.mark.parametrize("sheet", ["open-field", "islands", "river"])
def test_whatever_its_weights_a_bots_choice_is_listed(sheet):
    game, dice, decisions = tt.load("paperwar", {"map": sheet}, "balanced"), random.Random(sheet), 0
    while decisions < 1500:
        values = {side: {one.name: dice.choice(one.steps) for one in own} for side, own in game.weights.sides.items()}
        state, plan, last = game.new_state(), game.weights.strategy(values).planner, decisions + 300
        while state.outcome is None and decisions < last:
            action, decisions = plan.plan(state, 20, Rng(decisions)), decisions + 1
            assert action in state.legal_actions(), state.action_name(action)
            state.apply(action)


def test_beginner_fires_no_supernuke():
    state = war((BLUE, "Supernuke", 1, 1), *[(RED, "Pakman", 5 + x / 2, 5) for x in range(4)], armies=PAKS)
    assert {state.action_name(tt.bot("beginner", seed).choose(state)) for seed in range(12)} == {"end"}
    assert unit(turn(state), "u2") is None
