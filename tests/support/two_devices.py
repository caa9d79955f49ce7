"""Getting two browsers to one table."""

from playwright.sync_api import expect

from support.pages import button, click


def path_of(link):
    return link[link.index("/tables/") :]


def invite(host, game, **more):
    host.goto(host.request.post("/ui/tables", data={"game": game, "seats": ["human", "invited"], **more}).json()["url"])
    return invitation(host)


def invitation(host):
    return path_of(host.get_by_role("textbox", name="Invitation to seat 2").input_value())


def sit_down(**pages):
    for name, page in pages.items():
        page.get_by_label("Your name", exact=True).fill(name)
        button(page, "Sit down").click()
    for page in pages.values():
        page.wait_for_selector("main[data-version]")


def move(page, origin, target):
    expect(page.locator("#status")).to_have_text("Your turn")
    click(page, origin, target)
    expect(page.locator("#status")).to_contain_text("Waiting for")
