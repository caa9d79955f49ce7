import re

from playwright.sync_api import expect

import tinkertable as tt
from support.pages import assert_accessible, button, click, open_table, play, spot, stored
from support.stadia import ROSTER, at, placed, with_stats


def test_from_the_draft_to_a_win_through_a_sacrifice_and_a_revival(page):
    """Two people play the small game. Sun's figures win every battle, so the real dice cannot upset the plan."""
    sun = ["Spyro", "Gill Grunt", "Eruptor", "Boomer", "Warnado", "Bash", "Camo", "Hex"]
    roster = with_stats(**dict.fromkeys(sun, (200, 200, 200, 200)))
    options = {
        "size": "small",
        "roster": roster,
        "powers.small.revival": 6,
        "moves.magic": "1 straight, 7 straight, 6 straight",
    }
    open_table(page, "stadia", options=options)
    assert_accessible(page)
    moon = ["Voodood", "Zap", "Ignitor", "Drobot", "Whirlwind", "Terrafin", "Zook", "Cynder"]
    picks = [iter(sun), iter(moon)]
    for _ in range(16):
        play(page, f"pick {next(picks[stored(page).actor])}")
    if stored(page).actor == 1:
        play(page, "h8h7")
    else:
        play(page, "h1h3", "h8h7")

    click(page, "d1")
    expect(page.locator("#inspector .spot-card")).to_contain_text("Spyro")
    expect(page.locator("#inspector")).to_contain_text(
        "Spyro's chance against Terrafin: 6 in 6 (100%). With your sacrifice"
    )
    page.keyboard.press("Escape")
    # These sacrifices win no battle, so the page would pass them over after two seconds. Here it waits.
    page.evaluate(
        "() => { const set = setTimeout; window.setTimeout = (act, wait) => wait === 2000 || set(act, wait); }"
    )
    play(page, "d1d8")
    expect(page.locator("#panel")).to_contain_text(re.compile("Rolled .*Spyro200.*Terrafin"))
    assert_accessible(page)
    play(page, "sacrifice a1", "h7h6")
    expect(page.locator("#panel")).to_contain_text("Sacrifice")
    expect(page.locator("#near-seats")).to_contain_text("Revival: waiting")
    play(page, "d8c8", "sacrifice b1", "h6h5")
    expect(page.locator("#near-seats")).to_contain_text("Revival: ready")
    play(page, "revive Hex a1", "h5h6", "c8d8", "h6h5", "d8e8", "pass", "pass")
    expect(page.locator("#near-seats")).to_contain_text("Revival: used")
    expect(page.locator("#status")).to_have_text("Sun wins: all Magic figures killed.")
    assert at(stored(page).state, "a1") == ["Hex"]


def test_one_click_finishes_the_draft_against_a_bot_and_figures_can_be_swapped(new_page):
    page = new_page(phone=True)
    open_table(page, "stadia", ("human", "hard"))
    button(page, "Finish the draft for me").click()
    expect(button(page, "Ready")).to_be_visible()
    expect(page.locator("#latest:visible, #recap:visible")).to_be_in_viewport()
    before = at(stored(page).state, "c1", "f1")
    play(page, "swap fire")
    assert at(stored(page).state, "f1", "c1") == before


def test_an_enemy_figure_shows_its_card_and_where_it_could_go(page):
    open_table(page, "stadia", start=placed("a1 Spyro", "d5 Bash, h8 Voodood").position())
    click(page, "d5")
    expect(page.locator(".spot.reached")).to_have_count(4)
    expect(page.locator("#inspector")).to_contain_text("Earth beats Wind, and fears Undead. It moves 2 straight.")


def test_taking_back_a_roll_warns_that_it_will_be_rolled_anew(page):
    open_table(page, "stadia", start=placed("a1 Spyro, d3 Bash", "d5 Terrafin, h8 Voodood").position())
    play(page, "d3d5")
    button(page, "Take back").click()
    expect(page.get_by_role("dialog")).to_contain_text("rolled anew")
    page.get_by_role("dialog").get_by_role("button", name="Take back").click()
    expect(page.locator("#log li")).to_have_count(0)
    expect(spot(page, "d3")).to_have_accessible_name(re.compile("Bash"))


def test_figures_are_unticked_and_edited_and_a_preset_keeps_them(page):
    page.goto("/games/stadia")
    page.get_by_label("Use Wham-Shell").uncheck()
    expect(page.get_by_role("alert")).to_contain_text("Water has 3. The small game would work")
    page.get_by_label("Spyro: attack").fill("123")
    page.get_by_role("button", name="Small game").click()
    expect(page.get_by_role("alert")).to_be_empty()
    button(page, "Start the game").click()
    page.wait_for_url("**/tables/*")
    roster = stored(page).game.options.roster
    assert (len(roster), roster[0].attack) == (31, 123)


def test_a_roster_is_pasted_or_uploaded_and_a_bad_one_is_marked_and_undone(page, tmp_path):
    rows = [
        [*ROSTER[0]],
        *([*row.values()] for row in ROSTER),
        ["<i>Mine</i>", "Air", 1, 2, 3, 4],
        ["Spot", "Light", 1, 1, 1, 1],
    ]
    text, status = "\n".join("\t".join(map(str, row)) for row in rows), page.get_by_role("status")
    page.goto("/games/stadia")
    button(page, "Paste a table").click()
    page.get_by_label("Pasted table").fill(text)
    button(page, "Replace the table").click()
    expect(status).to_contain_text("33 rows were read.\nRow 35 is left out: “Spot”")

    bad = text.replace("\t90\t", "\tninety\t", 1).replace("Air\t1\t", "Air\t-1\t")
    (tmp_path / "bad.csv").write_text(bad, encoding="utf-16")
    page.get_by_label("Upload a file").set_input_files(tmp_path / "bad.csv")
    page.locator("#question-yes").click()
    expect(page.locator("[aria-invalid]")).to_have_count(2)
    expect(page.locator("#notice")).to_contain_text("Row 1 (“Spyro”), column speed")
    assert_accessible(page)
    button(page, "Undo in the table: your figures").click()
    expect(page.locator("[aria-invalid]")).to_have_count(0)
    button(page, "Start the game").click()
    expect(spot(page, "<i>Mine</i>")).to_be_visible()
    assert tt.Record.loads(page.request.get(f"{page.url}/record").body()).options["roster"][-1]["element"] == "wind"
