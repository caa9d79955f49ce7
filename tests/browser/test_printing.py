"""A PDF's letters against the browser's, which has its own code for ordering and joining them."""

from html import escape
from io import BytesIO
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect
from scipy.ndimage import distance_transform_edt

from support.pages import assert_accessible, button
from support.pdfs import LACKING, installed_fonts, pages_of, place_of, text_of
from tinkertable import draw
from tinkertable.engine.records import HouseRules
from tinkertable.engine.rules_text import filled_in

#: The height of the letters that are compared, in dots.
EM = 66
#: Each family, and the code points for which it is used.
FONTS = {
    "Noto Sans Hebrew": "U+590-5FF",
    "Noto Sans Arabic": "U+600-6FF, U+200C-200F",
    "Noto Sans Devanagari": "U+900-97F",
    "Noto Sans Tamil": "U+B80-BFF",
    "Noto Sans Thai": "U+E00-E7F",
    "DejaVu Sans": "U+0-2FFF",
}
NAMES = {
    "Japanese": "直刀のドラゴン",
    "Korean": "용의 기사",
    "Hebrew with points": "אַבִּיר גדול",
    "Hebrew with digits at its start": "12 אבירים!",
    "Arabic with brackets and Latin": "فارس السلام (12) Max",
    "Persian with a non-joiner": "شوالیه\u200cها ۱۲",
    "Arabic with direction marks": "\u200fفارس \u200fالسلام",
    "Hebrew inside Latin": "Sir אביר 2 (big)",
    "Devanagari after Latin": "Sir क्षत्रिय किला",
    "Thai": "น้ำผู้ใหญ่",
    "Tamil": "கோட்டை வீரன்",
    "combining marks": "Z\u0303uq\u0323 e\u0301",
    "emoji": "Max 🐉👨\u200d👩\u200d👧🇯🇵",
}


@pytest.fixture(scope="module")
def in_browser(browser, tmp_path_factory):
    """The ink of a line of HTML, in the PDF's fonts."""
    installed = installed_fonts()
    faces = [
        f"@font-face {{font-family: f{n}; font-weight: {weight}; unicode-range: {codes}; src: url({address})}}"
        for n, (family, codes) in enumerate(FONTS.items())
        for weight in (400, 700)
        for address in [Path(installed[family, weight].path).as_uri()]
    ]
    families = [*(f"f{n}" for n in range(len(FONTS))), "Noto Color Emoji", "Noto Sans CJK JP"]
    style = f"font: {EM}px/2 {', '.join(families)}; white-space: pre; width: max-content"
    file = tmp_path_factory.mktemp("letters") / "page.html"
    file.write_text(
        f"<style>{''.join(faces)}</style><p style='{style}; padding: 0 1em; text-rendering: geometricPrecision'>"
    )
    page = browser.new_page()
    page.goto(file.as_uri())
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")

    def ink(html):
        page.locator("p").evaluate("(line, html) => line.innerHTML = html", html)
        return trimmed(np.asarray(Image.open(BytesIO(page.locator("p").screenshot())).convert("L")) < 128)

    yield ink
    page.close()


def trimmed(ink):
    """Gaps between words get one width, since a space between two scripts may come from either's font."""
    rows, columns = np.nonzero(ink)
    ink = ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    return ink[:, distance_transform_edt(~ink.any(axis=0)) <= EM / 10]


def in_pdf(page, size, top, bottom):
    """The ink of a strip of the page, enlarged so that type of this size is as tall as the browser's."""
    strip = page.render(scale=EM / size, crop=(0, page.get_height() - bottom, 0, top))
    return trimmed(np.asarray(strip.to_pil().convert("L")) < 128)


def alike(one, other):
    """No dot of either is more than a twentieth of an em from a dot of the other."""
    if abs(np.subtract(one.shape, other.shape)).max() > 4:
        return False
    other = np.asarray(Image.fromarray(other).resize(one.shape[::-1]))
    return max(distance_transform_edt(~one)[other].max(), distance_transform_edt(~other)[one].max()) <= EM / 20


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_a_name_has_the_browsers_glyphs_in_the_browsers_order_wherever_it_is_printed(in_browser, name):
    label = draw.document(300, 40, draw.text(10, 26, name, 12, "start"))
    parts = [draw.Sheet("Units", ["Name"], [[name]]), draw.Cutouts("Labels", [label], 300 / 72)]
    rules, kit = pages_of(filled_in("{hero} 3 times meets us.", {"hero": name}), parts, name)
    alone = f"<bdi>{escape(name)}</bdi>"
    sentence, heading, caption = (place_of(*at)[1] for at in ((rules, "times"), (kit, "Name"), (kit, "Labels")))
    assert alike(in_pdf(rules, 9, sentence - 7, sentence + 9), in_browser(f"{alone} 3 times meets us."))
    assert alike(in_pdf(kit, 7.5, heading + 6, heading + 22), in_browser(alone))
    assert alike(in_pdf(kit, 12, caption + 17, caption + 45), in_browser(alone))
    assert alike(in_pdf(rules, 22, 0, sentence - 7), in_browser(f"<b>{alone}</b>"))


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("אביר", "<bdo dir=ltr>אביר</bdo>"),
        ("12 אבירים!", "12 אבירים!"),
        ("فارس", "\u200c".join("فارس")),
        ("किला", "क\u200cिला"),
        ("ドラゴン", "ドラコン"),
    ],
    ids=["backwards", "in the wrong direction", "not joined", "a vowel out of place", "another letter"],
)
def test_the_comparison_tells_a_wrong_printing_from_a_right_one(in_browser, name, wrong):
    assert not alike(in_browser(f"<bdi>{name}</bdi>"), in_browser(wrong))


def test_the_site_names_what_cannot_be_printed_before_it_gives_the_pdf(page):
    rules = HouseRules(game="hexclub", options={"weapons": [{"name": f"<i>{LACKING}", "bonus": 5, "price": 9}]})
    downloads = []
    page.on("download", downloads.append)
    page.goto("/games/hexclub")
    file = {"name": "rules.json", "mimeType": "application/json", "buffer": rules.dumps().encode()}
    page.get_by_label("Load a file of house rules").set_input_files(file)
    expect(page.locator("#rules")).to_contain_text(f"<i>{LACKING}")

    button(page, "Print and play (PDF)").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"all the letters of “<i>{LACKING}”.")
    assert_accessible(page)
    button(page, "Cancel").click()
    button(page, "Print and play (PDF)").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert downloads == []
    with page.expect_download() as saved:
        button(page, "Make the PDF anyway").click()
    assert "<i>\ufffd\ufffd" in text_of(pypdfium2.PdfDocument(saved.value.path().read_bytes()))
