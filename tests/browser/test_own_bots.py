from playwright.sync_api import expect

import tinkertable as tt
from support.pages import assert_accessible, assert_fits, button


def choose_file(page, path):
    with page.expect_file_chooser() as chooser:
        page.locator("label:has([name=seat-1][value=trained])").click()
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
    expect(page.locator("label:has([name=seat-1][value=trained])")).to_contain_text("<b>fencer.json")
    assert_accessible(page)
    assert_fits(page)
    button(page, "Start the game").click()
    expect(page.get_by_text("Trained bot")).to_be_visible()
