"""Inventing a game by clicks, testing it, and playing it with a friend."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from support.pages import assert_accessible, assert_fits, button, click, spot
from support.two_devices import invitation, sit_down
from tinkertable.workshop.files import template


def press(page, *names):
    """Each once the editor has done what the last one asked for."""
    for name in names:
        (page.get_by_role("button", name=name) if isinstance(name, re.Pattern) else button(page, name)).click()
        expect(page.locator("main[aria-busy]")).to_have_count(0)


def offer(page, label):
    page.locator("#offers").get_by_role("button", name=label, exact=True).click()
    expect(page.locator("#rule-menu")).to_be_hidden()


def ready_made(page, *titles):
    press(page, "Rules")
    for title in titles:
        press(page, "Ready-made rules")
        offer(page, title)


def change(page, sentence, word, label):
    page.locator("#sentences li").filter(has_text=sentence).get_by_role("button", name=word, exact=True).click()
    offer(page, label)


def begin(page, name="Start from nothing"):
    page.goto("/workshop")
    button(page, name).click()
    page.wait_for_url(re.compile("/workshop/.*#board"))
    expect(page.locator("#board-advice")).not_to_be_empty()


def text_of(page):
    return page.locator("#text")


def write(page, text):
    press(page, "Text")
    text_of(page).fill(text)
    press(page, "Rules")


def trial(page):
    """Once it shows the latest rules, since a piece that is picked up before then is put down again."""
    frame = page.frame_locator("#trial")
    expect(frame.locator("main:not([aria-busy]) #picture svg").first).to_be_attached()
    return frame


def answer_all(page, *answers):
    for answer in answers:
        page.locator("#asks").get_by_role("button", name=answer).click()
    expect(page.locator("#asks[data-is-whole]")).to_be_empty()


def playtest(page):
    """As far as the lab's first answer."""
    press(page, "Test it")
    expect(page.locator("#answer")).not_to_be_empty(timeout=240_000)
    button(page, "Stop and report").click()
    expect(page.get_by_role("link", name="Its figures (JSON)")).to_be_visible(timeout=240_000)
    page.get_by_role("link", name="Back to the workshop").click()


def online(page, friend):
    press(page, "Share")
    button(page, "Play a friend online").click()
    friend.goto(invitation(page))
    page.get_by_label("Who starts").select_option("0")
    sit_down(Ann=page, Bo=friend)


def test_a_game_of_pieces_with_health_is_built_by_clicks_tested_and_played_online(new_page):
    page, friend = new_page(size="laptop"), new_page(phone=True)
    begin(page)
    press(page, "Squares", "Pieces and cards", "Add a table of pieces", "Add a piece")
    ready_made(page, "Move, or hit for damage", "Wipe out the enemy")
    press(page, "Pieces and cards", "Click out its moves: Archer", "2 forward, 1 right")
    expect(page.locator("#grid-words")).to_have_text("step any way, leap 1 by 2")
    assert_accessible(page)
    press(page, "Close", "Its picture: Archer", "Wing", "Board")
    button(page, "Soldier").drag_to(page.locator("#cell-c3"))
    expect(page.locator("#cell-c4")).to_have_accessible_name("c4, Player 2 Soldier")
    press(page, "Archer", "a1", "Rules", "Add a rule")
    offer(page, "when a piece kills:")
    expect(page.locator("#asks")).to_contain_text("Nothing is under this line")
    change(page, "kills", "a piece", "an Archer")
    press(page, re.compile("Add a step under “when"))
    offer(page, "the victim heals 1")
    change(page, "heals", "the victim", "it")
    expect(text_of(page)).to_have_value(re.compile("when an Archer kills:\n  it heals 1\n"))
    click(trial(page), "c3", "c4")
    expect(trial(page).locator("#last-step")).to_contain_text("It has 2 health left")
    ready_made(page, "Draw after so many rounds")
    answer_all(page)
    assert_accessible(page)
    playtest(page)
    online(page, friend)
    click(page, "c3", "c4")
    expect(spot(friend, "c4")).to_have_accessible_name(re.compile("Soldier, health 2"))


def test_a_game_of_cards_is_built_by_touch_tested_and_played_online(new_page):
    page, friend = new_page(has_touch=True, viewport={"width": 820, "height": 1100}), new_page()
    begin(page)
    press(page, "Pieces and cards", "Add a table of cards", "Add a card", "Add a card")
    ready_made(page, "Play a card to hurt a rival")
    change(page, "life", "10", "3")
    answer_all(page)
    assert_fits(page)
    playtest(page)
    online(page, friend)
    page.locator("#spots button[data-spot^=pile]").last.click()
    page.get_by_role("button", name=re.compile("^Strike")).click()
    expect(friend.locator("#log")).to_contain_text("loses 1 life")
    expect(friend.locator("#log")).not_to_contain_text(re.compile(r"Ann draws an? (Sword|Shield|Bolt)"))


def test_the_try_follows_each_edit_takes_fixed_rolls_and_positions_and_says_why(page):
    begin(page, "Pig")
    press(page, "Choose the rolls", "Ask why")
    expect(trial(page).locator("#held-back")).to_contain_text("There is nothing in the pot to hold")
    button(trial(page), "Show the rule").click()
    expect(page.locator("#sentences .shown")).to_contain_text("only if")
    press(page, "Ask why")
    button(trial(page), "Roll").click()
    trial(page).locator("#rolls button").nth(4).click()
    expect(trial(page).locator("#last-step")).to_contain_text("The pot is now 5")
    write(page, template("pig").replace("add face", "add 2 * face"))
    expect(trial(page).locator("#last-step")).to_contain_text("The pot is now 10")

    write(page, text := template("breakthrough"))
    press(page, "Set up a position")
    page.locator("#seat").select_option("Black")
    press(page, "d6", "Done", "Ask why")
    click(trial(page), "d6", "d7")
    expect(trial(page).locator("#why")).to_contain_text("Not allowed")
    click(trial(page), "b1", "b2")
    expect(trial(page).locator("#why")).to_contain_text("on b2")
    click(trial(page), "d6", "e7")
    expect(trial(page).locator("#why")).to_contain_text("Allowed by “move”")
    press(page, "Ask why", "Against a bot")
    click(trial(page), "d6", "e7")
    expect(trial(page).locator("#log li")).to_have_count(2)
    press(page, "Against a bot", "Set up a position")
    page.get_by_label("First turn").select_option("Black")
    expect(trial(page).locator("#status")).to_have_text("Black to play")
    press(page, "Done")
    expect(text_of(page)).to_have_value(text)


def sweep(page, *places):
    """A finger goes through each, and rests before it lifts, since Chromium drops the tap that follows a fling."""
    session, boxes = page.context.new_cdp_session(page), [place.bounding_box() for place in places]
    points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]
    for kind, held in [("touchStart", points[:1]), *(("touchMove", [one]) for one in points[1:]), ("touchEnd", [])]:
        page.wait_for_timeout(200 if kind == "touchEnd" else 0)
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": held})
        page.evaluate("new Promise(requestAnimationFrame)")


def test_a_finger_drags_pieces_sweeps_cells_and_draws(new_page):
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 820, "height": 1100})
    begin(page, "Skirmish")
    cell = {name: page.locator(f"#cell-{name}") for name in ("a2", "a3", "b2", "c2", "g2")}
    sweep(page, button(page, "Ogre"), cell["b2"], cell["a2"])
    expect(cell["a2"]).to_have_accessible_name("a2, Blue Ogre")
    sweep(page, cell["a2"], cell["b2"], cell["a3"])
    expect(cell["a3"]).to_have_accessible_name("a3, Blue Ogre")
    button(page, "forest").tap()
    sweep(page, cell["a2"], cell["b2"], cell["c2"])
    expect(page.get_by_role("button", name=re.compile("^[abc]2, forest"))).to_have_count(3)
    press(page, "Pieces and cards", "Its picture: Ogre")
    sweep(page, page.locator("#pad"), button(page, "Wipe"), page.locator("#pad"))
    button(page, "Use my drawing").tap()
    expect(text_of(page)).to_have_value(re.compile(r'picture of Ogre is "M\d+ \d+ ?L'))


def test_a_piece_is_placed_and_a_rule_is_changed_by_keyboard_alone(page):
    def tab_to(wanted):
        expect(page.locator("main[aria-busy]")).to_have_count(0)
        for _ in range(60):
            page.keyboard.press("Tab")
            if wanted.and_(page.locator(":focus")).count():
                return
        raise AssertionError(f"Tab never reaches {wanted}")

    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    begin(page, "Tic-tac-toe")
    tab_to(page.locator("#cells button"))
    keys("ArrowRight", "Enter")
    expect(text_of(page)).to_have_value(re.compile("each player starts with a Mark on b"))
    tab_to(button(page, "Rules"))
    keys("Enter")
    tab_to((line := page.locator("#sentences li").filter(has_text="at least")).get_by_role("button"))
    keys(*["ArrowRight"] * line.get_by_role("button").all_inner_texts().index("3"), "Enter")
    expect(page.locator("#typed")).to_be_focused()
    keys("Control+a", "2", "Enter")
    expect(text_of(page)).to_have_value(re.compile("at least 2"))
    expect(line.locator(":focus")).to_have_text("2")


def test_a_mistake_shows_where_it_is_and_a_gap_comes_as_a_question(page):
    begin(page, "Tic-tac-toe")
    write(page, text := template("tictactoe").replace("empty cells", "emty cells"))
    expect(page.locator("#sentences .wrong")).to_contain_text("Did you mean")
    expect(page.locator("#unplayable")).to_be_visible()
    write(page, text.replace("emty", "empty").partition("the game is drawn")[0])
    expect(page.locator("#asks")).to_contain_text("What happens when a player cannot act?")
    press(page, "Show me")
    expect(trial(page).locator("#log li")).to_have_count(9)
    answer_all(page, "It is a draw")


def test_edits_are_saved_and_undone_and_two_tabs_do_not_overwrite_each_other(page):
    begin(page, "Four in a Row")
    other = page.context.new_page()
    other.goto(page.url)
    text = template("connect-four")
    write(page, text.replace("be 7", "be 8"))
    write(page, first := text.replace("be 7", "be 9"))
    press(page, "Undo")
    expect(text_of(page)).to_have_value(text.replace("be 7", "be 8"))
    press(page, "Redo")
    expect(page.locator("#saved")).to_have_text("Saved")
    button(other, "Text").click()
    text_of(other).fill(text.replace("be 6", "be 5"))
    button(other, "The other tab's").click()
    expect(text_of(other)).to_have_value(first)
    press(other, "Versions")
    expect(other.locator("#differences del")).to_contain_text(["be 7", "be 5"])
    expect(other.locator("#old option")).to_have_count(4)
    button(other, "Compare them in the lab").click()
    expect(other.get_by_role("heading", level=1)).to_have_text("Four in a Row comparison")
    button(other, "Stop and report").click()
    page.reload()
    expect(text_of(page)).to_have_value(first)


def test_a_change_from_the_lab_is_made_with_one_press(page):
    begin(page, "Skirmish")
    item = page.locator("main").get_attribute("data-item")
    order = {"kind": "compare", "game": "", "source": template("skirmish"), "item": item, "bots": "random", "games": 2}
    page.goto(page.request.post("/ui/lab", data=order | {"options": {"pieces.Ogre.cost": 6}}).json()["url"])
    button(page, "Put these rules in my game").click(timeout=240_000)
    expect(page.locator("#differences ins")).to_contain_text(["Ogre    | 6"])


def test_a_shared_game_is_copied_and_its_words_and_pictures_stay_what_they_are(new_page):
    page, stranger = new_page(), new_page(extra_http_headers={"X-Forwarded-For": "203.0.113.7"})
    page.goto("/games/chessrpg")
    button(page, "Add your own pieces and rules").click()
    page.wait_for_url("**/workshop/*")
    assert stranger.goto(page.url).status == 404
    title = "<img src=x onerror=alert(1)>"
    write(page, template("tictactoe").replace("Tic-tac-toe", title).replace("Get three", "<b>Get</b> three"))
    press(page, "Pieces and cards", "Its picture: Mark")
    page.locator("#pad").drag_to(page.locator("#pad"), source_position={"x": 9, "y": 9})
    press(page, "Use my drawing")
    expect(text_of(page)).to_have_value(re.compile(r'picture of Mark is "M\d'))
    press(page, "Its picture: Mark")
    Image.new("RGB", (300, 300), "red").save(photo := io.BytesIO(), "JPEG")
    page.locator("#upload").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()})
    expect(page.locator("#sheets image")).to_have_count(1)
    press(page, "Share")
    link, text = page.get_by_label("A link to this version", exact=True).input_value(), text_of(page).input_value()
    stranger.goto(link)
    expect(stranger.get_by_role("heading", level=1)).to_have_text(title)
    expect(stranger.locator("#rules")).to_contain_text("<b>Get</b>")
    assert stranger.request.get(f"{link}/download").text() == text
    address, rules = link.rpartition("/")[2], {"kind": "house rules", "name": "Mine", "value": {"options": {}}}
    assert stranger.request.post("/ui/library", data=rules | {"game": address}).ok
    assert [item["name"] for item in stranger.request.get(f"/ui/games/{address}/library").json()] == ["Mine"]
    button(stranger, "Copy to my workshop").click()
    expect(text_of(stranger)).to_have_value(text)


def test_a_phone_changes_a_table_by_typing_and_pasting_and_plays(new_page):
    page = new_page(size="phone")
    begin(page, "Courier")
    press(page, "Pieces and cards")
    page.get_by_label("Spy: count").fill("many")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("holds whole numbers")
    paste = """(input, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        input.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
    }"""
    page.get_by_label("Spy: count").evaluate(paste, "7\t2\n8\t3\n")
    expect(page.get_by_label("Duelist: count")).to_have_value("8")
    assert_fits(page)
    press(page, "Try it")
    expect(trial(page).locator("#status")).to_have_text("P1 to play")
