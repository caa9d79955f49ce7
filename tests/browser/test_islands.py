import re

import pytest
from playwright.sync_api import expect

import tinkertable as tt
from support.pages import assert_accessible, button, click, from_history, open_table, spot, stored
from support.site import eventually
from tinkertable.storage.database import Database
from tinkertable.tables.stored.store import Store

KEY_TILES = "name,region,paths,tokens\n" + "".join(
    f"Cove {number},water,a-g-h-i-d-j-k-l-a i-m,g:key h:key i:key j:key k:key l:key m:rahi1+kanohi\n"
    for number in (1, 2, 3)
)


def frame_of(page):
    return page.request.get(page.url.replace("/tables/", "/ui/tables/") + "/frame").json()


def play_out(page, site):
    """An easy bot decides for the people, by the page's own clicks. Gives what was pressed."""
    store, bot, pressed = Store(Database(site.database)), tt.bot("easy", seed=1), set()

    def next_thing():
        table = store.load(page.url.rpartition("/")[2])
        if page.locator("main").get_attribute("data-version") != str(table.version):
            return None
        if table.history.outcome:
            return table
        for way_on in ("#hand-over", "#cover button"):
            if page.locator(way_on).is_visible():
                pressed.add(way_on)
                page.locator(way_on).click()
                expect(page.locator(way_on)).to_be_hidden()
                return None
        state = table.history.state
        needs_a_click = len(state.legal_actions()) > 1 or state.view(None)["drawn"]
        return table if state.actor in table.humans and needs_a_click else None

    while not (table := eventually(next_thing)).history.outcome:
        state = table.history.state
        gesture = state.game.gestures(state, bot.choose(state))[0]
        for name in gesture.clicks:
            spot(page, name).dispatch_event("click")
        if gesture.button:
            pressed.add(gesture.button)
            button(page, gesture.button).click()
        expect(page.locator("main")).not_to_have_attribute("data-version", str(table.version))
    expect(page.locator("#decision")).to_contain_text(table.history.result())
    store.database.close()
    return pressed


def test_makuta_to_its_end_at_a_shared_screen(page, site):
    """There are more keys than two hands hold, so the players can never wait on each other for good."""
    rules = {"tiles": KEY_TILES, "keys": 3, "hand.keys": 6, "makuta.weakest": 0, "makuta.step": 0, "dice.plain": 20}
    open_table(page, "makuta", options=rules)
    assert {"Lay it", "Take a key", "#hand-over", "#cover button", "Challenge Makuta"} <= play_out(page, site)
    assert stored(page).outcome.reason == "Makuta is beaten"


def test_infected_to_its_end_against_a_bot(new_page, site):
    page = new_page(phone=True)
    open_table(page, "infected", ("human", "easy"), options={"defeats": 1, "tiles": KEY_TILES, "dice.plain": 20})
    play_out(page, site)
    assert stored(page).outcome.reason.startswith("every Toa")
    assert_accessible(page)


def test_bohrok_to_its_end_and_whoever_is_out_watches_on(page, site):
    open_table(page, "bohrok", ("human", "easy", "easy"), options={"players": 3, "tokens": 5, "coloured": 5})
    play_out(page, site)
    expect(page.locator("#near-seats")).to_contain_text("You (out)")
    assert stored(page).outcome.winners == (2,)


def with_a_tile_drawn(page, *names):
    history = tt.History(tt.load("makuta"))
    for name in ("toa Tahu", "toa Gali", "roll 12", "roll 1", "roll", "roll 2", "move 1a", "tile Lava Falls", *names):
        history.play(name)
    from_history(page, history)


def test_a_drawn_tile_is_turned_and_previewed_and_the_next_roll_needs_no_click(page):
    with_a_tile_drawn(page)
    before = page.locator("#preview").inner_html()
    button(page, "Turn it").click()
    assert "" != page.locator("#preview").inner_html() != before != ""
    assert_accessible(page)
    button(page, "Lay it").click()
    expect(page.locator("#prompt")).to_contain_text("You may go up to")
    assert [step.name for step in stored(page).steps[8:10]] == ["lay 1a d", "roll"]
    assert page.locator(".spot.target").count() == len(frame_of(page)["actions"]) >= 3


@pytest.mark.parametrize("phone", [False, True])
def test_a_cover_hides_a_hand_until_its_owner_takes_over(new_page, phone):
    page = new_page(phone=phone)
    gali = "roll", "roll 5", "move 2h", "take kanohi 1", "draw Hau"
    with_a_tile_drawn(page, "lay 1a a", *gali, "roll", "roll 1", "move 1g", "roll", "roll 3")
    expect(page.locator("#cover")).to_contain_text("Gali is next")
    assert "Hau" not in re.sub(r"(?s)<dialog.*</dialog>", "", page.content())
    button(page, "I am Gali").click()
    expect(page.locator("#shelves")).to_contain_text("Hau +5")
    expect(spot(page, "2m")).to_have_attribute("data-mark", "20%")
    click(page, "2g")
    expect(page.locator("#status")).to_contain_text("Tahu")
    assert "Hau" not in re.sub(r"(?s)<dialog.*</dialog>", "", page.content())
