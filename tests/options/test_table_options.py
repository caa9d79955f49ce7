"""The one reader of tables, tried on a small table of its own."""

import io
import zipfile
from typing import ClassVar, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tinkertable as tt
from support.small_games import Nim
from support.spreadsheets import workbook
from tinkertable.options.declarations import Row, column
from tinkertable.options.values import values_of


class Beast(Row):
    other_headings: ClassVar = {"power": ["strength"]}
    name: str = column("Name")
    home: Literal["land", "sea"] = column("Home")
    power: int = column("Power", low=0, high=99)
    flies: bool = tt.option(False, "Flies")


class ZooOptions(tt.Options):
    beasts: tuple[Beast, ...] = tt.option((), "Beasts")


class Zoo(Nim):
    options_class = ZooOptions


CLEAN = "name,home,power\nRené,land,7\nSea Cow,sea,12\n"
BEASTS = [
    {"name": "René", "home": "land", "power": 7, "flies": False},
    {"name": "Sea Cow", "home": "sea", "power": 12, "flies": False},
]


def read(content):
    return values_of(Zoo({"beasts": content}).options)["beasts"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
def test_any_usual_separator_and_encoding(separator, encoding):
    assert read(CLEAN.replace(",", separator).replace("\n", "\r\n").encode(encoding)) == BEASTS


def test_another_alphabet_in_its_own_code_page():
    text = "name;home;power\nМорская корова;sea;12\nБурый медведь;land;7\nСеверный олень;land;3\n"
    assert read(text.encode("cp1251"))[0]["name"] == "Морская корова"


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("POWER,Notes,Name,HOME\n7,,René,Land\n12,,Sea Cow,SEA", id="order, case and an empty column"),
        pytest.param("My beasts, by name\n\n,,\n" + CLEAN.replace("7\n", "7\n\n,,\n"), id="title and blank rows"),
        pytest.param("sep=;\n" + CLEAN.replace(",", ";"), id="Excel's separator line"),
        pytest.param(' name , home ,power \n René\u200b , land , 7\n "Sea\xa0 Cow",sea,12', id="stray spaces"),
        pytest.param(CLEAN.replace("12", "1.2E+01"), id="scientific notation"),
        pytest.param(CLEAN.replace("\n", "\r"), id="old Mac line ends"),
        pytest.param('name;home;Strength (max)\nRené;land;7,0\nSea Cow;sea;="12"', id="spreadsheet numbers"),
        pytest.param(
            "| name | home | power |\n|---|---|--:|\n| René | land | 7 |\n| Sea Cow | sea | 12 |", id="Markdown"
        ),
        pytest.param("name      home  power\nRené      land      7\nSea Cow   sea      12", id="lined up"),
        pytest.param(CLEAN.replace("Sea Cow", "name,home,power\nSea Cow"), id="two files joined"),
        pytest.param(CLEAN.replace("é", "e\u0301"), id="decomposed accents"),
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(text):
    game = Zoo({"beasts": text})
    assert (values_of(game.options)["beasts"], game.notices) == (BEASTS, [])


def test_a_workbook_with_a_cover_sheet_a_title_and_an_indented_table():
    table = [
        ["Beasts"],
        [],
        [None, "Name", "Home", "Power"],
        [None, "René", "Land", 7.0],
        [None, "Sea Cow", "sea", "12"],
    ]
    assert read(workbook([["Read me"]], table)) == BEASTS


def test_rows_may_be_given_in_python_and_an_optional_column_is_read():
    assert read([{"Name": "Bat", "home": "LAND", "strength": "3", "flies": "yes"}])[0]["flies"] is True


def test_a_joiner_inside_a_name_is_kept():
    assert read(CLEAN.replace("René", "👩\u200d🔧"))[0]["name"] == "👩\u200d🔧"


def test_notes_and_totals_are_left_out_with_a_notice():
    game = Zoo({"beasts": CLEAN + "Total,,19\nCounted in May"})
    assert len(game.options.beasts) == 2
    assert [notice.split(":")[1] for notice in game.notices] == [" row 4 is left out", " row 5 is left out"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "Title\n\n" + CLEAN.replace("12", "lots"),
            "Row 5 (“Sea Cow”), column power: it must be a whole number from 0 to 99, not “lots”.",
        ),
        (CLEAN.replace("12", "120"), "column power: it must be a whole number from 0 to 99, not “120”."),
        (CLEAN.replace("12", "1.5"), "not “1.5”"),
        (CLEAN.replace("12", "1.000"), "“1.000” could mean thousands or decimals"),
        (CLEAN.replace(",12", ""), "Row 3 (“Sea Cow”), column power: it is empty"),
        (CLEAN.replace("sea,", "see,"), "column home: “see” is not known. Did you mean “sea”?"),
        (CLEAN.replace("power", "pwr"), "Row 1, the header, has no column for power. It has “name”, “home” and “pwr”."),
        (CLEAN.replace("power", "power,Power"), "has power in columns 3 and 4"),
        ("René,land,7\nCow,sea,1", "No header was found"),
        (b"", "The file is empty"),
        (CLEAN + '"Bat,land,1\nEel,sea,2', "Row 4 has a quotation mark"),
        ("name,home,power\n", "no rows below the header"),
        (workbook([["name", "home", "power"], [], ["Bat", "land", "#REF!"]]), "Row 3 (“Bat”), column power"),
        (workbook([["name"]])[:-40], "is damaged"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "Save it again as .xlsx or CSV"),
        (CLEAN + "Bat,land,1\n" * 99, "more than the limit of 100 rows"),
        (CLEAN + "Bat,land,1\n" * 300_000, "more than 5,000 rows"),
        (b"x" * 5 * 2**20, "limit of 4 MiB"),
        (7, "It must be a table with name, home, power and flies"),
    ],
    ids=range(19),
)
def test_what_cannot_be_read_is_refused_with_the_row_the_column_and_the_cause(content, message):
    with pytest.raises(tt.InvalidOption) as refused:
        read(content)
    assert message in str(refused.value)


def test_a_workbook_that_unpacks_past_the_limit_is_refused_unopened():
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 17 * 2**20)
    with pytest.raises(tt.InvalidOption, match="limit of 16 MiB"):
        read(packed.getvalue())


@given(st.integers(0, len(CLEAN)), st.binary(max_size=4))
def test_a_mangled_file_is_refused_or_gives_rows_that_read_back_the_same(may_refuse, place, noise):
    with may_refuse(tt.InvalidOption) as refusals:
        rows = read(CLEAN.encode()[:place] + noise + CLEAN.encode()[place + 1 :])
    assert refusals or read(rows) == rows
