import json
import sys
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tinkertable as tt
from support.commands import run, tinkertable
from support.mutiny import Mutiny
from support.small_games import Dash, Nim, Wager


def test_nim_is_won_by_leaving_multiples_of_four():
    solution = tt.solve(Nim())
    assert (solution.winner, solution.decisions, solution.record().actions[0]) == (0, 5, "take 2")


class MazeState(tt.State):
    """Any graph: each room has a chooser and exits, or is an end. Turns need not alternate, and rooms repeat."""

    def __init__(self, game):
        super().__init__(game)
        self.apply(0)

    def legal_actions(self):
        return [] if self.actor is None else sorted(self.game.rooms[self.room][1])

    def action_name(self, action):
        return f"go {action}"

    def apply(self, action):
        self.room = action
        self.actor, exits = self.game.rooms[action]
        if not exits or self.actor == 2:
            self.finish([self.actor] if self.actor < 2 else [], "the end")


class Maze(tt.Game):
    name = "maze"
    state_class = MazeState


@given(
    st.lists(
        st.tuples(st.sampled_from([0, 0, 1, 1, 2]), st.sets(st.integers(0, 8), max_size=3)), min_size=9, max_size=9
    )
)
def test_it_agrees_with_a_plain_search_on_any_small_graph(rooms):
    @cache
    def wins_within(seat, room, moves):
        chooser, exits = rooms[room]
        if not exits or chooser == 2:
            return chooser == seat
        return moves > 0 and (any if chooser == seat else all)(wins_within(seat, to, moves - 1) for to in exits)

    game = Maze()
    game.rooms = rooms
    solution = tt.solve(game)
    wins = [(seat, moves) for moves in range(10) for seat in (0, 1) if wins_within(seat, 0, moves)]
    assert (solution.winner, solution.decisions) == (wins[0] if wins else (None, None))
    assert not wins or len(solution.record().actions) == solution.decisions


class Undeclared(Wager):
    has_chance = False


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (Mutiny(), "it has 3 players, and it has chance, and it has secrets"),
        (Dash(), "its actions cannot all be listed"),
        (Undeclared(), "it has chance, although"),
        (tt.load("hexfield", preset="balanced"), "it has chance"),
    ],
    ids=range(4),
)
def test_a_game_of_the_wrong_kind_is_refused_with_the_reason(game, reason):
    with pytest.raises(tt.Unsolvable, match=reason):
        tt.solve(game)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak memory as Linux reports it")
def test_a_game_that_is_too_large_is_refused_within_the_memory_limit():
    script = """
import tinkertable as tt
try:
    tt.solve("chessrpg", memory=300)
except tt.Unsolvable as refusal:
    print(refusal)
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    refusal, peak_kib = run([sys.executable, "-c", script]).stdout.splitlines()
    assert "too large to solve within the memory limit of 300 MiB" in refusal
    assert int(peak_kib) < 300 * 1024


def test_the_command_says_who_wins_and_writes_a_best_line(tmp_path):
    done = tinkertable("solve", "hexfield", "--set", "health=75", "--record", tmp_path / "line.json")
    assert done.stdout.startswith("Red (seat 0) wins with perfect play, in 17 moves")
    assert "Red wins: knock-out." in tinkertable("replay", tmp_path / "line.json").stdout


def test_the_command_gives_json_and_refuses_without_a_traceback():
    drawn = json.loads(tinkertable("solve", "hexfield", "--set", "radius=1", "--set", "health=100", "--json").stdout)
    assert (drawn["winner"], drawn["positions"] > 1000) == (None, True)
    refused = tinkertable("solve", "stadia")
    assert (refused.returncode, "it has chance" in refused.stderr, "Traceback" in refused.stderr) == (2, True, False)
