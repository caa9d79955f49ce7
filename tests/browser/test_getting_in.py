import re

from playwright.sync_api import expect

from support.pages import assert_accessible, button, stored
from support.two_devices import invitation, invite, sit_down


def test_the_number_of_players_and_a_name_come_first_and_enter_starts_nothing(page):
    page.goto("/games/makuta")
    page.locator("#count label", has_text="4").click()
    expect(page.locator("#seats label")).to_have_count(4)
    expect(page.locator("#changed")).to_have_text("As written")
    page.get_by_label("Name for seat 1").fill("Ann")
    posted = []
    page.on("request", lambda request: request.url.endswith("/ui/tables") and posted.append(request))
    page.locator("#house-rules details").evaluate_all("all => all.forEach(one => (one.open = true))")
    page.get_by_label("Kanohi", exact=True).fill("6")
    page.get_by_label("Kanohi", exact=True).press("Enter")
    expect(page.locator("#changed")).to_have_text("1 house rule")
    page.reload()
    expect(page.get_by_label("Name for seat 1")).to_have_value("Ann")
    assert posted == []
    button(page, "Start the game").click()
    button(page, "Gali").click()
    expect(page.locator("#log li").first).to_have_text("Ann is Gali.")
    expect(page.locator("#near-seats")).to_contain_text("AnnYou · Gali")
    assert stored(page).game.players == 4


def test_a_lobby_gains_a_clock_and_a_seat_loses_it_again_and_asks_for_a_name(new_page):
    ann, bo = new_page(), new_page(phone=True)
    bo.goto(invite(ann, "infected"))
    button(bo, "Sit down").click()
    expect(bo.get_by_label("Your name", exact=True)).to_be_focused()
    expect(button(bo, "Add a seat")).to_be_hidden()
    ann.get_by_label("Clock").select_option("10 minutes each, plus 5 seconds a turn")
    expect(bo.locator("#terms")).to_contain_text("Clock: 10 minutes")
    for count in (3, 4):
        button(ann, "Add a seat").click()
        expect(bo.locator("#places > li")).to_have_count(count)
    assert_accessible(ann)
    ann.get_by_label("Give seat 3 to").select_option("Nobody: remove it")
    expect(ann.locator("#places > li")).to_have_count(3)
    ann.get_by_label("Give seat 3 to").select_option("A bot: easy")
    expect(bo.locator("#places")).to_contain_text("Easy bot")
    assert invitation(ann)
    sit_down(Ann=ann, Bo=bo)
    expect(bo.locator(".bar")).to_have_text(
        [re.compile("Ann.*Free"), re.compile("Easy bot.*Infected"), re.compile("Bo.*Infected.*10:00")]
    )


def test_any_game_is_printed_from_the_print_page(page):
    page.goto("/")
    page.get_by_role("link", name="Print and play").click()
    with page.expect_download() as saved:
        button(page, "Make the PDF of Hexagon Battlefield").click()
    assert saved.value.path().read_bytes().startswith(b"%PDF")
