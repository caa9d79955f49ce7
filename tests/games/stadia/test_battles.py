import itertools

import pytest

import tinkertable as tt
from support.play import after, names
from support.stadia import ROSTER, at, placed, team, with_stats
from tinkertable.games.stadia import events

ONE_OF = {row["element"]: row["name"] for row in ROSTER if row["name"] not in ("Spyro", "Voodood")}
WHEEL = ["magic", "undead", "earth", "wind", "tech", "magic", "water", "fire", "life", "water"]
BEATS = set(itertools.pairwise(WHEEL)) - {("magic", "water")}


def duel(attacker="Bash", defender="Zap", **options):
    """Any element can make the attack from d4 to d6."""
    options["moves"] = dict.fromkeys(ONE_OF, "2 straight")
    return placed(f"d4 {attacker}, a1 Spyro", f"d6 {defender}, h8 Voodood", **options)


def told(state, *actions):
    history = tt.History(state.game, state.position())
    for name in actions:
        history.play(name)
    return history


def totals(state, face):
    return [
        event.amount for event in told(state, "d4d6", f"roll {face}").steps[-1].events if event.kind == events.TOTAL
    ]


def test_landing_on_an_enemy_starts_a_battle_that_the_die_decides():
    state = after(duel(), "d4d6")
    assert (state.actor, len(names(state, "roll"))) == (tt.CHANCE, 6)


@pytest.mark.parametrize(
    ("table", "sums"), [("standard", [1, 2, 4, 8, 1 + 2, 4 + 8]), ("pairs", [1 + 2, 1 + 4, 1 + 8, 2 + 4, 2 + 8, 4 + 8])]
)
def test_each_face_picks_its_stats_and_two_are_added(table, sums):
    state = duel(battle_table=table, roster=with_stats(Bash=(1, 2, 4, 8)))
    assert [totals(state, face)[0] for face in range(1, 7)] == sums


def test_the_loser_is_removed_and_the_winner_holds_the_square():
    won, lost = (after(duel(), "d4d6", roll) for roll in ("roll 1", "roll 3"))
    assert (at(won, "d4", "d6"), team(won, 1)["dead"], won.actor) == ([None, "Bash"], ["Zap"], 1)
    assert (at(lost, "d4", "d6"), team(lost, 0)["dead"], lost.actor) == ([None, "Zap"], ["Bash"], 1)


@pytest.mark.parametrize(("one", "other"), list(itertools.combinations(ONE_OF, 2)))
def test_an_elements_advantage_adds_10_for_each_stat_to_attacker_or_defender(one, other):
    state = duel(ONE_OF[one], ONE_OF[other], roster=with_stats(**dict.fromkeys(ONE_OF.values(), (0, 0, 0, 0))))
    bonuses = [10 * ((one, other) in BEATS), 10 * ((other, one) in BEATS)]
    assert (totals(state, 1), totals(state, 5)) == (bonuses, [2 * bonus for bonus in bonuses])


def test_the_wheel_and_its_bonus_are_options():
    assert totals(duel(beats={"earth": "water"}, bonus={"element": 7}), 5) == [85 + 90 + 14, 30 + 70]


LEVEL_ON_ATTACK = with_stats(Bash=(30, 90, 30, 20))


def test_a_tie_is_rolled_again():
    state = after(duel(roster=LEVEL_ON_ATTACK), "d4d6", "roll 1")
    assert state.actor == tt.CHANCE
    assert at(after(state, "roll 2"), "d6") == ["Bash"]


@pytest.mark.parametrize(("tie", "winner"), [("attacker", "Bash"), ("defender", "Zap")])
def test_a_tie_can_go_to_either_side_instead(tie, winner):
    assert at(after(duel(roster=LEVEL_ON_ATTACK, tie=tie), "d4d6", "roll 1"), "d4", "d6") == [None, winner]


def test_if_every_face_would_tie_the_attacker_goes_back_and_the_turn_ends():
    state = after(duel(roster=with_stats(Bash=(30, 70, 65, 65))), "d4d6", "roll 4")
    assert (at(state, "d4", "d6"), state.actor) == (["Bash", "Zap"], 1)


def test_killing_one_of_two_magic_figures_is_not_enough_and_killing_both_wins():
    state = after(placed("d4 Bash, a1 Spyro", "d6 Voodood, d8 Double Trouble"), "d4d6", "roll 1")
    assert state.outcome is None
    assert after(state, "d8d7", "a1a2", "d7d6", "roll 2").outcome == tt.Outcome((0,), "all Magic figures killed")


def test_the_log_and_the_panel_show_the_die_the_stats_and_each_bonus():
    history = told(duel("Zap", "Eruptor"), "d4d6", "roll 5")
    assert history.log() == [
        "Sun's Zap attacks Eruptor on d6. Water has the advantage over Fire.",
        "The die shows 5: Attack and Defense. Zap has 120 and Eruptor has 165. Zap is killed.",
    ]
    panel = history.game.animation.panel(history.steps[-1].events)
    assert (panel.title, panel.marked) == ("Rolled 5: Attack and Defense", 2)
    assert panel.rows == (
        ("Figure", "Attack", "Defense", "Element", "Total"),
        ("Zap", "30", "70", "+20", "120"),
        ("Eruptor", "80", "85", "–", "165"),
    )


def true_chance(state, sacrifices, depth=40):
    """By playing every roll out. The attacker sacrifices, if allowed to, only when it is not winning."""
    if state.view(None)["phase"] != "battle" or not depth:
        return float(at(state, "d5") == ["Spyro"])
    if state.actor != tt.CHANCE:
        gives = sacrifices and state.view(None)["battle"]["margin"] <= 0
        return true_chance(after(state.clone(), "sacrifice a1" if gives else "pass"), sacrifices, depth)
    return sum(true_chance(after(state.clone(), roll), sacrifices, depth - 1) for roll in names(state)) / 6


def test_the_chance_shown_before_an_attack_is_exact_and_so_is_a_sacrifices():
    state = placed("d4 Spyro", "d5 Zap, h7 Voodood", extras=(7, 0), roster=with_stats(Zap=(60, 55, 120, 10)))
    [gesture] = state.game.gestures(state, state.parse("d4d5"))
    assert gesture.hint == "Spyro's chance against Zap: 2 in 5 (40%). With your sacrifice: 5 in 6 (83%)."
    state.play("d4d5")
    assert (true_chance(state, False), true_chance(state, True)) == pytest.approx((2 / 5, 5 / 6))
