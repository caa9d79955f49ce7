"""What a side loses without a thing, what it gains when pressed to use it, and what it should cost."""

import pytest

import tinkertable as tt
from support.commands import ROOT
from support.planted_games import Muster
from support.probes import worths_in

WARBAND = ROOT / "examples" / "warband.py"
#: Each then gives as much damage for a coin.
EVEN = {"units.Giant.damage": 6}


def prices(data):
    return [one for one in data["findings"] if one["kind"] == "mispriced"]


def test_a_unit_that_everyone_buys_is_too_cheap_and_its_table_has_the_price_to_change():
    report = tt.playtest(tt.load(WARBAND), games=100)
    data = report.to_dict()
    first = prices(data)[0]
    assert first["text"].startswith("Giant is too cheap at 3.")
    assert "damage for each coin" in first["text"]
    assert 6 <= first["change"]["units.Giant.cost"] <= 8
    assert "hire Giant" in first["example"]["actions"]
    assert data["worths"][0]["forbidden"]["high"] < 0
    assert "Worth against cost" in report.to_html()


def test_fair_prices_get_no_finding():
    assert [name for name, one in worths_in(tt.load(WARBAND, EVEN)).items() if one.is_clear(0.5)] == []


def test_a_price_is_read_from_the_view_where_no_option_holds_it():
    worths = worths_in(Muster())
    assert {name: one.thing.cost for name, one in worths.items()} == {"Pike": 1, "Horse": 2, "Ram": 3}
    assert worths["Ram"].fair_price(0.5) > 3
    assert worths["Ram"].reading == "a side needs it"
    assert (worths["Horse"].reading, worths["Horse"].fair_price(0.5)) == ("using it does harm", 1)


def test_the_map_is_why_ships_go_unused_and_a_pressed_bot_builds_what_it_never_would():
    worths = worths_in(tt.load("paperwar", preset="balanced"), games=40)
    assert (worths["Battleship"].reading, worths["Battleship"].thing.option) == (
        "the map has no water",
        "units.Battleship.cost",
    )
    assert sum(not one.used.count and one.pressed is not None for one in worths.values()) > 10


@pytest.mark.parametrize(("sheet", "is_barred"), [("open-field", True), ("islands", False)])
def test_ships_are_barred_only_without_water(sheet, is_barred):
    [units] = tt.load("paperwar", {"map": sheet}).statistics.repertoires
    assert ("Pak Ship" in units.barred, "Hippo" in units.barred) == (is_barred, False)


def test_a_tuning_with_nothing_to_vary_chooses_the_wrong_price_and_confirms_with_new_bots():
    tuning = tt.tune(tt.load(WARBAND), games=60, trials=6)
    data = tuning.to_dict()
    assert next(iter(data["vary"])) == "units.Giant.cost"
    assert data["changed"]["units.Giant.cost"] > 3
    assert [aim["aim"] for aim in data["aims"]] == ["fair", "prices"]
    assert any("“Giant › Cost”" in sentence and "mispriced" in sentence for sentence in data["summary"])
    assert "The fresh games were between bots that were trained anew." in data["summary"]
    assert tuning._tuned.plan.training_seed != 1
    assert "The run-off" in str(tuning)


@pytest.mark.parametrize("name", ["bohrok", "infected", "hexclub", "stadia"])
def test_the_things_of_a_built_in_game_can_be_forbidden_and_pressed(name):
    worths = worths_in(tt.load(name, preset="small" if name == "stadia" else None), games=20)
    assert any(one.pressed for one in worths.values())


def test_what_a_quest_cannot_be_won_without_is_worth_much_and_is_no_flaw():
    worths = worths_in(tt.load("makuta"), games=60)
    assert worths["key"].forbidden.value < -0.15
    assert [name for name, one in worths.items() if one.is_clear(0.5) or name.startswith("a ")] == []
