"""What the browser tests do on any game's pages."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import tinkertable as tt
from support.site import eventually

#: The sizes that a table is laid out for: two laptops, and a phone either way up.
SIZES = {"laptop": (1366, 650), "larger laptop": (1280, 800), "phone": (375, 667), "phone on its side": (844, 390)}
_WIDTH_IN_A_WIDE_FONT = """() => {
  document.body.style.fontFamily = "DejaVu Sans, Verdana, sans-serif";
  const width = document.documentElement.scrollWidth;
  document.body.style.fontFamily = "";
  return width;
}"""


def open_table(page, game="chessrpg", seats=("human", "human"), **more):
    page.goto(page.request.post("/ui/tables", data={"game": game, "seats": [*seats], **more}).json()["url"])
    page.wait_for_selector("main[data-version]")


def spot(page, name):
    return page.locator(f'[data-spot="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def click(page, *names):
    for name in names:
        spot(page, name).click()


def settled(page):
    """Waits until the page shows the stored game, with a decision for this screen or a result."""

    def caught_up():
        shown = page.locator("main").get_attribute("data-version")
        frame = page.request.get(page.url.replace("/tables/", "/ui/tables/") + "/frame").json()
        return (frame["deciding"] or frame["over"]) and str(frame["version"]) == shown

    eventually(caught_up)


def stored(page, game_type=None):
    record = tt.Record.loads(page.request.get(f"{page.url}/record").body())
    return tt.History.replay(record, game_type)


def perform(page, state, action):
    """Makes an action by its clicks and its button, and waits for the page to move on."""
    version = page.locator("main").get_attribute("data-version")
    gesture = state.game.gestures(state, action)[0]
    click(page, *gesture.clicks)
    if gesture.button:
        button(page, gesture.button).click()
    confirm_until_played(page, version)


def confirm_until_played(page, version):
    """Says yes to whatever the page asks about the action that was just made."""
    asked = page.locator("#question[open] #question-yes, #standing:has(> :text-is('Cancel')) .primary")
    played = page.locator(f"main:not([data-version='{version}'])")
    while True:
        expect(asked.or_(played).first).to_be_visible()
        if played.count():
            return
        asked.last.click()


def tool(page, name):
    """One of a table's buttons. On a small screen, most are under More."""
    if not button(page, name).is_visible():
        button(page, "More").click()
    return button(page, name)


def from_history(page, history, seats=None):
    """Opens a table at this point of a game. Without `seats`, everyone is at this screen."""
    record = json.loads(history.record().dumps()) | ({"seats": seats} if seats else {})
    page.goto(page.request.post("/ui/records", data=json.dumps(record)).json()["url"])
    page.wait_for_selector("main[data-version]")


def play(page, *names):
    for name in names:
        settled(page)
        state = stored(page).state
        perform(page, state, state.parse(name))
    settled(page)


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    assert [(one["id"], [node["html"] for node in one["nodes"]][:3]) for one in found] == []
    assert_fits(page)


def assert_fits(page):
    """In one of the widest fonts that a system may choose, so that the answer does not depend on this machine's."""
    assert page.evaluate(_WIDTH_IN_A_WIDE_FONT) <= page.viewport_size["width"], page.url
