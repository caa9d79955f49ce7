"""Names in any script. Their glyphs are compared with a browser's in tests/browser/test_printing.py."""

import random
import re
import unicodedata
from functools import partial
from xml.etree.ElementTree import fromstring

import numpy as np
import pypdfium2
import pytest
import typst
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont

import tinkertable as tt
from support.commands import tinkertable
from support.pdfs import LACKING, bounds_of, dots_of, installed_fonts, pages_of, place_of, text_of
from tinkertable import draw
from tinkertable.drawing.svg import element
from tinkertable.games.stadia.display.art import token
from tinkertable.options.values import values_of
from tinkertable.printing import pdf_of
from tinkertable.printing.errors import Unprintable

RED = (255, 0, 0)


@pytest.fixture
def noto():
    return installed_fonts()


@pytest.fixture
def font_folder(monkeypatch, tmp_path):
    """The computer has no fonts but those put here."""
    real = typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda font_paths, **_: real(False, False, [*font_paths, tmp_path]))
    return tmp_path


def fonts_of(page):
    return {thing.get_font().get_base_name() for thing in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])}


def label(words, size=30, **attributes):
    picture = draw.document(400, 100, draw.group(draw.text(200, 60, words, size, **attributes), fill="#f00"))
    return draw.Cutouts("Labels", [picture], 400 / 72)


def lines_of(svg):
    return [line.text for line in fromstring(svg).iterfind(".//{*}text")]


def from_the_left(pages, start, *letters):
    """These letters, as they stand in the first line that has `start`."""
    page = next(page for page in pages if start in text_of([page]))
    text, (_, y) = page.get_textpage(), place_of(page, start)
    boxes = [(text.get_charbox(at, loose=True), text.get_text_range(at, 1)) for at in range(text.count_chars())]
    line = sorted((box[0], letter) for box, letter in boxes if box[1] < page.get_height() - y < box[3])
    return "".join(letter for _, letter in line if letter in letters)


def test_a_right_to_left_name_keeps_its_digits_and_its_place_in_each_games_sentences():
    name, letters = "7 אב!", "7אב!"
    armies = values_of(tt.load("paperwar").options)["armies"]
    armies[0]["name"] = name
    last = armies[0]["units"][-1]
    armies[0]["units"] += [last | {"name": name}, last | {"name": "Squire", "build": f"U {name}", "move": 2}]
    field = {"name": name, "terrain": [], "starts": [[6, 1], [6, 10]]}
    pages = pypdfium2.PdfDocument(pdf_of(tt.load("paperwar", {"armies": armies, "map": field})))
    assert from_the_left(pages, "Armies:", *letters, "P") == "!בא7PP"
    for start in ("Map:", "The sheet:", "Squire"):
        assert from_the_left(pages, start, *letters) == "!בא7"
    assert from_the_left([page for page in pages if "Draw Name" in text_of([page])], "army", *letters) == "!בא7"

    areas = values_of(tt.load("hexclub").options)["areas"]
    areas[0]["name"] = name
    pages = pypdfium2.PdfDocument(pdf_of(tt.load("hexclub", {"areas": areas})))
    for start in ("Everyone starts", "Area 1:"):
        assert from_the_left(pages, start, *letters) == "!בא7"


def test_rules_in_a_right_to_left_language_start_at_the_right():
    [page] = pages_of("אב Xeno גד.\n\n1. הו Yak\n\n| זח | Zulu |\n| - | - |\n| Ant | Bee |")
    assert from_the_left([page], "Xeno", *"אבגדX.") == ".דגXבא"
    assert from_the_left([page], "Yak", *"1הוY") == "Yוה1"
    assert from_the_left([page], "Ant", *"AB") == "BA"
    assert min(place_of(page, word)[0] for word in ("Xeno", "Yak")) > 500


@pytest.mark.parametrize(
    ("others", "region"), [("の", "JP"), ("転", "JP"), ("기", "KR"), ("龙", "SC"), ("龍嗎", "TC")], ids=str
)
def test_chinese_characters_take_the_forms_of_the_language_beside_them(noto, others, region):
    [page] = pages_of(f"直骨{others}")
    assert [f"CJK{region.lower()}" in font for font in fonts_of(page) if "CJK" in font] == [True]


@pytest.mark.parametrize(
    "attributes",
    [
        {},
        {"anchor": "start", "dx": 20, "dy": "0.35em"},
        {"anchor": "end", "font_weight": "bold", "transform": "rotate(5)"},
        {"dominant_baseline": "central", "font_style": "italic"},
        {"stroke": "#f00", "stroke_width": 6},
    ],
    ids=str,
)
def test_a_label_in_another_script_stands_where_a_latin_one_would(attributes):
    latin, cyrillic = (bounds_of(pages_of(parts=[label(word, **attributes)])[1], RED) for word in ("o", "\u043e"))
    assert cyrillic == pytest.approx(latin, abs=1)


@pytest.mark.parametrize("name", ["騎士" * 12, "🐉" * 9, "ஔஔஔஔஔஔ", "W" * 30])
def test_a_wide_name_stays_on_its_card(noto, name):
    cards = draw.Cutouts(
        "Cards", [draw.document(300, 140, draw.at(100, 0, draw.card(name, "a", "#f00").art))], 300 / 72
    )
    dots = dots_of(pages_of(parts=[cards])[1], 3)
    columns = np.nonzero((dots[:, :, 0] - dots[:, :, 1] > 100).any(axis=0))[0]
    assert np.ptp(columns) / 3 < 88


def test_a_cards_words_wrap_between_whole_letters_and_keep_their_direction():
    for words in ("ผู้น้ำที่" * 12, "a" + "👨\u200d👩\u200d👧" * 30):
        lines = lines_of(draw.card("Title", words).picture())[1:]
        assert "".join(lines) == words
        assert len(lines) > 1
        assert not any(unicodedata.category(line[0]) in ("Mn", "Cf") or line[0] in "ำ👩👧" for line in lines)
    assert max(map(len, lines_of(draw.card("Title", "騎士" * 15).picture()))) == 6
    lines = lines_of(draw.card("Title", "אביר " * 4 + "Maxim נגד").picture())
    assert lines[-1] == "\u200fMaxim נגד"


def test_a_token_never_cuts_a_word():
    for word in ("ผู้" * 7, "q\u0323" * 20):
        assert lines_of(token(word, "fire", 0)) == [word]


def test_a_long_word_stays_in_its_cell():
    sheet = draw.Sheet("Units", [*"ABCDEFG", "Last"], [["m" * 40] * 7 + ["x"]])
    page = pages_of(parts=[sheet])[1]
    text = page.get_textpage()
    rights = [text.get_charbox(at)[2] for at in range(text.count_chars()) if text.get_text_range(at, 1) == "m"]
    assert max(rights) < place_of(page, "Last")[0] < page.get_width() - 40


@pytest.mark.parametrize(
    "where",
    [
        {"title": LACKING},
        {"rules": f"Meet *{LACKING}* here."},
        {"rules": f"- {LACKING}"},
        {"parts": [draw.Sheet("Units", ["Name"], [[LACKING]])]},
        {"parts": [draw.Sheet(LACKING, ["Name"], [])]},
        {"parts": [draw.Sheet("Units", ["Name"], [], LACKING)]},
        {"parts": [draw.Sheet("Units", ["Icon"], [[draw.counter(0, LACKING).picture()]])]},
        {"parts": [draw.Cutouts("Cards", [draw.card(1).picture()], 1, [draw.card(LACKING).picture()])]},
        {"parts": [draw.Board("Board", draw.document(9, 9, element("text", element("tspan", LACKING))), 3)]},
        {"parts": [draw.Board("Board", draw.card("Title", LACKING).picture(), 3)]},
    ],
)
def test_a_letter_that_no_font_has_is_named_wherever_it_is(where):
    with pytest.raises(Unprintable, match=f"all the letters of “{LACKING}”\\. "):
        pages_of(**where)


def test_a_computer_with_no_fonts_prints_hebrew_and_arabic_and_names_the_japanese(font_folder):
    [page] = pages_of("Xeno אב Żuk Жук Ωμέγα\n\nYak دار")
    assert from_the_left([page], "Xeno", *"אב") == "בא"
    assert from_the_left([page], "Yak", *"دار") == "راد"
    with pytest.raises(Unprintable, match="all the letters of “ドラゴン” and “🐉”\\. "):
        pages_of("אב ドラゴン دار 🐉")


def thai_font(noto, path, family, letters="กขค", without=()):
    font, subsetter = TTFont(noto["Noto Sans Thai", 400].path), Subsetter()
    subsetter.populate(text=letters)
    subsetter.subset(font)
    for name in font["name"].names:
        name.string = family
    for table in without:
        del font[table]
    font.save(path)


def test_any_installed_font_will_do_and_a_word_is_kept_in_one(noto, font_folder):
    thai_font(noto, font_folder / "a.ttf", "Aardvark", "กข")
    thai_font(noto, font_folder / "z.ttf", "Zebra")
    for word, family in (("กข", "Aardvark"), ("กขค", "Zebra")):
        [page] = pages_of(word)
        assert [family in font for font in fonts_of(page) if "DejaVu" not in font] == [True]


@pytest.mark.parametrize(("family", "without"), [("LastResort", []), ("Hollow", ["glyf"]), ("Damaged", ["cmap"])])
def test_a_font_that_cannot_draw_its_letters_is_passed_over(noto, font_folder, family, without):
    thai_font(noto, font_folder / "a.ttf", family, without=without)
    with pytest.raises(Unprintable, match="“กข”"):
        pages_of("กข")


def test_a_code_for_private_use_gets_no_other_fonts_glyph():
    with pytest.raises(Unprintable):
        pages_of("\ue000")


def test_printed_anyway_a_missing_letter_is_a_question_mark_and_no_box():
    def printed(words, **how):
        return [dots_of(page, 1) for page in pages_of(words, [label(words)], **how)]

    assert np.array_equal(printed(f"Sir {LACKING} אב", anyway=True), printed("Sir \ufffd\ufffd אב"))


def test_no_text_at_all_is_printed_as_a_box(monkeypatch):
    """Asked for an archival PDF, Typst reports every box. Its only complaint must be that ours have no date."""
    chance, marks = random.Random(1), ["", "", "\u0301", "\u200d", "\ufe0f", "\u20e3", "\u05b8", "\u094d"]
    starts = [*range(0, 0x3400, 0x40), *range(0xA000, 0xAC40, 0x40), *range(0x1F000, 0x1FB00, 0x80)]
    words = ["".join(chr(start + chance.randrange(0x80)) + chance.choice(marks) for _ in range(4)) for start in starts]
    rules = " ".join(f"{style}a {word} a{style}" for word in words for style in [chance.choice(["*", "**", "***"])])
    monkeypatch.setattr(typst, "compile", partial(typst.compile, pdf_standards="a-2b"))
    with pytest.raises(typst.TypstError) as complaints:
        pages_of(rules, [draw.Sheet("Words", ["All"], [[word] for word in words])], anyway=True)
    assert set(re.findall("PDF/A-2b error: (.*)", complaints.value.diagnostic)) == {"missing document date"}


def test_a_fighters_gear_is_listed_in_order():
    weapons = [{"name": "7 אב!", "bonus": 5}]
    game = tt.load("hexfield", {"weapons": weapons, "equipment.red.weapon": "7 אב!", "equipment.red.items": "Potion"})
    assert from_the_left(pypdfium2.PdfDocument(pdf_of(game)), "Red has", *"7אב!P") == "!בא7P"


def test_the_command_lists_each_whole_name_that_it_cannot_print_and_no_other(noto, tmp_path):
    names = [f"Sir {LACKING}", "騎士", f"Lady {LACKING}", "אביר"]
    rows = "".join(f"{name},5,9\n" for name in names)
    (tmp_path / "weapons.csv").write_text(f"name,bonus,price\n{rows}", encoding="utf-8")
    done = tinkertable("print", "hexclub", "--set", "weapons=weapons.csv", cwd=tmp_path)
    assert f"all the letters of “Sir {LACKING}” and “Lady {LACKING}”. " in done.stderr
    text = text_of(pypdfium2.PdfDocument(tmp_path / "hexclub.pdf"))
    assert "Sir \ufffd\ufffd" in text
    assert "騎士" in text
