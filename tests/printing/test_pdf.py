import pypdfium2
import pytest

import tinkertable as tt
from support.commands import tinkertable
from support.pdfs import bounds_of, pages_of, text_of
from support.small_games import Nim
from tinkertable import draw
from tinkertable.printing import pdf_of


def box_of(page, colour):
    """The width and height, in inches, of all that has this colour."""
    bounds = bounds_of(page, colour)
    return None if bounds is None else tuple((bounds[2:] - bounds[:2]) / 72)


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("A4", (595, 842))])
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("chessrpg", "Ability cards (12)"),
        ("stadia", "For real figures: part 12 of 12"),
        ("hexfield", "Four battles"),
        ("hexclub", "Area 5: Summit"),
        ("paperwar", "The Pakman army"),
        ("makuta", "Tokens (117)"),
        ("infected", "Infected Toa (6)"),
        ("bohrok", "Tokens (120)"),
    ],
)
def test_each_game_prints_its_rules_and_its_kit(name, words, paper, size):
    pages = pypdfium2.PdfDocument(pdf_of(tt.load(name), paper))
    assert {tuple(map(round, page.get_size())) for page in pages} == {size}
    text = text_of(pages)
    assert words in text
    assert "fan-made" in text
    assert "On the screen" not in text


class Measured(Nim):
    def kit(self):
        def block(colour, width, height):
            return draw.document(width, height, draw.rect(0, 0, width, height, fill=colour))

        return [draw.Cutouts("Inches", [block("#00f", 10, 10)], 1), draw.Board("Large", block("#f00", 200, 120), 20)]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_an_inch_measures_an_inch_and_a_large_board_is_tiled_whole(paper):
    pages = [*pypdfium2.PdfDocument(pdf_of(Measured(), paper))]
    assert box_of(pages[1], (0, 0, 255)) == pytest.approx((1, 1), abs=0.03)
    parts = [box for page in pages if (box := box_of(page, (255, 0, 0)))]
    assert len(parts) > 1
    assert sum(width * height for width, height in parts) == pytest.approx(20 * 12, rel=0.015)


@pytest.mark.parametrize(("width", "height"), [(14, 9), (9, 14)])
def test_a_boards_parts_come_in_reading_order(width, height):
    """The tall board lies on its side, with its top at the left."""
    marks = draw.rect(0, 0, 1, 1, fill="#f00"), draw.rect(width - 1, height - 1, 1, 1, fill="#00f")
    _, *parts = pages_of(parts=[draw.Board("Large", draw.document(width, height, *marks), width)])
    assert [box_of(part, (255, 0, 0)) for part in parts] == [pytest.approx((1, 1), abs=0.03), None]
    assert [box_of(part, (0, 0, 255)) for part in parts] == [None, pytest.approx((1, 1), abs=0.03)]


def test_the_paper_wars_sheet_is_at_true_size():
    water = {"kind": "water", "polygon": [[1, 2], [4, 2], [4, 4], [1, 4]]}
    pond = {"name": "Pond", "terrain": [water], "starts": [[6, 1], [6, 10]]}
    pages = pypdfium2.PdfDocument(pdf_of(tt.load("paperwar", {"map": pond})))
    [box] = [box for page in pages if "The sheet:" in text_of([page]) and (box := box_of(page, (0xD3, 0xE8, 0xF6)))]
    assert sorted(box) == pytest.approx([2, 3], abs=0.06)


@pytest.mark.parametrize("name", ["bohrok", "infected"])
def test_the_credit_is_a_paragraph_of_its_own(name):
    assert "\n\nThe base game is our" in tt.load(name).rules_text()


def test_house_rules_are_printed_and_users_words_stay_words():
    name = "<b>Żuk & #x $\\ \"<a x=''>"
    game = tt.load("hexclub", {"health": 123, "weapons": [{"name": name, "bonus": 5, "price": 9}]})
    text = text_of(pypdfium2.PdfDocument(pdf_of(game)))
    assert "Health: 123 (as written: 200)" in text
    assert text.count(name) >= 3


def test_the_command_never_overwrites_a_file_that_it_was_not_given(tmp_path):
    (tmp_path / "hexfield.pdf").write_text("mine")
    assert "hexfield-2.pdf" in tinkertable("print", "hexfield", cwd=tmp_path).stdout
    assert (tmp_path / "hexfield.pdf").read_text() == "mine"
    assert "letter or a4" in tinkertable("print", "hexfield", "--paper", "a3", cwd=tmp_path).stderr
