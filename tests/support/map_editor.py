"""Drawing a map in the browser."""

from playwright.sync_api import expect

from support.pages import button
from support.paperwar import on_screen


def draw(page, *points):
    page.mouse.move(*on_screen(page, *points[0], margin=0))
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*on_screen(page, *point, margin=0), steps=3)
    page.mouse.up()


def tool(page, name):
    page.locator("#layout-tools").get_by_text(name, exact=True).click()


def new_map(page):
    page.goto("/games/paperwar")
    button(page, "New map").click()
    expect(page.locator("#picture .layout")).to_be_visible()
    return page.locator("#editor-map .verdict")
