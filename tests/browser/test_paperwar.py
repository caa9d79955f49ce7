import json

import pytest
from playwright.sync_api import expect

from support.by_hand import touch
from support.map_editor import draw, new_map, tool
from support.pages import assert_accessible, button, confirm_until_played, open_table, settled, spot, stored
from support.paperwar import BLUE, GOBLINS, PAKS, RED, box, on_screen, scenario, unit


def order(page, act):
    """Does something that plays actions, and waits for the page to move on."""
    version = page.locator("main").get_attribute("data-version")
    act()
    confirm_until_played(page, version)
    settled(page)


def pick(page, x, y):
    touch(page, *on_screen(page, x, y))


def choose(page, id):
    if spot(page, id).get_attribute("aria-pressed") != "true":
        pick(page, *unit(stored(page).state, id)["at"])
    expect(spot(page, id)).to_have_attribute("aria-pressed", "true")


def press(page, name):
    order(page, button(page, name).click)


@pytest.mark.parametrize("phone", [False, True])
def test_build_upgrade_ferry_cast_and_win(new_page, phone):
    page, sea = new_page(phone=phone), [box("water", 0, 5, 12, 8)]
    units = (BLUE, "Pakdome", 2, 3), (BLUE, "Pakman", 5, 4), (RED, "Bunker", 9, 11)
    options = scenario(*units, terrain=sea, points=[30, 0], armies=PAKS, bases=False)
    open_table(page, "paperwar", ("human", "easy"), options=options)
    choose(page, "u1")
    press(page, "Red Wiz")
    choose(page, "u2")
    assert_accessible(page)
    press(page, "Aquarium")
    press(page, "End turn")
    choose(page, "u2")
    press(page, "Pak Archer")
    choose(page, "u5")
    press(page, "Amphibious Bus")
    press(page, "End turn")
    choose(page, "u4")
    press(page, "Board Amphibious Bus")
    choose(page, "u6")
    order(page, lambda: pick(page, 7.5, 8.5))
    press(page, "Unload Red Wiz")
    press(page, "End turn")
    choose(page, "u4")
    button(page, "Fireball").click()
    expect(button(page, "Fireball")).to_have_attribute("aria-pressed", "true")
    order(page, lambda: pick(page, 9, 11))
    order(page, lambda: pick(page, 9, 11))
    expect(page.locator("#status")).to_have_text("You won")
    verbs = {step.name.split()[0] for step in stored(page).steps}
    assert verbs == {"build", "upgrade", "load", "move", "unload", "cast", "end"}


def test_many_move_together_and_one_take_back_undoes_the_order(page):
    crowd = [(BLUE, "Soldier", 1 + n * 0.4, 1) for n in range(8)]
    open_table(page, "paperwar", ("human", "easy"), options=scenario(*crowd))
    page.keyboard.down("Shift")
    page.mouse.move(*on_screen(page, 0.3, 0.3))
    page.mouse.down()
    page.mouse.move(*on_screen(page, 5, 2), steps=3)
    page.mouse.up()
    page.keyboard.up("Shift")
    expect(page.locator("#menu .chosen b")).to_have_text("8 units")
    page.mouse.move(*on_screen(page, 3, 5))
    expect(page.locator("#inspector")).to_contain_text("Move 8 units")
    order(page, lambda: pick(page, 3, 5))
    assert len(stored(page).steps) == 8
    press(page, "Take back")
    assert stored(page).steps == []


def test_a_far_dock_is_questioned_and_a_refusal_is_explained(page):
    open_table(
        page,
        "paperwar",
        options=scenario((BLUE, "Stick Guy", 1, 1), terrain=[box("water", 0, 9, 5, 10)], points=[3, 0]),
    )
    choose(page, "u1")
    button(page, "House").click()
    expect(page.locator("#notice")).to_have_text("House costs 5 points, and you have 4.")
    button(page, "Dock").click()
    expect(page.locator("#question")).to_contain_text("too far from water")
    order(page, lambda: None)
    assert unit(stored(page).state, "u4")["type"] == "Dock"
    button(page, "Build tree").click()
    page.get_by_text("The Pakman army").click()
    expect(page.locator(".tree").get_by_text("Pak Titan", exact=True)).to_be_visible()


def test_a_unit_is_moved_by_the_keyboard_alone(page):
    open_table(page, "paperwar", options=scenario((BLUE, "Soldier", 1, 1)))
    page.locator('[data-spot="u1"]').press("Enter")
    expect(page.locator("#pointer")).to_be_visible()
    for key in ("ArrowRight", "ArrowRight", "ArrowDown"):
        page.locator("#pointer").press(key)
    order(page, lambda: page.keyboard.press("Enter"))
    assert unit(stored(page).state, "u1")["at"] == [1.5, 1.25]


def test_two_fingers_zoom_and_one_pans(new_page):
    page = new_page(phone=True)
    open_table(page, "paperwar")
    session = page.context.new_cdp_session(page)

    def touch(*moments):
        for number, fingers in enumerate([*moments, []]):
            kind = "touchStart" if number == 0 else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def inch():
        return on_screen(page, 1, 0)[0] - on_screen(page, 0, 0)[0]

    before = inch()
    touch([(160, 300), (200, 300)], [(140, 300), (220, 300)], [(120, 300), (240, 300)])
    assert inch() == pytest.approx(3 * before, rel=0.05)
    x, y = on_screen(page, 4, 5)
    touch([(180, 300)], [(200, 280)], [(230, 260)])
    assert on_screen(page, 4, 5) == pytest.approx([x + 50, y - 40], abs=2)


@pytest.mark.parametrize("phone", [False, True])
def test_draw_a_map_save_it_share_it_and_play_on_it(new_page, phone):
    page = new_page(phone=phone)
    verdict = new_map(page)
    draw(page, (0, 4), (8.5, 4), (8.5, 6), (0, 6))
    tool(page, "Mountain")
    for corner in ((1, 7), (3, 9), (3, 7), (1, 9)):
        draw(page, corner)
    button(page, "Finish").click()
    expect(verdict).to_contain_text("crossed itself, and was redrawn as 2 outlines")
    tool(page, "Move")
    draw(page, (4.25, 1), (4.25, 5))
    expect(verdict).to_contain_text("no room at start 2")
    expect(page.locator("#layout-faults circle")).to_have_attribute("cy", "500")
    button(page, "Undo").click()
    expect(verdict).to_have_text("Ready to play.")
    page.get_by_label("Name of the map").fill("<b>Moat</b>")
    assert_accessible(page)
    button(page, "Save").click()
    expect(button(page, "<b>Moat</b>")).to_have_attribute("aria-pressed", "true")
    page.reload()
    button(page, "<b>Moat</b>").click()
    button(page, "Copy a link").click()
    expect(page.locator("#shared input")).to_be_visible()

    friend = new_page()
    friend.goto(page.locator("#shared input").input_value())
    expect(button(friend, "<b>Moat</b>")).to_have_attribute("aria-pressed", "true")
    button(friend, "Start the game").click()
    friend.wait_for_selector("main[data-version]")
    assert [shape.kind for shape in stored(friend).game.options.map.terrain] == ["water", "mountain", "mountain"]
    choose(friend, "u2")
    order(friend, lambda: pick(friend, 4, 5))
    assert 6 < unit(stored(friend).state, "u2")["at"][1] < 6.3


def test_a_scenario_is_set_out_survives_a_reload_unsaved_and_opens_from_its_file(page):
    verdict = new_map(page)
    tool(page, "Unit")
    page.get_by_label("Which unit").select_option("House")
    draw(page, (2, 2))
    expect(verdict).to_contain_text("Red no building")
    page.reload()
    button(page, "Go on with your unsaved map").click()
    tool(page, "Unit")
    page.get_by_label("Whose unit").select_option("Red")
    draw(page, (6, 6))
    draw(page, (7, 7))
    tool(page, "Erase")
    draw(page, (7, 7))
    page.get_by_text("Size and starting points").click()
    page.locator("#layout-seats").get_by_label("Blue").fill("12")
    with page.expect_download() as download:
        button(page, "Download").click()
    button(page, "Discard").click()
    page.locator("#question-yes").click()
    page.get_by_label("Open a file: map").set_input_files(download.value.path())
    expect(button(page, "Own map")).to_have_attribute("aria-pressed", "true")
    button(page, "Start the game").click()
    page.wait_for_selector("main[data-version]")
    view = stored(page).state.view(None)
    assert ([one["type"] for one in view["units"]], view["points"]) == (["House", "Pakman"], [12, 0])


def test_an_invented_army_is_pasted_mended_and_played_by_a_third_seat(page):
    page.goto("/games/paperwar")
    page.locator("#count label", has_text="3").click()
    button(page, "Edit the army of player 3").click()
    editor = page.locator("#editor-armies")
    button(editor, "Paste a table").click()
    editor.get_by_label("Pasted table").fill(GOBLINS.replace("Size 2", "Sise 2"))
    button(editor, "Replace the table").click()
    expect(editor.locator(".verdict")).to_contain_text("Did you mean “Size 2”")
    editor.locator("[aria-invalid]").fill("Size 2")
    editor.get_by_label("Brute: cost").fill("2")
    assert_accessible(page)
    button(page, "Save").click()
    expect(page.get_by_label("Player 3", exact=True).locator(":checked")).to_have_text("Gob")
    page.get_by_role("button", name="Balanced").click()
    expect(page.locator("#seats label")).to_have_text(["Blue", "Red", "Green"])
    button(page, "Start the game").click()
    page.wait_for_selector("main[data-version]")
    options = stored(page).game.options
    assert (options.armies[2].units[4].cost, options.builds_per_building) == (2, 2)

    def has_built_after_a_round():
        press(page, "End turn")
        return any(step.actor == 2 and step.name.startswith("build") for step in stored(page).steps)

    # A beginner may save its points, or blunder.
    assert any(has_built_after_a_round() for _ in range(6)), stored(page).log()


def test_a_damaged_link_or_map_file_says_why(page):
    page.goto("/games/paperwar#rules=eJzLSM3J")
    expect(page.locator("#notice")).to_contain_text("This link is damaged")
    file = {"name": "m.json", "mimeType": "application/json", "buffer": json.dumps({"terain": []}).encode()}
    page.get_by_label("Open a file: map").set_input_files(file)
    expect(page.locator(".picker.component .outcome")).to_contain_text("Did you mean “terrain”")
