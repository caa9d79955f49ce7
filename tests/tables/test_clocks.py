import time

import pytest

import tinkertable as tt
from support.tables import first_action, played, table_of
from tinkertable.tables.changes.offers import answer, take_back
from tinkertable.tables.clocks import TimeControl

DAY = 86_400
BLITZ = TimeControl(seconds=60, increment=2)


@pytest.fixture
def wait(monkeypatch):
    now = [1_000_000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.insert(0, now[0] + seconds)


def left(table):
    return [table.clock.remaining(seat, time.time()) for seat in range(len(table.seats))]


def test_a_live_clock_waits_for_each_first_decision_and_then_runs(wait):
    table = table_of(control=BLITZ)
    for name in ("e2e4", "e7e5", "a2a3"):
        wait(10)
        table = played(table, name)
    wait(5)
    assert (left(table), table.clock.running) == ([54, 57], 1)


def test_the_increment_comes_on_handing_over_and_not_for_each_decision_of_a_long_turn(wait):
    table = table_of("paperwar", control=BLITZ)
    state = table.history.state
    order = next(name for name in map(state.action_name, state.legal_actions()) if name != "end")
    assert (left(played(table, order)), left(played(table, order, "end"))) == ([60, 60], [62, 60])


def test_days_per_move_begin_anew_with_each_decision(wait):
    table = table_of(control=TimeControl(days=3))
    wait(2 * DAY)
    assert left(table) == [DAY, 3 * DAY]
    assert left(played(table, "e2e4")) == [3 * DAY, 3 * DAY]


def test_a_late_move_is_refused_and_its_player_loses(wait):
    table = played(table_of(control=BLITZ), "e2e4", "e7e5")
    wait(61.9)
    assert table.flagged() is table
    wait(0.2)
    with pytest.raises(tt.IllegalAction, match="White has run out of time"):
        played(table, "a2a3")
    flagged = table.flagged()
    assert (flagged.history.result(), flagged.clock.deadline) == ("Black wins: White ran out of time.", None)


def test_with_three_seats_a_bot_plays_on_for_whoever_runs_out_of_time(wait):
    table = table_of("bohrok", control=TimeControl(days=1), options={"players": 3})
    wait(DAY)
    flagged = table.flagged()
    assert (flagged.awaits_bot, flagged.clock.running, flagged.people) == (True, None, [1, 2])
    assert played(flagged, first_action(flagged)).history.departures[0].cause == "time"


def test_a_bot_is_not_timed(wait):
    table = played(table_of(players=["human", "easy"], control=BLITZ), "e2e4", "e7e5", "a2a3")
    assert table.clock.running is None


def agreed_take_back(table, asker):
    return answer(take_back(table, [asker]), [1 - asker], "take-back", True)


def test_a_take_back_puts_both_live_clocks_back_to_the_moment_of_the_move(wait):
    table = played(table_of(control=BLITZ), "e2e4", "e7e5")
    wait(10)
    before, table = left(table), played(table, "a2a3")
    wait(30)
    answered = played(table, "a7a6")
    wait(5)
    for asked in (table, answered):
        again = agreed_take_back(asked, 0)
        assert (left(again), again.clock.running) == (before, 0)


def test_a_take_back_of_a_first_move_stops_the_clock_again(wait):
    again = agreed_take_back(played(table_of(control=BLITZ), "e2e4", "e7e5"), 0)
    assert (left(again), again.clock.running) == ([60, 60], None)


def test_an_agreed_take_back_gives_a_decision_its_full_days(wait):
    table = played(table_of(control=TimeControl(days=3)), "e2e4")
    wait(3 * DAY - 7200)
    assert left(agreed_take_back(table, 0)) == [3 * DAY, 3 * DAY]


@pytest.mark.parametrize("control", [BLITZ, TimeControl(days=1)], ids=str)
def test_a_take_back_within_a_turn_and_the_same_order_again_make_no_time(wait, control):
    table = played(table_of("paperwar", control=control), "end", "end")
    state = table.history.state
    order = next(name for name in map(state.action_name, state.legal_actions()) if name != "end")
    table = played(table, order)
    wait(20)
    taken_back = take_back(table, [0])
    assert (len(taken_back.history.steps), left(taken_back)) == (2, left(table))
    assert left(played(taken_back, order)) == left(table)


def test_a_guests_clock_waits_while_the_home_network_is_closed(wait):
    table = table_of(control=TimeControl(days=1)).with_seat(1, over_network=True)
    assert table.with_network(False) is table
    table = played(table, "e2e4")
    wait(100)
    closed = table.with_network(False)
    wait(2 * DAY)
    assert closed.flagged() is closed
    assert closed.with_network(True).clock.deadline == time.time() + DAY - 100
