from playwright.sync_api import expect

import tinkertable as tt
from support.pages import assert_accessible, assert_fits, button


def choose_file(page, path):
    page.locator("#seat-1").select_option("Trained bot")
    with page.expect_file_chooser() as chooser:
        button(page, "Choose its file").click()
    chooser.value.set_files(path)


def test_a_saved_bot_is_chosen_from_a_file_and_one_for_another_game_is_refused(page, tmp_path):
    tt.train("hexfield", 100, workers=1).save(fencer := tmp_path / "<b>fencer.json")
    page.goto("/games/chessrpg")
    choose_file(page, fencer)
    expect(page.locator("#notice")).to_contain_text("trained for “hexfield”, and cannot play ChessRPG")
    with page.expect_file_chooser():
        button(page, "Start the game").click()
    expect(page.locator("#notice")).to_contain_text("Choose the trained bot's file")

    page.goto("/games/hexfield")
    choose_file(page, fencer)
    expect(page.locator("#seats")).to_contain_text("<b>fencer.json")
    assert_accessible(page)
    assert_fits(page)
    button(page, "Start the game").click()
    expect(page.locator("#far-seats")).to_contain_text("Trained bot")
