"""What the browser tests do on any game's pages."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import tinkertable as tt
from support.site import eventually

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
    expect(page.locator("main")).not_to_have_attribute("data-version", version)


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
