"""A press acts once and for one player, and a page says only what is true."""

import re

from playwright.sync_api import expect

from support.examples import EXAMPLES
from support.line import Line
from support.pages import assert_accessible, assert_fits, button, click, open_table, settled, stored, tool
from support.paperwar import BLUE, on_screen, scenario
from support.site import eventually
from support.two_devices import invite, move, sit_down


def double_click(page, name):
    """Slowly enough for the page to have moved on between the two."""
    version = page.locator("main").get_attribute("data-version")
    button(page, name).click()
    expect(page.locator("main")).not_to_have_attribute("data-version", version)
    expect(button(page, name)).to_be_visible()
    button(page, name).hover()
    page.mouse.down(click_count=2), page.mouse.up(click_count=2)


def test_a_double_click_buys_one_unit_and_ends_one_turn(page):
    open_table(page, "paperwar", options=scenario((BLUE, "House", 2, 2), points=[9, 0]))
    page.mouse.click(*on_screen(page, 2, 2))
    double_click(page, "Stick Guy")
    double_click(page, "End turn")
    page.get_by_label("Type an action").fill("end")
    page.keyboard.press("Enter")
    expect(page.locator("#log li")).to_have_count(3)
    assert [(step.actor, step.name.split()[0]) for step in stored(page).steps] == [(0, "build"), (0, "end"), (1, "end")]


def test_a_double_click_makes_one_game(new_page, own_site):
    (page := new_page(own_site)).goto("/")
    page.get_by_role("button", name="Play ChessRPG against a bot").dblclick()
    page.wait_for_selector("main[data-version]")
    assert len(page.request.get("/ui/my-games").json()["unfinished"]) == 1


def test_finishing_the_draft_drafts_for_one_player_at_a_shared_screen(page):
    open_table(page, "stadia", preset="small")
    first = stored(page).state.actor
    button(page, "Finish the draft for me").click()
    for _ in range(2):
        settled(page)
        expect(page.locator("#status")).to_contain_text(stored(page).game.seat_name(1 - first))
        picks = sum(step.actor == 1 - first for step in stored(page).steps)
        state, version = stored(page).state, page.locator("main").get_attribute("data-version")
        page.get_by_label("Type an action").fill(state.action_name(state.legal_actions()[0]))
        page.keyboard.press("Enter")
        expect(page.locator("main")).not_to_have_attribute("data-version", version)
        eventually(lambda: stored(page).state.actor == 1 - first)
        assert sum(step.actor == 1 - first for step in stored(page).steps) == picks + 1
    assert sum(step.actor == first for step in stored(page).steps) > 1


def test_under_the_cover_no_secret_is_left_and_resign_asks_who(start_site, new_page):
    page = new_page(start_site(flags=["--game", EXAMPLES["bids"]]))
    open_table(page, "bids")
    button(page, "I am Player 1").click()
    hand = page.request.get(f"{page.url.replace('/tables', '/ui/tables')}/frame?holder=0").json()["actions"]
    expect(page.locator("#action-names option").first).to_have_text(hand[0])
    click(page, hand[-1].split()[1])
    expect(button(page, "I am Player 2")).to_be_visible()
    assert [name for name in hand[:-1] if re.search(rf"(play|deal) {name.split()[1]}\b", page.content())] == []
    expect(page.locator("#announcer")).not_to_contain_text("Player 1 to play")
    button(page, "Resign").click()
    button(page, "Player 1 resigns").click()
    expect(page.locator("#status")).to_have_text("Player 2 wins: Player 1 resigned.")


def test_a_take_back_cancels_a_premove(new_page):
    ann, bo = new_page(), new_page()
    bo.goto(invite(ann, "chessrpg"))
    sit_down(Ann=ann, Bo=bo)
    move(ann, "e2", "e4")
    click(ann, "d2", "d4")
    button(ann, "Take back").click()
    button(bo, "Accept").click()
    expect(ann.locator("#log li")).to_have_text(["Ann took back 1 step."])
    move(ann, "a2", "a3")
    assert [step.name for step in stored(ann).steps] == ["a2a3"]


def test_a_connection_that_goes_quiet_is_warned_of_within_five_seconds_and_shows_no_clock(new_page, site, request):
    request.addfinalizer((line := Line(site)).close)
    ann, bo = new_page(), new_page(line, phone=True)
    bo.clock.install()
    bo.goto(invite(ann, "chessrpg", clock={"days": 1}))
    sit_down(Ann=ann, Bo=bo)
    expect(bo.locator(".clock.running")).to_have_count(1)
    # The page's own time is stepped, so that the test does not depend on this machine's pace.
    bo.clock.pause_at(bo.evaluate("Date.now()") / 1000 + 1)
    line.go_quiet()
    bo.clock.run_for(5000)
    expect(bo.locator("#connection")).to_contain_text("the clocks are still running")
    expect(bo.locator(".clock")).to_have_text(["–:––"] * 2)
    assert_fits(bo)
    move(ann, "e2", "e4")
    line.cut(), line.mend(), bo.clock.resume()
    expect(bo.locator("#status")).to_have_text("Your turn")
    expect(bo.locator("#connection")).to_be_empty()


def test_abort_decline_and_a_message_from_while_one_was_away(new_page):
    ann, bo = new_page(), new_page(phone=True)
    bo.goto(invite(ann, "chessrpg"))
    sit_down(Ann=ann, Bo=bo)
    table = bo.url
    bo.goto("/lab")
    button(ann, "Chat").click()
    ann.get_by_role("textbox", name="Message").fill("Still there?")
    button(ann, "Send").click()
    expect(ann.locator("#remarks")).to_contain_text("Still there?")
    button(ann, "Share").click(), button(ann, "Invite Bo again").click(), button(ann, "Ask for the link").click()
    expect(ann.get_by_role("textbox", name="New link to Bo's seat")).to_be_visible()
    button(ann, "Close").click()
    bo.goto(table)
    expect(bo.locator("#unread")).to_have_text("2")
    expect(bo.locator("#overheard")).to_have_text("Ann has a new link to Bo's seat.")
    assert_accessible(bo)
    with bo.expect_response("**/read"):
        bo.locator("#overheard").click()
    bo.reload()
    tool(bo, "Abort").click()
    bo.locator("#question-yes").click()
    expect(ann.locator("#status")).to_have_text("Aborted: nobody wins or loses.")
    expect(bo.locator("#unread")).to_be_empty()
    played = ann.url
    button(ann, "Rematch").click()
    expect(button(ann, "Stand up")).to_be_visible()
    button(bo, "Decline it").click()
    expect(ann.locator("#overheard")).to_have_text("Bo declined the rematch.")
    assert ann.url == played
