from playwright.sync_api import expect

import tinkertable as tt
from support.pages import assert_accessible, button, click, open_table, spot, stored
from support.site import eventually
from tinkertable.options.values import changes_in


def test_one_click_on_the_home_page_starts_a_game_against_a_bot(page):
    page.goto("/")
    expect(page.locator(".family h2")).to_have_text(
        ["On a chessboard", "Hexagon duels", "The island", "Pencil and paper", "More games"]
    )
    expect(page.locator(".games li", has_text="Quest for Makuta").locator(".facts li")).to_have_text(
        ["2–6 players", "25+ min", "Medium"]
    )
    page.get_by_role("button", name="Play ChessRPG against a bot").click()
    expect(page.locator("#far-seats")).to_contain_text("Beginner bot")
    expect(page.locator("#status")).to_have_text("Your turn")


def test_house_rules_are_chosen_checked_shown_and_played(page):
    page.goto("/games/chessrpg")
    page.get_by_role("button", name="No fortress").click()
    expect(page.get_by_label("Rooks guard the king")).not_to_be_checked()
    page.get_by_label("Knight attack").fill("100")
    expect(page.get_by_role("alert")).to_contain_text("Knight attack must be a whole number from 0 to 99")
    page.get_by_label("Knight attack").fill("7")
    expect(page.locator("#rules").get_by_role("row", name="Knight 7 4")).to_be_visible()
    button(page, "Start the game").click()
    expect(spot(page, "b1")).to_have_accessible_name("b1, White knight, attack 7, health 4 of 4, guarded")
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("Rooks guard the king: off (as written: on)")


def test_house_rules_are_saved_and_loaded(page):
    page.goto("/games/chessrpg?pieces.pawn.health=2&no_action=lose")
    with page.expect_download() as saved:
        button(page, "Save as a file").click()
    page.goto("/games/chessrpg")
    page.get_by_label("Load a file of house rules").set_input_files(saved.value.path())
    expect(page.locator("#changed")).to_have_text("2 house rules")
    button(page, "Start the game").click()
    page.wait_for_url("**/tables/*")
    assert changes_in(stored(page).game.options) == {"pieces.pawn.health": 2, "no_action": "lose"}


def test_a_record_is_downloaded_and_opened_and_a_damaged_one_says_where(page, tmp_path):
    open_table(page)
    click(page, "e2", "e4")
    expect(page.locator("#log li")).to_have_count(1)
    page.get_by_role("button", name="Share").click()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download the record").click()
    record = tt.Record.read(saved.value.path())

    def open_record(text):
        (tmp_path / "game.json").write_text(text)
        page.goto("/")
        page.get_by_label("Open a record").set_input_files(tmp_path / "game.json")

    open_record(record.dumps())
    expect(page.locator("#status")).to_have_text("Black to play")
    open_record(record.model_copy(update={"actions": ["e2e4", "<b>e7e3</b>"]}).dumps())
    expect(page.get_by_role("alert")).to_contain_text("goes wrong at action 2, “<b>e7e3</b>”")
    expect(page.locator("#log li")).to_have_count(1)
    open_record(record.dumps().replace('"format": 1', '"format": 9'))
    expect(page.get_by_role("alert")).to_contain_text("newer version")


def test_a_game_is_removed_from_the_home_page(page):
    open_table(page)
    table = page.url
    link = f'a[href$="{table.rsplit("/")[-1]}"]'
    page.goto("/")
    page.locator("li", has=page.locator(link)).get_by_role("button").click()
    button(page, "Remove").click()
    expect(page.locator(link)).to_have_count(0)
    eventually(lambda: page.request.get(table).status == 404)


def test_the_theme_can_be_switched_and_stays(page):
    page.goto("/")
    expect(page.locator("body")).not_to_have_css("background-color", "rgb(26, 29, 31)")
    button(page, "Dark theme").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(26, 29, 31)")


def test_the_playtest_report_is_accessible_on_a_phone(new_page):
    page = new_page(phone=True, color_scheme="dark")
    page.set_content(tt.playtest("chessrpg", "easy,random", 10, workers=1).to_html())
    page.get_by_text("The evidence").click()
    expect(page.get_by_role("img", name="Bar chart: Wins by bot")).to_be_visible()
    assert_accessible(page)
