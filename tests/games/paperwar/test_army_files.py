"""An army's file is read rightly, or refused with the cause. Nothing in it is dropped unsaid."""

import pytest

import tinkertable as tt
from support.commands import tinkertable
from support.paperwar import GOBLINS
from support.spreadsheets import workbook
from tinkertable.games.paperwar.armies.army import Army

ROWS = [line.split("\t") for line in GOBLINS.strip().split("\n")]
HEADER, COLUMNS = ROWS[0], ("name", "build", "cost", "move", "health", "attack", "range", "special")
CLEAN = Army.read(GOBLINS)[0]


def rows(unit, **cells):
    """With other cells in the row of this unit, or in the header."""
    changed = HEADER if unit is None else next(row for row in ROWS if row[0] == unit)
    new = [cells.get(key, cell) for key, cell in zip(COLUMNS, changed, strict=True)]
    return [new if row is changed else row for row in ROWS]


def csv(table):
    return "\n".join(",".join(row) for row in table)


def tsv(table):
    return "\n".join("\t".join(row) for row in table)


def unit(content, name):
    return next(row for row in Army.read(content)[0].units if row.name == name)


def refusal(content):
    with pytest.raises(tt.Mistake) as refused:
        Army.read(content)
    return str(refused.value)


@pytest.mark.parametrize("heading", [{"attack": "Atk"}, {"attack": "Dmg"}, {"special": "Abilities"}], ids=str)
def test_a_usual_word_for_a_column_is_understood(heading):
    assert Army.read(csv(rows(None, **heading))) == (CLEAN, [])


@pytest.mark.parametrize(("key", "word"), [("attack", "Punch"), ("special", "Tricks"), ("range", "Distance")])
def test_an_unknown_word_for_a_column_is_refused_and_does_not_empty_it(key, word):
    assert f"Column “{word}” is not known, and there is no column for {key}" in refusal(csv(rows(None, **{key: word})))


def test_a_filled_column_that_was_not_used_is_named():
    army, notices = Army.read(csv([[*HEADER, "Painted by"], *([*row, "Sam"] for row in ROWS[1:])]))
    assert (army, notices) == (CLEAN, ["this column was not used: “Painted by”."])


def test_a_list_of_specials_with_no_quotes_is_read_whole():
    specials = unit(csv(rows("Brute", special="Air, Transport 2")), "Brute").specials
    assert (specials.air, specials.transport) == (True, 2)


def test_a_comma_beside_two_attacks_could_part_two_ranges_or_be_a_decimal():
    assert "“3,5” may be a range for each attack" in refusal(tsv(rows("Slinger", attack="1 2", range="3,5")))
    assert unit(tsv(rows("Slinger", attack="1,2", range="3,5")), "Slinger").ranges == [3, 5]
    assert unit(tsv(rows("Slinger", range="3,5")), "Slinger").ranges == [3.5]


@pytest.mark.parametrize("column", ["move", "range"])
@pytest.mark.parametrize("date", ["02.05.2026", "2026-05-02", "2-May", "01.02.2026"])
def test_a_date_that_could_have_been_a_decimal_is_refused(column, date):
    assert f"column {column}: “{date}” is a date" in refusal(tsv(rows("Slinger", **{column: date})))


def test_centimetres_become_inches_and_other_lengths_are_refused():
    army, notices = Army.read(tsv(rows(None, move="Move (cm)", range="Range")))
    assert (army.units[0].move, notices[0]) == (1.97, "“Move (cm)” became inches, in which the game measures.")
    assert notices[1] == "“Range” was taken to be in inches already."
    assert "the game measures in inches" in refusal(tsv(rows(None, move="Move (squares)")))


def test_a_formula_with_no_stored_value_is_not_taken_for_an_empty_cell():
    message = refusal(workbook(rows("Brute", attack="=1+2")))
    assert "Row 6 (“Brute”), column attack: its formula has no stored value" in message


def test_of_two_matching_sheets_the_one_in_front_is_read_and_the_other_is_named():
    army, [notice] = Army.read(workbook(rows("Brute", cost="9"), ROWS, active=1))
    assert army == CLEAN
    assert notice.startswith("the sheet “Sheet1” was read, and not “Sheet”.")


def test_all_of_a_files_errors_come_at_once():
    message = refusal(tsv(rows("Brute", cost="lots", special="Sise 2")).replace("B Jetty", "B Jety"))
    assert message.startswith("There are 3 things to mend:")
    assert [word for word in ("“lots”", "“sise 2”", "“Jety”") if word not in message] == []


@pytest.mark.parametrize(
    ("cells", "attacks", "ranges"),
    [({"attack": "1 2", "range": "3.5"}, [1, 2], [3.5]), ({"attack": "4/2", "range": "3"}, [2], [3])],
)
def test_rows_that_the_first_release_stored_mean_what_they_did(cells, attacks, ranges):
    stored = [dict(zip(COLUMNS, row, strict=True)) for row in rows("Slinger", **cells)[1:]]
    slinger = unit({"name": "Gob", "units": stored}, "Slinger")
    assert (slinger.attacks, slinger.ranges) == (attacks, ranges)


def test_an_attack_that_may_be_a_decimal_or_was_forgotten_is_refused():
    assert "“1,5” may be a decimal or two attacks" in refusal(tsv(rows("Slinger", attack="1,5", range="3")))
    assert unit(tsv(rows("Slinger", attack="1,5", range="3,4")), "Slinger").attacks == [1, 5]
    assert "it is empty, but the unit has a range" in refusal(tsv(rows("Slinger", attack="")))


def test_the_rules_show_an_army_as_it_was_read(tmp_path):
    (tmp_path / "gobs.tsv").write_text(tsv(rows("Brute", cost="77")), encoding="utf-8")
    printed = tinkertable("rules", "paperwar", "--set", f"armies={tmp_path / 'gobs.tsv'},pakman").stdout
    assert any("Brute" in line and "77" in line.split() for line in printed.splitlines())
