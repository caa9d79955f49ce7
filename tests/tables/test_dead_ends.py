"""Rules that leave the actor with no action stop the table with a named error."""

import pytest

import tinkertable as tt
from support.commands import tinkertable
from support.examples import edited
from support.site import eventually
from support.tables import played, table_of
from tinkertable.tables.clocks import TimeControl
from tinkertable.web.views.frames import frame

STUCK_AFTER_A_MOVE = ("if self.outcome else", "if self.outcome or 0 in self.owners else")
PROBLEM = str(tt.NoLegalAction("Tic-tac-toe", 1))


def test_the_table_says_why_it_has_stopped_and_no_clock_runs(tmp_path):
    game = tt.load(edited(tmp_path, "tictactoe", *STUCK_AFTER_A_MOVE))
    table = played(table_of(game, control=TimeControl(seconds=60)), "b2")
    shown = frame(table, [1], None, None, 0)
    assert (shown["prompt"], shown["status"], shown["deciding"]) == (PROBLEM, "Stopped, unfinished", False)
    assert table.clock.running is None
    with pytest.raises(tt.NoLegalAction):
        table.played([1], "a1")


def test_chance_can_be_at_a_dead_end_too(tmp_path):
    table = table_of(tt.load(edited(tmp_path, "bids", "self.options.aside + 1", "0")))
    assert table.problem == str(tt.NoLegalAction("Bids", tt.CHANCE))


def test_a_bot_that_is_stuck_is_named_to_programs_and_in_the_terminal(tmp_path, start_site):
    path = edited(tmp_path, "tictactoe", *STUCK_AFTER_A_MOVE)
    site = start_site(flags=["--game", path])
    table, _ = site.open(["easy", "easy"], "tictactoe")
    assert eventually(lambda: site.http.get(table).json().get("problem")) == PROBLEM
    assert PROBLEM in " ".join(tinkertable("play", path, input="b2\n").stderr.split())
