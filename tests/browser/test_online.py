"""People at different devices."""

import re
from contextlib import closing

from playwright.sync_api import expect

import tinkertable as tt
from support.line import Line
from support.pages import assert_accessible, button, spot, tool
from support.two_devices import invitation, invite, move, path_of, sit_down
from tinkertable.games.families.island.names import MASKS, TURAGA_NAMES
from tinkertable.storage.database import Database
from tinkertable.tables.stored.store import Store

MARKUP = "<img src=x onerror=f()>"


def overhear(page):
    """Gives a list that fills with all that the page is told of its table."""
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda message: heard.append(message)))

    def keep(route):
        try:
            response = route.fetch()
        except Exception:
            return route.abort()
        # The rules name every token.
        heard.append("" if route.request.url.endswith("/rules") else response.text())
        return route.fulfill(response=response)

    page.route("**/ui/**", keep)
    return heard


def test_two_players_and_a_spectator_through_a_dropped_connection_and_a_restart_with_no_secret_astray(
    new_page, own_site, request
):
    request.addfinalizer((line := Line(own_site)).close)
    pages = {0: new_page(own_site), 1: new_page(line, phone=True), None: new_page(line)}
    heard = {seat: overhear(page) for seat, page in pages.items()}
    pages[1].goto(link := invite(pages[0], "makuta", options={"toa": "dealt"}))
    pages[None].goto(link.partition("#")[0])
    sit_down(Ann=pages[0], Bo=pages[1])
    bot = tt.bot("easy", seed=1)

    def table():
        with closing(Database(own_site.database)) as database:
            return Store(database).load(re.search("[0-9a-f]{24}", link)[0])

    def everyone_catches_up():
        for page in pages.values():
            expect(page.locator("main")).to_have_attribute("data-version", str(table().version))
            expect(page.locator("#connection")).to_be_empty()

    def decide():
        before = table()
        page, state = pages[before.actor], before.history.state
        expect(page.locator("main")).to_have_attribute("data-version", str(before.version))
        if not page.get_by_label("Type an action").is_visible():
            page.locator("#show-history").click()
        page.get_by_label("Type an action").fill(state.action_name(bot.choose(state)))
        page.keyboard.press("Enter")
        expect(page.locator("main")).to_have_attribute("data-version", str(before.version + 1))

    def tokens():
        """Those drawn face down, each with the seats that have been told of it."""
        history = table().history
        drawn = [step.name.removeprefix("draw ") for step in history.steps if step.disguises]
        logs = {seat: " ".join(history.log(seat)) for seat in pages}
        return {face: {seat for seat in pages if face in logs[seat]} for face in drawn if face in MASKS + TURAGA_NAMES}

    while not any(len(told) == 1 for told in tokens().values()) or table().actor != 0:
        decide()
    everyone_catches_up()
    if pages[1].locator("#history").is_visible():
        pages[1].locator("#show-history").click()
    secrets = {face: told for face, told in tokens().items() if len(told) == 1}

    line.cut()
    expect(pages[1].locator("#connection")).to_contain_text("No connection")
    expect(pages[0].get_by_role("img", name="away")).to_have_count(1)
    decide()
    line.mend()
    everyone_catches_up()
    expect(pages[0].get_by_role("img", name="here", exact=True)).to_have_count(2)

    own_site.kill()
    expect(pages[0].locator("#connection")).to_contain_text("No connection")
    own_site.start()
    everyone_catches_up()
    decide()
    everyone_catches_up()
    expect(pages[0].locator("#watching")).to_have_text("1 watching")

    for seat, page in pages.items():
        heard[seat].append(page.request.get(f"{link.partition('#')[0]}/record").text())
        last = table()
        told = [last.history.sentence(step, seat, last.named_game) for step in last.history.steps]
        assert page.locator("#log li").all_text_contents() == told
    for face in secrets:
        assert {seat for seat in pages if re.search(rf"\b{face}\b", " ".join(heard[seat]))} == tokens()[face]
    assert link.partition("=")[2] not in " ".join(heard[None])


def test_from_an_invitation_to_a_rematch_and_a_replay(new_page):
    ann, bo, tablet = new_page(), new_page(phone=True), new_page()
    ann.goto("/games/chessrpg")
    ann.get_by_text("Friends by link").click()
    ann.get_by_label("Clock").select_option("10 minutes each, plus 5 seconds a turn")
    ann.get_by_label("Castling").uncheck()
    button(ann, "Get the invitations").click()
    bo.goto(link := invitation(ann))
    expect(bo.locator("#terms")).to_contain_text(re.compile(r"Castling: off.*Clock: 10 minutes", re.S))
    expect(ann.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(ann)
    sit_down(**{MARKUP: ann, "Bo": bo})
    tablet.goto(link)
    expect(tablet.locator("#notice")).to_contain_text("has been used")

    expect(bo.locator("#status")).to_have_text(f"Waiting for {MARKUP}")
    move(ann, "e2", "e4")
    expect(bo).to_have_title(re.compile("^Your turn"))
    (mine := bo.context.new_page()).goto("/my-games")
    expect(mine).to_have_title("(1) My games · Tinkertable")
    expect(mine.locator("section", has_text="Your turn")).to_contain_text(f"{MARKUP} vs You")
    mine.close()
    move(bo, "e7", "e5")
    expect(ann.locator(".clock.running")).to_have_text(re.compile(r"10:0[0-4]|9:\d\d"))

    button(ann, "Chat").click()
    ann.get_by_role("textbox", name="Message").fill(MARKUP)
    button(ann, "Send").click()
    expect(bo.locator("#overheard")).to_have_text(f"{MARKUP} {MARKUP}")
    button(ann, "Take back").click()
    expect(bo.locator("#offer")).to_contain_text("asks to take back the last 2 steps")
    assert_accessible(bo)
    button(bo, "Accept").click()
    expect(spot(ann, "e2")).to_have_attribute("aria-label", re.compile("White pawn"))
    expect(bo.locator("#log li")).to_have_text([f"{MARKUP} took back 2 steps."])
    move(ann, "d2", "d4")

    tool(bo, "Share").click()
    button(bo, "Carry my seat to another device").click()
    tablet.goto(path_of(bo.get_by_role("textbox", name="Link to my seat").input_value()))
    button(bo, "Close").click()
    button(tablet, "Take the seat").click()
    move(tablet, "d7", "d5")

    button(ann, "Draw").click(), button(ann, "Offer it").click(), button(bo, "Accept").click()
    expect(ann.locator("#status")).to_have_text("A draw: agreed.")
    button(ann, "Replay link").click()
    tablet.goto(path_of(ann.get_by_role("textbox", name="Replay link").input_value()))
    for status in ("Step 0 of 2", "Step 1 of 2", "A draw: agreed."):
        tablet.wait_for_selector(f'#status:text-is("{status}")')
    button(ann, "Close").click()
    button(ann, "Rematch").click(), button(bo, "Join the rematch").click()
    expect(bo.locator("#status")).to_have_text("Your turn")
    expect(ann.locator("#status")).to_have_text("Waiting for Bo")


def test_a_guest_chooses_an_army_and_who_starts(new_page):
    ann, bo = new_page(), new_page(phone=True)
    bo.goto(invite(ann, "paperwar"))
    expect(bo.locator("#terms")).to_contain_text("plays the standard rules")
    bo.get_by_role("combobox", name="Army").select_option("Stick Guy")
    expect(ann.locator("#places li").last).to_contain_text("Stick Guy")
    bo.get_by_label("Who starts").select_option("1")
    expect(ann.get_by_label("Who starts")).to_have_value("1")
    assert_accessible(bo)
    sit_down(Ann=ann, Bo=bo)
    expect(bo.locator("#status")).to_have_text("Your turn")
    armies = bo.request.get(f"{bo.url}/record").json()["options"]["armies"]
    assert [army["name"] for army in armies] == ["Stick Guy", "Stick Guy"]
