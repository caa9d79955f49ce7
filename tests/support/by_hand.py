"""Playing from the screen alone: a real click or tap, on something that is in sight and that nothing covers."""

import re

from playwright.sync_api import expect

from support.pages import button, confirm_until_played, spot
from support.paperwar import on_screen

_UNCOVERED_MIDDLE = """element => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  const top = document.elementFromPoint(...middle);
  const isFree = getComputedStyle(element).pointerEvents === "none";
  return (isFree ? top?.closest("#board") : element.contains(top)) ? middle : null;
}"""


def touch(page, x, y):
    has_fingers = page.evaluate("matchMedia('(pointer: coarse)').matches")
    (page.touchscreen.tap if has_fingers else page.mouse.click)(x, y)


def press(page, element):
    """It fails if the element's middle is off the screen, scrolled out of sight, or under something else."""
    expect(element).to_be_visible()
    middle = element.evaluate(_UNCOVERED_MIDDLE)
    assert middle, f"{element} is out of sight"
    touch(page, *middle)


def by_hand(page, state, name):
    """Makes the action, or on a board with no grid the order that comes nearest to it."""
    version = page.locator("main").get_attribute("data-version")
    if state.game.lists_every_action:
        gesture = state.game.gestures(state, state.parse(name))[0]
        for clicked in gesture.clicks:
            press(page, spot(page, clicked))
        if gesture.button:
            press(page, button(page, gesture.button))
    else:
        _order(page, state, name)
    confirm_until_played(page, version)


def _order(page, state, name):
    if name == "end":
        return press(page, button(page, "End turn"))
    verb, unit, words, aim = re.fullmatch(r"(\w+) (u\d+) ?(.*?) ?(u\d+|[\d.]+,[\d.]+)?(?: using u\d+)?", name).groups()
    units = {one["id"]: one for one in state.view(None)["units"]}
    chosen = spot(page, units[unit]["carrier"] or unit)
    if chosen.get_attribute("aria-pressed") != "true":
        if button(page, "Let go").count():
            page.keyboard.press("Escape")
            expect(button(page, "Let go")).to_have_count(0)
        press(page, chosen)
    expect(chosen).to_have_attribute("aria-pressed", "true")
    offer = {"unload": f"Unload {units[unit]['type']}"}.get(verb, words)
    if offer:
        # A menu may be longer than its card, and scrolls.
        page.locator("#menu").get_by_role("button", name=offer, exact=True).first.click()
    if verb == "cast":
        expect(button(page, words)).to_have_attribute("aria-pressed", "true")
    if verb in ("move", "attack", "load", "cast"):
        touch(page, *on_screen(page, *(units[aim]["at"] if aim in units else map(float, aim.split(",")))))
    return None
