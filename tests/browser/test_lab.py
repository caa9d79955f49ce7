import json

from playwright.sync_api import expect

import tinkertable as tt
from support.commands import ROOT
from support.pages import assert_accessible, button, stored


def watch(page):
    """Steps through the first example, and gives its last words."""
    button(page, "Watch an example").first.click()
    page.get_by_label("Step", exact=True).press("Home")
    expect(page.locator(".words")).to_have_text("The start.")
    board = page.locator(".scene").inner_html()
    button(page, "One step on").click()
    expect(page.locator(".count-of-steps")).to_contain_text("Step 1 of")
    assert page.locator(".scene").inner_html() != board
    page.get_by_label("Step", exact=True).press("End")
    return page.locator(".words").inner_text()


def test_change_a_rule_compare_watch_the_example_and_play_the_variant(new_page, own_site):
    page = new_page(own_site, phone=True)
    page.goto("/")
    page.get_by_role("link", name="Lab", exact=True).click()
    page.get_by_role("link", name="Hexagon Battlefield").click()
    page.get_by_role("switch", name="Rolled damage").check()
    page.get_by_label("Bots").select_option("medium")
    expect(page.get_by_role("radio", name="Compare")).to_be_checked()
    assert_accessible(page)
    button(page, "Compare them").click()
    expect(page.locator(".standing").first).to_contain_text("Red wins")
    assert_accessible(page)

    # The run outlives its tab.
    page.goto("/lab")
    page.get_by_role("link", name="Hexagon Battlefield comparison").click()
    expect(page.locator(".opening li").first).to_contain_text("Blue wins: up from", timeout=120_000)
    assert "Blue wins" in watch(page)
    assert_accessible(page)
    button(page, "Play this variant").click()
    page.wait_for_selector("main[data-version]")
    assert stored(page).game.options.rolled_damage


def test_a_sweep_and_a_tuning_can_be_asked_for_and_asked_again(page):
    page.goto("/games/hexfield/lab")
    page.get_by_text("Sweep", exact=True).click()
    page.get_by_label("Its values").fill("50, 0")
    page.get_by_label("Bots").select_option("random")
    page.get_by_text("More settings").click()
    page.get_by_label("An exact number of games").fill("60")
    button(page, "Run the sweep").click()
    expect(page.locator("#notice")).to_contain_text("Health must be")
    page.get_by_label("Its values").fill("50, 275")
    button(page, "Add another rule").click()
    page.get_by_label("A rule to vary").last.select_option("health")
    button(page, "Run the sweep").click()
    expect(page.locator("#notice")).to_contain_text("“Health” is chosen twice")
    button(page, "Do not vary this rule").last.click()
    button(page, "Run the sweep").click()
    page.get_by_label("Which variant").select_option(label="Health = 275", timeout=120_000)
    button(page, "Change and test again").click()

    expect(page.get_by_label("Its values")).to_have_value("50, 275")
    page.get_by_text("Tune", exact=True).click()
    page.get_by_label("Fair sides").uncheck()
    page.get_by_label("A length").fill("20")
    assert_accessible(page)
    button(page, "Find the change").click()
    expect(page.locator(".opening li").first).to_contain_text("Health from 275 to 50", timeout=120_000)
    with page.expect_download() as saved:
        button(page, "Its house rules").click()
    assert json.loads(saved.value.path().read_text())["options"] == {"health": 50}


def test_a_run_can_start_from_a_saved_game_and_its_example_opens_at_a_table(page, tmp_path):
    history = tt.History(tt.load("chessrpg", {"castling": False}))
    history.play("e2e4")
    (tmp_path / "saved.json").write_text(history.record().dumps(), encoding="utf-16")
    page.goto("/games/chessrpg/lab")
    page.get_by_text("Playtest", exact=True).click()
    page.get_by_text("More settings").click()
    page.get_by_label("Start from a saved game").set_input_files(tmp_path / "saved.json")
    expect(page.locator("#changed")).to_have_text("1 house rule")
    page.get_by_label("Bots").select_option("random")
    page.get_by_label("Ask a second bot").uncheck()
    button(page, "Run the playtest").click()
    button(page, "Watch an example").first.click(timeout=120_000)
    button(page, "Open at a table").click()
    page.wait_for_selector("main[data-version]")
    assert stored(page).record().actions[0] == "e2e4"


def test_a_playtest_with_nothing_changed_plays_two_strengths(page):
    page.goto("/games/hexfield/lab")
    page.get_by_label("Win rates to within").select_option("10")
    button(page, "Run the playtest").click()
    expect(page.locator("#answer")).to_contain_text("Between beginners (easy bots)")
    expect(page.locator(".verdict h2")).to_contain_text("an advantage for Red", timeout=240_000)
    first = page.locator(".opening li").first
    first.get_by_text("Why").click()
    expect(first.get_by_text("It does not hold with easy bots")).to_be_visible()
    button(page, "Watch an example").first.click()
    expect(page.locator(".look")).to_contain_text("Red is ahead from here on")
    expect(page.locator(".count-of-steps")).not_to_contain_text("Step 0 ")
    assert_accessible(page)


def test_an_exploit_can_be_played_against_and_its_remedy_tried(start_site, new_page, plug_in, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from support import planted_games\n\nclass Mine(planted_games.Orchard):\n    name = 'mine'\n"
    )
    page = new_page(start_site(env=plug_in, flags=["--game", tmp_path / "mine.py"]), phone=True)
    page.goto("/games/mine/lab")
    page.get_by_label("Win rates to within").select_option("10")
    button(page, "Run the playtest").click()
    expect(page.locator(".opening li").first).to_contain_text("always choose “plant”", timeout=240_000)
    expect(page.locator(".opening li").last.locator("b")).to_be_in_viewport()
    assert_accessible(page)
    report = page.url

    button(page, "Play against it").click()
    button(page, "sell").click()
    expect(page.locator("#log")).to_contain_text("Player 2: plant")

    page.goto(report)
    button(page, "Try that change").first.click()
    expect(page.locator(".run-head")).to_contain_text("The flaw: off")
    expect(page.locator(".verdict h2")).not_to_contain_text("trick", timeout=240_000)


def test_a_plug_ins_unit_table_is_edited_on_the_site_and_the_lab_chooses_what_to_tune(start_site, new_page):
    page = new_page(start_site(flags=["--game", ROOT / "examples" / "warband.py"]))
    page.goto("/games/warband/lab")
    page.get_by_label("Giant: cost").fill("7")
    page.get_by_text("Tune", exact=True).click()
    expect(page.get_by_label("A rule to vary")).to_be_hidden()
    with page.expect_request("**/ui/lab") as asked:
        button(page, "Find the change").click()
    order = asked.value.post_data_json
    assert (int(order["options"]["units"][2]["cost"]), order["vary"]) == (7, {})
    expect(page.locator(".run-head")).to_contain_text("The lab's own choice of rules")


def test_a_small_game_is_solved_and_its_best_line_can_be_watched(page):
    page.goto("/games/hexfield/lab")
    page.get_by_label("Health", exact=True).fill("75")
    page.get_by_text("Solve", exact=True).click()
    button(page, "Solve it").click()
    expect(page.locator(".opening")).to_contain_text("wins with perfect play, in 17 moves", timeout=120_000)
    assert "Red wins" in watch(page)


def test_a_run_from_an_edited_position_says_so_and_is_played_from_there(page, site):
    state = tt.load("chessrpg").new_state()
    state.play("e2e4")
    page.goto("/")
    order = {"game": "chessrpg", "kind": "playtest", "bots": "random", "games": 4, "start": state.position()}
    page.goto(page.request.post("/ui/lab", data=order).json()["url"])
    expect(page.locator("main")).to_contain_text("From an edited position")
    expect(page.locator("main")).not_to_contain_text("As written")
    button(page, "Play it").click(timeout=120_000)
    page.wait_for_selector("main[data-version]")
    assert stored(page).record().start == state.position()


def test_named_rules_are_kept_shared_and_carried_to_the_lab(page, new_page):
    name = "<b>Big</b> knights"
    page.goto("/games/chessrpg")
    page.get_by_label("Knight attack").fill("9")
    button(page, "Save to library").click()
    expect(page.locator("#notice")).to_contain_text("a name first")
    page.get_by_label("A name for these rules").fill(name)
    button(page, "Save to library").click()
    expect(page.locator("#kept b")).to_have_text(name)
    button(page, "Copy a link").click()
    expect(page.locator("#shared")).to_be_visible()
    friend = new_page()
    friend.goto(page.locator("#shared input").input_value())
    expect(friend.get_by_label("A name for these rules")).to_have_value(name)

    page.get_by_role("link", name="Test these rules in the lab").click()
    expect(page.get_by_label("Knight attack")).to_have_value("9")
    expect(page.get_by_label("Compare with").locator("option").last).to_have_text(name)
    button(page, f"Delete {name}").click()
    button(page, "Delete").click()
    expect(page.locator("#kept")).to_be_hidden()


def test_a_saved_report_steps_through_its_example_by_itself(browser, tmp_path):
    report = tmp_path / "report.html"
    report.write_text(tt.playtest("chessrpg", "easy,random", 6, workers=1).to_html(), encoding="utf-8")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(report.as_uri())
        assert "wins" in watch(page)
        page.get_by_text("The evidence").click()
        for chart in ("Wins by seat", "Length", "The lead over time", "Heat map"):
            expect(page.get_by_role("img", name=chart)).to_be_visible()
        assert_accessible(page)


def test_a_preset_as_the_base_keeps_its_own_map(page):
    page.goto("/games/paperwar/lab?preset=balanced&map=river")
    page.get_by_label("Compare with").select_option(label="Balanced")
    with page.expect_request("**/ui/lab") as asked:
        page.route("**/ui/lab", lambda route: route.abort())
        button(page, "Compare them").click()
    order = asked.value.post_data_json
    assert (order["options"]["map"]["name"], order["base"]["most_income"], "map" in order["base"]) == (
        "River",
        12,
        False,
    )
