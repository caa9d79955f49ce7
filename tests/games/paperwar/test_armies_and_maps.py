import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tinkertable as tt
from support.paperwar import BLUE, GOBLINS, RED, RIVER, box, scenario, unit, war
from support.play import after
from tinkertable.games.paperwar.armies.army import Army
from tinkertable.games.paperwar.armies.specials import Specials, specials_in
from tinkertable.games.paperwar.maps import Map
from tinkertable.options.values import values_of

STARTS = [[2, 1], [2, 9]]


def refused(**options):
    with pytest.raises(tt.InvalidOption) as refusal:
        tt.load("paperwar", options)
    return str(refusal.value)


def army(text):
    return tt.load("paperwar", {"armies": [text, "pakman"]}).options.armies[0]


def test_the_two_armies_have_57_units():
    assert [len(one.units) for one in Army.built_in().values()] == [29, 28]


def test_an_invented_army_is_named_after_its_character_and_starts_like_the_others():
    state = after(tt.load("paperwar", {"armies": [GOBLINS, "pakman"]}).new_state(), "upgrade u2 Slinger")
    assert [unit(state, id)["type"] for id in ("u1", "u2", "u3")] == ["Burrow", "Slinger", "Gob"]
    assert state.labels(BLUE) == [("Army", "Gob")]


def test_no_rule_depends_on_a_name():
    state = war((BLUE, "Transport Helicopter", 1, 4), terrain=[RIVER], **{"units.Transport Helicopter.special": "-"})
    with pytest.raises(tt.IllegalAction, match="no way"):
        state.play("move u1 1,7")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Provides 1 Repair/Heal 2", Specials(provides=1, repair=2, heal=2)),
        ("size ½, semi water", Specials(size=0.5, semi_water=True)),
        ("Blu magic water", Specials(magic=2, water=True)),
        ("WATER ONLY; Water attacks", Specials(water_only=True, water_attacks=True)),
        ("Water +1 Air+2", Specials(water_power=1, air_power=2)),
        ("Sacrifice self to attack Damage radius 1 1/2", Specials(sacrifices_self=True, damage_radius=1.5)),
        ("sacrifice 2 characters to attack", Specials(sacrifices=2)),
    ],
)
def test_specials_are_read_from_free_text(text, expected):
    assert specials_in(text) == expected


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Size 2", "Sise 2", ["Row 6", "Brute", "column special", "“sise 2” is not a special", "“Size 2”"]),
        ("Red magic", "Green magic", ["Row 9", "“green magic”", "magic”"]),
        ("B Jetty", "B Jety", ["Row 8", "Raft", "no unit called “Jety”", "“Jetty”"]),
        ("B Jetty", "-", ["Row 8", "it has no builder"]),
        ("B Jetty", "Jetty", ["Row 8", "“B Jetty”"]),
        ("Gob\tB Burrow", "Gob\tB Burrow U Slinger", ["Row 2", "loop", "Slinger"]),
        ("Shaman", "brute", ["Row 9", "twice"]),
        ("3\t1/2", "3 3 3\t1 1", ["Row 6", "3 attacks and 2 ranges"]),
        ("Jetty\tB Gob", "Jetty\tB Raft", ["Row 7", "nothing leads"]),
    ],
)
def test_a_faulty_army_is_refused_with_its_row_and_the_nearest_word(old, new, words):
    message = refused(armies=["stick-guy", GOBLINS.replace(old, new)])
    assert [word for word in ["armies (number 2)", *words] if word not in message] == []


@pytest.mark.parametrize(
    "saved",
    [
        GOBLINS.replace("\t", ";").replace("\n", "\r\n").encode("utf-16"),
        "MY GOBLINS\n\n" + GOBLINS.replace("\n", "\n\n"),
        GOBLINS.replace("\t1/2", "\t02-Jan"),
        GOBLINS.replace("\t1/2", '\t½"'),
    ],
)
def test_an_army_as_a_spreadsheet_saves_it_reads_like_a_clean_one(saved):
    assert army(saved) == army(GOBLINS)


@given(
    st.sampled_from(["build", "special", "attack", "range", "move"]), st.text("BU Gob/1.2+-½Airsize\t,", max_size=20)
)
def test_any_cell_is_read_or_refused(may_refuse, column, text):
    with may_refuse(tt.InvalidOption) as refusals:
        game = tt.load("paperwar", {"armies": [GOBLINS, "pakman"], f"units.Brute.{column}": text})
    assert "Brute" in (str(refusals[0]) if refusals else game.free_placement.pieces(BLUE))


WORDS = [
    "move",
    "build",
    "upgrade",
    "attack",
    "cast",
    "load",
    "unload",
    "heal",
    "repair",
    "end",
    "using",
    "Hippo",
    "Spark",
]
WORDS += ["u0", "u1", "u2", "u3", "u4", "u999999", "1,1", "1.6,1", "-1,2", "99,1", "nan,1", "٣,٣", ""]


@pytest.mark.parametrize("sound", ["move u2 1.6,1", "attack u2 u3", "build u1 Stick Guy", "end"])
@given(st.integers(0, 4), st.integers(0, 4), st.lists(st.sampled_from(WORDS), max_size=5))
def test_any_words_are_played_or_refused(may_refuse, sound, place, dropped, others):
    words = sound.split()
    words[place : place + dropped] = others
    state = war((BLUE, "House", 1, 1), (BLUE, "Arrow Guy", 2, 1), (RED, "Red Wiz", 3, 1), points=[9, 9])
    before = state.key()
    with may_refuse(tt.IllegalAction) as refusals:
        state.play(" ".join(words))
    assert (state.key() == before) == bool(refusals)


@pytest.mark.parametrize("seats", [1, 7])
def test_two_to_six_play(seats):
    assert "2 to 6 seats" in refused(armies=["pakman"] * seats)


@pytest.mark.parametrize("name", Map.built_in())
def test_every_start_of_a_built_in_map_has_room(name):
    seats = len(Map.built_in()[name].starts)
    assert (
        len(tt.load("paperwar", {"map": name, "armies": ["pakman"] * seats}).new_state().view(None)["units"])
        == 3 * seats
    )


def test_a_record_holds_maps_and_armies_by_content():
    history = tt.History(tt.load("paperwar", {"map": "River", "armies": [GOBLINS, "pakman"]}))
    history.play("build u1 Gob")
    options = json.loads(history.record().dumps())["options"]
    assert (len(options["map"]["terrain"]), options["armies"][0]["units"][0]["name"]) == (4, "Gob")
    assert tt.History.replay(tt.Record.loads(history.record().dumps())).state.key() == history.state.key()


def test_a_self_crossing_outline_is_repaired_with_a_notice():
    bow_tie = {"kind": "water", "polygon": [[1, 4], [3, 6], [3, 4], [1, 6]]}
    with pytest.warns(UserWarning, match=r"outline 1 \(water\) crossed itself, and was redrawn as 2 outlines"):
        game = tt.load("paperwar", {"map": {"terrain": [bow_tie], "starts": STARTS}})
    assert sorted(sorted(shape["polygon"]) for shape in values_of(game.options)["map"]["terrain"]) == [
        [[1, 4], [1, 6], [2, 5]],
        [[2, 5], [3, 4], [3, 6]],
    ]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("rivver", "Did you mean “river”"),
        ({"starts": STARTS[:1]}, "1 start, and there are 2 armies"),
        ({"starts": [[2, 1], [2, 12]]}, "Start 2, at 2,12, is off"),
        (
            {"starts": [[2, 1], [2, 5.5]], "terrain": [RIVER]},
            "no room at start 2. Pakdome cannot stand at 2,5.5: that is water",
        ),
        ({"starts": [[2, 1], [2, 1.2]]}, "no room at start 2"),
        ({"starts": [[0, 0], [2, 9]], "terrain": [box("water", 0.1, 0, 3, 3), box("wall", 0, 0.1, 3, 3)]}, "open land"),
        ({"starts": STARTS, "terrain": [box("lava", 1, 1, 2, 2)]}, "“lava”"),
        ({"starts": STARTS, "terrain": [box("wall", 1, 4, 1, 5)]}, "encloses nothing"),
        ({"starts": STARTS, "terrain": [RIVER] * 101}, "at most 100"),
        ({"starts": STARTS, "width": 41}, "width"),
        ({"starts": STARTS, "hieght": 9}, "“height”"),
        (scenario((BLUE, "Hipo", 1, 1))["map"], "Did you mean “Hippo”"),
        (scenario((BLUE, "Hippo", 1, 1), (RED, "Pakman", 1.1, 1))["map"], "would overlap"),
        (scenario((BLUE, "Hippo", 1, 1, 2))["map"], "2 damage would destroy"),
        (
            scenario((BLUE, "House", 1, 1), (RED, "Pak Bird", 5, 5), bases=False)["map"],
            "Red no building and no builder",
        ),
    ],
)
def test_a_map_that_cannot_be_played_is_refused_with_the_reason(sheet, cause):
    assert cause in refused(map=sheet)


def test_a_scenario_numbers_its_units_in_order_and_gives_points_before_the_first_income():
    state = war((RED, "Pakman", 1, 1), (BLUE, "Hippo", 2, 2, 1), (BLUE, "Stick Guy", 3, 3), points=[4, 7])
    assert [(one["id"], one["type"], one["damage"]) for one in state.view(None)["units"][:2]] == [
        ("u1", "Pakman", 0),
        ("u2", "Hippo", 1),
    ]
    assert state.view(None)["points"] == [5, 7]


def test_maps_and_armies_are_read_from_files(tmp_path):
    (tmp_path / "pond.json").write_text(json.dumps({"Name": "Pond", "Starts": STARTS}), encoding="utf-16")
    (tmp_path / "gobs.tsv").write_text(GOBLINS)
    game = tt.load("paperwar", {"map": str(tmp_path / "pond.json"), "armies": f"{tmp_path / 'gobs.tsv'},pakman"})
    assert (game.options.map.name, [one.name for one in game.options.armies]) == ("Pond", ["Gob", "Pakman"])


@pytest.mark.parametrize(
    ("cells", "ranges"), [("1 2\t3 1/2", [3, 0.5]), ("1 2\t3, ½", [3, 0.5]), ("1\t3 1/2", [3.5]), ("1 2\t3½", [3.5])]
)
def test_a_whole_range_beside_a_fraction_keeps_its_meaning_when_it_is_stored(cells, ranges):
    read = army(GOBLINS.replace("3\t1/2", cells))
    assert read.units[4].ranges == army(read.model_dump(mode="json")).units[4].ranges == ranges


def test_a_line_has_its_width_and_a_ring_stays_hollow():
    ring = {"kind": "wall", "line": [[1, 3], [5, 3], [5, 6], [1, 6], [1, 3]], "width": 0.4}
    game = tt.load("paperwar", {"map": {"starts": STARTS, "terrain": [ring]}})
    outside, wall, inside = (game.rules.terrain.land.part_at(300, y) for y in (279, 319, 321))
    assert (wall, outside >= 0, inside >= 0, outside == inside) == (-1, True, True, False)
    with pytest.raises(tt.Mistake, match="either a polygon, or a line and a width"):
        tt.load("paperwar", {"map": {"starts": STARTS, "terrain": [ring | {"width": None}]}})
