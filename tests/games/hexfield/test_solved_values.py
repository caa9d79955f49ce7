import pytest

import tinkertable as tt


@pytest.mark.parametrize(
    ("radius", "health", "winner"),
    [(1, 100, None), (2, 100, None), (3, 100, None), (2, 75, 0), (3, 75, 1), (2, 275, 0), (2, 300, None)],
)
def test_perfect_play_with_no_equipment(radius, health, winner):
    # A quarter of the 2 GiB that the default battle is allowed.
    solution = tt.solve(tt.load("hexfield", {"radius": radius, "health": health}), memory=512)
    assert solution.winner == winner
    outcome = tt.History.replay(solution.record()).outcome
    assert (outcome and outcome.winners[0]) == winner


@pytest.mark.parametrize("health", [100, 300])
def test_a_shrinking_arena_gives_a_winner_where_there_was_none(health):
    assert tt.solve(tt.load("hexfield", {"health": health}, "shrinking")).winner is not None


def test_equal_keys_have_equal_futures_although_keys_leave_things_out():
    for preset in (None, "armed", "shrinking"):
        game, bot, futures = tt.load("hexfield", {"radius": 1, "health": 100}, preset), tt.bot("random", 1), {}
        for _ in range(400):
            state = game.new_state()
            while state.outcome is None:
                children = [state.clone() for _ in state.legal_actions()]
                for child, action in zip(children, state.legal_actions(), strict=True):
                    child.apply(action)
                future = state.legal_actions(), [child.key() for child in children]
                assert futures.setdefault(state.key(), future) == future
                state.apply(bot.choose(state))
