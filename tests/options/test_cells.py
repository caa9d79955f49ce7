"""One cell of any table can be set, and so varied."""

import pytest

import tinkertable as tt
from support.commands import ROOT
from tinkertable.options.values import as_settings, changes_in_words, differences_in_words

WARBAND = ROOT / "examples" / "warband.py"


@pytest.mark.parametrize("key", ["units.Giant.hits_on", "Units.giant.Hits on"])
def test_a_cell_is_set_by_its_row_and_column_and_told_in_words(key):
    options = tt.load(WARBAND, {key: "6"}).options
    assert options.cells()["units.Giant.hits_on"] == 6
    assert changes_in_words(options) == [("Units", "Giant hits_on 6", "")]
    assert differences_in_words(tt.load(WARBAND).options, options) == ["Units: Giant hits_on 6 in place of 4"]
    assert as_settings(options) == ["units.Giant.hits_on=6"]


def test_a_cell_is_laid_over_a_table_even_one_that_is_given_after_it():
    game = tt.load(WARBAND, {"units.St. Bernard.cost": 5, "units": "Name,Cost,Damage\nSt. Bernard,2,2\nCat,1,1"})
    assert [unit.cost for unit in game.options.units] == [5, 1]


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("units.Gaint.cost", 1, "no row called “Gaint”. Did you mean “Giant”?"),
        ("units.Giant.cots", 1, "no column “cots” to set. Did you mean “cost”?"),
        ("units.Giant", 1, "Write units.NAME.COLUMN."),
        ("units.Giant.cost", 0, "from 1 to 99"),
    ],
)
def test_a_wrong_cell_is_refused_with_its_cause(key, value, cause):
    with pytest.raises(tt.InvalidOption) as refused:
        tt.load(WARBAND, {key: value})
    assert cause in str(refused.value)


def test_a_cell_can_be_swept():
    points = tt.sweep(tt.load(WARBAND), {"units.Giant.cost": "1,9"}, "random", 40, workers=1).to_dict()["points"]
    giants = [next(one for one in point["report"]["ledgers"]["Unit"] if one["name"] == "Giant") for point in points]
    assert giants[0]["per_game"] > 2 * giants[1]["per_game"]
