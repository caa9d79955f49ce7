import pytest

import tinkertable as tt
from tinkertable.options.values import values_of

FIGURES = values_of(tt.load("stadia").options)["roster"]
CLEAN = "name,element,attack,defense,speed,luck\n" + "".join(",".join(map(str, one.values())) + "\n" for one in FIGURES)


def load(content):
    game = type(tt.load("stadia"))({"roster": content})
    return values_of(game.options)["roster"], game.notices


def test_a_row_with_a_cell_too_many_is_refused_and_does_not_shift_its_stats():
    with pytest.raises(tt.InvalidOption, match=r"Row 34 \(“Imp”\): it has more cells than the header"):
        load(CLEAN + "Imp,Fire,2,60,50,40,30\n")


def test_items_and_other_elements_are_left_out_with_one_notice_for_each_kind():
    items = "".join(f"Potion {number},,,,,\n" for number in range(200))
    others = "".join(f"Shade {number},Dark,1,2,3,4\n" for number in range(197))
    roster, notices = load(CLEAN + items + others)
    assert roster == FIGURES
    assert [notice.partition(": rows")[0] for notice in notices] == [
        "roster: 200 rows are left out, as they have no element",
        "roster: 197 rows are left out, as this game does not use their element (“Dark”)",
    ]


@pytest.mark.parametrize("name", ["O’Malley", "René", "Müller – Jr", "Señor Ñu"])
def test_windows_1252_is_read_rightly_with_a_notice(name):
    roster, [notice] = load(f"{CLEAN}{name},Fire,1,2,3,4\n".encode("cp1252"))
    assert roster[-1]["name"] == name
    assert "is not Unicode, and was read as" in notice


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_needs_no_notice(encoding):
    roster, notices = load(f"{CLEAN}O’Malley,Fire,1,2,3,4\n".encode(encoding))
    assert (roster[-1]["name"], notices) == ("O’Malley", [])
