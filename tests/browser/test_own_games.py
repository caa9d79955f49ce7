import pypdfium2
from playwright.sync_api import expect

from support.commands import ROOT
from support.pages import assert_accessible, button, click, open_table, settled, spot


def test_games_from_files_are_played_by_clicks_and_printed(start_site, new_page):
    files = [part for name in ("tictactoe", "pig", "bids") for part in ("--game", ROOT / "examples" / f"{name}.py")]
    page = new_page(start_site(flags=files), phone=True)
    open_table(page, "tictactoe")
    expect(page.locator("#goal")).to_have_text("Get three in a row.")
    for square in ("a1", "b1", "a2", "b2", "a3"):
        settled(page)
        click(page, square)
        expect(spot(page, square)).not_to_have_accessible_name(f"{square}, empty")
    expect(page.get_by_text("X wins: three in a row.").first).to_be_visible()

    open_table(page, "pig", ["human", "easy", "easy"], options={"players": 3})
    button(page, "roll").click()
    expect(page.locator("#log")).to_contain_text("rolled")
    assert_accessible(page)

    open_table(page, "bids", ["human", "easy"])
    settled(page)
    expect(page.locator("[data-spot][aria-label*='face down']")).to_have_count(5)
    page.locator("[data-spot][aria-label^='Player 1']").first.click()
    expect(page.locator("#log")).to_contain_text("Player 2: play")

    page.goto("/games/bids")
    page.get_by_label("Cards in a hand").fill("3")
    page.get_by_label("Paper").select_option("a4")
    with page.expect_download() as saved:
        button(page, "Print and play (PDF)").click()
    pages = pypdfium2.PdfDocument(saved.value.path().read_bytes())
    assert (round(pages[0].get_width()), "Cards (10)" in pages[1].get_textpage().get_text_range()) == (595, True)
