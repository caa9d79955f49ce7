"""No order is dropped, a tap tells what hovering does, and costly slips are questioned."""

from playwright.sync_api import expect

from support.by_hand import press, touch
from support.chessrpg import placed
from support.pages import button, click, open_table, spot, stored
from support.paperwar import BLUE, PAKS, RED, box, on_screen, scenario
from support.site import eventually
from support.stadia import placed as figures


def names(page):
    return [step.name for step in stored(page).steps]


def test_fourteen_quick_clicks_on_enemies_are_fourteen_attacks(new_page):
    page = new_page(reduced_motion="no-preference")
    units = [
        (seat, kind, 1 + 0.7 * n, y)
        for seat, kind, y in ((BLUE, "Arrow Guy", 2), (RED, "Pakman", 4))
        for n in range(14)
    ]
    open_table(page, "paperwar", ("human", "easy"), options=scenario(*units, free_attackers=20))
    button(page, "Arrow Guy ×14").click()
    for x, y in [on_screen(page, x, y) for _, _, x, y in units[14:]]:
        page.mouse.click(x, y)
    expect(page.locator("#log li", has_text="attacks")).to_have_count(14)
    expect(page.locator("#notice")).to_be_empty()


def test_clicks_that_wait_behind_the_end_of_a_turn_do_not_act_for_the_next_player(page):
    open_table(page, "paperwar", options=scenario((BLUE, "Soldier", 1, 1), (RED, "Pakman", 6, 6)))
    held = []
    page.route("**/actions", lambda route: held.append(route))
    button(page, "End turn").click()
    for x, y in ((6, 6), (6, 7)):
        page.mouse.click(*on_screen(page, x, y))
    eventually(lambda: page.wait_for_timeout(10) or held).pop().continue_()
    expect(page.locator("#status")).to_have_text("Red to play")
    press(page, spot(page, "u1"))
    expect(page.locator("#menu")).to_contain_text("Blue's Soldier")
    assert (held, names(page)) == ([], ["end"])


def test_a_click_off_the_paper_lets_go_and_a_sacrifice_that_harms_nobody_asks_first(page):
    open_table(page, "paperwar", options=scenario((BLUE, "Supernuke", 2, 2), armies=PAKS))
    press(page, spot(page, "u1"))
    expect(button(page, "Let go")).to_be_visible()
    expect(spot(page, "u1")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    touch(page, *on_screen(page, -0.2, 8))
    expect(button(page, "Let go")).to_be_hidden()
    press(page, spot(page, "u1"))
    touch(page, *on_screen(page, 2, 8))
    expect(page.locator("#question")).to_contain_text("This harms no enemy, and costs you Supernuke")
    assert names(page) == []


def test_troops_board_by_a_click_and_by_a_drag_and_all_land_at_once(page):
    units = (BLUE, "Soldier", 2, 4), (BLUE, "Soldier", 3, 4), (BLUE, "Sail Boat", 2.5, 5.2)
    open_table(page, "paperwar", options=scenario(*units, terrain=[box("water", 0, 5, 12, 8)]))
    press(page, spot(page, "u1")), press(page, spot(page, "u3"))
    expect(spot(page, "u1")).to_have_count(0)
    page.mouse.move(*on_screen(page, 3, 4)), page.mouse.down()
    page.mouse.move(*on_screen(page, 2.5, 5.2), steps=3), page.mouse.up()
    expect(spot(page, "u2")).to_have_count(0)
    press(page, spot(page, "u3"))
    button(page, "Land them all").click()
    expect(page.locator("#log li", has_text="Sail Boat unloads Soldier.")).to_have_count(2)


def test_zooming_in_goes_to_ones_own_units(new_page):
    open_table(page := new_page(size="phone"), "paperwar", ("human", "easy"))
    for _ in range(3):
        button(page, "Zoom in").click()
    expect(spot(page, "u1")).to_be_in_viewport()
    expect(spot(page, "u4")).not_to_be_in_viewport()


def test_a_first_tap_shows_a_draft_card_or_an_attack_and_a_second_one_acts(new_page):
    open_table(page := new_page(phone=True), "stadia")
    spot(page, "Hex").tap()
    expect(page.locator("#inspector")).to_contain_text("Undead beats Earth")
    assert "pick Hex" not in names(page)
    spot(page, "Hex").tap()
    expect(page.locator("#log")).to_contain_text("picks Hex")

    open_table(page, "paperwar", options=scenario((BLUE, "Arrow Guy", 2, 2), (RED, "Pakman", 4, 2)))
    press(page, spot(page, "u1")), press(page, spot(page, "u2"))
    expect(page.locator("#inspector")).to_contain_text("Red's Pakman, health 1 of 1. Destroys Pakman.")
    assert names(page) == []
    button(page, "Attack").tap()
    expect(spot(page, "u2")).to_have_count(0)


def test_tapping_an_enemy_out_of_reach_reads_it_and_tapping_a_seat_explains_its_badges(new_page):
    open_table(page := new_page(phone=True), "stadia", start=figures("a1 Spyro", "d5 Bash, h8 Voodood").position())
    spot(page, "a1").tap(), spot(page, "d5").tap()
    expect(page.locator("#inspector")).to_contain_text("Earth beats Wind")
    expect(page.locator("#notice")).to_be_empty()
    page.locator("#far-seats .bar").tap()
    expect(page.locator("#tip")).to_contain_text("Magic may sacrifice while its team has")

    open_table(page, "paperwar", options=scenario((BLUE, "Soldier", 1, 1), (RED, "Pakman", 11, 9)))
    press(page, spot(page, "u1")), press(page, spot(page, "u2"))
    expect(page.locator("#menu")).to_contain_text("Red's Pakman")
    expect(page.locator("#notice")).to_be_empty()


def test_a_beginner_is_warned_of_a_king_that_can_be_killed_until_they_say_stop(page):
    open_table(page, start=placed("Ke1 Pa2 ph7 kh8 re7").position())
    expect(page.locator("#threat")).to_have_text("The rook on e7 can kill your king.")
    click(page, "a2", "a3")
    expect(page.locator("#question")).to_contain_text("After that, the rook on e7 can kill your king.")
    button(page, "Cancel").click()
    assert names(page) == []
    click(page, "a2", "a3")
    button(page, "Stop warning me").click()
    click(page, "h7", "h6")
    expect(page.locator("#log li")).to_have_count(2)
    expect(page.locator("#threat")).to_be_empty()
    expect(button(page, "Warnings")).to_have_attribute("aria-pressed", "false")


def test_a_sacrifice_that_could_change_nothing_is_passed_over(page):
    team = "d4 Spyro, a1 Hex, b1 Camo, c1 Warnado, e1 Bash, f1 Eruptor, g1 Boomer, h1 Zap"
    options = {"size": "small", "bonus.sacrifice": 0, "tie": "attacker"}
    open_table(page, "stadia", options=options, start=figures(team, "d5 Terrafin, h8 Voodood", **options).position())
    click(page, "d4", "d5")
    expect(page.locator("#log")).to_contain_text("Sun makes no sacrifice.")
