import re

from playwright.sync_api import expect

import tinkertable as tt
from support.pages import assert_accessible, button, click, open_table, perform, play, settled, spot, stored


def play_until(page, done):
    bot = tt.bot("medium", 1)
    settled(page)
    while not done(state := stored(page).state):
        perform(page, state, bot.choose(state))
        settled(page)


def test_a_battle_with_an_item_a_special_and_knock_backs(page):
    open_table(page, "hexfield", preset="armed")
    expect(page.locator("#near-seats")).to_contain_text(re.compile("Dagger.*Potion.*Javelin ×2"))
    play(page, "use Whetstone", "step b3")
    expect(page.locator("#near-seats")).to_contain_text("Knock-back: a3")
    expect(button(page, "Javelin")).to_contain_text("Red takes 30")
    play(page, "special Javelin b3")
    expect(spot(page, "a3")).to_have_accessible_name("a3, Red, health 245, dashes 1")
    play(page, "dash c3", "step d3")
    expect(spot(page, "d3")).to_have_attribute("data-mark", "−90")
    assert_accessible(page)
    play(page, "step d3", "step d3")
    expect(page.locator("#picture")).to_contain_text("185 / 275")
    play_until(page, lambda state: state.outcome)
    expect(page.locator("#status")).to_have_text(stored(page).result())


def test_a_victim_that_dashed_chooses_its_retreat_and_an_illegal_drop_says_why(new_page):
    page = new_page(phone=True)
    open_table(page, "hexfield")
    click(page, "a3", "d3")
    expect(page.get_by_role("alert")).to_contain_text("d3 is out of reach")
    play(page, "step b3", "dash c3", "step c3")
    expect(page.locator("#prompt")).to_contain_text("Choose a slot to retreat to")
    expect(page.locator(".spot.target")).to_have_count(6)
    expect(page.locator("#latest")).to_be_in_viewport()
    play(page, "retreat d2")
    expect(page.locator("#log li").last).to_have_text("Blue retreats to d2.")


def test_a_club_from_its_first_purchase_to_a_choice_of_spare_or_kill_across_a_restart(new_page, own_site):
    page = new_page(own_site)
    open_table(page, "hexclub", ("human", "human", "easy"), options={"health": 80, "coins.start": 20})
    click(page, "good Dagger")
    expect(page.locator("#inspector .spot-card")).to_contain_text("The price of Dagger")
    assert_accessible(page)
    button(page, "Buy Dagger").click()
    expect(page.locator("#near-seats")).to_contain_text("Dagger")

    own_site.kill()
    own_site.start()
    page.goto("/")
    page.get_by_role("link", name=re.compile(r"The Hexagon Club \(")).click()
    page.wait_for_url("**/tables/*")
    play(page, "challenge 1")
    expect(page.locator("#picture")).to_contain_text("Meadow")
    play_until(page, lambda state: state.view(None)["phase"] == "spare or kill")
    expect(button(page, "Kill")).to_contain_text("Take")
    assert_accessible(page)
    button(page, "Spare").click()
    expect(page.locator("#log")).to_contain_text("spares")


def test_a_member_who_is_not_in_a_battle_watches_it(page):
    open_table(page, "hexclub", ("human", "human", "human"))
    play(page, "challenge 1", "step e2")
    expect(page.locator("#picture")).to_contain_text(re.compile("Red.*Blue.*Meadow"))
    expect(page.locator("#far-seats")).to_contain_text(re.compile("Green.*12 coins"))


def test_members_weapons_and_areas_are_edited_in_the_form(page):
    page.goto("/games/hexclub")
    page.locator("#count label", has_text="5").click()
    expect(page.get_by_label("Plum")).to_be_visible()
    page.get_by_label("Dagger: name").fill("Spork")
    page.locator("summary", has_text="Areas").click()
    page.get_by_label("Use Dojo").uncheck()
    button(page, "Start the game").click()
    expect(spot(page, "good Spork")).to_be_visible()
    game = stored(page).game
    assert (game.players, len(game.options.areas)) == (5, 4)


def test_bots_battles_can_be_skipped_and_resigning_against_only_bots_ends_the_game(page):
    open_table(page, "hexclub", ("human", *["easy"] * 7), options={"players": 8, "truce": True})
    button(page, "Rest").click()
    button(page, "Skip ahead").click()
    settled(page)
    expect(button(page, "Skip ahead")).to_be_hidden()
    button(page, "Resign").click()
    page.locator("#question-yes").click()
    expect(page.locator("#why")).to_contain_text("resigned.")
    assert stored(page).outcome.reason == "resignation"
