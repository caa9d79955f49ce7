"""The main paths in Firefox."""

from playwright.sync_api import expect

from support.two_devices import move, path_of, sit_down


def test_from_the_home_page_through_a_lesson_to_a_game_its_end_and_its_review(firefox):
    firefox.open("/")
    firefox.click("a", "or learn it first")
    firefox.shows("#task", "Move your knight")
    firefox.click("[data-spot=d4]"), firefox.click("[data-spot=e6]")
    firefox.shows("#task", "Attack the bishop again")
    firefox.open("/")
    firefox.click("#play")
    firefox.shows("#status", "Your turn")
    firefox.drag("e2", "e4")
    firefox.shows("#log", "Black's")
    firefox.click("#resign"), firefox.click("#question-yes")
    assert firefox.shows("#why").text == "Black wins: White resigned."
    firefox.shows("#graph svg")


def test_house_rules_an_invitation_and_a_game_against_chromium_in_a_narrow_window(firefox, page):
    firefox.open("/games/chessrpg", 500, 800)
    firefox.type("[name='pieces.knight.attack']", "7")
    firefox.click("label", "Friends by link")
    firefox.click("#begin", "Get the invitations")
    page.goto(path_of(firefox.value(".copyable input")))
    expect(page.locator("#terms")).to_contain_text("7 (as written: 2)")
    firefox.type("[data-place]", "Ann"), firefox.click("#sit")
    sit_down(Bo=page)
    firefox.shows("#status", "Your turn")
    firefox.drag("e2", "e4")
    move(page, "e7", "e5")
    firefox.shows("#latest", "Bo's pawn moves from e7 to e5.")
    firefox.click("#show-more"), firefox.click("#resign"), firefox.click("#question-yes")
    expect(page.locator("#why")).to_have_text("Bo wins: Ann resigned.")


def test_the_boards_that_zoom(firefox):
    firefox.open("/games/paperwar/learn/1")
    firefox.shows("#task", "Choose your Stick Guy")
    firefox.drag("u2", "u2", down=-100)
    firefox.shows("#task", "Energy Fountain")
    firefox.click("#menu button", "Energy Fountain")
    firefox.shows("#task", "Choose your House")
    firefox.open("/games/bohrok/learn/2")
    firefox.shows("#task", "hide a Bohrok")
    firefox.click("[data-spot='1g']")
    assert firefox.shows("#after", "Gali").text.startswith("Gali woke one")


def test_a_game_is_made_and_tried_in_the_workshop(firefox):
    firefox.open("/workshop")
    firefox.click("button", "Start from nothing")
    firefox.click("#shapes button", "Squares")
    firefox.click("[data-shows=sheets]"), firefox.click("#add-pieces"), firefox.shows("#sheets table")
    firefox.click("[data-shows=board]"), firefox.click("#cell-c3"), firefox.shows("#cell-c4.taken")
    firefox.click("[data-shows=rules]"), firefox.click("#recipes")
    firefox.click("#offers button", "Move, or hit for damage")
    firefox.shows("#sentences", "hits")
    firefox.enter("#trial")
    firefox.shows("main:not([aria-busy]) #picture svg")
    firefox.drag("c3", "c4")
    firefox.shows("#last-step", "It has 2 health left")
