"""The present decision is in sight at each size, without scrolling."""

import pytest
from playwright.sync_api import expect

import tinkertable as tt
from support.by_hand import by_hand, press
from support.pages import SIZES, button, from_history, open_table, spot
from support.two_devices import invite, move, sit_down

FOUR_HANDS = """
import tinkertable as tt
from tinkertable import draw

class Position(tt.State):
    def legal_actions(self): return [0]
    def action_name(self, action): return "play"
    def apply(self, action): self.finish([0], "played")
    def view(self, seat=None): return {}

class Hands(tt.Game):
    name, state_class, players = "hands", Position, 4
    def draw(self, view, facing):
        others = {self.seat_name(seat): [draw.card_back()] * 7 for seat in (1, 2, 3)}
        return draw.tabletop(others | {"Pile": [draw.card(9)], "Yours": [draw.card(n, id=str(n)) for n in range(7)]})
"""
LATE = {"makuta": 300, "infected": 120, "hexclub": 60, "stadia": 60, "chessrpg": 30, "paperwar": 12}


def late_in_a_game(name):
    """At a decision of the first seat's that is a real choice."""
    history, bot = tt.History(tt.load(name, {"players": 4} if name in ("makuta", "hexclub") else {})), tt.bot("easy", 2)
    while len(history.steps) < LATE.get(name, 0) or history.actor != 0 or len(history.state.legal_actions()) < 2:
        history.play(history.state.action_name(bot.choose(history.state)))
    return history, history.state.action_name(bot.choose(history.state))


@pytest.mark.parametrize("size", SIZES)
def test_each_games_decision_is_made_without_scrolling(new_page, size):
    page = new_page(size=size)
    for name in tt.games():
        history, action = late_in_a_game(name)
        from_history(page, history, [{"player": "human"}, *[{"player": "random"}] * (history.game.players - 1)])
        assert page.evaluate("document.documentElement.scrollHeight") <= SIZES[size][1], name
        for lit in page.locator(".spot.target").all()[:20]:
            expect(lit).to_be_in_viewport(ratio=0.9)
        if "laptop" in size:
            assert page.locator("#log").bounding_box()["height"] > 120, name
        by_hand(page, history.state, action)


@pytest.mark.parametrize("size", SIZES)
def test_the_build_menu_shows_whole_buttons_and_no_button_covers_the_sheet(new_page, size):
    open_table(page := new_page(size=size), "paperwar")
    press(page, spot(page, "u1"))
    expect(button(page, "Stick Guy")).to_be_in_viewport(ratio=0.99)
    assert page.locator("#menu small").evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth + 1)")
    board, zoom = (page.locator(part).bounding_box() for part in ("#board", ".zoom-buttons"))
    assert zoom["x"] >= board["x"] + board["width"] or zoom["y"] >= board["y"] + board["height"]


def test_with_four_hands_on_a_tabletop_ones_own_is_in_sight_and_large_enough(start_site, new_page, tmp_path):
    (tmp_path / "hands.py").write_text(FOUR_HANDS)
    site = start_site(flags=["--game", tmp_path / "hands.py"])
    for size in SIZES:
        open_table(page := new_page(site, size=size), "hands", ["human"] * 4)
        expect(spot(page, "6")).to_be_in_viewport(ratio=1)
        assert spot(page, "6").bounding_box()["width"] > 40


def test_on_a_phone_an_offer_comes_into_sight_even_from_under_the_log(new_page):
    ann, bo = new_page(), new_page(size="phone")
    bo.goto(invite(ann, "chessrpg"))
    sit_down(Ann=ann, Bo=bo)
    move(ann, "e2", "e4")
    bo.locator("#show-history").click()
    expect(bo.locator("#log li")).to_have_text(["Ann's pawn moves from e2 to e4."])
    button(ann, "Take back").click()
    press(bo, button(bo, "Accept"))
    expect(ann.locator("#status")).to_have_text("Your turn")


def test_on_a_phone_stadias_names_are_at_least_11_pixels_high(new_page):
    from_history(page := new_page(size="phone"), late_in_a_game("stadia")[0])
    shown = "[data-piece] text:visible"
    sizes = page.locator(shown).evaluate_all("all => all.map(t => t.getAttribute('font-size') * t.getScreenCTM().a)")
    assert len(sizes) == page.locator("[data-piece]").count()
    assert min(sizes) >= 11
