from contextlib import suppress

import pytest

import tinkertable as tt
from support.paperwar import BLUE, GOBLINS, PAKS, RED, RIVER, STICKS, box, scenario
from support.play import after, bout, untrained
from tinkertable.games.paperwar.maps import Map

SEA = {"terrain": [box("water", 0, 3, 8.5, 8)], "starts": [[4, 9.5], [4, 1.5]]}


def playtest(options, bots, games, **more):
    return bout(tt.load("paperwar", options, **more), bots, games).to_dict()


def uses(report):
    return {one["name"]: one["uses"] for one in report["abilities"]}


@pytest.mark.parametrize("name", Map.built_in())
def test_on_every_map_easy_beats_random_and_games_between_easy_bots_end(name):
    assert playtest({"map": name}, "easy,random", 40)["by_bot"][0]["count"] >= 38
    report = playtest({"map": name}, "easy", 40)
    assert report["unfinished"] + report["draws"] <= 4


def test_bots_grow_an_economy_build_a_mixed_force_and_cast_spells(tmp_path):
    report = playtest({"map": "river"}, untrained("paperwar", tmp_path), 20)
    assert all(rounds[3]["value"] > 4 * rounds[0]["value"] for rounds in report["trends"]["Income"].values())
    assert sum(one["per_game"] >= 0.5 and one["per_cost"] is not None for one in report["ledgers"]["Unit"]) >= 8
    assert uses(report)["red magic"] + uses(report)["yelo magic"] > 20


def test_an_invented_army_that_cannot_fly_or_shoot_far_ferries_itself_over_and_wins():
    report = playtest({"map": SEA, "armies": [GOBLINS, GOBLINS]}, "easy,random", 20)
    assert report["by_bot"][0]["count"] >= 18
    assert uses(report)["unload"] >= 20


def test_bots_read_the_figures_and_not_the_names():
    renamed = GOBLINS.replace("Brute", "House").replace("Burrow", "Supernuke").replace("Raft", "Plane")
    first, second = (playtest({"map": SEA, "armies": [army] * 2}, "easy,random", 4) for army in (GOBLINS, renamed))
    assert (first["decisions"], uses(first)) == (second["decisions"], uses(second))


@pytest.mark.parametrize("preset", ["balanced", "six-players"])
def test_a_bots_choice_is_listed_and_legal(preset):
    state, bot = tt.load("paperwar", preset=preset).new_state(), tt.bot("easy", seed=2)
    while state.outcome is None:
        action = bot.choose(state)
        assert action in state.legal_actions()
        state.play(state.action_name(action))
    assert len(state.outcome.winners) == 1


def test_the_report_has_wins_by_army_income_over_time_and_damage_per_point():
    report = bout(tt.load("paperwar", {"map": "islands"}), "easy", 30)
    found, text, page = report.to_dict(), str(report), report.to_html()
    assert sum(one["count"] for one in found["by_label"]["Army"]) == sum(one["count"] for one in found["seats"]) > 0
    for words in ("Wins by army", "Income over time", "Damage per point, by unit", "How often each unit was built"):
        assert words in text
        assert words in page


def test_damage_per_point_counts_health_taken_and_all_that_was_spent():
    """Its one good line is to upgrade, and then to shoot a Pakdome of 5 health three times for 2."""
    army = (
        "\n".join(GOBLINS.splitlines()[:3])
        .replace("Provides 1", "")
        .replace("\t5\t0", "\t99\t0")
        .replace("\t1\t5", "\t99\t5")
    )
    army += "\nGunner\tU Gob\t4\t1\t1\t2\t20\t-"
    options = scenario((BLUE, "Gob", 1, 1), (RED, "Pakdome", 5, 5), points=[4, 0], armies=[army, "pakman"], bases=False)
    [gunner, *others] = playtest(options, "easy", 3)["ledgers"]["Unit"]
    assert (gunner["name"], gunner["per_game"], gunner["per_cost"]["value"]) == ("Gunner", 1, round(5 / (99 + 4), 9))
    assert {one["count"] for one in others} == {0}


def rush(preset, turns_of_growth):
    """Red buys Pakmen for a while and then saves. Gives its incomes, and the turn in which a Supernuke is ready."""
    state, incomes = tt.load("paperwar", preset=preset).new_state(), []
    for turn in range(1, 30):
        incomes.append(after(state, "end").view(None)["income"][RED])
        with suppress(tt.IllegalAction):
            state.play("build u5 Supernuke")
            return incomes, turn + 1
        with suppress(tt.IllegalAction):
            while turn <= turns_of_growth:
                state.play("build u4 Pakman")
        state.play("end")
    return incomes, None


def test_the_balanced_preset_stops_income_from_doubling_and_the_nuke_from_landing_early():
    assert rush(None, 9) == ([2, 4, 8, 16], 5)
    assert rush("balanced", 9)[0][:5] == [2, 4, 6, 8, 10]
    assert min(rush("balanced", turns)[1] for turns in range(9)) >= 7


def test_under_it_sides_that_cannot_reach_each_other_still_get_a_result():
    units = (BLUE, "Bunker", 1, 1), (BLUE, "Pak Warrior", 2, 1), (RED, "Bunker", 1, 9)
    options = scenario(*units, terrain=[RIVER], armies=PAKS, bases=False)
    state = tt.load("paperwar", options, preset="balanced").new_state()
    while state.outcome is None:
        state.play("end")
    assert state.outcome == tt.Outcome((BLUE,), "the larger army in a stalemate")


def test_equal_armies_in_a_stalemate_draw():
    state = tt.load(
        "paperwar", {"armies": STICKS, "larger_army_wins_stalemate": True, "draw_after_quiet_turns": 1}
    ).new_state()
    state.play("end")
    assert state.outcome.winners == ()


def test_most_income_and_points_for_starting_late():
    state = tt.load("paperwar", {"starting_characters": 5, "most_income": 3, "late_start_points": 2}).new_state()
    assert state.view(None)["points"] == [3, 2]


def test_an_army_with_more_seats_is_not_said_to_have_an_advantage_for_that():
    report = playtest({"armies": ["stick-guy", "stick-guy", "stick-guy", "pakman"]}, "easy", 20)
    assert report["by_label"]["Army"][0]["count"] >= 16
    assert not any(finding["text"].startswith("Stick Guy has") for finding in report["findings"])
