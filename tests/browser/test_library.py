"""Nothing that was made on a set-up page is lost."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tinkertable as tt
from support.map_editor import draw, new_map, tool
from support.pages import assert_accessible, button, stored
from tinkertable.options.values import values_of

RELEASES = Path(__file__).parent.parent / "releases"
FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; ) try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
}"""


@pytest.fixture
def page(new_page, own_site):
    """This machine's library is shared by every browser, so each test has a site of its own."""
    return new_page(own_site)


def begin(page):
    button(page, "Start the game").click()
    page.wait_for_selector("main[data-version]")
    return stored(page)


def army_of(page, player):
    return page.get_by_label(f"Player {player}", exact=True).locator(":checked")


def test_what_the_first_release_saved_in_a_browser_moves_in_and_stays_until_it_is_stored(page, new_page, own_site):
    held = json.loads((RELEASES / "second" / "first-browser-storage.json").read_bytes())
    page.goto("/api/docs")
    page.evaluate(
        "(held) => Object.entries(held).forEach(([k, v]) => localStorage.setItem(k, JSON.stringify(v)))", held
    )
    page.route("**/ui/library", lambda route: route.abort())
    page.goto("/library")
    expect(page.locator("#leftovers li")).to_have_count(3)
    page.unroute("**/ui/library")
    page.reload()
    expect(page.locator("[data-item]")).to_have_count(3)
    assert page.evaluate("Object.keys(localStorage)") == ["/games/paperwar/armies/draft"]

    other = new_page(own_site)
    other.goto("/library")
    other.get_by_role("link", name="Open: Old ford").click()
    expect(button(other, "Old ford")).to_have_attribute("aria-pressed", "true")
    other.get_by_label("Player 2", exact=True).select_option("Old guard")
    options = values_of(begin(other).game.options)
    assert [[options["map"]], options["armies"][1:]] == [
        held[f"/games/paperwar/{key}/saved"] for key in ("map", "armies")
    ]

    page.goto("/games/paperwar")
    page.get_by_label("Player 2", exact=True).select_option("Old guard")
    button(page, "Go on with your unsaved army").click()
    button(page, "Save").click()
    expect(army_of(page, 2)).to_have_text("New guard")
    expect(army_of(page, 1)).to_have_text("Stick Guy")


def test_an_item_is_renamed_copied_downloaded_deleted_and_taken_back_to_an_earlier_version(page):
    page.goto("/games/chessrpg")
    page.get_by_label("A name for these rules").fill("<i>Mine</i>")
    for attack in (7, 8):
        page.get_by_label("Knight attack").fill(str(attack))
        button(page, "Save to library").click()
        if attack == 8:
            button(page, "Replace").click()
        expect(page.locator("#kept [aria-pressed=true]")).to_have_count(1)
    page.get_by_role("link", name="Library", exact=True).click()
    button(page, "Rename: <i>Mine</i>").click()
    page.locator("#question-input").fill("Knights")
    page.keyboard.press("Enter")
    button(page, "Copy: Knights").click()
    button(page, "Delete: Knights 2").click()
    expect(button(page, "Bring back: Knights 2")).to_be_visible()
    button(page, "Undo").click()
    expect(button(page, "Delete: Knights 2")).to_be_visible()
    button(page, "Earlier versions: Knights").click()
    expect(button(page, "Restore version 1")).to_be_visible()
    assert_accessible(page)
    button(page, "Restore version 1").click()
    expect(page.locator("#news")).to_contain_text("back at version 1")
    for name, attack in (("Knights", 7), ("Knights 2", 8)):
        with page.expect_download() as download:
            page.get_by_role("link", name=f"Download: {name}", exact=True).click()
        saved = json.loads(download.value.path().read_bytes())
        assert (saved["name"], tt.load("chessrpg", saved["options"]).options.pieces.knight.attack) == (name, attack)


def test_a_save_that_fails_says_so_and_one_with_the_browsers_storage_full_works(page):
    verdict = new_map(page)
    page.evaluate(FILL_STORAGE)
    page.get_by_label("Name of the map").fill("Ford")
    expect(verdict).to_contain_text("no room for a draft")
    page.route("**/ui/library", lambda route: route.abort())
    button(page, "Save").click()
    expect(verdict).to_contain_text("It is not saved")
    page.unroute("**/ui/library")
    button(page, "Save").click()
    expect(button(page, "Ford")).to_be_visible()
    page.goto("/library")
    expect(page.locator("[data-item] h3")).to_have_text("Ford")


def test_a_reload_keeps_a_links_rules_typed_figures_seats_and_the_position(page, new_page, own_site):
    page.goto("/games/chessrpg")
    page.get_by_label("Knight attack").fill("9")
    page.get_by_text("Start from a position").click()
    position = page.locator("#start").input_value().replace("q", ".", 1)
    page.locator("#start").fill(position)
    expect(page.locator("#changed")).to_contain_text("from a position")
    button(page, "Copy a link").click()
    expect(page.locator("#shared input")).to_be_visible()
    (friend := new_page(own_site)).goto(page.locator("#shared input").input_value())
    expect(friend.get_by_label("Knight attack")).to_have_value("9")
    friend.get_by_label("Rook health").fill("11")
    friend.locator("#seat-1").select_option("Person here")
    friend.reload()
    expect(friend.locator("#seat-1")).to_have_value("human")
    history = begin(friend)
    pieces = history.game.options.pieces
    assert (pieces.knight.attack, pieces.rook.health, history.start) == (9, 11, position)


def test_a_preset_keeps_other_changes_and_comes_off_again(page):
    page.goto("/games/paperwar?attack_fee=4&units.Plane.cost=9")
    for name in ("Balanced", "Six players", "Four players", "As written"):
        page.get_by_role("button", name=name).click()
    expect(page.get_by_label("Attack fee")).to_have_value("1")
    button(page, "Undo a change of house rules").click()
    expect(page.locator("#presets [aria-pressed=true] b")).to_have_text(["Balanced", "Four players"])
    page.get_by_role("button", name="Balanced").click()
    page.reload()
    expect(page.locator("#seats .seat")).to_have_count(4)
    options = begin(page).game.options
    assert (options.attack_fee, options.most_income, [one.unit for one in options.units]) == (4, 0, ["Plane"])


def test_a_preset_that_comes_off_gives_back_the_map_that_it_displaced(page):
    page.goto("/games/paperwar?map=river")
    expect(page.locator("#changed")).to_have_text("1 house rule")
    expect(page.locator("#presets [aria-pressed=true]")).to_have_count(0)
    for name in ("Six players", "Four players"):
        page.get_by_role("button", name=name).click()
    page.reload()
    expect(page.locator("#presets [aria-pressed=true] b")).to_have_text(["Four players"])
    page.get_by_role("button", name="Four players").click()
    expect(page.locator("#seats .seat")).to_have_count(2)
    assert begin(page).game.options.map.name == "River"


def test_an_edit_goes_to_the_seat_that_it_was_begun_for_and_to_all_that_use_that_army(page):
    page.goto("/games/paperwar")
    button(page, "Edit the army of player 2").click()
    page.get_by_label("Name of the army").fill("Paks")
    page.get_by_label("Use Supernuke").uncheck()
    page.reload()
    button(page, "Go on with your unsaved army").click()
    button(page, "Save").click()
    expect(army_of(page, 2)).to_have_text("Paks")
    expect(army_of(page, 1)).to_have_text("Stick Guy")

    page.get_by_label("Player 1", exact=True).select_option("Paks")
    button(page, "Edit the army of player 1").click()
    expect(page.get_by_label("Use Supernuke")).not_to_be_checked()
    page.get_by_label("Cannon: cost").fill("7")
    editor = page.locator("#editor-armies")
    button(editor, "Reset").click()
    expect(page.get_by_label("Cannon: cost")).to_have_value("2")
    page.keyboard.press("Control+z")
    button(page, "Save").click()
    expect(editor).to_be_hidden()
    costs = [{row.name: row.cost for row in army.units} for army in begin(page).game.options.armies]
    assert [(own["Cannon"], "Supernuke" in own) for own in costs] == [(7, False)] * 2


def test_one_pasted_figure_is_added_and_the_roster_is_saved(page):
    page.goto("/games/stadia")
    button(page, "Paste a table").click()
    page.get_by_label("Pasted table").fill("Mine\tFire\t1\t2\t3\t4")
    button(page, "Add these rows").click()
    expect(page.locator(".sheet tbody tr")).to_have_count(33)
    button(page, "Save to library: your figures").click()
    page.locator("#question-input").fill("Shelf")
    page.keyboard.press("Enter")
    expect(page.locator(".outcome")).to_contain_text("is saved")
    page.goto("/library")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download: Shelf").click()
    page.get_by_role("link", name="Open: Shelf").click()
    expect(page.get_by_label("Mine: luck")).to_have_value("4")
    roster = begin(page).game.options.roster
    assert (len(roster), roster) == (33, tt.load("stadia", {"roster": download.value.path()}).options.roster)


def test_a_pasted_row_replaces_the_one_with_its_name_and_is_listed(page):
    page.goto("/games/stadia")
    button(page, "Paste a table").click()
    page.get_by_label("Pasted table").fill("Spyro\tMagic\t1\t2\t3\t4\nMine\tFire\t5\t6\t7\t8")
    button(page, "Add these rows").click()
    expect(page.locator(".outcome")).to_contain_text("2 rows were read. Replaced, having the same name: “Spyro”.")
    expect(page.locator(".sheet tbody tr")).to_have_count(33)
    expect(page.get_by_label("Spyro: luck")).to_have_value("4")


def test_beginning_another_map_asks_whether_to_go_on_with_the_unsaved_one(page):
    new_map(page)
    name, question = page.get_by_label("Name of the map"), page.locator("#question")
    name.fill("Ford")

    def answer(words):
        page.reload()
        button(page, "New map").click()
        expect(question).to_contain_text("You have an unsaved map, “Ford”.")
        button(question, words).click()

    answer("Cancel")
    expect(name).to_be_hidden()
    answer("Go on with it")
    expect(name).to_have_value("Ford")
    answer("Discard it")
    expect(name).to_be_visible()
    expect(name).to_have_value("")
    page.reload()
    expect(button(page, "New map")).to_be_visible()
    expect(button(page, "Go on with your unsaved map")).to_have_count(0)


def test_a_ring_of_wall_stays_hollow_a_stroke_is_a_line_and_changing_tool_keeps_the_outline(page):
    verdict = new_map(page)
    draw(page, (0, 5), (2, 4.3), (4, 5.7), (6, 4.3), (8.5, 5))
    tool(page, "Wall")
    draw(page, (2, 8), (6.5, 8), (6.5, 10.7), (2, 10.7), (2, 8))
    tool(page, "Mountain")
    for corner in ((1, 1), (2, 1), (2, 2)):
        draw(page, corner)
    tool(page, "Move")
    expect(verdict).to_have_text("Ready to play.")
    button(page, "Save").click()
    expect(page.locator("#editor-map")).to_be_hidden()
    game = begin(page).game
    assert [(one.kind, bool(one.line)) for one in game.options.map.terrain] == [
        ("water", True),
        ("wall", True),
        ("mountain", False),
    ]
    # The far bank, the near bank, and the inside of the fort.
    assert len(game.rules.terrain.land.parts) == 3


def test_a_private_link_brings_the_library_to_another_address(new_page, own_site):
    away = {"X-Forwarded-For": "203.0.113.7"}
    first, second = (new_page(own_site, phone=True, extra_http_headers=away) for _ in range(2))
    first.request.post("/ui/library", data={"game": "paperwar", "kind": "map", "name": "Ford", "value": {}})
    first.goto("/my-games")
    button(first, "Show my private link").click()
    link = first.get_by_role("textbox", name="Your private link").input_value()
    assert_accessible(first)
    second.goto("/my-games")
    button(second, "Paste a private link").click()
    second.locator("#question-input").fill(link.replace("127.0.0.1", "old.example"))
    with second.expect_navigation():
        button(second, "Bring them here").click()
    second.goto("/library")
    expect(second.locator("[data-item] h3")).to_have_text("Ford")
