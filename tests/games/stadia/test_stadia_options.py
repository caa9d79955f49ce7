import itertools
import json

import pytest

import tinkertable as tt
from support.commands import tinkertable
from support.effort import spot_check
from support.play import after, names
from support.stadia import ROSTER, drafted, placed, with_stats
from tinkertable.options.values import values_of


def csv_of(rows):
    return "\n".join(",".join(map(str, row)) for row in [rows[0].keys(), *(row.values() for row in rows)])


def without(*left_out):
    return [row for row in ROSTER if row["name"] not in left_out]


@pytest.mark.parametrize(
    ("size", "table", "tie"),
    list(itertools.product(["big", "small"], ["standard", "pairs"], ["reroll", "defender", "attacker"])),
)
def test_it_conforms_for_each_size_table_and_tie_rule(size, table, tie):
    spot_check(tt.load("stadia", {"size": size, "battle_table": table, "tie": tie}), 250)


def test_the_32_figures_are_built_in():
    assert (len(ROSTER), ROSTER[0]) == (
        32,
        {"name": "Spyro", "element": "magic", "attack": 60, "defense": 50, "speed": 90, "luck": 60},
    )


def test_air_means_wind_and_defence_means_defense():
    text = csv_of(ROSTER).replace("wind,6", "AIR,6").replace("defense", "Defence").replace("WhirlAIR", "Whirlwind")
    assert "AIR" in text
    assert values_of(tt.load("stadia", {"roster": text}).options)["roster"] == ROSTER


def test_later_copies_of_a_name_are_numbered_and_keep_their_numbers():
    spyros = [ROSTER[0] | {"name": name} for name in ("spyro", "Spyro 2", "Spyro")]
    game = tt.load("stadia", {"roster": ROSTER + spyros})
    assert [figure.name for figure in game.options.roster[32:]] == ["spyro 3", "Spyro 2", "Spyro 4"]
    assert tt.load("stadia", values_of(game.options)).options == game.options


def test_rows_of_other_elements_are_left_out_with_a_notice():
    with pytest.warns(UserWarning, match="left out") as notices:
        game = tt.load("stadia", {"roster": csv_of(ROSTER) + "\nKnight Light,Light,1,2,3,4\nSmolderdash,Fier,1,2,3,4"})
    assert len(game.options.roster) == 32
    assert "row 34 is left out: “Knight Light” has the element “Light”" in str(notices[0].message)
    assert "Did you mean “fire”?" in str(notices[1].message)


@pytest.mark.parametrize(
    ("missing", "size", "message"),
    [
        (["Wham-Shell", "Hex"], "big", "Water has 3 and Undead has 3. The small game would work"),
        (
            ["Wham-Shell", "Zap", "Slam Bam"],
            "big",
            "Water has 1. The small game, which needs 2 of each, would not work",
        ),
        (
            ["Wham-Shell", "Zap", "Slam Bam"],
            "small",
            "The small game needs 2 figures of each element, but in this roster Water has 1.",
        ),
    ],
)
def test_a_roster_that_is_too_small_says_what_is_short(missing, size, message):
    with pytest.raises(tt.InvalidOption, match=message):
        tt.load("stadia", {"roster": without(*missing), "size": size})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"moves.fire": "9 straight"}, "moves.fire cannot have “9 straight”. List moves such as"),
        ({"set_up.back": "magic"}, "set_up.back must name 8 elements, not 1."),
        ({"set_up.small": "magic " * 8}, "must hold 1 of each element, not magic 8, water 0"),
        ({"beats.fire": "ice"}, "beats.fire must be magic, water,"),
    ],
)
def test_a_bad_house_rule_is_refused_with_the_cause(options, message):
    with pytest.raises(tt.InvalidOption, match=message):
        tt.load("stadia", options)


def test_a_record_carries_its_roster_after_the_file_is_gone(tmp_path):
    (path := tmp_path / "mine.csv").write_text(csv_of(with_stats(Spyro=(199,))))
    history = tt.History(tt.load("stadia", {"roster": str(path)}))
    path.unlink()
    assert tt.History.replay(tt.Record.loads(history.record().dumps())).game.options.roster[0].attack == 199


def test_a_record_or_a_request_cannot_name_a_file(tmp_path, site):
    (path := tmp_path / "mine.csv").write_text(csv_of(ROSTER))
    record = tt.History(tt.load("stadia")).record().model_copy(update={"options": {"roster": str(path)}})
    with pytest.raises(tt.InvalidRecord, match="No header was found"):
        tt.History.replay(record)
    body = {"game": "stadia", "seats": ["human", "easy"], "options": {"roster": str(path)}}
    answers = [site.http.post(route, json=body) for route in ("/api/tables", "/ui/tables", "/ui/games/stadia/draft")]
    answers.append(site.http.get("/games/stadia", params=body["options"]))
    assert all("No header was found" in answer.text for answer in answers)


def test_set_reads_a_roster_and_the_report_names_a_figure_that_is_too_strong(tmp_path):
    (tmp_path / "mine.csv").write_text(csv_of(with_stats(Zap=(200, 200, 200, 200))) + "\nBlackout,Dark,1,1,1,1")
    done = tinkertable("playtest", "stadia", "--set", "roster=mine.csv", "--bots", "random", "--json", cwd=tmp_path)
    report = json.loads(done.stdout)
    assert "“Blackout” has the element “Dark”" in done.stderr
    assert [report["contests"]["Figure"][0][field] for field in ("name", "rate")] == ["Zap", 1]
    assert (len(report["contests"]["Figure"]), len(report["contests"]["Element"])) == (32, 8)
    assert any(one["kind"] == "dominant" and "Zap (100.0% of" in one["text"] for one in report["findings"])
    movers = {one["name"]: one["count"] for one in report["by_label"]["Turn order"]}
    assert movers["The first mover"] + movers["The second mover"] == 400 - report["unfinished"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_sacrifices_its_weakest_figure_to_save_its_last_magic_and_not_for_nothing(level):
    state = after(
        placed(
            "d4 Spyro",
            "d5 Slam Bam, h7 Voodood",
            extras=(7, 0),
            roster=with_stats(**{"Slam Bam": (65,)}, Boomer=(0, 0, 0, 0)),
        ),
        "d4d5",
    )
    choices = [tt.bot(level, 1).choose(after(state.clone(), roll)) for roll in ("roll 1", "roll 3")]
    assert [*map(state.action_name, choices)] == ["sacrifice c1", "pass"]


def test_a_bot_that_is_far_ahead_does_not_stake_the_game_on_a_small_edge():
    state = placed("d4 Spyro", "d5 Voodood", extras=(6, 0), roster=with_stats(Voodood=(75, 50, 60, 35)))
    assert state.game.gestures(state, state.parse("d4d5"))[0].mark == "60%"
    assert state.action_name(tt.bot("medium", 1).choose(state)) != "d4d5"


def test_the_draft_follows_the_roster():
    state = after(tt.load("stadia", {"roster": with_stats(Zap=(200, 200, 200, 200))}).new_state(), "roll 2", "roll 1")
    assert state.action_name(tt.bot("hard", 1).choose(state)) == "pick Zap"


def test_a_figures_name_stays_text_in_the_picture_and_the_actions():
    name = '<b id="x">&amp;'
    state = after(
        tt.load("stadia", {"roster": [ROSTER[0] | {"name": name}, *ROSTER[1:]]}).new_state(), "roll 2", "roll 1"
    )
    assert f"pick {name}" in names(state)
    assert "<b " not in state.game.draw(state.view(0), 0).svg()


@pytest.mark.parametrize(
    ("sun", "message"),
    [
        ("d4 Zap", "Sun needs a Magic figure"),
        ("d4 Spyro, d4 Zap", "Two figures stand on d4"),
        ("d4 Spiro", "Did you mean “Spyro”"),
        ("d4 Spyro, d5 Spyro", "given twice"),
        ("z9 Spyro", "cannot be read"),
    ],
)
def test_an_impossible_position_is_refused(sun, message):
    with pytest.raises(tt.InvalidPosition, match=message):
        placed(sun, "h8 Voodood")


def test_a_position_is_not_written_before_the_first_turn():
    with pytest.raises(tt.InvalidPosition, match="only between turns"):
        drafted().position()


def test_a_bot_that_has_already_won_the_battle_sacrifices_nothing():
    state = after(placed("d4 Spyro", "d5 Voodood", extras=(3, 3), size="small"), "d4d5", "roll 1", "sacrifice a1")
    assert {state.action_name(tt.bot("easy", seed).choose(state)) for seed in range(10)} == {"pass"}
