"""Endings and reviews, recaps, banners, sounds and notifications."""

import re

from playwright.sync_api import expect

import tinkertable as tt
from support.chessrpg import placed
from support.pages import assert_accessible, button, click, from_history, open_table
from support.paperwar import BLUE, RED, scenario
from support.site import eventually
from support.two_devices import invite, move, sit_down

ANN_AND_A_BOT = [{"player": "human", "name": "Ann"}, {"player": "easy"}]
#: Each sound is known by its first pitch.
LISTEN = """
window.heard = [];
window.OscillatorNode = class extends OscillatorNode {
  constructor(audio, options) { super(audio, options); heard.push(options.frequency); }
};
window.told = [];
window.Notification = class {
  static permission = "default";
  static async requestPermission() { return (Notification.permission = "granted"); }
  constructor(title, { body }) { told.push(`${title}: ${body}`); }
};
"""
MOVE, HIT, TURN, LOW, LOST = 330, 170, 880, 1175, 311


def played(game, *names, start=None):
    history = tt.History(game, start)
    for name in names:
        history.play(name)
    return history


def test_an_ending_says_who_lost_and_why_and_the_review_shows_the_blunder_and_what_was_better(page):
    start = placed("Kg1 Qd1 Pa2 kh8 re8 bh5").position()
    from_history(
        page, played(tt.load("chessrpg"), "a2a3", "h5d1", "g1f1", "e8f8", "a3a4", "f8f1", start=start), ANN_AND_A_BOT
    )
    expect(page.locator("#status")).to_have_text("You lost")
    expect(page.locator("#why")).to_have_text("Black wins: king taken.")
    expect(page.locator("#standings li")).to_have_text(["1. Black 3 pieces left", "2. Ann (you) 1 piece left"])
    worst = page.locator("#decisions button").first
    expect(worst).to_have_text(re.compile("Blunder: Ann's pawn moves from a2 to a3.Better: Ann's queen .* h5"))
    worst.click()
    expect(page.locator("#status")).to_have_text("Step 0 of 6")
    expect(page.locator("#advice .hinted")).to_have_count(2)
    assert_accessible(page)


def test_after_a_long_turn_a_recap_says_what_was_lost_and_replays_it(page):
    units = [(BLUE, "Soldier", 1 + n, 2) for n in range(3)] + [(RED, "Pak Archer", 1 + n, 4) for n in range(3)]
    attacks = [f"attack u{n + 3} u{n}" for n in (1, 2, 3)]
    from_history(page, played(tt.load("paperwar", scenario(*units)), "end", *attacks, "end"), ANN_AND_A_BOT)
    expect(page.locator("#recap")).to_contain_text("You lost 3 units: Soldier ×3.")
    button(page, "Replay their turn").click()
    for status in ("Step 1 of 5", "Step 2 of 5", "Your turn"):
        page.wait_for_selector(f'#status:text-is("{status}")')


def test_a_gift_is_proclaimed_over_the_board(page):
    market = "dearer Axe", "cheaper Boots", "restock Bandage"
    game = tt.load("hexclub", {"players": 2, "health": 10, "rolled_damage": False})
    from_history(page, played(game, *market, "challenge 1", "dash c3"))
    click(page, "c3")
    expect(page.locator("#banners")).to_contain_text("Red's gift is")


def test_moves_hits_turns_low_time_and_the_end_have_sounds_until_muted_and_a_turn_notifies(new_page):
    ann, bo = new_page(), new_page()
    ann.add_init_script(LISTEN)
    bo.goto(
        invite(ann, "chessrpg", start=placed("Ke1 Qd1 kh8 rd7").position(), clock={"seconds": 20, "increment": 600})
    )
    sit_down(Ann=ann, Bo=bo)
    button(ann, "Notify me").click()
    expect(button(ann, "Notify me")).to_have_attribute("aria-pressed", "true")
    ann.evaluate("() => { document.hasFocus = () => false; }")
    move(ann, "d1", "d7"), move(bo, "h8", "g8")
    eventually(lambda: {MOVE, HIT, TURN} <= {*ann.evaluate("heard")})
    assert ann.evaluate("told") == ["Your turn: ChessRPG"]
    assert LOW not in ann.evaluate("heard")
    ann.evaluate("() => { const now = performance.now.bind(performance); performance.now = () => now() + 610_000; }")
    eventually(lambda: LOW in ann.evaluate("heard"))
    button(ann, "Resign").click(), ann.locator("#question-yes").click()
    eventually(lambda: LOST in ann.evaluate("heard"))

    button(ann, "Sound").click()
    open_table(ann)
    click(ann, "e2", "e4")
    expect(ann.locator("#log li")).to_have_count(1)
    assert ann.evaluate("heard") == []
