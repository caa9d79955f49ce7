import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

import tinkertable as tt
from support.chessrpg import placed
from support.pages import (
    assert_accessible,
    assert_fits,
    button,
    click,
    open_table,
    perform,
    play,
    settled,
    spot,
    stored,
)

ATTACK = placed("Qd1 Ke1 Pa7 Bc1 nd6 pd7 rh5 kh8", "dead: R").position()


def log(page):
    return page.locator("#log li")


def drag(page, origin, target):
    spot(page, origin).hover()
    page.mouse.down()
    box = spot(page, target).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
    page.mouse.up()


def test_a_whole_game_against_a_bot_with_a_shield_and_a_swap(page):
    """The bot's play is not seeded. A game may end before it gives a chance to shield, and is then played again."""
    page.goto("/")
    page.get_by_role("link", name="ChessRPG", exact=True).click()
    # Pieces that fall at a blow make for a short game.
    page.get_by_role("button", name="One hit").click()
    button(page, "Start the game").click()
    for _ in range(5):
        page.wait_for_url("**/tables/*")
        made = play_to_the_end(page, {"shield", "@"})
        if made == {"shield", "@"}:
            break
        url = page.url
        button(page, "Rematch").click()
        expect(page).not_to_have_url(url)
    assert made == {"shield", "@"}
    expect(page.locator("#decision")).to_contain_text(stored(page).result())
    expect(log(page)).to_have_text(stored(page).log())
    assert_accessible(page)


def play_to_the_end(page, wanted):
    """Plays loosely until it has made each wanted kind of action, and then to win."""
    made, loose, keen = set(), tt.bot("easy", 1), tt.bot("hard", 1, seconds=0.1)
    settled(page)
    while (state := stored(page).state).outcome is None:
        offers = {
            kind: one for one in state.legal_actions() for kind in wanted - made if kind in state.action_name(one)
        }
        if offers:
            kind, action = offers.popitem()
            made.add(kind)
            assert_accessible(page)
        else:
            action = (keen if made == wanted else loose).choose(state)
        perform(page, state, action)
        settled(page)
    return made


def test_choosing_a_piece_shows_where_it_can_go_and_what_an_attack_would_do(page):
    open_table(page, start=ATTACK)
    click(page, "d1")
    expect(page.locator(".spot.target")).to_have_count(12)
    expect(spot(page, "h5")).to_have_attribute("data-mark", "−4")
    spot(page, "d6").hover()
    expect(page.locator("#inspector")).to_contain_text("The knight on d6 would die. A pawn may shield it.")


def test_a_piece_is_dragged_and_an_illegal_drop_says_why_and_goes_back(page):
    open_table(page)
    before = page.locator("[data-piece=a1]").bounding_box()
    drag(page, "a1", "a4")
    expect(page.get_by_role("alert")).to_have_text(
        "The rook on a1 cannot reach a4, because another piece is in the way."
    )
    assert page.locator("[data-piece=a1]").bounding_box() == before
    drag(page, "e2", "e4")
    expect(log(page)).to_have_text(["White's pawn moves from e2 to e4."])


def test_each_condition_is_drawn_and_spoken(page):
    open_table(page, start=placed("R2@d4 Pc3 Nb2 Ka1 ke5").position())
    expect(spot(page, "d4")).to_have_accessible_name("d4, White rook, attack 1, health 2 of 5, frozen")
    expect(spot(page, "c3")).to_have_accessible_name(re.compile("guarded, knight-lent$"))
    click(page, "d4", "d8")
    expect(page.get_by_role("alert")).to_contain_text("is next to the enemy king, so it is frozen")


def test_two_people_share_a_phone_through_a_shield_a_swap_and_a_promotion(new_page):
    page = new_page(phone=True)
    open_table(page, start=ATTACK)
    turns = ["d1", "d6"], ["Shield with d7"], ["h8", "h7"], ["c1", "Swap for rook"], ["h7", "h6"], ["a7", "a8"]
    for done, taps in enumerate(turns):
        expect(log(page)).to_have_count(done)
        for name in taps:
            (button(page, name) if " " in name else spot(page, name)).tap()
    assert_accessible(page)
    button(page, "Promote to knight").tap()
    expect(log(page)).to_have_count(6)
    assert stored(page).record().actions == ["d1d6", "shield d7", "h8h7", "R@c1", "h7h6", "a7a8n"]


def test_the_keyboard_alone_plays_and_a_screen_reader_hears_it(page):
    open_table(page)
    for _ in range(9):
        page.keyboard.press("Tab")
    expect(spot(page, "e2")).to_be_focused()
    for key in ["ArrowLeft", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text("White's pawn moves from e2 to e4.Black to play.")
    expect(spot(page, "e4")).to_be_focused()
    page.get_by_label("Type an action").fill("d7d5")
    page.keyboard.press("Enter")
    expect(log(page)).to_have_count(2)


def test_moves_and_hits_are_animated(new_page):
    page = new_page(reduced_motion="no-preference")
    open_table(page, start=ATTACK)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (...how) {
            moved.push(this.dataset.piece ?? this.textContent);
            return animate.apply(this, how);
        };
    }""")
    click(page, "d1", "h5")
    expect(log(page)).to_have_count(1)
    click(page, "h8", "h7")
    expect(log(page)).to_have_count(2)
    assert page.evaluate("moved") == ["d1", "−4", "h8"]


def test_the_log_steps_back_through_the_game(page):
    open_table(page, seats=("human", "easy"))
    click(page, "e2", "e4")
    expect(log(page)).to_have_count(2)
    log(page).first.click()
    expect(page.locator("#status")).to_have_text("Step 1 of 2")
    page.keyboard.press("ArrowLeft")
    expect(spot(page, "e4")).to_have_accessible_name("e4, empty")
    button(page, "Back to the game").click()
    expect(page.locator("#status")).to_have_text("Your turn")


def test_take_back_flip_resign_and_rematch(page):
    open_table(page, seats=("human", "easy"), options={"castling": False})
    click(page, "e2", "e4")
    expect(log(page)).to_have_count(2)
    button(page, "Take back").click()
    expect(log(page)).to_have_count(0)

    button(page, "Flip").click()
    expect(page.locator(".spot").first).to_have_attribute("data-spot", "h1")

    button(page, "Resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(page.locator("#decision")).to_contain_text("You lost")
    expect(page.locator("#why")).to_have_text("Black wins: White resigned.")
    expect(log(page)).to_have_text(["White resigned."])

    button(page, "Rematch").click()
    expect(page.locator("#near-seats")).to_contain_text("BlackYou")
    expect(log(page)).to_have_count(1)
    assert not stored(page).game.options.castling


def test_a_restart_loses_nothing_and_any_browser_here_can_resume(new_page, own_site):
    page = new_page(own_site)
    page.goto("/games/chessrpg")
    page.get_by_text("People here").click()
    button(page, "Start the game").click()
    click(page, "e2", "e4")
    expect(log(page)).to_have_count(1)
    own_site.kill()
    expect(page.locator("#connection")).to_contain_text("No connection")
    own_site.start()

    other = new_page(own_site)
    other.goto("/")
    other.get_by_role("link", name="ChessRPG (Sharing this screen").click()
    click(other, "d7", "d5")
    expect(log(page)).to_have_count(2)
    expect(page.locator("#connection")).to_be_empty()
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_game_with_no_picture_is_played_by_buttons_and_shows_only_my_card(page):
    open_table(page, "mutiny", ("human", "easy", "easy"))
    expect(log(page)).to_have_text([re.compile(r"dealt a \d"), re.compile("dealt a card"), re.compile("dealt a card")])
    button(page, "duel 2").click()
    expect(log(page).nth(4)).to_contain_text("Chance: roll")


SCREENS = [("light", True), ("dark", False)]


@pytest.mark.parametrize(("scheme", "phone"), SCREENS)
def test_axe_finds_nothing_and_no_page_scrolls_sideways(new_page, scheme, phone):
    page = new_page(phone=phone, color_scheme=scheme)
    open_table(page, start=ATTACK, options={"castling": False})
    click(page, "d1", "d6")
    expect(button(page, "Take the hit")).to_be_visible()
    assert_accessible(page)
    button(page, "Rules").click()
    assert_accessible(page)
    for path in ["/", "/print", "/none", "/my-games", "/api/docs"]:
        assert page.goto(path).status == (404 if path == "/none" else 200)
        assert_accessible(page)


@pytest.mark.parametrize(("name", "screen"), [*zip(tt.games(), cycle(SCREENS))])
def test_each_games_form_rules_and_table_are_accessible(new_page, name, screen):
    """The games take turns at the screens."""
    page = new_page(phone=screen[1], color_scheme=screen[0])
    for path in (f"/games/{name}", f"/games/{name}/rules"):
        assert page.goto(path).ok
        assert_accessible(page)
    open_table(page, name, ["human"] * tt.load(name).players)
    assert_accessible(page)


def test_the_lab_and_every_table_fit_the_narrowest_phone(new_page):
    page = new_page(phone=True, viewport={"width": 320, "height": 568})
    for path in ["/", "/lab", "/games/chessrpg", "/games/chessrpg/lab"]:
        assert page.goto(path).ok
        assert_fits(page)
    for name in tt.games():
        open_table(page, name, ["human"] * tt.load(name).players)
        assert_fits(page)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (375, 667), (768, 1024), (667, 375), (844, 390)])
def test_a_shield_decision_and_my_own_pieces_are_in_sight_on_a_small_screen(new_page, width, height):
    page = new_page(phone=True, viewport={"width": width, "height": height})
    open_table(page, start=ATTACK)
    expect(spot(page, "a1")).to_be_in_viewport(ratio=0.99)
    click(page, "d1", "d6")
    for seen in (button(page, "Take the hit"), button(page, "Shield with d7"), spot(page, "d6")):
        expect(seen).to_be_in_viewport(ratio=0.95)


def test_a_move_made_while_the_bot_thinks_is_played_when_it_can_be(page):
    open_table(page, seats=("human", "hard"))
    click(page, "a2", "a3")
    expect(page.locator("#status")).to_contain_text("thinking")
    click(page, "h2", "h3")
    expect(log(page).nth(2)).to_have_text("White's pawn moves from h2 to h3.")


def test_a_chosen_piece_stays_chosen_through_the_bots_move(page):
    open_table(page, seats=("human", "hard"))
    click(page, "a2", "a3")
    expect(page.locator("#status")).to_contain_text("thinking")
    click(page, "h2")
    expect(log(page)).to_have_count(2)
    expect(spot(page, "h3")).to_have_class(re.compile("target"))


def test_escape_cancels_a_drag(page):
    open_table(page)
    spot(page, "e2").hover()
    page.mouse.down()
    spot(page, "e3").hover(force=True)
    page.keyboard.press("Escape")
    spot(page, "e4").hover(force=True)
    page.mouse.up()
    drag(page, "a2", "a3")
    expect(log(page)).to_have_text(["White's pawn moves from a2 to a3."])


def test_the_king_castles_onto_its_rook_a_pawn_is_dragged_to_shield_and_arrows_step_back(page):
    open_table(page, start=placed("Ke1 Rh1 Nd4 Pc3 ke8 qd8").position())
    for done, move in enumerate([("e1", "h1"), ("d8", "d4"), ("c3", "d4")], start=1):
        drag(page, *move)
        expect(log(page)).to_have_count(done)
    assert stored(page).record().actions == ["e1g1", "d8d4", "shield c3"]
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#status")).to_have_text("Step 2 of 3")


def test_a_finished_game_leads_to_a_form_with_its_rules(page):
    open_table(page, start=placed("Re2 Ke1 ke8").position(), options={"pieces.knight.attack": 7})
    click(page, "e2", "e8")
    page.get_by_role("link", name="Change the rules").click()
    expect(page.get_by_label("Knight attack")).to_have_value("7")


def test_a_hint_is_shown_and_played_and_the_graph_leads_to_the_turning_point(page):
    open_table(page, start="k.......\n" + "........\n" * 5 + "...R....\n.......K")
    play(page, "h1h2", "a8b8", "h2h1", "b8c8", "h1h2", "c8d8")
    button(page, "Hint").click()
    expect(page.locator("#hint-words")).to_contain_text("d8")
    expect(page.locator("#advice .hinted")).to_have_count(2)
    button(page, "Play it").click()
    expect(page.locator("#status")).to_contain_text("White wins")
    expect(page.locator("#advice .hinted")).to_have_count(0)
    page.get_by_role("list", name="Turning points").get_by_role("button").last.click()
    expect(page.locator("#status")).to_have_text("Step 6 of 7")
    assert_accessible(page)
